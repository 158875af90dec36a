//! How a grid's tiles are kept. `tile_search` answers the questions about them.

use alloc::vec;
use alloc::vec::Vec;

use actor_core::{Axis, Cell, Dir, Rect, Size};

use super::bits::{Bits, Layout, in_lanes};
use super::palette::Palette;
use super::plane::Plane;
use super::{Block, PixelMask, Tile};
use crate::digest::scramble;
use crate::error::Error;
use crate::geometry::Bounds;
use crate::id::PixelMaskId;
use crate::memory::Shared;

/// All but the solid bits are allocated by the first tile of their kind.
#[derive(Clone, Debug)]
pub(super) struct Cells {
    pub(super) solid: Bits,
    /// The plain one-ways, by their face, in lanes along its axis.
    one_ways: [Plane; 4],
    pub(super) shaped: Bits,
    /// In reading order; only those that `shaped` marks mean anything.
    shaped_tiles: Vec<Tile>,
    palette: Palette,
}

/// A grid's tiles, without its place in the world. Pixels are measured from its top left.
///
/// Copies share their memory until one of them is edited.
#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    pub(super) layout: Layout,
    pub(super) cells: Shared<Cells>,
    /// How many tiles there are of each kind, so that a search can skip those that are absent.
    /// A shaped one-way counts as both.
    pub(super) one_way_count: u32,
    pub(super) shaped_count: u32,
    /// The exclusive or of a hash of each tile, so that an edit can keep it up to date.
    checksum: u64,
}

impl Tiles {
    /// The sizes must have been checked.
    pub(super) fn new(columns: u32, rows: u32, cell: Size) -> Self {
        let layout = Layout::new(columns, rows, cell);
        let cells = Cells {
            solid: Bits::new(&layout),
            one_ways: Default::default(),
            shaped: Bits::default(),
            shaped_tiles: Vec::new(),
            palette: Palette::default(),
        };
        Self { layout, cells: Shared::new(cells), one_way_count: 0, shaped_count: 0, checksum: 0 }
    }

    pub(crate) fn columns(&self) -> u32 {
        self.layout.ruler(Axis::X).cells
    }

    pub(crate) fn rows(&self) -> u32 {
        self.layout.ruler(Axis::Y).cells
    }

    pub(crate) fn cell_size(&self) -> Size {
        self.layout.cell_size()
    }

    pub(crate) fn bounds(&self) -> Bounds {
        let last = self.layout.bounds_of(Cell::new(self.columns() - 1, self.rows() - 1));
        Bounds::of(Rect::new(0, 0, last.x.hi, last.y.hi))
    }

    pub(crate) fn bounds_of(&self, cell: Cell) -> Option<Bounds> {
        self.layout.has(cell).then(|| self.layout.bounds_of(cell))
    }

    pub(crate) fn checksum(&self) -> u64 {
        self.checksum
    }

    pub(crate) fn has_shaped_tiles(&self) -> bool {
        self.shaped_count > 0
    }

    pub(crate) fn pixel_mask(&self, id: PixelMaskId) -> Option<&PixelMask> {
        self.cells.palette.get(id)
    }

    pub(crate) fn added_pixel_masks(&self) -> &[PixelMask] {
        self.cells.palette.added()
    }

    pub(crate) fn add_pixel_mask(&mut self, mask: PixelMask) -> Result<PixelMaskId, Error> {
        let cell = self.cell_size();
        match self.cells.palette.id_of(&mask) {
            Some(id) => Ok(id),
            None => self.cells.make_mut().palette.add(mask, cell),
        }
    }

    /// The plain one-ways with that face, if there have ever been any.
    #[inline]
    pub(super) fn one_ways(&self, face: Dir) -> Option<&Plane> {
        Some(&self.cells.one_ways[face as usize]).filter(|plane| plane.is_allocated())
    }

    pub(crate) fn get(&self, cell: Cell) -> Tile {
        let is_one_way = |&face: &Dir| {
            let (lane, at) = in_lanes(cell, face.axis());
            self.one_ways(face).is_some_and(|plane| plane.get(lane, at))
        };
        if !self.layout.has(cell) {
            Tile::Empty
        } else if self.cells.solid.get(cell) {
            Tile::Solid
        } else if self.cells.shaped.get(cell) {
            self.shaped_tile(cell)
        } else {
            Dir::ALL.into_iter().find(is_one_way).map_or(Tile::Empty, Tile::OneWay)
        }
    }

    /// For a cell that is known to be shaped.
    #[inline]
    pub(super) fn shaped_tile(&self, cell: Cell) -> Tile {
        self.cells.shaped_tiles[self.index_of(cell)]
    }

