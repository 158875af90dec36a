//! Telling the scene's own world from one that was put in its place through `world_mut`.
//!
//! The same handle names unrelated bodies in unrelated worlds, and even in a copy of this world once
//! the two have parted. So the scene writes its number and its newest spawned body into the world's
//! bookmark. Only the bodies that the bookmark covers are those that the behaviours were given to.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicUsize, Ordering};

use collision_system::{BodyId, Bookmark, CollisionSystem};

use crate::queue::Task;
use crate::runtime::Runtime;

/// What the scene last wrote into the bookmark. Copies of a scene share it.
#[derive(Clone, Copy)]
pub(crate) struct Ownership {
    scene: usize,
    newest: Option<BodyId>,
}

/// A number that no other scene has. It is only ever compared, so it reaches no result.
fn new_scene_number() -> usize {
    static NEXT: AtomicUsize = AtomicUsize::new(1);
    #[cfg(target_has_atomic = "ptr")]
    return NEXT.fetch_add(1, Ordering::Relaxed);
    #[cfg(not(target_has_atomic = "ptr"))]
    {
        let number = NEXT.load(Ordering::Relaxed);
        NEXT.store(number.wrapping_add(1), Ordering::Relaxed);
        number
    }
}

impl Ownership {
    /// Makes the world a new scene's. What it has logged so far causes no hook.
    pub(crate) fn take(world: &mut CollisionSystem) -> Self {
        let (scene, frame, events) = (new_scene_number(), world.frame(), world.events().len());
        *world.bookmark_mut() = Bookmark { scene, newest: None, frame, events };
        Self { scene, newest: None }
    }

    pub(crate) fn extend_to(&mut self, id: BodyId, world: &mut CollisionSystem) {
        self.newest = Some(id);
        world.bookmark_mut().newest = self.newest;
    }

    /// Whether the handle means in `world` what it meant to the scene.
    #[inline]
    fn covers(self, id: BodyId, world: &CollisionSystem) -> bool {
        let bookmark = world.bookmark();
        bookmark.scene == self.scene && Some(id) <= bookmark.newest
    }
}

impl<G> Runtime<G> {
    /// Whether a body that was given a behaviour is still in the world.
    #[inline]
    pub(crate) fn still_has(&self, id: BodyId) -> bool {
        self.ownership.covers(id, &self.world) && self.world.contains(id)
    }

    /// Whether what the scene knows about this handle has been overtaken by a new world.
    #[cfg(feature = "serde")]
    pub(crate) fn is_outdated(&self, id: BodyId) -> bool {
        self.has_new_world() && !self.ownership.covers(id, &self.world)
    }

    #[inline]
    fn has_new_world(&self) -> bool {
        let bookmark = self.world.bookmark();
        (bookmark.scene, bookmark.newest) != (self.ownership.scene, self.ownership.newest)
    }

    /// Forgets all about the bodies that went with a former world. Whatever changes the scene calls
    /// this first, if `world_mut` can have been used since the last call.
    #[inline]
    pub(crate) fn notice_new_world(&mut self) {
        if self.has_new_world() {
            self.forget_former_world();
        }
    }

    #[cold]
    fn forget_former_world(&mut self) {
        let (ownership, world) = (self.ownership, &self.world);
        let is_kept = |id: BodyId| ownership.covers(id, world);
        let ids = self.behaviors.iter().map(|(id, _)| id);
        for id in Vec::from_iter(ids.filter(|&id| !is_kept(id))) {
            self.behaviors.remove(id);
        }
        self.despawned.retain(|&id| is_kept(id));
        self.loaded_hooks.retain(|hook| is_kept(hook.receiver()));
        self.pairs.forget_world(is_kept);
        self.queue.retain(|task| match *task {
            Task::Hook(id, _) | Task::Despawn(id, _) | Task::Remove(id) => is_kept(id),
            Task::Deferred(_) => true,
        });
        if world.bookmark().scene == ownership.scene {
            self.ownership.newest = world.bookmark().newest;
        } else {
            self.ownership = Ownership::take(&mut self.world);
        }
    }
}
