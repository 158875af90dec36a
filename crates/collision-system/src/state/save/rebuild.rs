//! Builds the state from a save, and refuses any that breaks what the rest of the crate relies on.
//!
//! A check here must accept every state that a game can reach, or a good save would be lost.

use alloc::format;
use alloc::vec::Vec;

use actor_core::Axis;

use super::rebuild_body::WholeBody;
use super::rows::text;
use super::v1::SavedWorld;
use super::v2::{SavedWorld2, SavedWrap};
use super::{Check, require};
use crate::contacts::{Report, Reported, Reports};
use crate::id::{BodyId, BodyKind};
use crate::state::State;

/// Leaves room to count on from any loaded frame.
const LAST_FRAME: u64 = 1 << 62;

impl SavedWorld2 {
    pub(super) fn rebuild(&self) -> Check<State> {
        let Self { world, wrap, bodies: _, touches } = self;
        let SavedWorld {
            frame,
            rounding,
            lift_frames,
            registrations,
            bodies: _,
            free_slots: _,
            contacts,
        } = world;
        world.check_counters()?;
        let mut state = State::new();
        (state.rounding, state.lifts.frames) = (*rounding, *lift_frames);
        state.bodies.restore_frame(*frame);
        for (axis, wrap) in Axis::ALL.into_iter().zip(*wrap) {
            if let Some(SavedWrap { start, period }) = wrap {
                state.bodies.set_wrap(axis, start, period).map_err(text)?;
            }
        }
        for kind in BodyKind::ALL {
            state.bodies.restore_free_slots(kind, &world.slots_in_line(kind))?;
        }
        let bodies = self.whole_bodies()?;
        let blame = |body: &WholeBody<'_>, reason| format!("{}: {reason}", body.v1.id);
        for body in &bodies {
            body.register(&mut state).map_err(|reason| blame(body, reason))?;
        }
        state.bodies.restore_registrations(*registrations);
        for body in &bodies {
            body.restore(world, &mut state).map_err(|reason| blame(body, reason))?;
        }
        // Last, so that nothing is switched off more than once as the families grow.
        for body in bodies.iter().filter(|body| body.is_disabled()) {
            state.bodies.set_enabled(body.v1.id, false);
        }
        state.reports =
            Reports::new(world.checked_reports(contacts)?, world.checked_reports(touches)?);
        Ok(state)
    }

    /// Pairs each body with what version 2 adds to it.
    fn whole_bodies(&self) -> Check<Vec<WholeBody<'_>>> {
        let mut added = self.bodies.iter().peekable();
        let pair = |v1| WholeBody::new(v1, &mut added);
        let bodies = self.world.bodies.iter().map(pair).collect();
        match added.next() {
            Some(stray) => {
                Err(format!("{} has additions, but is out of order or not listed", stray.id))
            }
            None => Ok(bodies),
        }
    }
}

impl SavedWorld {
    fn check_counters(&self) -> Check {
        let Self { frame, registrations, .. } = *self;
        require!(frame <= LAST_FRAME, "frame {frame} is past the last, {LAST_FRAME}");
        require!(registrations <= BodyId::MAX_SERIAL, "{registrations} registrations are too many");
        for (older, newer) in self.bodies.iter().zip(self.bodies.iter().skip(1)) {
            let (older, newer) = (older.id, newer.id);
            require!(older.serial() < newer.serial(), "{newer} is listed after {older}");
        }
        self.bodies.iter().try_for_each(|body| self.check_handle(body.id))
    }

    /// Checks that the world can have given this handle, though its body may be gone.
    pub(super) fn check_handle(&self, id: BodyId) -> Check {
        let count = self.registrations;
        require!((1..=count).contains(&id.serial()), "{id} is not among {count} registrations");
        if let Ok(at) = self.bodies.binary_search_by_key(&id.serial(), |body| body.id.serial()) {
            let holder = self.bodies[at].id;
            require!(holder == id, "{id} in slot {} is not the {holder} that is listed", id.slot());
        }
        Ok(())
    }

    /// The order in which to free the slots so that each body gets its own, and the free ones are left.
    fn slots_in_line(&self, kind: BodyKind) -> Vec<usize> {
        let taken = self.bodies.iter().map(|body| body.id).filter(|id| id.kind() == kind);
        let free = self.free_slots[kind as usize].iter().map(|&slot| slot as usize);
        free.chain(taken.rev().map(BodyId::slot)).collect()
    }

    fn checked_reports<R: Reported>(&self, saved: &[impl Copy + Into<R>]) -> Check<Vec<R>> {
        let reports: Vec<R> = saved.iter().map(|&saved| saved.into()).collect();
        let mut previous = None;
        for Report { sensor, other, distance, .. } in reports.iter().map(|report| report.report()) {
            self.check_handle(sensor).and(self.check_handle(other))?;
            require!(sensor != other, "{sensor} has a contact with itself");
            let is_in_order = previous.replace((sensor, other)) < Some((sensor, other));
            require!(is_in_order, "the contact of {sensor} with {other} is out of order");
            let steps = distance.unwrap_or(1);
            require!(steps > 0, "the contact of {sensor} with {other} took {steps} steps");
        }
        Ok(reports)
    }
}
