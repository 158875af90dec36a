//! Lift speeds, and who has carried whom in this frame.

use alloc::vec::Vec;
use core::mem;

use actor_core::{Axis, Frames, Vec2};

use crate::bodies::Bodies;
use crate::id::{BodyId, BodyKind, SolidId};
use crate::memory::clone_by_field;

/// What is kept about a solid that moved lately, or an actor that was carried or pushed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lift {
    id: BodyId,
    /// A solid's movement in this frame; for an actor, its source's when it last learned it.
    pub(crate) current: Vec2,
    /// The solid that last carried or pushed this actor in this frame.
    pub(crate) source: Option<SolidId>,
    /// The last non-zero value of an earlier frame.
    pub(crate) last: Vec2,
    /// For how many frames, this one included, `last` holds.
    pub(crate) frames_left: Frames,
    /// By axis, the one body that may carry this actor along a face in this frame.
    pub(crate) carriers: [Option<BodyId>; 2],
    /// The remainder of a conveyor's surface.
    pub(crate) belt: Vec2,
}

#[derive(Debug)]
pub(crate) struct Lifts {
    /// In no order that may show. A row goes when its lift speed has run out.
    rows: Vec<Lift>,
    /// For how many further frames an actor keeps its last lift speed.
    pub(crate) frames: Frames,
}

clone_by_field!(Lifts { rows, frames });

impl Lifts {
    pub(crate) fn new() -> Self {
        Self { rows: Vec::new(), frames: 10 }
    }

    /// The row of a live body.
    #[inline]
    pub(crate) fn get(&self, bodies: &Bodies, id: BodyId) -> Option<&Lift> {
        self.rows.get(bodies.lift_row(id) as usize).filter(|lift| lift.id == id)
    }

    #[inline]
    pub(crate) fn entry(&mut self, bodies: &mut Bodies, id: BodyId) -> &mut Lift {
        if self.get(bodies, id).is_none() {
            bodies.set_lift_row(id, self.rows.len() as u32);
            let zero = Vec2::ZERO;
            self.rows.push(Lift {
                id,
                current: zero,
                source: None,
                last: zero,
                frames_left: 0,
                carriers: [None; 2],
                belt: zero,
            });
        }
        &mut self.rows[bodies.lift_row(id) as usize]
    }

    #[inline]
    pub(crate) fn speed(&self, bodies: &Bodies, id: BodyId) -> Vec2 {
        self.get(bodies, id).map_or(Vec2::ZERO, |lift| {
            let speed = self.speed_in_this_frame(bodies, lift);
            if speed == Vec2::ZERO { lift.last } else { speed }
        })
    }

    /// Read from the source, so that its later moves in the frame count too.
    fn speed_in_this_frame(&self, bodies: &Bodies, lift: &Lift) -> Vec2 {
        let source = lift.source.filter(|&source| bodies.contains(source));
        source.and_then(|source| self.get(bodies, source.0)).unwrap_or(lift).current
    }

    pub(super) fn learn(&mut self, bodies: &mut Bodies, actor: BodyId, source: SolidId) {
        let current = self.get(bodies, source.0).map_or(Vec2::ZERO, |lift| lift.current);
        let lift = self.entry(bodies, actor);
        (lift.source, lift.current) = (Some(source), current);
    }

    pub(crate) fn forget(&mut self, bodies: &mut Bodies, actor: BodyId) {
        if self.get(bodies, actor).is_some() {
            let lift = self.entry(bodies, actor);
            (lift.source, lift.current, lift.last, lift.frames_left) =
                (None, Vec2::ZERO, Vec2::ZERO, 0);
        }
    }

    /// Whether nothing else has been asked to carry the actor along a face on this axis, this frame.
    pub(super) fn may_carry(
        &self,
        bodies: &Bodies,
        carrier: BodyId,
        actor: BodyId,
        axis: Axis,
    ) -> bool {
        let first = self.get(bodies, actor).and_then(|lift| lift.carriers[axis as usize]);
        first.is_none_or(|first| first == carrier)
    }

    pub(crate) fn claim_carry(
        &mut self,
        bodies: &mut Bodies,
        carrier: BodyId,
        actor: BodyId,
        axis: Axis,
    ) {
        self.entry(bodies, actor).carriers[axis as usize].get_or_insert(carrier);
    }

    #[inline]
    pub(crate) fn end_frame(&mut self, bodies: &mut Bodies) {
        // All are read before any row changes, since an actor's speed is in its source's row.
        for row in 0..self.rows.len() {
            if self.rows[row].source.is_some() {
                self.rows[row].current = self.speed_in_this_frame(bodies, &self.rows[row]);
            }
        }
        let mut row = 0;
        while let Some(lift) = self.rows.get_mut(row) {
            if lift.current == Vec2::ZERO {
                lift.frames_left = lift.frames_left.saturating_sub(1);
            } else {
                lift.last = mem::take(&mut lift.current);
                lift.frames_left = if lift.id.kind() == BodyKind::Actor { self.frames } else { 1 };
            }
            (lift.source, lift.carriers) = (None, [None; 2]);
            if lift.frames_left > 0 && bodies.contains(lift.id) {
                row += 1;
                continue;
            }
            self.rows.swap_remove(row);
            if let Some(moved) = self.rows.get(row).filter(|moved| bodies.contains(moved.id)) {
                bodies.set_lift_row(moved.id, row as u32);
            }
        }
    }
}
