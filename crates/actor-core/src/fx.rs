use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use core::str::FromStr;

use fixed::types::I32F32;

/// Makes the [`Fx`] that is nearest to a decimal literal, at compile time and without using a
/// float.
///
/// ```
/// use pixelstep::{Fx, fx};
///
/// const GRAVITY: Fx = fx!(0.25);
/// assert_eq!(GRAVITY * 10, fx!(2.5));
/// assert_eq!(-GRAVITY, fx!(-0.25));
/// ```
#[macro_export]
macro_rules! fx {
    (-$value:literal) => {
        const { $crate::Fx::__literal(concat!("-", stringify!($value))) }
    };
    ($value:literal) => {
        const { $crate::Fx::__literal(stringify!($value)) }
    };
}

/// A 32.32 fixed-point number, for speeds, sub-pixel distances and factors.
///
/// Arithmetic never panics and is the same in every build. It saturates at [`Fx::MIN`] and
/// [`Fx::MAX`], also on division by zero (`0 / 0` is 0). Products and quotients round to the
/// nearest value, away from zero on a tie, so `-a * b == -(a * b)`: left mirrors right.
///
/// It prints as the shortest decimal that parses back to the same bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fx(I32F32);

const ONE_BITS: i64 = 1 << 32;

impl Fx {
    /// The number 0.
    pub const ZERO: Self = Self::from_bits(0);
    /// The number 0.5.
    pub const HALF: Self = Self::from_bits(ONE_BITS / 2);
    /// The number 1.
    pub const ONE: Self = Self::from_bits(ONE_BITS);
    /// The smallest positive value, 2⁻³².
    pub const EPSILON: Self = Self::from_bits(1);
    /// The lowest value, -2³¹.
    pub const MIN: Self = Self::from_bits(i64::MIN);
    /// The highest value, just under 2³¹.
    pub const MAX: Self = Self::from_bits(i64::MAX);

    /// Only for [`fx!`], where a bad literal is a compile error.
    #[doc(hidden)]
    pub const fn __literal(text: &str) -> Self {
        Self(I32F32::lit(text))
    }

    /// Converts a whole number.
    #[inline]
    pub const fn from_int(value: i32) -> Self {
        Self::from_bits((value as i64) << 32)
    }

    /// Returns `numerator / denominator`. For example, `Fx::ratio(90, 60)` is 90 pixels a second,
    /// in pixels a frame.
    #[inline]
    pub const fn ratio(numerator: i32, denominator: i32) -> Self {
        Self::quotient((numerator as i128) << 32, denominator as i128)
    }

    /// Returns the number `bits` × 2⁻³².
    #[inline]
    pub const fn from_bits(bits: i64) -> Self {
        Self(I32F32::from_bits(bits))
    }

    /// Returns the raw bits, which are the number × 2³².
    #[inline]
    pub const fn to_bits(self) -> i64 {
        self.0.to_bits()
    }

    /// Rounds down to a whole number.
    #[inline]
    #[must_use]
    pub const fn floor(self) -> i32 {
        (self.to_bits() >> 32) as i32
    }

    /// Rounds up to a whole number.
    #[inline]
    #[must_use]
    pub const fn ceil(self) -> i32 {
        Self(self.0.saturating_ceil()).floor()
    }

    /// Rounds to the nearest whole number, and to the even one on a tie.
    #[inline]
    #[must_use]
    pub const fn round(self) -> i32 {
        Self(self.0.saturating_round_ties_even()).floor()
    }

    /// Returns the absolute value.
    #[inline]
    #[must_use]
    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// Returns -1 for a negative number, 0 for zero, and 1 for a positive number.
    #[inline]
    pub const fn signum(self) -> i32 {
        self.to_bits().signum() as i32
    }

    /// Returns the square root, rounded down, or 0 for a negative number.
    #[must_use]
    pub const fn sqrt(self) -> Self {
        if self.signum() < 0 { Self::ZERO } else { Self(self.0.sqrt()) }
    }

