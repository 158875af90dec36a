use alloc::vec::Vec;
use core::iter;

use actor_core::{Actor, Body, Frames, Rect, Rounding, Solid, Trigger};

use crate::attach::Link;
use crate::contacts::{ContactState, Path};
use crate::grid::Tiles;
use crate::motion::{Lifts, Scratch};
use crate::store::{IdMap, Index, List, Record, clone_by_field};
use crate::{
    ActorId, BodyId, BodyKind, Bookmark, Contacts, Error, Event, GridId, Handle, Hit, SolidId,
    TileGrid, TriggerId,
};

/// A world: the one registry of its actors, solids, tile grids and triggers.
///
/// It is a plain value. `clone` takes a snapshot, which shares unchanged tiles, and `clone_from`
/// takes or restores one into memory that is already there.
#[derive(Debug)]
pub struct CollisionSystem {
    /// By [`BodyKind`].
    pub(crate) lists: [List; 4],
    /// By [`Shelf`]. Only enabled bodies are indexed.
    pub(crate) indexes: [Index; 5],
    /// By the grid's slot.
    pub(crate) tiles: Vec<Option<Tiles>>,
    pub(crate) links: IdMap<Link>,
    /// Measured from the top left of the hitbox.
    pub(crate) hurtboxes: IdMap<Rect>,
    /// Where bullets have stepped in this frame.
    pub(crate) paths: IdMap<Path>,
    pub(crate) lifts: Lifts,
    pub(crate) contacts: ContactState,
    pub(crate) registrations: u64,
    pub(crate) frame: u64,
    pub(crate) rounding: Rounding,
    pub(crate) lift_frames: Frames,
    // The rest has no bearing on the simulation.
    /// Whether each watched body [listens](Self::listen) too.
    pub(crate) watched: IdMap<bool>,
    pub(crate) bookmark: Bookmark,
    pub(crate) events: Vec<Event>,
    pub(crate) last_events: Vec<Event>,
    pub(crate) scratch: Scratch,
}

clone_by_field!(CollisionSystem {
    lists,
    indexes,
    tiles,
    links,
    hurtboxes,
    paths,
    lifts,
    contacts,
    registrations,
    frame,
    rounding,
    lift_frames,
    watched,
    bookmark,
    events,
    last_events,
    scratch,
});

/// The index that a body is in. Blocking actors have their own, so a crowd costs them nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelf {
    Actors,
    Crates,
    Solids,
    Grids,
    Triggers,
}

impl Shelf {
    pub(crate) const ALL: [Self; 5] =
        [Self::Actors, Self::Crates, Self::Solids, Self::Grids, Self::Triggers];

    #[inline]
    pub(crate) fn of(kind: BodyKind, body: &Body) -> Self {
        match kind {
            BodyKind::Actor if body.is_blocking() => Self::Crates,
            BodyKind::Actor => Self::Actors,
            BodyKind::Solid => Self::Solids,
            BodyKind::Grid => Self::Grids,
            BodyKind::Trigger => Self::Triggers,
        }
    }
}

impl Default for CollisionSystem {
    fn default() -> Self {
        Self::new()
    }
}

impl AsRef<Self> for CollisionSystem {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl AsMut<Self> for CollisionSystem {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

impl CollisionSystem {
    /// An empty world.
    pub fn new() -> Self {
        Self {
            lists: Default::default(),
            indexes: Default::default(),
            tiles: Vec::new(),
            links: IdMap::default(),
            hurtboxes: IdMap::default(),
            paths: IdMap::default(),
            lifts: Lifts::default(),
            contacts: ContactState::default(),
            registrations: 0,
            frame: 0,
            rounding: Rounding::HalfEven,
            lift_frames: 10,
            watched: IdMap::default(),
            bookmark: Bookmark::default(),
            events: Vec::new(),
            last_events: Vec::new(),
            scratch: Scratch::default(),
        }
    }

    /// Chooses how moves round.
    #[must_use]
    pub fn with_rounding(self, rounding: Rounding) -> Self {
        Self { rounding, ..self }
    }

