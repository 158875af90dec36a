//! Rectangles for the hot paths. All are in or near the world, so their arithmetic cannot overflow.

use core::hint::select_unpredictable;

use actor_core::{Axis, Dir, Pixels, Point, Rect};

/// Chooses by the sign of `dir` without a branch, which a crowd would mispredict half of the time.
#[inline(always)]
pub(crate) fn by_sign<T>(dir: Dir, positive: T, negative: T) -> T {
    select_unpredictable(dir.is_positive(), positive, negative)
}

/// The direction of a step that is not zero, found without a branch.
#[inline(always)]
pub(crate) fn heading(axis: Axis, pixels: Pixels) -> Dir {
    select_unpredictable(pixels > 0, axis.positive(), axis.negative())
}

/// The pixels `lo..hi` of one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) lo: Pixels,
    pub(crate) hi: Pixels,
}

impl Span {
    /// Chooses each end by itself. A `match` on whole spans goes through memory, and then a wide
    /// read must wait for narrow writes.
    #[inline(always)]
    fn by_axis(axis: Axis, x: Self, y: Self) -> Self {
        let choose = |x, y| select_unpredictable(axis == Axis::X, x, y);
        Self { lo: choose(x.lo, y.lo), hi: choose(x.hi, y.hi) }
    }

    #[inline]
    pub(crate) fn len(self) -> Pixels {
        self.hi - self.lo
    }

    #[inline]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        (self.lo < other.hi) & (other.lo < self.hi)
    }

    #[inline]
    pub(crate) fn gap_to(self, other: Self, dir: Dir) -> Pixels {
        by_sign(dir, other.lo - self.hi, self.lo - other.hi)
    }

    #[inline]
    pub(crate) fn shifted(self, by: Pixels) -> Self {
        Self { lo: self.lo + by, hi: self.hi + by }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) x: Span,
    pub(crate) y: Span,
}

impl Bounds {
    pub(crate) const WORLD: Self = Self::of(Rect::WORLD);

    /// For a rectangle that is known to be valid.
    #[inline]
    pub(crate) const fn of(rect: Rect) -> Self {
        Self {
            x: Span { lo: rect.x, hi: rect.x + rect.w },
            y: Span { lo: rect.y, hi: rect.y + rect.h },
        }
    }

    #[inline]
    pub(crate) fn position(self) -> Point {
        Point::new(self.x.lo, self.y.lo)
    }

    #[inline]
    pub(crate) fn rect(self) -> Rect {
        Rect::new(self.x.lo, self.y.lo, self.x.len(), self.y.len())
    }

    #[inline]
    pub(crate) fn along(self, axis: Axis) -> Span {
        Span::by_axis(axis, self.x, self.y)
    }

    #[inline]
    pub(crate) fn with(self, axis: Axis, span: Span) -> Self {
        Self { x: Span::by_axis(axis, span, self.x), y: Span::by_axis(axis, self.y, span) }
    }

    /// Written so that it compiles to one vector comparison.
    #[inline]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        let lows = [self.x.lo, other.x.lo, self.y.lo, other.y.lo];
        let highs = [other.x.hi, self.x.hi, other.y.hi, self.y.hi];
        (0..4).fold(true, |all, at| all & (lows[at] < highs[at]))
    }

    #[inline]
    pub(crate) fn translated(self, offset: Point) -> Self {
        Self { x: self.x.shifted(offset.x), y: self.y.shifted(offset.y) }
    }

    /// The same pixels, measured from `origin`.
    #[inline]
    pub(crate) fn relative_to(self, origin: Point) -> Self {
        Self { x: self.x.shifted(-origin.x), y: self.y.shifted(-origin.y) }
    }

    #[inline]
    pub(crate) fn shifted(self, dir: Dir, distance: Pixels) -> Self {
        self.with(dir.axis(), self.along(dir.axis()).shifted(by_sign(dir, distance, -distance)))
    }

    /// Every pixel covered after one of the steps `1..=distance`.
    #[inline]
    pub(crate) fn swept(self, dir: Dir, distance: Pixels) -> Self {
        let Span { lo, hi } = self.along(dir.axis());
        let (lo, hi) = (lo + by_sign(dir, 1, -distance), hi + by_sign(dir, distance, -1));
        self.with(dir.axis(), Span { lo, hi })
    }

    /// The same for a signed distance that is not zero.
    #[inline]
    pub(crate) fn swept_by(self, axis: Axis, pixels: Pixels) -> Self {
        let Span { lo, hi } = self.along(axis);
        self.with(axis, Span { lo: lo + pixels.min(1), hi: hi + pixels.max(-1) })
    }

    /// These pixels, and `margin` more at both ends of `axis`.
    #[inline]
    pub(crate) const fn grown(mut self, axis: Axis, margin: Pixels) -> Self {
        let span = match axis {
            Axis::X => &mut self.x,
            Axis::Y => &mut self.y,
        };
        (span.lo, span.hi) = (span.lo - margin, span.hi + margin);
        self
    }

    /// These pixels and all that touch them.
    #[inline]
    pub(crate) fn with_rim(self) -> Self {
        self.grown(Axis::X, 1).grown(Axis::Y, 1)
    }

    /// These pixels, and `distance` more in `dir`.
    #[inline]
    pub(crate) fn extended(self, dir: Dir, distance: Pixels) -> Self {
        let Span { lo, hi } = self.along(dir.axis());
        let (lo, hi) = (lo - by_sign(dir, 0, distance), hi + by_sign(dir, distance, 0));
        self.with(dir.axis(), Span { lo, hi })
    }

    /// From this one's leading edge to the near edge of `other`; negative unless that is ahead.
    #[inline]
    pub(crate) fn gap_to(self, other: Self, dir: Dir) -> Pixels {
        self.along(dir.axis()).gap_to(other.along(dir.axis()), dir)
    }

    /// Written so that it compiles to one vector comparison.
    #[inline]
    pub(crate) fn encloses(self, other: Self) -> bool {
        let lows = [self.x.lo, other.x.hi, self.y.lo, other.y.hi];
        let highs = [other.x.lo, self.x.hi, other.y.lo, self.y.hi];
        (0..4).fold(true, |all, at| all & (lows[at] <= highs[at]))
    }

    /// How far it can go in `dir` and stay inside `outer`.
    #[inline]
    pub(crate) fn room_in(self, outer: Self, dir: Dir) -> Pixels {
        let (own, outer) = (self.along(dir.axis()), outer.along(dir.axis()));
        by_sign(dir, outer.hi - own.hi, own.lo - outer.lo)
    }

    /// Whether `other` lies flat against this one's `side`, by more than a corner.
    #[inline]
    pub(crate) fn touches(self, other: Self, side: Dir) -> bool {
        let across = side.axis().cross();
        self.gap_to(other, side) == 0 && self.along(across).overlaps(other.along(across))
    }

    /// Whether `other` lies flat against any side of this one.
    #[inline]
    pub(crate) fn adjoins(self, other: Self) -> bool {
        Dir::ALL.into_iter().any(|side| self.touches(other, side))
    }

    /// The leading edge, as a number that grows in `dir`.
    #[inline]
    pub(crate) fn front(self, dir: Dir) -> Pixels {
        -self.rear(dir.opposite())
    }

    /// The trailing edge, as a number that grows in `dir`.
    #[inline]
    pub(crate) fn rear(self, dir: Dir) -> Pixels {
        let span = self.along(dir.axis());
        if dir.is_positive() { span.lo } else { -span.hi }
    }
}
