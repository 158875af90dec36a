//! Where the world ends, or repeats.

use core::ops::RangeInclusive;

use actor_core::{Axis, Dir, Pixels, Point, Rect, RectError};

use super::{Bounds, Span};
use crate::error::Error;
use crate::limits::{MAX_PERIOD, MAX_WRAPPED_MOVE};

/// The way in which a world repeats along one axis. See
/// [`set_wrap`](crate::CollisionSystem::set_wrap).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Wrap {
    /// The lowest position that a body can have.
    pub start: Pixels,
    /// The distance from a body to its next copy, in pixels.
    pub period: Pixels,
}

impl Wrap {
    /// The coordinate in `start..start + period` that is a whole number of periods away.
    fn reduce(self, coordinate: Pixels) -> Pixels {
        let from_start = i64::from(coordinate) - i64::from(self.start);
        self.start + from_start.rem_euclid(self.period.into()) as Pixels
    }

    /// The numbers of periods by which `own` can be shifted to overlap `other`.
    fn copies(self, own: Span, other: Span) -> RangeInclusive<Pixels> {
        let periods = |to: Pixels, from: Pixels| {
            (i64::from(to) - i64::from(from)).div_euclid(self.period.into()) as Pixels
        };
        periods(other.lo, own.hi) + 1..=periods(other.hi - 1, own.lo)
    }
}

/// The edges of a world, and the axes on which it wraps instead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    wraps: [Option<Wrap>; 2],
    is_wrapped: bool,
    /// The world, and as far beyond it as a query can look.
    limits: Rect,
}

impl Extent {
    pub(crate) const UNWRAPPED: Self =
        Self { wraps: [None; 2], is_wrapped: false, limits: Rect::WORLD };

    /// Two periods must fit in the world, so that a body that reaches over the seam is inside it.
    pub(crate) fn set_wrap(
        &mut self,
        axis: Axis,
        start: Pixels,
        period: Pixels,
    ) -> Result<(), Error> {
        let world = Bounds::WORLD.along(axis);
        if !(1..=MAX_PERIOD).contains(&period) || start < world.lo || start > world.hi - 2 * period
        {
            return Err(Error::WrapPeriod { axis, start, period });
        }
        self.wraps[axis as usize] = Some(Wrap { start, period });
        self.is_wrapped = true;
        let beyond = Bounds::WORLD.grown(axis, MAX_PERIOD).along(axis);
        self.limits = Bounds::of(self.limits).with(axis, beyond).rect();
        Ok(())
    }

    #[inline]
    pub(crate) fn wrap(&self, axis: Axis) -> Option<Wrap> {
        self.wraps[axis as usize]
    }

    /// Whether either axis wraps.
    #[inline]
    pub(crate) fn is_wrapped(&self) -> bool {
        self.is_wrapped
    }

    /// The copy of `position` that a body keeps as its own.
    pub(crate) fn reduce(&self, position: Point) -> Point {
        let on = |axis| match self.wrap(axis) {
            Some(wrap) => wrap.reduce(position.along(axis)),
            None => position.along(axis),
        };
        Point::new(on(Axis::X), on(Axis::Y))
    }

    /// Checks that a body can have this rectangle, and gives the copy of it that the body keeps.
    pub(crate) fn admit(&self, rect: Rect) -> Result<Rect, Error> {
        self.check_size(rect)?;
        let Point { x, y } = self.reduce(rect.position());
        let reduced = Rect { x, y, ..rect };
        match reduced.validate() {
            Ok(()) => Ok(reduced),
            Err(RectError::OutsideWorld(_)) => Err(RectError::OutsideWorld(rect).into()),
            Err(error) => Err(error.into()),
        }
    }

    /// Checks a rectangle that stays where the caller put it: a hurtbox, or the start of a cast.
    pub(crate) fn check(&self, rect: Rect) -> Result<Bounds, Error> {
        rect.validate()?;
        self.check_size(rect)?;
        Ok(Bounds::of(rect))
    }

    /// Checks that a body can have gone `length`, which is positive, straight from `from`.
    #[cfg(feature = "serde")]
    pub(crate) fn check_leg(&self, from: Rect, dir: Dir, length: Pixels) -> Result<Bounds, Error> {
        let (start, end) = (self.check(from)?, from.translated(dir.offset(length)));
        match self.wrap(dir.axis()) {
            // A leg grows until the move in which it crosses the seam.
            Some(wrap) if length <= wrap.period + MAX_WRAPPED_MOVE => Ok(start),
            Some(_) => Err(RectError::OutsideWorld(end).into()),
            None => self.check(end).map(|_| start),
        }
    }

