use core::fmt;
use core::ops::{
    Add, AddAssign, Div, DivAssign, Index, IndexMut, Mul, MulAssign, Neg, Sub, SubAssign,
};

use crate::point::pair_conversions;
use crate::{Axis, Dir, Fx, Point};

/// A vector with sub-pixel precision, for a speed, a position or an offset. It can be indexed by
/// [`Axis`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Vec2 {
    /// The horizontal component, which grows to the right.
    pub x: Fx,
    /// The vertical component, which grows downwards.
    pub y: Fx,
}

impl Vec2 {
    /// The vector (0, 0).
    pub const ZERO: Self = Self::new(Fx::ZERO, Fx::ZERO);

    /// Creates the vector (`x`, `y`).
    #[inline]
    pub const fn new(x: Fx, y: Fx) -> Self {
        Self { x, y }
    }

    /// Returns the vector's straight-line length, rounded down.
    #[doc(alias = "magnitude")]
    pub fn length(self) -> Fx {
        if self.x == Fx::ZERO || self.y == Fx::ZERO {
            return (self.x + self.y).abs();
        }
        let square = |side: Fx| u128::from(side.to_bits().unsigned_abs()).pow(2);
        let bits = (square(self.x) + square(self.y)).isqrt();
        i64::try_from(bits).map_or(Fx::MAX, Fx::from_bits)
    }

    /// Returns a vector of this length that points the same way. The zero vector stays zero.
    #[must_use]
    #[doc(alias = "normalize", alias = "normalized")]
    pub fn with_length(self, length: Fx) -> Self {
        let (way, current) = self.measurable();
        Self::new(way.x.scale(length, current), way.y.scale(length, current))
    }

    /// A vector that points the same way, and its length, which is good to 31 bits or more.
    /// That of a tiny vector is mostly rounding, and that of a huge one saturates.
    fn measurable(self) -> (Self, Fx) {
        let halved = |side: Fx| Fx::from_bits(side.to_bits() / 2);
        let way = match self.length() {
            length if length == Fx::MAX => Self::new(halved(self.x), halved(self.y)),
            length if length < Fx::ONE => self / Fx::from_bits(2),
            length => return (self, length),
        };
        (way, way.length())
    }

    /// Returns this vector moved straight towards `target` by at most `step`, and never past it.
    /// The sign of `step` does not matter.
    #[must_use]
    pub fn approach(self, target: Self, step: Fx) -> Self {
        let way = target - self;
        if way.length() <= step.abs() { target } else { self + way.with_length(step.abs()) }
    }

    /// Rounds each component to the nearest whole pixel, and to the even one on a tie.
    #[must_use]
    pub const fn round(self) -> Point {
        Point::new(self.x.round(), self.y.round())
    }

    /// Returns the nearest floats as `[x, y]`, for drawing. Keep the result out of the simulation.
    pub fn to_f32(self) -> [f32; 2] {
        [self.x.to_f32(), self.y.to_f32()]
    }
}

pair_conversions!(Vec2, Fx);

impl From<Point> for Vec2 {
    #[inline]
    fn from(point: Point) -> Self {
        Self::new(point.x.into(), point.y.into())
    }
}

/// Gives the vector of length 1 that points that way.
impl From<Dir> for Vec2 {
    #[inline]
    fn from(dir: Dir) -> Self {
        dir.offset(1).into()
    }
}

impl Index<Axis> for Vec2 {
    type Output = Fx;

    #[inline]
    fn index(&self, axis: Axis) -> &Fx {
        match axis {
            Axis::X => &self.x,
            Axis::Y => &self.y,
        }
    }
}

impl IndexMut<Axis> for Vec2 {
    #[inline]
    fn index_mut(&mut self, axis: Axis) -> &mut Fx {
        match axis {
            Axis::X => &mut self.x,
            Axis::Y => &mut self.y,
        }
    }
}

impl Add for Vec2 {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

/// Scales by an [`Fx`] or an `i32`.
impl<T: Copy> Mul<T> for Vec2
where
    Fx: Mul<T, Output = Fx>,
{
    type Output = Self;

    #[inline]
    fn mul(self, factor: T) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Divides by an [`Fx`] or an `i32`.
impl<T: Copy> Div<T> for Vec2
where
    Fx: Div<T, Output = Fx>,
{
    type Output = Self;

    #[inline]
    fn div(self, divisor: T) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<T> MulAssign<T> for Vec2
where
    Self: Mul<T, Output = Self>,
{
    #[inline]
    fn mul_assign(&mut self, factor: T) {
        *self = *self * factor;
    }
}

impl<T> DivAssign<T> for Vec2
where
    Self: Div<T, Output = Self>,
{
    #[inline]
    fn div_assign(&mut self, divisor: T) {
        *self = *self / divisor;
    }
}

/// Prints as `(x, y)`. Options such as `{:.2}` apply to each of the two numbers.
impl fmt::Display for Vec2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(")?;
        self.x.fmt(f)?;
        f.write_str(", ")?;
        self.y.fmt(f)?;
        f.write_str(")")
    }
}
