use pixelstep::controller::{PlayerCx, State};
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{LADDER, PLAYER};

/// The player's state on a ladder.
pub const ON_LADDER: State = State::Custom(4);

/// Pixels a second. At less than a pixel a frame, the player stops exactly at the top.
const SPEED: Fx = fx!(50);
const SIDEWAYS_SPEED: Fx = fx!(30);

/// A ladder. Up or down takes hold of it, and a jump or a dash lets go. It costs no stamina.
///
/// The ladder is only a trigger on its own layer. The rest is a state of the player's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ladder;

impl Ladder {
    /// Its body.
    pub fn trigger(rect: Rect) -> Trigger {
        Trigger::new(rect).with_layer(LADDER).with_mask(PLAYER)
    }

    /// A platform for its top, to stand on. A player on the ladder passes through it.
    pub fn top(rect: Rect) -> Solid {
        Solid::new(Rect { h: 1, ..rect }).one_way(Dir::Up)
    }
}

impl<G> TriggerBehavior<G> for Ladder {}

/// Whether the middle of the player is over a ladder. With down held, one under its feet counts.
fn is_at_ladder(player: &PlayerCx<'_>) -> bool {
    let body = player.body_ref();
    let (own, extra) = (body.rect(), player.input().y().max(0));
    let middle = Rect::new(own.center().x - 1, own.y, 2, own.h + extra);
    body.world().overlaps_any(middle, Filter::TRIGGERS.with_mask(LADDER))
}

/// Whether it holds down, on a floor that it cannot pass.
fn is_at_foot(player: &PlayerCx<'_>) -> bool {
    player.input().y() > 0 && player.body_ref().collision_detect(Dir::Down.offset(1)).is_some()
}

/// `is_dropping` remembers that this has made the player drop through platforms.
pub(crate) fn update(player: &mut PlayerCx<'_>, is_dropping: &mut bool) {
    if player.state() == State::Normal
        && player.input().y() != 0
        && player.speed().y >= Fx::ZERO
        && is_at_ladder(player)
        && !is_at_foot(player)
        && player.try_stand()
    {
        player.refill();
        player.enter(ON_LADDER);
    }
    if player.state() == ON_LADDER {
        climb(player);
    }
    if *is_dropping != (player.state() == ON_LADDER) {
        *is_dropping ^= true;
        player.body().set_dropping(*is_dropping);
    }
}

fn climb(player: &mut PlayerCx<'_>) {
    let input = player.input();
    let sideways = SIDEWAYS_SPEED * input.x();
    player.set_speed(Vec2::new(sideways, SPEED * input.y()));
    if player.is_jump_pressed() {
        player.jump();
        player.enter(State::Normal);
    } else if !player.try_dash() && (!is_at_ladder(player) || is_at_foot(player)) {
        player.set_speed(Vec2::new(sideways, Fx::ZERO));
        player.enter(State::Normal);
    }
}
