//! Every sum and product of speeds and stamina, in either of the two kinds of arithmetic.

use core::cmp::Ordering;

use actor_core::{Frames, Fx, Point, Vec2, fx};

use crate::Tuning;

const FRAMES_PER_SECOND: i32 = 60;
/// Celeste's frame, which is a hair over 1/60 s.
const FRAME: Fx = fx!(0.0166667);
/// The significant bits of a 32-bit float.
const FLOAT_BITS: u32 = 24;

/// How results are rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arithmetic {
    /// A sixtieth has no exact binary value, so twelve steps of 650/60 would miss 130 by a few bits,
    /// and a speed that should be zero would have a sign. Each result is therefore tidied to whole
    /// sixtieths if it is very near them.
    Sixtieths,
    /// Each result is rounded as a 32-bit float would be, but in integers.
    Float,
}

impl Tuning {
    pub(crate) fn arithmetic(&self) -> Arithmetic {
        if self.quirks.float_rounding { Arithmetic::Float } else { Arithmetic::Sixtieths }
    }
}

impl Arithmetic {
    /// The result of a sum.
    #[inline]
    pub(crate) fn round(self, value: Fx) -> Fx {
        match self {
            Self::Sixtieths => value,
            Self::Float => to_float(value.to_bits().into(), 0),
        }
    }

    pub(crate) fn round_both(self, value: Vec2) -> Vec2 {
        Vec2::new(self.round(value.x), self.round(value.y))
    }

    #[inline]
    pub(crate) fn product(self, a: Fx, b: Fx) -> Fx {
        match self {
            Self::Sixtieths => a * b,
            Self::Float => float_product(a, b),
        }
    }

    /// A speed times a factor.
    pub(crate) fn scaled(self, speed: Fx, factor: Fx) -> Fx {
        self.settle(self.product(speed, factor))
    }

    /// The speed of that size along `aim`, whose parts are -1, 0 or 1.
    pub(crate) fn along(self, aim: Point, size: Fx) -> Vec2 {
        match self {
            Self::Sixtieths => Vec2::from(aim).with_length(size),
            Self::Float => {
                let unit = Vec2::from(aim).with_length(Fx::ONE);
                Vec2::new(float_product(unit.x, size), float_product(unit.y, size))
            }
        }
    }

    /// What to ask of a body that has `remainder`, to move it at `speed` for one frame.
    ///
    /// Round speeds often end a frame exactly halfway between two pixels. Celeste's long frame
    /// settles those ties onwards, so both kinds use it here, and jumps reach the same pixel.
    #[inline]
    pub(crate) fn distance(self, speed: Fx, remainder: impl FnOnce() -> Fx) -> Fx {
        match self {
            Self::Sixtieths => speed * FRAME,
            Self::Float => {
                let remainder = remainder();
                self.round(remainder + float_product(speed, FRAME)) - remainder
            }
        }
    }

    /// A value per frame, as a value per second.
    pub(crate) fn per_second(self, value: Fx) -> Fx {
        self.round(tidy(value * FRAMES_PER_SECOND))
    }

    /// One frame of going towards `target` at `rate` per second.
    #[inline]
    pub(crate) fn approach(self, value: Fx, target: Fx, rate: Fx) -> Fx {
        if value == target {
            return target;
        }
        let next = value.approach(target, self.per_frame(rate));
        if next == target { self.round(target) } else { self.settle(next) }
    }

    /// What is left of `value` after one frame of spending `rate` per second.
    pub(crate) fn spend(self, value: Fx, rate: Fx) -> Fx {
        self.settle(value - self.per_frame(rate))
    }

