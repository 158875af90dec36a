//! A solid's move. The solid and all that hangs from it are its pieces, and act as one shape.
//!
//! A push is a piece's form swept against an actor. For an actor that goes straight and moves
//! nothing else, that one distance decides the whole move. The others are moved as a pile.

use alloc::vec::Vec;

use actor_core::{Axis, Dir, Fx, Pixels, Rounding};

use super::actor::may_meet_crate;
use super::follow::Follow;
use super::pile::{Driver, Pile};
use super::riders::{is_along_a_face, is_riding};
use super::{Lifts, Mover, Options, Pieces, PileMemory, Rule, first_hit};
use crate::bodies::{Bodies, Candidate, IndexKind};
use crate::event::{Hit, Squish};
use crate::form::{Counted, Form};
use crate::id::{ActorId, BodyId, SolidId, TriggerId};
use crate::index::LayerTest;

/// How far a solid is asked to go on one axis.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    Amount(Fx),
    Exact(Pixels),
    /// Only its surface moves.
    Convey(Fx),
}

impl Request {
    /// Takes the whole pixels out of the remainder, and gives them with the unrounded amount.
    #[inline(always)]
    pub(crate) fn take_pixels(
        self,
        bodies: &mut Bodies,
        lifts: &mut Lifts,
        id: SolidId,
        axis: Axis,
        rounding: Rounding,
    ) -> (Pixels, Fx) {
        match self {
            Self::Amount(amount) => {
                (bodies.settings_mut(id).take_pixels(axis, amount, rounding), amount)
            }
            Self::Exact(pixels) => (pixels, pixels.into()),
            Self::Convey(amount) => {
                let belt = &mut lifts.entry(bodies, id.0).belt[axis];
                let (pixels, rest) = rounding.split(*belt + amount);
                *belt = rest;
                (pixels, amount)
            }
        }
    }
}

/// What a move asks of one actor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Push {
    actor: ActorId,
    /// The piece whose lift speed it learns, and that squishes it if any does.
    piece: SolidId,
    /// How far it must go to stay clear of the pieces.
    distance: Pixels,
    /// The part of `distance` that is a squish if it is blocked: one-ways never squish.
    firm_distance: Pixels,
    is_carried: bool,
    /// Whether the carry is along a shared face, which only one solid may do in a frame.
    is_along_face: bool,
    is_in_pile: bool,
}

impl Push {
    fn merge(&mut self, other: Self) {
        if other.firm_distance > self.firm_distance {
            (self.piece, self.firm_distance) = (other.piece, other.firm_distance);
        }
        self.distance = self.distance.max(other.distance);
        self.is_carried |= other.is_carried;
        self.is_along_face |= other.is_along_face;
    }
}

/// A move once its length is known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SolidStep<'a> {
    pub(crate) id: SolidId,
    /// Sorted. Triggers are among them.
    pub(crate) pieces: &'a [BodyId],
    pub(crate) dir: Dir,
    /// How far riders are carried. It is 0 for a move of less than a pixel.
    pub(crate) distance: Pixels,
    /// The pieces stay where they are, and so push nothing, and block their own riders.
    pub(crate) conveys: bool,
    pub(crate) options: Options<'a>,
}

impl<'a> SolidStep<'a> {
    /// How far the pieces go.
    #[inline]
    fn travel(&self) -> Pixels {
        if self.conveys { 0 } else { self.distance }
    }

