//! The once-a-frame trigger pass: find every touch, sort them, and compare with the last frame.

use alloc::vec::Vec;
use core::mem;

use actor_core::{Dir, Pixels, Rect};

use super::path::Leg;
use super::side::entry_side;
use super::{Contact, Phase};
use crate::bounds::Bounds;
use crate::grid::Wanted;
use crate::motion::Options;
use crate::system::Shelf;
use crate::{BodyId, BodyKind, CollisionSystem, TriggerId};

/// Sorts a pair's touches so that the earliest on a bullet's path comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Touch {
    trigger: TriggerId,
    other: BodyId,
    /// Steps along a bullet's path, or `AT_REST`.
    steps: u32,
    side: Option<Dir>,
}

/// The touch is between the places where both ended the frame.
const AT_REST: u32 = u32::MAX;

/// Sorts as the pair of handles does, in one comparison.
#[inline]
fn pair_key(trigger: TriggerId, other: BodyId) -> u128 {
    u128::from(trigger.0.to_bits()) << 64 | u128::from(other.to_bits())
}

impl Touch {
    #[inline]
    fn pair(&self) -> u128 {
        pair_key(self.trigger, self.other)
    }

    fn at_rest(trigger: BodyId, other: BodyId) -> Self {
        Self { trigger: TriggerId(trigger), other, steps: AT_REST, side: None }
    }
}

impl CollisionSystem {
    pub(crate) fn update_contacts(&mut self) {
        if self.lists[BodyKind::Trigger as usize].len() == 0 && self.contacts.reports.is_empty() {
            return;
        }
        let mut touches = mem::take(&mut self.contacts.touches);
        let mut reports = mem::take(&mut self.contacts.spare);
        touches.clear();
        self.touch_at_rest(&mut touches);
        let overhang = self.touch_hurtboxes(&mut touches);
        for (&bullet, path) in
            self.paths.iter().filter(|&(&id, _)| self.record(id).body.is_enabled())
        {
            let mut before: Pixels = 0;
            for &leg in path {
                self.touch_on_leg(bullet, leg, before, overhang, &mut touches);
                before = before.saturating_add(leg.length);
            }
        }
        touches.sort_unstable_by_key(Touch::pair);
        touches.dedup_by(|later, kept| {
            let is_same = later.pair() == kept.pair();
            if is_same {
                *kept = (*kept).min(*later);
            }
            is_same
        });
        reports.clear();
        self.compare(&touches, &mut reports);
        mem::swap(self.contacts.reports.make_mut(), &mut reports);
        (self.contacts.touches, self.contacts.spare) = (touches, reports);
    }

    /// What a bullet's path in this frame touches so far, by trigger and then by the other body.
    /// Each is given as a `Begin`. Only for `actor-scene`, which is about to despawn the bullet.
    #[doc(hidden)]
    pub fn contacts_on_path(&self, bullet: BodyId) -> Vec<Contact> {
        let path = self.paths.get(&bullet).filter(|_| self.record(bullet).body.is_enabled());
        let Some(path) = path else { return Vec::new() };
        let senses = self.record(bullet).body.senses_hurtboxes();
        let overhang = if senses { self.touch_hurtboxes(&mut Vec::new()) } else { 0 };
        let (mut touches, mut before) = (Vec::new(), 0);
        for &leg in path {
            self.touch_on_leg(bullet, leg, before, overhang, &mut touches);
            before = before.saturating_add(leg.length);
        }
        touches.sort_unstable();
        touches.dedup_by_key(|touch| touch.pair());
        let begin = |Touch { trigger, other, steps, side }| Contact {
            trigger,
            other,
            phase: Phase::Begin,
            trigger_tag: self.record(trigger).body.tag(),
            other_tag: self.record(other).body.tag(),
            side: side.or_else(|| self.side_at_rest(trigger, other)),
            distance: Pixels::try_from(steps).ok(),
        };
        touches.into_iter().map(begin).collect()
    }

