//! Changing where a body is: by steps, which count for its path and travel, and by jumps, which do not.

use actor_core::{Axis, Body, Dir, Pixels, Point, Rect};

use super::{Bodies, IndexKind};
use crate::error::Error;
use crate::geometry::{by_sign, heading};
use crate::id::{BodyId, BodyKind, Handle};

impl Bodies {
    /// [`translate`](Self::translate) by a distance that may be zero.
    #[inline(always)]
    pub(crate) fn advance(&mut self, id: impl Handle, dir: Dir, distance: Pixels) {
        if distance != 0 {
            self.translate(id, dir.axis(), by_sign(dir, distance, -distance));
        }
    }

    /// Every step of every body ends here. `pixels` is not zero, and keeps it inside the world.
    /// Triggers that an actor holds come along; a solid's family is the caller's to move.
    #[inline(always)]
    pub(crate) fn translate(&mut self, id: impl Handle, axis: Axis, pixels: Pixels) {
        let record = &mut self.lists[id.kind() as usize].records[id.into().slot()];
        record.translate(axis.offset(pixels), self.frame);
        let is_bullet = record.body.is_bullet();
        if let Some(place) = record.place {
            self.indexes[IndexKind::of(id.kind(), &record.body) as usize]
                .shift(place, axis, pixels);
        }
        if u32::from(is_bullet) | u32::from(self.extent.is_wrapped()) | self.held != 0 {
            self.finish_steps(id.into(), axis, pixels);
        }
    }

    /// The rarer consequences of a step.
    #[inline(never)]
    fn finish_steps(&mut self, id: BodyId, axis: Axis, pixels: Pixels) {
        let (dir, record) =
            (heading(axis, pixels), &mut self.lists[id.kind() as usize].records[id.slot()]);
        if record.body.is_bullet() {
            self.paths.extend(
                id,
                record.bounds().relative_to(axis.offset(pixels)),
                dir,
                pixels.abs(),
            );
        }
        if self.extent.is_wrapped() {
            // Crossing the seam only picks another copy as the body's own, so it is no travel.
            let jump =
                (self.extent.reduce(record.body.position()) - record.body.position()).along(axis);
            record.body.collider_mut().rect = record.body.rect().translated(axis.offset(jump));
            if let Some(place) = record.place {
                self.indexes[IndexKind::of(id.kind(), &record.body) as usize]
                    .shift(place, axis, jump);
            }
        }
        if self.held > 0 && id.kind() == BodyKind::Actor {
            let mut next = 0;
            while let Some(trigger) = self.nth_child(id, next) {
                // A trigger stops nothing, not even at the edge of the world.
                let room = self.extent.room(self.bounds(trigger), dir);
                self.advance(trigger, dir, pixels.abs().min(room));
                next += 1;
            }
        }
    }

    /// Whether it matters by which steps an actor gets somewhere, and not only where that is.
    #[inline]
    pub(crate) fn keeps_path(&self, id: BodyId) -> bool {
        self.body(id).is_bullet() || (self.held > 0 && self.nth_child(id, 0).is_some())
    }

    /// Puts a body where `placed` is, with its remainders. What hangs from it keeps its offset.
    pub(crate) fn place(&mut self, id: BodyId, placed: &Body) -> Result<(), Error> {
        let offset = self.extent.admit(placed.rect())?.position() - self.body(id).position();
        self.jump(id, offset, |bodies, member| {
            let body = bodies.settings_mut(member);
            body.place(body.position());
            bodies.paths.wipe(member);
        })?;
        for axis in Axis::ALL {
            self.settings_mut(id).set_remainder(axis, placed.remainder()[axis]);
        }
        Ok(())
    }

    /// Makes a body and all that hangs from it jump, with their remainders and paths.
    pub(crate) fn teleport(&mut self, id: BodyId, offset: Point) -> Result<(), Error> {
        // Whole periods change nothing, and without them the sum cannot saturate.
        self.jump(id, self.extent.reduce(offset), |_, _| {})
    }

    fn jump(
        &mut self,
        id: BodyId,
        offset: Point,
        mut then: impl FnMut(&mut Self, BodyId),
    ) -> Result<(), Error> {
        let target = |bodies: &Self, member| {
            bodies.extent.admit(bodies.body(member).rect().translated(offset))
        };
        self.with_family(id, |bodies, family| {
            family.iter().try_for_each(|&member| target(bodies, member).map(drop))?;
            for &member in family {
                let rect = target(bodies, member)?;
                bodies.edit(member, |body| body.collider_mut().rect = rect);
                bodies.record_mut(member).travel = Point::ZERO;
                then(bodies, member);
            }
            Ok(())
        })
    }

    /// Changes one body's rectangle, and nothing else.
    pub(crate) fn set_rect(&mut self, id: BodyId, rect: Rect) -> Result<(), Error> {
        let rect = self.extent.admit(rect)?;
        self.check_resize(id, rect.size())?;
        if rect != self.body(id).rect() {
            self.edit(id, |body| body.collider_mut().rect = rect);
        }
        Ok(())
    }

    /// Shifts a body and all that hangs from it, and changes nothing else. One that would leave
    /// the world stays.
    pub(crate) fn shift_family(&mut self, id: BodyId, offset: Point) {
        self.with_family(id, |bodies, family| {
            for &member in family {
                bodies.set_rect(member, bodies.body(member).rect().translated(offset)).ok();
            }
        });
    }
}
