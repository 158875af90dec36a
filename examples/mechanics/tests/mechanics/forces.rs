use mechanics::{Conveyor, Wind};
use pixelstep::prelude::*;
use pixelstep::trace::assert_trace;

use crate::{IDLE, JUMP, Stage};

#[test]
fn wind_blows_a_player_to_the_wall_unless_it_ducks() {
    let mut stage = Stage::new(10, 100);
    stage.wall(Rect::new(30, 0, 8, 100));
    let wind = Wind { speed: Vec2::new(fx!(0.75), Fx::ZERO) };
    stage.trigger("wind", Wind::trigger(Rect::new(0, 0, 100, 100)), wind);
    stage.play(IDLE, 9);
    assert_eq!(stage.feet().x, 16);
    stage.play(Buttons::DOWN, 10);
    assert_eq!(stage.feet().x, 16);
    stage.play(IDLE, 15);
    assert_eq!((stage.feet().x, stage.player().controller.speed()), (26, Vec2::ZERO));
    assert_trace!("wind", stage.trace);
}

#[test]
fn a_conveyor_carries_a_rider_and_adds_its_speed_to_a_jump() {
    let mut stage = Stage::new(10, 92);
    let belt = stage.block(Solid::new(Rect::new(0, 92, 64, 8)), Conveyor { speed: fx!(0.75) });
    stage.play(IDLE, 16);
    assert_eq!((stage.feet().x, stage.rect(belt).x), (22, 0));
    stage.play(JUMP, 1);
    assert_eq!(stage.player().controller.speed().x, fx!(45));
    stage.play(JUMP, 5);
    assert_trace!("conveyor", stage.trace);
}
