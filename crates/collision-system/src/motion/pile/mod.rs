//! Moves actors that depend on each other: rows that are pushed, stacks that are carried, and
//! followers that a solid moves.
//!
//! The rules define these pixel by pixel, and so does this. In each pixel the driver's push goes
//! first (`step`, `pieces`), then riders are carried, and then followers sink (`carry`). Pixels that
//! would only repeat the last one are skipped.
//!
//! No body moves until the whole answer is known. Each member has an offset from its place, and
//! `around` sees the world with those offsets. So a dry run is the same code, a try that fails is
//! undone cheaply, and riders are always found where the move began. Nothing recurses, since a row
//! may have any length.

mod around;
mod carry;
mod memory;
mod pieces;
mod step;

use actor_core::{Dir, Pixels};

use super::follow::Follow;
use super::steady::Lookahead;
use super::{Lifts, Options, Rule, SolidStep};
use crate::bodies::Bodies;
use crate::geometry::Bounds;
use crate::id::{ActorId, BodyId};
pub(crate) use memory::PileMemory;
use memory::{Member, Seat};
use step::Pushes;

/// What sets a pile moving.
#[derive(Clone, Copy)]
pub(super) enum Driver<'a> {
    Actor(ActorId, Options<'a>),
    Solid(SolidStep<'a>),
}

pub(super) struct Pile<'a> {
    bodies: &'a Bodies,
    lifts: &'a Lifts,
    rule: Rule<'a>,
    driver: Driver<'a>,
    dir: Dir,
    /// How far the driving solid's pieces have gone.
    pieces_moved: Pixels,
    /// How far above and below themselves the members can look or lift each other.
    reach: Pixels,
    memory: &'a mut PileMemory,
}

impl<'a> Pile<'a> {
    pub(super) fn new(
        bodies: &'a Bodies,
        lifts: &'a Lifts,
        rule: Rule<'a>,
        driver: Driver<'a>,
        dir: Dir,
        memory: &'a mut PileMemory,
    ) -> Self {
        memory.clear();
        Self { bodies, lifts, rule, driver, dir, pieces_moved: 0, reach: 0, memory }
    }

    /// Gives how far the actor went, what stopped it, and where it ended.
    pub(super) fn drive_by_actor(
        &mut self,
        id: ActorId,
        distance: Pixels,
    ) -> (Pixels, Option<BodyId>, Bounds) {
        let (seat, body) = (self.join(id), self.bodies.body(id));
        let is_sideways = self.dir.axis() != body.gravity().axis();
        let pushes =
            if body.is_pusher() && is_sideways { Pushes::Pushable } else { Pushes::Nothing };
        let (mut moved, mut lookahead, mut blocker) = (0, Lookahead::new(), None);
        while moved < distance {
            if let Err(other) = self.try_step(seat, pushes) {
                blocker = other;
                break;
            }
            moved += self.finish_pixel(distance - moved, &mut lookahead);
        }
        // Its own remainder is the caller's to keep or zero.
        self.memory[seat].was_blocked = false;
        (moved, blocker, self.memory[seat].bounds())
    }

    /// `actors` are those that the solid pushes or carries, each with whether it is carried.
    pub(super) fn drive_by_solid(
        &mut self,
        actors: impl Iterator<Item = (ActorId, bool)>,
        distance: Pixels,
    ) {
        for (actor, is_carried) in actors {
            let seat = self.join(actor);
            self.memory[seat].knows_lift_speed = true;
            if is_carried {
                self.memory[seat].rides_driver = true;
                self.add_rider(seat);
            }
        }
        // Even a move of less than a pixel hands its lift speed, and its claim to carry, up a stack.
        self.list_new_riders();
        let (mut moved, mut lookahead) = (0, Lookahead::new());
        while moved < distance {
            self.push_by_pieces(distance - moved);
            moved += self.finish_pixel(distance - moved, &mut lookahead);
        }
    }

    /// Does what follows a pixel's pushes. Gives how many of the `left` pixels that settles.
    fn finish_pixel(&mut self, left: Pixels, lookahead: &mut Lookahead) -> Pixels {
        self.carry_riders();
        self.move_pieces(1);
        self.sink_followers();
        let mut repeats = 0;
        if self.memory.moves.iter().all(|made| made.dir == self.dir) {
            repeats = lookahead
                .skip(self.bodies.extent(), self.dir, left - 1, |limit| self.steady_run(limit));
        }
        self.move_pieces(repeats);
        self.memory.end_pixel(repeats);
        1 + repeats
    }

    fn move_pieces(&mut self, distance: Pixels) {
        if self.moving_solid().is_some() {
            self.pieces_moved += distance;
        }
    }

    fn moving_solid(&self) -> Option<&SolidStep<'a>> {
        match &self.driver {
            Driver::Solid(step) if !step.conveys => Some(step),
            Driver::Solid(_) | Driver::Actor(..) => None,
        }
    }

    /// The options that an actor moves with: only the driver has any.
    fn options(&self, id: ActorId) -> Options<'a> {
        match self.driver {
            Driver::Actor(driver, options) if driver == id => options,
            Driver::Actor(..) | Driver::Solid(_) => Options::default(),
        }
    }

    /// Makes an actor a member, if it is none yet.
    fn join(&mut self, id: ActorId) -> Seat {
        self.memory.seat_of(id.0).unwrap_or_else(|| {
            let body = self.bodies.body(id);
            let follow = Follow::of(body, self.dir).filter(|_| !self.options(id).goes_straight);
            // Lifts add up through a stack. The cap is far beyond any real one.
            self.reach = (self.reach + follow.map_or(0, Follow::reach)).min(1 << 12);
            let keeps_path = self.bodies.keeps_path(id.0);
            self.memory.add(Member::new(
                id,
                self.bodies.bounds(id),
                body.gravity(),
                follow,
                keeps_path,
            ))
        })
    }
}
