use pixelstep::controller::{PlayerCx, Response, Side, State};
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{PLAYER, Player};

/// The player's state from touching a feather until the end of the flight.
pub const FLY: State = State::Custom(3);

const FLIGHT_FRAMES: Frames = 120;
/// In this many last frames a wall stops the player, and does not throw it back.
const NO_BOUNCE_FRAMES: Frames = 12;
/// How long it hangs still before the launch.
const PAUSE: Frames = 7;
/// How long it must fly straight to reach the highest speed.
const CHARGE_FRAMES: Frames = 60;

/// Speeds are in pixels a second, and the rate is what they change by in a frame.
const LAUNCH_SPEED: Fx = fx!(250);
const COASTING_SPEED: Fx = fx!(91);
const SPEED: Fx = fx!(140);
const CHARGED_EXTRA: Fx = fx!(50);
const EXIT_UP_SPEED: Fx = fx!(100);
const RATE: Fx = Fx::ratio(1000, 60);
/// The cosine and the sine of the most that it turns in a frame, which is 5⅓°.
const TURN: Vec2 = Vec2::new(fx!(0.995670791), fx!(0.092949862));
/// The cosine of the sharpest turn that keeps the charge.
const STRAIGHT: Fx = fx!(0.45);
/// How far above the feet the flying hitbox ends.
const HOVER: Pixels = 2;

/// A feather, which lets the player fly for two seconds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Feather;

impl Feather {
    /// Its body.
    pub fn trigger(rect: Rect) -> Trigger {
        Trigger::new(rect).with_mask(PLAYER).sensing_hurtboxes()
    }
}

impl<G> TriggerBehavior<G> for Feather {
    fn on_enter(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {
        let Some(Player { controller, rules, .. }) = cx.behavior_mut(contact.other) else { return };
        controller.set_stamina(controller.tuning().climb.stamina);
        match &mut rules.flight {
            Flight::Free => rules.flight = Flight::Touched,
            Flight::Flying { left, .. } => *left = FLIGHT_FRAMES,
            Flight::Touched | Flight::Morphing { .. } => {}
        }
    }
}

/// How far the player has got with a feather.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flight {
    /// It has nothing to do with one.
    #[default]
    Free,
    /// It touched one at the end of the last frame.
    Touched,
    /// It is coming to rest.
    Morphing {
        /// For how many frames it has been at rest.
        rested: Frames,
    },
    /// It flies.
    Flying {
        /// The way that it last went, at length 1.
        heading: Vec2,
        /// For how many frames it has flown straight.
        charge: Frames,
        /// How many frames of flight are left.
        left: Frames,
    },
}

impl Flight {
    pub(crate) fn update(&mut self, player: &mut PlayerCx<'_>) {
        match *self {
            Self::Free => return,
            Self::Touched => {
                shrink(player);
                *self = morph(player, 0);
            }
            // Something else, such as a spring, has changed the state.
            _ if player.state() != FLY => {}
            Self::Morphing { rested } => *self = morph(player, rested),
            Self::Flying { heading, charge, left } => {
                let (heading, charge) = steer(player, heading, charge);
                *self = Self::Flying { heading, charge, left: left.saturating_sub(1) };
                if !try_to_leave(player) && left <= 1 {
                    run_out(player);
                }
            }
        }
        if player.state() != FLY {
            *self = Self::Free;
            grow(player);
        }
    }

    pub(crate) fn on_hit(self, player: &mut PlayerCx<'_>, hit: Hit) -> Response {
        let bounces = matches!(self, Self::Flying { left: NO_BOUNCE_FRAMES.., .. });
        let mut speed = player.speed();
        speed[hit.dir.axis()] *= if bounces { -Fx::HALF } else { Fx::ZERO };
        player.set_speed(speed);
        Response::Handled
    }
}

fn stick(player: &PlayerCx<'_>) -> Option<Vec2> {
    let stick = Point::new(player.input().x(), player.input().y());
    (stick != Point::ZERO).then(|| stick.into())
}

