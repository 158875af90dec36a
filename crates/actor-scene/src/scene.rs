use core::any::Any;
use core::fmt;

use actor_core::{Actor, Frames, Layers, Solid, Trigger};
use collision_system::{
    ActorId, BodyId, BodyRef, CollisionSystem, Contacts, Handle, PixelMask, SolidId, TileGrid,
    TriggerId,
};

use crate::runtime::Runtime;
use crate::{ActorBehavior, Cx, SceneCx, SceneError, SolidBehavior, TriggerBehavior};

/// A world, the game's shared state `G`, and a behaviour for each body that wants one.
///
/// A scene is a plain value. `clone` takes a snapshot, which includes the behaviours. `clone_from`
/// takes or restores a snapshot into memory that is already allocated.
pub struct Scene<G = ()> {
    /// The game's shared state, which every hook sees as `cx.game`.
    pub game: G,
    pub(crate) runtime: Runtime<G>,
}

impl<G> Scene<G> {
    /// Creates a scene with an empty world.
    pub fn new(game: G) -> Self {
        Self::with_world(game, CollisionSystem::new())
    }

    /// Creates a scene around an existing world. The bodies of that world have no behaviour.
    pub fn with_world(game: G, world: CollisionSystem) -> Self {
        Self { game, runtime: Runtime::new(world) }
    }

    /// Returns the world, for queries and drawing.
    pub fn world(&self) -> &CollisionSystem {
        &self.runtime.world
    }

    /// Returns the world, for adding a level to it or editing it.
    ///
    /// Changes that are made this way bypass the behaviours. A removed body gets no `on_despawn`,
    /// and a moved solid does not ask `is_riding`. Hits and squishes get their hooks at the next
    /// call to the scene. Do not call `end_frame`, since [`update`](Self::update) does.
    ///
    /// If the world is replaced, the behaviours are dropped with it, and no hook runs. Only a clone of
    /// this scene's own world keeps the behaviours of the bodies that were in it. To change rooms, see
    /// [`despawn_all_except`](Self::despawn_all_except).
    pub fn world_mut(&mut self) -> &mut CollisionSystem {
        &mut self.runtime.world
    }

    /// Plays one frame, and returns its contacts.
    ///
    /// The actors update first, then the solids, then the triggers, each oldest first. The scene
    /// then ends the world's frame, and runs the hooks of the contacts and then of the
    /// [touches](CollisionSystem::touches).
    ///
    /// For a bullet that was despawned in this frame, the returned list has both the beginning and
    /// the end of its last contacts.
    ///
    /// # Errors
    ///
    /// Fails if hooks keep queueing more hooks without end.
    pub fn update(&mut self) -> Result<Contacts, SceneError> {
        self.play_frame(None)
    }

    /// Plays one frame for the bodies that are on any of `layers`, for a pause menu or slow motion.
    ///
    /// The other bodies miss the hooks that come in every frame, such as `update` and `on_stay`, and
    /// their [pauses](Cx::pause) do not count down. They still collide, and get their other hooks. The
    /// world's frame ends for all bodies, so their lift speeds grow older.
    ///
    /// # Errors
    ///
    /// Fails if hooks keep queueing more hooks without end.
    pub fn update_layers(&mut self, layers: Layers) -> Result<Contacts, SceneError> {
        self.play_frame(Some(layers))
    }

    fn play_frame(&mut self, layers: Option<Layers>) -> Result<Contacts, SceneError> {
        let Self { game, runtime } = self;
        runtime.begin_call();
        runtime.drain(game)?;
        runtime.update(game, layers)?;
        let contacts = runtime.world.end_frame();
        runtime.deliver(game, layers)?;
        Ok(runtime.pairs.with_last_contacts(contacts))
    }

