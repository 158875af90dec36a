use actor_core::{Dir, Pixels, Point};

use super::{Counted, Found, PixelMask};
use crate::geometry::Bounds;

/// The unit that blocks as a whole: a solid, or one tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block<'a> {
    pub(crate) bounds: Bounds,
    /// `None` for a full box.
    pub(crate) pixels: Option<&'a PixelMask>,
    /// The way that its one blocking face looks.
    pub(crate) one_way: Option<Dir>,
}

impl<'a> Block<'a> {
    #[inline]
    pub(super) fn translated(self, offset: Point) -> Self {
        Self { bounds: self.bounds.translated(offset), ..self }
    }

    #[inline]
    fn counts(&self, counted: Counted) -> bool {
        if self.one_way.is_some() { counted.one_ways } else { counted.solid }
    }

    #[inline]
    fn local(&self, area: Bounds) -> Bounds {
        area.relative_to(self.bounds.position())
    }

    /// A solid block stops each step that would end on one of its pixels. A one-way stops only
    /// those that go against its face, and start on none of its pixels.
    #[inline(always)]
    pub(super) fn sweep(
        &self,
        mover: Bounds,
        dir: Dir,
        distance: Pixels,
        counted: Counted,
    ) -> Option<Pixels> {
        if !self.counts(counted) || self.one_way.is_some_and(|face| face != dir.opposite()) {
            return None;
        }
        let gap = mover.gap_to(self.bounds, dir);
        match (self.pixels, self.one_way) {
            (None, None) => Some(gap.max(0)),
            (None, Some(_)) => (gap >= 0).then_some(gap),
            (Some(pixels), None) => pixels.sweep(self.local(mover), dir, distance),
            (Some(pixels), Some(_)) => pixels.sweep_from_outside(self.local(mover), dir, distance),
        }
    }

    #[inline]
    pub(super) fn blocker(&self, mover: Bounds, dir: Dir, counted: Counted) -> Option<Found> {
        self.sweep(mover, dir, 1, counted)?;
        self.first_in(mover.shifted(dir, 1), counted)
    }

    /// Whether it has a pixel in `area`, which may be anywhere.
    #[inline]
    pub(crate) fn overlaps(&self, area: Bounds, counted: Counted) -> bool {
        self.counts(counted)
            && area.overlaps(self.bounds)
            && self.pixels.is_none_or(|pixels| pixels.any(self.local(area)))
    }

    #[inline]
    pub(super) fn first_in(&self, area: Bounds, counted: Counted) -> Option<Found> {
        let filled = match self.pixels {
            _ if !self.counts(counted) => return None,
            None => self.bounds,
            Some(pixels) => pixels.filled_in(self.local(area))?.translated(self.bounds.position()),
        };
        Some(Found { tile: None, block: self.bounds, filled })
    }

    /// `strip` is measured from its top left, and stays inside it for `limit` pixels.
    pub(super) fn steady_run_inside(&self, strip: Bounds, dir: Dir, limit: Pixels) -> Pixels {
        self.pixels.map_or(limit, |pixels| pixels.steady_run(strip, dir, limit))
    }

    /// The box, or the runs of pixels that overlap `area`.
    pub(super) fn filled(self, area: Bounds) -> impl Iterator<Item = Bounds> + use<'a> {
        let origin = self.bounds.position();
        let runs = self.pixels.into_iter().flat_map(move |pixels| pixels.runs_in(self.local(area)));
        let whole = self.pixels.is_none().then_some(self.bounds);
        whole.into_iter().chain(runs.map(move |run| run.translated(origin)))
    }
}

/// The steady run of `strip` against whatever fills `bounds`. It ends where the strip enters or
/// leaves them. `inside` is asked about a strip that is within them, measured from their top left.
pub(super) fn steady_run_in(
    bounds: Bounds,
    strip: Bounds,
    dir: Dir,
    limit: Pixels,
    inside: impl FnOnce(Bounds, Pixels) -> Pixels,
) -> Pixels {
    if !strip.extended(dir, limit).overlaps(bounds) {
        limit
    } else if strip.overlaps(bounds) {
        inside(strip.relative_to(bounds.position()), limit.min(strip.room_in(bounds, dir)))
    } else {
        strip.gap_to(bounds, dir)
    }
}
