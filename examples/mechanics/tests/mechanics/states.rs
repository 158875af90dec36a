//! The player's own states. The figures are those of Celeste's published player, except that
//! a distance can be a pixel off, by where in its pixel the player starts.

use mechanics::{BOOST, Booster, FLY, Feather, Ladder, ON_LADDER, SQUASH, SWIM, Water};
use pixelstep::controller::{Bounce, State};
use pixelstep::prelude::*;
use pixelstep::trace::assert_trace;

use crate::{DASH, IDLE, JUMP, LEFT, RIGHT, Stage};

const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;

impl Stage {
    fn state(&self) -> State {
        self.player().controller.state()
    }

    /// To one decimal place.
    fn speed(&self) -> String {
        let Vec2 { x, y } = self.player().controller.speed();
        format!("{x:.1}, {y:.1}")
    }

    fn moving(mut self, x: i32, y: i32) -> Self {
        let player: &mut mechanics::Player = self.scene.behavior_mut(self.player).unwrap();
        player.controller.set_speed(Point::new(x, y).into());
        self
    }

    /// Plays until the test holds, and returns how many frames that took.
    fn until(&mut self, input: Buttons, test: impl Fn(&Self) -> bool) -> Frames {
        let frames = (1..400).find(|_| {
            self.play(input, 1);
            test(self)
        });
        frames.expect("it happens")
    }
}

/// The surface is at y = 0.
fn pool(y: Pixels) -> Stage {
    let mut stage = Stage::new(0, y);
    stage.trigger("water", Water::trigger(Rect::new(-200, 0, 400, 100)), Water);
    stage
}

#[test]
fn a_diver_sinks_and_then_floats_and_can_jump_out() {
    let mut stage = pool(-5).moving(0, 160);
    stage.until(IDLE, |stage| stage.state() == SWIM);
    assert_eq!(stage.speed(), "0.0, 80.0");
    stage.until(IDLE, |stage| stage.player().controller.speed().y < Fx::ZERO);
    assert_eq!(stage.feet().y, 16);
    stage.play(IDLE, 20);
    assert_eq!(stage.feet().y, 9);
    assert_eq!(stage.until(RIGHT, |stage| stage.speed().starts_with("80.0")), 8);
    stage.play(JUMP, 8);
    assert_eq!((stage.state(), stage.feet().y), (State::Normal, -5));
    assert_trace!("swimming", stage.trace.text().decimals(2));
}

#[test]
fn deep_down_a_swimmer_hovers_and_dashes_slowly_for_free() {
    let mut stage = pool(40);
    for (input, speed) in [(RIGHT, "60.0, 0.0"), (LEFT | DOWN, "-42.4, 56.6"), (JUMP, "0.0, 0.0")] {
        stage.play(input, 12);
        assert_eq!((stage.state(), stage.speed().as_str()), (SWIM, speed));
    }
    let start = stage.feet();
    stage.play(RIGHT | DASH, 14);
    assert_eq!((stage.speed().as_str(), stage.feet().x - start.x), ("180.0, 0.0", 30));
    assert_eq!(stage.player().controller.dashes(), 1);
}

#[test]
fn a_swimmer_hops_onto_a_low_bank_and_climbs_a_high_one() {
    for (top, input) in [(7, RIGHT), (-16, RIGHT | UP | Buttons::GRAB)] {
        let mut stage = pool(9);
        stage.wall(Rect::new(8, top, 80, 100));
        stage.until(input, |stage| stage.player().controller.is_grounded());
        assert_eq!((stage.state(), stage.feet().y), (State::Normal, top));
    }
}

#[test]
fn a_player_who_skims_the_water_can_jump_off_it() {
    let mut stage = pool(-1);
    stage.play(JUMP, 1);
    assert_eq!(stage.speed(), "0.0, -105.0");
}

/// The player has just touched a booster whose centre is at the origin.
fn boosted(booster: Booster) -> Stage {
    let mut stage = Stage::new(-9, 3);
    stage.trigger("booster", Booster::trigger(Point::ZERO), booster);
    stage.play(IDLE, 1);
    stage
}

#[test]
fn a_green_booster_launches_a_free_dash_after_a_wait() {
    let mut stage = boosted(Booster::Green);
    assert_eq!(stage.until(RIGHT, |stage| stage.state() != BOOST), 17);
    assert_eq!(stage.feet(), Point::new(0, 5));
    assert_eq!(stage.until(RIGHT, |stage| stage.feet().x > 0), 5);
    stage.until(RIGHT, |stage| stage.state() == State::Normal);
    assert_eq!((stage.feet().x, stage.player().controller.dashes()), (43, 1));
    assert_trace!("green_booster", stage.trace.text().decimals(2));
}

#[test]
fn a_press_launches_at_once_and_a_red_dash_ends_only_at_a_wall() {
    let mut stage = boosted(Booster::Red);
    stage.wall(Rect::new(200, -50, 8, 100));
    assert_eq!(stage.until(RIGHT | DASH, |stage| stage.speed() == "240.0, 0.0"), 5);
    stage.until(LEFT, |stage| stage.state() != State::Dash);
    assert_eq!((stage.state(), stage.feet()), (SQUASH, Point::new(196, 5)));
    stage.play(JUMP, 1);
    assert_eq!((stage.state(), stage.speed().as_str()), (State::Normal, "-130.0, -105.0"));
}

