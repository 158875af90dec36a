//! Forgiveness: the searches for small sidesteps that keep a near miss from being a miss.

use core::fmt;

use actor_core::{Axis, Dir, Pixels, Point, RectError};

use super::Mover;
use crate::event::Overlap;
use crate::geometry::Bounds;

/// The settings of a corner correction: how far, and to which sides, a blocked move may sidestep.
///
/// Pass them to [`move_correcting`](crate::View::move_correcting). The shortest sidestep wins. A
/// tie goes to the preferred side, which is left or up by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Correction {
    limit: Pixels,
    preferred: Option<Dir>,
    is_one_sided: bool,
}

impl Correction {
    /// Allows a sidestep of up to `limit` pixels to either side of the move.
    pub const fn within(limit: Pixels) -> Self {
        Self { limit, preferred: None, is_one_sided: false }
    }

    /// Allows a sideways move to sidestep up to `limit` pixels upwards, so that the actor steps
    /// onto a ledge.
    pub const fn step_up(limit: Pixels) -> Self {
        Self::within(limit).only(Dir::Up)
    }

    /// Chooses the side that wins a tie. Pass the way that the actor faces, so that it behaves the
    /// same to the left and to the right.
    pub const fn preferring(self, side: Dir) -> Self {
        Self { preferred: Some(side), is_one_sided: false, ..self }
    }

    /// Allows sidesteps to one side only. If that side is not at right angles to the move, there is
    /// no correction.
    pub const fn only(self, side: Dir) -> Self {
        Self { preferred: Some(side), is_one_sided: true, ..self }
    }

    fn sides(self, across: Axis) -> impl Iterator<Item = Dir> {
        let first =
            self.preferred.filter(|side| side.axis() == across).unwrap_or(across.negative());
        [first, first.opposite()]
            .into_iter()
            .filter(move |&side| !self.is_one_sided || self.preferred == Some(side))
    }
}

/// The reason why an actor could not be resized or nudged. The actor has not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoRoom {
    /// This collider is in the way. Of several, it is the oldest.
    Blocked(Overlap),
    /// The hitbox would be empty or outside the world.
    Rect(RectError),
    /// The hitbox would be longer than the period of this axis, which wraps.
    LargerThanPeriod(Axis),
}

impl fmt::Display for NoRoom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blocked(overlap) => {
                write!(f, "no room: {} covers {}", overlap.other, overlap.rect)
            }
            Self::Rect(error) => error.fmt(f),
            Self::LargerThanPeriod(axis) => {
                write!(f, "no room: the hitbox would be longer than the period along {axis:?}")
            }
        }
    }
}

impl core::error::Error for NoRoom {}

pub(crate) const MAX_NUDGE: Pixels = 256;

/// The side and the length of the best sidestep for an actor that is blocked in `dir` at `from`.
/// `allow` is asked about where each sidestep, and the step after it, would end.
pub(crate) fn find_sidestep(
    mover: &Mover<'_>,
    from: Bounds,
    dir: Dir,
    correction: Correction,
    mut allow: impl FnMut(Bounds) -> bool,
) -> Option<(Dir, Pixels)> {
    let sidesteps = correction.sides(dir.axis().cross()).filter_map(|side| {
        Some((side, shortest_sidestep(mover, from, dir, side, correction.limit, &mut allow)?))
    });
    sidesteps.min_by_key(|&(_, length)| length)
}

/// It goes from the far end of one obstacle to that of the next, so a large limit costs little.
fn shortest_sidestep(
    mover: &Mover<'_>,
    from: Bounds,
    dir: Dir,
    side: Dir,
    limit: Pixels,
    allow: &mut impl FnMut(Bounds) -> bool,
) -> Option<Pixels> {
    let limit = mover.sweep(from, side, limit).map_or(limit, |stop| stop.free);
    let limit = mover.bodies.extent().one_lap(side.axis(), limit);
    let (mut length, mut vetoes) = (0, 0);
    while length <= limit {
        let at = from.shifted(side, length);
        length = match mover.sweep(at, dir, 1) {
            None if allow(at.shifted(dir, 1)) => return Some(length),
            // Vetoed places can only be tried one by one, so their number is limited.
            None if vetoes == MAX_NUDGE => return None,
            None => {
                vetoes += 1;
                length + 1
            }
            Some(stop) => {
                let obstacle = mover.blocker(stop.other?, at, dir)?.filled;
                (-from.gap_to(obstacle, side.opposite())).max(length + 1)
            }
        };
    }
    None
}

/// The nearest offset, at most `limit` on each axis, that `is_free`. Ties go to the spot that is
/// higher against `gravity`, and then to the left or upper one, unless `side` names the opposite of
/// either.
pub(crate) fn find_free_spot(
    limit: Pixels,
    side: Dir,
    gravity: Dir,
    is_free: impl Fn(Point) -> bool,
) -> Option<Point> {
    let last_choices = [gravity, gravity.axis().cross().positive()];
    let rank = |offset: Point| {
        let ties = last_choices.map(|last| {
            offset.along(last.axis()) * if side == last { -last.sign() } else { last.sign() }
        });
        (offset.x.pow(2) + offset.y.pow(2), ties)
    };
    let mut best: Option<Point> = None;
    for radius in 1..=limit.min(MAX_NUDGE) {
        // The rings are squares, so the corner of one is further than the side of the next.
        if best.is_some_and(|best| rank(best).0 < radius.pow(2)) {
            break;
        }
        let turns =
            |along| [(along, -radius), (radius, along), (-along, radius), (-radius, -along)];
        for offset in (-radius..radius).flat_map(turns).map(Point::from) {
            if best.is_none_or(|best| rank(offset) < rank(best)) && is_free(offset) {
                best = Some(offset);
            }
        }
    }
    best
}
