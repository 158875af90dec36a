//! The side by which a body came into a sensor, when no bullet's path says.

use actor_core::{Axis, Dir, Point, Rect};

use crate::bodies::Bodies;
use crate::form::{Counted, Form};
use crate::id::BodyId;

/// Judged from where both are, and how far each has gone in this frame.
pub(super) fn side_at_rest(bodies: &Bodies, sensor: BodyId, other: BodyId) -> Option<Dir> {
    let (area, mut shape) = (bodies.bounds(sensor), None);
    if bodies.body(sensor).senses_hurtboxes() && bodies.hurtbox(other).is_some() {
        bodies
            .extent()
            .visit_copies(bodies.hurtbox_bounds(other), area, |copy| shape = shape.or(Some(copy)));
    } else {
        let first_in = |form: Form<'_>| form.first_in(area, Counted::ALL);
        shape = bodies.first_in_copies(other, area, first_in).map(|found| found.filled);
    }
    entry_side(shape?.rect(), area.rect(), bodies.travel(other) - bodies.travel(sensor))
}

/// The side of `target` that `mover` came in by, having gone `travel` relative to it in a straight
/// line. A corner counts as the top or the bottom. `None` if they overlapped before.
fn entry_side(mover: Rect, target: Rect, travel: Point) -> Option<Dir> {
    let entry = |axis: Axis| {
        let dir = axis.dir(travel.along(axis))?;
        let speed = i64::from(travel.along(axis)).abs();
        let depth = (i64::from(mover.edge(dir)) - i64::from(target.edge(dir.opposite())))
            * i64::from(dir.sign());
        (depth <= speed).then_some((dir.opposite(), depth, speed))
    };
    match (entry(Axis::X), entry(Axis::Y)) {
        // The overlap began when the later axis did: the one that is in for less of the frame.
        (Some((x, x_depth, x_speed)), Some((y, y_depth, y_speed))) => {
            Some(if x_depth * y_speed < y_depth * x_speed { x } else { y })
        }
        (x, y) => x.or(y).map(|(side, ..)| side),
    }
}
