//! Reads a world's log and contacts, so that each entry is reported once.

use std::collections::BTreeMap;

use collision_system::{
    BodyId, CollisionSystem, Contact, Event as Entry, Hit, Phase, Squish, Touch,
};

use super::Event;
use super::names::Names;

/// How far a world's log has been read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bookmark {
    frame: u64,
    entries: usize,
}

impl Bookmark {
    pub(super) fn at_end(world: &CollisionSystem) -> Self {
        Self { frame: world.frame(), entries: world.events().len() }
    }
}

/// What has happened since a bookmark. A frozen game ends no frame, and hooks can move bodies after
/// the frame has ended, so this is not always the last frame's log.
pub(super) struct News<'a> {
    world: &'a CollisionSystem,
    entries: [&'a [Entry]; 2],
    contacts: &'a [Contact],
    touches: &'a [Touch],
}

impl<'a> News<'a> {
    pub(super) fn since(bookmark: Option<Bookmark>, world: &'a CollisionSystem) -> Self {
        let unread = |log: &'a [Entry], frame| {
            let read = bookmark.filter(|mark| mark.frame == frame).map_or(0, |mark| mark.entries);
            log.get(read..).unwrap_or(log)
        };
        let current = unread(world.events(), world.frame());
        if bookmark.is_some_and(|mark| mark.frame == world.frame()) {
            return Self { world, entries: [&[], current], contacts: &[], touches: &[] };
        }
        let ended = unread(world.last_frame_events(), world.frame().wrapping_sub(1));
        Self {
            world,
            entries: [ended, current],
            contacts: world.contacts(),
            touches: world.touches(),
        }
    }

    /// The events of each body that `is_followed`.
    pub(super) fn by_body(
        &self,
        names: &Names,
        is_followed: impl Fn(BodyId) -> bool,
    ) -> BTreeMap<BodyId, Vec<Event>> {
        let mut events = BTreeMap::<_, Vec<_>>::new();
        let mut add = |id: BodyId, event: &dyn Fn() -> Option<Event>| {
            if let Some(event) = is_followed(id).then(event).flatten() {
                events.entry(id).or_default().push(event);
            }
        };
        for entry in self.entries.into_iter().flatten() {
            match *entry {
                Entry::Hit { body, hit, .. } => add(body, &|| Some(hit_event(hit, names))),
                Entry::Squish(squish) => {
                    add(squish.actor.into(), &|| Some(self.squish_event(squish, names)));
                }
                _ => {}
            }
        }
        for &Contact { trigger, other, phase, trigger_tag, other_tag, .. } in self.contacts {
            add(trigger.into(), &|| contact_event(phase, || names.of(Some(other), other_tag)));
            // Two triggers get a report each, so a trigger reads only its own.
            if other.as_trigger().is_none() {
                add(other, &|| {
                    contact_event(phase, || names.of(Some(trigger.into()), trigger_tag))
                });
            }
        }
        for &Touch { actor, other, phase, actor_tag, other_tag, .. } in self.touches {
            add(actor.into(), &|| contact_event(phase, || names.of(Some(other.into()), other_tag)));
            // Likewise, two actors that sense each other.
            if self
                .touches
                .binary_search_by_key(&(other, actor), |touch| (touch.actor, touch.other))
                .is_err()
            {
                add(other.into(), &|| {
                    contact_event(phase, || names.of(Some(actor.into()), actor_tag))
                });
            }
        }
        events
    }

    fn squish_event(&self, squish: Squish, names: &Names) -> Event {
        Event::Squish {
            pusher: names.in_world(Some(squish.pusher.into()), self.world),
            blocker: names.in_world(squish.blocker, self.world),
            dir: squish.dir,
        }
    }
}

fn hit_event(hit: Hit, names: &Names) -> Event {
    let Hit { tile, dir, moved, left, .. } = hit;
    Event::Hit { other: names.of(hit.other, hit.tag), tile, dir, moved, left }
}

fn contact_event(phase: Phase, other: impl Fn() -> String) -> Option<Event> {
    match phase {
        Phase::Begin => Some(Event::Begin { other: other() }),
        Phase::Stay => None,
        Phase::End => Some(Event::End { other: other() }),
    }
}
