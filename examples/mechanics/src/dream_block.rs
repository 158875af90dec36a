use pixelstep::controller::{PlayerCx, Response, State};
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::DREAM;

/// The player's state inside a dream block.
pub const DREAM_DASH: State = State::Ghost(0);

/// A block that is solid, except to a dash: that goes right through it, and is given back.
///
/// The block is only a solid on its own layer. The rest is a state of the player's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DreamBlock;

impl DreamBlock {
    /// Its body.
    pub fn solid(rect: Rect) -> Solid {
        Solid::new(rect).with_layer(DREAM)
    }
}

impl<G> SolidBehavior<G> for DreamBlock {}

/// Whether the player would be in a dream block if it were moved by `offset`.
pub(crate) fn is_at(player: &PlayerCx<'_>, offset: Point) -> bool {
    let body = player.body_ref();
    body.world().overlaps_any(body.rect().translated(offset), Filter::SOLIDS.with_mask(DREAM))
}

pub(crate) fn try_enter(player: &mut PlayerCx<'_>, hit: Hit) -> Response {
    let aim = player.dash_direction();
    let is_head_on = player.is_dash_attacking() && aim.along(hit.dir.axis()) == hit.dir.sign();
    if !is_head_on || player.body_ref().with_mask(!DREAM).is_blocked(hit.dir) {
        return Response::Stop;
    }
    let speed = Vec2::from(aim).with_length(player.tuning().dash.speed);
    player.enter(DREAM_DASH);
    player.set_speed(speed);
    Response::Handled
}

pub(crate) fn travel(player: &mut PlayerCx<'_>) {
    if player.state() != DREAM_DASH {
        return;
    }
    let mut speed = player.speed();
    // A wall behind the block sends the player back.
    for hit in player.body().with_mask(!DREAM).move_by(speed / 60) {
        speed[hit.dir.axis()] *= -1;
    }
    player.set_speed(speed);
    if !is_at(player, Point::ZERO) {
        player.refill();
        player.enter(State::Normal);
        if speed.x != Fx::ZERO {
            player.start_coyote_time();
        }
    }
}
