//! Who rides whom.

use actor_core::{Axis, Body, Dir};

use super::{Mover, Options};
use crate::bodies::{Bodies, IndexKind};
use crate::form::{Block, Counted, Form};
use crate::geometry::Bounds;
use crate::id::{ActorId, BodyId, SolidId};

/// A game's own answer to whether an actor rides a solid or a crate that it touches. Without one,
/// each actor's [`Riding`](actor_core::Riding) decides.
pub(crate) type Rule<'a> = Option<&'a dyn Fn(ActorId, BodyId) -> bool>;

/// The side of an actor at `at` on which its own setting makes it ride `carrier`, if it does.
#[inline]
fn riding_side(actor: &Body, at: Bounds, carrier: &Form<'_>) -> Option<Dir> {
    let (side, rides_one_ways) = actor.riding().side()?;
    let counted = if rides_one_ways { Counted::by(actor) } else { Counted::SOLID };
    carrier.touches(at, side, counted).then_some(side)
}

/// Whether the copy of an actor at `at` rides a solid that it interacts with.
#[inline]
pub(super) fn is_riding(
    bodies: &Bodies,
    actor: ActorId,
    at: Bounds,
    solid: SolidId,
    form: &Form<'_>,
    rule: Rule<'_>,
) -> bool {
    let body = bodies.body(actor);
    let Some(rule) = rule else {
        let is_in_other_copy = || bodies.extent().is_wrapped() && bodies.is_solid_in(solid, at);
        return riding_side(body, at, form).is_some() && !is_in_other_copy();
    };
    let drops_through =
        body.is_dropping() && matches!(form, Form::Block(Block { one_way: Some(_), .. }));
    !drops_through
        && (at.overlaps(form.bounds()) || at.adjoins(form.bounds()))
        && rule(actor, solid.0)
}

/// Whether a carry on `axis` takes a rider along the face that it shares with a solid, and not
/// towards it or away from it.
#[inline]
pub(super) fn is_along_a_face(
    bodies: &Bodies,
    rider: &Body,
    at: Bounds,
    solid: &Form<'_>,
    axis: Axis,
) -> bool {
    // An actor inside a ship is within its bounds on both axes, but shares only one face.
    if !solid.is_box()
        && let Some(side) = riding_side(rider, at, solid)
    {
        return side.axis() != axis;
    }
    let (own, mut any) = (solid.bounds(), false);
    bodies
        .extent()
        .visit_copies(at, own.with_rim(), |copy| any |= own.along(axis).overlaps(copy.along(axis)));
    any
}

/// Whether an actor's own setting makes it ride a solid.
pub(crate) fn rides(bodies: &Bodies, actor: ActorId, solid: SolidId) -> bool {
    let (at, mut any) = (bodies.bounds(actor), false);
    if bodies.body(actor).interacts(bodies.body(solid)) {
        bodies.visit_copies(solid, at.with_rim(), |form| {
            any |= is_riding(bodies, actor, at, solid, &form, None)
        });
    }
    any
}

/// Visits the actors that ride a solid, or one that hangs from it. One may come more than once.
pub(crate) fn visit_riders(
    bodies: &Bodies,
    id: SolidId,
    options: Options<'_>,
    rule: Rule<'_>,
    mut visitor: impl FnMut(ActorId),
) {
    for piece in bodies.family(id.0).filter_map(BodyId::as_solid) {
        let (mover, form) = (Mover::new(bodies, piece, options), bodies.form(piece));
        for kind in IndexKind::ACTORS {
            mover.visit(kind, form.bounds().with_rim(), |actor| {
                if is_riding(bodies, ActorId(actor.id), actor.form.bounds(), piece, &form, rule) {
                    visitor(ActorId(actor.id));
                }
            });
        }
    }
}

/// Whether a blocking actor at `at` stands on, and by its own setting rides, the crate `carrier`.
fn stands_on_crate(rider: &Body, at: Bounds, carrier: Bounds) -> bool {
    riding_side(rider, at, &Form::plain(carrier)) == Some(rider.gravity())
}

/// Whether one actor's own setting makes it ride another.
pub(crate) fn crate_rides(bodies: &Bodies, rider: ActorId, carrier: ActorId) -> bool {
    let (own, other, at, mut any) =
        (bodies.body(rider), bodies.body(carrier), bodies.bounds(rider), false);
    if rider != carrier
        && own.interacts(other)
        && own.is_blocking()
        && other.is_blocking()
        && own.gravity() == other.gravity()
    {
        bodies.visit_copies(carrier, at.with_rim(), |form| {
            any |= stands_on_crate(own, at, form.bounds())
        });
    }
    any
}

/// Visits the blocking actors that ride the blocking actor `id`. One may come more than once.
pub(crate) fn visit_crate_riders(
    mover: &Mover<'_>,
    id: ActorId,
    rule: Rule<'_>,
    mut visitor: impl FnMut(ActorId),
) {
    let (own, gravity) = (mover.bodies.bounds(id), mover.bodies.body(id).gravity());
    mover.visit(IndexKind::Crates, own.with_rim(), |other| {
        let (rider, at) = (ActorId(other.id), other.form.bounds());
        let rides = || match rule {
            Some(rule) => at.adjoins(own) && rule(rider, id.0),
            None => stands_on_crate(other.body, at, own),
        };
        if other.body.gravity() == gravity && rides() {
            visitor(rider);
        }
    });
}