    fn check_size(&self, rect: Rect) -> Result<(), Error> {
        Axis::ALL.into_iter().try_for_each(|axis| {
            match (self.wrap(axis), rect.size().along(axis)) {
                (Some(Wrap { period, .. }), length) if length > period => {
                    Err(Error::LargerThanPeriod { axis, length, period })
                }
                _ => Ok(()),
            }
        })
    }

    /// The part of a caller's rectangle in which bodies, or their copies, are looked for.
    #[inline]
    pub(crate) fn clip(&self, rect: Rect) -> Option<Bounds> {
        rect.overlap(self.limits).map(Bounds::of)
    }

    /// How far one move can take `from` in `dir`, with nothing in the way.
    #[inline(always)]
    pub(crate) fn room(&self, from: Bounds, dir: Dir) -> Pixels {
        if self.is_wrapped && self.wrap(dir.axis()).is_some() {
            return MAX_WRAPPED_MOVE;
        }
        from.room_in(Bounds::WORLD, dir)
    }

    /// The part of `distance` that a move may take wherever it starts.
    pub(crate) fn longest_move(&self, axis: Axis, distance: Pixels) -> Pixels {
        if self.wrap(axis).is_some() { distance.min(MAX_WRAPPED_MOVE) } else { distance }
    }

    /// The part of `distance` that is worth searching: what a straight move has not met in one
    /// period, it never meets.
    #[inline(always)]
    pub(crate) fn one_lap(&self, axis: Axis, distance: Pixels) -> Pixels {
        match self.wrap(axis) {
            Some(wrap) if self.is_wrapped => distance.min(wrap.period),
            _ => distance,
        }
    }

    /// The part of `area` that is enough to find every body that it has a copy of.
    #[inline]
    pub(crate) fn one_period(&self, area: Bounds) -> Bounds {
        Axis::ALL.into_iter().fold(area, |area, axis| match (self.wrap(axis), area.along(axis)) {
            (Some(wrap), Span { lo, hi }) => {
                area.with(axis, Span { lo, hi: hi.min(lo + wrap.period) })
            }
            (None, _) => area,
        })
    }

    /// Visits each of the [`distinct_copies`](Self::distinct_copies).
    #[inline(always)]
    pub(crate) fn visit_copies(&self, own: Bounds, area: Bounds, mut visitor: impl FnMut(Bounds)) {
        if self.is_wrapped {
            self.visit_wrapped_copies(own, area, &mut visitor);
        } else if own.overlaps(area) {
            visitor(own);
        }
    }

    #[inline(never)]
    fn visit_wrapped_copies(&self, own: Bounds, area: Bounds, visitor: &mut dyn FnMut(Bounds)) {
        self.distinct_copies(own, area).for_each(|shift| visitor(own.translated(shift)));
    }

    /// The offsets of the copies of `own` that overlap `area`, in reading order.
    pub(crate) fn copies(&self, own: Bounds, area: Bounds) -> impl Iterator<Item = Point> + use<> {
        self.first_copies(own, area, usize::MAX)
    }

    /// The same, without those that only repeat what the first few periods of `area` show.
    pub(crate) fn distinct_copies(
        &self,
        own: Bounds,
        area: Bounds,
    ) -> impl Iterator<Item = Point> + use<> {
        // A sweep covers a body and one lap, with a small margin. Nothing looks further than that.
        self.first_copies(own, area, 8)
    }

    fn first_copies(
        &self,
        own: Bounds,
        area: Bounds,
        count: usize,
    ) -> impl Iterator<Item = Point> + use<> {
        let [columns, rows] = Axis::ALL.map(|axis| {
            let (own, area) = (own.along(axis), area.along(axis));
            let (copies, period) = match self.wrap(axis) {
                Some(wrap) => (wrap.copies(own, area), wrap.period),
                None => (1..=Pixels::from(own.overlaps(area)), 0),
            };
            copies.take(count).map(move |copy| copy * period)
        });
        rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }

    /// All the pixels that bodies can cover, without their copies.
    pub(crate) fn occupied(&self) -> Bounds {
        Axis::ALL.into_iter().fold(Bounds::WORLD, |all, axis| match self.wrap(axis) {
            Some(Wrap { start, period }) => {
                all.with(axis, Span { lo: start, hi: start + 2 * period - 1 })
            }
            None => all,
        })
    }

    /// The offset from `from` to the nearest copy of `to`; the negative one on a tie.
    pub(crate) fn shortest_offset(&self, from: Point, to: Point) -> Point {
        let offset = self.reduce(to) - self.reduce(from);
        let on = |axis| match self.wrap(axis) {
            Some(Wrap { period, .. }) => {
                Wrap { start: -(period / 2), period }.reduce(offset.along(axis))
            }
            None => offset.along(axis),
        };
        Point::new(on(Axis::X), on(Axis::Y))
    }
}