    /// Returns this number moved towards `target` by at most `step`, and never past it. The sign of
    /// `step` does not matter.
    ///
    /// ```
    /// use pixelstep::fx;
    ///
    /// assert_eq!(fx!(1).approach(fx!(1.5), fx!(2)), fx!(1.5));
    /// assert_eq!(fx!(1).approach(fx!(-4), fx!(2)), fx!(-1));
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias = "Approach", alias = "move_toward", alias = "MoveTowards")]
    #[doc(alias = "appr")]
    pub fn approach(self, target: Self, step: Self) -> Self {
        target.max(self - step.abs()).min(self + step.abs())
    }

    /// Returns `self * numerator / denominator`, rounded only once.
    #[inline]
    #[must_use]
    pub const fn scale(self, numerator: Self, denominator: Self) -> Self {
        let product = self.to_bits() as i128 * numerator.to_bits() as i128;
        Self::quotient(product, denominator.to_bits() as i128)
    }

    /// Converts a float, such as one from a file or a slider, to the nearest `Fx`.
    ///
    /// The conversion saturates, and NaN gives 0. The same float gives the same bits on every
    /// machine.
    pub fn from_f64(value: f64) -> Self {
        if value.is_nan() { Self::ZERO } else { Self(I32F32::saturating_from_num(value)) }
    }

    /// Returns the nearest float, for drawing. Keep the result out of the simulation.
    pub fn to_f32(self) -> f32 {
        self.0.to_num()
    }

    /// Returns the nearest float, for drawing. Keep the result out of the simulation.
    pub fn to_f64(self) -> f64 {
        self.0.to_num()
    }

    /// The same as `self.scale(other, Self::ONE)`, with a shift in place of the division.
    #[inline]
    fn product(self, other: Self) -> Self {
        let exact = i128::from(self.to_bits()) * i128::from(other.to_bits());
        // The sign bit makes a negative tie round away from zero, as a positive one does.
        let bits = (exact + i128::from(Self::HALF.to_bits() + (exact >> 127) as i64)) >> 32;
        i64::try_from(bits).map_or(if bits < 0 { Self::MIN } else { Self::MAX }, Self::from_bits)
    }

    /// The number whose bits are `dividend / divisor`.
    #[inline]
    const fn quotient(dividend: i128, divisor: i128) -> Self {
        let negative = (dividend < 0) != (divisor < 0);
        let (dividend, divisor) = (dividend.unsigned_abs(), divisor.unsigned_abs());
        match (dividend + divisor / 2).checked_div(divisor) {
            None if dividend == 0 => Self::ZERO,
            Some(size) if size <= i64::MAX as u128 => {
                Self::from_bits(if negative { -(size as i64) } else { size as i64 })
            }
            _ if negative => Self::MIN,
            _ => Self::MAX,
        }
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $assign_op:ident $assign:ident, |$a:ident, $b:ident: $rhs:ty| $result:expr) => {
        impl $op<$rhs> for Fx {
            type Output = Self;

            #[inline]
            fn $method(self, $b: $rhs) -> Self {
                let $a = self;
                $result
            }
        }

        impl $assign_op<$rhs> for Fx {
            #[inline]
            fn $assign(&mut self, other: $rhs) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(Add add, AddAssign add_assign, |a, b: Fx| Fx(a.0.saturating_add(b.0)));
operator!(Sub sub, SubAssign sub_assign, |a, b: Fx| Fx(a.0.saturating_sub(b.0)));
operator!(Mul mul, MulAssign mul_assign, |a, b: Fx| a.product(b));
operator!(Div div, DivAssign div_assign, |a, b: Fx| a.scale(Fx::ONE, b));
operator!(Mul mul, MulAssign mul_assign, |a, b: i32| Fx(a.0.saturating_mul_int(b.into())));
operator!(Div div, DivAssign div_assign, |a, b: i32| Fx::quotient(a.to_bits().into(), b.into()));

impl Neg for Fx {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl Sum for Fx {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl From<i32> for Fx {
    #[inline]
    fn from(value: i32) -> Self {
        Self::from_int(value)
    }
}

impl fmt::Display for Fx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Fx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Fx {
    type Err = ParseFxError;

    fn from_str(text: &str) -> Result<Self, ParseFxError> {
        match I32F32::overflowing_from_str(text) {
            Ok((value, false)) => Ok(Self(value)),
            Ok((_, true)) => Err(ParseFxError::OutOfRange),
            Err(_) => Err(ParseFxError::NotANumber),
        }
    }
}

/// The reason why text could not be parsed as an [`Fx`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseFxError {
    /// The text is not a decimal number.
    NotANumber,
    /// The number is outside `-2³¹..2³¹`.
    OutOfRange,
}

impl fmt::Display for ParseFxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotANumber => "not a decimal number",
            Self::OutOfRange => "outside -2147483648..2147483648",
        })
    }
}

impl core::error::Error for ParseFxError {}

/// Stored as its bits, an `i64`.
#[cfg(feature = "serde")]
impl serde::Serialize for Fx {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i64(self.to_bits())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Fx {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        i64::deserialize(deserializer).map(Self::from_bits)
    }
}
