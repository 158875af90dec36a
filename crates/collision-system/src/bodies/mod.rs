//! The bodies of a world: what each is made of, where it is, and what it is attached to.
//!
//! The fields are private to this module, which keeps the tables and the index in step.
//! [`Bodies::validate`] lists what that means. A method that takes a handle needs a live one,
//! unless it says otherwise.

mod attach;
mod home;
mod list;
mod near;
mod path;
mod place;
#[cfg(feature = "serde")]
mod restore;
mod shape;
mod validate;

use alloc::vec::Vec;
use core::iter;

use actor_core::{Axis, Body, Layers, Pixels, Point, Rect};

use crate::error::Error;
use crate::form::Tiles;
use crate::geometry::{Bounds, Extent};
use crate::id::{ActorId, BodyId, BodyKind, Handle};
use crate::index::{Entry, Index};
use crate::memory::{IdMap, Spare, clone_by_field};
use attach::Link;
use home::Home;
pub(crate) use home::HomeGrid;
use list::{List, Record};
pub(crate) use near::{Candidate, IndexKind};
pub(crate) use path::Leg;
use path::Paths;
pub(crate) use shape::Shape;

#[derive(Debug)]
pub(crate) struct Bodies {
    /// By [`BodyKind`].
    lists: [List; 4],
    /// By [`IndexKind`]. Only enabled bodies are indexed.
    indexes: [Index; 5],
    /// By the grid's slot.
    grids: Vec<Option<Tiles>>,
    /// By the solid's slot, as far as the last one that has had a shape.
    solid_shapes: Vec<Option<Shape>>,
    links: IdMap<Link>,
    /// How many triggers hang from actors. While none does, an actor's step need not look.
    held: u32,
    /// Measured from the top left of the hitbox.
    hurtboxes: IdMap<Rect>,
    /// No hurtbox has ever reached further than this from its actor's top left.
    hurtbox_reach: Pixels,
    /// The layers that each sensing actor senses.
    sensed: IdMap<Layers>,
    paths: Paths,
    extent: Extent,
    registrations: u64,
    frame: u64,
    // The rest has no bearing on any result.
    home: Option<Home>,
    /// The slot of the actor that `home` was last chosen by.
    home_turn: usize,
    family: Spare<Vec<BodyId>>,
}

clone_by_field!(Bodies {
    lists,
    indexes,
    grids,
    solid_shapes,
    links,
    held,
    hurtboxes,
    hurtbox_reach,
    sensed,
    paths,
    extent,
    registrations,
    frame,
    home,
    home_turn,
    family,
});

impl Bodies {
    pub(crate) fn new() -> Self {
        Self {
            lists: Default::default(),
            indexes: Default::default(),
            grids: Vec::new(),
            solid_shapes: Vec::new(),
            links: IdMap::default(),
            held: 0,
            hurtboxes: IdMap::default(),
            hurtbox_reach: 0,
            sensed: IdMap::default(),
            paths: Paths::default(),
            extent: Extent::UNWRAPPED,
            registrations: 0,
            frame: 0,
            home: None,
            home_turn: 0,
            family: Spare::default(),
        }
    }

    #[inline]
    pub(crate) fn extent(&self) -> &Extent {
        &self.extent
    }

    pub(crate) fn set_wrap(
        &mut self,
        axis: Axis,
        start: Pixels,
        period: Pixels,
    ) -> Result<(), Error> {
        if self.len() > 0 {
            return Err(Error::WrapAfterBodies);
        }
        self.extent.set_wrap(axis, start, period)
    }

    /// How many frames have ended.
    #[inline]
    pub(crate) fn frame(&self) -> u64 {
        self.frame
    }

    /// Forgets this frame's paths and travel.
    #[inline]
    pub(crate) fn end_frame(&mut self) {
        self.paths.clear();
        self.update_home();
        self.frame = self.frame.wrapping_add(1);
    }