    /// The hurtbox that `trigger` judges `other` by, if it does not use the hitbox.
    #[inline]
    fn sensed_hurtbox(&self, trigger: BodyId, other: BodyId) -> Option<Rect> {
        let senses = self.record(TriggerId(trigger)).body.senses_hurtboxes();
        if senses { self.hurtboxes.get(&other).copied() } else { None }
    }

    /// Whether `area`, which overlaps the body's bounds, touches it: a grid only at a tile.
    #[inline]
    fn is_touched_in(&self, id: BodyId, area: Bounds) -> bool {
        self.tiles_of(id).is_none_or(|tiles| {
            tiles.any(area.relative_to(self.record(id).body.position()), Wanted::ALL)
        })
    }

    fn touch_at_rest(&self, touches: &mut Vec<Touch>) {
        for shelf in Shelf::ALL {
            self.index(Shelf::Triggers).visit_pairs(self.index(shelf), |trigger, other| {
                if trigger.id != other.id
                    && self
                        .record(TriggerId(trigger.id))
                        .body
                        .interacts(&self.record(other.id).body)
                    && self.sensed_hurtbox(trigger.id, other.id).is_none()
                    && self.is_touched_in(other.id, trigger.bounds)
                {
                    touches.push(Touch::at_rest(trigger.id, other.id));
                }
            });
        }
    }

    /// Gives the furthest that any hurtbox sticks out of its hitbox.
    fn touch_hurtboxes(&self, touches: &mut Vec<Touch>) -> Pixels {
        let mut overhang = 0;
        for (&actor, hurtbox) in self.hurtboxes.iter() {
            let mover = self.mover(actor, Options::default());
            let Rect { w, h, .. } = mover.body.rect();
            let outside = [-hurtbox.x, -hurtbox.y, hurtbox.right() - w, hurtbox.bottom() - h];
            overhang = outside.into_iter().fold(overhang, Pixels::max);
            let area = Bounds::clipped(hurtbox.translated(mover.body.position()));
            if let Some(area) = area.filter(|_| mover.body.is_enabled()) {
                mover.visit(Shelf::Triggers, area, |entry, trigger| {
                    touches.extend(
                        trigger.senses_hurtboxes().then(|| Touch::at_rest(entry.id, actor)),
                    );
                });
            }
        }
        overhang
    }

    /// `before` is the length of the path up to this leg.
    fn touch_on_leg(
        &self,
        bullet: BodyId,
        leg: Leg,
        before: Pixels,
        overhang: Pixels,
        touches: &mut Vec<Touch>,
    ) {
        let Leg { from, dir, length } = leg;
        let mut touch = |trigger, other, from: Bounds, target: Bounds, steps: Pixels| {
            let side = if trigger == bullet { dir } else { dir.opposite() };
            let side = Some(side).filter(|_| steps > 1 || from.gap_to(target, dir) >= 0);
            let steps = before.saturating_add(steps).unsigned_abs();
            touches.push(Touch { trigger: TriggerId(trigger), other, steps, side });
        };
        let steps_to = |from: Bounds, target| from.gap_to(target, dir).max(0) + 1;
        let (mover, area) = (self.mover(bullet, Options::default()), from.swept(dir, length));
        mover.visit(Shelf::Triggers, area, |entry, _| {
            if self.sensed_hurtbox(entry.id, bullet).is_none() {
                touch(entry.id, bullet, from, entry.bounds, steps_to(from, entry.bounds));
            }
        });
        let hurtbox =
            self.hurtboxes.get(&bullet).map(|hurtbox| hurtbox.translated(from.rect().position()));
        if let Some(from) = hurtbox.map(Bounds::of)
            && let Some(area) = Bounds::clipped(from.swept(dir, length).rect())
        {
            mover.visit(Shelf::Triggers, area, |entry, trigger| {
                if trigger.senses_hurtboxes() {
                    touch(entry.id, bullet, from, entry.bounds, steps_to(from, entry.bounds));
                }
            });
        }
        if bullet.kind() != BodyKind::Trigger {
            return;
        }
        for shelf in Shelf::ALL {
            mover.visit(shelf, area, |entry, _| {
                if self.sensed_hurtbox(bullet, entry.id).is_none()
                    && self.is_touched_in(entry.id, area)
                {
                    let steps = self.steps_to_touch(entry.id, leg, steps_to(from, entry.bounds));
                    touch(bullet, entry.id, from, entry.bounds, steps);
                }
            });
        }
        if mover.body.senses_hurtboxes()
            && let Some(near) = Bounds::clipped(area.rect().inflated(overhang))
        {
            for shelf in [Shelf::Actors, Shelf::Crates] {
                mover.visit(shelf, near, |entry, body| {
                    let hurtbox = self.hurtboxes.get(&entry.id);
                    let target = hurtbox
                        .and_then(|local| Bounds::clipped(local.translated(body.position())));
                    if let Some(target) = target.filter(|target| target.overlaps(area)) {
                        touch(bullet, entry.id, from, target, steps_to(from, target));
                    }
                });
            }
        }
    }

