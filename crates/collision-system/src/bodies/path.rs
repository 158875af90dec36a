//! Where bullets have stepped in this frame.

use alloc::vec::Vec;
use core::iter;

use actor_core::{Dir, Pixels};

use super::Bodies;
use crate::geometry::Bounds;
use crate::id::BodyId;

/// A straight run of a bullet's steps. The place that it starts from is not part of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub(crate) from: Bounds,
    pub(crate) dir: Dir,
    pub(crate) length: Pixels,
    /// The length of the path before this leg.
    pub(crate) before: Pixels,
}

#[derive(Clone, Copy, Debug)]
struct Row {
    /// `None` once the path has been wiped.
    owner: Option<BodyId>,
    leg: Leg,
    /// The rows of the path's first leg, and of the one after this.
    first: u32,
    next: Option<u32>,
}

/// All paths share one list, so that one with many legs, as on a slope, allocates nothing.
#[derive(Debug, Default)]
pub(super) struct Paths {
    rows: Vec<Row>,
    /// By kind and slot, the row of a body's last leg; stale unless that row says so.
    last: [Vec<u32>; 4],
}

/// Between frames there are no rows, and so nothing to copy.
impl Clone for Paths {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.rows.clone_from(&source.rows);
        if !source.rows.is_empty() {
            self.last.clone_from(&source.last);
        }
    }
}

impl Paths {
    #[inline]
    fn last_row(&self, id: BodyId) -> Option<usize> {
        let row = *self.last[id.kind() as usize].get(id.slot())? as usize;
        self.rows
            .get(row)
            .is_some_and(|row| row.owner == Some(id) && row.next.is_none())
            .then_some(row)
    }

    #[inline]
    pub(super) fn extend(&mut self, id: BodyId, from: Bounds, dir: Dir, length: Pixels) {
        let new = self.rows.len() as u32;
        let (mut first, mut before) = (new, 0);
        if let Some(last) = self.last_row(id).map(|row| &mut self.rows[row]) {
            if last.leg.dir == dir && last.leg.from.shifted(dir, last.leg.length) == from {
                last.leg.length += length;
                return;
            }
            (first, before) = (last.first, last.leg.before.saturating_add(last.leg.length));
            last.next = Some(new);
        }
        self.rows.push(Row {
            owner: Some(id),
            leg: Leg { from, dir, length, before },
            first,
            next: None,
        });
        let last = &mut self.last[id.kind() as usize];
        if last.len() <= id.slot() {
            last.resize(id.slot() + 1, 0);
        }
        last[id.slot()] = new;
    }

    pub(super) fn wipe(&mut self, id: BodyId) {
        let mut next = self.last_row(id).map(|row| self.rows[row].first);
        while let Some(row) = next.map(|row| &mut self.rows[row as usize]) {
            (row.owner, next) = (None, row.next);
        }
    }

    pub(super) fn clear(&mut self) {
        self.rows.clear();
    }
}

impl Bodies {
    /// One body's path in this frame, in order.
    #[inline]
    pub(crate) fn path(&self, id: BodyId) -> impl Iterator<Item = Leg> + '_ {
        let row = |at: u32| &self.paths.rows[at as usize];
        let first = self.paths.last_row(id).map(|last| row(self.paths.rows[last].first));
        iter::successors(first, move |previous| previous.next.map(row)).map(|row| row.leg)
    }

    /// The legs of all paths in this frame, in no set order.
    #[inline]
    pub(crate) fn legs(&self) -> impl Iterator<Item = (BodyId, Leg)> + '_ {
        self.paths.rows.iter().filter_map(|row| Some((row.owner?, row.leg)))
    }
}