    /// Chooses for how many further frames an actor keeps its last lift speed; 10 by default.
    #[must_use]
    pub fn with_lift_frames(self, lift_frames: Frames) -> Self {
        Self { lift_frames, ..self }
    }

    /// How moves round.
    pub fn rounding(&self) -> Rounding {
        self.rounding
    }

    /// How many frames have ended.
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// Registers an actor. It may overlap anything.
    ///
    /// # Errors
    ///
    /// If its hitbox or hurtbox is empty or outside the world.
    pub fn add_actor(&mut self, actor: Actor) -> Result<ActorId, Error> {
        actor.local_hurtbox().map_or(Ok(()), Rect::validate)?;
        let id = self.add(BodyKind::Actor, *actor)?;
        self.hurtboxes.extend(actor.local_hurtbox().map(|hurtbox| (id, hurtbox)));
        Ok(ActorId(id))
    }

    /// Registers a solid.
    ///
    /// # Errors
    ///
    /// If it is empty or outside the world.
    pub fn add_solid(&mut self, solid: Solid) -> Result<SolidId, Error> {
        self.add(BodyKind::Solid, *solid).map(SolidId)
    }

    /// Registers a trigger.
    ///
    /// # Errors
    ///
    /// If it is empty or outside the world.
    pub fn add_trigger(&mut self, trigger: Trigger) -> Result<TriggerId, Error> {
        self.add(BodyKind::Trigger, *trigger).map(TriggerId)
    }

    /// Registers a tile grid.
    ///
    /// # Errors
    ///
    /// If the world is [full](Error::Full).
    pub fn add_grid(&mut self, grid: TileGrid) -> Result<GridId, Error> {
        let id = self.add(BodyKind::Grid, grid.body)?;
        self.tiles.resize(self.tiles.len().max(id.slot() + 1), None);
        self.tiles[id.slot()] = Some(grid.tiles);
        Ok(GridId(id))
    }

    fn add(&mut self, kind: BodyKind, body: Body) -> Result<BodyId, Error> {
        body.rect().validate()?;
        let id = self.lists[kind as usize].insert(self.registrations + 1, kind, body)?;
        self.registrations += 1;
        self.shelve(id);
        Ok(id)
    }

    /// Unregisters a body and all that is attached to it. Their contacts end with this frame.
    ///
    /// # Errors
    ///
    /// If the handle is stale.
    pub fn remove(&mut self, id: impl Handle) -> Result<(), Error> {
        let id = self.check(id)?.into();
        self.unlink_from_parent(id);
        self.with_family(id, |world, family| {
            family.iter().for_each(|&member| world.forget(member))
        });
        Ok(())
    }

    fn forget(&mut self, id: BodyId) {
        self.unshelve(id);
        self.lists[id.kind() as usize].remove(id);
        self.links.remove(&id);
        self.hurtboxes.remove(&id);
        self.paths.remove(&id);
        self.watched.remove(&id);
        if id.kind() == BodyKind::Grid {
            self.tiles[id.slot()] = None;
        }
    }

    /// Whether the handle names a body of this world.
    #[inline]
    pub fn contains(&self, id: impl Handle) -> bool {
        self.lists[id.kind() as usize].contains(id.into())
    }

    /// The number of bodies, of all kinds.
    pub fn len(&self) -> usize {
        self.lists.iter().map(List::len).sum()
    }

    /// Whether there is no body.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The handle of every body, oldest first.
    pub(crate) fn ids(&self) -> impl Iterator<Item = BodyId> + '_ {
        let mut lists = self.lists.each_ref().map(|list| list.ids().peekable());
        iter::from_fn(move || {
            let oldest = lists.iter_mut().filter_map(|list| list.peek().copied()).min()?;
            lists[oldest.kind() as usize].next()
        })
    }

    /// Ends the frame: compares each trigger with every other body, and ages lift speeds.
    ///
    /// Contacts come ordered by trigger, then by the other body, oldest first. They do not borrow
    /// the world, so a loop over them may change it.
    pub fn end_frame(&mut self) -> Contacts {
        self.update_contacts();
        self.age_lifts();
        self.paths.clear();
        core::mem::swap(&mut self.events, &mut self.last_events);
        self.events.clear();
        self.frame = self.frame.wrapping_add(1);
        self.contacts.handle()
    }

