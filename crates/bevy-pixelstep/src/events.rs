//! Turns the world's squishes, contacts and touches into events for observers.
//!
//! Each observer's commands are applied before the next event is made. A coin that one player has
//! collected is therefore gone before the other player's contact comes up.

use bevy_ecs::prelude::*;
use pixelstep::{BodyId, Contact, Handle, Phase, Squish, Touch};

use crate::{PixelBody, PixelWorld, Platformer};

macro_rules! contact_events {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(EntityEvent, Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct $name {
            /// The entity of the trigger.
            pub entity: Entity,
            /// The entity of the other body. It is `None` if that entity is despawned, or if the
            /// body was added straight to the world.
            pub other: Option<Entity>,
            /// The world's report of the contact, with the handles, the tags and the side.
            pub contact: Contact,
        }
    )*};
}

contact_events! {
    /// Tells observers that a body has begun to overlap a trigger.
    #[doc(alias = "CollisionStart", alias = "on_enter")]
    ContactBegan;
    /// Tells observers that a body still overlaps a trigger, at the end of a later step.
    ContactStayed;
    /// Tells observers that a body has left a trigger, or was disabled or despawned. A trigger that
    /// is itself despawned gets no more events.
    #[doc(alias = "CollisionEnd", alias = "on_exit")]
    ContactEnded;
}

macro_rules! touch_events {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(EntityEvent, Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct $name {
            /// The entity of the actor that senses.
            pub entity: Entity,
            /// The entity of the other actor. It is `None` if that entity is despawned, or if the
            /// actor was added straight to the world.
            pub other: Option<Entity>,
            /// The world's report of the touch, with the handles, the tags and the side.
            pub touch: Touch,
        }
    )*};
}

touch_events! {
    /// Tells observers that an actor has begun to overlap one that [senses](pixelstep::Actor::sensing) it.
    TouchBegan;
    /// Tells observers that an actor still overlaps one that senses it, at the end of a later step.
    TouchStayed;
    /// Tells observers that an actor has left one that senses it, or was disabled or despawned.
    TouchEnded;
}

/// Tells observers that a solid pushed an actor against something, and now overlaps it.
///
/// A [`Platformer`] first tries to duck or slip out, and gets this event only if it is crushed. The
/// plugin despawns nothing: that is up to the observer.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Squished {
    /// The entity of the actor that was squished.
    pub entity: Entity,
    /// The entity of the solid that pushed, if it has one.
    pub pusher: Option<Entity>,
    /// The world's report of the squish, with the handles, the direction and where the push would
    /// have ended.
    pub squish: Squish,
}

pub(crate) fn deliver_squishes(ecs: &mut World) {
    // An observer that moves a solid adds to the log.
    for next in 0.. {
        match ecs.resource::<PixelWorld>().events().get(next) {
            Some(&pixelstep::Event::Squish(squish)) => deliver_squish(ecs, squish),
            Some(_) => {}
            None => break,
        }
    }
}

fn deliver_squish(ecs: &mut World, squish: Squish) {
    let Some(entity) = owner(ecs, squish.actor) else { return };
    let survives = ecs.resource_scope(|ecs, mut world: Mut<PixelWorld>| {
        match (ecs.get_mut::<Platformer>(entity), world.actor_mut(squish.actor)) {
            (Some(mut player), Ok(body)) => player.controller.survive_squish(squish, body),
            _ => false,
        }
    });
    if !survives {
        ecs.trigger(Squished { entity, pusher: owner(ecs, squish.pusher), squish });
        ecs.flush();
    }
}

pub(crate) fn end_frame(ecs: &mut World) {
    let mut world = ecs.resource_mut::<PixelWorld>();
    let (contacts, touches) = (world.end_frame(), world.touches().to_vec());
    for contact in contacts {
        let Some(entity) = owner(ecs, contact.trigger) else { continue };
        let other = owner(ecs, contact.other);
        match contact.phase {
            Phase::Begin => ecs.trigger(ContactBegan { entity, other, contact }),
            Phase::Stay => ecs.trigger(ContactStayed { entity, other, contact }),
            Phase::End => ecs.trigger(ContactEnded { entity, other, contact }),
        }
        ecs.flush();
    }
    for touch in touches {
        let Some(entity) = owner(ecs, touch.actor) else { continue };
        let other = owner(ecs, touch.other);
        match touch.phase {
            Phase::Begin => ecs.trigger(TouchBegan { entity, other, touch }),
            Phase::Stay => ecs.trigger(TouchStayed { entity, other, touch }),
            Phase::End => ecs.trigger(TouchEnded { entity, other, touch }),
        }
        ecs.flush();
    }
}

/// The entity of a body, unless an observer has despawned it since the last sync.
fn owner(ecs: &World, id: impl Handle) -> Option<Entity> {
    let entity = ecs.get_entity(ecs.resource::<PixelWorld>().entity(id)?).ok()?;
    #[cfg(feature = "ggrs")]
    if entity.contains::<bevy_ggrs::RollbackDespawned>() {
        return None;
    }
    let id: BodyId = id.into();
    (entity.get::<PixelBody>()?.id() == Some(id)).then_some(entity.id())
}
