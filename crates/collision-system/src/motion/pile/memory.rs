//! The members of a pile, and how far each has gone.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut, Range};

use actor_core::{Axis, Dir, Fx, Pixels, Point};
use tinyvec::TinyVec;

use super::step::Attempt;
use crate::bodies::Bodies;
use crate::event::Squish;
use crate::geometry::{Bounds, Span};
use crate::id::{ActorId, BodyId, SolidId};
use crate::motion::Lifts;
use crate::motion::follow::Follow;

/// A pile of up to this many members needs no allocation, which matters to a dry run.
pub(super) const INLINE: usize = 32;

type List<T> = TinyVec<[T; INLINE]>;

/// A member's place in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Seat(u32);

/// How far a member has got with the step of this pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Progress {
    #[default]
    Untried,
    /// It waits for those ahead of it. To meet it again, a row must close on itself.
    Pushing,
    Stepped,
    /// It cannot step from that offset. Without this note, a row of followers would be tried again
    /// for each rise of each crate behind.
    Failed(Point),
}

/// A squish, before it is known where its actor ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Squished {
    pub(super) pusher: SolidId,
    pub(super) blocker: Option<BodyId>,
    /// How far the solid still had to go.
    pub(super) left: Pixels,
}

#[derive(Clone, Debug)]
pub(super) struct Member {
    pub(super) id: ActorId,
    pub(super) start: Bounds,
    pub(super) offset: Point,
    pub(super) gravity: Dir,
    /// `None` if it goes straight in this move.
    pub(super) follow: Option<Follow>,
    keeps_path: bool,

    /// Its part of [`PileMemory::riders`], once they have been looked for.
    pub(super) riders: Option<Range<u32>>,
    /// Whether it rides the driver, or a member that may move.
    pub(super) is_rider: bool,
    /// Whether the driving solid still carries it. A climb or a squish ends that.
    pub(super) rides_driver: bool,
    pub(super) was_pushed: bool,
    pub(super) was_blocked: bool,
    pub(super) knows_lift_speed: bool,
    pub(super) squished: Option<Squished>,

    // The rest is about this pixel.
    /// Its offset when the pixel began.
    last_offset: Point,
    pub(super) progress: Progress,
    /// Whether its step began on the ground, and whether it rose for it.
    pub(super) was_grounded: bool,
    pub(super) has_risen: bool,
    /// Whether something that it rides has stepped, and whether it has then had its turn.
    pub(super) is_carried: bool,
    pub(super) has_had_carry: bool,
    /// Marks it as visited by the search with that number.
    pub(super) mark: u32,
}

impl Member {
    pub(super) fn new(
        id: ActorId,
        start: Bounds,
        gravity: Dir,
        follow: Option<Follow>,
        keeps_path: bool,
    ) -> Self {
        Self {
            id,
            start,
            offset: Point::ZERO,
            gravity,
            follow,
            keeps_path,
            riders: None,
            is_rider: false,
            rides_driver: false,
            was_pushed: false,
            was_blocked: false,
            knows_lift_speed: false,
            squished: None,
            last_offset: Point::ZERO,
            progress: Progress::Untried,
            was_grounded: false,
            has_risen: false,
            is_carried: false,
            has_had_carry: false,
            mark: 0,
        }
    }

    #[inline]
    pub(super) fn bounds(&self) -> Bounds {
        self.start.translated(self.offset)
    }

    /// How far it has gone in this pixel.
    #[inline]
    pub(super) fn recent_offset(&self) -> Point {
        self.offset - self.last_offset
    }
}

/// Only fills the unused room of the inline list.
impl Default for Member {
    fn default() -> Self {
        Self::new(ActorId(BodyId::LAST), Bounds::default(), Dir::Down, None, false)
    }
}

/// A member's step, rise or sinking.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) seat: Seat,
    pub(super) dir: Dir,
    pub(super) length: Pixels,
}

impl Default for Move {
    fn default() -> Self {
        Self { seat: Seat::default(), dir: Dir::Down, length: 0 }
    }
}

