//! Turns the hits and squishes that the world logs into hooks.
//!
//! A move made through `world_mut` leaves its hooks owed until the scene is next called. A log is no
//! part of a world's state, but until then these few entries are part of the scene's.

use actor_core::{Dir, Pixels, Point, Tag};
use collision_system::{ActorId, BodyId, Event, SolidId, Squish};

use crate::Impact;
use crate::erased::Hook;
use crate::queue::Task;
use crate::runtime::Runtime;

/// An event whose hook has yet to run. Saves and checksums hold it as it is, so it cannot change.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[doc(hidden)]
pub enum OwedHook {
    Squish {
        actor: ActorId,
        pusher: SolidId,
        blocker: Option<BodyId>,
        dir: Dir,
        target: Point,
    },
    Hit {
        actor: ActorId,
        tag: Tag,
        /// The solid whose `on_hit` is to run: the one that was hit, or one that it hangs from.
        solid: SolidId,
        solid_tag: Tag,
        dir: Dir,
        moved: Pixels,
        left: Pixels,
    },
}

impl OwedHook {
    pub(crate) fn receiver(self) -> BodyId {
        match self {
            Self::Squish { actor, .. } => actor.into(),
            Self::Hit { solid, .. } => solid.into(),
        }
    }

    fn hook(self) -> Hook {
        match self {
            Self::Squish { actor, pusher, blocker, dir, target } => {
                Hook::Squish(Squish::new(actor, pusher, blocker, dir, target))
            }
            Self::Hit { actor, tag, dir, .. } => Hook::Hit(Impact { actor, tag, dir }),
        }
    }
}

impl<G> Runtime<G> {
    #[inline]
    pub(crate) fn has_unread_events(&self) -> bool {
        let (bookmark, events) = (self.world.bookmark(), self.world.events().len());
        events > 0 && (bookmark.frame, bookmark.events) != (self.world.frame(), events)
    }

    /// Queues the hooks that are owed.
    pub(crate) fn queue_events(&mut self) {
        let mut queue = core::mem::take(&mut self.queue);
        queue.extend(self.owed_hooks().map(|owed| Task::Hook(owed.receiver(), owed.hook())));
        self.queue = queue;
        self.loaded_hooks.clear();
        let (frame, events) = (self.world.frame(), self.world.events().len());
        let bookmark = self.world.bookmark_mut();
        (bookmark.frame, bookmark.events) = (frame, events);
    }

    /// In the order in which they will run. Those that no behaviour would receive are left out, so
    /// that watching a body makes no difference to a save.
    pub(crate) fn owed_hooks(&self) -> impl Iterator<Item = OwedHook> + '_ {
        let bookmark = self.world.bookmark();
        let read = if bookmark.frame == self.world.frame() { bookmark.events } else { 0 };
        let logged = self.world.events().iter().skip(read).filter_map(|event| self.hook_for(event));
        let owed = self.loaded_hooks.iter().copied().chain(logged);
        owed.filter(|hook| self.entry(hook.receiver()).is_some())
    }

    fn hook_for(&self, event: &Event) -> Option<OwedHook> {
        match *event {
            Event::Squish(Squish { actor, pusher, blocker, dir, target, .. }) => {
                Some(OwedHook::Squish { actor, pusher, blocker, dir, target })
            }
            Event::Hit { body, tag, hit, listener, .. } => {
                // In a world that was another scene's, a solid can listen and have no behaviour.
                let owner = self.lineage(listener?.into()).find(|&id| self.entry(id).is_some());
                Some(OwedHook::Hit {
                    actor: body.as_actor()?,
                    tag,
                    solid: owner?.as_solid()?,
                    solid_tag: hit.tag,
                    dir: hit.dir,
                    moved: hit.moved,
                    left: hit.left,
                })
            }
            _ => None,
        }
    }
}
