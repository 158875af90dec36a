use alloc::vec::Vec;

use actor_core::Tag;

use super::roster::Roster;
use super::solver::Touch;
use super::{Penetration, ShapeId};
use crate::{Contacts, Phase};

/// One step's report that two shapes overlap, or have stopped overlapping.
///
/// When the phase is [`Phase::End`], either handle may be stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ShapeContact {
    /// The older shape.
    pub first: ShapeId,
    /// The newer shape.
    pub second: ShapeId,
    /// Whether the overlap begins, goes on or ends.
    pub phase: Phase,
    /// The older shape's tag at this step, or as last reported if it is gone.
    pub first_tag: Tag,
    /// The newer shape's tag at this step, or as last reported if it is gone.
    pub second_tag: Tag,
    /// How far the first shape was inside the second when the step found them. It is `None` when
    /// the phase is `End`.
    pub penetration: Option<Penetration>,
}

/// A pair that has had its `Begin` and is owed its `End`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct OpenPair {
    pub(super) ids: (ShapeId, ShapeId),
    tags: (Tag, Tag),
}

impl OpenPair {
    fn report(self, phase: Phase, penetration: Option<Penetration>) -> ShapeContact {
        let ((first, second), (first_tag, second_tag)) = (self.ids, self.tags);
        ShapeContact { first, second, phase, first_tag, second_tag, penetration }
    }

    fn end(self, roster: &Roster) -> ShapeContact {
        let tag = |id, last| roster.get(id).map_or(last, |shape| shape.tag);
        let tags = (tag(self.ids.0, self.tags.0), tag(self.ids.1, self.tags.1));
        Self { tags, ..self }.report(Phase::End, None)
    }
}

/// Turns each step's overlaps into phases.
#[derive(Debug, Default)]
pub(super) struct Ledger {
    /// In order.
    pub(super) open: Vec<OpenPair>,
    /// Working memory, which a copy leaves behind.
    reports: Contacts<ShapeContact>,
}

impl Ledger {
    pub(super) fn update(&mut self, roster: &Roster, touches: &[Touch]) -> Contacts<ShapeContact> {
        let reports = self.reports.make_mut();
        reports.clear();
        let mut before = self.open.drain(..).peekable();
        for touch in touches {
            let (first, second) = (&roster.slots[touch.first], &roster.slots[touch.second]);
            let ids = (first.id, second.id);
            while let Some(parted) = before.next_if(|old| old.ids < ids) {
                reports.push(parted.end(roster));
            }
            let phase = before.next_if(|old| old.ids == ids).map_or(Phase::Begin, |_| Phase::Stay);
            let pair = OpenPair { ids, tags: (first.shape.tag, second.shape.tag) };
            reports.push(pair.report(phase, Some(touch.penetration)));
        }
        reports.extend(before.map(|parted| parted.end(roster)));

        let going_on = reports.iter().filter(|report| report.phase != Phase::End);
        self.open.extend(going_on.map(|report| OpenPair {
            ids: (report.first, report.second),
            tags: (report.first_tag, report.second_tag),
        }));
        self.reports.clone()
    }
}

impl Clone for Ledger {
    fn clone(&self) -> Self {
        Self { open: self.open.clone(), ..Self::default() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.open.clone_from(&source.open);
    }
}