/// The working memory of a pile, and then its answer.
#[derive(Debug, Default)]
pub(crate) struct PileMemory {
    members: List<Member>,
    /// By actor slot, once there are too many members to scan; stale unless that member is the actor.
    seats: Vec<Seat>,
    /// The lowest and the highest offset that any member has had, on each axis.
    spread: Bounds,
    /// The moves of this pixel, in order.
    pub(super) moves: List<Move>,
    /// The moves of earlier pixels, for those members that keep a path.
    paths: List<Move>,
    /// The riders of each member in turn.
    pub(super) riders: List<Seat>,
    /// Every rider, in the order in which they are carried once it is sorted.
    pub(super) carry_order: List<Seat>,
    /// How many of those have had their own riders looked for, and how many were there at the last sort.
    pub(super) listed: usize,
    pub(super) sorted: usize,
    pub(super) attempts: List<Attempt>,
    /// A stack of short-lived lists: each user pops what it pushed.
    pub(super) stack: List<Seat>,
    /// Those that have failed to step in this pixel.
    pub(super) failed: List<Seat>,
    /// The actors that one search has found, before they join.
    pub(super) found: List<Option<ActorId>>,
    marks: u32,
}

impl Index<Seat> for PileMemory {
    type Output = Member;

    #[inline]
    fn index(&self, seat: Seat) -> &Member {
        &self.members[seat.0 as usize]
    }
}

impl IndexMut<Seat> for PileMemory {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut Member {
        &mut self.members[seat.0 as usize]
    }
}

