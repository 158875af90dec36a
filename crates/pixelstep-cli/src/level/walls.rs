//! A room's walls as a world has them, so that what is shown is what a game would get.

use std::ops::Range;

use pixelstep::level::limits::LAYER_CELLS;
use pixelstep::level::{Layer, Room, Rules, SpawnError, Warning};
use pixelstep::prelude::*;
use pixelstep::{Part, PixelMask};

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

    /// The rectangles of every wall. Each row of a pixel mask is one.
    pub(super) fn parts(&self) -> impl Iterator<Item = Part> {
        let tiles = self.world.grids().flat_map(|grid| grid.parts());
        tiles.chain(self.world.solids().flat_map(|solid| solid.parts()))
    }

    /// Each tile and solid, with the rows of its pixel mask if it has one.
    fn pieces(&self) -> impl Iterator<Item = (Rect, Option<Dir>, Option<Vec<Rect>>)> {
        let rows = |mask: &PixelMask, at: Rect| {
            mask.runs().map(|run| run.translated(at.position())).collect()
        };
        let tiles = self.world.grids().flat_map(move |grid| {
            grid.tiles().map(move |(_, rect, tile)| {
                let mask = tile.pixel_mask().and_then(|id| grid.pixel_mask(id));
                (rect, tile.one_way_face(), mask.map(|mask| rows(mask, rect)))
            })
        });
        tiles.chain(self.world.solids().map(move |solid| {
            let rect = solid.rect();
            (rect, solid.one_way_face(), solid.pixel_mask().map(|mask| rows(mask, rect)))
        }))
    }

    /// The symbol for the part of a pixel mask that lies in one cell: a slope if it is a floor that
    /// leans, and `None` if there is no such part.
    fn symbol(&self, rows: &[Rect], column: usize, row: usize) -> Option<char> {
        let Size { w, h } = self.cell;
        let cell =
            Rect::new(self.bounds.x + column as i32 * w, self.bounds.y + row as i32 * h, w, h);
        let near = &rows[rows.partition_point(|run| run.y < cell.y)..];
        let runs =
            near.iter().take_while(|run| run.y < cell.bottom()).filter_map(|run| run.overlap(cell));
        // Twice the sums of the pixels' offsets from the centre of the cell.
        let [rightwards, downwards] = runs
            .map(|run| {
                [2 * (run.x - cell.x) + run.w - w, 2 * (run.y - cell.y) + 1 - h]
                    .map(|by| i64::from(by) * i64::from(run.w))
            })
            .reduce(|a, b| [a[0] + b[0], a[1] + b[1]])?;
        Some(match (rightwards.signum(), downwards >= 0) {
            (1, true) => '/',
            (-1, true) => '\\',
            _ => '#',
        })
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
        for (rect, face, mask) in self.pieces() {
            let plain = face.map_or(Tile::Solid, Tile::OneWay).symbol();
            for row in self.span(rect, Axis::Y) {
                for column in self.span(rect, Axis::X) {
                    let shape =
                        mask.as_ref().map_or(Some(plain), |rows| self.symbol(rows, column, row));
                    if let Some(symbol) = shape.filter(|_| lines[row][column] != '#') {
                        lines[row][column] = if face.is_some() { plain } else { symbol };
                    }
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
