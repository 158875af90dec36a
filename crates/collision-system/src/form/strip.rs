//! The early exit of a sweep through tiles: a short way on which there are only walls is one word.

use core::ops::Range;

use actor_core::{Axis, Cell, Dir, Pixels};

use super::Tiles;
use super::bits::cell_in_lanes;
use super::plane::{WINDOW, first_bit};
use crate::geometry::{Bounds, Span, heading};

/// The walls that a short move sweeps.
pub(crate) struct Strip<'a> {
    tiles: &'a Tiles,
    /// Where the mover starts, on the axis of the move.
    from: Span,
    lanes: Range<u32>,
    /// A bit for each place from `start` on, set if any of the lanes has a wall there.
    bits: u64,
    start: u32,
}

impl Tiles {
    /// `None` if the way is long, or has any other tile that could stop the mover. The way must be
    /// wholly inside the grid.
    #[inline(always)]
    pub(crate) fn strip(&self, mover: Bounds, axis: Axis, pixels: Pixels) -> Option<Strip<'_>> {
        let way = mover.swept_by(axis, pixels);
        let lanes = self.layout.ruler(axis.cross()).covered(way.along(axis.cross()));
        let Range { start, end } = self.layout.ruler(axis).covered(way.along(axis));
        if end - start > WINDOW {
            return None;
        }
        if !self.has_only_walls() {
            let one_ways = self.one_ways(heading(axis, pixels).opposite());
            if one_ways.is_some_and(|plane| plane.union(lanes.clone(), start, end - start) != 0)
                || (self.shaped_count > 0
                    && self.cells.shaped.along(axis).union(lanes.clone(), start, end - start) != 0)
            {
                return None;
            }
        }
        let bits = self.cells.solid.along(axis).union(lanes.clone(), start, end - start);
        Some(Strip { tiles: self, from: mover.along(axis), lanes, bits, start })
    }
}

impl Strip<'_> {
    #[inline(always)]
    pub(crate) fn is_clear(&self) -> bool {
        self.bits == 0
    }

    /// How far is free, and the first wall in reading order that is in the way there. `None` if
    /// the strip is clear, or the mover starts inside a wall.
    #[inline(always)]
    pub(crate) fn first_wall(&self, dir: Dir) -> Option<(Pixels, Cell)> {
        let Self { tiles, from, bits, start, .. } = *self;
        let (axis, at) = (dir.axis(), start + first_bit(bits, dir)?);
        let free = from.gap_to(tiles.layout.ruler(axis).span(at), dir);
        let across = tiles.cells.solid.along(axis.cross()).window(at, self.lanes.start);
        let lane = self.lanes.start + first_bit(across & ((1 << WINDOW) - 1), Dir::Right)?;
        (free >= 0).then_some((free, cell_in_lanes((lane, at), axis)))
    }
}