/// Changes to the flying boxes. A ducked player with no room for them keeps its own.
fn shrink(player: &mut PlayerCx<'_>) {
    player.enter(FLY);
    player.end_coyote_time();
    player.try_stand();
    let mut body = player.body();
    let bottom = body.rect().point(Anchor::Bottom) + Dir::Up.offset(HOVER);
    let hitbox = Rect::anchored(Anchor::Bottom, bottom, Size::new(8, 8));
    if body.fits(hitbox) && body.set_rect(hitbox).is_ok() {
        body.set_hurtbox(Some(Rect::new(1, 1, 6, 6))).expect("it is not empty");
    }
}

/// Stands with the feet where they were, or else a little higher, or else ducks.
fn grow(player: &mut PlayerCx<'_>) {
    let flying = player.body_ref().rect();
    for spot in [flying.translated(Dir::Down.offset(HOVER)), flying] {
        if player.body().set_rect(spot).is_ok() && player.try_stand() {
            return;
        }
    }
    player.try_duck();
}

fn morph(player: &mut PlayerCx<'_>, rested: Frames) -> Flight {
    let speed = player.speed();
    let rested = if speed == Vec2::ZERO { rested + 1 } else { 0 };
    player.set_speed(speed.approach(Vec2::ZERO, RATE));
    if rested < PAUSE {
        return Flight::Morphing { rested };
    }
    let aim = stick(player).unwrap_or(player.facing().dir().into());
    player.refill();
    player.set_speed(aim * LAUNCH_SPEED);
    Flight::Flying { heading: aim.with_length(Fx::ONE), charge: 0, left: FLIGHT_FRAMES }
}

/// Sets the speed, and returns the new heading and charge.
fn steer(player: &mut PlayerCx<'_>, last: Vec2, charge: Frames) -> (Vec2, Frames) {
    let (speed, stick) = (player.speed(), stick(player));
    let wish = stick.unwrap_or(last).with_length(Fx::ONE);
    let heading = if speed == Vec2::ZERO { wish } else { turned(speed.with_length(Fx::ONE), wish) };
    let is_straight = stick.is_some() && dot(heading, wish) >= STRAIGHT;
    let charge = if is_straight { CHARGE_FRAMES.min(charge + 1) } else { 0 };
    let top = match stick {
        Some(_) => SPEED + CHARGED_EXTRA * charge.cast_signed() / CHARGE_FRAMES.cast_signed(),
        None => COASTING_SPEED,
    };
    player.set_speed(heading * speed.length().approach(top, RATE));
    (heading, charge)
}

/// One frame's turn towards `wish`. An exact reversal turns clockwise.
fn turned(heading: Vec2, wish: Vec2) -> Vec2 {
    if dot(heading, wish) >= TURN.x {
        return wish;
    }
    let clockwise = Vec2::new(-heading.y, heading.x);
    heading * TURN.x + clockwise * if dot(clockwise, wish) < Fx::ZERO { -TURN.y } else { TURN.y }
}

fn dot(a: Vec2, b: Vec2) -> Fx {
    a.x * b.x + a.y * b.y
}

/// Jumps, grabs or dashes out of the flight, and tells whether it did.
fn try_to_leave(player: &mut PlayerCx<'_>) -> bool {
    if player.is_jump_pressed() {
        let is_low = player.body_ref().probe(Dir::Down, 3).is_some();
        if is_low {
            player.jump();
        }
        if is_low || player.try_wall_jump(Side::Left) || player.try_wall_jump(Side::Right) {
            player.enter(State::Normal);
            return true;
        }
    }
    let (input, reach) = (player.input(), player.tuning().climb.reach);
    let can_grab =
        |side: &Side| input.grab() && input.x() != -side.sign() && player.has_wall(*side, reach);
    if let Some(side) = [Side::Right, Side::Left].into_iter().find(can_grab) {
        player.set_facing(side);
        player.enter(State::Climb);
        return true;
    }
    player.try_dash()
}

fn run_out(player: &mut PlayerCx<'_>) {
    let (Vec2 { x, y }, vertical) = (player.speed(), player.input().y());
    let y = if vertical < 0 { -EXIT_UP_SPEED } else { y.min(Fx::ZERO) };
    player.set_speed(Vec2::new(x.clamp(-SPEED, SPEED), y));
    if vertical <= 0 {
        player.hold_jump(12);
    }
    player.enter(State::Normal);
}
