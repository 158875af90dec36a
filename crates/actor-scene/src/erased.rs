//! The three behaviour traits behind one object-safe trait.

use alloc::boxed::Box;
use core::any::Any;

use collision_system::{ActorRef, BodyId, BodyRef, Phase, SolidRef, Squish};

use crate::contacts::Report;
use crate::runtime::Runtime;
use crate::{ActorBehavior, Cx, Impact, SolidBehavior, TriggerBehavior};

/// A hook that can be queued, which is any but `update`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Hook {
    Spawn,
    Squish(Squish),
    Hit(Impact),
    Report(Report),
    Despawn,
}

pub(crate) trait Erased<G>: Send + Sync {
    fn update(&mut self, game: &mut G, runtime: &mut Runtime<G>, id: BodyId);
    fn run(&mut self, game: &mut G, runtime: &mut Runtime<G>, id: BodyId, hook: Hook);

    fn is_riding(&self, actor: ActorRef<'_>, solid: SolidRef<'_>) -> bool {
        actor.rides(solid.id())
    }

    fn decide_riding(&self, _: &G, _: ActorRef<'_>, _: BodyRef<'_>) -> Option<bool> {
        None
    }

    fn behavior(&self) -> &dyn Any;
    fn behavior_mut(&mut self) -> &mut dyn Any;
    fn boxed_clone(&self) -> Box<dyn Erased<G>>;
    #[cfg(feature = "serde")]
    fn type_name(&self) -> &'static str;

    /// Overwrites the behaviour of a body of the same kind, in place if the type is the same too.
    fn clone_onto(&self, target: &mut Box<dyn Erased<G>>);
}

macro_rules! erased {
    ($role:ident: $behavior:ident, $cast:ident, $($methods:tt)*) => {
        pub(crate) struct $role<B>(pub(crate) B);

        impl<G, B: $behavior<G>> Erased<G> for $role<B> {
            $($methods)*

            fn update(&mut self, game: &mut G, runtime: &mut Runtime<G>, id: BodyId) {
                if let Some(id) = id.$cast() {
                    self.0.update(&mut Cx::new(game, runtime, id));
                }
            }

            fn behavior(&self) -> &dyn Any {
                &self.0
            }

            fn behavior_mut(&mut self) -> &mut dyn Any {
                &mut self.0
            }

            fn boxed_clone(&self) -> Box<dyn Erased<G>> {
                Box::new(Self(self.0.clone()))
            }

            #[cfg(feature = "serde")]
            fn type_name(&self) -> &'static str {
                core::any::type_name::<B>()
            }

            fn clone_onto(&self, target: &mut Box<dyn Erased<G>>) {
                match target.behavior_mut().downcast_mut::<B>() {
                    Some(same_type) => same_type.clone_from(&self.0),
                    None => *target = self.boxed_clone(),
                }
            }
        }
    };
}

erased! {
    AsActor: ActorBehavior, as_actor,

    fn run(&mut self, game: &mut G, runtime: &mut Runtime<G>, id: BodyId, hook: Hook) {
        let Some(id) = id.as_actor() else { return };
        let cx = &mut Cx::new(game, runtime, id);
        match hook {
            Hook::Spawn => self.0.on_spawn(cx),
            Hook::Squish(squish) => self.0.on_squish(cx, squish),
            Hook::Despawn => self.0.on_despawn(cx),
            Hook::Report(Report::Touch(touch)) => match touch.phase {
                Phase::Begin => self.0.on_touch(cx, touch),
                Phase::Stay => self.0.on_touch_stay(cx, touch),
                Phase::End => self.0.on_touch_end(cx, touch),
            },
            Hook::Hit(_) | Hook::Report(Report::Contact(_)) => {}
        }
    }

    fn is_riding(&self, actor: ActorRef<'_>, solid: SolidRef<'_>) -> bool {
        self.0.is_riding(actor, solid)
    }

    fn decide_riding(&self, game: &G, actor: ActorRef<'_>, carrier: BodyRef<'_>) -> Option<bool> {
        self.0.decide_riding(game, actor, carrier)
    }
}

erased! {
    AsSolid: SolidBehavior, as_solid,

    fn run(&mut self, game: &mut G, runtime: &mut Runtime<G>, id: BodyId, hook: Hook) {
        let Some(id) = id.as_solid() else { return };
        let cx = &mut Cx::new(game, runtime, id);
        match hook {
            Hook::Spawn => self.0.on_spawn(cx),
            Hook::Hit(impact) => self.0.on_hit(cx, impact),
            Hook::Despawn => self.0.on_despawn(cx),
            Hook::Squish(_) | Hook::Report(_) => {}
        }
    }
}

erased! {
    AsTrigger: TriggerBehavior, as_trigger,

    fn run(&mut self, game: &mut G, runtime: &mut Runtime<G>, id: BodyId, hook: Hook) {
        let Some(id) = id.as_trigger() else { return };
        let cx = &mut Cx::new(game, runtime, id);
        match hook {
            Hook::Spawn => self.0.on_spawn(cx),
            Hook::Report(Report::Contact(contact)) => match contact.phase {
                Phase::Begin => self.0.on_enter(cx, contact),
                Phase::Stay => self.0.on_stay(cx, contact),
                Phase::End => self.0.on_exit(cx, contact),
            },
            Hook::Despawn => self.0.on_despawn(cx),
            Hook::Squish(_) | Hook::Hit(_) | Hook::Report(Report::Touch(_)) => {}
        }
    }
}
