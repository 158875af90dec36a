use collision_system::Hit;

use crate::PlayerCx;

/// Adds a game's own states and rules to the controller. Pass it to
/// [`update_with`](crate::Controller::update_with).
///
/// Every method has a default, and `()` is the extension that changes nothing.
///
/// The controller does not store the extension. The game keeps it, along with whatever its states
/// must remember.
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
    /// Runs in every frame that is not frozen, after the timers have counted down and before the
    /// current state's logic.
    ///
    /// Put the logic of the game's own states here. A state that is entered here first runs in the
    /// next frame.
    fn update(&mut self, player: &mut PlayerCx<'_>) {}

    /// Runs when the player's move is blocked and no corner correction has helped. The player still
    /// has its speed, and the result says what happens to it.
    fn on_hit(&mut self, player: &mut PlayerCx<'_>, hit: Hit) -> Response {
        Response::Stop
    }

    /// Runs last in every frame that is not frozen, after the body has moved and the controller has
    /// chosen what it rides. A state that is entered here runs in the very next frame.
    fn after_move(&mut self, player: &mut PlayerCx<'_>) {}

    /// Runs when a dash has got its direction and speed, and has not moved yet. For example, water
    /// can slow the dash here.
    fn on_dash(&mut self, player: &mut PlayerCx<'_>) {}

    /// Returns whether a blocked move may slip around a corner. Return `false` in a state that
    /// bounces off walls.
    fn may_correct(&self, player: &PlayerCx<'_>) -> bool {
        true
    }

    /// Returns whether a press of jump may use a nearby wall that the player is not holding on to.
    fn may_wall_jump(&self, player: &PlayerCx<'_>) -> bool {
        true
    }

    /// Returns whether the ground under the player gives dashes back. Return `false` while the
    /// player touches spikes.
    fn may_refill(&self, player: &PlayerCx<'_>) -> bool {
        true
    }

    /// Returns whether a climbing player may hop onto the ledge above. Return `false` if the ledge
    /// has spikes.
    fn may_hop(&self, player: &PlayerCx<'_>) -> bool {
        true
    }

    /// Returns whether a down-diagonal dash from the ground becomes a slide at once. Return `false`
    /// on a floor that the player can dash into.
    fn may_slide(&self, player: &PlayerCx<'_>) -> bool {
        true
    }

    /// Returns whether the ground under the player is slippery.
    fn is_on_ice(&self, player: &PlayerCx<'_>) -> bool {
        false
    }
}

impl Extension for () {}

/// What the controller does about a hit. See [`Extension::on_hit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Response {
    /// The player loses its speed on the axis of the hit, as usual.
    Stop,
    /// The controller does nothing, because the extension has dealt with the hit. The rest of the
    /// move on that axis is still lost.
    Handled,
}
