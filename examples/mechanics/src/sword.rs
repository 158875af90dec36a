use pixelstep::prelude::*;
use pixelstep::{Cx, Error};
use serde::{Deserialize, Serialize};

use crate::ENEMY;

const REACH: Pixels = 12;
const SWING: Frames = 8;
const HIT_STOP: Frames = 5;

/// One swing of a sword. A hit holds the holder, the sword and the enemy still for a moment, while
/// the rest of the room goes on. Then the enemy dies.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sword {
    age: Frames,
    victims: Vec<BodyId>,
}

impl Sword {
    /// Starts a swing on that side of `holder`.
    ///
    /// # Errors
    ///
    /// If the holder is gone, or the sword would be outside the world.
    pub fn swing<G, I>(cx: &mut Cx<G, I>, holder: ActorId, side: Dir) -> Result<TriggerId, Error> {
        let blade = cx.world().actor(holder)?.rect().translated(side.offset(REACH));
        let body = Trigger::new(blade).with_mask(ENEMY).sensing_hurtboxes();
        let sword = cx.spawn_trigger(body, Self::default())?;
        cx.attach_to_actor(sword, holder).map(|()| sword)
    }
}

impl<G> TriggerBehavior<G> for Sword {
    fn update(&mut self, cx: &mut TriggerCx<G>) {
        for victim in self.victims.drain(..) {
            // Something else may have killed it during the hit-stop.
            _ = cx.despawn_body(victim);
        }
        self.age += 1;
        if self.age == SWING {
            cx.despawn();
        }
    }

    fn on_enter(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {
        self.victims.push(contact.other);
        for id in [cx.id().into(), contact.other].into_iter().chain(cx.holder().map(BodyId::from)) {
            cx.pause(id, HIT_STOP).expect("the bodies of a new contact are live");
        }
    }
}
