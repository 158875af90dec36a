//! The questions of a [`Form`](super::Form), for tiles.
//!
//! Plain tiles are searched a word at a time. Shaped tiles are found the same way, and each then
//! answers as a [`Block`]. Every search leaves early in a grid that has only walls.

use actor_core::{Cell, Dir, Pixels};

use super::bits::cell_in_lanes;
use super::block::steady_run_in;
use super::{Block, Counted, Found, Tiles};
use crate::geometry::Bounds;

impl Tiles {
    #[inline(always)]
    pub(super) fn has_only_walls(&self) -> bool {
        self.one_way_count | self.shaped_count == 0
    }

    #[inline(never)]
    pub(crate) fn sweep(
        &self,
        mover: Bounds,
        dir: Dir,
        distance: Pixels,
        counted: Counted,
    ) -> Option<Pixels> {
        match dir {
            // Most sweeps look for the ground, and a constant direction compiles to much less.
            Dir::Down => self.sweep_each_kind(mover, Dir::Down, distance, counted),
            _ => self.sweep_each_kind(mover, dir, distance, counted),
        }
    }

    #[inline(always)]
    fn sweep_each_kind(
        &self,
        mover: Bounds,
        dir: Dir,
        distance: Pixels,
        counted: Counted,
    ) -> Option<Pixels> {
        let mut free = None;
        if counted.solid {
            free = self.cells.solid.sweep(&self.layout, mover, dir, distance);
        }
        if self.has_only_walls() || free == Some(0) {
            return free;
        }
        // Each kind is looked for only as far as the kinds before it left free.
        if counted.one_ways && self.one_ways(dir.opposite()).is_some() {
            free = self.sweep_one_ways(mover, dir, free.unwrap_or(distance)).or(free);
        }
        if self.shaped_count > 0 {
            free = self.sweep_shaped(mover, dir, distance, free, counted);
        }
        free
    }

    /// Whether `area` has a plain one-way.
    #[inline(always)]
    pub(super) fn has_one_way_in(&self, area: Bounds) -> bool {
        self.one_way_count > 0 && self.find_one_way_in(area)
    }

    #[inline(never)]
    fn find_one_way_in(&self, area: Bounds) -> bool {
        Dir::ALL.iter().any(|&face| {
            self.one_ways(face).is_some_and(|plane| {
                let (lanes, range) = self.layout.touched(area, face.axis());
                plane.first(lanes, range, face).is_some()
            })
        })
    }

    /// Only the one-ways that are wholly ahead of the mover can stop it.
    #[inline(always)]
    fn sweep_one_ways(&self, mover: Bounds, dir: Dir, distance: Pixels) -> Option<Pixels> {
        let (axis, across) = (dir.axis(), dir.axis().cross());
        let (ruler, own) = (self.layout.ruler(axis), mover.along(axis));
        let ahead = if dir.is_positive() {
            ruler.first_from(own.hi)..ruler.first_from(own.hi + distance)
        } else {
            ruler.cells_before(own.lo - distance)..ruler.cells_before(own.lo)
        };
        if ahead.is_empty() {
            return None;
        }
        let lanes = self.layout.ruler(across).touched(mover.along(across));
        Some(self.layout.gap_to(
            mover,
            dir,
            self.one_ways(dir.opposite())?.first(lanes, ahead, dir)?,
        ))
    }

    /// `free` is what the plain tiles leave.
    #[inline(always)]
    fn sweep_shaped(
        &self,
        mover: Bounds,
        dir: Dir,
        distance: Pixels,
        mut free: Option<Pixels>,
        counted: Counted,
    ) -> Option<Pixels> {
        let (axis, plane) = (dir.axis(), self.cells.shaped.along(dir.axis()));
        let (lanes, mut range) =
            self.layout.touched(mover.swept(dir, free.map_or(distance, |free| free + 1)), axis);
        // Nearest first, so that a long sweep ends soon after its first hit.
        while let Some(at) = plane.first(lanes.clone(), range.clone(), dir) {
            if free.is_some_and(|free| free <= self.layout.gap_to(mover, dir, at)) {
                break;
            }
            for lane in lanes.clone().filter(|&lane| plane.get(lane, at)) {
                let block = self.shaped_block(cell_in_lanes((lane, at), axis));
                let gap = block.and_then(|block| block.sweep(mover, dir, distance, counted));
                free = gap.filter(|&gap| free.is_none_or(|free| gap < free)).or(free);
            }
            if dir.is_positive() { range.start = at + 1 } else { range.end = at }
        }
        free
    }

