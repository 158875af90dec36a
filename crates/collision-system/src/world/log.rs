//! The log of a frame's squishes and hits.

use alloc::vec::Vec;
use core::mem;

use super::CollisionSystem;
use crate::bodies::Bodies;
use crate::error::Error;
use crate::event::{Bookmark, Event, Hit, Squish};
use crate::id::{BodyId, Handle, SolidId};
use crate::memory::{IdMap, clone_by_field};

#[derive(Debug, Default)]
pub(super) struct Log {
    /// Whether each watched body [listens](CollisionSystem::listen) too.
    watched: IdMap<bool>,
    events: Vec<Event>,
    last_events: Vec<Event>,
    bookmark: Bookmark,
}

clone_by_field!(Log { watched, events, last_events, bookmark });

impl Log {
    pub(super) fn forget(&mut self, id: BodyId) {
        self.watched.remove(&id);
    }

    #[inline]
    pub(super) fn end_frame(&mut self) {
        mem::swap(&mut self.events, &mut self.last_events);
        self.events.clear();
    }

    pub(super) fn squish(&mut self, squish: Squish) {
        self.events.push(Event::Squish(squish));
    }

    #[inline(always)]
    pub(super) fn hit(&mut self, bodies: &Bodies, body: BodyId, hit: Hit) {
        if !self.watched.is_empty() {
            self.hit_if_watched(bodies, body, hit);
        }
    }

    #[inline(never)]
    fn hit_if_watched(&mut self, bodies: &Bodies, body: BodyId, hit: Hit) {
        let is_watched = |id: BodyId| match id.as_solid() {
            Some(_) => bodies.lineage(id).any(|elder| self.watched.contains_key(&elder)),
            None => self.watched.contains_key(&id),
        };
        if is_watched(body) || hit.other.is_some_and(is_watched) {
            let listener = hit.other.and_then(BodyId::as_solid).and_then(|piece| {
                bodies
                    .lineage(piece.0)
                    .find(|elder| self.watched.get(elder) == Some(&true))?
                    .as_solid()
            });
            self.events.push(Event::Hit { body, tag: bodies.body(body).tag(), hit, listener });
        }
    }
}

impl CollisionSystem {
    /// Returns the events of this frame so far, in order. They are every squish, and each hit by or
    /// against a [watched](Self::watch) body.
    #[inline]
    pub fn events(&self) -> &[Event] {
        &self.log.events
    }

    /// Returns all the [`events`](Self::events) of the frame that ended last.
    #[inline]
    pub fn last_frame_events(&self) -> &[Event] {
        &self.log.last_events
    }

    /// Starts to record the hits by and against a body in the world's [`events`](Self::events). The
    /// hits of the solids that are attached to it are recorded too. Watching changes no result.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    pub fn watch(&mut self, id: impl Handle) -> Result<(), Error> {
        let id = self.state.bodies.check(id)?.into();
        self.log.watched.entry(id).or_default();
        Ok(())
    }

    /// Watches a live solid, and makes it the `listener` of the hits against it and against those
    /// pieces under it that do not listen themselves. Only for `actor-scene`.
    #[doc(hidden)]
    pub fn listen(&mut self, id: SolidId) {
        if self.contains(id) {
            self.log.watched.insert(id.0, true);
        }
    }

    /// Only for `actor-scene`.
    #[doc(hidden)]
    #[inline]
    pub fn bookmark(&self) -> &Bookmark {
        &self.log.bookmark
    }

    /// Only for `actor-scene`.
    #[doc(hidden)]
    #[inline]
    pub fn bookmark_mut(&mut self) -> &mut Bookmark {
        &mut self.log.bookmark
    }
}
