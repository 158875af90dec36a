//! A loose grid of bodies of about one size.
//!
//! A body is in exactly one cell, that of its top left corner, and cells are at least as large as
//! it is. A query makes up for that by reaching further up and left. Cells are chains in a table
//! that grows with the number of bodies, not with the space that they cover, so moving never
//! allocates.

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::Range;

use actor_core::{Axis, Pixels};

use super::Entry;
use crate::geometry::{Bounds, Span};
use crate::id::BodyId;
use crate::memory::{clone_by_field, push_lean};

/// The end of a chain.
const NONE: u32 = u32::MAX;
/// Up to this many entries are quicker to scan than to look up.
const SCAN_LIMIT: usize = 8;

/// The base-2 logarithm of the smallest cell that holds `length` pixels. None is under 64 pixels.
pub(super) fn cell_shift(length: Pixels) -> u32 {
    length.unsigned_abs().next_power_of_two().ilog2().max(6)
}

#[derive(Clone, Copy, Debug)]
struct Row {
    bounds: Bounds,
    id: BodyId,
    next: u32,
    previous: u32,
}

impl Row {
    #[inline(always)]
    fn entry(&self) -> Entry {
        Entry { id: self.id, bounds: self.bounds }
    }
}

/// How one axis is cut into cells.
#[derive(Clone, Copy, Debug, Default)]
struct Scale {
    /// The longest body that the group has held since it was last empty.
    reach: Pixels,
    shift: u32,
}

impl Scale {
    fn fitting(reach: Pixels) -> Self {
        Self { reach, shift: cell_shift(reach) }
    }

    #[inline]
    fn cell_of(self, span: Span) -> i32 {
        span.lo >> self.shift
    }

    /// The first and the last cell whose bodies may overlap `span`.
    #[inline]
    fn cells_near(self, span: Span) -> (i32, i32) {
        (
            ((i64::from(span.lo) + 1 - i64::from(self.reach)) >> self.shift) as i32,
            (span.hi - 1) >> self.shift,
        )
    }
}

#[derive(Debug, Default)]
pub(super) struct Group {
    /// By axis.
    scales: [Scale; 2],
    rows: Vec<Row>,
    /// The first entry of each chain. The length is a power of two.
    heads: Vec<u32>,
    /// How far apart in `heads` two rows of cells start.
    row_stride: i32,
}

clone_by_field!(Group { scales, rows, heads, row_stride });

