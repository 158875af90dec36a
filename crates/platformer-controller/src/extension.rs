use collision_system::Hit;

use crate::PlayerCx;

/// A game's own states and rules, for [`update_with`](crate::Controller::update_with). Every hook
/// has a default; `()` changes nothing.
///
/// The game keeps this value, and with it whatever its states must remember.
///
/// ```
/// use pixelstep::controller::{Extension, PlayerCx, State};
/// use pixelstep::prelude::*;
///
/// const WATER: Filter = Filter::TRIGGERS.with_mask(Layers(1 << 4));
/// const SWIM: State = State::Custom(0);
///
/// struct Swimming;
///
/// impl Extension for Swimming {
///     fn update(&mut self, player: &mut PlayerCx<'_>) {
///         let body = player.body_ref();
///         match (player.state(), body.world().overlaps_any(body.rect(), WATER)) {
///             (State::Normal, true) => player.enter(SWIM),
///             (SWIM, false) => player.enter(State::Normal),
///             (SWIM, true) => {
///                 let stick = Vec2::new(player.input().x().into(), player.input().y().into());
///                 let speed = player.speed().approach(stick.with_length(fx!(60)), fx!(10));
///                 player.set_speed(speed);
///             }
///             _ => {}
///         }
///     }
/// }
/// ```
#[allow(unused_variables)]
pub trait Extension {
    /// Runs in every frame that is not frozen, after the timers and before the state's logic. For a
    /// state of the game's own, this is that logic. A state entered here first runs in the next frame.
    fn update(&mut self, player: &mut PlayerCx<'_>) {}

    /// The player's move was blocked, and no corner correction helped. It still has its speed.
    fn on_hit(&mut self, player: &mut PlayerCx<'_>, hit: Hit) -> Response {
        Response::Stop
    }

    /// Runs last in every frame that is not frozen, when the body has moved and been told what to
    /// ride. A state entered here runs in the very next frame.
    fn after_move(&mut self, player: &mut PlayerCx<'_>) {}

    /// A dash has just got its direction and speed, and has not moved yet. Water can slow it here.
    fn on_dash(&mut self, player: &mut PlayerCx<'_>) {}

    /// Whether a blocked move may slip around a corner. Say no in a state that bounces off walls.
    fn may_correct(&self, player: &PlayerCx<'_>) -> bool {
        true
    }

    /// Whether a press of jump may use a wall that is in reach, when the player is not holding it.
    fn may_wall_jump(&self, player: &PlayerCx<'_>) -> bool {
        true
    }

    /// Whether the ground that it stands on gives dashes back. Say no while it touches spikes.
    fn may_refill(&self, player: &PlayerCx<'_>) -> bool {
        true
    }

    /// Whether it may hop onto the ledge that it is climbing to. Say no if spikes are up there.
    fn may_hop(&self, player: &PlayerCx<'_>) -> bool {
        true
    }

    /// Whether a down-diagonal dash from the ground becomes a slide at once. Say no on a floor that
    /// can be dashed into.
    fn may_slide(&self, player: &PlayerCx<'_>) -> bool {
        true
    }

    /// Whether the ground that it stands on is slippery.
    fn is_on_ice(&self, player: &PlayerCx<'_>) -> bool {
        false
    }
}

impl Extension for () {}

/// What the controller does about a hit. See [`Extension::on_hit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Response {
    /// The usual: it loses its speed on that axis.
    Stop,
    /// Nothing: the extension has dealt with it. The rest of that axis' move is still lost.
    Handled,
}
