use std::collections::BTreeMap;
use std::sync::Arc;

use actor_core::{Point, Rect, Size};

use super::{Drawing, Hitbox, Look};
use crate::error::Result;
use crate::limits::TILE_PIXELS;
use crate::{Entity, Fields, Flip, TileInfo, geometry};

/// What a [`Layer`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LayerKind {
    /// Cells that hold a meaning rather than a picture: an LDtk IntGrid, an Ogmo grid, or ASCII tiles.
    IntGrid,
    /// Cells from a tileset: a Tiled or Ogmo tile layer, or an LDtk tile layer or auto-layer.
    Tiles,
    /// Entities: an LDtk or Ogmo entity layer, a Tiled object layer, or ASCII letters.
    Entities,
    /// Only pictures: a Tiled image layer, or the background image of an LDtk level. Only
    /// [`Room::art_layers`](crate::Room::art_layers) lists such layers.
    Image,
    /// The decals of an Ogmo level. Each is an entity with a sprite, and never collides.
    Decals,
}

/// One layer of a room. It holds cells or entities, as its [kind](Self::kind) says, and the
/// [sprites](Self::sprites) that draw it.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub(crate) name: String,
    pub(crate) kind: LayerKind,
    pub(crate) class: String,
    pub(crate) visible: bool,
    pub(crate) fields: Fields,
    pub(crate) origin: Point,
    pub(crate) cell_size: Size,
    pub(crate) cells: Cells,
    pub(crate) entities: Vec<Entity>,
    pub(crate) drawing: Drawing,
    pub(crate) look: Look,
    /// What a tile covers, from the corner of its cell, where the tiles are larger than the cells.
    pub(crate) footprint: Option<Rect>,
    /// How many tiles are drawn off the grid, and so not where their cells are.
    pub(crate) off_grid: usize,
}

/// The non-empty cells of a layer, so that the space between them costs nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cells {
    /// In reading order, and bottom first within one cell. Each lies inside the world.
    placed: Vec<Placed>,
    /// Has an entry for each value in `placed`.
    pub(crate) palette: BTreeMap<u32, Arc<TileInfo>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placed {
    pub(crate) column: i32,
    pub(crate) row: i32,
    pub(crate) value: u32,
    pub(crate) flip: Flip,
}

impl Placed {
    pub(crate) fn unflipped(column: i32, row: i32, value: u32) -> Self {
        Self { column, row, value, flip: Flip::default() }
    }

    fn order(&self) -> (i32, i32) {
        (self.row, self.column)
    }
}

impl Layer {
    pub(crate) fn new(name: String, kind: LayerKind, origin: Point, cell_size: Size) -> Self {
        Self {
            name,
            kind,
            class: String::new(),
            visible: true,
            fields: Fields::default(),
            origin,
            cell_size,
            cells: Cells::default(),
            entities: Vec::new(),
            drawing: Drawing::Stamps(Vec::new()),
            look: Look::default(),
            footprint: None,
            off_grid: 0,
        }
    }

    /// Stores the cells, asking `describe` once for each distinct value.
    pub(crate) fn fill(
        &mut self,
        mut placed: Vec<Placed>,
        mut describe: impl FnMut(u32) -> Result<Arc<TileInfo>>,
    ) -> Result<()> {
        placed.sort_by_key(Placed::order);
        placed.shrink_to_fit();
        let mut palette = BTreeMap::new();
        for cell in &placed {
            let locate = |error: crate::LoadError| {
                error.within(format!("column {}, row {}", cell.column, cell.row))
            };
            geometry::cell_rect(self.origin, self.cell_size, cell.column, cell.row)
                .map_err(locate)?;
            if let std::collections::btree_map::Entry::Vacant(entry) = palette.entry(cell.value) {
                entry.insert(describe(cell.value).map_err(locate)?);
            }
        }
        self.cells = Cells { placed, palette };
        Ok(())
    }

    /// Returns the layer's name. The names of its Tiled groups come first, as in `cave/floor`.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn own_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    /// Returns the kind of content that the layer holds.
    pub fn kind(&self) -> LayerKind {
        self.kind
    }

    /// Returns the class of a Tiled layer. It is empty in the other formats.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// Returns whether the editor shows the layer and all the groups that it is in. Hidden layers
    /// still collide.
    pub fn is_visible(&self) -> bool {
        self.visible
    }

    /// Returns the properties of a Tiled layer. A property that the layer does not set comes from
    /// its class and its groups.
    pub fn fields(&self) -> &Fields {
        &self.fields
    }

    /// Returns the world pixel where column 0, row 0 starts, with every offset added.
    pub fn origin(&self) -> Point {
        self.origin
    }

    /// Returns the size of one cell in pixels.
    pub fn cell_size(&self) -> Size {
        self.cell_size
    }

