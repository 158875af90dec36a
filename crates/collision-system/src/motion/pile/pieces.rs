//! One pixel of a solid's push on a pile.

use actor_core::Pixels;

use super::memory::{Progress, Squished};
use super::step::Pushes;
use super::{Pile, Seat};
use crate::bodies::{Candidate, IndexKind};
use crate::form::Counted;
use crate::geometry::Bounds;
use crate::id::SolidId;
use crate::index::LayerTest;
use crate::motion::Mover;

/// What would enter a member in this pixel.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Entering {
    /// The oldest piece whose solid pixels would.
    Solid(SolidId),
    OneWay,
    Nothing,
}

impl<'a> Pile<'a> {
    /// `area` is as [the pieces see it](Self::seen_by_pieces).
    pub(super) fn visit_pieces(&self, area: Bounds, mut visitor: impl FnMut(Candidate<'a>)) {
        self.bodies.near(IndexKind::Solids, area, LayerTest::ANY, |solid| {
            if self.moving_pieces().binary_search(&solid.id).is_ok() {
                visitor(solid);
            }
        });
    }

    fn entering(&self, seat: Seat) -> Entering {
        let (member, mut entering) = (&self.memory[seat], Entering::Nothing);
        let Some(solid) = self.moving_solid().filter(|_| member.squished.is_none()) else {
            return entering;
        };
        let (at, back, body) =
            (self.seen_by_pieces(seat), self.dir.opposite(), self.bodies.body(member.id));
        self.visit_pieces(at.shifted(back, 1), |piece| {
            let how = if piece.form.stops(at, back, Counted::SOLID) {
                Entering::Solid(SolidId(piece.id))
            } else if !body.is_dropping() && piece.form.stops(at, back, Counted::ONE_WAYS) {
                Entering::OneWay
            } else {
                return;
            };
            let meets = Mover::new(self.bodies, piece.id, solid.options).meets(member.id.0, body);
            if meets && !self.bodies.is_solid_in(piece.id, member.start) {
                entering = entering.min(how);
            }
        });
        entering
    }

    /// Pushes the members that the pieces would enter. The solid has `left` pixels to go.
    pub(super) fn push_by_pieces(&mut self, left: Pixels) {
        for seat in self.memory.seats() {
            if self.entering(seat) != Entering::Nothing {
                self.memory.stack.push(seat);
            }
        }
        self.memory.sort_stack_lowest_first(0, |member| member.gravity);
        while let Some(seat) = self.memory.stack.pop() {
            // An earlier push may have moved or lifted it.
            let entering = self.entering(seat);
            if self.memory[seat].progress == Progress::Stepped || entering == Entering::Nothing {
                continue;
            }
            self.memory[seat].was_pushed = true;
            if let (Err(blocker), Entering::Solid(pusher)) =
                (self.try_step(seat, Pushes::All), entering)
                && !self.rise_clear(seat)
            {
                self.memory[seat].squished = Some(Squished { pusher, blocker, left });
                self.memory[seat].rides_driver = false;
            }
        }
    }

    /// Lets a follower that would be squished rise clear of the pusher, so that a wedge slides under it.
    fn rise_clear(&mut self, seat: Seat) -> bool {
        let moves = self.memory.moves.len();
        for _ in 0..self.footing(seat).highest_rise {
            if !self.raise(seat, 1) {
                break;
            }
            if !matches!(self.entering(seat), Entering::Solid(_)) {
                self.memory[seat].rides_driver = false;
                return true;
            }
        }
        self.memory.undo_after(moves, self.dir);
        false
    }
}
