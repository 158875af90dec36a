use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::PLAYER;

/// A game's state that knows what is in each of its rooms.
pub trait Rooms: Sized {
    /// Adds the walls and the things of that room.
    fn spawn_room(cx: &mut SceneCx<Self>, room: u32);
}

/// A door to another room. Only the player goes through, with its speed and all that hangs from it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Door {
    /// The room that it leads to.
    pub room: u32,
    /// Where the player's top left corner arrives.
    pub arrival: Point,
}

impl Door {
    /// Its body.
    pub fn trigger(rect: Rect) -> Trigger {
        Trigger::new(rect).with_mask(PLAYER)
    }
}

impl<G: Rooms> TriggerBehavior<G> for Door {
    fn on_enter(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {
        let Self { room, arrival } = *self;
        if cx.other_actor(contact.other).and_then(|mut player| player.place(arrival)).is_ok() {
            cx.despawn_all_except(|body| body.id() == contact.other);
            // This runs when the old room has had its last hooks, and is gone.
            cx.defer(move |cx| G::spawn_room(cx, room));
        }
    }
}
