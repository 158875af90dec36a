//! What shares a pixel with a rectangle.

use actor_core::{Point, Rect};

use super::Filter;
use crate::bodies::{Bodies, IndexKind};
use crate::event::Overlap;
use crate::form::{Counted, Found};
use crate::geometry::Bounds;
use crate::id::{BodyId, BodyKind};
use crate::motion::{Mover, Options};

/// Which blocking actors are in the way of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crates {
    All,
    /// As for a move.
    NotYetOverlapped,
}

/// Visits the bodies that `filter` finds with a pixel in `area`. One may come more than once.
pub(crate) fn visit_overlapping(
    bodies: &Bodies,
    area: Rect,
    filter: Filter,
    mut visitor: impl FnMut(BodyId),
) {
    if let Some(area) = bodies.extent().clip(area) {
        filter.visit(bodies, area, |found, counted| {
            if found.form.overlaps(area, counted) {
                visitor(found.id);
            }
        });
    }
}

/// The oldest collider that would stop the body if it covered `rect`.
pub(crate) fn detect(
    bodies: &Bodies,
    id: BodyId,
    rect: Rect,
    options: Options<'_>,
    crates: Crates,
) -> Option<Overlap> {
    let (mover, area) = (Mover::new(bodies, id, options), bodies.extent().clip(rect)?);
    let mut first: Option<(BodyId, Found)> = None;
    let mut offer = |other, found: Option<Found>| {
        let order = |(id, found): &(BodyId, Found)| (*id, found.reading_order());
        first = first.into_iter().chain(found.map(|found| (other, found))).min_by_key(order);
    };
    mover.visit(IndexKind::Grids, area, |other| {
        offer(other.id, other.form.first_in(area, Counted::SOLID))
    });
    mover.visit(IndexKind::Solids, area, |other| {
        offer(other.id, other.form.first_in(area, Counted::SOLID))
    });
    if mover.meets_crates() {
        mover.visit(IndexKind::Crates, area, |other| {
            if crates == Crates::All || !other.form.overlaps(bodies.bounds(id), Counted::SOLID) {
                offer(other.id, other.form.first_in(area, Counted::SOLID));
            }
        });
    }
    let (other, Found { tile, filled, .. }) = first?;
    Some(Overlap { other, tag: bodies.body(other).tag(), tile, rect: filled.rect().overlap(rect)? })
}

/// The oldest collider that would stop the body if it were moved by `offset`. A shaped solid is
/// stopped only at its own pixels.
pub(crate) fn detect_at_offset(
    bodies: &Bodies,
    id: BodyId,
    offset: Point,
    options: Options<'_>,
) -> Option<Overlap> {
    let (own, form): (Bounds, _) = (bodies.bounds(id), bodies.form(id));
    let detect =
        |rect: Rect| detect(bodies, id, rect.translated(offset), options, Crates::NotYetOverlapped);
    let whole = detect(own.rect())?;
    if id.kind() != BodyKind::Solid || form.is_box() {
        return Some(whole);
    }
    form.parts(own).filter_map(|part| detect(part.rect)).min_by_key(|overlap| overlap.other)
}