impl PileMemory {
    pub(super) fn clear(&mut self) {
        self.members.clear();
        self.moves.clear();
        self.paths.clear();
        self.riders.clear();
        self.carry_order.clear();
        self.failed.clear();
        (self.spread, self.listed, self.sorted, self.marks) = (Bounds::default(), 0, 0, 0);
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.members.len() as u32).map(Seat)
    }

    #[inline]
    pub(super) fn seat_of(&self, id: BodyId) -> Option<Seat> {
        if self.members.len() <= INLINE {
            return self
                .members
                .iter()
                .position(|member| member.id == id)
                .map(|at| Seat(at as u32));
        }
        let seat = *self.seats.get(id.slot())?;
        self.members.get(seat.0 as usize).is_some_and(|member| member.id == id).then_some(seat)
    }

    pub(super) fn add(&mut self, member: Member) -> Seat {
        let newest = self.members.len();
        self.members.push(member);
        // The table is filled when the members first outgrow a scan.
        let unseated = if newest == INLINE { 0 } else { newest.max(INLINE) };
        for (at, member) in self.members.iter().enumerate().skip(unseated) {
            let slot = member.id.0.slot();
            self.seats.resize(self.seats.len().max(slot + 1), Seat::default());
            self.seats[slot] = Seat(at as u32);
        }
        Seat(newest as u32)
    }

    /// A number that no member is marked with.
    pub(super) fn new_mark(&mut self) -> u32 {
        self.marks = self.marks.wrapping_add(1);
        self.marks
    }

    /// Sorts the end of the stack, from `from` on, so that the lowest member is popped first. The
    /// older one wins a tie.
    pub(super) fn sort_stack_lowest_first(&mut self, from: usize, down: impl Fn(&Member) -> Dir) {
        let members = &self.members;
        self.stack[from..].sort_unstable_by_key(|seat| {
            let member = &members[seat.0 as usize];
            (member.bounds().front(down(member)), core::cmp::Reverse(member.id))
        });
    }

    /// Lowest first and then front first, so that one round nearly always carries all riders.
    pub(super) fn sort_carry_order(&mut self, dir: Dir) {
        let members = &self.members;
        self.carry_order.sort_unstable_by_key(|seat| {
            let Member { start, gravity, id, .. } = members[seat.0 as usize];
            let feet = if gravity.axis() == dir.axis() { 0 } else { start.front(gravity) };
            (core::cmp::Reverse((feet, start.rear(dir))), id)
        });
        self.sorted = self.carry_order.len();
    }

    /// Where the places are, as the bodies have them, of those members that may now be in `area`.
    #[inline]
    pub(super) fn origins_of(&self, area: Bounds) -> Bounds {
        let back =
            |area: Span, spread: Span| Span { lo: area.lo - spread.hi, hi: area.hi - spread.lo };
        Bounds { x: back(area.x, self.spread.x), y: back(area.y, self.spread.y) }
    }

    pub(super) fn shift(&mut self, seat: Seat, dir: Dir, length: Pixels) {
        self.offset_by(seat, dir, length);
        self.moves.push(Move { seat, dir, length });
    }

    fn offset_by(&mut self, seat: Seat, dir: Dir, length: Pixels) {
        self[seat].offset += dir.offset(length);
        let (offset, Span { lo, hi }) =
            (self[seat].offset.along(dir.axis()), self.spread.along(dir.axis()));
        self.spread = self.spread.with(dir.axis(), Span { lo: lo.min(offset), hi: hi.max(offset) });
    }

    /// Takes back all but the first `count` moves of this pixel. Those in `step` were steps.
    pub(super) fn undo_after(&mut self, count: usize, step: Dir) {
        while self.moves.len() > count
            && let Some(Move { seat, dir, length }) = self.moves.pop()
        {
            self[seat].offset -= dir.offset(length);
            if dir == step {
                self[seat].progress = Progress::Untried;
            }
        }
    }

    /// Makes this pixel's moves `repeats` more times, and gets ready for the next pixel.
    pub(super) fn end_pixel(&mut self, repeats: Pixels) {
        for at in 0..self.moves.len() {
            let made = self.moves[at];
            self.offset_by(made.seat, made.dir, repeats);
            if self[made.seat].keeps_path {
                self.paths.push(Move { length: made.length + repeats, ..made });
            }
        }
        self.moves.clear();
        self.failed.clear();
        for member in &mut self.members {
            member.last_offset = member.offset;
            (member.progress, member.is_carried, member.has_had_carry) =
                (Progress::Untried, false, false);
        }
    }

    /// Makes the move that was worked out. Those that a solid moved learn the lift speed of `solid`.
    pub(crate) fn apply(
        &self,
        bodies: &mut Bodies,
        lifts: &mut Lifts,
        dir: Dir,
        solid: Option<SolidId>,
    ) {
        self.claim_riders(bodies, lifts, dir);
        for made in &self.paths {
            bodies.advance(self[made.seat].id, made.dir, made.length);
        }
        for member in &self.members {
            for axis in Axis::ALL {
                if !member.keeps_path && member.offset.along(axis) != 0 {
                    bodies.translate(member.id, axis, member.offset.along(axis));
                }
            }
            if member.was_blocked {
                bodies.settings_mut(member.id).set_remainder(dir.axis(), Fx::ZERO);
            }
            if let Some(solid) = solid
                && !member.knows_lift_speed
                && (member.is_rider || member.was_pushed)
            {
                lifts.learn(bodies, member.id.0, solid);
            }
        }
    }

    /// Of the crates that a rider stands on, the one that went furthest becomes its carrier for the
    /// frame. The front one wins a tie, so that age does not decide.
    fn claim_riders(&self, bodies: &mut Bodies, lifts: &mut Lifts, dir: Dir) {
        let rank = |member: &Member| {
            (member.offset.along(dir.axis()) * dir.sign(), member.start.rear(dir), member.id)
        };
        for carrier in self.members.iter().filter(|member| member.gravity.axis() != dir.axis()) {
            for at in carrier.riders.clone().unwrap_or(0..0) {
                let rider = self[self.riders[at as usize]].id;
                // Whoever holds the claim already is one of these carriers, or the rider would not be listed.
                let claim = &mut lifts.entry(bodies, rider.0).carriers[dir.axis() as usize];
                let holder = claim.and_then(|holder| self.seat_of(holder));
                if claim.is_none()
                    || holder.is_some_and(|holder| rank(&self[holder]) < rank(carrier))
                {
                    *claim = Some(carrier.id.0);
                }
            }
        }
    }

    /// The squishes, once the move has been applied.
    pub(crate) fn squishes<'a>(
        &'a self,
        bodies: &'a Bodies,
        dir: Dir,
    ) -> impl Iterator<Item = Squish> + 'a {
        self.members.iter().filter_map(move |member| {
            let Squished { pusher, blocker, left } = member.squished?;
            let target = bodies.body(member.id).position() + dir.offset(left);
            Some(Squish { actor: member.id, pusher, blocker, dir, target })
        })
    }
}
