//! The pixel masks and tiles that bodies are made of.

use alloc::vec::Vec;

use actor_core::{Body, Rect, Size};

use super::Bodies;
use crate::error::Error;
use crate::form::{Block, Form, PixelMask, TileGrid, Tiles};
use crate::geometry::Bounds;
use crate::id::{BodyId, BodyKind, GridId, Handle, SolidId};

/// What fills a body that is no plain box.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Pixels(PixelMask),
    Tiles(Tiles),
}

impl Shape {
    pub(super) fn check_size(&self, expected: Size) -> Result<(), Error> {
        let found = match self {
            Self::Pixels(pixels) => pixels.size(),
            Self::Tiles(tiles) => tiles.bounds().rect().size(),
        };
        if found == expected { Ok(()) } else { Err(Error::PixelMaskMismatch { found, expected }) }
    }
}

const LIVE_GRID: &str = "a live grid has tiles";

impl Bodies {
    /// The form of a body, or of the copy of it that covers `bounds`.
    #[inline(always)]
    pub(super) fn form_at(
        &self,
        kind: BodyKind,
        slot: usize,
        body: &Body,
        bounds: Bounds,
    ) -> Form<'_> {
        match kind {
            BodyKind::Actor | BodyKind::Trigger => Form::plain(bounds),
            BodyKind::Grid => Form::Tiles(bounds, self.grids[slot].as_ref().expect(LIVE_GRID)),
            BodyKind::Solid => {
                let block =
                    |pixels| Form::Block(Block { bounds, pixels, one_way: body.one_way_face() });
                match self.solid_shapes.get(slot) {
                    None | Some(None) => block(None),
                    Some(Some(Shape::Pixels(pixels))) => block(Some(pixels)),
                    Some(Some(Shape::Tiles(tiles))) => Form::Tiles(bounds, tiles),
                }
            }
        }
    }

    #[inline(always)]
    pub(crate) fn form(&self, id: impl Handle) -> Form<'_> {
        let record = self.record(id);
        self.form_at(id.kind(), id.into().slot(), &record.body, record.bounds())
    }

    #[inline]
    pub(crate) fn grid_tiles(&self, id: GridId) -> &Tiles {
        self.grids[id.0.slot()].as_ref().expect(LIVE_GRID)
    }

    pub(crate) fn grid_tiles_mut(&mut self, id: GridId) -> &mut Tiles {
        self.grids[id.0.slot()].as_mut().expect(LIVE_GRID)
    }

    /// The tiles of a grid or a moving grid.
    #[inline]
    pub(crate) fn tiles(&self, id: BodyId) -> Option<&Tiles> {
        match self.form(id) {
            Form::Tiles(_, tiles) => Some(tiles),
            Form::Block(_) => None,
        }
    }

    #[inline]
    pub(crate) fn pixel_mask(&self, id: BodyId) -> Option<&PixelMask> {
        match self.form(id) {
            Form::Block(block) => block.pixels,
            Form::Tiles(..) => None,
        }
    }

    /// A copy of a grid or a moving grid, with only the settings that a grid can have.
    pub(crate) fn to_grid(&self, id: BodyId, tiles: &Tiles) -> TileGrid {
        let mut body = *self.body(id);
        if id.kind() != BodyKind::Grid {
            body = Body::new(body.rect());
            *body.collider_mut() = *self.body(id).collider();
        }
        TileGrid { body, tiles: tiles.clone() }
    }

    fn solid_shape_mut(&mut self, id: SolidId) -> Option<&mut Shape> {
        self.solid_shapes.get_mut(id.0.slot())?.as_mut()
    }

    pub(crate) fn moving_tiles_mut(&mut self, id: SolidId) -> Result<&mut Tiles, Error> {
        match self.solid_shape_mut(id) {
            Some(Shape::Tiles(tiles)) => Ok(tiles),
            None | Some(Shape::Pixels(_)) => Err(Error::NotAGrid(id)),
        }
    }

    pub(crate) fn set_pixel_mask(
        &mut self,
        id: SolidId,
        pixels: Option<PixelMask>,
    ) -> Result<(), Error> {
        if self.tiles(id.0).is_some() {
            return Err(Error::IsAGrid(id));
        }
        let shape = pixels.map(Shape::Pixels);
        shape.as_ref().map_or(Ok(()), |shape| shape.check_size(self.body(id).rect().size()))?;
        self.put_shape(id.0, shape);
        Ok(())
    }

    /// `area` is in the world, and reaches every copy of the solid.
    pub(crate) fn fill_pixels(
        &mut self,
        id: SolidId,
        area: Rect,
        filled: bool,
    ) -> Result<(), Error> {
        let (own, extent) = (self.bounds(id), self.extent);
        if self.pixel_mask(id.0).is_none() {
            self.set_pixel_mask(id, Some(PixelMask::from_fn(own.rect().size(), |_| true)?))?;
        }
        if let (Some(Shape::Pixels(pixels)), Some(area)) =
            (self.solid_shape_mut(id), extent.clip(area))
        {
            for shift in extent.distinct_copies(own, area) {
                pixels.fill(area.relative_to(own.position() + shift).rect(), filled);
            }
        }
        Ok(())
    }

    /// Checks that a body's shape allows it to have that size.
    pub(super) fn check_resize(&self, id: BodyId, found: Size) -> Result<(), Error> {
        let expected = self.body(id).rect().size();
        let is_allowed = found == expected || self.form(id).is_box();
        if is_allowed { Ok(()) } else { Err(Error::PixelMaskMismatch { found, expected }) }
    }

    pub(super) fn put_shape(&mut self, id: BodyId, shape: Option<Shape>) {
        match (id.kind(), shape) {
            (BodyKind::Grid, Some(Shape::Tiles(tiles))) => {
                put(&mut self.grids, id.slot(), Some(tiles))
            }
            (BodyKind::Grid, None | Some(Shape::Pixels(_))) => {
                put(&mut self.grids, id.slot(), None)
            }
            (BodyKind::Solid, shape) => put(&mut self.solid_shapes, id.slot(), shape),
            (BodyKind::Actor | BodyKind::Trigger, _) => {}
        }
    }
}

/// A table grows only for a value, so that a world of plain boxes keeps none.
fn put<T>(table: &mut Vec<Option<T>>, slot: usize, value: Option<T>) {
    if value.is_some() && table.len() <= slot {
        table.resize_with(slot + 1, || None);
    }
    if let Some(entry) = table.get_mut(slot) {
        *entry = value;
    }
}