impl Group {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.rows.iter().map(Row::entry)
    }

    /// Gives the new entry's row.
    pub(super) fn insert(&mut self, Entry { id, bounds }: Entry) -> usize {
        let row = self.rows.len();
        let mut is_rescaled = false;
        for (scale, span) in self.scales.iter_mut().zip([bounds.x, bounds.y]) {
            let old = if row == 0 { Scale::fitting(span.len()) } else { *scale };
            *scale = Scale::fitting(old.reach.max(span.len()));
            is_rescaled |= scale.shift != old.shift;
        }
        // Spare chains keep lookups of empty cells quick, while the memory is trifling.
        let chains = (4 * (row + 1)).min(4096).max(row + 1);
        if is_rescaled || self.heads.len() < chains {
            self.rechain(chains.next_power_of_two());
        }
        push_lean(&mut self.rows, Row { bounds, id, next: NONE, previous: NONE });
        self.link(row);
        row
    }

    fn rechain(&mut self, chains: usize) {
        self.heads.clear();
        self.heads.resize(chains, NONE);
        // The golden ratio spreads rows evenly, and keeps two-by-two cells in four chains.
        self.row_stride = ((chains as u64 * 0x9e37_79b9) >> 32) as i32 | 1;
        (0..self.rows.len()).for_each(|row| self.link(row));
    }

    /// Gives the body, if any, that now has this row instead.
    pub(super) fn remove(&mut self, row: usize) -> Option<BodyId> {
        let last = self.rows.len() - 1;
        self.unlink(row);
        if row == last {
            self.rows.pop();
            return None;
        }
        self.unlink(last);
        self.rows.swap_remove(row);
        self.link(row);
        Some(self.rows[row].id)
    }

    #[inline(always)]
    pub(super) fn shift(&mut self, row: usize, axis: Axis, by: Pixels) {
        let (scale, bounds) = (self.scales[axis as usize], &mut self.rows[row].bounds);
        let (from, to) = (bounds.along(axis), bounds.along(axis).shifted(by));
        if (from.lo ^ to.lo) >> scale.shift == 0 {
            *bounds = bounds.with(axis, to);
        } else {
            self.shift_to_another_cell(row, axis, to);
        }
    }

    #[inline(never)]
    fn shift_to_another_cell(&mut self, row: usize, axis: Axis, to: Span) {
        self.unlink(row);
        self.rows[row].bounds = self.rows[row].bounds.with(axis, to);
        self.link(row);
    }

    #[inline]
    fn cell_of(&self, bounds: Bounds) -> (i32, i32) {
        (self.scales[0].cell_of(bounds.x), self.scales[1].cell_of(bounds.y))
    }

    #[inline]
    fn chain_of(&self, (column, row): (i32, i32)) -> usize {
        row.wrapping_mul(self.row_stride).wrapping_add(column) as usize & (self.heads.len() - 1)
    }

    #[inline]
    fn head_of(&self, cell: (i32, i32)) -> u32 {
        self.heads[self.chain_of(cell)]
    }

    #[inline]
    fn link(&mut self, row: usize) {
        let chain = self.chain_of(self.cell_of(self.rows[row].bounds));
        let next = core::mem::replace(&mut self.heads[chain], row as u32);
        (self.rows[row].next, self.rows[row].previous) = (next, NONE);
        if let Some(next) = self.rows.get_mut(next as usize) {
            next.previous = row as u32;
        }
    }

    #[inline]
    fn unlink(&mut self, row: usize) {
        let Row { bounds, next, previous, .. } = self.rows[row];
        if let Some(next) = self.rows.get_mut(next as usize) {
            next.previous = previous;
        }
        if let Some(previous) = self.rows.get_mut(previous as usize) {
            previous.next = next;
        } else {
            let chain = self.chain_of(self.cell_of(bounds));
            self.heads[chain] = next;
        }
    }

    /// Whether any entry overlaps the area. Two spans are passed in registers, and whole bounds
    /// would not be.
    #[inline(never)]
    pub(super) fn any(&self, x: Span, y: Span) -> bool {
        let mut any = false;
        self.visit(Bounds { x, y }, &mut |_| any = true);
        any
    }

    /// Visits each entry that overlaps `area`, once.
    #[inline(always)]
    pub(super) fn visit(&self, area: Bounds, visitor: &mut impl FnMut(Entry)) {
        if self.rows.len() <= SCAN_LIMIT {
            self.scan(area, visitor);
        } else {
            self.look_up(area, visitor);
        }
    }

    #[inline(always)]
    fn scan(&self, area: Bounds, visitor: &mut impl FnMut(Entry)) {
        for found in &self.rows {
            if found.bounds.overlaps(area) {
                visitor(found.entry());
            }
        }
    }

    /// Most areas are near two by two cells at most. Their chains are walked as one, since the end
    /// of each loop costs a mispredicted branch.
    #[inline(always)]
    fn look_up(&self, area: Bounds, visitor: &mut impl FnMut(Entry)) {
        let (left, right) = self.scales[0].cells_near(area.x);
        let (top, bottom) = self.scales[1].cells_near(area.y);
        if (right - left) | (bottom - top) > 1 {
            return self.look_up_widely(left..right + 1, top..bottom + 1, area, visitor);
        }
        let (a, b) = (self.head_of((left, top)), self.head_of((right, top)));
        let (c, d) = (self.head_of((left, bottom)), self.head_of((right, bottom)));
        if a & b & c & d == NONE {
            return;
        }
        let (is_wide, is_tall) = (left < right, top < bottom);
        let mut chains = Chains::EMPTY
            .with(a, true)
            .with(b, is_wide)
            .with(c, is_tall)
            .with(d, is_wide & is_tall);
        while let Some(found) = self.rows.get(chains.current()) {
            chains = chains.advanced_to(found.next);
            if found.bounds.overlaps(area) {
                visitor(found.entry());
            }
        }
    }

    #[inline(never)]
    fn look_up_widely(
        &self,
        columns: Range<i32>,
        rows: Range<i32>,
        area: Bounds,
        visitor: &mut impl FnMut(Entry),
    ) {
        if columns.len() as u64 * rows.len() as u64 > self.rows.len() as u64 {
            return self.scan(area, visitor);
        }
        for row in rows {
            for column in columns.clone() {
                let mut next = self.head_of((column, row));
                while let Some(found) = self.rows.get(next as usize) {
                    // Cells can share a chain; without the second test an entry could come twice.
                    if found.bounds.overlaps(area) && self.cell_of(found.bounds) == (column, row) {
                        visitor(found.entry());
                    }
                    next = found.next;
                }
            }
        }
    }
}

/// A stack of the next rows of up to four chains, kept in registers and changed without a branch.
#[derive(Clone, Copy)]
struct Chains(u128);

impl Chains {
    const EMPTY: Self = Self(u128::MAX);

    #[inline(always)]
    fn with(self, head: u32, is_wanted: bool) -> Self {
        let pushed = self.0 << 32 | u128::from(head);
        Self(select_unpredictable(is_wanted & (head != NONE), pushed, self.0))
    }

    /// [`NONE`] once all have ended.
    #[inline(always)]
    fn current(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    fn advanced_to(self, next: u32) -> Self {
        Self(self.0 >> 32 | u128::from(NONE) << 96).with(next, true)
    }
}
