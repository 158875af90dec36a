use mechanics::Crystal;
use pixelstep::prelude::*;
use pixelstep::trace::assert_trace;

use crate::{DASH, IDLE, RIGHT, Stage};

const GRAB: Buttons = Buttons::GRAB;

/// The crystal is wider than the player.
fn stage() -> (Stage, ActorId) {
    let mut stage = Stage::new(10, 100);
    let crystal =
        stage.scene.spawn_actor(Actor::new(Rect::new(14, 90, 12, 10)), Crystal::default()).unwrap();
    stage.trace.follow(&mut stage.scene, "crystal", crystal).unwrap();
    (stage, crystal)
}

#[test]
fn a_crystal_is_carried_and_thrown() {
    let (mut stage, crystal) = stage();
    stage.play(GRAB | RIGHT, 10);
    assert_eq!(stage.rect(crystal).point(Anchor::Bottom), stage.feet() + Point::new(2, -11));
    stage.play(GRAB | DASH, 8);
    assert_eq!(stage.player().controller.dashes(), 1, "full hands cannot dash");
    stage.play(IDLE, 40);
    assert!(!stage.player().is_carrying);
    assert!(stage.rect(crystal).x > stage.feet().x + 60 && stage.rect(crystal).bottom() == 100);
    assert_trace!("crystal_thrown", stage.trace);
}

#[test]
fn a_crystal_released_beside_a_thin_wall_stays_on_this_side() {
    let (mut stage, crystal) = stage();
    let wall = Rect::new(30, 0, 1, 100);
    stage.wall(wall);
    stage.play(GRAB | RIGHT, 15);
    assert!(stage.rect(crystal).right() > wall.right(), "it is held through the wall");
    stage.play(Buttons::DOWN, 20);
    assert_eq!((stage.rect(crystal).right(), stage.rect(crystal).bottom()), (30, 100));
    assert_trace!("crystal_released", stage.trace);
}

#[test]
fn a_crystal_thrown_in_a_low_tunnel_stays_in_it() {
    let (mut stage, crystal) = stage();
    stage.wall(Rect::new(0, 86, 300, 2));
    stage.play(GRAB, 5);
    stage.play(IDLE, 60);
    assert_eq!(stage.rect(crystal).bottom(), 100);
}
