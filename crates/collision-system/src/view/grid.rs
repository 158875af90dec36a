use core::ops::Deref;

use actor_core::{Cell, Point, Rect, Size};

use super::{GridMut, GridRef, View};
use crate::error::Error;
use crate::form::{PixelMask, Tile, TileGrid, Tiles};
use crate::id::{GridId, PixelMaskId};
use crate::world::CollisionSystem;

impl<W: Deref<Target = CollisionSystem>> View<'_, W, GridId> {
    /// The size of one tile.
    pub fn cell_size(&self) -> Size {
        self.stored().cell_size()
    }

    /// Its width in tiles.
    pub fn columns(&self) -> u32 {
        self.stored().columns()
    }

    /// Its height in tiles.
    pub fn rows(&self) -> u32 {
        self.stored().rows()
    }

    /// The tile in a cell; empty outside the grid.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.stored().get(cell)
    }

    /// Returns the cell that covers a pixel of the world, in any copy of a wrapped grid.
    pub fn cell_at(&self, pixel: Point) -> Option<Cell> {
        let copy = self.copies_in(Rect::new(pixel.x, pixel.y, 1, 1)).next()?;
        self.stored().cell_at(self.position() + copy, pixel)
    }

    /// Returns the pixels of the world that a cell covers.
    pub fn cell_rect(&self, cell: Cell) -> Option<Rect> {
        self.stored().cell_rect(self.position(), cell)
    }

    /// Returns whether any tile is shaped by a pixel mask, as a slope is.
    pub fn has_shaped_tiles(&self) -> bool {
        self.stored().has_shaped_tiles()
    }

    /// Returns the pixel mask that a shaped tile of this grid names.
    pub fn pixel_mask(&self, id: PixelMaskId) -> Option<&PixelMask> {
        self.stored().pixel_mask(id)
    }

    /// Returns a copy of it, which shares its tiles until one of them is edited.
    pub fn to_grid(&self) -> TileGrid {
        self.world.registry().to_grid(self.id.0, self.stored())
    }

    fn stored(&self) -> &Tiles {
        self.world.registry().grid_tiles(self.id)
    }
}

impl<'a> GridRef<'a> {
    /// Lists each non-empty tile with its cell and its pixels, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Rect, Tile)> + use<'a> {
        self.tiles_in(self.rect())
    }

    /// Lists those of [`tiles`](Self::tiles) whose cells share a pixel with `area`, such as the screen.
    pub fn tiles_in(&self, area: Rect) -> impl Iterator<Item = (Cell, Rect, Tile)> + use<'a> {
        self.world.registry().grid_tiles(self.id).placed_in(self.position(), area)
    }
}

impl GridMut<'_> {
    /// Lists each non-empty tile, as a view to read does.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Rect, Tile)> {
        self.as_ref().tiles()
    }

    /// Lists the non-empty tiles in `area`, as a view to read does.
    pub fn tiles_in(&self, area: Rect) -> impl Iterator<Item = (Cell, Rect, Tile)> {
        self.as_ref().tiles_in(area)
    }

    /// Changes one tile. This checks for no actor.
    ///
    /// # Errors
    ///
    /// As for [`TileGrid::set_tile`].
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) -> Result<(), Error> {
        self.world.registry_mut().grid_tiles_mut(self.id).set(cell, tile)
    }

    /// Adds a pixel mask for shaped tiles to name.
    ///
    /// # Errors
    ///
    /// As for [`TileGrid::add_pixel_mask`].
    pub fn add_pixel_mask(&mut self, mask: PixelMask) -> Result<PixelMaskId, Error> {
        self.world.registry_mut().grid_tiles_mut(self.id).add_pixel_mask(mask)
    }
}
