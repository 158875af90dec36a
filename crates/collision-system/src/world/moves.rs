//! Carries out the moves that `motion` works out, and logs what came of them.
//!
//! A game's own riding rule may read the whole world. So the working memory is taken out of the
//! world while a move is worked out, and nothing changes until that is done.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem;

use actor_core::{Axis, Dir, Fx, Pixels, Vec2};

use super::CollisionSystem;
use crate::event::{Hit, SolidMove, Squish};
use crate::geometry::{Bounds, heading};
use crate::id::{ActorId, BodyId, Handle, SolidId, TriggerId};
use crate::motion::{
    self, ActorStep, Mover, Options, Pieces, PileMemory, Push, Request, Rule, SolidStep, Way,
};
use crate::state::State;

/// Whoever asks for a move may decide who rides whom.
pub(crate) trait Rides: Copy {
    /// Lends `action` the rule, if there is one.
    fn lend<R>(self, world: &CollisionSystem, action: impl FnOnce(Rule<'_>) -> R) -> R;
}

#[derive(Debug, Default)]
pub(super) struct Scratch {
    pieces: Vec<BodyId>,
    pushes: Vec<Push>,
    squishes: Vec<Squish>,
    claimed: Vec<ActorId>,
    pile: Option<Box<PileMemory>>,
}

impl CollisionSystem {
    /// The first part of an actor's move: takes the whole pixels out of its remainder.
    #[inline(always)]
    pub(crate) fn take_actor_pixels(
        &mut self,
        id: ActorId,
        axis: Axis,
        amount: Fx,
        options: &Options<'_>,
        rides: impl Rides,
    ) -> Pixels {
        let body = self.state.bodies.settings_mut(id);
        let pixels = body.take_pixels(axis, amount, self.state.rounding);
        if body.is_blocking()
            && pixels == 0
            && amount != Fx::ZERO
            && axis != body.gravity().axis()
            && self.state.bodies.has_other_crates(id)
        {
            self.claim_riders(id, axis, options, rides);
        }
        pixels
    }

    /// A blocking actor that is asked to go sideways by less than a pixel still becomes the one
    /// carrier of its riders for this frame.
    #[inline(never)]
    fn claim_riders(&mut self, id: ActorId, axis: Axis, options: &Options<'_>, rides: impl Rides) {
        let mut claimed = mem::take(&mut self.scratch.claimed);
        rides.lend(self, |rule| {
            let mover = Mover::new(&self.state.bodies, id, *options);
            motion::visit_crate_riders(&mover, id, rule, |rider| claimed.push(rider));
        });
        for rider in claimed.drain(..) {
            self.state.lifts.claim_carry(&mut self.state.bodies, id.0, rider.0, axis);
        }
        self.scratch.claimed = claimed;
    }

    /// An actor's own steps.
    #[inline(always)]
    pub(crate) fn move_actor(
        &mut self,
        id: ActorId,
        axis: Axis,
        pixels: Pixels,
        options: &Options<'_>,
        rides: impl Rides,
    ) -> Option<Hit> {
        if pixels == 0 {
            return None;
        }
        let hit = match motion::step_among_walls(&mut self.state.bodies, id, axis, pixels, options)
        {
            Some(hit) => hit?,
            None => self.step_among_anything(id, axis, pixels, options, rides)?,
        };
        self.end_at_hit(id, hit, options);
        Some(hit)
    }

    #[inline(never)]
    fn step_among_anything(
        &mut self,
        id: ActorId,
        axis: Axis,
        pixels: Pixels,
        options: &Options<'_>,
        rides: impl Rides,
    ) -> Option<Hit> {
        let (dir, distance) = (heading(axis, pixels), pixels.saturating_abs());
        self.step_actor(ActorStep { id, dir, distance, options: *options }, rides)
    }

    /// Makes the steps, but leaves the remainder and the log alone.
    #[inline(always)]
    pub(super) fn step_actor(&mut self, step: ActorStep<'_>, rides: impl Rides) -> Option<Hit> {
        match step.way(&self.state.bodies) {
            Way::Straight(stop) => step.go_straight(&mut self.state.bodies, stop),
            Way::Following(follow) => step.follow(&mut self.state.bodies, follow),
            Way::InPile => self.step_in_pile(step, rides),
        }
    }

    #[inline(never)]
    fn step_in_pile(&mut self, step: ActorStep<'_>, rides: impl Rides) -> Option<Hit> {
        let mut pile = self.scratch.pile.take().unwrap_or_default();
        let State { bodies, lifts, .. } = &self.state;
        let (hit, _) = rides.lend(self, |rule| step.solve_pile(bodies, lifts, rule, &mut pile));
        pile.apply(&mut self.state.bodies, &mut self.state.lifts, step.dir, None);
        self.scratch.pile = Some(pile);
        hit
    }

    /// What every hit of a body's own move does.
    #[inline(always)]
    pub(super) fn end_at_hit(&mut self, id: impl Handle, hit: Hit, options: &Options<'_>) {
        if !options.keeps_remainder {
            self.state.bodies.settings_mut(id).set_remainder(hit.dir.axis(), Fx::ZERO);
        }
        self.log.hit(&self.state.bodies, id.into(), hit);
    }

    /// What [`step_actor`](Self::step_actor) would hit, and where the actor would end.
    pub(crate) fn dry_run(&self, step: ActorStep<'_>, rides: impl Rides) -> (Option<Hit>, Bounds) {
        rides.lend(self, |rule| step.dry_run(&self.state.bodies, &self.state.lifts, rule))
    }

    /// Only the edge of the world stops a trigger.
    #[inline]
    pub(crate) fn move_trigger(
        &mut self,
        id: TriggerId,
        axis: Axis,
        pixels: Pixels,
    ) -> Option<Hit> {
        let (dir, distance, bodies) =
            (axis.dir(pixels)?, pixels.saturating_abs(), &mut self.state.bodies);
        let room = bodies.extent().room(bodies.bounds(id), dir);
        bodies.advance(id, dir, distance.min(room));
        let hit = (room < distance).then(|| Hit::new(None, dir, room, distance - room))?;
        self.end_at_hit(id, hit, &Options::default());
        Some(hit)
    }

    /// A solid's move on one axis.
    #[inline(always)]
    pub(crate) fn move_solid(
        &mut self,
        id: SolidId,
        axis: Axis,
        request: Request,
        options: &Options<'_>,
        rides: impl Rides,
        outcome: &mut SolidMove,
    ) {
        let State { bodies, lifts, rounding, .. } = &mut self.state;
        let (pixels, amount) = request.take_pixels(bodies, lifts, id, axis, *rounding);
        let Some(dir) = axis.dir(pixels).or(axis.dir(amount.signum())) else { return };
        let conveys = matches!(request, Request::Convey(_));
        let asked = pixels.saturating_abs();
        // A real move that is too long ends in a hit. A belt has none to report.
        let distance = if conveys { bodies.extent().longest_move(axis, asked) } else { asked };
        if !conveys && motion::is_alone(bodies, id, dir, distance, options) {
            lifts.entry(bodies, id.0).current[axis] += amount;
            return bodies.advance(id, dir, distance);
        }
        let step = SolidStep { id, pieces: &[id.0], dir, distance, conveys, options: *options };
        self.step_family(step, amount, rides, outcome);
    }

    /// `step` has the solid as its only piece.
    #[inline(never)]
    fn step_family(
        &mut self,
        step: SolidStep<'_>,
        amount: Fx,
        rides: impl Rides,
        outcome: &mut SolidMove,
    ) {
        let (id, bodies) = (step.id, &self.state.bodies);
        if bodies.nth_child(id.0, 0).is_none() {
            return self.step_solid(step, amount, rides, outcome);
        }
        let mut pieces = mem::take(&mut self.scratch.pieces);
        pieces.clear();
        pieces.extend(bodies.family(id.0));
        pieces.sort_unstable();
        self.step_solid(SolidStep { pieces: &pieces, ..step }, amount, rides, outcome);
        self.scratch.pieces = pieces;
    }

    /// `step.distance` and `amount` are what was asked for.
    fn step_solid(
        &mut self,
        mut step: SolidStep<'_>,
        mut amount: Fx,
        rides: impl Rides,
        outcome: &mut SolidMove,
    ) {
        let (dir, axis) = (step.dir, step.dir.axis());
        if let Some(hit) = step.first_hit(&self.state.bodies) {
            (step.distance, amount) = (hit.moved, Fx::from(hit.moved * dir.sign()));
            self.end_at_hit(step.id, hit, &step.options);
            outcome.note_hit(hit);
        }
        for piece in step.pieces.iter().filter_map(|piece| piece.as_solid()) {
            self.state.lifts.entry(&mut self.state.bodies, piece.0).current[axis] += amount;
        }
        let mut pushes = mem::take(&mut self.scratch.pushes);
        rides.lend(self, |rule| {
            step.find_pushes(&self.state.bodies, &self.state.lifts, rule, &mut pushes)
        });
        if pushes.is_empty() {
            step.move_pieces(&mut self.state.bodies);
        } else {
            self.push_actors(&step, &mut pushes, rides, outcome);
            pushes.clear();
        }
        self.scratch.pushes = pushes;
    }

    /// Moves the pieces and the actors, and reports the squishes, oldest actor first.
    #[inline(never)]
    fn push_actors(
        &mut self,
        step: &SolidStep<'_>,
        pushes: &mut [Push],
        rides: impl Rides,
        outcome: &mut SolidMove,
    ) {
        step.claim(&mut self.state.bodies, &mut self.state.lifts, pushes);
        if step.mark_pile(&self.state.bodies, pushes) {
            let mut pile = self.scratch.pile.take().unwrap_or_default();
            rides.lend(self, |rule| {
                step.solve_pile(&self.state.bodies, &self.state.lifts, rule, pushes, &mut pile)
            });
            pile.apply(&mut self.state.bodies, &mut self.state.lifts, step.dir, Some(step.id));
            self.scratch.squishes.extend(pile.squishes(&self.state.bodies, step.dir));
            self.scratch.pile = Some(pile);
        }
        step.move_pieces(&mut self.state.bodies);
        let squishes = &mut self.scratch.squishes;
        step.push_others(&mut self.state.bodies, pushes, squishes);
        squishes.sort_unstable_by_key(|squish| squish.actor);
        for squish in squishes.drain(..) {
            self.log.squish(squish);
            outcome.squishes.push(squish);
        }
    }

    /// What a stopping move of a solid would meet.
    pub(crate) fn probe_solid(
        &self,
        id: SolidId,
        dir: Dir,
        distance: Pixels,
        options: Options<'_>,
    ) -> Option<Hit> {
        let bodies = &self.state.bodies;
        let passed = Pieces::SkipFamily(id);
        motion::first_hit(bodies, bodies.family(id.0), passed, dir, distance, options.stopping())
    }

    #[inline]
    pub(crate) fn lift_speed(&self, id: BodyId) -> Vec2 {
        self.state.lifts.speed(&self.state.bodies, id)
    }

    pub(crate) fn forget_lift_speed(&mut self, id: ActorId) {
        self.state.lifts.forget(&mut self.state.bodies, id.0);
    }
}
