use mechanics::{ChargingBlock, CrumbleBlock, DREAM_DASH, DreamBlock, ZipMover};
use pixelstep::controller::State;
use pixelstep::prelude::*;
use pixelstep::trace::assert_trace;

use crate::{DASH, IDLE, JUMP, LEFT, RIGHT, Stage};

fn zip_mover(stage: &mut Stage) -> SolidId {
    let rect = Rect::new(0, 80, 24, 8);
    stage.block(Solid::new(rect), ZipMover::new(rect.position(), Point::new(0, 20)))
}

#[test]
fn a_zip_mover_starts_when_ridden_and_launches_a_jumper() {
    let mut stage = Stage::new(12, 80);
    let block = zip_mover(&mut stage);
    stage.play(IDLE, 38);
    assert_eq!((stage.rect(block).y, stage.feet().y), (20, 20));
    stage.play(JUMP, 1);
    assert_eq!(stage.player().controller.speed().y, fx!(-105) + fx!(-130));
    stage.play(JUMP, 10);
    assert_trace!("zip_mover", stage.trace);
}

#[test]
fn a_zip_mover_waits_for_a_rider_and_comes_back_to_wait_again() {
    let mut stage = Stage::new(40, 100);
    let block = zip_mover(&mut stage);
    stage.play(IDLE, 60);
    assert_eq!(stage.rect(block).y, 80);

    let mut stage = Stage::new(26, 80);
    let block = zip_mover(&mut stage);
    stage.play(RIGHT, 38);
    assert_eq!(stage.rect(block).y, 20);
    stage.play(IDLE, 200);
    assert_eq!(stage.rect(block).y, 80);
}

#[test]
fn a_crumble_block_does_not_return_while_someone_is_inside_it() {
    let mut stage = Stage::new(8, 92);
    let block = stage.block(Solid::new(Rect::new(0, 92, 16, 8)), CrumbleBlock::default());
    let is_there = |stage: &Stage| stage.scene.world().solid(block).unwrap().is_enabled();
    stage.play(IDLE, 300);
    assert_eq!((is_there(&stage), stage.feet().y), (false, 100));
    stage.play(RIGHT, 9);
    assert_eq!((is_there(&stage), stage.feet().x), (false, 18));
    stage.play(RIGHT, 2);
    assert!(is_there(&stage));
    assert_trace!("crumble_block", stage.trace);
}

fn charging_block() -> (Stage, SolidId) {
    let (mut stage, rect) = (Stage::new(50, 100), Rect::new(60, 76, 24, 24));
    stage.wall(Rect::new(-8, 0, 8, 100));
    let block = stage.block(Solid::new(rect), ChargingBlock::new(rect.position()));
    (stage, block)
}

#[test]
fn a_charging_block_charges_at_a_dash_and_crushes_whoever_stays() {
    let (mut stage, block) = charging_block();
    stage.play(RIGHT | DASH, 8);
    stage.play(IDLE, 60);
    assert_eq!(stage.rect(block).x, 0);
    assert!(stage.player().is_dead);
    assert_trace!("charging_block", stage.trace);
    stage.play(IDLE, 120);
    assert_eq!(stage.rect(block).x, 60);
}

#[test]
fn a_charging_block_ignores_a_walker() {
    let (mut stage, block) = charging_block();
    stage.play(RIGHT, 70);
    assert_eq!((stage.rect(block).x, stage.feet().x), (60, 56));
}

fn dream_block() -> Stage {
    let mut stage = Stage::new(10, 100);
    stage.block(DreamBlock::solid(Rect::new(20, 40, 64, 60)), DreamBlock);
    stage
}

#[test]
fn a_dream_block_is_solid_except_to_a_dash() {
    let mut stage = dream_block();
    stage.play(RIGHT, 20);
    assert_eq!(stage.feet().x, 16);
    stage.play(RIGHT | DASH, 20);
    let controller = &stage.player().controller;
    assert_eq!((controller.state(), controller.dashes()), (DREAM_DASH, 0));
    stage.play(RIGHT, 3);
    let controller = &stage.player().controller;
    assert_eq!((controller.state(), controller.dashes(), stage.feet().x), (State::Normal, 1, 92));
    assert_trace!("dream_block", stage.trace);
}

#[test]
fn a_wall_behind_a_dream_block_sends_the_player_back() {
    let mut stage = dream_block();
    stage.wall(Rect::new(84, 0, 8, 100));
    stage.play(RIGHT | DASH, 5);
    stage.play(LEFT, 45);
    assert!(stage.feet().x <= 16 && !stage.player().is_dead);
}

#[test]
fn a_dash_goes_down_into_a_dream_block_and_along_its_top() {
    let state_after = |aim| {
        let mut stage = Stage::new(30, 40);
        stage.block(DreamBlock::solid(Rect::new(0, 40, 100, 60)), DreamBlock);
        stage.play(aim | DASH, 10);
        stage.player().controller.state()
    };
    assert_eq!(
        [Buttons::DOWN, Buttons::DOWN | RIGHT, RIGHT].map(state_after),
        [DREAM_DASH, DREAM_DASH, State::Dash]
    );
}
