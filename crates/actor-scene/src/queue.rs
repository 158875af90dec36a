//! Hooks never nest. What one causes is queued, and the queue drains when it returns.

use alloc::boxed::Box;
use alloc::vec::Vec;

use collision_system::BodyId;

use crate::despawn::LastContact;
use crate::erased::Hook;
use crate::runtime::Runtime;
use crate::{Cx, SceneCx, SceneError};

/// How many tasks may follow from those that one hook queued.
pub(crate) const QUEUE_LIMIT: usize = 1 << 20;

type Deferred<G> = Box<dyn FnOnce(&mut SceneCx<'_, G>) + Send + Sync>;

pub(crate) enum Task<G> {
    Hook(BodyId, Hook),
    Deferred(Deferred<G>),
    /// Delivers the contacts of a bullet's last flight, if there are any. Then it queues the body's
    /// last hooks and its removal.
    Despawn(BodyId, Vec<LastContact>),
    Remove(BodyId),
}

impl<G> Runtime<G> {
    /// Catches up with what has happened between calls to the scene.
    #[inline]
    pub(crate) fn begin_call(&mut self) {
        self.notice_new_world();
        self.behaviors.compact();
        self.pairs.last_contacts.clear();
        if self.has_unread_events() || !self.loaded_hooks.is_empty() {
            self.queue_events();
        }
    }

    /// Queues a task after the hooks for all that has happened so far.
    pub(crate) fn enqueue(&mut self, task: Task<G>) {
        self.catch_up();
        self.queue.push_back(task);
    }

    #[inline]
    fn catch_up(&mut self) {
        self.notice_new_world();
        if self.has_unread_events() {
            self.queue_events();
        }
    }

    /// Runs whatever the last hook has caused.
    #[inline]
    pub(crate) fn drain(&mut self, game: &mut G) -> Result<(), SceneError> {
        if self.queue.is_empty() && !self.has_unread_events() {
            Ok(())
        } else {
            self.run_queue(game)
        }
    }

    fn run_queue(&mut self, game: &mut G) -> Result<(), SceneError> {
        self.catch_up();
        let mut allowance = self.queue.len().saturating_mul(4).saturating_add(QUEUE_LIMIT);
        while let Some(task) = self.queue.pop_front() {
            match task {
                Task::Hook(id, hook) => self.run_hook(game, id, hook),
                Task::Deferred(action) => action(&mut Cx::new(game, self, ())),
                Task::Despawn(id, flight) if !flight.is_empty() => {
                    self.end_flight(game, id, flight)
                }
                // The scene, not a hook, queues an exit for each contact, however many there are.
                Task::Despawn(id, _) => allowance += self.queue_last_hooks(id),
                Task::Remove(id) => self.remove(id),
            }
            self.catch_up();
            allowance -= 1;
            if allowance == 0 {
                self.abandon_queue();
                return Err(SceneError::RunawayQueue);
            }
        }
        Ok(())
    }

    fn abandon_queue(&mut self) {
        for task in core::mem::take(&mut self.queue) {
            if let Task::Despawn(id, _) | Task::Remove(id) = task {
                self.remove(id);
            }
        }
    }
}
