use alloc::vec::Vec;

use actor_core::{Body, Point};

use crate::error::Error;
use crate::geometry::Bounds;
use crate::id::{BodyId, BodyKind};
use crate::index::Place;
use crate::memory::{clone_by_field, push_lean};

/// All that the world keeps for every body.
#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    /// `None` in a free slot.
    pub(super) id: Option<BodyId>,
    /// Enabled only if it and all that it is attached to are.
    pub(super) body: Body,
    /// Its entry in the index, while it is enabled.
    pub(super) place: Option<Place>,
    /// Its row in the table of lift speeds; stale unless that row names it.
    pub(super) lift_row: u32,
    /// How far it went in the frame `travel_frame`.
    pub(super) travel: Point,
    pub(super) travel_frame: u64,
}

impl Record {
    #[inline]
    pub(super) fn bounds(&self) -> Bounds {
        Bounds::of(self.body.rect())
    }

    /// For an offset that keeps it inside the world. The index is the caller's to update.
    #[inline]
    pub(super) fn translate(&mut self, offset: Point, frame: u64) {
        let rect = &mut self.body.collider_mut().rect;
        (rect.x, rect.y) = (rect.x + offset.x, rect.y + offset.y);
        (self.travel, self.travel_frame) = (self.travel_in(frame) + offset, frame);
    }

    /// How far it has gone in the frame `frame`, since it was last placed.
    #[inline]
    pub(super) fn travel_in(&self, frame: u64) -> Point {
        if self.travel_frame == frame { self.travel } else { Point::ZERO }
    }
}

/// The bodies of one kind, in slots that are reused, last freed first.
#[derive(Debug, Default)]
pub(super) struct List {
    pub(super) records: Vec<Record>,
    pub(super) free: Vec<u32>,
    /// Oldest first. The handles of removed bodies stay until they are half of it.
    pub(super) order: Vec<BodyId>,
}

clone_by_field!(List { records, free, order });

impl List {
    pub(super) fn len(&self) -> usize {
        self.records.len() - self.free.len()
    }

    #[inline]
    pub(super) fn contains(&self, id: BodyId) -> bool {
        self.records.get(id.slot()).is_some_and(|record| record.id == Some(id))
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = BodyId> + '_ {
        self.order.iter().copied().filter(|&id| self.contains(id))
    }

    pub(super) fn insert(
        &mut self,
        serial: u64,
        kind: BodyKind,
        body: Body,
    ) -> Result<BodyId, Error> {
        let slot = self.free.last().map_or(self.records.len(), |&slot| slot as usize);
        let id = BodyId::new(serial, kind, slot).ok_or(Error::Full(kind))?;
        let record = Record {
            id: Some(id),
            body,
            place: None,
            lift_row: u32::MAX,
            travel: Point::ZERO,
            travel_frame: 0,
        };
        match self.free.pop() {
            Some(_) => self.records[slot] = record,
            None => push_lean(&mut self.records, record),
        }
        push_lean(&mut self.order, id);
        Ok(id)
    }

    pub(super) fn remove(&mut self, id: BodyId) {
        self.records[id.slot()].id = None;
        self.free.push(id.slot() as u32);
        if self.order.len() > 2 * self.len() {
            self.order.retain(|&id| self.records[id.slot()].id == Some(id));
        }
    }
}
