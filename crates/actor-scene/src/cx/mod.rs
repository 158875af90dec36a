//! The context that a hook is given.

mod misuse;
mod others;
mod own_body;

use alloc::boxed::Box;
use core::any::TypeId;
use core::fmt;

use actor_core::{Actor, Frames, Solid, Trigger};
use collision_system::{
    ActorId, ActorMut, BodyRef, CollisionSystem, Error, Handle, PixelMask, RideRule, SolidId,
    SolidMut, TileGrid, TriggerId,
};

use crate::erased::{AsActor, AsSolid, AsTrigger};
use crate::queue::Task;
use crate::riding::Riders;
use crate::runtime::Runtime;
use crate::{ActorBehavior, SolidBehavior, TriggerBehavior};

/// The context that a hook is given. It reaches the game's state, the world, the hook's own body
/// and all other bodies.
///
/// A context is usually written as one of its aliases, such as [`ActorCx`]. It dereferences to the
/// hook's own [`Body`](actor_core::Body), and has every method of that body's view.
pub struct Cx<'a, G, I> {
    /// The game's shared state.
    pub game: &'a mut G,
    pub(crate) runtime: &'a mut Runtime<G>,
    id: I,
}

/// The context of an actor's hook.
pub type ActorCx<'a, G = ()> = Cx<'a, G, ActorId>;
/// The context of a solid's hook.
pub type SolidCx<'a, G = ()> = Cx<'a, G, SolidId>;
/// The context of a trigger's hook.
pub type TriggerCx<'a, G = ()> = Cx<'a, G, TriggerId>;
/// The context of code that runs between hooks. It has no body of its own, and can change the whole
/// world.
pub type SceneCx<'a, G = ()> = Cx<'a, G, ()>;

impl<'a, G, I> Cx<'a, G, I> {
    #[inline]
    pub(crate) fn new(game: &'a mut G, runtime: &'a mut Runtime<G>, id: I) -> Self {
        Self { game, runtime, id }
    }

    /// Returns the world, for queries.
    #[inline]
    pub fn world(&self) -> &CollisionSystem {
        &self.runtime.world
    }

    /// Adds an actor with this behaviour at once, and returns its handle. Its `on_spawn` is queued,
    /// and it first updates in the next frame.
    ///
    /// # Errors
    ///
    /// Fails if the world refuses the body.
    pub fn spawn_actor(
        &mut self,
        actor: Actor,
        behavior: impl ActorBehavior<G>,
    ) -> Result<ActorId, Error> {
        let id = self.runtime.world.add_actor(actor)?;
        self.runtime.spawn(id.into(), AsActor(behavior));
        Ok(id)
    }

    /// Adds a solid with this behaviour at once, and returns its handle. Its `on_spawn` is queued,
    /// and it first updates in the next frame.
    ///
    /// # Errors
    ///
    /// Fails if the world refuses the body.
    pub fn spawn_solid(
        &mut self,
        solid: Solid,
        behavior: impl SolidBehavior<G>,
    ) -> Result<SolidId, Error> {
        let id = self.runtime.world.add_solid(solid)?;
        self.runtime.spawn(id.into(), AsSolid(behavior));
        Ok(id)
    }

    /// Adds a solid that has a pixel mask, in the same way as [`spawn_solid`](Self::spawn_solid).
    ///
    /// # Errors
    ///
    /// Fails if the world refuses the body, or the mask has another size than the solid.
    pub fn spawn_shaped_solid(
        &mut self,
        solid: Solid,
        pixels: PixelMask,
        behavior: impl SolidBehavior<G>,
    ) -> Result<SolidId, Error> {
        let id = self.runtime.world.add_shaped_solid(solid, pixels)?;
        self.runtime.spawn(id.into(), AsSolid(behavior));
        Ok(id)
    }

    /// Adds a solid that is made of tiles, in the same way as [`spawn_solid`](Self::spawn_solid).
    ///
    /// # Errors
    ///
    /// Fails if the world refuses the body.
    pub fn spawn_moving_grid(
        &mut self,
        grid: TileGrid,
        behavior: impl SolidBehavior<G>,
    ) -> Result<SolidId, Error> {
        let id = self.runtime.world.add_moving_grid(grid)?;
        self.runtime.spawn(id.into(), AsSolid(behavior));
        Ok(id)
    }

    /// Adds a trigger with this behaviour at once, and returns its handle. Its `on_spawn` is
    /// queued, and it first updates in the next frame.
    ///
    /// # Errors
    ///
    /// Fails if the world refuses the body.
    pub fn spawn_trigger(
        &mut self,
        trigger: Trigger,
        behavior: impl TriggerBehavior<G>,
    ) -> Result<TriggerId, Error> {
        let id = self.runtime.world.add_trigger(trigger)?;
        self.runtime.spawn(id.into(), AsTrigger(behavior));
        Ok(id)
    }

