//! What shares a pixel with a rectangle.

use actor_core::{Point, Rect};

use super::Filter;
use crate::bodies::{Bodies, Candidate};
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
    let offer = |other: Candidate<'_>| {
        let is_excused = crates == Crates::NotYetOverlapped
            && other.id.kind() == BodyKind::Actor
            && other.form.overlaps(bodies.bounds(id), Counted::SOLID);
        if !is_excused
            && let Some(found) = other.form.first_in(area, Counted::SOLID)
            && first.is_none_or(|(id, first)| {
                (other.id, found.reading_order()) < (id, first.reading_order())
            })
        {
            first = Some((other.id, found));
        }
    };
    mover.visit_obstacles(area, offer);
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
    let own: Bounds = bodies.bounds(id);
    let detect =
        |rect: Rect| detect(bodies, id, rect.translated(offset), options, Crates::NotYetOverlapped);
    let whole = detect(own.rect())?;
    let Some(form) = id.as_solid().map(|id| bodies.form(id)).filter(|form| !form.is_box()) else {
        return Some(whole);
    };
    form.parts(own).filter_map(|part| detect(part.rect)).min_by_key(|overlap| overlap.other)
}
