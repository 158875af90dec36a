//! One member's step of one pixel, with all that it pushes and lifts.
//!
//! At each rise that it tries, a member first gives those ahead of it their turn, and then steps if
//! its way is free. That is a recursion, kept on a stack of attempts.

use actor_core::{Dir, Pixels};

use super::memory::Progress;
use super::{Pile, Seat};
use crate::geometry::Bounds;
use crate::id::{ActorId, BodyId};
use crate::motion::follow::{Footing, Rises};

/// Which crates give way to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pushes {
    /// A carry, or the move of an actor that is no pusher.
    Nothing,
    Pushable,
    /// A solid pushes through every blocking actor.
    All,
}

/// A member's try at one rise.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attempt {
    seat: Seat,
    /// `None` in the last try, which is the level step.
    later_rises: Option<Rises>,
    /// How many moves, and how many seats on the stack, belong to the attempts before this one.
    moves: usize,
    stack: usize,
    /// Whether every crate that was ahead of it has stepped, or is still to have its turn.
    crates_give_way: bool,
}

impl Pile<'_> {
    /// Steps a member with all that it pushes. If it is blocked, nothing has moved, and the error is
    /// what blocks its level step.
    pub(super) fn try_step(&mut self, first: Seat, pushes: Pushes) -> Result<(), Option<BodyId>> {
        let (failed_before, mut blocker) = (self.memory.failed.len(), None);
        self.open(first, pushes);
        while let Some(&attempt) = self.memory.attempts.last() {
            let seat = attempt.seat;
            if self.memory.stack.len() > attempt.stack
                && let Some(ahead) = self.memory.stack.pop()
            {
                // A lower crate's rise may have lifted it out of the way.
                if self.may_try(ahead) && (self.reach == 0 || self.touches_ahead(seat, ahead)) {
                    self.memory[ahead].was_pushed = true;
                    self.open(ahead, pushes);
                } else if self.memory[ahead].progress != Progress::Stepped {
                    self.note_blocked();
                }
                continue;
            }
            self.memory.attempts.pop();
            // Without followers nothing rises into its way, so the crates need no second search.
            let stop = if attempt.crates_give_way && self.reach == 0 {
                self.sweep_terrain(seat, self.dir, 1)
            } else {
                self.stop(seat, self.dir)
            };
            let Some(stop) = stop else {
                self.take_step(seat);
                continue;
            };
            self.memory.undo_after(attempt.moves, self.dir);
            if attempt.later_rises.is_some() {
                self.begin_next_try(attempt, pushes);
            } else {
                self.memory[seat].progress = Progress::Failed(self.memory[seat].offset);
                self.memory.failed.push(seat);
                self.note_blocked();
                blocker = stop.other;
            }
        }
        if self.memory[first].progress == Progress::Stepped {
            return Ok(());
        }
        for at in failed_before..self.memory.failed.len() {
            let seat = self.memory.failed[at];
            self.memory[seat].was_blocked = true;
        }
        Err(blocker)
    }

    pub(super) fn take_step(&mut self, seat: Seat) {
        self.memory.shift(seat, self.dir, 1);
        self.memory[seat].progress = Progress::Stepped;
    }

    /// Tells the member that is pushing that a crate ahead of it stays.
    fn note_blocked(&mut self) {
        if let Some(pusher) = self.memory.attempts.last_mut() {
            pusher.crates_give_way = false;
        }
    }

    fn may_try(&self, seat: Seat) -> bool {
        match self.memory[seat].progress {
            Progress::Untried => true,
            Progress::Failed(from) => from != self.memory[seat].offset,
            Progress::Pushing | Progress::Stepped => false,
        }
    }

    fn touches_ahead(&self, seat: Seat, other: Seat) -> bool {
        let (own, mut touches) = (self.memory[seat].bounds(), false);
        let visitor = |copy| touches |= own.touches(copy, self.dir);
        self.bodies.extent().visit_copies(
            self.memory[other].bounds(),
            own.shifted(self.dir, 1),
            visitor,
        );
        touches
    }

    fn gives_way(&self, id: ActorId, pushes: Pushes) -> bool {
        match pushes {
            Pushes::Nothing => false,
            Pushes::Pushable => self.bodies.body(id).is_pushable(),
            Pushes::All => true,
        }
    }

    pub(super) fn footing(&self, seat: Seat) -> Footing {
        let follow = self.memory[seat].follow;
        follow.map_or(Footing::default(), |follow| {
            follow.footing(|distance| self.ground(seat, distance))
        })
    }

    fn open(&mut self, seat: Seat, pushes: Pushes) {
        let Footing { is_grounded, highest_rise } = self.footing(seat);
        (self.memory[seat].progress, self.memory[seat].was_grounded) =
            (Progress::Pushing, is_grounded);
        let later_rises = (highest_rise > 0).then(|| Rises::up_to(highest_rise));
        let (moves, stack) = (self.memory.moves.len(), self.memory.stack.len());
        self.begin_next_try(
            Attempt { seat, later_rises, moves, stack, crates_give_way: false },
            pushes,
        );
    }

    /// Raises the member for its next try, and stacks those that it is to push there.
    ///
    /// A try that must fail is passed over, or a row on a ramp would be pushed and taken back at
    /// each rise of each crate. The level step is made last in any case, to learn who is blocked.
    fn begin_next_try(&mut self, mut attempt: Attempt, pushes: Pushes) {
        let (seat, down) = (attempt.seat, self.memory[attempt.seat].gravity);
        while let Some(rises) = &mut attempt.later_rises {
            let from = self.memory[seat].bounds();
            let rise = rises.next(&self.among_walls(seat), from, self.dir, down.opposite());
            match rise {
                // Raising costs a sweep for each pixel, so a wall is looked for first.
                Some(rise) if self.is_at_wall(seat, from.shifted(down, -rise)) => {}
                Some(rise) if self.raise(seat, rise) && !self.must_fail(seat, pushes) => break,
                Some(_) => self.memory.undo_after(attempt.moves, self.dir),
                None => attempt.later_rises = None,
            }
        }
        self.memory[seat].has_risen = self.memory.moves.len() > attempt.moves;
        if pushes != Pushes::Nothing {
            attempt.crates_give_way =
                self.stack_crates_ahead(seat, self.dir, |pile, id| pile.gives_way(id, pushes));
            self.memory.sort_stack_lowest_first(attempt.stack, |_| down);
        }
        self.memory.attempts.push(attempt);
    }

    fn is_at_wall(&self, seat: Seat, from: Bounds) -> bool {
        self.among_walls(seat).sweep(from, self.dir, 1).is_some()
    }

    /// Whether a crate that cannot give way is ahead.
    fn must_fail(&self, seat: Seat, pushes: Pushes) -> bool {
        let mut must_fail = false;
        self.visit_crates_ahead(seat, self.dir, |id, other| {
            must_fail |=
                !self.gives_way(id, pushes) || other.is_some_and(|other| !self.may_try(other));
        });
        must_fail
    }

    /// Raises a member and the crates above it. If they are blocked, the caller undoes the rest.
    pub(super) fn raise(&mut self, seat: Seat, rise: Pixels) -> bool {
        let up = self.memory[seat].gravity.opposite();
        (0..rise).all(|_| self.lift_one_pixel(seat, up))
    }

    fn lift_one_pixel(&mut self, first: Seat, up: Dir) -> bool {
        let (start, mark) = (self.memory.stack.len(), self.memory.new_mark());
        self.memory.stack.push(first);
        // All are found before any moves, since each is found by touching one below it.
        let (mut next, mut is_free) = (start, true);
        while is_free && let Some(&seat) = self.memory.stack.get(next) {
            // Only a column that closes on itself comes back to one that is in the middle of its step.
            is_free =
                next == start || (seat != first && self.memory[seat].progress != Progress::Pushing);
            if is_free && core::mem::replace(&mut self.memory[seat].mark, mark) != mark {
                is_free = self.sweep_terrain(seat, up, 1).is_none();
                self.stack_crates_ahead(seat, up, |_, _| true);
            }
            next += 1;
        }
        while self.memory.stack.len() > start
            && let Some(seat) = self.memory.stack.pop()
        {
            if is_free && core::mem::take(&mut self.memory[seat].mark) == mark {
                self.memory.shift(seat, up, 1);
            }
        }
        is_free
    }
}
