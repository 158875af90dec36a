use actor_core::{Body, Cell, Layers, Point, Rect, Size, Tag};

use super::text::{Drawing, Ragged};
use super::{PixelMask, Tile, Tiles};
use crate::error::Error;
use crate::geometry::Bounds;
use crate::id::PixelMaskId;
use crate::limits::{MAX_CELLS, MAX_PIXEL_MASKS};

/// A rectangle of tiles, which a world treats as one body. Everything outside the rectangle counts
/// as empty.
///
/// ```
/// use pixelstep::{Cell, Dir, Point, Size, Tile, TileGrid};
///
/// let grid = TileGrid::from_rows(Point::ZERO, Size::new(8, 8), ["..^^", "####"])?;
/// assert_eq!(grid.tile(Cell::new(2, 0)), Tile::OneWay(Dir::Up));
/// # Ok::<(), pixelstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "Tilemap", alias = "TileMapLayer", alias = "SolidTiles")]
pub struct TileGrid {
    pub(crate) body: Body,
    pub(crate) tiles: Tiles,
}

impl TileGrid {
    /// The most cells that one grid can have. A cell takes two bits, and one more for each
    /// direction of one-way in its grid. Once a grid has a shaped tile, a cell takes four bytes more.
    pub const MAX_CELLS: u32 = MAX_CELLS;
    /// The most pixel masks that can be added to one grid.
    pub const MAX_PIXEL_MASKS: u16 = MAX_PIXEL_MASKS;

    /// Creates an empty grid with its top left corner at `origin`.
    ///
    /// # Errors
    ///
    /// Fails if the cell size is empty, if there are no cells or too many, or if the grid reaches
    /// outside the world.
    pub fn new(origin: Point, cell_size: Size, columns: u32, rows: u32) -> Result<Self, Error> {
        if cell_size.w < 1 || cell_size.h < 1 {
            return Err(Error::CellSize(cell_size));
        }
        let length = |cells: u32, cell_len: i32| i32::try_from(cells).ok()?.checked_mul(cell_len);
        let (Some(1..=Self::MAX_CELLS), Some(w), Some(h)) =
            (columns.checked_mul(rows), length(columns, cell_size.w), length(rows, cell_size.h))
        else {
            return Err(Error::GridSize { columns, rows });
        };
        let rect = Rect::new(origin.x, origin.y, w, h);
        rect.validate()?;
        Ok(Self { body: Body::new(rect), tiles: Tiles::new(columns, rows, cell_size) })
    }

    /// Creates a grid from rows of text.
    ///
    /// `.` is empty and `#` is solid. `^ v < >` are one-ways that block on that side. `/` and `\`
    /// are floors that slope from corner to corner.
    ///
    /// # Errors
    ///
    /// Fails for the same reasons as [`new`](Self::new), and if the rows differ in length or hold
    /// any other character.
    pub fn from_rows<S: AsRef<str>>(
        origin: Point,
        cell_size: Size,
        rows: impl IntoIterator<Item = S>,
    ) -> Result<Self, Error> {
        let drawing = Drawing::new(rows).map_err(|Ragged { row, found, expected }| {
            Error::RaggedGrid { row, found, expected }
        })?;
        let mut grid = Self::new(origin, cell_size, drawing.columns, drawing.rows)?;
        for (cell, symbol) in drawing.symbols() {
            grid.set_tile(
                cell,
                Tile::from_symbol(symbol).ok_or(Error::UnknownTile { symbol, cell })?,
            )?;
        }
        Ok(grid)
    }

    /// Puts the grid on these layers.
    #[must_use]
    pub fn with_layer(mut self, layer: Layers) -> Self {
        self.body.collider_mut().layer = layer;
        self
    }

    /// Sets the grid's layer mask, so that it interacts only with bodies on these layers.
    #[must_use]
    pub fn with_mask(mut self, mask: Layers) -> Self {
        self.body.collider_mut().mask = mask;
        self
    }

    /// Sets the grid's tag, a number that the game chooses.
    #[must_use]
    pub fn with_tag(mut self, tag: Tag) -> Self {
        self.body.collider_mut().tag = tag;
        self
    }

    /// Returns the pixels of the world that the grid covers.
    pub fn rect(&self) -> Rect {
        self.body.rect()
    }

