//! A room's walls as a world has them, so that what is shown is what a game would get.

use std::ops::Range;

use pixelstep::level::limits::LAYER_CELLS;
use pixelstep::level::{Layer, Room, Rules, SpawnError, Warning};
use pixelstep::prelude::*;

pub(super) struct Walls {
    world: CollisionSystem,
    bounds: Rect,
    /// The room's grid.
    cell: Size,
}

impl Walls {
    pub(super) fn of(room: &Room, rules: &Rules) -> Result<(Self, Vec<Warning>), SpawnError> {
        let mut world = CollisionSystem::new();
        let warnings = room.spawn(&mut world, rules)?.warnings().to_vec();
        // Layers may differ in their cells. The finest of those that hold walls loses nothing.
        let layers = || room.layers().iter();
        let cell = finest(world.grids().map(|grid| grid.cell_size()))
            .or_else(|| {
                finest(layers().filter(|layer| layer.cells().len() > 0).map(Layer::cell_size))
            })
            .or_else(|| finest(layers().map(Layer::cell_size)))
            .unwrap_or(Size::new(8, 8));
        Ok((Self { world, bounds: room.bounds(), cell }, warnings))
    }

    /// Each tile and solid, with how it collides.
    pub(super) fn pieces(&self) -> impl Iterator<Item = (Rect, Tile)> {
        let tiles =
            self.world.grids().flat_map(|grid| grid.tiles()).map(|(_, rect, tile)| (rect, tile));
        let solids = self.world.solids();
        tiles.chain(
            solids.map(|solid| {
                (solid.rect(), solid.one_way_face().map_or(Tile::Solid, Tile::OneWay))
            }),
        )
    }

    /// A cell shows the wall that covers its centre. A wall too thin to cover one takes the cell
    /// that its own middle is in.
    pub(super) fn to_ascii(&self) -> Result<String, String> {
        let [columns, rows] = Axis::ALL.map(|axis| self.cells_along(axis));
        if columns as u64 * rows as u64 > LAYER_CELLS {
            return Err(format!(
                "the room has {columns}x{rows} cells; --ascii prints at most {LAYER_CELLS}"
            ));
        }
        let mut lines = vec![vec!['.'; columns]; rows];
        for (rect, tile) in self.pieces() {
            for line in &mut lines[self.span(rect, Axis::Y)] {
                for symbol in
                    line[self.span(rect, Axis::X)].iter_mut().filter(|symbol| **symbol != '#')
                {
                    *symbol = tile.symbol();
                }
            }
        }
        Ok(lines.into_iter().flat_map(|line| line.into_iter().chain(['\n'])).collect())
    }

    fn cells_along(&self, axis: Axis) -> usize {
        self.bounds.size().along(axis).unsigned_abs().div_ceil(self.cell.along(axis).unsigned_abs())
            as usize
    }

    /// The columns or rows that show a wall.
    fn span(&self, wall: Rect, axis: Axis) -> Range<usize> {
        let cell = i64::from(self.cell.along(axis));
        let start =
            i64::from(wall.position().along(axis)) - i64::from(self.bounds.position().along(axis));
        let end = start + i64::from(wall.size().along(axis));
        let [first, past] = [start, end].map(|edge| (edge - cell / 2 + cell - 1).div_euclid(cell));
        let middle = (start + end - 1).div_euclid(2 * cell);
        let [first, past] = if first < past { [first, past] } else { [middle, middle + 1] };
        let [first, past] =
            [first, past].map(|at| at.clamp(0, self.cells_along(axis) as i64) as usize);
        first..past
    }
}

fn finest(sizes: impl Iterator<Item = Size>) -> Option<Size> {
    sizes.min_by_key(|size| i64::from(size.w) * i64::from(size.h))
}
