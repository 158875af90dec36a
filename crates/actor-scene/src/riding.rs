//! Lets the world ask the behaviours who rides what.

use core::mem::MaybeUninit;

use bump_into::BumpInto;
use collision_system::{ActorRef, BodyId, RideRule, SolidRef};

use crate::Cx;
use crate::erased::Erased;
use crate::table::Behaviors;

/// The behaviours, with the game's state for them to see.
pub(crate) struct Riders<'a, G> {
    pub(crate) behaviors: &'a Behaviors<G>,
    /// `None` while it is lent out to be changed.
    pub(crate) game: Option<&'a G>,
}

impl<G> Riders<'_, G> {
    /// `None` also for the behaviour whose hook is running.
    fn behavior(&self, actor: ActorRef<'_>) -> Option<&dyn Erased<G>> {
        self.behaviors.get(actor.id().into())?.behavior.as_deref()
    }

    fn decision(&self, actor: ActorRef<'_>, carrier: BodyId) -> Option<bool> {
        self.behavior(actor)?.decide_riding(self.game?, actor, actor.world().body(carrier).ok()?)
    }
}

impl<G> RideRule for Riders<'_, G> {
    fn is_riding(&self, actor: ActorRef<'_>, solid: SolidRef<'_>) -> bool {
        self.decision(actor, solid.id().into()).unwrap_or_else(|| match self.behavior(actor) {
            Some(behavior) => behavior.is_riding(actor, solid),
            None => actor.rides(solid.id()),
        })
    }

    fn is_riding_actor(&self, rider: ActorRef<'_>, carrier: ActorRef<'_>) -> bool {
        self.decision(rider, carrier.id().into()).unwrap_or_else(|| rider.rides_actor(carrier.id()))
    }
}

/// A view to read borrows the whole context, which can then be the rule itself.
#[doc(hidden)]
impl<G, I> RideRule for Cx<'_, G, I> {
    fn is_riding(&self, actor: ActorRef<'_>, solid: SolidRef<'_>) -> bool {
        self.rule().is_riding(actor, solid)
    }

    fn is_riding_actor(&self, rider: ActorRef<'_>, carrier: ActorRef<'_>) -> bool {
        self.rule().is_riding_actor(rider, carrier)
    }
}

impl<G, I> Cx<'_, G, I> {
    fn rule(&self) -> Riders<'_, G> {
        Riders { behaviors: &self.runtime.behaviors, game: Some(self.game) }
    }
}

/// Room for one [`Riders`].
///
/// A view holds its rule by reference, so the rule must outlive the call that opens the view. It
/// cannot be an ordinary field, since it borrows the fields beside it for just as long as the view.
pub(crate) struct RuleSpace([MaybeUninit<usize>; 2]);

impl RuleSpace {
    pub(crate) fn new() -> Self {
        Self([MaybeUninit::uninit(); 2])
    }

    #[inline]
    pub(crate) fn hold<'a, G>(&'a mut self, riders: Riders<'a, G>) -> &'a dyn RideRule {
        let held = BumpInto::from_slice(&mut self.0).alloc(riders);
        held.ok().expect("two references fit in two words")
    }
}
