//! How the readers store what a layer draws. [`Sprite`](crate::Sprite) is the view of it.

use std::sync::Arc;
use std::time::Duration;

use actor_core::{Point, Rect};

use crate::{Color, Fill, Flip, TileInfo};

/// A part of an image.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cutout {
    pub image: Option<Arc<str>>,
    /// `None` is the whole image.
    pub source: Option<Rect>,
    pub transparent: Option<Color>,
}

/// One picture of an animated tile.
#[derive(Clone, Debug, PartialEq)]
pub struct AnimationFrame {
    pub(crate) cutout: Cutout,
    pub(crate) duration: Duration,
}

impl AnimationFrame {
    /// Returns the path of the image, in the same form as [`Sprite::image`](crate::Sprite::image).
    pub fn image(&self) -> Option<&str> {
        self.cutout.image.as_deref()
    }

    /// Returns the part of the image to draw, or `None` for all of it.
    pub fn source(&self) -> Option<Rect> {
        self.cutout.source
    }

    /// Returns how long the picture is shown.
    pub fn duration(&self) -> Duration {
        self.duration
    }
}

/// An image that is cut into a grid of tiles.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sheet {
    pub image: Option<Arc<str>>,
    pub transparent: Option<Color>,
    /// Zero if the file does not tell.
    pub columns: u32,
    pub tile: [u32; 2],
    /// The pixels before the first tile.
    pub margin: [u32; 2],
    /// The pixels between two tiles.
    pub spacing: [u32; 2],
}

impl Sheet {
    /// Has no image if the tile cannot be found in it.
    pub(crate) fn cutout(&self, id: u32) -> Cutout {
        let cell = id.checked_rem(self.columns).zip(id.checked_div(self.columns));
        cell.map(|(column, row)| self.cutout_at([column, row])).unwrap_or_default()
    }

    pub(crate) fn cutout_at(&self, cell: [u32; 2]) -> Cutout {
        let corner = [0, 1].map(|i| {
            let step = f64::from(self.tile[i]) + f64::from(self.spacing[i]);
            f64::from(self.margin[i]) + f64::from(cell[i]) * step
        });
        self.cut(corner, self.tile.map(f64::from))
    }

    pub(crate) fn cut(&self, corner: [f64; 2], size: [f64; 2]) -> Cutout {
        match source_rect(corner, size) {
            None => Cutout::default(),
            source => Cutout { image: self.image.clone(), source, transparent: self.transparent },
        }
    }
}

/// The nearest whole pixels of an image, unless they are none or lie beyond any image.
pub(crate) fn source_rect([x, y]: [f64; 2], [w, h]: [f64; 2]) -> Option<Rect> {
    let corner = crate::geometry::round_point([x, y]).ok()?;
    let Point { x: w, y: h } = crate::geometry::round_point([w, h]).ok()?;
    crate::geometry::rect(corner, w.into(), h.into()).ok().filter(|rect| !rect.is_empty())
}

/// How a tile of a tileset looks.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TileArt {
    pub cutout: Cutout,
    pub animation: Vec<AnimationFrame>,
    /// The box that a tile layer draws it in, which stands on the cell's bottom left corner.
    pub frame: [f64; 2],
    /// Its size in that box, where it is centred.
    pub size: [f64; 2],
    /// How far it is moved from there.
    pub offset: [f64; 2],
}

impl TileArt {
    /// Where it is drawn in a cell. A diagonal flip swaps the width and the height.
    pub(crate) fn place(&self, [left, bottom]: [f64; 2], flip: Flip) -> Place {
        let turned = |[w, h]: [f64; 2]| if flip.diagonal { [h, w] } else { [w, h] };
        let (frame, size) = (turned(self.frame), turned(self.size));
        let corner = [left, bottom - frame[1]];
        Place::upright(
            [0, 1].map(|i| corner[i] + self.offset[i] + (frame[i] - size[i]) / 2.0),
            size,
        )
    }
}

/// Where a sprite lies in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub position: [f64; 2],
    pub extent: Extent,
    /// Degrees clockwise about `position`.
    pub rotation: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extent {
    /// This many pixels, right and down from the position.
    Pixels([f64; 2]),
    /// The size of its image times `scale`. `anchor` is the part that lies before the position.
    Image { scale: [f64; 2], anchor: [f64; 2] },
}

impl Place {
    pub(crate) fn upright(position: [f64; 2], size: [f64; 2]) -> Self {
        Self { position, extent: Extent::Pixels(size), rotation: 0.0 }
    }

    /// The world position of a point that is given from `position`, before the rotation.
    pub(crate) fn locate(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let (mut sin, mut cos) = (self.rotation % 360.0).to_radians().sin_cos();
        if self.rotation % 90.0 == 0.0 {
            (sin, cos) = (sin.round(), cos.round());
        }
        [self.position[0] + x * cos - y * sin, self.position[1] + x * sin + y * cos]
    }
}

/// A sprite that is stored by itself, because it is not simply a cell of its layer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stamp {
    pub cutout: Cutout,
    pub place: Place,
    pub flip: Flip,
    pub fill: Fill,
    pub opacity: f64,
    pub tile: Option<Arc<TileInfo>>,
    /// An index into the layer's entities.
    pub entity: Option<usize>,
}

impl Stamp {
    pub(crate) fn new(cutout: Cutout, place: Place) -> Self {
        let (flip, fill) = (Flip::default(), Fill::Stretch);
        Self { cutout, place, flip, fill, opacity: 1.0, tile: None, entity: None }
    }
}

/// What a layer draws.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Drawing {
    /// Each cell's tile. Storing nothing more keeps a large map small.
    Cells {
        /// The part of a pixel that rounding took from the layer's origin.
        fraction: [f64; 2],
        right_to_left: bool,
        bottom_to_top: bool,
    },
    Stamps(Vec<Stamp>),
}

/// What applies to all the sprites of a layer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub opacity: f64,
    pub tint: Option<Color>,
    pub parallax: [f64; 2],
    /// When the middle of the view is at this world position, parallax moves nothing.
    pub parallax_origin: [f64; 2],
}

impl Default for Look {
    fn default() -> Self {
        Self { opacity: 1.0, tint: None, parallax: [1.0; 2], parallax_origin: [0.0; 2] }
    }
}