    /// The first step of a leg that touches the body, given the first that is within its bounds.
    fn steps_to_touch(&self, id: BodyId, leg: Leg, within_bounds: Pixels) -> Pixels {
        let (mut low, mut high) = (within_bounds, leg.length);
        while low < high && id.kind() == BodyKind::Grid {
            let middle = low.midpoint(high);
            if self.is_touched_in(id, leg.from.swept(leg.dir, middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }

    /// Merges this frame's touches with the last frame's pairs; both are sorted.
    fn compare(&self, touches: &[Touch], reports: &mut Vec<Contact>) {
        let mut earlier =
            self.contacts.reports.iter().filter(|old| old.phase != Phase::End).peekable();
        for &Touch { trigger, other, steps, side } in touches {
            while let Some(old) = earlier.next_if(|old| (old.trigger, old.other) < (trigger, other))
            {
                reports.push(self.ending(old));
            }
            let (phase, side) =
                match earlier.next_if(|old| (old.trigger, old.other) == (trigger, other)) {
                    Some(old) => (Phase::Stay, old.side),
                    None => (Phase::Begin, side.or_else(|| self.side_at_rest(trigger, other))),
                };
            let (trigger_tag, other_tag) =
                (self.record(trigger).body.tag(), self.record(other).body.tag());
            let distance = Pixels::try_from(steps).ok();
            reports.push(Contact { trigger, other, phase, trigger_tag, other_tag, side, distance });
        }
        reports.extend(earlier.map(|old| self.ending(old)));
    }

    fn ending(&self, old: &Contact) -> Contact {
        let tag_of =
            |id: BodyId, last| if self.contains(id) { self.record(id).body.tag() } else { last };
        let (trigger_tag, other_tag) =
            (tag_of(old.trigger.0, old.trigger_tag), tag_of(old.other, old.other_tag));
        Contact { phase: Phase::End, trigger_tag, other_tag, distance: None, ..*old }
    }

    fn side_at_rest(&self, trigger: TriggerId, other: BodyId) -> Option<Dir> {
        let (own, theirs) = (self.record(trigger), self.record(other));
        let (target, position) = (own.body.rect(), theirs.body.position());
        let shape = match self.tiles_of(other) {
            Some(tiles) => {
                let area = target
                    .overlap(theirs.body.rect())
                    .map(|area| Bounds::of(area).relative_to(position));
                tiles.bounds_of(tiles.non_empty(area).next()?.0).rect().translated(position)
            }
            None => self
                .sensed_hurtbox(trigger.0, other)
                .map_or(theirs.body.rect(), |local| local.translated(position)),
        };
        let travel = theirs.travel_in(self.frame) - own.travel_in(self.frame);
        entry_side(shape, target, travel).filter(|_| shape.intersects(target))
    }
}
