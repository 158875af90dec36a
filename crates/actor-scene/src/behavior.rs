use actor_core::{Dir, Tag};
use collision_system::{ActorId, ActorRef, BodyRef, Contact, SolidRef, Squish, Touch};

use crate::{ActorCx, SolidCx, TriggerCx};

/// What an actor does. `G` is the game's shared state. Every hook has a default; `()` does nothing.
///
/// An actor learns of its own collisions from what its moves return.
#[allow(unused_variables)]
pub trait ActorBehavior<G = ()>: Clone + Send + Sync + 'static {
    /// Runs when the body has just been spawned.
    fn on_spawn(&mut self, cx: &mut ActorCx<G>) {}

    /// Runs once in each frame, also while the body is disabled.
    fn update(&mut self, cx: &mut ActorCx<G>) {
        cx.skip_updates::<Self>();
    }

    /// Says whether a moving solid that the actor touches or overlaps carries it. This is asked on the
    /// spot. By default it rides what it stands on, or as [`set_riding`](collision_system::View::set_riding) says.
    fn is_riding(&self, actor: ActorRef<'_>, solid: SolidRef<'_>) -> bool {
        actor.rides(solid.id())
    }

    /// Says whether `carrier` carries the actor, going by the game's state. The carrier is a solid
    /// that the actor touches or overlaps or, if the actor is blocking, a crate that it touches.
    ///
    /// This is asked first. `None`, the default, leaves a solid to [`is_riding`](Self::is_riding),
    /// and lets a crate carry what stands on it.
    fn decide_riding(&self, game: &G, actor: ActorRef<'_>, carrier: BodyRef<'_>) -> Option<bool> {
        None
    }

    /// Runs when a solid has pushed the actor against something, and now overlaps it. The actor can
    /// shrink or nudge itself to survive. By default it despawns.
    fn on_squish(&mut self, cx: &mut ActorCx<G>, squish: Squish) {
        cx.despawn();
    }

    /// Runs when another actor has begun to overlap this one, at the end of the frame. Only an actor
    /// that is [`sensing`](actor_core::Actor::sensing) the other's layer hears of it.
    fn on_touch(&mut self, cx: &mut ActorCx<G>, touch: Touch) {}

    /// Runs at the end of each later frame in which that actor still overlaps this one.
    fn on_touch_stay(&mut self, cx: &mut ActorCx<G>, touch: Touch) {}

    /// Runs when the two have parted, or one of them is disabled or despawned. Every `on_touch` gets
    /// one `on_touch_end`.
    fn on_touch_end(&mut self, cx: &mut ActorCx<G>, touch: Touch) {}

    /// Runs just before the body is removed. It is disabled, but can still be read.
    fn on_despawn(&mut self, cx: &mut ActorCx<G>) {}
}

/// What a solid does. `G` is the game's shared state. Every hook has a default; `()` does nothing.
#[allow(unused_variables)]
pub trait SolidBehavior<G = ()>: Clone + Send + Sync + 'static {
    /// Runs when the body has just been spawned.
    fn on_spawn(&mut self, cx: &mut SolidCx<G>) {}

    /// Runs once in each frame, also while the body is disabled.
    fn update(&mut self, cx: &mut SolidCx<G>) {
        cx.skip_updates::<Self>();
    }

    /// Runs when an actor's own move has run into the solid, or into an attached solid that has no
    /// behaviour of its own.
    fn on_hit(&mut self, cx: &mut SolidCx<G>, impact: Impact) {}

    /// Runs just before the body is removed. It is disabled, but can still be read.
    fn on_despawn(&mut self, cx: &mut SolidCx<G>) {}
}

/// What a trigger does. `G` is the game's shared state. Every hook has a default; `()` does nothing.
#[allow(unused_variables)]
pub trait TriggerBehavior<G = ()>: Clone + Send + Sync + 'static {
    /// Runs when the body has just been spawned.
    fn on_spawn(&mut self, cx: &mut TriggerCx<G>) {}

    /// Runs once in each frame, also while the body is disabled.
    fn update(&mut self, cx: &mut TriggerCx<G>) {
        cx.skip_updates::<Self>();
    }

    /// Runs when a body of any kind has begun to overlap the trigger. The trigger's mask chooses
    /// which bodies count.
    fn on_enter(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {}

    /// Runs at the end of each later frame in which that body still overlaps the trigger.
    fn on_stay(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {}

    /// Runs when that body has left, or one of the two is disabled or despawned. Every `on_enter`
    /// gets one `on_exit`.
    fn on_exit(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {}

    /// Runs just before the trigger is removed, when it has had every `on_exit`.
    fn on_despawn(&mut self, cx: &mut TriggerCx<G>) {}
}

impl<G> ActorBehavior<G> for () {}
impl<G> SolidBehavior<G> for () {}
impl<G> TriggerBehavior<G> for () {}

/// An actor's move that ended at a solid, as that solid hears of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Impact {
    /// Who ran into it.
    pub actor: ActorId,
    /// The actor's tag at that moment, whatever it is now.
    pub tag: Tag,
    /// The way that the actor was going.
    pub dir: Dir,
}
