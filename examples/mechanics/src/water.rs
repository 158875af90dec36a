use pixelstep::controller::{PlayerCx, Response, Side, State};
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{PLAYER, WATER};

/// The player's state in water.
pub const SWIM: State = State::Custom(0);

/// Speeds are in pixels a second, and rates are what they change by in a frame.
const SPEED: Fx = fx!(80);
const SUBMERGED_SPEED_X: Fx = fx!(60);
const RISE_SPEED: Fx = fx!(60);
const ACCELERATION: Fx = Fx::ratio(600, 60);
const OVERSPEED_DECAY: Fx = Fx::ratio(400, 60);
const DASH_FACTOR: Fx = fx!(0.75);

/// Each test of depth asks whether the hitbox is still in water when it is raised by this much.
const AFLOAT: Pixels = 8;
const SUBMERGED: Pixels = 9;
const TOO_DEEP_TO_JUMP: Pixels = 14;
const TOO_DEEP_TO_RISE: Pixels = 18;

const IN_WATER: Filter = Filter::TRIGGERS.with_mask(WATER);

/// Water to swim in. The player floats near its surface, hovers further down, and dashes freely.
///
/// The water is only a trigger on its own layer. The rest is a state of the player's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Water;

impl Water {
    /// Its body.
    pub fn trigger(rect: Rect) -> Trigger {
        Trigger::new(rect).with_layer(WATER).with_mask(PLAYER)
    }
}

impl<G> TriggerBehavior<G> for Water {}

fn is_wet(player: &PlayerCx<'_>, raised: Pixels) -> bool {
    let body = player.body_ref();
    body.world().overlaps_any(body.rect().translated(Dir::Up.offset(raised)), IN_WATER)
}

fn is_afloat(player: &PlayerCx<'_>) -> bool {
    is_wet(player, 0) && is_wet(player, AFLOAT)
}

pub(crate) fn update(player: &mut PlayerCx<'_>) {
    match player.state() {
        SWIM => swim(player),
        State::Normal if player.is_jump_pressed() && is_wet(player, -2) => {
            // The surface is ground to jump from, but a wall comes first.
            let reach = player.tuning().wall.jump_reach;
            if !player.has_wall(Side::Left, reach) && !player.has_wall(Side::Right, reach) {
                player.start_coyote_time();
            }
        }
        _ => {}
    }
}

fn swim(player: &mut PlayerCx<'_>) {
    player.refill();
    if !is_afloat(player) {
        return player.enter(State::Normal);
    }
    player.try_stand();
    player.body().clear_lift_speed();
    let dashes = player.dashes();
    if player.try_dash() {
        return player.set_dashes(dashes);
    }
    let is_submerged = is_wet(player, SUBMERGED);
    if !is_submerged && wants_to_climb(player) && player.body().move_exact(Axis::Y, -1).is_none() {
        return player.enter(State::Climb);
    }
    steer(player, is_submerged);
    if !is_submerged && is_at_low_ledge(player) {
        player.hop();
    }
    if player.is_jump_pressed() && !is_wet(player, TOO_DEEP_TO_JUMP) {
        player.jump();
        player.enter(State::Normal);
    }
}

fn wants_to_climb(player: &PlayerCx<'_>) -> bool {
    let (speed, facing) = (player.speed(), player.facing());
    player.input().grab()
        && player.tuning().abilities.climb
        && !player.is_ducking()
        && speed.y >= Fx::ZERO
        && speed.x.signum() != -facing.sign()
        && player.has_wall(facing, player.tuning().climb.reach)
}

fn steer(player: &mut PlayerCx<'_>, is_submerged: bool) {
    let stick = Vec2::from(Point::new(player.input().x(), player.input().y())).with_length(Fx::ONE);
    let paddle = |speed: Fx, way: Fx, top: Fx| {
        let is_overspeed = speed.abs() > SPEED && speed.signum() == way.signum();
        speed.approach(top * way, if is_overspeed { OVERSPEED_DECAY } else { ACCELERATION })
    };
    let mut speed = player.speed();
    speed.x = paddle(speed.x, stick.x, if is_submerged { SUBMERGED_SPEED_X } else { SPEED });
    if stick.y == Fx::ZERO && !is_wet(player, TOO_DEEP_TO_RISE) {
        speed.y = speed.y.approach(-RISE_SPEED, ACCELERATION);
    } else if stick.y >= Fx::ZERO || is_submerged {
        speed.y = paddle(speed.y, stick.y, SPEED);
    }
    player.set_speed(speed);
}

fn is_at_low_ledge(player: &PlayerCx<'_>) -> bool {
    player.steering().is_some_and(|side| {
        let over_it = Point::new(side.sign(), -3);
        player.has_wall(side, 1) && player.body_ref().collision_detect(over_it).is_none()
    })
}

pub(crate) fn after_move(player: &mut PlayerCx<'_>) {
    match player.state() {
        SWIM => stay_at_surface(player),
        State::Normal if is_afloat(player) => dive_in(player),
        State::Climb if is_afloat(player) && !climb_clear(player) => dive_in(player),
        _ => {}
    }
}

fn dive_in(player: &mut PlayerCx<'_>) {
    let (Vec2 { x, y }, stamina) = (player.speed(), player.tuning().climb.stamina);
    player.set_speed(Vec2::new(x, y.min(y / 2)));
    player.set_stamina(stamina);
    player.enter(SWIM);
}

/// A swimmer that rises slowly does not leave the water.
fn stay_at_surface(player: &mut PlayerCx<'_>) {
    let Vec2 { x, y } = player.speed();
    if !(-RISE_SPEED..Fx::ZERO).contains(&y) || is_afloat(player) {
        return;
    }
    // There is nothing to sink back into if it has swum out of the water's side.
    if let Some(depth) = (1..=AFLOAT).find(|&n| is_wet(player, -n) && is_wet(player, AFLOAT - n)) {
        player.set_speed(Vec2::new(x, Fx::ZERO));
        player.body().move_exact(Axis::Y, depth);
    }
}

/// Lifts a climber out of the upper half of the water, and tells whether it is now clear.
fn climb_clear(player: &mut PlayerCx<'_>) -> bool {
    let body = player.body_ref();
    let (own, world) = (body.rect(), body.world());
    let water = world.overlapping(own, IN_WATER).next().and_then(|id| world.body(id).ok());
    if water.is_some_and(|water| own.center().y < water.rect().center().y) {
        while is_afloat(player) && player.body().move_exact(Axis::Y, -1).is_none() {}
    }
    !is_afloat(player)
}

pub(crate) fn on_dash(player: &mut PlayerCx<'_>) {
    if is_wet(player, 0) {
        let speed = player.speed();
        player.set_speed(speed * DASH_FACTOR);
    }
}

/// A floor or a ceiling only stops a swimmer, and never flattens its last dash.
pub(crate) fn on_hit(player: &mut PlayerCx<'_>, hit: Hit) -> Response {
    if hit.dir.axis() == Axis::X {
        return Response::Stop;
    }
    let speed = player.speed();
    player.set_speed(Vec2 { y: Fx::ZERO, ..speed });
    Response::Handled
}
