//! The moments of a track that a person would mention: a landing, a pickup, a change of state.

use std::collections::BTreeMap;

use actor_core::{Axis, Dir, Frames, Point};

use super::{Event, Pose, Span, Track};
use crate::plain::Code;

/// A hit this soon after a like one belongs to it, as on a lift that keeps sinking away.
const SAME_HIT: Frames = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub frame: Frames,
    /// What happened, in words. Two moments with the same words are of the same kind.
    pub what: String,
    pub weight: Weight,
    pub is_landing: bool,
    /// Where the body was, or was last seen.
    pub place: Option<Point>,
}

/// How much a kind of moment is likely to matter, most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    /// A state, a squish, a contact, or the body's coming and going.
    Major,
    /// A hit, the end of a contact, or a change of size.
    Minor,
}

impl Track {
    /// Its moments in order. A change in one of the columns `states` is one too.
    pub(crate) fn moments(&self, spans: &[Span], states: &[&str]) -> Vec<Moment> {
        let states: Vec<_> =
            states.iter().filter_map(|&name| Some((name, self.column(name)?))).collect();
        let mut values = vec![None; states.len()];
        let (mut moments, mut hits) = (Vec::new(), Hits::default());
        let (mut before, mut place) = (None, None);
        for &span in spans {
            let (frame, pose) = (span.from, self.pose(span.from));
            if let Some(pose) = pose {
                hits.moved(place.replace(pose.position), pose.position, frame);
            }
            let moment = |(weight, what)| Moment { frame, what, weight, is_landing: false, place };
            moments
                .extend(pose_changes(before.replace(pose), pose).into_iter().flatten().map(moment));
            for event in self.events_on(frame).iter().filter(|event| hits.is_news(event, span)) {
                let is_landing = matches!(event, Event::Hit { dir: Dir::Down, .. });
                moments.push(Moment { is_landing, ..moment(describe(event)) });
            }
            for ((name, column), last) in states.iter().zip(&mut values) {
                if let (Some(_), Some(value)) = (pose, column.at(frame))
                    && last.replace(value) != Some(value)
                {
                    moments.push(moment((
                        Weight::Major,
                        Code(&format!("{name}={value}")).to_string(),
                    )));
                }
            }
        }
        moments
    }
}

/// Tells a fresh hit from that of a body which stands on a floor or leans on a wall.
#[derive(Default)]
struct Hits<'a> {
    /// The last frame of each kind of hit.
    last: BTreeMap<(usize, &'a str), Frames>,
    /// For each axis, the last frame on which the body moved a pixel along it.
    moved: [Frames; 2],
}

impl<'a> Hits<'a> {
    fn moved(&mut self, from: Option<Point>, to: Point, frame: Frames) {
        for axis in [Axis::X, Axis::Y] {
            if from.is_none_or(|from| from.along(axis) != to.along(axis)) {
                self.moved[axis as usize] = frame;
            }
        }
    }

    fn is_news(&mut self, event: &'a Event, span: Span) -> bool {
        let Event::Hit { dir, other, .. } = event else { return true };
        let moved = self.moved[dir.axis() as usize];
        let last = self.last.insert((*dir as usize, other), span.to);
        last.is_none_or(|last| last < moved && span.from.saturating_sub(last) > SAME_HIT)
    }
}

/// `before` is `None` on the first frame of a track.
fn pose_changes(before: Option<Option<Pose>>, now: Option<Pose>) -> [Option<(Weight, String)>; 2] {
    let major = |what: &str| Some((Weight::Major, what.to_owned()));
    match (before, now) {
        (Some(Some(_)), None) => [major("is removed"), None],
        (Some(None), Some(_)) => [major("appears"), None],
        (Some(Some(before)), Some(now)) => [
            major(if now.enabled { "is enabled" } else { "is disabled" })
                .filter(|_| before.enabled != now.enabled),
            (now.size.filter(|_| before.size != now.size))
                .map(|size| (Weight::Minor, format!("`size={size}`"))),
        ],
        _ => [None, None],
    }
}

fn describe(event: &Event) -> (Weight, String) {
    match event {
        Event::Hit { other, dir, .. } => {
            let other = Code(other);
            let what = match dir {
                Dir::Down => format!("lands on {other}"),
                Dir::Up => format!("hits {other} above"),
                Dir::Left | Dir::Right => format!("hits {other} on the {dir}"),
            };
            (Weight::Minor, what)
        }
        Event::Squish { pusher, blocker, .. } => {
            (Weight::Major, format!("is squished by {} against {}", Code(pusher), Code(blocker)))
        }
        Event::Begin { other } => (Weight::Major, format!("touches {}", Code(other))),
        Event::End { other } => (Weight::Minor, format!("stops touching {}", Code(other))),
    }
}
