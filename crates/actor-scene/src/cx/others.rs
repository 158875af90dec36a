//! Bodies and behaviours other than the hook's own.

use core::any::Any;

use collision_system::{
    ActorId, ActorMut, BodyId, BodyKind, CollisionSystem, Error, GridMut, Handle, SolidId,
    SolidMut, TriggerId, TriggerMut,
};

use crate::{
    ActorBehavior, ActorCx, Cx, SceneCx, SolidBehavior, SolidCx, TriggerBehavior, TriggerCx,
};

impl<G, I> Cx<'_, G, I> {
    /// Returns another body's behaviour, or `None` if it has no behaviour of the type `B`.
    #[doc(alias = "GetComponent")]
    pub fn behavior<B: Any>(&self, id: impl Handle) -> Option<&B> {
        self.runtime.behavior(id.into())
    }

    /// Returns another body's behaviour for changing, or `None` if it has no behaviour of the type
    /// `B`. For example, a spring can use this to set the player's speed.
    pub fn behavior_mut<B: Any>(&mut self, id: impl Handle) -> Option<&mut B> {
        self.runtime.behavior_mut(id.into())
    }

    /// Lists every other behaviour of the type `B` with its body, in the order in which they
    /// update. Behaviours of other types add nothing to the cost.
    pub fn behaviors<B: Any>(&self) -> impl Iterator<Item = (BodyId, &B)> {
        self.runtime.behaviors()
    }

    /// Calls `action` at once with another actor's behaviour and a context for that actor. A spring
    /// can thus both move the player and set its speed.
    ///
    /// It returns `None`, and calls nothing, unless `id` is another actor whose behaviour is a `B`.
    pub fn with_actor<B: ActorBehavior<G>, R>(
        &mut self,
        id: impl Handle,
        action: impl FnOnce(&mut B, &mut ActorCx<'_, G>) -> R,
    ) -> Option<R> {
        self.lend(id.into().as_actor()?, action)
    }

    /// Calls `action` at once with another solid's behaviour and a context for that solid. See
    /// [`with_actor`](Self::with_actor).
    pub fn with_solid<B: SolidBehavior<G>, R>(
        &mut self,
        id: impl Handle,
        action: impl FnOnce(&mut B, &mut SolidCx<'_, G>) -> R,
    ) -> Option<R> {
        self.lend(id.into().as_solid()?, action)
    }

    /// Calls `action` at once with another trigger's behaviour and a context for that trigger. See
    /// [`with_actor`](Self::with_actor).
    pub fn with_trigger<B: TriggerBehavior<G>, R>(
        &mut self,
        id: impl Handle,
        action: impl FnOnce(&mut B, &mut TriggerCx<'_, G>) -> R,
    ) -> Option<R> {
        self.lend(id.into().as_trigger()?, action)
    }

    fn lend<B: Any, J: Handle, R>(
        &mut self,
        id: J,
        action: impl FnOnce(&mut B, &mut Cx<'_, G, J>) -> R,
    ) -> Option<R> {
        self.runtime.notice_new_world();
        self.runtime.lend(id.into(), |behavior, runtime| {
            let behavior = behavior.behavior_mut().downcast_mut()?;
            Some(action(behavior, &mut Cx::new(self.game, runtime, id)))
        })?
    }
}

fn wrong_kind(id: impl Handle, expected: BodyKind) -> Error {
    Error::WrongKind { body: id.into(), expected }
}

impl<G, I: Handle> Cx<'_, G, I> {
    /// Returns a view of another actor, so that the hook can move it at once and see what it hits.
    /// Any hooks that this causes run after the present hook has returned.
    ///
    /// ```
    /// use pixelstep::prelude::*;
    ///
    /// #[derive(Clone)]
    /// struct Fan;
    ///
    /// impl TriggerBehavior for Fan {
    ///     fn on_stay(&mut self, cx: &mut TriggerCx, contact: Contact) {
    ///         if let Ok(mut actor) = cx.other_actor(contact.other) {
    ///             actor.move_y(fx!(-2));
    ///         }
    ///     }
    /// }
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale, or names no actor.
    pub fn other_actor(&mut self, id: impl Handle) -> Result<ActorMut<'_>, Error> {
        self.open_actor(id.into().as_actor().ok_or(wrong_kind(id, BodyKind::Actor))?)
    }

    /// Returns a view of another solid, so that the hook can move it at once. The solid carries and
    /// pushes as it does in its own hooks.
    ///
    /// The behaviour whose hook is running cannot be asked whether it rides that solid, so its actor
    /// rides as [`set_riding`](ActorCx::set_riding) says.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale, or names no solid.
    pub fn other_solid(&mut self, id: impl Handle) -> Result<SolidMut<'_>, Error> {
        self.open_solid(id.into().as_solid().ok_or(wrong_kind(id, BodyKind::Solid))?)
    }

    /// Returns a view of another trigger, so that the hook can move it at once.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale, or names no trigger.
    pub fn other_trigger(&mut self, id: impl Handle) -> Result<TriggerMut<'_>, Error> {
        let id = id.into().as_trigger().ok_or(wrong_kind(id, BodyKind::Trigger))?;
        self.runtime.world.trigger_mut(id)
    }

    /// Returns a view of a tile grid, so that the hook can edit its tiles at once.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale, or names no tile grid.
    pub fn other_grid(&mut self, id: impl Handle) -> Result<GridMut<'_>, Error> {
        self.runtime.world.grid_mut(id.into().as_grid().ok_or(wrong_kind(id, BodyKind::Grid))?)
    }
}

impl<G> SceneCx<'_, G> {
    /// Returns the world, for changing it. See [`Scene::world_mut`](crate::Scene::world_mut).
    pub fn world_mut(&mut self) -> &mut CollisionSystem {
        &mut self.runtime.world
    }

    /// Returns a view that can move and change an actor.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    pub fn actor_mut(&mut self, id: ActorId) -> Result<ActorMut<'_>, Error> {
        self.runtime.notice_new_world();
        self.open_actor(id)
    }

    /// Returns a view that can move and change a solid. Its moves ask each actor's
    /// [`is_riding`](ActorBehavior::is_riding).
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    pub fn solid_mut(&mut self, id: SolidId) -> Result<SolidMut<'_>, Error> {
        self.runtime.notice_new_world();
        self.open_solid(id)
    }

    /// Returns a view that can move and change a trigger.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    pub fn trigger_mut(&mut self, id: TriggerId) -> Result<TriggerMut<'_>, Error> {
        self.runtime.world.trigger_mut(id)
    }
}

/// Lets a level be spawned into a scene from a deferred action.
impl<G> AsMut<CollisionSystem> for SceneCx<'_, G> {
    fn as_mut(&mut self) -> &mut CollisionSystem {
        self.world_mut()
    }
}
