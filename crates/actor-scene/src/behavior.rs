use actor_core::{Dir, Tag};
use collision_system::{ActorId, ActorRef, BodyRef, Contact, SolidRef, Squish, Touch};

use crate::{ActorCx, SolidCx, TriggerCx};

/// The behaviour of an actor, as a set of hooks that its scene calls.
///
/// `G` is the game's shared state. Every hook has a default, and the behaviour `()` uses only the
/// defaults.
///
/// An actor learns of its own collisions from what its moves return.
#[allow(unused_variables)]
pub trait ActorBehavior<G = ()>: Clone + Send + Sync + 'static {
    /// Runs when the body has just been spawned.
    #[doc(alias = "_ready", alias = "Added")]
    fn on_spawn(&mut self, cx: &mut ActorCx<G>) {}

    /// Runs once in each frame, even while the body is disabled.
    #[doc(alias = "_physics_process", alias = "FixedUpdate")]
    fn update(&mut self, cx: &mut ActorCx<G>) {
        cx.skip_updates::<Self>();
    }

    /// Returns whether a moving solid that the actor touches or overlaps carries it.
    ///
    /// This is asked during the solid's move, and is not queued. By default the actor rides what it
    /// stands on, or what [`set_riding`](collision_system::View::set_riding) has chosen.
    fn is_riding(&self, actor: ActorRef<'_>, solid: SolidRef<'_>) -> bool {
        actor.rides(solid.id())
    }

    /// Decides from the game's state whether `carrier` carries the actor. The carrier is a solid
    /// that the actor touches or overlaps or, if the actor is blocking, a crate that it touches.
    ///
    /// This is asked before [`is_riding`](Self::is_riding). If it returns `None`, as it does by
    /// default, `is_riding` decides for a solid, and a crate carries what stands on it.
    fn decide_riding(&self, game: &G, actor: ActorRef<'_>, carrier: BodyRef<'_>) -> Option<bool> {
        None
    }

    /// Runs when a solid has pushed the actor against something, and now overlaps it. The actor can
    /// shrink or nudge itself to survive. By default it despawns.
    #[doc(alias = "OnSquish", alias = "SquishCallback", alias = "crush")]
    fn on_squish(&mut self, cx: &mut ActorCx<G>, squish: Squish) {
        cx.despawn();
    }

    /// Runs at the end of a frame in which another actor has begun to overlap this one. This actor
    /// must be [`sensing`](actor_core::Actor::sensing) a layer of the other.
    fn on_touch(&mut self, cx: &mut ActorCx<G>, touch: Touch) {}

    /// Runs at the end of each later frame in which that actor still overlaps this one.
    fn on_touch_stay(&mut self, cx: &mut ActorCx<G>, touch: Touch) {}

    /// Runs when the two have parted, or one of them is disabled or despawned. Every `on_touch` gets
    /// one `on_touch_end`.
    fn on_touch_end(&mut self, cx: &mut ActorCx<G>, touch: Touch) {}

    /// Runs just before the body is removed. The body is already disabled, but can still be read.
    fn on_despawn(&mut self, cx: &mut ActorCx<G>) {}
}

/// The behaviour of a solid, as a set of hooks that its scene calls.
///
/// `G` is the game's shared state. Every hook has a default, and the behaviour `()` does nothing.
#[allow(unused_variables)]
pub trait SolidBehavior<G = ()>: Clone + Send + Sync + 'static {
    /// Runs when the body has just been spawned.
    fn on_spawn(&mut self, cx: &mut SolidCx<G>) {}

    /// Runs once in each frame, even while the body is disabled.
    fn update(&mut self, cx: &mut SolidCx<G>) {
        cx.skip_updates::<Self>();
    }

    /// Runs when an actor's own move has run into the solid, or into an attached solid that has no
    /// behaviour of its own.
    #[doc(alias = "OnDashCollide", alias = "OnCollisionEnter2D")]
    fn on_hit(&mut self, cx: &mut SolidCx<G>, impact: Impact) {}

    /// Runs just before the body is removed. The body is already disabled, but can still be read.
    fn on_despawn(&mut self, cx: &mut SolidCx<G>) {}
}

/// The behaviour of a trigger, as a set of hooks that its scene calls.
///
/// `G` is the game's shared state. Every hook has a default, and the behaviour `()` does nothing.
#[allow(unused_variables)]
pub trait TriggerBehavior<G = ()>: Clone + Send + Sync + 'static {
    /// Runs when the body has just been spawned.
    fn on_spawn(&mut self, cx: &mut TriggerCx<G>) {}

    /// Runs once in each frame, even while the body is disabled.
    fn update(&mut self, cx: &mut TriggerCx<G>) {
        cx.skip_updates::<Self>();
    }

    /// Runs when a body of any kind has begun to overlap the trigger. The trigger's mask chooses
    /// which bodies count.
    #[doc(alias = "body_entered", alias = "OnTriggerEnter2D")]
    fn on_enter(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {}

    /// Runs at the end of each later frame in which that body still overlaps the trigger.
    #[doc(alias = "OnTriggerStay2D")]
    fn on_stay(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {}

    /// Runs when that body has left, or one of the two is disabled or despawned. Every `on_enter`
    /// gets one `on_exit`.
    #[doc(alias = "body_exited", alias = "OnTriggerExit2D", alias = "OnLeave")]
    fn on_exit(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {}

    /// Runs just before the trigger is removed, when it has had every `on_exit`.
    fn on_despawn(&mut self, cx: &mut TriggerCx<G>) {}
}

impl<G> ActorBehavior<G> for () {}
impl<G> SolidBehavior<G> for () {}
impl<G> TriggerBehavior<G> for () {}

/// A report that an actor ran into a solid, which [`SolidBehavior::on_hit`] receives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Impact {
    /// The actor that ran into the solid.
    pub actor: ActorId,
    /// The tag that the actor had at that moment. It may have changed since.
    pub tag: Tag,
    /// The direction in which the actor was moving.
    pub dir: Dir,
}
