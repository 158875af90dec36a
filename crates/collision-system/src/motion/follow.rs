//! Following the ground: how far an actor rises before each sideways pixel, and sinks after it.
//!
//! "Up" and "down" are those of the actor's gravity. These rules serve a lone walker here, and the
//! members of a pile.

use actor_core::{Body, Dir, Pixels};

use super::steady::{Lookahead, Passing};
use super::{Mover, Stop};
use crate::bodies::IndexKind;
use crate::form::{Block, Counted};
use crate::geometry::Bounds;
use crate::id::BodyId;

/// The limits of an actor that follows the ground.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Follow {
    pub(super) down: Dir,
    pub(super) climb: Pixels,
    pub(super) stick: Pixels,
}

impl Follow {
    /// `None` unless the actor follows the ground when it steps in `dir`.
    #[inline(always)]
    pub(super) fn of(body: &Body, dir: Dir) -> Option<Self> {
        let (climb, stick, down) = (body.climb(), body.stick(), body.gravity());
        let follows = climb | stick != 0 && dir.axis() != down.axis() && body.is_enabled();
        follows.then_some(Self { down, climb: climb.into(), stick: stick.into() })
    }

    #[inline]
    pub(super) fn up(self) -> Dir {
        self.down.opposite()
    }

    /// How far above and below itself a step looks.
    #[inline]
    pub(super) fn reach(self) -> Pixels {
        self.climb.max(self.stick) + 1
    }

    /// Where it stands before a step. `sweep_down` is given a distance.
    #[inline]
    pub(super) fn footing(self, sweep_down: impl FnOnce(Pixels) -> Option<Stop>) -> Footing {
        // In the air it climbs only what it could have walked up.
        let height = sweep_down(self.climb.max(1)).map(|ground| ground.free);
        Footing {
            is_grounded: height == Some(0),
            highest_rise: height.map_or(0, |height| self.climb - height),
        }
    }

    /// How far it sinks after a step that began on the ground.
    #[inline]
    pub(super) fn sink(self, sweep_down: impl FnOnce(Pixels) -> Option<Stop>) -> Pixels {
        if self.stick == 0 { 0 } else { sweep_down(self.stick + 1).map_or(0, |ground| ground.free) }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Footing {
    pub(super) is_grounded: bool,
    pub(super) highest_rise: Pixels,
}

/// The rises that a step tries, in order: those that would stand it on a one-way that it is about
/// to enter, highest first, and then all of them from 0 up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rises {
    /// The highest that is still to be tried for a one-way.
    onto_one_way: Pixels,
    next: Pixels,
    highest: Pixels,
}

impl Rises {
    #[inline]
    pub(super) fn up_to(highest: Pixels) -> Self {
        Self { onto_one_way: highest, next: 0, highest }
    }

    /// The next rise to try for a step in `dir` from `from`.
    #[inline]
    pub(super) fn next(
        &mut self,
        mover: &Mover<'_>,
        from: Bounds,
        dir: Dir,
        up: Dir,
    ) -> Option<Pixels> {
        if self.onto_one_way > 0 && mover.counted.one_ways {
            let rise = mover.highest_rise_onto_one_way(from, dir, up, self.onto_one_way);
            self.onto_one_way = (rise - 1).max(0);
            if rise > 0 {
                return Some(rise);
            }
        }
        self.next += 1;
        (self.next <= self.highest + 1).then_some(self.next - 1)
    }
}

/// A rise, then level pixels, then a sinking.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stride {
    pub(super) rise: Pixels,
    pub(super) length: Pixels,
    pub(super) sink: Pixels,
}

impl Stride {
    #[inline]
    pub(super) fn end(self, from: Bounds, dir: Dir, follow: Follow) -> Bounds {
        from.shifted(dir, self.length).shifted(follow.down, self.sink - self.rise)
    }
}

impl Mover<'_> {
    /// 0 if there is none up to `limit`.
    fn highest_rise_onto_one_way(&self, from: Bounds, dir: Dir, up: Dir, limit: Pixels) -> Pixels {
        let (ahead, mut highest) = (from.shifted(dir, 1), 0);
        let mut note = |one_way: Block<'_>| {
            let is_in = |place| one_way.overlaps(place, Counted::ONE_WAYS);
            if is_in(ahead) && !is_in(from) {
                let stands = |&rise: &Pixels| {
                    !is_in(ahead.shifted(up, rise)) && is_in(ahead.shifted(up, rise - 1))
                };
                highest = (highest + 1..=limit).rev().find(stands).unwrap_or(highest);
            }
            false
        };
        for kind in IndexKind::TERRAIN {
            self.visit(kind, ahead, |other| {
                other.form.any_one_way(ahead, up, &mut note);
            });
        }
        highest
    }

    /// One sideways pixel of a follower that moves nothing else. If no rise lets it through, the
    /// error is what blocks the level step.
    pub(super) fn follow_one_pixel(
        &self,
        from: Bounds,
        dir: Dir,
        follow: Follow,
    ) -> Result<Stride, Option<BodyId>> {
        let footing = follow.footing(|distance| self.sweep(from, follow.down, distance));
        let (mut rises, mut blocker) = (Rises::up_to(footing.highest_rise), None);
        while let Some(rise) = rises.next(self, from, dir, follow.up()) {
            if rise > 0 && self.sweep(from, follow.up(), rise).is_some() {
                continue;
            }
            let raised = from.shifted(follow.up(), rise);
            match self.sweep(raised, dir, 1) {
                Some(stop) if rise == 0 => blocker = stop.other,
                Some(_) => {}
                None => {
                    let below =
                        |distance| self.sweep(raised.shifted(dir, 1), follow.down, distance);
                    let sink = if footing.is_grounded { follow.sink(below) } else { 0 };
                    return Ok(Stride { rise, length: 1, sink });
                }
            }
        }
        Err(blocker)
    }

    /// The next pixel of a follower with no crate near, and as many more of the `left` as repeat it.
    pub(super) fn stride(
        &self,
        from: Bounds,
        dir: Dir,
        left: Pixels,
        follow: Follow,
        lookahead: &mut Lookahead,
    ) -> Result<Stride, Option<BodyId>> {
        let mut stride = self.follow_one_pixel(from, dir, follow)?;
        if stride.rise == 0 && stride.sink == 0 {
            let band = from.shifted(dir, 1).grown(follow.down.axis(), follow.reach());
            let find = |limit| self.run_past_terrain(Passing { band, dir }, limit);
            stride.length += lookahead.skip(self.bodies.extent(), dir, left - 1, find);
        }
        Ok(stride)
    }
}