    #[inline]
    fn shaped_block(&self, cell: Cell) -> Option<Block<'_>> {
        self.block(cell, self.shaped_tile(cell))
    }

    /// The shaped tiles of `area`, in reading order.
    fn shaped_blocks(&self, area: Bounds) -> impl Iterator<Item = (Cell, Block<'_>)> {
        let cells = self.cells.shaped.cells(&self.layout, area);
        cells.filter_map(|cell| Some((cell, self.shaped_block(cell)?)))
    }

    /// The plain one-ways of `area` with that face, if the grid has ever had any.
    #[inline]
    fn one_way_blocks(
        &self,
        area: Bounds,
        face: Dir,
    ) -> Option<impl Iterator<Item = (Cell, Block<'_>)>> {
        let (plane, (lanes, range)) =
            (self.one_ways(face)?, self.layout.touched(area, face.axis()));
        Some(plane.set_bits(lanes, range).map(move |place| {
            let cell = cell_in_lanes(place, face.axis());
            (cell, Block { bounds: self.layout.bounds_of(cell), pixels: None, one_way: Some(face) })
        }))
    }

    #[inline(always)]
    fn first_wall(&self, area: Bounds, counted: Counted) -> Option<Found> {
        if !counted.solid {
            return None;
        }
        let cell = self.cells.solid.first_cell(&self.layout, area)?;
        let bounds = self.layout.bounds_of(cell);
        Some(Found { tile: Some(cell), block: bounds, filled: bounds })
    }

    /// The first in reading order of `wall`, and of what `find` finds in the other tiles of `area`.
    #[inline(never)]
    fn first_of_any_kind(
        &self,
        wall: Option<Found>,
        area: Bounds,
        faces: &[Dir],
        find: impl Fn(Block<'_>) -> Option<Found>,
    ) -> Option<Found> {
        let find = |(cell, block)| Some(Found { tile: Some(cell), ..find(block)? });
        let mut first = wall;
        let mut offer = |found: Option<Found>| {
            let is_earlier = |found: &Found| {
                first.is_none_or(|first| found.reading_order() < first.reading_order())
            };
            first = found.filter(is_earlier).or(first);
        };
        for &face in faces {
            if let Some(one_ways) = self.one_way_blocks(area, face) {
                one_ways.for_each(|one_way| offer(find(one_way)));
            }
        }
        if self.shaped_count > 0 {
            offer(self.shaped_blocks(area).find_map(find));
        }
        first
    }

    #[inline(never)]
    pub(super) fn blocker(&self, mover: Bounds, dir: Dir, counted: Counted) -> Option<Found> {
        let ahead = mover.shifted(dir, 1);
        let wall = self.first_wall(ahead, counted);
        if self.shaped_count == 0 && self.one_ways(dir.opposite()).is_none() {
            return wall;
        }
        self.first_of_any_kind(wall, ahead, &[dir.opposite()], |block| {
            block.blocker(mover, dir, counted)
        })
    }

    pub(super) fn first_in(&self, area: Bounds, counted: Counted) -> Option<Found> {
        let wall = self.first_wall(area, counted);
        if self.shaped_count == 0 && (self.one_way_count == 0 || !counted.one_ways) {
            return wall;
        }
        let faces: &[Dir] = if counted.one_ways { &Dir::ALL } else { &[] };
        self.first_of_any_kind(wall, area, faces, |block| block.first_in(area, counted))
    }

    pub(crate) fn overlaps(&self, area: Bounds, counted: Counted) -> bool {
        (counted.solid && self.cells.solid.first(&self.layout, area, Dir::Right).is_some())
            || (counted.one_ways && self.has_one_way_in(area))
            || (self.shaped_count > 0
                && self.shaped_blocks(area).any(|(_, block)| block.overlaps(area, counted)))
    }

    #[inline]
    pub(super) fn any_one_way(
        &self,
        area: Bounds,
        face: Dir,
        mut test: impl FnMut(Block<'_>) -> bool,
    ) -> bool {
        let mut test = |(_, block): (Cell, Block<'_>)| block.one_way == Some(face) && test(block);
        self.one_way_count > 0
            && (self.one_way_blocks(area, face).is_some_and(|mut one_ways| one_ways.any(&mut test))
                || (self.shaped_count > 0 && self.shaped_blocks(area).any(test)))
    }

    /// The strip stays inside the grid for `limit` pixels.
    pub(super) fn steady_run(&self, strip: Bounds, dir: Dir, limit: Pixels) -> Pixels {
        let limit = self.cells.solid.steady_run(&self.layout, strip, dir, limit);
        if self.has_only_walls() {
            return limit;
        }
        // Walls merge into one, but each other tile is judged alone, and so ends a run at its sides.
        // The search doubles its reach, so that it costs no more than the run that it finds.
        let cell = self.layout.ruler(dir.axis()).cell_len;
        let (mut reach, mut run) = (limit.min(cell), limit);
        loop {
            let area = strip.extended(dir, reach);
            let mut pass = |(_, block): (Cell, Block<'_>)| {
                let inside = |strip, limit| block.steady_run_inside(strip, dir, limit);
                run = steady_run_in(block.bounds, strip, dir, run, inside);
            };
            for face in Dir::ALL {
                if let Some(one_ways) = self.one_way_blocks(area, face) {
                    one_ways.for_each(&mut pass);
                }
            }
            self.shaped_blocks(area).for_each(pass);
            if run <= reach {
                return run;
            }
            reach = run.min(2 * reach);
        }
    }
}