    /// The bodies that move in this call, and so do not block what the call moves.
    #[inline]
    pub(super) fn moving(&self) -> &'a [BodyId] {
        if self.conveys { &[] } else { self.pieces }
    }

    /// A whole tree counts as one carrier.
    fn carrier(&self, bodies: &Bodies) -> BodyId {
        bodies.lineage(self.id.0).last().unwrap_or(self.id.0)
    }

    /// What would end the move before `distance`.
    #[inline]
    pub(crate) fn first_hit(&self, bodies: &Bodies) -> Option<Hit> {
        let (pieces, passed) = (self.moving().iter().copied(), Pieces::Skip(self.moving()));
        first_hit(bodies, pieces, passed, self.dir, self.distance, self.options)
    }

    /// Lists each actor that the pieces carry or push, once, oldest first.
    #[inline]
    pub(crate) fn find_pushes(
        &self,
        bodies: &Bodies,
        lifts: &Lifts,
        rule: Rule<'_>,
        pushes: &mut Vec<Push>,
    ) {
        let reach = bodies.extent().one_lap(self.dir.axis(), self.travel());
        for piece in self.pieces.iter().filter_map(|piece| piece.as_solid()) {
            let (mover, form) = (Mover::new(bodies, piece, self.options), bodies.form(piece));
            let area = form.bounds().extended(self.dir, reach).with_rim();
            let mut note =
                |actor| pushes.extend(self.push_of(bodies, lifts, rule, piece, &form, actor));
            mover.visit(IndexKind::Actors, area, &mut note);
            mover.visit(IndexKind::Crates, area, &mut note);
        }
        if pushes.len() > 1 {
            pushes.sort_unstable_by_key(|push| (push.actor, push.piece));
            pushes.dedup_by(|later, kept| {
                let is_same = later.actor == kept.actor;
                if is_same {
                    kept.merge(*later);
                }
                is_same
            });
        }
    }

    #[inline(never)]
    fn push_of(
        &self,
        bodies: &Bodies,
        lifts: &Lifts,
        rule: Rule<'_>,
        piece: SolidId,
        form: &Form<'_>,
        candidate: Candidate<'_>,
    ) -> Option<Push> {
        let (actor, body, at) = (ActorId(candidate.id), candidate.body, candidate.form.bounds());
        let (axis, travel) = (self.dir.axis(), self.travel());
        let reach = bodies.extent().one_lap(axis, travel);
        // Seen from the piece, it is the actor that moves, the other way.
        let push = |counted| {
            form.gap(at, self.dir.opposite(), reach, counted).map_or(0, |gap| travel - gap)
        };
        let mut firm_distance = push(Counted::SOLID);
        let mut distance = if body.is_dropping() {
            firm_distance
        } else {
            firm_distance.max(push(Counted::ONE_WAYS))
        };
        if distance > 0 && bodies.is_solid_in(piece, at) {
            (distance, firm_distance) = (0, 0);
        }
        let (mut is_carried, mut is_along_face) =
            (is_riding(bodies, actor, at, piece, form, rule), false);
        if is_carried {
            is_along_face = is_along_a_face(bodies, body, at, form, axis);
            if is_along_face && !lifts.may_carry(bodies, self.carrier(bodies), actor.0, axis) {
                (is_carried, is_along_face) = (false, false);
            }
        }
        let push = Push {
            actor,
            piece,
            distance,
            firm_distance,
            is_carried,
            is_along_face,
            is_in_pile: false,
        };
        (is_carried || distance > 0).then_some(push)
    }

    /// Gives the actors their lift speed, and makes this solid their carrier for the frame.
    #[inline]
    pub(crate) fn claim(&self, bodies: &mut Bodies, lifts: &mut Lifts, pushes: &[Push]) {
        let carrier = self.carrier(bodies);
        for push in pushes {
            lifts.learn(bodies, push.actor.0, push.piece);
            if push.is_along_face {
                lifts.claim_carry(bodies, carrier, push.actor.0, self.dir.axis());
            }
        }
    }

    /// Marks the actors that must be moved pixel by pixel, and says whether there are any.
    #[inline]
    pub(crate) fn mark_pile(&self, bodies: &Bodies, pushes: &mut [Push]) -> bool {
        let follow = |push: &Push| Follow::of(bodies.body(push.actor), self.dir);
        let is_blocking = |push: &Push| bodies.has_other_crates(push.actor);
        // If one crate may meet another, that one may be any of them.
        let crates_may_meet = pushes
            .iter()
            .filter(|push| is_blocking(push))
            .any(|push| may_meet_crate(bodies, push.actor, self.dir, self.distance, follow(push)));
        let mut any = false;
        for push in pushes {
            push.is_in_pile = (self.distance > 0 && follow(push).is_some())
                || (crates_may_meet && is_blocking(push));
            any |= push.is_in_pile;
        }
        any
    }

    /// Works out the move of the marked actors. [`PileMemory::apply`] then makes it.
    #[inline(never)]
    pub(crate) fn solve_pile(
        &self,
        bodies: &Bodies,
        lifts: &Lifts,
        rule: Rule<'_>,
        pushes: &[Push],
        memory: &mut PileMemory,
    ) {
        let actors =
            pushes.iter().filter(|push| push.is_in_pile).map(|push| (push.actor, push.is_carried));
        Pile::new(bodies, lifts, rule, Driver::Solid(*self), self.dir, memory)
            .drive_by_solid(actors, self.distance);
    }

    /// Moves the actors that are in no pile, and notes their squishes.
    #[inline]
    pub(crate) fn push_others(
        &self,
        bodies: &mut Bodies,
        pushes: &[Push],
        squishes: &mut Vec<Squish>,
    ) {
        let dir = self.dir;
        for push in pushes.iter().filter(|push| !push.is_in_pile) {
            let (actor, distance) =
                (push.actor, if push.is_carried { self.distance } else { push.distance });
            let mover = Mover::new(bodies, actor, Options::default())
                .without_crates()
                .among(Pieces::Skip(self.moving()));
            let stop = mover.sweep(bodies.bounds(actor), dir, distance);
            bodies.advance(actor, dir, stop.map_or(distance, |stop| stop.free));
            let Some(stop) = stop else { continue };
            bodies.settings_mut(actor).set_remainder(dir.axis(), Fx::ZERO);
            if stop.free < push.firm_distance {
                let target =
                    bodies.body(actor).position() + dir.offset(push.firm_distance - stop.free);
                squishes.push(Squish {
                    actor,
                    pusher: push.piece,
                    blocker: stop.other,
                    dir,
                    target,
                });
            }
        }
    }

    #[inline]
    pub(crate) fn move_pieces(&self, bodies: &mut Bodies) {
        for &piece in self.pieces {
            match piece.as_solid() {
                Some(solid) => bodies.advance(solid, self.dir, self.travel()),
                None => bodies.advance(TriggerId(piece), self.dir, self.travel()),
            }
        }
    }
}

/// The early exit of a solid's move: whether it has no pieces, and nothing can stop it or be moved by it.
#[inline(always)]
pub(crate) fn is_alone(
    bodies: &Bodies,
    id: SolidId,
    dir: Dir,
    distance: Pixels,
    options: &Options<'_>,
) -> bool {
    let (body, from, extent) = (bodies.body(id), bodies.bounds(id), bodies.extent());
    if options.stops
        || options.changes_whom_it_meets
        || extent.is_wrapped()
        || extent.room(from, dir) < distance
    {
        return false;
    }
    let area = from.extended(dir, distance).with_rim();
    !bodies.may_have_near(IndexKind::Actors, area, LayerTest::of(body))
        && !bodies.may_have_near(IndexKind::Crates, area, LayerTest::of(body))
        && bodies.nth_child(id.0, 0).is_none()
}
