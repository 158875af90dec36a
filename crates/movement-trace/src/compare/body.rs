//! Finds the differences of one body.

use std::collections::BTreeSet;
use std::iter;

use actor_core::{Frames, Point};

use super::landing::pair_quiet_landings;
use super::pairing::{Fate, pair};
use crate::Track;
use crate::plain::{OneLine, is_number};
use crate::record::{Span, Timeline};
use crate::scenery::Wrapping;

/// A column with more values than this is a measure, such as a speed, and not a state.
const MOST_WORDS: usize = 64;
const MOST_NUMBERS: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct BodyChanges<'a> {
    pub old: Option<&'a Track>,
    pub new: Option<&'a Track>,
    /// How many pixels apart the two runs are, on each frame that both show. It is 1 where the
    /// body is in only one of them. On other frames it keeps its value.
    pub gaps: Timeline<u32>,
    /// The first frame on which anything but a pixel differs.
    pub other: Option<Frames>,
    pub remainder: Option<Frames>,
    /// Each column that differs, with the first frame on which it does.
    pub columns: Vec<(Frames, &'a str)>,
    /// The first frame on which the size, the events or being enabled differ.
    pub detail: Option<Frames>,
    /// The first frame that only one of the texts has a line for.
    pub unshared: Option<Frames>,
    /// The columns whose changes count as moments.
    pub states: Vec<&'a str>,
    pub moments: Vec<Fate>,
}

impl<'a> BodyChanges<'a> {
    /// For a body that is in one run only.
    pub(crate) fn alone(old: Option<&'a Track>, new: Option<&'a Track>) -> Self {
        let mut changes = Self { old, new, ..Self::default() };
        if let Some(track) = old.or(new) {
            changes.states = states(track, track);
            changes.other = Some(track.first.min(track.last));
            let moments = track.moments(&track.spans(), &changes.states).into_iter();
            changes.moments =
                moments.map(if old.is_some() { Fate::Lost } else { Fate::New }).collect();
        }
        changes
    }

    /// `full` is `new`, with any frames that `new` leaves out.
    pub(super) fn between(
        old: &'a Track,
        new: &Track,
        full: &'a Track,
        wrapping: &Timeline<Wrapping>,
    ) -> Self {
        let (old_spans, new_spans) = (old.spans(), new.spans());
        let states = states(old, full);
        let mut moments = pair(old.moments(&old_spans, &states), new.moments(&new_spans, &states));
        pair_quiet_landings(&mut moments, old, full);
        let unshared = first_unshared(old, new);
        let mut changes =
            Self { old: Some(old), new: Some(full), unshared, states, moments, ..Self::default() };

        let mut columns = paired_columns(old, full);
        for frame in shared_starts(&old_spans, &full.spans()) {
            let (before, now) = (old.pose(frame), full.pose(frame));
            let same_events = old.events_on(frame) == full.events_on(frame) || {
                let text = |track: &Track| {
                    track.field(frame, "events").map(|text| OneLine(&text).to_string())
                };
                text(old) == text(full)
            };
            if !same_events {
                changes.detail.get_or_insert(frame);
            }
            let (Some(before), Some(now)) = (before, now) else {
                changes.gaps.set(frame, u32::from(before.is_some() != now.is_some()));
                continue;
            };
            // Two places that are a whole period apart are still different in the text.
            let gap = length(wrapping.at(frame).shortest(now.position - before.position));
            changes.gaps.set(frame, gap.max((now.position != before.position).into()));
            if before.remainder != now.remainder {
                changes.remainder.get_or_insert(frame);
            }
            if (before.size, before.enabled) != (now.size, now.enabled) {
                changes.detail.get_or_insert(frame);
            }
            let differs = |(_, sides): &mut (&str, [Option<&Column>; 2])| {
                let [before, now] =
                    sides.map(|side| side?.at(frame).as_deref().map(|value| OneLine(value).text()));
                before != now
            };
            changes.columns.extend(columns.extract_if(.., differs).map(|(name, _)| (frame, name)));
        }
        let column = changes.columns.first().map(|&(frame, _)| frame);
        let end = (old.last != new.last).then(|| old.last.min(new.last).saturating_add(1));
        changes.other =
            [changes.remainder, column, changes.detail, unshared, end].into_iter().flatten().min();
        changes
    }

