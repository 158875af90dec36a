use std::sync::Arc;
use std::time::Duration;

use actor_core::{Rect, Size};

use super::art::{Cutout, Drawing, Extent, Place, Stamp, TileArt};
use super::fill::Piece;
use crate::{AnimationFrame, Color, Entity, Fill, Flip, Layer, LayerCell, TileInfo};

/// One picture that a layer draws: a tile, an entity's tile, a decal or a whole image.
///
/// For a plain tile, draw the [`source`](Self::source) of the [`image`](Self::image) into the
/// [`rect`](Self::rect), mirrored by the [`flip`](Self::flip). To draw every kind of sprite as its
/// editor does, draw each of its [`parts`](Self::parts) at its [`corners`](Self::corners).
#[derive(Clone, Copy)]
#[doc(alias = "tilemap", alias = "decal")]
pub struct Sprite<'a> {
    layer: &'a Layer,
    cutout: &'a Cutout,
    source: Option<Rect>,
    place: Place,
    flip: Flip,
    fill: Fill,
    opacity: f64,
    tile: Option<&'a TileInfo>,
    entity: Option<&'a Entity>,
}

impl Layer {
    /// Returns the layer's sprites in drawing order, including the hidden ones.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite<'_>> {
        self.sprites_of([i32::MIN; 2], [i32::MAX; 2])
    }

    /// Returns the [sprites](Self::sprites) that may reach into `area`, ignoring parallax. In a
    /// Tiled or Ogmo tile layer this looks only at the cells near the area, however large the layer
    /// is.
    #[doc(alias = "culling")]
    pub fn sprites_in(&self, area: Rect) -> impl Iterator<Item = Sprite<'_>> {
        let reach = |tile: &Arc<TileInfo>| {
            let TileArt { frame: [w, h], offset: [x, y], .. } = tile.art;
            w.max(h) + x.abs().max(y.abs()) + 1.0
        };
        let reach = self.cells.palette.values().map(reach).fold(0.0, f64::max);
        let cell = |x: i32, y: i32, by: f64| {
            [(x, self.origin.x, self.cell_size.w), (y, self.origin.y, self.cell_size.h)].map(
                |(at, origin, size)| {
                    ((f64::from(at) - f64::from(origin) + by) / f64::from(size)).floor() as i32
                },
            )
        };
        let sprites =
            self.sprites_of(cell(area.x, area.y, -reach), cell(area.right(), area.bottom(), reach));
        sprites.filter(move |sprite| {
            let is_unbounded =
                sprite.size().is_none() || matches!(sprite.fill, Fill::Endless { .. });
            is_unbounded || sprite.reaches(area)
        })
    }

    /// All the stamps, or the cells from one column and row to another.
    fn sprites_of(&self, first: [i32; 2], last: [i32; 2]) -> impl Iterator<Item = Sprite<'_>> {
        let (stamps, cells) = match &self.drawing {
            Drawing::Stamps(stamps) => (&stamps[..], None),
            &Drawing::Cells { fraction, right_to_left, bottom_to_top } => {
                let cells = self.cells_in_order(first, last, right_to_left, bottom_to_top);
                (&[][..], Some(cells.map(move |cell| Sprite::of_cell(self, cell, fraction))))
            }
        };
        stamps.iter().map(|stamp| Sprite::of_stamp(self, stamp)).chain(cells.into_iter().flatten())
    }
}

impl<'a> Sprite<'a> {
    fn of_cell(layer: &'a Layer, cell: LayerCell<'a>, [x, y]: [f64; 2]) -> Self {
        let (tile, rect) = (cell.tile(), cell.rect());
        let foot = [f64::from(rect.x) + x, f64::from(rect.bottom()) + y];
        Self {
            layer,
            cutout: &tile.art.cutout,
            source: tile.art.cutout.source,
            place: tile.art.place(foot, cell.flip()),
            flip: cell.flip(),
            fill: Fill::Stretch,
            opacity: 1.0,
            tile: Some(tile),
            entity: None,
        }
    }

    fn of_stamp(layer: &'a Layer, stamp: &'a Stamp) -> Self {
        Self {
            layer,
            cutout: &stamp.cutout,
            source: stamp.cutout.source,
            place: stamp.place,
            flip: stamp.flip,
            fill: stamp.fill,
            opacity: stamp.opacity,
            tile: stamp.tile.as_deref(),
            entity: stamp.entity.and_then(|index| layer.entities.get(index)),
        }
    }

    /// Rounding its box must not lose a sprite that reaches half a pixel into the view.
    fn reaches(&self, view: Rect) -> bool {
        self.rect().inflated(1).intersects(view)
    }

