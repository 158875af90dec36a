use mechanics::{FallingBlock, Spikes};
use pixelstep::prelude::*;
use pixelstep::trace::assert_trace;

use crate::{IDLE, JUMP, LEFT, RIGHT, Stage};

#[test]
fn a_falling_block_lands_with_its_rider_and_its_spikes() {
    let mut stage = Stage::new(6, 60);
    let block = stage.block(Solid::new(Rect::new(0, 60, 32, 16)), FallingBlock::default());
    let spikes =
        stage.trigger("spikes", Spikes::trigger(Rect::new(16, 57, 16, 3)), Spikes(Dir::Up));
    stage.scene.world_mut().attach(spikes, block).unwrap();
    stage.play(IDLE, 45);
    assert_eq!(stage.scene.behavior(block), Some(&FallingBlock::Landed));
    assert_eq!(
        (stage.rect(block).bottom(), stage.rect(spikes).bottom(), stage.feet().y),
        (100, 84, 84)
    );
    assert!(!stage.player().is_dead);
    stage.play(RIGHT, 8);
    assert!(stage.player().is_dead);
    assert_trace!("falling_block", stage.trace);
}

#[test]
fn spikes_spare_a_jump_up_through_them_but_not_the_fall_back() {
    let mut stage = Stage::new(8, 100);
    stage.trigger("spikes", Spikes::trigger(Rect::new(0, 81, 16, 3)), Spikes(Dir::Up));
    stage.play(JUMP, 20);
    assert!(stage.feet().y < 81 && !stage.player().is_dead);
    stage.play(JUMP, 15);
    assert!(stage.player().is_dead);
    assert_trace!("spikes", stage.trace);
}

#[test]
fn sideways_spikes_can_be_crossed_only_the_way_they_point() {
    for (points, start, run) in [(Dir::Right, -20, RIGHT), (Dir::Left, 20, LEFT)] {
        for points in [points, points.opposite()] {
            let mut stage = Stage::new(start, 100);
            stage.trigger("spikes", Spikes::trigger(Rect::new(0, 80, 3, 20)), Spikes(points));
            stage.play(run, 30);
            assert_eq!(stage.player().is_dead, points.sign() != run.x(), "{points} from {start}");
        }
    }
}
