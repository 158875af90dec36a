//! A few bodies in one list, kept edge by edge so that vector instructions test four at once.

use alloc::vec::Vec;
use core::array;

use actor_core::{Axis, Pixels};

use super::Entry;
use crate::geometry::{Bounds, Span};
use crate::id::BodyId;
use crate::memory::clone_by_field;

const LANES: usize = 4;

/// Four rows. The edges are by axis, and those of a vacant row overlap nothing.
#[derive(Clone, Copy, Debug)]
struct Quad {
    lows: [[Pixels; LANES]; 2],
    highs: [[Pixels; LANES]; 2],
    ids: [BodyId; LANES],
}

impl Quad {
    const VACANT: Self = Self {
        lows: [[Pixels::MAX; LANES]; 2],
        highs: [[Pixels::MAX; LANES]; 2],
        ids: [BodyId::LAST; LANES],
    };

    #[inline(always)]
    fn entry(&self, lane: usize) -> Entry {
        let span = |axis: usize| Span { lo: self.lows[axis][lane], hi: self.highs[axis][lane] };
        Entry { id: self.ids[lane], bounds: Bounds { x: span(0), y: span(1) } }
    }

    #[inline(always)]
    fn overlaps(&self, Bounds { x, y }: Bounds) -> [bool; LANES] {
        let ([left, top], [right, bottom]) = (&self.lows, &self.highs);
        array::from_fn(|at| {
            (left[at] < x.hi) & (x.lo < right[at]) & (top[at] < y.hi) & (y.lo < bottom[at])
        })
    }
}

#[derive(Debug, Default)]
pub(super) struct Flat {
    quads: Vec<Quad>,
    len: usize,
}

clone_by_field!(Flat { quads, len });

impl Flat {
    /// A search keeps one bit for each row.
    pub(crate) const CAPACITY: usize = u32::BITS as usize;

    #[inline(always)]
    pub(super) fn entry(&self, row: usize) -> Entry {
        self.quads[row / LANES].entry(row % LANES)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..self.len).map(|row| self.entry(row))
    }

    fn put(&mut self, row: usize, Entry { id, bounds: Bounds { x, y } }: Entry) {
        let (quad, lane) = (&mut self.quads[row / LANES], row % LANES);
        (quad.lows[0][lane], quad.highs[0][lane]) = (x.lo, x.hi);
        (quad.lows[1][lane], quad.highs[1][lane]) = (y.lo, y.hi);
        quad.ids[lane] = id;
    }

    /// Gives the new entry's row. The list must not be full.
    pub(super) fn insert(&mut self, entry: Entry) -> usize {
        let row = self.len;
        self.len += 1;
        self.quads.resize(self.len.div_ceil(LANES), Quad::VACANT);
        self.put(row, entry);
        row
    }

    /// Gives the body, if any, that now has this row instead.
    pub(super) fn remove(&mut self, row: usize) -> Option<BodyId> {
        self.len -= 1;
        let last = self.entry(self.len);
        self.put(row, last);
        self.put(self.len, Quad::VACANT.entry(0));
        self.quads.truncate(self.len.div_ceil(LANES));
        (row < self.len).then_some(last.id)
    }

    /// Empties a full list, and gives its bodies.
    pub(super) fn take_if_full(&mut self) -> Option<[BodyId; Self::CAPACITY]> {
        let ids = (self.len == Self::CAPACITY).then(|| array::from_fn(|row| self.entry(row).id))?;
        self.quads.clear();
        self.len = 0;
        Some(ids)
    }

    #[inline(always)]
    pub(super) fn shift(&mut self, row: usize, axis: Axis, by: Pixels) {
        let quad = &mut self.quads[row / LANES];
        quad.lows[axis as usize][row % LANES] += by;
        quad.highs[axis as usize][row % LANES] += by;
    }

    /// Whether any entry overlaps `area`.
    #[inline(always)]
    pub(super) fn any(&self, area: Bounds) -> bool {
        self.quads.iter().any(|quad| quad.overlaps(area).into_iter().fold(false, |a, b| a | b))
    }

    /// The same for any entry but that of `own`.
    #[inline(always)]
    pub(super) fn any_other(&self, area: Bounds, own: BodyId) -> bool {
        let found = self.overlapping(area.x, area.y);
        let first = || self.entry(found.trailing_zeros() as usize);
        found != 0 && (!found.is_power_of_two() || first().id != own)
    }

    /// Visits each entry that overlaps `area`.
    #[inline(always)]
    pub(super) fn visit(&self, area: Bounds, mut visitor: impl FnMut(Entry)) {
        let mut found = self.overlapping(area.x, area.y);
        while found != 0 {
            visitor(self.entry(found.trailing_zeros() as usize));
            found &= found - 1;
        }
    }

    /// A bit for each row that overlaps the area. Each lane gathers its own bits, and there is no
    /// branch to mispredict. Inlined, it would not always be vectorised.
    #[inline(never)]
    fn overlapping(&self, x: Span, y: Span) -> u32 {
        let (mut found, mut bits) = ([0; LANES], [1_u32, 2, 4, 8]);
        for quad in &self.quads {
            let overlaps = quad.overlaps(Bounds { x, y });
            for lane in 0..LANES {
                found[lane] |= if overlaps[lane] { bits[lane] } else { 0 };
                bits[lane] <<= LANES;
            }
        }
        found.into_iter().fold(0, |a, b| a | b)
    }
}
