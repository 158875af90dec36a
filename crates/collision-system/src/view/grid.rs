use core::ops::Deref;

use actor_core::{Cell, Point, Rect, Size};

use super::{GridMut, GridRef, View};
use crate::error::Error;
use crate::form::{PixelMask, Tile, TileGrid, Tiles};
use crate::id::{GridId, PixelMaskId};
use crate::world::CollisionSystem;

impl<W: Deref<Target = CollisionSystem>> View<'_, W, GridId> {
    /// Returns the size of one tile, in pixels.
    pub fn cell_size(&self) -> Size {
        self.stored().cell_size()
    }

    /// Returns the grid's width in tiles.
    pub fn columns(&self) -> u32 {
        self.stored().columns()
    }

    /// Returns the grid's height in tiles.
    pub fn rows(&self) -> u32 {
        self.stored().rows()
    }

    /// Returns the tile in a cell. A cell outside the grid is empty.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.stored().get(cell)
    }

    /// Returns the cell that covers a pixel of the world, or `None` if the grid does not cover it.
    /// In a world that wraps, every copy of the grid counts.
    pub fn cell_at(&self, pixel: Point) -> Option<Cell> {
        let copy = self.copies_in(Rect::new(pixel.x, pixel.y, 1, 1)).next()?;
        self.stored().cell_at(self.position() + copy, pixel)
    }

    /// Returns the pixels of the world that a cell covers, or `None` if the cell is outside the
    /// grid.
    pub fn cell_rect(&self, cell: Cell) -> Option<Rect> {
        self.stored().cell_rect(self.position(), cell)
    }

    /// Returns whether any tile is shaped by a pixel mask, as a slope is.
    pub fn has_shaped_tiles(&self) -> bool {
        self.stored().has_shaped_tiles()
    }

    /// Returns the pixel mask that has this id in this grid, if there is one.
    pub fn pixel_mask(&self, id: PixelMaskId) -> Option<&PixelMask> {
        self.stored().pixel_mask(id)
    }

    /// Returns a copy of the grid. The two share their tiles until either is edited.
    pub fn to_grid(&self) -> TileGrid {
        self.world.registry().to_grid(self.id.0, self.stored())
    }

    fn stored(&self) -> &Tiles {
        self.world.registry().grid_tiles(self.id)
    }
}

impl<'a> GridRef<'a> {
    /// Lists each non-empty tile with its cell and its rectangle, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Rect, Tile)> + use<'a> {
        self.tiles_in(self.rect())
    }

    /// Lists the [`tiles`](Self::tiles) whose cells share a pixel with `area`, such as the screen.
    pub fn tiles_in(&self, area: Rect) -> impl Iterator<Item = (Cell, Rect, Tile)> + use<'a> {
        self.world.registry().grid_tiles(self.id).placed_in(self.position(), area)
    }
}

impl GridMut<'_> {
    /// Lists each non-empty tile with its cell and its rectangle, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Rect, Tile)> {
        self.as_ref().tiles()
    }

    /// Lists the [`tiles`](Self::tiles) whose cells share a pixel with `area`, such as the screen.
    pub fn tiles_in(&self, area: Rect) -> impl Iterator<Item = (Cell, Rect, Tile)> {
        self.as_ref().tiles_in(area)
    }

    /// Changes one tile. This does not check whether an actor is in the way.
    ///
    /// # Errors
    ///
    /// Fails for the same reasons as [`TileGrid::set_tile`].
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) -> Result<(), Error> {
        self.world.registry_mut().grid_tiles_mut(self.id).set(cell, tile)
    }

    /// Adds a pixel mask to the grid, and returns the id by which shaped tiles can use it.
    ///
    /// # Errors
    ///
    /// Fails for the same reasons as [`TileGrid::add_pixel_mask`].
    pub fn add_pixel_mask(&mut self, mask: PixelMask) -> Result<PixelMaskId, Error> {
        self.world.registry_mut().grid_tiles_mut(self.id).add_pixel_mask(mask)
    }
}
