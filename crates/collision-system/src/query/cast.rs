//! Sliding a box along a line.

use actor_core::{Axis, Cell, Dir, Fx, Pixels, Point, Rect, Tag, Vec2};

use super::Filter;
use crate::bodies::Bodies;
use crate::geometry::Bounds;
use crate::id::BodyId;
use crate::motion::{Stop, obstacle};

/// The first thing that a ray cast or a box cast hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "RaycastHit2D")]
pub struct CastHit {
    /// The body that was hit, or `None` for the edge of the world. Of several at the same step,
    /// this is the oldest.
    pub other: Option<BodyId>,
    /// The tag of that body.
    pub tag: Tag,
    /// The cell of the tile that was hit, if the body is a grid.
    pub tile: Option<Cell>,
    /// The last free pixel of a ray, or the last free position of a box.
    pub position: Point,
    /// The straight-line distance from the start to `position`, in pixels.
    pub distance: Fx,
    /// The side of `other` that the cast ran into.
    pub face: Dir,
}

/// A box on the staircase of one-pixel steps that stays nearest to a straight line.
#[derive(Clone, Copy)]
struct Line {
    start: Rect,
    offset: Point,
}

impl Line {
    fn steps(self) -> u64 {
        u64::from(self.offset.x.unsigned_abs()) + u64::from(self.offset.y.unsigned_abs())
    }

    /// On a tie the sideways step goes first, so a mirrored cast takes the mirrored path.
    fn after(self, steps: u64) -> Rect {
        let (run, all) = (u64::from(self.offset.x.unsigned_abs()), self.steps());
        let x = (steps * run + all / 2) / all;
        let signed = |size: u64, like: Pixels| (size as i64 * i64::from(like.signum())) as Pixels;
        self.start
            .translated(Point::new(signed(x, self.offset.x), signed(steps - x, self.offset.y)))
    }
}

/// `start` must have been checked.
pub(crate) fn box_cast(
    bodies: &Bodies,
    start: Rect,
    offset: Point,
    filter: Filter,
) -> Option<CastHit> {
    let (line, cast) = (Line { start, offset }, Cast { bodies, start: Bounds::of(start), filter });
    // The stride doubles over empty space, and halves until it is one straight piece near anything.
    let (mut done, mut stride) = (0, line.steps());
    while done < line.steps() {
        stride = stride.min(line.steps() - done);
        let (from, to) = (line.after(done), line.after(done + stride));
        let is_straight = from.x == to.x || from.y == to.y;
        if is_straight && let Some(hit) = cast.straight(from, to) {
            return Some(hit);
        }
        if is_straight || cast.is_surely_free(from, to) {
            (done, stride) = (done + stride, stride * 2);
        } else {
            stride /= 2;
        }
    }
    None
}

struct Cast<'a> {
    bodies: &'a Bodies,
    start: Bounds,
    filter: Filter,
}

impl Cast<'_> {
    /// How far a box that has got to `from` may still go in `dir`.
    fn room(&self, from: Bounds, dir: Dir) -> Pixels {
        self.bodies.extent().room(self.start, dir) - (from.rear(dir) - self.start.rear(dir))
    }

    /// What stops `from` within `distance`, which is at least 1, apart from the edge of the world.
    fn nearest(&self, from: Bounds, dir: Dir, distance: Pixels) -> Option<Stop> {
        let (distance, mut nearest) = (self.bodies.extent().one_lap(dir.axis(), distance), None);
        self.filter.visit(self.bodies, from.swept(dir, distance), |found, counted| {
            if let Some(free) = found.form.sweep(from, dir, distance, counted) {
                Stop::offer(&mut nearest, free, found.id);
            }
        });
        nearest
    }

    /// Whether no staircase from `from` to `to` is blocked: each axis is swept by a box that is
    /// wide enough for all of them.
    fn is_surely_free(&self, from: Rect, to: Rect) -> bool {
        let (offset, own) = (to.position() - from.position(), Bounds::of(from));
        let legs = Axis::ALL.map(|axis| {
            axis.dir(offset.along(axis)).map(|dir| (dir, offset.along(axis).saturating_abs()))
        });
        if legs.into_iter().flatten().any(|(dir, distance)| distance > self.room(own, dir)) {
            return false;
        }
        let all = Bounds::of(from.union(to));
        legs.into_iter().flatten().all(|(dir, distance)| {
            let wide = all.with(dir.axis(), own.along(dir.axis()));
            self.nearest(wide, dir, distance).is_none()
                && !self.has_one_way_mask(all, dir.opposite())
        })
    }

    /// A wide box may start on such a one-way, and so pass it, where the real box would be stopped.
    fn has_one_way_mask(&self, area: Bounds, face: Dir) -> bool {
        let mut any = false;
        if self.filter.terrain().one_ways {
            self.filter.visit(self.bodies, area, |found, _| {
                any = any || found.form.has_one_way_mask(area, face)
            });
        }
        any
    }

    fn straight(&self, from: Rect, to: Rect) -> Option<CastHit> {
        let offset = to.position() - from.position();
        let dir = Axis::X.dir(offset.x).or(Axis::Y.dir(offset.y))?;
        let (own, distance) = (Bounds::of(from), offset.along(dir.axis()).saturating_abs());
        let reach = self.room(own, dir).min(distance);
        let nearest = if reach > 0 { self.nearest(own, dir, reach) } else { None };
        let Stop { free, other } =
            nearest.or((reach < distance).then_some(Stop { free: reach, other: None }))?;
        let stopped = own.shifted(dir, free);
        let obstacle =
            other.map(|id| obstacle(self.bodies, id, stopped, dir, self.filter.terrain()));
        Some(CastHit {
            other,
            tag: obstacle.map_or(Tag(0), |obstacle| obstacle.tag),
            tile: obstacle.and_then(|obstacle| obstacle.tile),
            position: stopped.position(),
            distance: Vec2::from(stopped.position() - self.start.position()).length(),
            face: dir.opposite(),
        })
    }
}
