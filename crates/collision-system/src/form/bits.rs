//! A grid of bits with cells of any size: the solid tiles of a grid, or a pixel mask.

use core::ops::Range;

use actor_core::{Axis, Cell, Dir, Pixels, Size};

use super::plane::Plane;
use super::ruler::Ruler;
use crate::geometry::Bounds;

/// How a rectangle is cut into cells. Pixels are measured from its top left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout([Ruler; 2]);

impl Layout {
    /// The sizes must have been checked.
    pub(super) fn new(columns: u32, rows: u32, cell: Size) -> Self {
        Self([Ruler::new(columns, cell.w), Ruler::new(rows, cell.h)])
    }

    #[inline]
    pub(super) fn ruler(&self, axis: Axis) -> &Ruler {
        &self.0[axis as usize]
    }

    pub(super) fn cell_size(&self) -> Size {
        Size::new(self.ruler(Axis::X).cell_len, self.ruler(Axis::Y).cell_len)
    }

    #[inline]
    pub(super) fn has(&self, cell: Cell) -> bool {
        cell.column < self.ruler(Axis::X).cells && cell.row < self.ruler(Axis::Y).cells
    }

    #[inline]
    pub(super) fn bounds_of(&self, cell: Cell) -> Bounds {
        Bounds { x: self.ruler(Axis::X).span(cell.column), y: self.ruler(Axis::Y).span(cell.row) }
    }

    /// The cells that `area` touches, as lanes that run along `axis` and a range of each lane. The
    /// area must overlap the rectangle.
    #[inline(always)]
    pub(super) fn touched(&self, area: Bounds, axis: Axis) -> (Range<u32>, Range<u32>) {
        let across = axis.cross();
        (self.ruler(across).touched(area.along(across)), self.ruler(axis).touched(area.along(axis)))
    }

    /// A plane of its size, with lanes along `axis`.
    pub(super) fn plane(&self, axis: Axis) -> Plane {
        Plane::new(self.ruler(axis.cross()).cells, self.ruler(axis).cells)
    }

    /// How far `mover` can go in `dir` before it is in the cells at the place `at` of their lanes.
    #[inline(always)]
    pub(super) fn gap_to(&self, mover: Bounds, dir: Dir, at: u32) -> Pixels {
        mover.along(dir.axis()).gap_to(self.ruler(dir.axis()).span(at), dir).max(0)
    }
}

/// A cell as (lane, place in the lane) of a plane whose lanes run along `axis`.
#[inline]
pub(super) fn in_lanes(cell: Cell, axis: Axis) -> (u32, u32) {
    match axis {
        Axis::X => (cell.row, cell.column),
        Axis::Y => (cell.column, cell.row),
    }
}

/// The reverse of [`in_lanes`].
#[inline]
pub(super) fn cell_in_lanes((lane, at): (u32, u32), axis: Axis) -> Cell {
    match axis {
        Axis::X => Cell::new(at, lane),
        Axis::Y => Cell::new(lane, at),
    }
}

/// One bit for each cell, kept in rows and again in columns so that a sweep on either axis reads
/// words. The default holds no memory, and only `get` and `cells` may be asked of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Bits([Plane; 2]);

impl Bits {
    pub(super) fn new(layout: &Layout) -> Self {
        Self(Axis::ALL.map(|axis| layout.plane(axis)))
    }

    #[inline]
    pub(super) fn along(&self, axis: Axis) -> &Plane {
        &self.0[axis as usize]
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> bool {
        self.along(Axis::X).get(cell.row, cell.column)
    }

    pub(super) fn set(&mut self, cell: Cell, on: bool) {
        for axis in Axis::ALL {
            let (lane, at) = in_lanes(cell, axis);
            self.0[axis as usize].set(lane, at, on);
        }
    }

    /// The place in its lane of the first set cell of `area`, going in `dir`.
    #[inline(always)]
    pub(super) fn first(&self, layout: &Layout, area: Bounds, dir: Dir) -> Option<u32> {
        let (lanes, range) = layout.touched(area, dir.axis());
        self.along(dir.axis()).first(lanes, range, dir)
    }

    /// How far `mover` is free to go before a set cell, if that is less than `distance`.
    #[inline(always)]
    pub(super) fn sweep(
        &self,
        layout: &Layout,
        mover: Bounds,
        dir: Dir,
        distance: Pixels,
    ) -> Option<Pixels> {
        Some(layout.gap_to(mover, dir, self.first(layout, mover.swept(dir, distance), dir)?))
    }

    /// The first set cell of `area` in reading order.
    #[inline(always)]
    pub(super) fn first_cell(&self, layout: &Layout, area: Bounds) -> Option<Cell> {
        let (rows, columns) = layout.touched(area, Axis::X);
        let row = self.along(Axis::Y).first(columns.clone(), rows, Dir::Down)?;
        Some(Cell::new(self.along(Axis::X).first(row..row + 1, columns, Dir::Right)?, row))
    }

    /// The set cells of `area`, in reading order.
    pub(super) fn cells(
        &self,
        layout: &Layout,
        area: Bounds,
    ) -> impl Iterator<Item = Cell> + use<'_> {
        let (rows, columns) = layout.touched(area, Axis::X);
        self.along(Axis::X).set_bits(rows, columns).map(|(row, column)| Cell::new(column, row))
    }

    /// How far `strip` can slide in `dir`, up to `limit`, before any of its lanes changes. It must
    /// stay inside the rectangle for that long.
    pub(super) fn steady_run(
        &self,
        layout: &Layout,
        strip: Bounds,
        dir: Dir,
        limit: Pixels,
    ) -> Pixels {
        let (lanes, range) = layout.touched(strip.extended(dir, limit), dir.axis());
        let own = if dir.is_positive() { range.start } else { range.end - 1 };
        let change = self.along(dir.axis()).first_unlike(lanes, own, range, dir);
        change.map_or(limit, |at| layout.gap_to(strip, dir, at))
    }
}
