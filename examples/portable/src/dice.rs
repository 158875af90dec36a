use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

/// A linear congruential generator, which is part of a scene's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    /// A number in `0..sides`.
    pub(crate) fn roll(&mut self, sides: i32) -> i32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as i32 % sides
    }

    /// A speed of up to `limit` either way.
    pub(crate) fn speed(&mut self, limit: Fx) -> Fx {
        limit * Fx::ratio(self.roll(2001) - 1000, 1000)
    }
}
