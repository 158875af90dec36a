//! What follows the pushes of a pixel: riders are carried, and then followers sink.

use actor_core::Pixels;

use super::memory::Progress;
use super::step::Pushes;
use super::{Driver, Pile, Seat};
use crate::motion::Pieces;
use crate::motion::riders::visit_crate_riders;

impl Pile<'_> {
    pub(super) fn add_rider(&mut self, seat: Seat) {
        if !core::mem::replace(&mut self.memory[seat].is_rider, true) {
            self.memory.carry_order.push(seat);
        }
    }

    /// Finds those that a member carries in this move.
    fn list_riders(&mut self, seat: Seat) {
        if self.memory[seat].riders.is_some() {
            return;
        }
        let (mover, id, gravity) =
            (self.mover(seat), self.memory[seat].id, self.memory[seat].gravity);
        let (stacked, first) = (self.memory.stack.len(), self.memory.riders.len() as u32);
        // Going up, a stack is pushed and not carried. With no pixel to go, only a lift speed is handed on.
        let carries = self.dir != gravity.opposite()
            || matches!(self.driver, Driver::Solid(solid) if solid.distance == 0);
        if carries && mover.meets_crates() {
            let axis = self.dir.axis();
            visit_crate_riders(&mover, id, self.rule, |rider| {
                let is_driver = matches!(self.driver, Driver::Actor(driver, _) if driver == rider);
                let is_free = axis == gravity.axis()
                    || self.lifts.may_carry(self.bodies, id.0, rider.0, axis);
                self.memory.found.extend((is_free && !is_driver).then_some(Some(rider)));
            });
            self.stack_found();
        }
        while self.memory.stack.len() > stacked
            && let Some(rider) = self.memory.stack.pop()
        {
            self.memory.riders.push(rider);
            self.add_rider(rider);
        }
        self.memory[seat].riders = Some(first..self.memory.riders.len() as u32);
    }

    /// Finds the riders of riders, up a stack of any height.
    pub(super) fn list_new_riders(&mut self) {
        while let Some(&seat) = self.memory.carry_order.get(self.memory.listed) {
            self.list_riders(seat);
            self.memory.listed += 1;
        }
    }

    /// Offers a carry to the riders of those that have stepped, going by this pixel's moves from
    /// `seen` on.
    fn offer_carries(&mut self, seen: &mut usize) {
        while let Some(&made) = self.memory.moves.get(*seen) {
            *seen += 1;
            if made.dir == self.dir {
                self.list_riders(made.seat);
                for at in self.memory[made.seat].riders.clone().unwrap_or(0..0) {
                    let rider = self.memory.riders[at as usize];
                    self.memory[rider].is_carried = true;
                }
            }
        }
    }

    /// Carries each rider that was not pushed, and whose carrier has stepped.
    ///
    /// The front goes first: a rider waits for one ahead of it that may still be carried. Once only
    /// such riders are left, those ahead are going nowhere, and the waiting ends.
    pub(super) fn carry_riders(&mut self) {
        let mut seen = 0;
        self.offer_carries(&mut seen);
        self.list_new_riders();
        if self.memory.sorted < self.memory.carry_order.len() {
            self.memory.sort_carry_order(self.dir);
        }
        let mut may_wait = true;
        loop {
            let (mut any_went, mut any_waits) = (false, false);
            for at in 0..self.memory.carry_order.len() {
                let seat = self.memory.carry_order[at];
                let member = &self.memory[seat];
                if !self.may_be_carried(seat) || !(member.is_carried || member.rides_driver) {
                    continue;
                }
                if member.follow.is_none() && self.stop(seat, self.dir).is_none() {
                    self.take_step(seat);
                } else if may_wait && self.is_behind_rider(seat) {
                    any_waits = true;
                    continue;
                } else {
                    // A blocked carry just stops.
                    self.try_step(seat, Pushes::Nothing).ok();
                }
                self.memory[seat].has_had_carry = true;
                any_went = true;
                self.offer_carries(&mut seen);
            }
            if !any_went && !any_waits {
                break;
            }
            may_wait = any_went;
        }
    }

    fn may_be_carried(&self, seat: Seat) -> bool {
        let member = &self.memory[seat];
        member.is_rider && !member.has_had_carry && member.progress != Progress::Stepped
    }

    fn is_behind_rider(&self, seat: Seat) -> bool {
        let mut is_behind = false;
        self.visit_crates_ahead(seat, self.dir, |_, other| {
            is_behind |= other.is_some_and(|other| self.may_be_carried(other));
        });
        is_behind
    }

    /// Sinks the followers that stepped from the ground, lowest first.
    pub(super) fn sink_followers(&mut self) {
        if self.reach == 0 {
            return;
        }
        for seat in self.memory.seats() {
            if self.memory[seat].progress == Progress::Stepped {
                if self.memory[seat].has_risen && !self.is_on_conveyor(seat) {
                    self.memory[seat].rides_driver = false;
                }
                if self.memory[seat].was_grounded {
                    self.memory.stack.push(seat);
                }
            }
        }
        self.memory.sort_stack_lowest_first(0, |member| member.gravity);
        while let Some(seat) = self.memory.stack.pop() {
            let Some(follow) = self.memory[seat].follow else { continue };
            let sink = follow.sink(|distance| self.ground(seat, distance));
            if sink > 0 {
                self.take_down(seat, sink);
            }
        }
    }

    /// A climb ends a carry because it leaves the carrier. Going up a sloping conveyor does not.
    fn is_on_conveyor(&self, seat: Seat) -> bool {
        let Driver::Solid(solid) = self.driver else { return false };
        let member = &self.memory[seat];
        let among_pieces = self.mover(seat).without_crates().among(Pieces::Only(solid.pieces));
        solid.conveys && among_pieces.sweep(member.bounds(), member.gravity, 1).is_some()
    }

    /// Lowers a member, and those that stand on it now as far as each can follow.
    fn take_down(&mut self, first: Seat, sink: Pixels) {
        let down = self.memory[first].gravity;
        for _ in 0..sink {
            let stacked = self.memory.stack.len();
            self.lower_one_pixel(first);
            while self.memory.stack.len() > stacked
                && let Some(rider) = self.memory.stack.pop()
            {
                // One that another crate still holds up gets its turn again when that one is lowered.
                if self.stop(rider, down).is_none() {
                    self.lower_one_pixel(rider);
                }
            }
        }
    }

    /// Stacks its riders first, while they still touch it.
    fn lower_one_pixel(&mut self, seat: Seat) {
        let (id, down) = (self.memory[seat].id, self.memory[seat].gravity);
        self.stack_crates_ahead(seat, down.opposite(), |pile, rider| {
            let body = pile.bodies.body(rider);
            let by_setting = body.riding().side().is_some_and(|(side, _)| side == down);
            // A game's rule sees the world as the move began, so it is asked only about who touched then.
            let rule =
                pile.rule.filter(|_| pile.bodies.bounds(rider).adjoins(pile.memory[seat].start));
            body.gravity() == down && rule.map_or(by_setting, |rule| rule(rider, id.0))
        });
        self.memory.shift(seat, down, 1);
    }
}
