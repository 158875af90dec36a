use crate::{Fx, Pixels};

/// The rule by which a move rounds a fractional distance to whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Rounding {
    /// Rounds to the nearest pixel, and to the even one on a tie. Moves to the left mirror moves to
    /// the right, and a remainder of exactly one half moves nothing.
    #[default]
    HalfEven,
    /// Rounds a distance `r` to `floor(r + 1/2)`, as PICO-8 games do.
    HalfUp,
}

impl Rounding {
    /// Splits an amount into whole pixels and a remainder of at most one half either way.
    ///
    /// The amount is first limited to ±(2³¹ - 1), twice the width of the world.
    #[inline]
    pub fn split(self, amount: Fx) -> (Pixels, Fx) {
        const LIMIT: i64 = Fx::from_int(i32::MAX).to_bits();
        self.split_bits(amount.to_bits().clamp(-LIMIT, LIMIT))
    }

    /// [`split`](Self::split) for a remainder, which is at most one half, plus an amount.
    #[inline]
    pub(crate) fn split_sum(self, remainder: Fx, amount: Fx) -> (Pixels, Fx) {
        // Every real amount is too small to need saturating or limiting.
        if (-(1 << 30)..1 << 30).contains(&amount.floor()) {
            self.split_bits(remainder.to_bits() + amount.to_bits())
        } else {
            self.split_large_sum(remainder, amount)
        }
    }

    #[cold]
    fn split_large_sum(self, remainder: Fx, amount: Fx) -> (Pixels, Fx) {
        self.split(remainder + amount)
    }

    #[inline]
    fn split_bits(self, bits: i64) -> (Pixels, Fx) {
        let tie_goes_up = match self {
            Self::HalfEven => (bits >> 32) & 1,
            Self::HalfUp => 1,
        };
        let whole = (bits + Fx::HALF.to_bits() - 1 + tie_goes_up) >> 32;
        (whole as Pixels, Fx::from_bits(bits - (whole << 32)))
    }
}
