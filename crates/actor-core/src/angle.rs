//! Angles, in whole-number arithmetic alone. Saves and checksums hold the results, so they can
//! never change by a bit.
//!
//! Each function folds its argument into the first quadrant and sums a series there. The folding
//! is what makes left mirror right and quarter turns exact, and it takes the same time for any size.

use crate::{Fx, Vec2};

/// The bits of [`Fx::FRAC_PI_2`].
const QUARTER_TURN: u64 = 6_746_518_852;

/// A series is summed with this many bits of fraction, and rounded once at the end.
const WIDE_BITS: u32 = 60;
const WIDE_ONE: u64 = 1 << WIDE_BITS;
const SPARE_BITS: u32 = WIDE_BITS - 32;

impl Fx {
    /// A quarter of a turn, in radians.
    pub const FRAC_PI_2: Self = Self::from_bits(QUARTER_TURN as i64);
    /// Half a turn, in radians: exactly twice [`FRAC_PI_2`](Self::FRAC_PI_2).
    pub const PI: Self = Self::from_bits(2 * QUARTER_TURN as i64);
    /// A whole turn, in radians: exactly twice [`PI`](Self::PI).
    pub const TAU: Self = Self::from_bits(4 * QUARTER_TURN as i64);

    /// Returns the sine of this angle in radians. The result has the same bits on every machine.
    ///
    /// It is exact at each multiple of [`FRAC_PI_2`](Self::FRAC_PI_2), and repeats exactly after
    /// [`TAU`](Self::TAU). Within a turn of zero it is off by less than 2⁻³¹.
    ///
    /// ```
    /// use pixelstep::{Fx, fx};
    ///
    /// assert_eq!((Fx::PI / 6).sin(), fx!(0.5));
    /// assert_eq!(Fx::PI.sin(), Fx::ZERO);
    /// ```
    #[must_use]
    pub const fn sin(self) -> Self {
        Self::from_bits(sine(self.to_bits().unsigned_abs()) * self.signum() as i64)
    }

    /// Returns the cosine of this angle in radians. It is as exact as [`sin`](Self::sin).
    #[must_use]
    pub const fn cos(self) -> Self {
        Self::from_bits(sine(self.to_bits().unsigned_abs() + QUARTER_TURN))
    }
}

impl Vec2 {
    /// Returns the vector of length 1 at this angle in radians. The angle 0 points right. Since y
    /// grows downwards, a positive angle turns clockwise on the screen.
    ///
    /// ```
    /// use pixelstep::{Dir, Fx, Vec2};
    ///
    /// assert_eq!(Vec2::from_angle(Fx::FRAC_PI_2), Vec2::from(Dir::Down));
    /// assert_eq!(Vec2::from(Dir::Up).angle(), -Fx::FRAC_PI_2);
    /// ```
    pub const fn from_angle(radians: Fx) -> Self {
        Self::new(radians.cos(), radians.sin())
    }

    /// Returns the angle at which the vector points, in radians from `-PI` to `PI`, measured as
    /// [`from_angle`](Self::from_angle) measures it. The angle of the zero vector is 0.
    #[doc(alias = "atan2")]
    #[must_use]
    pub const fn angle(self) -> Fx {
        let (x, y) = (self.x.to_bits().unsigned_abs(), self.y.to_bits().unsigned_abs());
        let acute = if y <= x { arctangent(y, x) } else { QUARTER_TURN - arctangent(x, y) };
        let size = if self.x.signum() < 0 { 2 * QUARTER_TURN - acute } else { acute } as i64;
        Fx::from_bits(if self.y.signum() < 0 { -size } else { size })
    }

    /// Returns the vector turned by this angle in radians. A positive angle turns clockwise on the
    /// screen. Quarter turns are exact.
    #[must_use]
    pub fn rotated(self, radians: Fx) -> Self {
        let (sin, cos) = (radians.sin(), radians.cos());
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }
}

/// The bits of the sine of the angle with these bits.
const fn sine(angle: u64) -> i64 {
    let (quadrant, rest) = (angle / QUARTER_TURN % 4, angle % QUARTER_TURN);
    let x = (if quadrant % 2 == 0 { rest } else { QUARTER_TURN - rest }) << SPARE_BITS;
    // Taylor's series from its last term: x (1 - x²/(2·3) (1 - x²/(4·5) (...))).
    let (square, mut sum, mut n) = (product(x, x), WIDE_ONE, 16);
    while n > 0 {
        sum = WIDE_ONE - product(square, sum) / (n * (n + 1));
        n -= 2;
    }
    let size = narrowed(product(x, sum)) as i64;
    if quadrant < 2 { size } else { -size }
}

/// The bits of the angle whose tangent is `rise / run`, for `rise <= run`.
const fn arctangent(rise: u64, run: u64) -> u64 {
    if rise == 0 {
        return 0;
    }
    // Euler's series, whose terms at least halve, where Taylor's hardly shrink near 45 degrees:
    // t/(1 + t²) (1 + 2/3 r (1 + 4/5 r (...))), with r = t²/(1 + t²).
    let tangent = quotient(rise, run);
    let factor = quotient(tangent, WIDE_ONE + product(tangent, tangent));
    let (ratio, mut sum, mut n) = (product(factor, tangent), WIDE_ONE, 80);
    while n > 0 {
        sum = WIDE_ONE + product(ratio, sum) / (n + 1) * n;
        n -= 2;
    }
    narrowed(product(factor, sum))
}

const fn product(a: u64, b: u64) -> u64 {
    ((a as u128 * b as u128) >> WIDE_BITS) as u64
}

const fn quotient(a: u64, b: u64) -> u64 {
    (((a as u128) << WIDE_BITS) / b as u128) as u64
}

const fn narrowed(wide: u64) -> u64 {
    (wide + (1 << (SPARE_BITS - 1))) >> SPARE_BITS
}
