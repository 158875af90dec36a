use core::fmt;
use core::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use crate::{Axis, Pixels};

/// A position or an offset in whole pixels. Its arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// The horizontal coordinate, which grows to the right.
    pub x: Pixels,
    /// The vertical coordinate, which grows downwards.
    pub y: Pixels,
}

impl Point {
    /// The origin, or no offset.
    pub const ZERO: Self = Self::new(0, 0);

    /// Creates the point (`x`, `y`).
    #[inline]
    pub const fn new(x: Pixels, y: Pixels) -> Self {
        Self { x, y }
    }

    /// Returns the point's coordinate on one axis.
    #[inline]
    pub const fn along(self, axis: Axis) -> Pixels {
        match axis {
            Axis::X => self.x,
            Axis::Y => self.y,
        }
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// Converts a type with the fields `x` and `y` to and from an array and a tuple.
macro_rules! pair_conversions {
    ($name:ident, $number:ty) => {
        impl From<($number, $number)> for $name {
            fn from((x, y): ($number, $number)) -> Self {
                Self { x, y }
            }
        }

        impl From<[$number; 2]> for $name {
            fn from([x, y]: [$number; 2]) -> Self {
                Self { x, y }
            }
        }

        impl From<$name> for ($number, $number) {
            fn from($name { x, y }: $name) -> Self {
                (x, y)
            }
        }

        impl From<$name> for [$number; 2] {
            fn from($name { x, y }: $name) -> Self {
                [x, y]
            }
        }
    };
}
pub(crate) use pair_conversions;

pair_conversions!(Point, Pixels);

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A width and a height in whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The width.
    pub w: Pixels,
    /// The height.
    pub h: Pixels,
}

impl Size {
    /// Creates a size of `w` by `h` pixels.
    #[inline]
    pub const fn new(w: Pixels, h: Pixels) -> Self {
        Self { w, h }
    }

    /// Returns the width for [`Axis::X`], and the height for [`Axis::Y`].
    #[inline]
    pub const fn along(self, axis: Axis) -> Pixels {
        Point::new(self.w, self.h).along(axis)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.w, self.h)
    }
}

/// The place of a tile in its grid, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The column, counted from 0 at the left.
    pub column: u32,
    /// The row, counted from 0 at the top.
    pub row: u32,
}

impl Cell {
    /// Creates the cell in this column and row.
    #[inline]
    pub const fn new(column: u32, row: u32) -> Self {
        Self { column, row }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}, row {}", self.column, self.row)
    }
}