    /// Returns the size of one tile, in pixels.
    pub fn cell_size(&self) -> Size {
        self.tiles.cell_size()
    }

    /// Returns the grid's width in tiles.
    pub fn columns(&self) -> u32 {
        self.tiles.columns()
    }

    /// Returns the grid's height in tiles.
    pub fn rows(&self) -> u32 {
        self.tiles.rows()
    }

    /// Returns the tile in a cell. A cell outside the grid is empty.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell)
    }

    /// Returns the cell that covers a pixel of the world, or `None` if the grid does not cover it.
    pub fn cell_at(&self, pixel: Point) -> Option<Cell> {
        self.tiles.cell_at(self.body.position(), pixel)
    }

    /// Returns the pixels of the world that a cell covers, or `None` if the cell is outside the
    /// grid.
    pub fn cell_rect(&self, cell: Cell) -> Option<Rect> {
        self.tiles.cell_rect(self.body.position(), cell)
    }

    /// Lists each non-empty tile with its cell and its rectangle, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Rect, Tile)> + '_ {
        self.tiles_in(self.rect())
    }

    /// Lists the [`tiles`](Self::tiles) whose cells share a pixel with `area`.
    pub fn tiles_in(&self, area: Rect) -> impl Iterator<Item = (Cell, Rect, Tile)> + '_ {
        self.tiles.placed_in(self.body.position(), area)
    }

    /// Returns whether the two have the same tiles, wherever they are. Only for `movement-trace`.
    #[doc(hidden)]
    pub fn has_tiles_of(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }

    /// Returns the pixel mask that has this id in this grid, if there is one.
    pub fn pixel_mask(&self, id: PixelMaskId) -> Option<&PixelMask> {
        self.tiles.pixel_mask(id)
    }

    /// Adds a pixel mask to the grid, and returns the id by which shaped tiles can use it. Adding
    /// an equal mask again returns the same id.
    ///
    /// ```
    /// use pixelstep::{Cell, Dir, PixelMask, Point, Size, Tile, TileGrid};
    ///
    /// let size = Size::new(8, 8);
    /// let mut grid = TileGrid::from_rows(Point::ZERO, size, ["..", "##"])?;
    /// let gentle = grid.add_pixel_mask(PixelMask::slope(size, Dir::Up, 0, 4)?)?;
    /// grid.set_tile(Cell::new(1, 0), Tile::Shaped(gentle))?;
    /// # Ok::<(), pixelstep::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the mask is not the size of a cell, if a cell has more than 2²⁰ pixels, or if the
    /// grid has [`MAX_PIXEL_MASKS`](Self::MAX_PIXEL_MASKS) already.
    pub fn add_pixel_mask(&mut self, mask: PixelMask) -> Result<PixelMaskId, Error> {
        self.tiles.add_pixel_mask(mask)
    }

    /// Changes one tile.
    ///
    /// # Errors
    ///
    /// Fails if the cell is outside the grid, or the tile names a pixel mask that the grid cannot
    /// have.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) -> Result<(), Error> {
        self.tiles.set(cell, tile)
    }
}

/// Tiles in the pixels of the world, for a grid whose top left is at `origin`.
impl Tiles {
    pub(crate) fn cell_at(&self, origin: Point, pixel: Point) -> Option<Cell> {
        let (local, size) = (pixel - origin, self.cell_size());
        let is_inside = self.bounds().rect().contains(local);
        is_inside.then(|| Cell::new((local.x / size.w) as u32, (local.y / size.h) as u32))
    }

    pub(crate) fn cell_rect(&self, origin: Point, cell: Cell) -> Option<Rect> {
        Some(self.bounds_of(cell)?.translated(origin).rect())
    }

    pub(crate) fn placed_in(
        &self,
        origin: Point,
        area: Rect,
    ) -> impl Iterator<Item = (Cell, Rect, Tile)> + '_ {
        let area = area.overlap(self.bounds().translated(origin).rect());
        let tiles = area
            .into_iter()
            .flat_map(move |area| self.non_empty(Bounds::of(area).relative_to(origin)));
        tiles.map(move |(cell, tile)| {
            (cell, self.layout.bounds_of(cell).translated(origin).rect(), tile)
        })
    }
}
