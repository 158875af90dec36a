//! The hash function of checksums. Users commit its results, so it can never change.

use actor_core::{Point, Rect, Vec2};

/// A running hash of 64-bit words. Changing any one word always changes the result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Digest(u64);

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The finaliser of `SplitMix64`: one to one, and each bit reaches every other.
#[inline]
pub(crate) const fn scramble(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

impl Digest {
    pub(crate) const fn new() -> Self {
        Self(GOLDEN_RATIO)
    }

    #[inline]
    pub(crate) fn word(&mut self, word: u64) {
        let scrambled = scramble(word.wrapping_add(GOLDEN_RATIO));
        self.0 = (self.0.rotate_left(27) ^ scrambled).wrapping_mul(GOLDEN_RATIO);
    }

    #[inline]
    pub(crate) fn halves(&mut self, high: u32, low: u32) {
        self.word(u64::from(high) << 32 | u64::from(low));
    }

    #[inline]
    pub(crate) fn point(&mut self, point: Point) {
        self.halves(point.x.cast_unsigned(), point.y.cast_unsigned());
    }

    #[inline]
    pub(crate) fn rect(&mut self, rect: Rect) {
        self.point(rect.position());
        self.point(Point::new(rect.w, rect.h));
    }

    #[inline]
    pub(crate) fn vec2(&mut self, vector: Vec2) {
        self.word(vector.x.to_bits().cast_unsigned());
        self.word(vector.y.to_bits().cast_unsigned());
    }

    pub(crate) const fn finish(self) -> u64 {
        scramble(self.0)
    }
}