    /// How many bodies it has ever had.
    pub(crate) fn registrations(&self) -> u64 {
        self.registrations
    }

    /// The slots that later bodies of a kind will get, the last one first.
    pub(crate) fn free_slots(&self, kind: BodyKind) -> &[u32] {
        &self.lists[kind as usize].free
    }

    /// A grid must have tiles. A solid may have any shape of its size, and the others have none.
    pub(crate) fn add(
        &mut self,
        kind: BodyKind,
        mut body: Body,
        shape: Option<Shape>,
    ) -> Result<BodyId, Error> {
        body.collider_mut().rect = self.extent.admit(body.rect())?;
        shape.as_ref().map_or(Ok(()), |shape| shape.check_size(body.rect().size()))?;
        let id = self.lists[kind as usize].insert(self.registrations + 1, kind, body)?;
        self.registrations += 1;
        self.put_shape(id, shape);
        self.add_to_index(id);
        Ok(id)
    }

    /// Removes a body and all that hangs from it, and tells `removed` of each.
    pub(crate) fn remove(&mut self, id: BodyId, mut removed: impl FnMut(BodyId)) {
        self.unlink_from_parent(id);
        self.with_family(id, |bodies, family| {
            for &member in family {
                bodies.remove_from_index(member);
                bodies.lists[member.kind() as usize].remove(member);
                bodies.forget_link(member);
                bodies.hurtboxes.remove(&member);
                bodies.sensed.remove(&member);
                bodies.paths.wipe(member);
                bodies.put_shape(member, None);
                removed(member);
            }
        });
    }

    /// For any handle.
    #[inline]
    pub(crate) fn contains(&self, id: impl Handle) -> bool {
        self.lists[id.kind() as usize].contains(id.into())
    }

    /// For any handle.
    #[inline]
    pub(crate) fn check<I: Handle>(&self, id: I) -> Result<I, Error> {
        if self.contains(id) { Ok(id) } else { Err(Error::Stale(id.into())) }
    }

    pub(crate) fn len(&self) -> usize {
        self.lists.iter().map(List::len).sum()
    }

    pub(crate) fn count(&self, kind: BodyKind) -> usize {
        self.lists[kind as usize].len()
    }