    #[inline]
    fn index_of(&self, cell: Cell) -> usize {
        (cell.row * self.columns() + cell.column) as usize
    }

    /// What `tile` is as a block in that cell.
    #[inline]
    pub(super) fn block(&self, cell: Cell, tile: Tile) -> Option<Block<'_>> {
        let pixels = match tile {
            Tile::Empty => return None,
            Tile::Solid | Tile::OneWay(_) => None,
            Tile::Shaped(id) | Tile::ShapedOneWay(id, _) => Some(self.pixel_mask(id)?),
        };
        Some(Block { bounds: self.layout.bounds_of(cell), pixels, one_way: tile.one_way_face() })
    }

    /// The non-empty tiles of `area`, which must overlap the grid, in reading order.
    pub(crate) fn non_empty(&self, area: Bounds) -> impl Iterator<Item = (Cell, Tile)> + '_ {
        let (rows, columns) = self.layout.touched(area, Axis::X);
        let cells =
            rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(column, row)));
        cells.map(|cell| (cell, self.get(cell))).filter(|&(_, tile)| tile != Tile::Empty)
    }

    /// The shaped tiles, in reading order.
    #[cfg(feature = "serde")]
    pub(crate) fn shaped_tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + '_ {
        self.cells
            .shaped
            .cells(&self.layout, self.bounds())
            .map(|cell| (cell, self.shaped_tile(cell)))
    }

    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) -> Result<(), Error> {
        if !self.layout.has(cell) {
            return Err(Error::NoSuchCell(cell));
        }
        if let Some(id) = tile.pixel_mask().filter(|&id| self.pixel_mask(id).is_none()) {
            let size = self.cell_size();
            self.cells.make_mut().palette.provide(id, size)?;
        }
        let old = self.get(cell);
        if old != tile {
            self.mark(cell, old, false);
            self.mark(cell, tile, true);
        }
        Ok(())
    }

    /// Adds a tile to the cell, or takes it out.
    fn mark(&mut self, cell: Cell, tile: Tile, on: bool) {
        let (layout, index) = (self.layout, self.index_of(cell));
        let (area, change) = (self.columns() * self.rows(), if on { 1 } else { -1 });
        match tile {
            Tile::Empty => return,
            Tile::Solid => self.cells.make_mut().solid.set(cell, on),
            Tile::OneWay(face) => {
                let plane = &mut self.cells.make_mut().one_ways[face as usize];
                if !plane.is_allocated() {
                    *plane = layout.plane(face.axis());
                }
                let (lane, at) = in_lanes(cell, face.axis());
                plane.set(lane, at, on);
            }
            Tile::Shaped(_) | Tile::ShapedOneWay(..) => {
                let cells = self.cells.make_mut();
                if cells.shaped_tiles.is_empty() {
                    (cells.shaped, cells.shaped_tiles) =
                        (Bits::new(&layout), vec![Tile::Empty; area as usize]);
                }
                cells.shaped.set(cell, on);
                cells.shaped_tiles[index] = tile;
                self.shaped_count = self.shaped_count.wrapping_add_signed(change);
            }
        }
        if tile.one_way_face().is_some() {
            self.one_way_count = self.one_way_count.wrapping_add_signed(change);
        }
        self.checksum ^= tile_checksum(cell, tile);
    }
}

/// One tile's share of its grid's checksum. Users commit checksums, so it can never change.
fn tile_checksum(cell: Cell, tile: Tile) -> u64 {
    // A column or a row has 28 bits at most.
    let place = u64::from(cell.row) << 28 | u64::from(cell.column);
    let plain = |tile: Tile| scramble(u64::from(tile.symbol()) << 56 | place);
    let shaped = |like, id: PixelMaskId| scramble(plain(like).wrapping_add(id.number().into()));
    match tile {
        Tile::Empty | Tile::Solid | Tile::OneWay(_) => plain(tile),
        Tile::Shaped(id) => shaped(Tile::Solid, id),
        Tile::ShapedOneWay(id, face) => shaped(Tile::OneWay(face), id),
    }
}

/// Immediate for copies that still share their memory, and for nearly all that differ.
impl PartialEq for Tiles {
    fn eq(&self, other: &Self) -> bool {
        let outline =
            |tiles: &Self| (tiles.columns(), tiles.rows(), tiles.cell_size(), tiles.checksum);
        outline(self) == outline(other)
            && (core::ptr::eq(&*self.cells, &*other.cells)
                || (self.added_pixel_masks() == other.added_pixel_masks()
                    && self.non_empty(self.bounds()).eq(other.non_empty(self.bounds()))))
    }
}

impl Eq for Tiles {}
