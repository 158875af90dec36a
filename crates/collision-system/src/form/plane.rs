use alloc::vec;
use alloc::vec::Vec;
use core::iter;
use core::num::NonZeroU64;
use core::ops::Range;

use actor_core::Dir;

use crate::geometry::by_sign;

/// The bits that one unaligned eight-byte read is sure to give.
pub(super) const WINDOW: u32 = 56;

/// The first set bit, going in `dir`.
#[inline(always)]
pub(super) fn first_bit(bits: u64, dir: Dir) -> Option<u32> {
    let bits = NonZeroU64::new(bits)?;
    Some(by_sign(dir, bits.trailing_zeros(), bits.ilog2()))
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let lowest = NonZeroU64::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The first place in `range`, going in `dir`, whose bit `read` sets. It is given a start and a count.
fn search_windows(range: Range<u32>, dir: Dir, read: impl Fn(u32, u32) -> u64) -> Option<u32> {
    let search = |at: u32| Some(at + first_bit(read(at, WINDOW.min(range.end - at)), dir)?);
    let mut windows = range.clone().step_by(WINDOW as usize);
    if dir.is_positive() { windows.find_map(search) } else { windows.rev().find_map(search) }
}

/// One bit for each cell, in lanes that run along one axis, so that a sweep reads words.
///
/// The default plane holds no memory, and must not be searched.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plane {
    bytes: Vec<u8>,
    /// The bytes in a lane.
    stride: u32,
}

impl Plane {
    pub(crate) fn new(lanes: u32, lane_len: u32) -> Self {
        let stride = lane_len.div_ceil(8);
        Self { bytes: vec![0; (lanes * stride) as usize + 8], stride }
    }

    #[inline]
    pub(crate) fn is_allocated(&self) -> bool {
        self.stride != 0
    }

    #[inline]
    pub(crate) fn get(&self, lane: u32, at: u32) -> bool {
        self.is_allocated() && self.window(lane, at) & 1 != 0
    }

    pub(crate) fn set(&mut self, lane: u32, at: u32, on: bool) {
        let byte = &mut self.bytes[(lane * self.stride + at / 8) as usize];
        *byte = *byte & !(1 << (at % 8)) | u8::from(on) << (at % 8);
    }

    /// The first place in `range`, going in `dir`, that is set in any of `lanes`, which must not
    /// be empty.
    #[inline(always)]
    pub(crate) fn first(&self, lanes: Range<u32>, range: Range<u32>, dir: Dir) -> Option<u32> {
        let count = range.end - range.start;
        if count > WINDOW {
            return self.first_of_many(lanes, range, dir);
        }
        Some(range.start + first_bit(self.union(lanes, range.start, count), dir)?)
    }

    #[cold]
    fn first_of_many(&self, lanes: Range<u32>, range: Range<u32>, dir: Dir) -> Option<u32> {
        search_windows(range, dir, |at, count| self.union(lanes.clone(), at, count))
    }

    /// The first place in `range`, going in `dir`, at which any of `lanes` differs from its own bit
    /// at `like`.
    pub(crate) fn first_unlike(
        &self,
        lanes: Range<u32>,
        like: u32,
        range: Range<u32>,
        dir: Dir,
    ) -> Option<u32> {
        search_windows(range, dir, |at, count| {
            let differences = |lane| {
                let same = if self.get(lane, like) { u64::MAX } else { 0 };
                self.window(lane, at) ^ same
            };
            lanes.clone().fold(0, |bits, lane| bits | differences(lane)) & ((1 << count) - 1)
        })
    }

    /// Each set bit of `range` in `lanes`, as (lane, place), in that order.
    #[inline]
    pub(crate) fn set_bits(
        &self,
        lanes: Range<u32>,
        range: Range<u32>,
    ) -> impl Iterator<Item = (u32, u32)> + '_ {
        let end = if self.is_allocated() { lanes.end } else { 0 };
        let (mut lane, mut from) = (lanes.start, range.start);
        iter::from_fn(move || {
            while lane < end {
                if let Some(at) = self.first_in_lane(lane, from..range.end) {
                    from = at + 1;
                    return Some((lane, at));
                }
                (lane, from) = (lane + 1, range.start);
            }
            None
        })
    }

    #[inline]
    fn first_in_lane(&self, lane: u32, Range { mut start, end }: Range<u32>) -> Option<u32> {
        while start < end {
            if let Some(at) = ones(self.window(lane, start) & ((1 << WINDOW) - 1)).next() {
                return Some(start + at).filter(|&at| at < end);
            }
            start += WINDOW;
        }
        None
    }

    /// A bit for each of `count` places from `at` on, set if it is in any of `lanes`.
    ///
    /// Most bodies span at most three lanes, which are read without a branch to mispredict.
    #[inline(always)]
    pub(super) fn union(&self, lanes: Range<u32>, at: u32, count: u32) -> u64 {
        let (first, last) = (lanes.start, lanes.end - 1);
        let start = (first * self.stride + at / 8) as usize;
        let last_start = ((last - first) * self.stride) as usize;
        // One slice holds all three words, so its bounds are checked once.
        let bytes = &self.bytes[start..start + last_start + 8];
        let word = |at: usize| bytes[at..at + 8].try_into().map_or(0, u64::from_le_bytes);
        let mut bits = word(0) | word(last_start.min(self.stride as usize)) | word(last_start);
        if last - first > 2 {
            bits = self.wide_union(lanes, at);
        }
        (bits >> (at % 8)) & ((1 << count) - 1)
    }

    #[cold]
    #[inline(never)]
    fn wide_union(&self, lanes: Range<u32>, at: u32) -> u64 {
        lanes.fold(0, |bits, lane| bits | self.word(lane, at))
    }

    /// At least [`WINDOW`] places of a lane, from `at` on. Those past its end mean nothing.
    #[inline]
    pub(super) fn window(&self, lane: u32, at: u32) -> u64 {
        self.word(lane, at) >> (at % 8)
    }

    /// The eight bytes from the one that holds a place.
    #[inline(always)]
    fn word(&self, lane: u32, at: u32) -> u64 {
        let start = (lane * self.stride + at / 8) as usize;
        self.bytes[start..start + 8].try_into().map_or(0, u64::from_le_bytes)
    }
}