#[test]
fn a_red_dash_slides_to_a_stop_along_a_ceiling() {
    let mut stage = boosted(Booster::Red);
    stage.wall(Rect::new(-100, -48, 300, 8));
    stage.until(RIGHT | UP | DASH, |stage| stage.state() == SQUASH);
    let start = stage.feet().x;
    assert_eq!(stage.until(IDLE, |stage| stage.state() == State::Normal), 7);
    assert_eq!((stage.speed().as_str(), stage.feet().x - start), ("76.4, 0.0", 13));
    assert_trace!("red_booster", stage.trace.text().decimals(2));
}

#[test]
fn a_dash_out_of_a_red_dash_is_an_ordinary_one() {
    let mut stage = boosted(Booster::Red);
    stage.play(RIGHT | DASH, 30);
    assert_eq!(stage.until(UP | Buttons::DASH_2, |stage| stage.state() == State::Normal), 15);
    assert_eq!(stage.player().controller.dashes(), 0);
}

/// The player has just touched a feather, falling at full speed.
fn feathered() -> Stage {
    let mut stage = Stage::new(0, -3).moving(0, 160);
    stage.trigger("feather", Feather::trigger(Rect::new(-4, -8, 8, 8)), Feather);
    stage.play(IDLE, 1);
    stage
}

fn launched() -> Stage {
    let mut stage = feathered();
    assert_eq!(stage.until(RIGHT, |stage| stage.speed() == "250.0, 0.0"), 17);
    stage
}

#[test]
fn a_feather_flies_for_two_seconds_and_gives_the_body_back() {
    let mut stage = launched();
    assert_eq!(stage.rect(stage.player), Rect::new(0, 1, 8, 8));
    for (frames, speed) in [(7, "145.8, 0.0"), (53, "190.0, 0.0")] {
        stage.play(RIGHT, frames);
        assert_eq!(stage.speed(), speed);
    }
    assert_eq!(stage.until(RIGHT, |stage| stage.state() != FLY), 60);
    assert_eq!(stage.rect(stage.player), Rect::new(360, 0, 8, 11));

    let mut stage = launched();
    stage.until(IDLE, |stage| stage.state() != FLY);
    assert_eq!(stage.feet().x, 198);
}

#[test]
fn a_feather_turns_round_in_34_frames_and_bounces_off_walls() {
    let mut stage = launched();
    stage.wall(Rect::new(-30, 0, 8, 100));
    stage.play(RIGHT, 10);
    let start = stage.feet();
    assert_eq!(stage.until(LEFT, |stage| stage.player().controller.speed().y == Fx::ZERO), 34);
    assert_eq!(stage.feet().y - start.y, 51);
    stage.until(LEFT, |stage| stage.player().controller.speed().x > Fx::ZERO);
    assert_eq!((stage.state(), stage.rect(stage.player).x), (FLY, -22));
    assert_trace!("feather", stage.trace.text().decimals(2));
}

#[test]
fn a_flight_that_ends_in_a_low_tunnel_ends_ducked() {
    let mut stage = launched();
    stage.wall(Rect::new(30, -7, 600, 8));
    stage.wall(Rect::new(30, 9, 600, 8));
    stage.until(RIGHT, |stage| stage.state() != FLY);
    assert!(stage.player().controller.is_ducking());
    assert_eq!(stage.rect(stage.player), Rect::new(360, 3, 8, 6));
}

#[test]
fn a_spring_ends_a_boost_and_a_flight() {
    for mut stage in [boosted(Booster::Red), launched()] {
        stage.play(IDLE, 2);
        let spring = Bounce::Big(Rect { y: stage.feet().y, ..stage.rect(stage.player) });
        let bounce = |player: &mut mechanics::Player, cx: &mut ActorCx<_>| {
            player.controller.bounce(spring, cx.body());
        };
        stage.scene.edit(|cx| cx.with_actor(stage.player, bounce)).unwrap();
        stage.play(IDLE, 20);
        assert_eq!((stage.state(), stage.rect(stage.player).h), (State::Normal, 11));
    }
}

fn at_ladder() -> Stage {
    let (mut stage, rect) = (Stage::new(0, 100), Rect::new(-4, 80, 8, 20));
    stage.trigger("ladder", Ladder::trigger(rect), Ladder);
    stage.scene.spawn_solid(Ladder::top(rect), ()).unwrap();
    stage
}

#[test]
fn a_ladder_leads_onto_its_top_and_down_again() {
    let mut stage = at_ladder();
    stage.play(UP, 10);
    stage.play(IDLE, 10);
    assert_eq!((stage.state(), stage.feet().y), (ON_LADDER, 92));
    stage.play(UP, 25);
    assert_eq!((stage.state(), stage.feet().y), (State::Normal, 80));
    assert!(stage.player().controller.is_grounded());
    stage.play(DOWN, 30);
    assert_eq!((stage.state(), stage.feet().y), (State::Normal, 100));
    assert_trace!("ladder", stage.trace.text().decimals(2));
}

#[test]
fn a_jump_lets_go_of_a_ladder_and_its_top_is_a_floor_again() {
    let mut stage = at_ladder();
    stage.play(UP, 10);
    stage.play(JUMP, 50);
    assert_eq!((stage.state(), stage.feet().y), (State::Normal, 80));
}
