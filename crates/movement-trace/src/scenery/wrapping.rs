use actor_core::{Axis, Pixels, Point, Rect};
use collision_system::CollisionSystem;

/// A view shows at most this many copies of a body along an axis.
const MOST_COPIES: usize = 8;
/// A period up to this long is shown whole, even if the run keeps to a part of it.
const SMALL_PERIOD: Pixels = 4096;

/// The start and the period of each axis on which the world wraps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wrapping(pub [Option<(Pixels, Pixels)>; 2]);

impl Wrapping {
    pub(crate) fn of(world: &CollisionSystem) -> Self {
        Self([Axis::X, Axis::Y].map(|axis| world.wrap(axis).map(|wrap| (wrap.start, wrap.period))))
    }

    /// The same step, taken through the seam if that is shorter.
    pub(crate) fn shortest(self, step: Point) -> Point {
        let along = |axis: Axis| match self.0[axis as usize] {
            Some((_, period)) => {
                let ahead = step.along(axis).rem_euclid(period);
                if ahead > period / 2 { ahead - period } else { ahead }
            }
            None => step.along(axis),
        };
        Point::new(along(Axis::X), along(Axis::Y))
    }

    /// The offset of each copy of `rect` that overlaps `view`.
    pub(crate) fn copies(self, rect: Rect, view: Rect) -> impl Iterator<Item = Point> {
        let along = move |axis: Axis| {
            let span = |rect: Rect| {
                [rect.edge(axis.negative()), rect.edge(axis.positive())].map(i64::from)
            };
            let ([start, end], [view_start, view_end]) = (span(rect), span(view));
            let (period, count) = self.0[axis as usize]
                .map_or((0, 1), |(_, period)| (i64::from(period), MOST_COPIES));
            let first =
                (view_start - end).checked_div_euclid(period).map_or(0, |periods| periods + 1);
            let offsets = (first..).take(count).map(move |periods| periods * period);
            let shown = offsets
                .filter(move |offset| start + offset < view_end && view_start < end + offset);
            shown.filter_map(|offset| Pixels::try_from(offset).ok())
        };
        along(Axis::Y).flat_map(move |y| along(Axis::X).map(move |x| Point::new(x, y)))
    }

    /// The view, made one period long on each axis that wraps.
    pub(crate) fn fit(self, mut view: Rect) -> Rect {
        for (wrap, (at, length)) in
            self.0.into_iter().zip([(&mut view.x, &mut view.w), (&mut view.y, &mut view.h)])
        {
            if let Some((start, period)) = wrap
                && (period <= SMALL_PERIOD || at.saturating_add(*length) > start + period)
            {
                (*at, *length) = (start, period);
            }
        }
        view
    }
}