    pub(crate) fn name(&self) -> &'a str {
        self.new.or(self.old).map_or("", Track::name)
    }

    /// The first frame on which anything differs.
    pub(crate) fn first(&self) -> Option<Frames> {
        self.first_pixel().into_iter().chain(self.other).min()
    }

    pub(crate) fn first_pixel(&self) -> Option<Frames> {
        self.gaps.changes().next().map(|(frame, _)| frame)
    }

    pub(super) fn only_remainders_differ(&self) -> bool {
        let is_alike = self.old.zip(self.new).is_some_and(|(old, new)| old.last == new.last);
        let other = self.first_pixel().or(self.detail).or(self.unshared);
        is_alike && other.is_none() && self.columns.is_empty()
    }
}

type Column = Timeline<Option<String>>;

/// Each column of either track, with its values in the old one and in the new.
fn paired_columns<'a>(old: &'a Track, new: &'a Track) -> Vec<(&'a str, [Option<&'a Column>; 2])> {
    let mut pairs: Vec<_> =
        new.columns.iter().map(|(name, values)| (name.as_str(), [None, Some(values)])).collect();
    for (name, values) in &old.columns {
        match pairs.iter_mut().find(|(other, _)| OneLine(other).text() == OneLine(name).text()) {
            Some((_, [before, _])) => *before = Some(values),
            None => pairs.push((name, [Some(values), None])),
        }
    }
    pairs
}

/// The columns of both tracks that hold a few words or whole numbers, or that only count up.
fn states<'a>(old: &'a Track, new: &'a Track) -> Vec<&'a str> {
    let is_state = |column: &Column| {
        let values = || column.changes().filter_map(|(_, value)| value.as_deref());
        let has_at_most = |most| {
            let mut seen = BTreeSet::new();
            values().all(|value| !seen.insert(value) || seen.len() <= most)
        };
        if !values().all(is_number) {
            return has_at_most(MOST_WORDS);
        }
        let numbers = || values().map(|value| value.parse::<i64>().ok());
        let counts_up = numbers()
            .zip(numbers().skip(1))
            .all(|(one, next)| one.and_then(|one| one.checked_add(1)) == next);
        numbers().all(|number| number.is_some()) && (has_at_most(MOST_NUMBERS) || counts_up)
    };
    let columns = paired_columns(old, new).into_iter();
    columns
        .filter(|(_, sides)| sides.iter().all(|side| side.is_some_and(is_state)))
        .map(|(name, _)| name)
        .collect()
}

/// The first frame of each stretch that both lists cover and in which neither changes.
fn shared_starts(mut one: &[Span], mut other: &[Span]) -> Vec<Frames> {
    let mut starts = Vec::new();
    while let ([a, after_a @ ..], [b, after_b @ ..]) = (one, other) {
        if a.from <= b.to && b.from <= a.to {
            starts.push(a.from.max(b.from));
        }
        if a.to <= b.to { one = after_a } else { other = after_b }
    }
    starts
}

/// The first frame that one track shows and the other does not, before either has ended.
fn first_unshared(old: &Track, new: &Track) -> Option<Frames> {
    let edges = [old, new].into_iter().flat_map(|track| {
        iter::once(track.first).chain(track.omitted.changes().map(|(frame, _)| frame))
    });
    edges
        .filter(|&frame| frame <= old.last.min(new.last) && old.shows(frame) != new.shows(frame))
        .min()
}

/// The length of an offset, rounded down.
pub(super) fn length(offset: Point) -> u32 {
    let square = |part: i32| u64::from(part.unsigned_abs()).pow(2);
    (square(offset.x) + square(offset.y)).isqrt() as u32
}
