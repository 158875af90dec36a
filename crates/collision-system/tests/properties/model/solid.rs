//! A solid's move. The solid and the solids that hang from it are its pieces, and act as one shape.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use actor_core::{Axis, Dir, Fx, Hit, Obstacle, Pixels};
use collision_system::BodyKind;

use super::Model;
use super::form::Part;
use super::motion::{Motion, Pushes, edge_towards};
use super::riding::Ride;
use crate::script::{Amount, Name, Options, Squished};

/// A piece that is about to enter an actor.
#[derive(Clone, Copy)]
struct Push {
    actor: Name,
    piece: Name,
    /// Whether it is more than a one-way, and so can squish.
    is_firm: bool,
}

struct SolidMotion<'a> {
    motion: Motion<'a>,
    options: Options,
    /// The actors that it still carries.
    riders: Vec<Name>,
    /// The pieces of a conveyor.
    belts: Vec<Name>,
    /// Each piece with each actor that was inside it when the move began.
    overlapped: Vec<(Name, Name)>,
    squishes: Vec<Squished>,
}

impl Model {
    pub(super) fn move_solid(
        &mut self,
        solid: Name,
        axis: Axis,
        amount: Amount,
        options: Options,
    ) -> (Option<Hit<Name>>, Vec<Squished>) {
        let Some((dir, asked)) = self.take_steps(solid, axis, amount) else {
            return (None, Vec::new());
        };
        let (family, conveys) = (self.family(solid), matches!(amount, Amount::Convey(_)));
        let mut pieces = family.clone();
        pieces.retain(|&member| self.kind(member) == BodyKind::Solid);
        let stops = options.stopping && !conveys;
        let hit = stops.then(|| self.first_hit(&pieces, dir, asked, options)).flatten();
        let (distance, speed) = match (hit, amount) {
            (Some(hit), _) => (hit.moved, Fx::from(hit.moved * dir.sign())),
            (None, Amount::Exact(pixels)) => (asked, pixels.into()),
            (None, Amount::Fraction(amount) | Amount::Convey(amount)) => (asked, amount),
        };
        if hit.is_some() {
            self.body_mut(solid).set_remainder(axis, Fx::ZERO);
        }
        pieces.iter().for_each(|&piece| self.thing_mut(piece).lift.now[axis] += speed);

        let rides = self.take_riders(&pieces, axis, options);
        let riders = Vec::from_iter(rides.iter().map(|ride| ride.rider));
        // A conveyor's pieces stay put, so they push nothing and do block.
        let (belts, pieces, family) =
            if conveys { (pieces, vec![], vec![]) } else { (vec![], pieces, family) };
        let mut moving = SolidMotion::new(self, solid, pieces, riders.clone(), options, dir);
        moving.belts = belts;
        let in_path = moving.actors_in_path(distance);
        (1..=distance).rev().for_each(|left| moving.go_one_pixel(&family, left));

        let SolidMotion { mut motion, mut squishes, .. } = moving;
        let stacked = motion.finish(&riders, distance);
        let through_others = stacked.into_iter().chain(motion.met);
        let mut sources = BTreeMap::from_iter(through_others.map(|actor| (actor, solid)));
        sources.extend(pieces_that_give_lift(&rides, &in_path));
        sources.into_iter().for_each(|(actor, source)| self.learn_lift(actor, source));
        for squish in &mut squishes {
            // The end of a push is as seen from where the actor is after the call.
            squish.target += self.way_into_period(squish.actor);
        }
        squishes.sort_by_key(|squish| squish.actor);
        (hit, squishes)
    }

    /// What stops a stopping move: the oldest solid or grid that any piece meets first.
    fn first_hit(
        &self,
        pieces: &[Name],
        dir: Dir,
        distance: Pixels,
        options: Options,
    ) -> Option<Hit<Name>> {
        (0..distance).find_map(|moved| {
            let obstacles =
                pieces.iter().flat_map(|&piece| self.stoppers(piece, dir, moved, options));
            let oldest = obstacles.filter(|it| !pieces.contains(&it.id)).min_by_key(|it| it.id)?;
            Some(Hit::new(Some(oldest), dir, moved, distance - moved))
        })
    }

    /// All that stops a piece's own pixels from stepping in `dir`, once it has gone `moved`.
    fn stoppers(
        &self,
        piece: Name,
        dir: Dir,
        moved: Pixels,
        options: Options,
    ) -> Vec<Obstacle<Name>> {
        let filled = self.filled_rects(piece);
        let touches = |part: &Part, pixels| {
            filled.iter().any(|rect| part.touches(rect.translated(dir.offset(pixels))))
        };
        let stops = |part: &Part| {
            let is_crossed = |face: Dir| face == dir.opposite() && !touches(part, moved);
            touches(part, moved + 1) && part.face.is_none_or(is_crossed)
        };
        let to = self.rect(piece).translated(dir.offset(moved + 1));
        let in_the_way = |other| {
            let mut obstacle = Obstacle::new(other).with_tag(self.body(other).tag());
            obstacle.tile = self.parts_in(other, to).into_iter().find(stops)?.tile;
            Some(obstacle)
        };
        self.colliders(piece, to, options).into_iter().filter_map(in_the_way).collect()
    }

    /// Finds the riders, once for the move, and becomes their carrier for this frame.
    fn take_riders(&mut self, pieces: &[Name], axis: Axis, options: Options) -> Vec<Ride> {
        let mut rides = Vec::new();
        for actor in self.all(BodyKind::Actor) {
            let on = |&piece| self.ride_on_solid(actor, piece, axis, options);
            rides.extend(pieces.iter().filter_map(on).filter(|&ride| self.may_carry(ride, axis)));
        }
        rides.iter().for_each(|&ride| self.become_carrier(ride, axis));
        rides
    }
}

