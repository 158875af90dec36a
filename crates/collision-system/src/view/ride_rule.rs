use core::fmt;

use super::{ActorRef, SolidRef, View};
use crate::id::{ActorId, BodyId};
use crate::motion::Rule;
use crate::world::{CollisionSystem, Rides};

/// A rule that decides which actors ride a solid or a crate, in place of each actor's
/// [`Riding`](actor_core::Riding).
///
/// Pass a rule to [`View::riding_by`]. It is asked about the actors in no fixed order, and sees the
/// world as it was when the move began. Any closure with the arguments and the result of
/// [`is_riding`](Self::is_riding) is a rule.
pub trait RideRule {
    /// Returns whether `solid` carries `actor`.
    ///
    /// This is asked only about an actor that interacts with the solid, and touches or overlaps its
    /// rectangle. The usual answer is [`actor.rides(solid.id())`](View::rides).
    fn is_riding(&self, actor: ActorRef<'_>, solid: SolidRef<'_>) -> bool;

    /// Returns whether `carrier` carries `rider`. Both are blocking actors with the same gravity, and
    /// they touch. The default is [`rider.rides_actor(carrier.id())`](View::rides_actor).
    fn is_riding_actor(&self, rider: ActorRef<'_>, carrier: ActorRef<'_>) -> bool {
        rider.rides_actor(carrier.id())
    }
}

impl<F: Fn(ActorRef<'_>, SolidRef<'_>) -> bool> RideRule for F {
    fn is_riding(&self, actor: ActorRef<'_>, solid: SolidRef<'_>) -> bool {
        self(actor, solid)
    }
}

impl fmt::Debug for dyn RideRule + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("RideRule")
    }
}

impl Rides for Option<&dyn RideRule> {
    #[inline(always)]
    fn lend<R>(self, world: &CollisionSystem, action: impl FnOnce(Rule<'_>) -> R) -> R {
        let ask = self.map(|rule| {
            move |rider: ActorId, carrier: BodyId| match carrier.as_solid() {
                Some(solid) => rule.is_riding(View::new(world, rider), View::new(world, solid)),
                None => rule
                    .is_riding_actor(View::new(world, rider), View::new(world, ActorId(carrier))),
            }
        });
        action(ask.as_ref().map(|ask| ask as _))
    }
}
