//! What each trigger touches when a frame ends.

use actor_core::{Pixels, Rect};
use collision_system::{BodyKind, Phase};

use super::Model;
use crate::script::{Name, Options, Report};

impl Model {
    pub(super) fn report_contacts(&mut self) -> Vec<Report> {
        let mut reports = Vec::new();
        for trigger in self.all(BodyKind::Trigger) {
            let others = self.things.keys().copied();
            reports.extend(others.filter_map(|other| self.contact(trigger, other)));
        }
        let now = Vec::from_iter(reports.iter().map(|report| (report.trigger, report.other)));
        for &(trigger, other) in self.overlaps.iter().filter(|pair| !now.contains(pair)) {
            reports.push(Report { trigger, other, phase: Phase::End, distance: None });
        }
        reports.sort_by_key(|report| (report.trigger, report.other));
        self.overlaps = now;
        reports
    }

    /// Each place on a bullet's path counts, against where the other body ends the frame.
    fn contact(&self, trigger: Name, other: Name) -> Option<Report> {
        if !self.interacts(trigger, other, Options::default()) {
            return None;
        }
        let hurtbox = self.spec(other).hurtbox.filter(|_| self.body(trigger).senses_hurtboxes());
        let sensed = |hitbox: Rect| hurtbox.map_or(hitbox, |it| it.translated(hitbox.position()));
        let touches_other = |area: &Rect| match hurtbox {
            Some(_) => self.meet(sensed(self.rect(other)), *area),
            None => !self.parts_in(other, *area).is_empty(),
        };
        let touches_trigger = |hitbox: &Rect| self.meet(sensed(*hitbox), self.rect(trigger));
        let by_own_path = self.things[&trigger].path.iter().position(touches_other);
        let by_other_path = self.things[&other].path.iter().position(touches_trigger);
        let distance =
            by_own_path.into_iter().chain(by_other_path).min().map(|at| at as Pixels + 1);
        let phase =
            if self.overlaps.contains(&(trigger, other)) { Phase::Stay } else { Phase::Begin };
        (distance.is_some() || touches_other(&self.rect(trigger))).then_some(Report {
            trigger,
            other,
            phase,
            distance,
        })
    }
}
