//! The solid pixels of a small area of tiles, read once for a walk that asks many questions of them.

use core::ops::Range;

use actor_core::{Dir, Pixels};

use super::bits::cell_in_lanes;
use super::plane::{WINDOW, ones};
use super::{Tile, Tiles};
use crate::geometry::{Bounds, Span};

const MOST_COLUMNS: usize = 24;

/// The part of `span` that is within `outer`, measured from the start of `outer`.
#[inline(always)]
fn within(span: Span, outer: Span) -> Range<u32> {
    (span.lo.max(outer.lo) - outer.lo) as u32..(span.hi.min(outer.hi) - outer.lo) as u32
}

/// A word for each column of pixels, whose lowest bit is the highest pixel. Columns run the way of
/// a gravity.
pub(crate) struct Patch([u64; MOST_COLUMNS]);

impl Patch {
    pub(crate) const EMPTY: Self = Self([0; MOST_COLUMNS]);

    /// Fills an empty patch from `area`, which must be wholly inside the grid. Gives `None` if the
    /// area is too large, or has a one-way.
    #[inline(always)]
    pub(crate) fn read(&mut self, tiles: &Tiles, area: Bounds, down: Dir) -> Option<()> {
        let (axis, Tiles { layout, cells, .. }) = (down.axis(), tiles);
        let (along, across) = (area.along(axis), area.along(axis.cross()));
        let columns = self.0.get_mut(..across.len() as usize)?;
        if along.len() > WINDOW.cast_signed() || tiles.has_one_way_in(area) {
            return None;
        }
        let (ruler, ruler_across) = (layout.ruler(axis), layout.ruler(axis.cross()));
        let Range { start: first, end } = ruler.covered(along);
        let wanted = (1 << (end - first)) - 1;
        for lane in ruler_across.covered(across) {
            let lane_span = ruler_across.span(lane);
            let Range { start, end } = within(lane_span, across);
            let columns = &mut columns[start as usize..end as usize];
            let mut walls = 0;
            for at in ones(cells.solid.along(axis).window(lane, first) & wanted) {
                let rows = within(ruler.span(first + at), along);
                walls |= (1 << rows.end) - (1 << rows.start);
            }
            if walls != 0 {
                columns.fill(walls);
            }
            if tiles.shaped_count == 0 {
                continue;
            }
            for at in ones(cells.shaped.along(axis).window(lane, first) & wanted) {
                let Tile::Shaped(id) = tiles.shaped_tile(cell_in_lanes((lane, first + at), axis))
                else {
                    return None;
                };
                let (pixels, cell) = (tiles.pixel_mask(id)?.plane(axis), ruler.span(first + at));
                let (rows, top) = (within(along, cell), within(cell, along).start);
                let wanted = (1 << (rows.end - rows.start)) - 1;
                for (column, lane) in columns.iter_mut().zip(within(across, lane_span).start..) {
                    *column |= (pixels.window(lane, rows.start) & wanted) << top;
                }
            }
        }
        if !down.is_positive() {
            let unused = u64::BITS.cast_signed() - along.len();
            columns.iter_mut().for_each(|column| *column = column.reverse_bits() >> unused);
        }
        Some(())
    }

    /// The rows that are solid anywhere in `count` columns, from `first` on.
    #[inline(always)]
    pub(crate) fn rows(&self, first: Pixels, count: Pixels) -> Rows {
        Rows(
            self.0[first as usize..][..count as usize].iter().fold(0, |bits, column| bits | column),
        )
    }
}

/// Which rows of a patch are solid, counted from its top.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rows(u64);

impl Rows {
    #[inline(always)]
    pub(crate) fn are_all_free(self) -> bool {
        self.0 == 0
    }

    /// Whether `count` rows, from `first` on, are free.
    #[inline(always)]
    pub(crate) fn are_free(self, first: Pixels, count: Pixels) -> bool {
        (self.0 >> first).trailing_zeros().cast_signed() >= count
    }

    /// How far a box with that top row is free to fall, if that is less than `distance`.
    #[inline(always)]
    pub(crate) fn gap_below(self, top: Pixels, height: Pixels, distance: Pixels) -> Option<Pixels> {
        let free = (self.0 >> (top + 1)).trailing_zeros().cast_signed() + 1 - height;
        (free < distance).then_some(free.max(0))
    }
}
