//! Grids are dense, so cells that lie far apart go into different ones.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use actor_core::{Cell, Dir, Point};
use collision_system::{Error, PixelMask, PixelMaskId, Tile, TileGrid};

use crate::Layer;

/// A layer that spans no more cells than this is always one grid.
const SMALL_LAYER: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Filled {
    /// Column and row.
    pub at: [i32; 2],
    pub kind: Tile,
    /// Its place among the pixel masks of its layer.
    pub mask: Option<u16>,
}

/// Cells that share a grid.
pub(super) struct Cluster {
    corner: [i32; 2],
    /// Columns and rows.
    size: [u32; 2],
    cells: Vec<Filled>,
}

impl Cluster {
    fn around(cells: Vec<Filled>) -> Option<Self> {
        let along = |axis: usize| cells.iter().map(move |cell| cell.at[axis]);
        let corner = [along(0).min()?, along(1).min()?];
        let last = [along(0).max()?, along(1).max()?];
        let size = [0, 1].map(|axis| last[axis].abs_diff(corner[axis]) + 1);
        Some(Self { corner, size, cells })
    }

    pub(super) fn area(&self) -> u64 {
        u64::from(self.size[0]) * u64::from(self.size[1])
    }

    /// Covers the whole room where that is cheap, so that a game can edit the grid by the columns
    /// and rows that its editor shows.
    fn widened(self, room: [u32; 2]) -> Self {
        let [Ok(column), Ok(row)] = self.corner.map(u32::try_from) else {
            return self;
        };
        let size = [room[0].max(column + self.size[0]), room[1].max(row + self.size[1])];
        match u64::from(size[0]) * u64::from(size[1]) {
            ..=SMALL_LAYER => Self { corner: [0, 0], size, ..self },
            _ => self,
        }
    }

    pub(super) fn into_grid(self, layer: &Layer, masks: &[PixelMask]) -> Result<TileGrid, Error> {
        let ([left, top], cell) = (self.corner, layer.cell_size);
        let origin = layer.origin + Point::new(left * cell.w, top * cell.h);
        let mut grid = TileGrid::new(origin, cell, self.size[0], self.size[1])?;
        let mut ids = BTreeMap::new();
        for Filled { at: [column, row], mut kind, mask } in self.cells {
            if let Some(index) = mask {
                let id = match ids.entry(index) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => {
                        *new.insert(id_in(&mut grid, &masks[usize::from(index)])?)
                    }
                };
                kind = kind
                    .one_way_face()
                    .map_or(Tile::Shaped(id), |face| Tile::ShapedOneWay(id, face));
            }
            let cell = Cell::new(column.abs_diff(left), row.abs_diff(top));
            // Of tiles stacked in one cell, a solid one wins, and otherwise the top one.
            if grid.tile(cell) != Tile::Solid {
                grid.set_tile(cell, kind)?;
            }
        }
        Ok(grid)
    }

    /// Halves the longer side until each part is dense enough. Cells keep their order.
    fn split(self, into: &mut Vec<Self>) {
        if self.area() <= 1024 + 16 * self.cells.len() as u64 {
            return into.push(self);
        }
        let axis = usize::from(self.size[1] > self.size[0]);
        let middle = self.corner[axis].saturating_add_unsigned(self.size[axis] / 2);
        let (near, far) = self.cells.into_iter().partition(|cell| cell.at[axis] < middle);
        for half in [near, far].into_iter().filter_map(Self::around) {
            half.split(into);
        }
    }
}

/// The two slopes that every grid has keep their own ids, so that a game can tell them by their tiles.
fn id_in(grid: &mut TileGrid, mask: &PixelMask) -> Result<PixelMaskId, Error> {
    let size = grid.cell_size();
    let built_in = [(PixelMaskId::SLOPE_UP, 0, size.h), (PixelMaskId::SLOPE_DOWN, size.h, 0)];
    for (id, left, right) in built_in {
        if *mask == PixelMask::slope(size, Dir::Up, left, right)? {
            return Ok(id);
        }
    }
    grid.add_pixel_mask(mask.clone())
}

/// `room` is the columns and rows of the layer that lie within its room.
pub(super) fn clusters(cells: Vec<Filled>, room: [u32; 2]) -> Vec<Cluster> {
    let mut found = Vec::new();
    match Cluster::around(cells).map(|all| all.widened(room)) {
        Some(all) if all.area() > SMALL_LAYER => all.split(&mut found),
        all => found.extend(all),
    }
    found
}