    /// The log of this frame so far, in order: every squish, and each hit by or against a
    /// [watched](Self::watch) body.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The whole log of the frame that ended last.
    pub fn last_frame_events(&self) -> &[Event] {
        &self.last_events
    }

    /// Logs from now on the hits by and against this body, and solids that hang from it. Watching
    /// changes no result.
    ///
    /// # Errors
    ///
    /// If the handle is stale.
    pub fn watch(&mut self, id: impl Handle) -> Result<(), Error> {
        let id = self.check(id)?.into();
        self.watched.entry(id).or_default();
        Ok(())
    }

    /// Watches a live solid, and makes it the `listener` of the hits against it and against those
    /// pieces under it that do not listen themselves. Only for `actor-scene`.
    #[doc(hidden)]
    pub fn listen(&mut self, id: SolidId) {
        if self.contains(id) {
            self.watched.insert(id.0, true);
        }
    }

    /// Only for `actor-scene`.
    #[doc(hidden)]
    #[inline]
    pub fn bookmark(&self) -> &Bookmark {
        &self.bookmark
    }

    /// Only for `actor-scene`.
    #[doc(hidden)]
    #[inline]
    pub fn bookmark_mut(&mut self) -> &mut Bookmark {
        &mut self.bookmark
    }

    #[inline]
    pub(crate) fn log_hit(&mut self, body: BodyId, hit: Hit) {
        let is_watched = |id: BodyId| match id.as_solid() {
            Some(piece) => self.lineage(piece).any(|elder| self.watched.contains_key(&elder.0)),
            None => self.watched.contains_key(&id),
        };
        if !self.watched.is_empty() && (is_watched(body) || hit.other.is_some_and(is_watched)) {
            let listener = hit.other.and_then(BodyId::as_solid).and_then(|piece| {
                self.lineage(piece).find(|elder| self.watched.get(&elder.0) == Some(&true))
            });
            self.events.push(Event::Hit { body, tag: self.record(body).body.tag(), hit, listener });
        }
    }

    #[inline]
    pub(crate) fn check<I: Handle>(&self, id: I) -> Result<I, Error> {
        if self.contains(id) { Ok(id) } else { Err(Error::Stale(id.into())) }
    }

    /// For a handle that is known to be live.
    #[inline]
    pub(crate) fn record(&self, id: impl Handle) -> &Record {
        &self.lists[id.kind() as usize].records[id.into().slot()]
    }

    #[inline]
    pub(crate) fn record_mut(&mut self, id: impl Handle) -> &mut Record {
        &mut self.lists[id.kind() as usize].records[id.into().slot()]
    }

    /// The tiles of a live body, if it is a grid.
    #[inline]
    pub(crate) fn tiles_of(&self, id: BodyId) -> Option<&Tiles> {
        self.tiles.get(id.as_grid()?.0.slot())?.as_ref()
    }

    #[inline]
    pub(crate) fn index(&self, shelf: Shelf) -> &Index {
        &self.indexes[shelf as usize]
    }

    /// Changes what the index depends on: a body's rectangle, filter, or whether it is enabled or blocking.
    pub(crate) fn edit(&mut self, id: BodyId, change: impl FnOnce(&mut Body)) {
        self.unshelve(id);
        change(&mut self.record_mut(id).body);
        self.shelve(id);
    }

    pub(crate) fn shelve(&mut self, id: BodyId) {
        let record = &mut self.lists[id.kind() as usize].records[id.slot()];
        if record.body.is_enabled() {
            let index = &mut self.indexes[Shelf::of(id.kind(), &record.body) as usize];
            record.place =
                Some(index.insert(id, record.bounds(), record.body.layer(), record.body.mask()));
        }
    }

    fn unshelve(&mut self, id: BodyId) {
        let record = self.record_mut(id);
        let shelf = Shelf::of(id.kind(), &record.body);
        if let Some(place) = record.place.take()
            && let Some(successor) = self.indexes[shelf as usize].remove(place)
        {
            self.record_mut(successor).place = Some(place);
        }
    }
}
