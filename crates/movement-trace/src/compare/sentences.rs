//! Everything that could be said about one body, each sentence with how much it matters.

use std::fmt::Write;

use actor_core::{Frames, Point};

use super::pairing::distance;
use super::{BodyChanges, Fate};
use crate::Track;
use crate::plain::Code;
use crate::record::Weight;
use crate::text::{Exact, State};

/// A moment that has moved by more pixels than this is given with both places.
const NOTABLE_PIXELS: u32 = 4;
/// How many of the earliest changes count as likely causes of the rest.
const CAUSES: usize = 3;
const MOST_END_STATES: usize = 4;

/// The order in which sentences get one of the summary's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// A state or a contact that one run has and the other never does.
    Outcome,
    /// Where the runs first differ, and where they end.
    Frame,
    Cause,
    /// A hit that one run has and the other never does.
    RareHit,
    CameOrWent,
    Moved,
    Detail,
}

pub(super) struct Remark {
    pub rank: Rank,
    pub frame: Frames,
    pub text: String,
}

impl BodyChanges<'_> {
    /// The remarks, in the order in which they are read.
    pub(super) fn remarks(&self) -> Vec<Remark> {
        let (Some(old), Some(new)) = (self.old, self.new) else {
            let run = if self.old.is_some() { "old" } else { "new" };
            let (frame, text) = (self.first().unwrap_or(0), format!("is only in the {run} run"));
            return vec![Remark { rank: Rank::Outcome, frame, text }];
        };
        let mut remarks = self.first_differences(old, new);
        remarks.extend(self.paths(old, new));
        remarks.extend(self.changed_moments());
        remarks.sort_by_key(|remark| remark.frame);
        if !self.only_remainders_differ() {
            remarks.extend(self.endings(old, new));
        }
        remarks
    }

    /// Says how the runs begin to differ, where that is not by a pixel or a moment.
    fn first_differences(&self, old: &Track, new: &Track) -> Vec<Remark> {
        let mut remarks = Vec::new();
        let comes_first = |frame: &Frames| self.first_pixel().is_none_or(|pixel| *frame < pixel);
        let mut say = |rank, frame, text| remarks.push(Remark { rank, frame, text });
        if let Some(frame) = self.remainder.filter(comes_first) {
            let [was, now] = [old, new].map(|track| exact_place(track, frame));
            say(
                Rank::Frame,
                frame,
                format!("remainders differ {} {frame}: {now}, was {was}", self.since(frame)),
            );
        }
        let measures = self.columns.iter().filter(|(_, name)| !self.states.contains(name));
        for (index, &(frame, name)) in measures.enumerate() {
            let value = |track: &Track| {
                track
                    .value(frame, name)
                    .map_or("not set".to_owned(), |value| Code(value).to_string())
            };
            let text = format!(
                "{} differs {} {frame}: {}, was {}",
                Code(name),
                self.since(frame),
                value(new),
                value(old)
            );
            say(if index == 0 { Rank::Cause } else { Rank::Detail }, frame, text);
        }
        let is_told =
            |frame| self.moments.iter().any(|fate| fate.is_change() && earliest(fate) <= frame);
        let state = self
            .columns
            .iter()
            .find(|(_, name)| self.states.contains(name))
            .map(|&(frame, _)| frame);
        let untold = self
            .detail
            .into_iter()
            .chain(state)
            .min()
            .filter(|&frame| comes_first(&frame) && !is_told(frame));
        if let Some(frame) = untold {
            let [was, now] =
                [old, new].map(|track| State { track, frame, before: None }.to_string());
            let (was, now) = from_first_difference(&was, &now);
            say(Rank::Frame, frame, format!("frame {frame} has {}, was {}", Code(now), Code(was)));
        }
        if let Some(frame) =
            self.unshared.filter(|&frame| Some(frame) == self.first() && comes_first(&frame))
        {
            let run = if old.shows(frame) { "old" } else { "new" };
            say(Rank::Frame, frame, format!("only the {run} run has a line for frame {frame}"));
        }
        remarks
    }

    /// Says where the pixels first differ, and whether the paths meet again.
    fn paths(&self, old: &Track, new: &Track) -> Vec<Remark> {
        let Some(first) = self.first_pixel() else { return Vec::new() };
        let [was, now] = [old, new].map(|track| place(track.position(first)));
        let word = if self.since(first) == "from" { "at" } else { "by" };
        let text = format!("first pixel differs {word} {first}: {now}, was {was}");
        let mut remarks = vec![Remark { rank: Rank::Frame, frame: first, text }];

        let gaps = || self.gaps.changes().map(|(frame, &gap)| (frame, gap));
        let met = gaps().filter(|&(_, gap)| gap == 0).last().map(|(frame, _)| frame);
        let parted =
            gaps().find(|&(frame, _)| met.is_none_or(|met| frame > met)).map(|(frame, _)| frame);
        let both_there = |frame| old.pose(frame).and(new.pose(frame)).is_some();
        let measured =
            gaps().filter(|&(frame, _)| both_there(frame) && frame >= parted.unwrap_or(0));
        // Of equal gaps, the earliest is wanted.
        let widest = measured.min_by_key(|&(_, gap)| u32::MAX - gap).filter(|&(_, gap)| gap > 0);
        if let Some((at, gap)) = widest {
            let (frame, text) = match (parted, met.unwrap_or(first)) {
                (Some(frame), _) => {
                    (frame, format!("paths part for good at {frame}, by up to {gap} px (at {at})"))
                }
                (None, frame) => (
                    frame,
                    format!(
                        "paths meet again for good at {frame}, after being up to {gap} px apart (at {at})"
                    ),
                ),
            };
            remarks.push(Remark { rank: Rank::Frame, frame, text });
        }
        remarks
    }

    /// For each kind of moment, says the first that came, the first that went and the first that
    /// moved.
    fn changed_moments(&self) -> Vec<Remark> {
        let mut remarks = Vec::new();
        for kind in self.moments.chunk_by(|one, next| one.moment().what == next.moment().what) {
            let sorts: [fn(&Fate) -> bool; 3] = [
                |fate| matches!(fate, Fate::New(_)),
                |fate| matches!(fate, Fate::Lost(_)),
                |fate| matches!(fate, Fate::Kept { .. }) && fate.is_change(),
            ];
            for is_of_sort in sorts {
                let mut fates = kind.iter().filter(|fate| is_of_sort(fate));
                let Some(first) = fates.next() else { continue };
                let (mut text, more) = (describe(first), fates.count());
                if more > 0 {
                    let _ = write!(text, " (and {more} more)");
                }
                let rank = match (first, more + 1 == kind.len(), first.moment().weight) {
                    (Fate::Kept { .. }, ..) => Rank::Moved,
                    (_, true, Weight::Major) => Rank::Outcome,
                    (_, true, Weight::Minor) => Rank::RareHit,
                    (_, false, _) => Rank::CameOrWent,
                };
                remarks.push(Remark { rank, frame: earliest(first), text });
            }
        }
        remarks.sort_by_key(|remark| remark.frame);
        remarks
            .iter_mut()
            .take(CAUSES)
            .for_each(|remark| remark.rank = remark.rank.min(Rank::Cause));
        remarks
    }

    fn endings(&self, old: &Track, new: &Track) -> Vec<Remark> {
        let differs = |name: &&&str| old.value(old.last, name) != new.value(new.last, name);
        let states: Vec<_> = self.states.iter().filter(differs).take(MOST_END_STATES).collect();
        let [was, now] = [old, new].map(|track| {
            let mut text = format!("at {}: {}", track.last, place(track.position(track.last)));
            for name in &states {
                if let Some(value) = track.value(track.last, name) {
                    let _ = write!(text, " {}", Code(&format!("{name}={value}")));
                }
            }
            text
        });
        let remark = |frame, text| Remark { rank: Rank::Frame, frame, text };
        if was == now {
            return vec![remark(new.last, format!("both runs end {now}"))];
        }
        vec![
            remark(old.last, format!("old run ends {was}")),
            remark(new.last, format!("new run ends {now}")),
        ]
    }

    /// "from" if the frame before is known in both runs, and else "by".
    fn since(&self, frame: Frames) -> &'static str {
        let is_omitted = |track: &Track| *track.omitted.at(frame.saturating_sub(1));
        if self.old.into_iter().chain(self.new).any(is_omitted) { "by" } else { "from" }
    }
}

