//! What is around a member, with the other members and the driving solid where they have got to.

use actor_core::{Dir, Pixels};
use tinyvec::TinyVec;

use super::memory::{INLINE, Progress};
use super::{Pile, Seat};
use crate::bodies::IndexKind;
use crate::form::Form;
use crate::geometry::Bounds;
use crate::id::{ActorId, BodyId};
use crate::motion::steady::Passing;
use crate::motion::{Mover, Pieces, SolidStep, Stop};

impl<'a> Pile<'a> {
    pub(super) fn mover(&self, seat: Seat) -> Mover<'a> {
        let id = self.memory[seat].id;
        Mover::new(self.bodies, id, self.options(id))
    }

    /// The driving solid's pieces, sorted, if they move.
    pub(super) fn moving_pieces(&self) -> &'a [BodyId] {
        self.moving_solid().map_or(&[], SolidStep::moving)
    }

    /// The member among the grids and solids that stay where they are.
    pub(super) fn among_walls(&self, seat: Seat) -> Mover<'a> {
        let mover = self.mover(seat).without_crates();
        self.moving_solid().map_or(mover, |solid| mover.among(Pieces::Skip(solid.moving())))
    }

    /// The pieces are still where they began, so the member is shifted back to meet them.
    pub(super) fn seen_by_pieces(&self, seat: Seat) -> Bounds {
        self.memory[seat].bounds().shifted(self.dir, -self.pieces_moved)
    }

    /// Visits each crate in `area` that the member interacts with. One may come more than once.
    fn visit_crates(
        &self,
        seat: Seat,
        area: Bounds,
        mut visitor: impl FnMut(ActorId, Option<Seat>, Bounds),
    ) {
        let (mover, extent) = (self.mover(seat), self.bodies.extent());
        if mover.meets_crates() {
            mover.visit(
                IndexKind::Crates,
                extent.one_period(self.memory.origins_of(area)),
                |other| {
                    let seat = self.memory.seat_of(other.id);
                    let now = seat
                        .map_or(Bounds::of(other.body.rect()), |seat| self.memory[seat].bounds());
                    extent.visit_copies(now, area, |copy| visitor(ActorId(other.id), seat, copy));
                },
            );
        }
    }

    /// Visits each crate that stops the member's next pixel in `dir`. Two crates that overlapped when
    /// this pixel began do not stop each other, whichever of them goes first.
    pub(super) fn visit_crates_ahead(
        &self,
        seat: Seat,
        dir: Dir,
        mut visitor: impl FnMut(ActorId, Option<Seat>),
    ) {
        let from = self.memory[seat].bounds();
        let before = |at: Bounds, seat: Seat| at.relative_to(self.memory[seat].recent_offset());
        self.visit_crates(seat, from.shifted(dir, 1), |id, other, at| {
            let overlapped =
                before(from, seat).overlaps(other.map_or(at, |other| before(at, other)));
            if !overlapped && Form::plain(at).sweep_as_crate(from, dir).is_some() {
                visitor(id, other);
            }
        });
    }

    /// Makes members of the crates that touch the member in `dir` and pass `test`, and puts them on
    /// the stack. Says whether they all passed.
    pub(super) fn stack_crates_ahead(
        &mut self,
        seat: Seat,
        dir: Dir,
        test: impl Fn(&Self, ActorId) -> bool,
    ) -> bool {
        let (mut found, mut all_pass) = (TinyVec::<[Option<ActorId>; INLINE]>::new(), true);
        self.visit_crates_ahead(seat, dir, |id, _| {
            if test(self, id) { found.push(Some(id)) } else { all_pass = false }
        });
        for id in found.iter().copied().flatten() {
            let seat = self.join(id);
            self.memory.stack.push(seat);
        }
        all_pass
    }

    pub(super) fn stack_found(&mut self) {
        while let Some(Some(id)) = self.memory.found.pop() {
            let seat = self.join(id);
            self.memory.stack.push(seat);
        }
    }

    /// A sweep among all that is no crate. The pieces step at the same instant as the member, so
    /// they block only its rising and sinking.
    pub(super) fn sweep_terrain(&self, seat: Seat, dir: Dir, distance: Pixels) -> Option<Stop> {
        let mut nearest = self.among_walls(seat).sweep(self.memory[seat].bounds(), dir, distance);
        if dir != self.dir && self.moving_solid().is_some() {
            let among_pieces =
                self.mover(seat).without_crates().among(Pieces::Only(self.moving_pieces()));
            among_pieces.offer_bodies(&mut nearest, self.seen_by_pieces(seat), dir, distance);
        }
        nearest
    }

    /// What stops a member's next pixel in `dir`, if nothing gives way.
    pub(super) fn stop(&self, seat: Seat, dir: Dir) -> Option<Stop> {
        let mut nearest = self.sweep_terrain(seat, dir, 1);
        self.visit_crates_ahead(seat, dir, |id, _| Stop::offer(&mut nearest, 0, id.0));
        nearest
    }

    /// The ground within `distance`, which is at least 1, below a member.
    pub(super) fn ground(&self, seat: Seat, distance: Pixels) -> Option<Stop> {
        let (from, down) = (self.memory[seat].bounds(), self.memory[seat].gravity);
        let mut nearest = self.sweep_terrain(seat, down, distance);
        let area = from.swept(down, self.bodies.extent().one_lap(down.axis(), distance));
        self.visit_crates(seat, area, |id, _, at| {
            if let Some(gap) = Form::plain(at).sweep_as_crate(from, down) {
                Stop::offer(&mut nearest, gap, id.0);
            }
        });
        nearest
    }

    /// How many more pixels, up to `limit`, would repeat this one, in which nothing rose or sank.
    pub(super) fn steady_run(&self, limit: Pixels) -> Pixels {
        let has_stepped = |seat: Seat| self.memory[seat].progress == Progress::Stepped;
        let mut run = limit;
        for seat in self.memory.seats() {
            let widened = |bounds: Bounds| bounds.grown(self.dir.axis().cross(), self.reach);
            // One that stayed is passed by those that stepped, which is the same as passing them backwards.
            let dir = if has_stepped(seat) { self.dir } else { self.dir.opposite() };
            let passing = Passing { band: widened(self.memory[seat].bounds()), dir };
            if has_stepped(seat) {
                run = self.among_walls(seat).run_past_terrain(passing, run);
            } else if self.moving_solid().is_some() {
                let passing = Passing { band: widened(self.seen_by_pieces(seat)), dir };
                self.visit_pieces(passing.area(run), |piece| {
                    run = passing.run_past(&piece.form, run)
                });
            }
            self.visit_crates(seat, passing.area(run), |_, other, at| {
                if other.is_some_and(has_stepped) != has_stepped(seat) {
                    run = passing.run_past(&Form::plain(at), run);
                }
            });
            if run == 0 {
                break;
            }
        }
        run
    }
}
