use pixelstep::controller::State;
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{PLAYER, Player};

/// A zone that blows the player along, unless it climbs, dashes, or ducks on the ground.
///
/// It moves the body and leaves the speed alone, so the push ends where the zone does.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Wind {
    /// Pixels a frame.
    pub speed: Vec2,
}

impl Wind {
    /// Its body.
    pub fn trigger(rect: Rect) -> Trigger {
        Trigger::new(rect).with_mask(PLAYER)
    }
}

impl<G> TriggerBehavior<G> for Wind {
    fn on_stay(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {
        let Some(Player { controller, .. }) = cx.behavior(contact.other) else { return };
        let mut push = self.speed;
        if controller.is_grounded() {
            push = Vec2::new(if controller.is_ducking() { Fx::ZERO } else { push.x }, Fx::ZERO);
        }
        if controller.state() == State::Normal
            && let Ok(mut player) = cx.other_actor(contact.other)
        {
            player.move_by(push);
        }
    }
}