    /// Calls `action` with a context for the whole scene, and then runs the hooks that it caused.
    ///
    /// # Errors
    ///
    /// Fails if hooks keep queueing more hooks without end.
    pub fn edit<R>(
        &mut self,
        action: impl FnOnce(&mut SceneCx<'_, G>) -> R,
    ) -> Result<R, SceneError> {
        let Self { game, runtime } = self;
        runtime.begin_call();
        let result = action(&mut Cx::new(game, runtime, ()));
        runtime.drain(game).map(|()| result)
    }

    /// Adds an actor with this behaviour, runs its `on_spawn`, and returns its handle.
    ///
    /// # Errors
    ///
    /// Fails if the world refuses the body, or if hooks keep queueing more hooks without end.
    pub fn spawn_actor(
        &mut self,
        actor: Actor,
        behavior: impl ActorBehavior<G>,
    ) -> Result<ActorId, SceneError> {
        Ok(self.edit(|cx| cx.spawn_actor(actor, behavior))??)
    }

    /// Adds a solid with this behaviour, runs its `on_spawn`, and returns its handle.
    ///
    /// # Errors
    ///
    /// Fails if the world refuses the body, or if hooks keep queueing more hooks without end.
    pub fn spawn_solid(
        &mut self,
        solid: Solid,
        behavior: impl SolidBehavior<G>,
    ) -> Result<SolidId, SceneError> {
        Ok(self.edit(|cx| cx.spawn_solid(solid, behavior))??)
    }

    /// Adds a solid that has a pixel mask, runs its `on_spawn`, and returns its handle.
    ///
    /// # Errors
    ///
    /// Fails if the world refuses the body or its pixel mask, or if hooks keep queueing more hooks
    /// without end.
    pub fn spawn_shaped_solid(
        &mut self,
        solid: Solid,
        pixels: PixelMask,
        behavior: impl SolidBehavior<G>,
    ) -> Result<SolidId, SceneError> {
        Ok(self.edit(|cx| cx.spawn_shaped_solid(solid, pixels, behavior))??)
    }

    /// Adds a solid that is made of tiles, runs its `on_spawn`, and returns its handle.
    ///
    /// # Errors
    ///
    /// Fails if the world refuses the body, or if hooks keep queueing more hooks without end.
    pub fn spawn_moving_grid(
        &mut self,
        grid: TileGrid,
        behavior: impl SolidBehavior<G>,
    ) -> Result<SolidId, SceneError> {
        Ok(self.edit(|cx| cx.spawn_moving_grid(grid, behavior))??)
    }

    /// Adds a trigger with this behaviour, runs its `on_spawn`, and returns its handle.
    ///
    /// # Errors
    ///
    /// Fails if the world refuses the body, or if hooks keep queueing more hooks without end.
    pub fn spawn_trigger(
        &mut self,
        trigger: Trigger,
        behavior: impl TriggerBehavior<G>,
    ) -> Result<TriggerId, SceneError> {
        Ok(self.edit(|cx| cx.spawn_trigger(trigger, behavior))??)
    }

    /// Removes a body and everything that is attached to it, after running their `on_exit` and
    /// `on_despawn` hooks.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale, or if hooks keep queueing more hooks without end.
    pub fn despawn(&mut self, id: impl Handle) -> Result<(), SceneError> {
        Ok(self.edit(|cx| cx.despawn_body(id))??)
    }

    /// Despawns every body for which `keep` returns false, and runs their last hooks. See
    /// [`Cx::despawn_all_except`].
    ///
    /// # Errors
    ///
    /// Fails if hooks keep queueing more hooks without end.
    pub fn despawn_all_except(
        &mut self,
        keep: impl FnMut(BodyRef<'_>) -> bool,
    ) -> Result<(), SceneError> {
        self.edit(|cx| cx.despawn_all_except(keep))
    }

    /// Returns how many more updates a [paused](Cx::pause) body will skip. It returns 0 if the body
    /// is not paused, or the handle is stale.
    pub fn paused_frames(&self, id: impl Handle) -> Frames {
        self.runtime.entry(id.into()).map_or(0, |entry| entry.pause)
    }

    /// Returns a body's behaviour, or `None` if it has no behaviour of the type `B`.
    pub fn behavior<B: Any>(&self, id: impl Handle) -> Option<&B> {
        self.runtime.behavior(id.into())
    }

    /// Returns a body's behaviour for changing, or `None` if it has no behaviour of the type `B`.
    pub fn behavior_mut<B: Any>(&mut self, id: impl Handle) -> Option<&mut B> {
        self.runtime.behavior_mut(id.into())
    }

    /// Lists every behaviour of the type `B` with its body, in the order in which they update.
    pub fn behaviors<B: Any>(&self) -> impl Iterator<Item = (BodyId, &B)> {
        self.runtime.behaviors()
    }
}

impl<G: Default> Default for Scene<G> {
    fn default() -> Self {
        Self::new(G::default())
    }
}

impl<G: Clone> Clone for Scene<G> {
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), runtime: self.runtime.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.game.clone_from(&source.game);
        self.runtime.clone_from(&source.runtime);
    }
}

impl<G: fmt::Debug> fmt::Debug for Scene<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scene")
            .field("game", &self.game)
            .field("world", self.world())
            .finish_non_exhaustive()
    }
}

impl<G> AsRef<CollisionSystem> for Scene<G> {
    fn as_ref(&self) -> &CollisionSystem {
        self.world()
    }
}

impl<G> AsMut<CollisionSystem> for Scene<G> {
    fn as_mut(&mut self) -> &mut CollisionSystem {
        self.world_mut()
    }
}