    /// Returns the non-empty cells, in reading order. Where LDtk stacks tiles in a cell, each is
    /// given, bottom first.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = LayerCell<'_>> {
        let placed = self.cells.placed.iter();
        placed.map(|&placed| LayerCell { layer: self, placed })
    }

    /// The cells from one column and row to another, row by row and starting from any corner.
    pub(super) fn cells_in_order(
        &self,
        first: [i32; 2],
        last: [i32; 2],
        right_to_left: bool,
        bottom_to_top: bool,
    ) -> impl Iterator<Item = LayerCell<'_>> {
        fn walk<I: DoubleEndedIterator>(mut items: I, back: bool) -> impl Iterator<Item = I::Item> {
            std::iter::from_fn(move || if back { items.next_back() } else { items.next() })
        }
        let all = &self.cells.placed;
        let mut rest = &all[..all.partition_point(|cell| cell.row <= last[1])];
        rest = &rest[rest.partition_point(|cell| cell.row < first[1])..];
        let mut rows = Vec::new();
        while let Some(start) = rest.first() {
            let (row, below) = rest.split_at(rest.partition_point(|cell| cell.row == start.row));
            let row = &row[..row.partition_point(|cell| cell.column <= last[0])];
            rows.push(&row[row.partition_point(|cell| cell.column < first[0])..]);
            rest = below;
        }
        let placed = walk(rows.into_iter(), bottom_to_top)
            .flat_map(move |row| walk(row.iter(), right_to_left));
        placed.map(|&placed| LayerCell { layer: self, placed })
    }

    /// Returns the top tile at this column and row, or `None` if the cell is empty. In an infinite
    /// map, the column and the row may be negative.
    pub fn cell(&self, column: i32, row: i32) -> Option<LayerCell<'_>> {
        let all = &self.cells.placed;
        let end = all.partition_point(|cell| cell.order() <= (row, column));
        let placed = *all[..end].last()?;
        (placed.order() == (row, column)).then_some(LayerCell { layer: self, placed })
    }

    /// Returns the number of cells that are not empty.
    pub fn cell_count(&self) -> usize {
        let stacks = self.cells.placed.chunk_by(|a, b| a.order() == b.order());
        stacks.count()
    }

    /// Returns the entities, in the file's order.
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    /// Returns how fast the layer scrolls along x and y. At 1 it moves with the walls, at 0.5 it
    /// moves half as fast, and at 0 it stays fixed on the screen.
    pub fn parallax(&self) -> [f64; 2] {
        self.look.parallax
    }

    /// Returns the offset in pixels that [parallax](Self::parallax) adds to the layer's sprites
    /// while the camera shows `view`.
    pub fn parallax_offset(&self, view: Rect) -> [f64; 2] {
        let Look { parallax, parallax_origin, .. } = self.look;
        let middle = [(view.x, view.w), (view.y, view.h)]
            .map(|(start, length)| f64::from(start) + f64::from(length) / 2.0);
        [0, 1].map(|i| (middle[i] - parallax_origin[i]) * (1.0 - parallax[i]))
    }

    /// Makes each tile cover this square from its cell's corner, if that is larger than the cell.
    pub(crate) fn set_footprint(&mut self, offset: [f64; 2], size: [f64; 2]) {
        let cell = [self.cell_size.w, self.cell_size.h].map(f64::from);
        let is_near = offset.iter().chain(&size).all(|v| v.abs() <= f64::from(TILE_PIXELS));
        if is_near && (size[0] > cell[0] || size[1] > cell[1]) {
            self.footprint = super::source_rect(offset, size);
        }
    }
}

/// A non-empty cell of a [`Layer`].
#[derive(Clone, Copy)]
pub struct LayerCell<'a> {
    layer: &'a Layer,
    placed: Placed,
}

impl<'a> LayerCell<'a> {
    /// Returns the column, counted from the layer's [origin](Layer::origin).
    pub fn column(&self) -> i32 {
        self.placed.column
    }

    /// Returns the row, counted from the layer's [origin](Layer::origin).
    pub fn row(&self) -> i32 {
        self.placed.row
    }

    /// Returns the number that the file has for this cell. It is an IntGrid value, an LDtk tile id,
    /// or a Tiled global tile id without its flip bits.
    pub fn value(&self) -> u32 {
        self.placed.value
    }

    /// Returns how the tile is mirrored.
    pub fn flip(&self) -> Flip {
        self.placed.flip
    }

    /// Returns the name, tags and properties that go with the cell's value.
    pub fn tile(&self) -> &'a TileInfo {
        &self.layer.cells.palette[&self.placed.value]
    }

    /// Returns the world pixels that the cell covers.
    pub fn rect(&self) -> Rect {
        let (origin, Size { w, h }) = (self.layer.origin, self.layer.cell_size);
        Rect::new(origin.x + self.column() * w, origin.y + self.row() * h, w, h)
    }

    /// Returns the tile's collision shapes in world pixels, flipped as the tile is.
    ///
    /// A tile with no shapes gives its whole cell. In LDtk and Ogmo, a tile that is larger than its
    /// cell gives all that it covers.
    pub fn hitboxes(&self) -> Vec<Rect> {
        match &self.tile().hitboxes[..] {
            [] => vec![self.footprint()],
            shapes => shapes.iter().map(|shape| self.place(shape)).collect(),
        }
    }

    pub(crate) fn footprint(&self) -> Rect {
        let cell = self.rect();
        self.layer.footprint.map_or(cell, |tile| tile.translated(cell.position()))
    }

    pub(crate) fn place(&self, hitbox: &Hitbox) -> Rect {
        self.tile().place(hitbox.rect, self.flip(), self.rect())
    }
}

impl std::fmt::Debug for LayerCell<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("LayerCell")
            .field("column", &self.column())
            .field("row", &self.row())
            .field("value", &self.value())
            .field("flip", &self.flip())
            .finish_non_exhaustive()
    }
}