    /// Returns the path of the image, relative to the folder of the level's file and with forward
    /// slashes. [`Level::path_of`](crate::Level::path_of) turns it into a path to open.
    ///
    /// It is `None` if the level names no file, as for the icons that are built into LDtk.
    pub fn image(&self) -> Option<&'a str> {
        self.cutout.image.as_deref()
    }

    /// Returns the part of the image to draw. `None` means the whole image, whose size the level
    /// does not give.
    pub fn source(&self) -> Option<Rect> {
        self.source
    }

    /// Returns the exact world position of the sprite's top left corner, before any
    /// [rotation](Self::rotation). For an Ogmo decal, which has no [size](Self::size), it is the
    /// decal's origin.
    pub fn position(&self) -> [f64; 2] {
        self.place.position
    }

    /// Returns the sprite's exact width and height in the world, after the flips and before any
    /// rotation. Returns `None` if they depend on the size of the image; [`parts`](Self::parts)
    /// then works them out.
    pub fn size(&self) -> Option<[f64; 2]> {
        match self.place.extent {
            Extent::Pixels(size) => Some(size),
            Extent::Image { .. } => None,
        }
    }

    /// Returns the upright box around the sprite, with each edge at the nearest world pixel. The
    /// box is empty if the sprite has no [size](Self::size).
    pub fn rect(&self) -> Rect {
        let corners = self.corners();
        let [(left, right), (top, bottom)] = [0, 1].map(|i| {
            let pixels = corners.map(|corner| (corner[i] + 0.5).floor() as i32);
            pixels.iter().fold((i32::MAX, i32::MIN), |(low, high), &at| (low.min(at), high.max(at)))
        });
        Rect::new(left, top, right.saturating_sub(left), bottom.saturating_sub(top))
    }

    /// Returns where the top left, top right, bottom right and bottom left corners of the source
    /// land in the world. This includes the flips and the rotation.
    pub fn corners(&self) -> [[f64; 2]; 4] {
        let [w, h] = self.size().unwrap_or_default();
        [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|[u, v]| {
            let [u, v] = if self.flip.diagonal { [v, u] } else { [u, v] };
            let u = if self.flip.horizontal { 1.0 - u } else { u };
            let v = if self.flip.vertical { 1.0 - v } else { v };
            self.place.locate([u * w, v * h])
        })
    }

    /// Returns how the source is mirrored within the sprite's box.
    pub fn flip(&self) -> Flip {
        self.flip
    }

    /// Returns the sprite's rotation in degrees clockwise about its [position](Self::position).
    pub fn rotation(&self) -> f64 {
        self.place.rotation
    }

    /// Returns how the source fills the sprite's box.
    pub fn fill(&self) -> Fill {
        self.fill
    }

    /// Returns the sprite's opacity, from 0 (invisible) to 1 (opaque). It includes the opacity of
    /// the layer and its groups.
    pub fn opacity(&self) -> f64 {
        (self.opacity * self.layer.look.opacity).clamp(0.0, 1.0)
    }

    /// Returns the colour to multiply the sprite's pixels by, if its Tiled layer or that layer's
    /// groups have a tint.
    pub fn tint(&self) -> Option<Color> {
        self.layer.look.tint
    }

    /// Returns the colour in the image that Tiled treats as transparent, if one is set.
    pub fn transparent_color(&self) -> Option<Color> {
        self.cutout.transparent
    }

    /// Returns whether the editor shows the sprite, its layer and the layer's groups.
    pub fn is_visible(&self) -> bool {
        self.layer.visible && self.entity.is_none_or(Entity::is_visible)
    }

    /// Returns the tile that the sprite shows, if it is from a tileset.
    pub fn tile(&self) -> Option<&'a TileInfo> {
        self.tile
    }

    /// Returns the entity that the sprite is a picture of, if any. A game that draws its own
    /// entities skips such sprites.
    pub fn entity(&self) -> Option<&'a Entity> {
        self.entity
    }

    /// Returns the frames of an animated tile, which loop. The list is empty for a still sprite.
    pub fn animation(&self) -> &'a [AnimationFrame] {
        self.tile.map_or(&[], |tile| &tile.art.animation)
    }

    /// Returns the sprite with the frame that its animation shows at `time`. Until this is called,
    /// an animated sprite shows the tile that was placed in the editor.
    #[must_use]
    pub fn at(self, time: Duration) -> Self {
        let frames = self.animation();
        let period = frames.iter().map(|frame| frame.duration.as_nanos()).sum();
        let Some(mut left) = time.as_nanos().checked_rem(period) else {
            return self;
        };
        for AnimationFrame { cutout, duration } in frames {
            match left.checked_sub(duration.as_nanos()) {
                Some(rest) => left = rest,
                None => return Self { cutout, source: cutout.source, ..self },
            }
        }
        self
    }

    /// Splits the sprite into the plain sprites that draw it within `view`. `image` is the size of
    /// the sprite's image.
    ///
    /// Each part has a source, a size and [`Fill::Stretch`]. Most sprites have one part, or none
    /// when they are out of view.
    pub fn parts(self, image: Size, view: Rect) -> impl Iterator<Item = Sprite<'a>> {
        let source = self.source.unwrap_or(Rect::new(0, 0, image.w, image.h));
        let mut whole = Self { source: Some(source), fill: Fill::Stretch, ..self };
        if let Extent::Image { scale, anchor } = self.place.extent {
            let size = [f64::from(source.w) * scale[0], f64::from(source.h) * scale[1]];
            whole.place.position = self.place.locate([0, 1].map(|i| -anchor[i] * size[i]));
            whole.place.extent = Extent::Pixels(size);
        }
        let is_plain = self.fill == Fill::Stretch;
        let plain = is_plain && !source.is_empty() && whole.reaches(view);
        let size = whole.size().unwrap_or_default();
        let pieces = (!is_plain).then(|| self.fill.pieces(source, whole.position(), size, view));
        let part = move |Piece { source, position, size }| Self {
            source: Some(source),
            place: Place::upright(position, size),
            ..whole
        };
        plain.then_some(whole).into_iter().chain(pieces.into_iter().flatten().map(part))
    }
}

impl std::fmt::Debug for Sprite<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Sprite")
            .field("image", &self.image())
            .field("source", &self.source)
            .field("position", &self.position())
            .field("size", &self.size())
            .field("flip", &self.flip)
            .finish_non_exhaustive()
    }
}