fn earliest(fate: &Fate) -> Frames {
    match fate {
        Fate::Kept { old, new } => old.frame.min(new.frame),
        _ => fate.moment().frame,
    }
}

fn describe(fate: &Fate) -> String {
    let (what, frame, at) = (&fate.moment().what, fate.moment().frame, place(fate.moment().place));
    match fate {
        Fate::New(_) => format!("new: {what} at {frame}, {at}"),
        Fate::Lost(_) => format!("no longer: {what} at {frame}, {at}"),
        Fate::Kept { old, new } if distance(old, new).1 > NOTABLE_PIXELS => {
            format!("{what} at {frame}, was {}; {at}, was {}", old.frame, place(old.place))
        }
        Fate::Kept { old, .. } => format!("{what} at {frame}, was {}", old.frame),
    }
}

fn place(position: Option<Point>) -> String {
    position.map_or("gone".to_owned(), |Point { x, y }| format!("x={x} y={y}"))
}

fn exact_place(track: &Track, frame: Frames) -> String {
    let Some(pose) = track.pose(frame) else { return place(None) };
    format!(
        "x={} y={}",
        Exact(pose.position.x, pose.remainder.x),
        Exact(pose.position.y, pose.remainder.y)
    )
}

/// Two lines, from shortly before the first word in which they differ.
fn from_first_difference<'a>(one: &'a str, other: &'a str) -> (&'a str, &'a str) {
    let same = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let shared = &one.as_bytes()[..same];
    // An event is quoted whole.
    let event = shared.windows(2).rposition(|pair| pair == b"; ").map(|at| at + 2);
    let start =
        event.or(shared.iter().rposition(|&byte| byte == b' ').map(|at| at + 1)).unwrap_or(0);
    (&one[start..], &other[start..])
}
