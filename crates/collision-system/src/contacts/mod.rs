//! What triggers and sensing actors overlap, and how that changes from frame to frame.
//!
//! Once a frame, `meetings` finds every overlapping pair. [`compare`] then merges them with the last
//! frame's reports. That merge alone makes sure that every begin gets its end.

mod list;
mod meetings;
mod report;
mod side;

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::mem;

use crate::bodies::Bodies;
use crate::id::{BodyId, BodyKind};
use crate::memory::Spare;
pub use list::{Contacts, ContactsIter};
use meetings::{Meeting, Meetings, pair_key};
pub use report::{Contact, Phase, Touch};
pub(crate) use report::{Report, Reported};

/// The last frame's reports, by sensor and then by the other body. Those that are no `End` are the
/// pairs that overlap.
#[derive(Debug, Default)]
pub(crate) struct Reports {
    contacts: Contacts,
    touches: Vec<Touch>,
    spare: Spare<(Meetings, Vec<Contact>, Vec<Touch>)>,
}

/// Copies the contacts instead of sharing them, or the next frame would have to allocate.
impl Clone for Reports {
    fn clone(&self) -> Self {
        Self::new(self.contacts.to_vec(), self.touches.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        if !(self.contacts.is_empty() && source.contacts.is_empty()) {
            source.contacts[..].clone_into(self.contacts.make_mut());
        }
        self.touches.clone_from(&source.touches);
    }
}

impl Reports {
    /// Each list must be in order.
    pub(crate) fn new(contacts: Vec<Contact>, touches: Vec<Touch>) -> Self {
        Self { contacts: Contacts::from_vec(contacts), touches, spare: Spare::default() }
    }

    #[inline]
    pub(crate) fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    #[inline]
    pub(crate) fn shared_contacts(&self) -> Contacts {
        self.contacts.share()
    }

    #[inline]
    pub(crate) fn touches(&self) -> &[Touch] {
        &self.touches
    }

    pub(crate) fn end_frame(&mut self, bodies: &Bodies) {
        let has_sensors = bodies.count(BodyKind::Trigger) > 0 || bodies.sensing_actors().len() > 0;
        if !has_sensors && self.contacts.is_empty() && self.touches.is_empty() {
            return;
        }
        let (meetings, contacts, touches) = &mut *self.spare;
        meetings.find_all(bodies);
        if !(meetings.of_triggers.is_empty() && self.contacts.is_empty()) {
            compare(bodies, &meetings.of_triggers, &self.contacts, contacts);
            mem::swap(self.contacts.make_mut(), contacts);
        }
        if !(meetings.of_actors.is_empty() && self.touches.is_empty()) {
            compare(bodies, &meetings.of_actors, &self.touches, touches);
            mem::swap(&mut self.touches, touches);
        }
    }
}

/// What a bullet's path in this frame meets so far, each as a `Begin`.
pub(crate) fn reports_on_path(bodies: &Bodies, bullet: BodyId) -> (Vec<Contact>, Vec<Touch>) {
    let (mut meetings, mut contacts, mut touches) = (Meetings::default(), Vec::new(), Vec::new());
    meetings.find_on_path(bodies, bullet);
    compare(bodies, &meetings.of_triggers, &[], &mut contacts);
    compare(bodies, &meetings.of_actors, &[], &mut touches);
    (contacts, touches)
}

/// What a sensor overlapped when the last frame ended and is still in the world, oldest first.
pub(crate) fn overlapped_by<'a, R: Reported>(
    bodies: &'a Bodies,
    reports: &'a [R],
    sensor: BodyId,
) -> impl Iterator<Item = BodyId> + 'a {
    let from_first = &reports[reports.partition_point(|report| report.report().sensor < sensor)..];
    let own = from_first
        .iter()
        .map(|report| report.report())
        .take_while(move |report| report.sensor == sensor);
    own.filter(|report| report.phase != Phase::End && bodies.contains(report.other))
        .map(|report| report.other)
}

/// Merges this frame's meetings with the last frame's reports into `reports`. Both are in order.
fn compare<R: Reported>(
    bodies: &Bodies,
    meetings: &[Meeting],
    earlier: &[R],
    reports: &mut Vec<R>,
) {
    let mut earlier = earlier.iter().filter(|old| old.report().phase != Phase::End).peekable();
    reports.clear();
    for meeting in meetings {
        let Meeting { sensor, other, .. } = *meeting;
        let (mut phase, mut side) = (Phase::Begin, meeting.side);
        while let Some(old) = earlier
            .next_if(|old| pair_key(old.report().sensor, old.report().other) <= meeting.pair())
        {
            let old = old.report();
            if (old.sensor, old.other) == (sensor, other) {
                (phase, side) = (Phase::Stay, old.side);
                break;
            }
            reports.push(R::from_report(ending(bodies, old)));
        }
        if phase == Phase::Begin && side.is_none() {
            side = side::side_at_rest(bodies, sensor, other);
        }
        let (sensor_tag, other_tag) = (bodies.body(sensor).tag(), bodies.body(other).tag());
        let distance = meeting.distance();
        reports.push(R::from_report(Report {
            sensor,
            other,
            phase,
            sensor_tag,
            other_tag,
            side,
            distance,
        }));
    }
    reports.extend(earlier.map(|old| R::from_report(ending(bodies, old.report()))));
}

fn ending(bodies: &Bodies, old: Report) -> Report {
    let tag_of = |id: BodyId, last| if bodies.contains(id) { bodies.body(id).tag() } else { last };
    let (sensor_tag, other_tag) =
        (tag_of(old.sensor, old.sensor_tag), tag_of(old.other, old.other_tag));
    Report { phase: Phase::End, sensor_tag, other_tag, distance: None, ..old }
}
