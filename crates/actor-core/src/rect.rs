use core::fmt;

use crate::{Dir, Pixels, Point, Size};

/// A rectangle that covers the pixels `x..x + w` by `y..y + h`.
///
/// The ends are excluded, so two rectangles that only touch do not overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    /// The left edge.
    pub x: Pixels,
    /// The top edge.
    pub y: Pixels,
    /// The width.
    pub w: Pixels,
    /// The height.
    pub h: Pixels,
}

impl Rect {
    /// The whole world, `-2²⁹..2²⁹` on each axis. A move ends at its edge.
    pub const WORLD: Self = Self::new(-(1 << 29), -(1 << 29), 1 << 30, 1 << 30);

    /// Creates a rectangle with its top left corner at (`x`, `y`).
    #[inline]
    pub const fn new(x: Pixels, y: Pixels, w: Pixels, h: Pixels) -> Self {
        Self { x, y, w, h }
    }

    /// Creates a rectangle of this size whose `anchor` is at `point`.
    ///
    /// ```
    /// use pixelstep::{Anchor, Point, Rect, Size};
    ///
    /// let player = Rect::anchored(Anchor::Bottom, Point::new(20, 40), Size::new(8, 11));
    /// assert_eq!(player, Rect::new(16, 29, 8, 11));
    /// ```
    pub fn anchored(anchor: Anchor, point: Point, size: Size) -> Self {
        let corner = point - anchor.offset_in(size);
        Self::new(corner.x, corner.y, size.w, size.h)
    }

    /// Returns the top left corner.
    #[inline]
    pub const fn position(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// Returns the width and height.
    #[inline]
    pub const fn size(self) -> Size {
        Size::new(self.w, self.h)
    }

    /// Returns `x + w`, the first column to the right of the rectangle.
    #[inline]
    pub const fn right(self) -> Pixels {
        self.x.saturating_add(self.w)
    }

    /// Returns `y + h`, the first row below the rectangle.
    #[inline]
    pub const fn bottom(self) -> Pixels {
        self.y.saturating_add(self.h)
    }

    /// Returns the coordinate of one side: `x`, [`right`](Self::right), `y` or
    /// [`bottom`](Self::bottom).
    #[inline]
    pub const fn edge(self, side: Dir) -> Pixels {
        match side {
            Dir::Left => self.x,
            Dir::Right => self.right(),
            Dir::Up => self.y,
            Dir::Down => self.bottom(),
        }
    }

    /// Returns the position of an anchor of the rectangle.
    pub fn point(self, anchor: Anchor) -> Point {
        self.position() + anchor.offset_in(self.size())
    }

    /// Returns the centre, rounded towards the top left. This is the position of
    /// [`Anchor::Center`].
    #[inline]
    pub fn center(self) -> Point {
        self.point(Anchor::Center)
    }

    /// Returns whether the rectangle covers no pixel.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Returns the same rectangle, moved by `offset`.
    #[inline]
    #[must_use]
    pub const fn translated(self, offset: Point) -> Self {
        Self::new(self.x.saturating_add(offset.x), self.y.saturating_add(offset.y), self.w, self.h)
    }

    /// Returns a rectangle of another size whose `anchor` is in the same place.
    #[must_use]
    pub fn resized(self, size: Size, anchor: Anchor) -> Self {
        Self::anchored(anchor, self.point(anchor), size)
    }

    /// Returns the rectangle with `margin` pixels added on every side. A negative margin shrinks
    /// it.
    #[must_use]
    pub const fn inflated(self, margin: Pixels) -> Self {
        let both = margin.saturating_mul(2);
        let (x, y) = (self.x.saturating_sub(margin), self.y.saturating_sub(margin));
        Self::new(x, y, self.w.saturating_add(both), self.h.saturating_add(both))
    }

    /// Returns whether the rectangle covers `pixel`.
    #[inline]
    pub fn contains(self, pixel: Point) -> bool {
        (self.x..self.right()).contains(&pixel.x) && (self.y..self.bottom()).contains(&pixel.y)
    }

    /// Returns whether `other` is wholly inside this rectangle.
    #[inline]
    pub const fn encloses(self, other: Self) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    /// Returns whether the two rectangles share a pixel.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.overlap(other).is_some()
    }

    /// Returns the pixels that the two rectangles share, or `None` if they share none.
    #[inline]
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        (x < right && y < bottom).then(|| Self::new(x, y, right - x, bottom - y))
    }

    /// Returns the smallest rectangle that encloses both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y))
    }

    /// Checks that a body can have this rectangle.
    ///
    /// # Errors
    ///
    /// Fails if the rectangle is empty, or is not wholly inside [`Rect::WORLD`].
    pub const fn validate(self) -> Result<(), RectError> {
        if self.is_empty() {
            Err(RectError::Empty(self.size()))
        } else if Self::WORLD.encloses(self) {
            Ok(())
        } else {
            Err(RectError::OutsideWorld(self))
        }
    }
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.size(), self.position())
    }
}

/// A corner of a rectangle, the middle of a side, or its centre.
///
/// The middle of an odd length is rounded towards the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Anchor {
    /// The top left corner, which is a body's position.
    TopLeft,
    /// The middle of the top side.
    Top,
    /// The top right corner.
    TopRight,
    /// The middle of the left side.
    Left,
    /// The centre.
    Center,
    /// The middle of the right side.
    Right,
    /// The bottom left corner.
    BottomLeft,
    /// The middle of the bottom side: the feet.
    Bottom,
    /// The bottom right corner.
    BottomRight,
}

impl Anchor {
    const fn offset_in(self, Size { w, h }: Size) -> Point {
        let x = match self {
            Self::TopLeft | Self::Left | Self::BottomLeft => 0,
            Self::Top | Self::Center | Self::Bottom => w / 2,
            Self::TopRight | Self::Right | Self::BottomRight => w,
        };
        let y = match self {
            Self::TopLeft | Self::Top | Self::TopRight => 0,
            Self::Left | Self::Center | Self::Right => h / 2,
            Self::BottomLeft | Self::Bottom | Self::BottomRight => h,
        };
        Point::new(x, y)
    }
}

/// The reason why a body cannot have a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RectError {
    /// The width or the height is less than 1.
    Empty(Size),
    /// The rectangle is not wholly inside [`Rect::WORLD`].
    OutsideWorld(Rect),
}

impl fmt::Display for RectError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty(size) => write!(f, "size {size} is empty: each side must be at least 1"),
            Self::OutsideWorld(rect) => {
                let (low, high) = (Rect::WORLD.x, Rect::WORLD.right());
                write!(f, "{rect} is outside the world, which covers {low}..{high}")
            }
        }
    }
}

impl core::error::Error for RectError {}
