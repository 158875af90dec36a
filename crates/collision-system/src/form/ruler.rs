use core::ops::Range;

use actor_core::Pixels;

use crate::geometry::Span;

/// One axis of a grid: turns pixels, measured from the grid's corner, into cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ruler {
    pub(crate) cells: u32,
    pub(crate) cell_len: Pixels,
    len: Pixels,
    /// Division by `cell_len` as a multiplication and a shift, exact below 2³¹.
    reciprocal: u64,
    shift: u32,
}

impl Ruler {
    /// `cells * cell_len` must be in `1..=2³⁰`.
    pub(crate) fn new(cells: u32, cell_len: Pixels) -> Self {
        let shift = 31 + cell_len.unsigned_abs().next_power_of_two().ilog2();
        let reciprocal = (1_u64 << shift).div_ceil(cell_len.unsigned_abs().into());
        Self { cells, cell_len, len: cells as Pixels * cell_len, reciprocal, shift }
    }

    /// The cells that `span` touches; it must overlap the grid.
    #[inline]
    pub(crate) fn touched(&self, span: Span) -> Range<u32> {
        self.divide(span.lo.max(0))..self.divide(span.hi.min(self.len) - 1) + 1
    }

    /// The same for a span that is wholly inside the grid.
    #[inline]
    pub(crate) fn covered(&self, span: Span) -> Range<u32> {
        self.divide(span.lo)..self.divide(span.hi - 1) + 1
    }

    /// The number of cells that end at or before `pixel`.
    #[inline]
    pub(crate) fn cells_before(&self, pixel: Pixels) -> u32 {
        self.divide(self.limited(pixel))
    }

    /// The first cell that starts at or after `pixel`.
    #[inline]
    pub(crate) fn first_from(&self, pixel: Pixels) -> u32 {
        self.divide(self.limited(pixel) + (self.cell_len - 1))
    }

    #[inline]
    pub(crate) fn span(&self, cell: u32) -> Span {
        let lo = cell as Pixels * self.cell_len;
        Span { lo, hi: lo + self.cell_len }
    }

    #[inline]
    fn limited(&self, pixel: Pixels) -> Pixels {
        pixel.min(self.len).max(0)
    }

    #[inline]
    fn divide(&self, pixels: Pixels) -> u32 {
        ((u64::from(pixels as u32) * self.reciprocal) >> self.shift) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reciprocal_divides_exactly() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let bits = rng.u32(0..=30);
            let cell_len = rng.i32(1..=1 << bits);
            let multiple = rng.i32(..).saturating_abs() / cell_len * cell_len;
            for pixels in [multiple, (multiple - 1).max(0), i32::MAX] {
                assert_eq!(Ruler::new(1, cell_len).divide(pixels), (pixels / cell_len) as u32);
            }
        }
    }
}
