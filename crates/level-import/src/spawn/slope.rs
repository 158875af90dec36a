use std::fmt;

use actor_core::{Dir, Pixels, Point, Size};
use collision_system::{Error, PixelMask};

use super::rule::Quoted;
use crate::{Fields, Flip};

/// A straight slope that fills a cell or an entity's box, for [`Rules::sloped`](super::Rules::sloped).
///
/// It is a floor unless [`facing`](Self::facing) says otherwise, and it is mirrored with a flipped
/// tile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
#[doc(alias = "ramp")]
pub struct Slope {
    heights: Heights,
    facing: Dir,
    from_top: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Heights {
    Rising,
    Falling,
    Pixels([Pixels; 2]),
    Properties([String; 2]),
}

impl Slope {
    /// The slope from the bottom left corner to the top right one, `/`. It is the shape of
    /// [`Tile::SLOPE_UP`](collision_system::Tile::SLOPE_UP).
    pub const RISING: Self = Self::of(Heights::Rising);
    /// The slope from the top left corner to the bottom right one, `\`. It is the shape of
    /// [`Tile::SLOPE_DOWN`](collision_system::Tile::SLOPE_DOWN).
    pub const FALLING: Self = Self::of(Heights::Falling);

    const fn of(heights: Heights) -> Self {
        Self { heights, facing: Dir::Up, from_top: false }
    }

    /// Returns a slope that is this many pixels high at its left and right ends.
    pub const fn new(left: Pixels, right: Pixels) -> Self {
        Self::of(Heights::Pixels([left, right]))
    }

    /// Returns a slope that reads its two heights from these properties of each tile or entity. A
    /// tile or entity that lacks either property keeps its usual shape.
    pub fn from_properties(left: impl Into<String>, right: impl Into<String>) -> Self {
        Self::of(Heights::Properties([left.into(), right.into()]))
    }

    /// Turns the sloping side towards `side`. With [`Dir::Down`] the slope is a ceiling, and its
    /// heights hang from the top. With left or right it is a wall, and the first height is its
    /// thickness at the top.
    pub fn facing(self, side: Dir) -> Self {
        Self { facing: side, ..self }
    }

    /// Makes the two heights measure the empty space in front of the slope, instead of its
    /// thickness. For a floor, each height is then the distance from the top of the tile down to
    /// the surface.
    pub fn measured_from_top(self) -> Self {
        Self { from_top: true, ..self }
    }

    /// Whether something with these properties has the heights that this needs.
    pub(super) fn fits(&self, fields: &Fields) -> bool {
        self.thickness(fields, 0).is_some()
    }

    /// At each end, in a box that is `full` pixels deep.
    fn thickness(&self, fields: &Fields, full: Pixels) -> Option<[Pixels; 2]> {
        let height = |name: &String| {
            let value = fields.get(name)?;
            let written = || value.as_text()?.trim().parse::<f64>().ok();
            Some(value.as_float().or_else(written).filter(|n| n.is_finite())?.round() as Pixels)
        };
        let heights = match &self.heights {
            Heights::Rising => return Some([0, full]),
            Heights::Falling => return Some([full, 0]),
            Heights::Pixels(heights) => *heights,
            Heights::Properties([left, right]) => [height(left)?, height(right)?],
        };
        Some(heights.map(|height| if self.from_top { full.saturating_sub(height) } else { height }))
    }

    /// The slope in a box of this size, after the flip.
    pub(super) fn pixels(
        &self,
        fields: &Fields,
        size: Size,
        flip: Flip,
    ) -> Result<PixelMask, Error> {
        let own = if flip.diagonal { Size::new(size.h, size.w) } else { size };
        let axis = self.facing.axis();
        let [start, end] = self.thickness(fields, own.along(axis)).unwrap_or_default();
        let unflipped = PixelMask::slope(own, self.facing, start, end)?;
        PixelMask::from_fn(size, |Point { x, y }| {
            let x = if flip.horizontal { size.w - 1 - x } else { x };
            let y = if flip.vertical { size.h - 1 - y } else { y };
            unflipped.is_filled(if flip.diagonal { Point::new(y, x) } else { Point::new(x, y) })
        })
    }
}

/// The keys of a rule in a rules file.
pub(super) struct Keys<'a>(pub &'a Slope);

impl fmt::Display for Keys<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Slope { heights, facing, from_top } = self.0;
        match heights {
            Heights::Rising => f.write_str(r#"slope = "rising""#)?,
            Heights::Falling => f.write_str(r#"slope = "falling""#)?,
            Heights::Pixels([left, right]) => write!(f, "slope = [{left}, {right}]")?,
            Heights::Properties([left, right]) => {
                write!(f, "slope = [{}, {}]", Quoted(left), Quoted(right))?
            }
        }
        if *facing != Dir::Up {
            write!(f, r#", facing = "{}""#, format!("{facing:?}").to_lowercase())?;
        }
        if *from_top { f.write_str(", from_top = true") } else { Ok(()) }
    }
}
