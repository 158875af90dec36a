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
    /// The sprites in drawing order, including the hidden ones.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite<'_>> {
        self.sprites_of([i32::MIN; 2], [i32::MAX; 2])
    }

    /// The [sprites](Self::sprites) that may reach into `area`, before any parallax. Of a Tiled or
    /// Ogmo tile layer, only the cells near the area are looked at, however large the layer is.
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

    /// The path of the image from the folder of the level's file, with forward slashes.
    /// [`Level::path_of`](crate::Level::path_of) turns it into a path to open.
    ///
    /// It is `None` if the level names no file, as for the icons that are built into LDtk.
    pub fn image(&self) -> Option<&'a str> {
        self.cutout.image.as_deref()
    }

    /// The part of the image to draw. `None` means the whole image, whose size the level does not
    /// give.
    pub fn source(&self) -> Option<Rect> {
        self.source
    }

    /// The exact world position of its top left corner, before any [rotation](Self::rotation).
    /// For an Ogmo decal, which has no [size](Self::size), it is the decal's origin.
    pub fn position(&self) -> [f64; 2] {
        self.place.position
    }

    /// Its exact width and height in the world, after the flips and before any rotation. It is
    /// `None` if that depends on the size of the image; [`parts`](Self::parts) works it out.
    pub fn size(&self) -> Option<[f64; 2]> {
        match self.place.extent {
            Extent::Pixels(size) => Some(size),
            Extent::Image { .. } => None,
        }
    }

    /// The upright box around it, with each edge at the nearest world pixel. The box is empty if
    /// the sprite has no [size](Self::size).
    pub fn rect(&self) -> Rect {
        let corners = self.corners();
        let [(left, right), (top, bottom)] = [0, 1].map(|i| {
            let pixels = corners.map(|corner| (corner[i] + 0.5).floor() as i32);
            pixels.iter().fold((i32::MAX, i32::MIN), |(low, high), &at| (low.min(at), high.max(at)))
        });
        Rect::new(left, top, right.saturating_sub(left), bottom.saturating_sub(top))
    }

    /// Where the top left, top right, bottom right and bottom left corners of the source land in
    /// the world. This includes the flips and the rotation.
    pub fn corners(&self) -> [[f64; 2]; 4] {
        let [w, h] = self.size().unwrap_or_default();
        [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|[u, v]| {
            let [u, v] = if self.flip.diagonal { [v, u] } else { [u, v] };
            let u = if self.flip.horizontal { 1.0 - u } else { u };
            let v = if self.flip.vertical { 1.0 - v } else { v };
            self.place.locate([u * w, v * h])
        })
    }

    /// How the source is mirrored within the sprite's box.
    pub fn flip(&self) -> Flip {
        self.flip
    }

    /// Degrees clockwise about its [position](Self::position).
    pub fn rotation(&self) -> f64 {
        self.place.rotation
    }

    /// How the source fills the sprite's box.
    pub fn fill(&self) -> Fill {
        self.fill
    }

    /// From 0 (unseen) to 1 (opaque). The opacity of its layer and groups is included.
    pub fn opacity(&self) -> f64 {
        (self.opacity * self.layer.look.opacity).clamp(0.0, 1.0)
    }

    /// The colour to multiply its pixels by, if its Tiled layer or groups have one.
    pub fn tint(&self) -> Option<Color> {
        self.layer.look.tint
    }

    /// The colour of the image that Tiled leaves undrawn, if one is set.
    pub fn transparent_color(&self) -> Option<Color> {
        self.cutout.transparent
    }

    /// Whether the editor shows the sprite, its layer and the layer's groups.
    pub fn is_visible(&self) -> bool {
        self.layer.visible && self.entity.is_none_or(Entity::is_visible)
    }

    /// The tile of a tileset that it shows.
    pub fn tile(&self) -> Option<&'a TileInfo> {
        self.tile
    }

    /// The entity that it is the picture of. A game that draws its own entities skips these.
    pub fn entity(&self) -> Option<&'a Entity> {
        self.entity
    }

    /// The frames of an animated tile, which loop. The list is empty for a still sprite.
    pub fn animation(&self) -> &'a [AnimationFrame] {
        self.tile.map_or(&[], |tile| &tile.art.animation)
    }

    /// The sprite with the frame that its animation shows at `time`. Until this is called, an
    /// animated sprite shows the tile that was placed in the editor.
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

    /// The plain sprites that draw this one within `view`, given the size of its image. Each has a
    /// source, a size and [`Fill::Stretch`]. Most sprites have one part, or none when out of view.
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