    /// The value that has faded from `first` towards `last`, with `left` of `all` frames to go.
    pub(crate) fn fade(self, first: Fx, last: Fx, left: Frames, all: Frames) -> Fx {
        /// Only this many frames are counted one by one, so that a long fade is not slow.
        const COUNTED: Frames = 120;
        let whole = |frames: Frames| Fx::from_bits(frames.into());
        if self == Self::Sixtieths || all > COUNTED {
            return self.settle(last - (last - first).scale(whole(left), whole(all)));
        }
        let time = self.round(whole(all) / whole(FRAMES_PER_SECOND.unsigned_abs()));
        let time_left = (left..all).fold(time, |time, _| self.spend(time, Fx::ONE));
        self.round(last + float_product(first - last, time_left / time))
    }

    /// Whether `speed` is less than `limit` either way.
    pub(crate) fn is_within(self, speed: Fx, limit: Fx) -> bool {
        match self {
            // A wall bounce slows to exactly the limit here, and to just under it in floats.
            Self::Sixtieths => (-limit..limit).contains(&speed),
            Self::Float => speed.abs() < limit,
        }
    }

    #[inline]
    fn per_frame(self, rate: Fx) -> Fx {
        match self {
            Self::Sixtieths => sixtieth(rate),
            Self::Float => float_product(rate, FRAME),
        }
    }

    #[inline]
    fn settle(self, value: Fx) -> Fx {
        match self {
            Self::Sixtieths => tidy(value),
            Self::Float => self.round(value),
        }
    }
}

/// `value / 60`, in 64 bits, where the compiler can turn the division into a product.
#[inline]
fn sixtieth(value: Fx) -> Fx {
    let size = ((value.to_bits().unsigned_abs() + 30) / 60).cast_signed();
    Fx::from_bits(if value < Fx::ZERO { -size } else { size })
}

/// A whole number of sixtieths if `value` is within a millionth of one, and otherwise `value`.
fn tidy(value: Fx) -> Fx {
    const TOLERANCE: Fx = Fx::from_bits(1 << 12);
    let exact = sixtieth((value * FRAMES_PER_SECOND).round().into());
    if (exact - value).abs() <= TOLERANCE { exact } else { value }
}

#[cold]
fn float_product(a: Fx, b: Fx) -> Fx {
    let [a, b] = [a, b].map(|factor| i128::from(Arithmetic::Float.round(factor).to_bits()));
    to_float(a * b, 32)
}

/// The number whose bits are `bits >> extra`, rounded once to a float's precision, ties to even.
/// Below 2⁻⁹ an `Fx` has fewer bits than a float, which no pixel can show.
#[cold]
fn to_float(bits: i128, extra: u32) -> Fx {
    let size = bits.unsigned_abs();
    let dropped = (u128::BITS - size.leading_zeros()).saturating_sub(FLOAT_BITS).max(extra);
    let kept = size >> dropped;
    let carry = match ((size - (kept << dropped)) << 1).cmp(&(1 << dropped)) {
        Ordering::Less => 0,
        Ordering::Equal => kept & 1,
        Ordering::Greater => 1,
    };
    let size = i64::try_from((kept + carry) << (dropped - extra)).unwrap_or(i64::MAX);
    Fx::from_bits(if bits < 0 { -size } else { size })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_and_products_are_those_of_real_floats() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let [a, b] = [400.0, 3.0].map(|most| {
                let size: f32 = 0.05 + rng.f32() * most;
                if rng.bool() { size } else { -size }
            });
            let [x, y, sum, product] = [a, b, a + b, a * b].map(|float| Fx::from_f64(float.into()));
            assert_eq!(Arithmetic::Float.round(x + y), sum, "{a} + {b}");
            assert_eq!(Arithmetic::Float.product(x, y), product, "{a} * {b}");
        }
    }

    #[test]
    fn the_quick_sixtieth_is_the_plain_one() {
        for bits in (-200..200).chain([i64::MIN, i64::MAX, 650 << 32, -1000 << 32]) {
            assert_eq!(sixtieth(Fx::from_bits(bits)), Fx::from_bits(bits) / 60);
        }
    }
}