    /// Despawns any body, and everything that is attached to it. The body stops colliding at once.
    ///
    /// The rest is queued, in this order. A bullet gets the contacts of the path that it flew in
    /// this frame. Each contact that the body is in ends. Its `on_despawn` runs, and then it is
    /// removed.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    pub fn despawn_body(&mut self, id: impl Handle) -> Result<(), Error> {
        self.runtime.despawn(id.into())
    }

    /// Despawns every body for which `keep` returns false, including tile grids. Use this to change
    /// rooms.
    ///
    /// Whatever is attached to a kept body is kept with it, and a kept body is detached from a
    /// parent that is despawned. Bodies that are spawned after this call stay, so the next room can
    /// be spawned at once. A world never reuses a handle, so the handles of the old room stay
    /// stale.
    #[doc(alias = "clear", alias = "retain")]
    pub fn despawn_all_except(&mut self, keep: impl FnMut(BodyRef<'_>) -> bool) {
        self.runtime.despawn_all_except(keep);
    }

    /// Makes a body skip its next `frames` updates, for a hit-stop. It still collides, is carried,
    /// and gets its other hooks. This replaces any earlier pause, so 0 frames resumes the body.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    #[doc(alias = "freeze", alias = "hitstop")]
    pub fn pause(&mut self, id: impl Handle, frames: Frames) -> Result<(), Error> {
        self.world().body(id)?;
        if let Some(entry) = self.runtime.entry_mut(id.into()) {
            entry.pause = frames;
        }
        Ok(())
    }

    /// Returns how many more updates a [paused](Self::pause) body will skip. It returns 0 if the
    /// body is not paused, or the handle is stale.
    pub fn paused_frames(&self, id: impl Handle) -> Frames {
        self.runtime.entry(id.into()).map_or(0, |entry| entry.pause)
    }

    /// Attaches a solid or a trigger to a solid. See [`CollisionSystem::attach`].
    ///
    /// # Errors
    ///
    /// Fails if the world refuses, or if either body has been despawned.
    pub fn attach(&mut self, child: impl Handle, parent: SolidId) -> Result<(), Error> {
        self.runtime.check_not_despawned(child.into())?;
        self.runtime.check_not_despawned(parent.into())?;
        self.runtime.world.attach(child, parent)
    }

    /// Attaches a trigger, such as a sword or a field of view, to an actor. The trigger is
    /// despawned with the actor. See [`CollisionSystem::attach_to_actor`].
    ///
    /// # Errors
    ///
    /// Fails if the world refuses, or if either body has been despawned.
    pub fn attach_to_actor(&mut self, trigger: TriggerId, actor: ActorId) -> Result<(), Error> {
        self.runtime.check_not_despawned(trigger.into())?;
        self.runtime.check_not_despawned(actor.into())?;
        self.runtime.world.attach_to_actor(trigger, actor)
    }

    /// Detaches a body from its parent. To keep a child, detach it before its parent is despawned.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale, or the body has been despawned.
    pub fn detach(&mut self, child: impl Handle) -> Result<(), Error> {
        self.runtime.check_not_despawned(child.into())?;
        self.runtime.world.detach(child)
    }

    /// Queues `action` to run once this hook has returned. The action can change the whole world,
    /// and can reach this hook's behaviour too. Queueing allocates if the closure captures
    /// anything.
    #[doc(alias = "call_deferred")]
    pub fn defer(&mut self, action: impl FnOnce(&mut SceneCx<'_, G>) + Send + Sync + 'static) {
        self.runtime.enqueue(Task::Deferred(Box::new(action)));
    }

    /// Lends the world together with the rule that asks the behaviours who rides.
    #[inline]
    fn world_and_rule(&mut self) -> (&mut CollisionSystem, &dyn RideRule) {
        let Runtime { world, behaviors, rule_space, .. } = self.runtime;
        (world, rule_space.hold(Riders { behaviors, game: Some(self.game) }))
    }

    #[inline]
    fn open_actor(&mut self, id: ActorId) -> Result<ActorMut<'_>, Error> {
        let (world, rule) = self.world_and_rule();
        Ok(world.actor_mut(id)?.riding_by(rule))
    }

    #[inline]
    fn open_solid(&mut self, id: SolidId) -> Result<SolidMut<'_>, Error> {
        let (world, rule) = self.world_and_rule();
        Ok(world.solid_mut(id)?.riding_by(rule))
    }
}

impl<G, I: Handle> Cx<'_, G, I> {
    /// The body of the default `update` of `B`, which need never be called again. The type is checked,
    /// since a behaviour may call the `update` of another that it wraps.
    #[cold]
    pub(crate) fn skip_updates<B: 'static>(&mut self) {
        self.runtime.behaviors.skip_updates(self.id.into(), TypeId::of::<B>());
    }
}

impl<G, I: fmt::Debug> fmt::Debug for Cx<'_, G, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cx").field("id", &self.id).finish_non_exhaustive()
    }
}