/// An actor learns its lift speed from the first piece that would squish it where it stood, or else
/// from the oldest piece that carries it or has it in its path.
fn pieces_that_give_lift(rides: &[Ride], pushes: &[Push]) -> BTreeMap<Name, Name> {
    let mut pairs = Vec::from_iter(rides.iter().map(|ride| (ride.rider, ride.support)));
    pairs.extend(pushes.iter().map(|push| (push.actor, push.piece)));
    pairs.sort_by_key(|&pair| Reverse(pair));
    let firm = pushes.iter().rev().filter(|push| push.is_firm);
    // Of the pairs for one actor, the map keeps the last.
    pairs.into_iter().chain(firm.map(|push| (push.actor, push.piece))).collect()
}

impl<'a> SolidMotion<'a> {
    fn new(
        model: &'a mut Model,
        solid: Name,
        pieces: Vec<Name>,
        riders: Vec<Name>,
        options: Options,
        dir: Dir,
    ) -> Self {
        let mut overlapped = Vec::new();
        for actor in model.all(BodyKind::Actor) {
            let is_inside =
                |&&piece: &&Name| model.firm_part_in(piece, model.rect(actor)).is_some();
            overlapped.extend(pieces.iter().filter(is_inside).map(|&piece| (piece, actor)));
        }
        let mut motion = Motion::new(model, solid, options, dir);
        motion.moving_solids = pieces;
        Self { motion, options, riders, belts: Vec::new(), overlapped, squishes: Vec::new() }
    }

    /// `left` counts the pixels that are still to go, this one included.
    fn go_one_pixel(&mut self, family: &[Name], left: Pixels) {
        let actors = self.motion.model.all(BodyKind::Actor).into_iter();
        let mut pushes = Vec::from_iter(actors.filter_map(|actor| self.push_on(actor)));
        pushes.sort_by_key(|push| {
            let body = self.motion.model.body(push.actor);
            Reverse(edge_towards(body.rect(), body.gravity()))
        });
        for push in pushes {
            self.motion.met.insert(push.actor);
            self.push(push.actor, left);
        }
        self.motion.carry(&self.riders);
        // A climb ends a carry, unless it is up the conveyor itself.
        let Self { motion, riders, belts, .. } = self;
        riders.retain(|&rider| {
            let (body, options) = (motion.model.body(rider), Options::default());
            let ground = motion.model.obstacles(rider, body.rect(), body.gravity(), options);
            motion.rise_of(rider).is_none_or(|rise| rise == 0)
                || ground.iter().any(|it| belts.contains(&it.id))
        });
        family.iter().for_each(|&member| self.motion.model.advance(member, self.motion.dir));
        self.motion.end_pixel();
    }

    /// Each push that the move would make if no actor gave way, the earliest first.
    fn actors_in_path(&self, distance: Pixels) -> Vec<Push> {
        let actors = self.motion.model.all(BodyKind::Actor);
        let pushes = |gone| actors.iter().flat_map(move |&actor| self.pushes_on(actor, gone));
        (0..distance).flat_map(pushes).collect()
    }

    /// The oldest piece that would enter the actor in this pixel; a firm one before a one-way.
    fn push_on(&self, actor: Name) -> Option<Push> {
        self.pushes_on(actor, 0).min_by_key(|push| !push.is_firm)
    }

    /// Each piece that would enter the actor, if it had already `gone` so much further.
    fn pushes_on(&self, actor: Name, gone: Pixels) -> impl Iterator<Item = Push> {
        let (model, back) = (&*self.motion.model, self.motion.dir.opposite());
        let rect = model.rect(actor).translated(back.offset(gone));
        self.motion.moving_solids.iter().filter_map(move |&piece| {
            model.blocking_part(piece, rect, back, model.body(actor).is_dropping())?;
            let is_left_alone = !model.interacts(piece, actor, self.options)
                || self.overlapped.contains(&(piece, actor))
                || self.squishes.iter().any(|squish| squish.actor == actor);
            let is_firm = model.firm_part_in(piece, rect.translated(back.offset(1))).is_some();
            (!is_left_alone).then_some(Push { actor, piece, is_firm })
        })
    }

    fn push(&mut self, actor: Name, left: Pixels) {
        // The push of another actor may have taken this one out of the way.
        let Some(push) = self.push_on(actor).filter(|_| !self.motion.has_stepped(actor)) else {
            return;
        };
        let Err(blocker) = self.motion.step(actor, Pushes::Everything) else { return };
        if !push.is_firm {
            return;
        }
        self.riders.retain(|&rider| rider != actor);
        if !self.rise_clear(actor) {
            let dir = self.motion.dir;
            let target = self.motion.model.body(actor).position() + dir.offset(left);
            let blocker = Some(blocker.id);
            self.squishes.push(Squished { actor, pusher: push.piece, blocker, dir, target });
        }
    }

    /// A follower that would be squished takes the lowest rise that gets it clear of the pusher.
    fn rise_clear(&mut self, actor: Name) -> bool {
        (1..=self.motion.highest_rise(actor)).any(|rise| {
            let before = self.motion.done.len();
            let is_clear = self.motion.rise(actor, rise)
                && self.push_on(actor).is_none_or(|push| !push.is_firm);
            if !is_clear {
                self.motion.undo(before);
            }
            is_clear
        })
    }
}