    /// The handles of one kind, oldest first.
    #[inline]
    pub(crate) fn ids_of(&self, kind: BodyKind) -> impl Iterator<Item = BodyId> + '_ {
        self.lists[kind as usize].ids()
    }

    /// The handle of every body, oldest first.
    pub(crate) fn ids(&self) -> impl Iterator<Item = BodyId> + '_ {
        let mut lists = self.lists.each_ref().map(|list| list.ids().peekable());
        iter::from_fn(move || {
            let oldest = lists.iter_mut().filter_map(|list| list.peek().copied()).min()?;
            lists[oldest.kind() as usize].next()
        })
    }

    #[inline(always)]
    fn record(&self, id: impl Handle) -> &Record {
        &self.lists[id.kind() as usize].records[id.into().slot()]
    }

    #[inline(always)]
    fn record_mut(&mut self, id: impl Handle) -> &mut Record {
        &mut self.lists[id.kind() as usize].records[id.into().slot()]
    }

    /// It is enabled only if it and all that it hangs from are.
    #[inline(always)]
    pub(crate) fn body(&self, id: impl Handle) -> &Body {
        &self.record(id).body
    }

    #[inline(always)]
    pub(crate) fn bounds(&self, id: impl Handle) -> Bounds {
        self.record(id).bounds()
    }

    /// For changes that the index does not depend on; [`edit`](Self::edit) makes the others.
    #[inline(always)]
    pub(crate) fn settings_mut(&mut self, id: impl Handle) -> &mut Body {
        &mut self.record_mut(id).body
    }

    /// Changes what the index depends on: a body's rectangle, layer or mask, or whether it is
    /// enabled or blocking. A rectangle must have been admitted.
    pub(crate) fn edit(&mut self, id: BodyId, change: impl FnOnce(&mut Body)) {
        self.remove_from_index(id);
        change(&mut self.record_mut(id).body);
        self.add_to_index(id);
    }

    /// How far it went in that frame, if that is the last in which it moved.
    #[inline]
    pub(crate) fn travel_in(&self, id: impl Handle, frame: u64) -> Point {
        self.record(id).travel_in(frame)
    }

    /// How far it has gone in this frame, since it was last placed.
    #[inline]
    pub(crate) fn travel(&self, id: impl Handle) -> Point {
        self.travel_in(id, self.frame)
    }

    /// A number that the table of lift speeds keeps with each body, to find its row at once.
    #[inline]
    pub(crate) fn lift_row(&self, id: BodyId) -> u32 {
        self.record(id).lift_row
    }

    #[inline]
    pub(crate) fn set_lift_row(&mut self, id: BodyId, row: u32) {
        self.record_mut(id).lift_row = row;
    }

    /// Measured from the top left of the hitbox.
    #[inline]
    pub(crate) fn hurtbox(&self, id: BodyId) -> Option<Rect> {
        self.hurtboxes.get(&id).copied()
    }

    /// The actors that have one, in no set order.
    pub(crate) fn hurtboxes(&self) -> impl Iterator<Item = (BodyId, Rect)> + '_ {
        self.hurtboxes.iter().map(|(&id, &hurtbox)| (id, hurtbox))
    }

    pub(crate) fn set_hurtbox(&mut self, id: ActorId, hurtbox: Option<Rect>) -> Result<(), Error> {
        let Some(hurtbox) = hurtbox else {
            self.hurtboxes.remove(&id.0);
            return Ok(());
        };
        let Bounds { x, y } = self.extent.check(hurtbox)?;
        self.hurtbox_reach =
            [-x.lo, -y.lo, x.hi, y.hi].into_iter().fold(self.hurtbox_reach, Pixels::max);
        self.hurtboxes.insert(id.0, hurtbox);
        Ok(())
    }

    #[inline]
    pub(crate) fn sensed_layers(&self, id: BodyId) -> Layers {
        self.sensed.get(&id).copied().unwrap_or(Layers::NONE)
    }

    /// The actors that sense any layer, in no set order.
    #[inline]
    pub(crate) fn sensing_actors(&self) -> impl ExactSizeIterator<Item = BodyId> + '_ {
        self.sensed.keys().copied()
    }

    pub(crate) fn set_sensed_layers(&mut self, id: ActorId, layers: Layers) {
        match layers {
            Layers::NONE => self.sensed.remove(&id.0),
            _ => self.sensed.insert(id.0, layers),
        };
    }

    fn add_to_index(&mut self, id: BodyId) {
        self.home.take_if(|_| id.kind() == BodyKind::Grid);
        if self.body(id).is_enabled() {
            let kind = IndexKind::of(id.kind(), self.body(id));
            if let Some(moved) = self.indexes[kind as usize].make_room() {
                moved.into_iter().for_each(|moved| self.insert_entry(kind, moved));
            }
            self.insert_entry(kind, id);
        }
    }

    fn insert_entry(&mut self, kind: IndexKind, id: BodyId) {
        let record = &mut self.lists[id.kind() as usize].records[id.slot()];
        let (entry, body) = (Entry { id, bounds: record.bounds() }, &record.body);
        record.place = Some(self.indexes[kind as usize].insert(entry, body.layer(), body.mask()));
    }

    fn remove_from_index(&mut self, id: BodyId) {
        self.home.take_if(|_| id.kind() == BodyKind::Grid);
        let record = self.record_mut(id);
        let kind = IndexKind::of(id.kind(), &record.body);
        if let Some(place) = record.place.take()
            && let Some(successor) = self.indexes[kind as usize].remove(place)
        {
            self.record_mut(successor).place = Some(place);
        }
    }
}
