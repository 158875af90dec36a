//! What only loading a save needs. The caller checks the values.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use actor_core::{Body, Dir, Pixels, Point, Rect};

use super::Bodies;
use crate::geometry::Bounds;
use crate::id::{BodyId, BodyKind};

impl Bodies {
    pub(crate) fn restore_frame(&mut self, frame: u64) {
        self.frame = frame;
    }

    /// The next body gets the registration number after this one.
    pub(crate) fn restore_registrations(&mut self, registrations: u64) {
        self.registrations = registrations;
    }

    /// Fills and frees the slots of a kind that has none yet, so that later bodies get those in
    /// `slots`, the last one first.
    pub(crate) fn restore_free_slots(
        &mut self,
        kind: BodyKind,
        slots: &[usize],
    ) -> Result<(), String> {
        let (count, list) = (slots.len(), &mut self.lists[kind as usize]);
        let stand_in = |_| list.insert(1, kind, Body::new(Rect::new(0, 0, 1, 1))).map(Some);
        let stand_ins: Result<Vec<_>, _> = slots.iter().map(stand_in).collect();
        let mut stand_ins = stand_ins.map_err(|error| error.to_string())?;
        for &slot in slots {
            let past = || format!("{kind} slot {slot} is past the {count} that are taken or free");
            let stand_in = stand_ins.get_mut(slot).ok_or_else(past)?.take();
            list.remove(stand_in.ok_or_else(|| format!("{kind} slot {slot} is listed twice"))?);
        }
        Ok(())
    }

    pub(crate) fn restore_travel(&mut self, id: BodyId, travel: Point) {
        let frame = self.frame;
        let record = self.record_mut(id);
        (record.travel, record.travel_frame) = (travel, frame);
    }

    pub(crate) fn restore_leg(&mut self, id: BodyId, from: Bounds, dir: Dir, length: Pixels) {
        self.paths.extend(id, from, dir, length);
    }
}
