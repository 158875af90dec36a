use std::iter;

use actor_core::{Anchor, Body, Frames, Pixels, Point, Rect, Size, Vec2};

use super::timeline::Timeline;
use super::{Event, TraceError};

/// The fields that come before the game's own columns, and those that come after.
const LEADING: [&str; 2] = ["x", "y"];
const TRAILING: [&str; 6] = ["remainder_x", "remainder_y", "width", "height", "enabled", "events"];

/// A longer step in one frame is taken for a respawn or a teleport.
pub(crate) const LONGEST_STEP: Pixels = 48;

/// The part of a [`Trace`](crate::Trace) that is about one body.
///
/// Frame 0 is the state before the first [`record`](crate::Trace::record). A lookup gives `None`
/// for a frame that has not been recorded, on which the body did not exist, or which was left out
/// of the text that the trace was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    name: String,
    pub(crate) anchor: Anchor,
    /// The first frame that it can be on.
    pub(crate) first: Frames,
    /// The last frame of the trace.
    pub(crate) last: Frames,
    pub(crate) poses: Timeline<Option<Pose>>,
    pub(crate) events: Timeline<Box<[Event]>>,
    /// In the order in which they were first set.
    pub(crate) columns: Vec<(String, Timeline<Option<String>>)>,
    /// The frames that a short form leaves out. The other timelines mean nothing there.
    pub(crate) omitted: Timeline<bool>,
}

/// Where and how a body is at the end of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose {
    /// The track's anchor point.
    pub position: Point,
    pub remainder: Vec2,
    /// `None` if it was read from a text that does not say.
    pub size: Option<Size>,
    pub enabled: bool,
}

/// Frames in a row that are all alike. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub from: Frames,
    pub to: Frames,
}

impl Pose {
    pub(super) fn of(body: &Body, anchor: Anchor) -> Self {
        Self {
            position: body.rect().point(anchor),
            remainder: body.remainder(),
            size: Some(body.rect().size()),
            enabled: body.is_enabled(),
        }
    }

    pub(crate) fn rect(self, anchor: Anchor) -> Rect {
        Rect::anchored(anchor, self.position, self.size.unwrap_or(Size::new(1, 1)))
    }
}

/// Whether every track has a field of this name.
pub(crate) fn is_reserved(column: &str) -> bool {
    column == "frame" || LEADING.contains(&column) || TRAILING.contains(&column)
}

impl Track {
    /// A track with nothing on it. It has no frames if `first` is after `last`.
    pub(crate) fn new(name: &str, anchor: Anchor, first: Frames, last: Frames) -> Self {
        Self {
            name: name.to_owned(),
            anchor,
            first,
            last,
            poses: Timeline::default(),
            events: Timeline::default(),
            columns: Vec::new(),
            omitted: Timeline::default(),
        }
    }

    /// Returns the name that the body is followed under.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the body's hitbox at the end of a frame.
    ///
    /// The text of a trace does not say where it was [anchored](crate::Trace::anchored), so a track
    /// that was read from text treats its position as the top left corner. If the text has no size,
    /// the hitbox is 1x1.
    pub fn rect(&self, frame: Frames) -> Option<Rect> {
        self.pose(frame).map(|pose| pose.rect(self.anchor))
    }

    /// Returns the body's position in pixels at the end of a frame. It is the point of the hitbox
    /// that the trace is [anchored](crate::Trace::anchored) at.
    pub fn position(&self, frame: Frames) -> Option<Point> {
        self.pose(frame).map(|pose| pose.position)
    }

    /// Returns the body's remainder at the end of a frame, which is the movement that had not yet
    /// added up to a whole pixel.
    pub fn remainder(&self, frame: Frames) -> Option<Vec2> {
        self.pose(frame).map(|pose| pose.remainder)
    }

    /// Returns the value that one of the game's own columns had on a frame.
    pub fn value(&self, frame: Frames, column: &str) -> Option<&str> {
        self.pose(frame)?;
        self.column(column)?.at(frame).as_deref()
    }

    /// Returns every event of the body, with its frame. Within a frame, hits and squishes come in
    /// the order in which they happened, and then contacts.
    pub fn events(&self) -> impl Iterator<Item = (Frames, &Event)> {
        let ends = self.events.changes().skip(1).map(|(next, _)| next - 1).chain([self.last]);
        let stretches =
            self.events.changes().zip(ends).filter(|((_, events), _)| !events.is_empty());
        stretches.flat_map(|((from, events), to)| {
            (from..=to).flat_map(|frame| events.iter().map(move |event| (frame, event)))
        })
    }

    /// Whether the track says anything about this frame, if only that the body is gone.
    pub(crate) fn shows(&self, frame: Frames) -> bool {
        (self.first..=self.last).contains(&frame) && !self.omitted.at(frame)
    }

    pub(crate) fn pose(&self, frame: Frames) -> Option<Pose> {
        self.poses.at(frame).filter(|_| self.shows(frame))
    }

    pub(crate) fn events_on(&self, frame: Frames) -> &[Event] {
        if self.shows(frame) { self.events.at(frame) } else { &[] }
    }

    pub(crate) fn column(&self, name: &str) -> Option<&Timeline<Option<String>>> {
        self.columns.iter().find(|(other, _)| other == name).map(|(_, values)| values)
    }

    /// The game's own columns that have a value on this frame, with that value.
    pub(crate) fn values(&self, frame: Frames) -> impl Iterator<Item = (&str, &str)> {
        let columns = if self.pose(frame).is_some() { &self.columns[..] } else { &[] };
        columns
            .iter()
            .filter_map(move |(name, values)| Some((name.as_str(), values.at(frame).as_deref()?)))
    }

    /// The frames that it shows, in stretches that are alike. There is one for each line of text.
    pub(crate) fn spans(&self) -> Vec<Span> {
        fn frames<T: PartialEq>(timeline: &Timeline<T>) -> impl Iterator<Item = Frames> {
            timeline.changes().map(|(frame, _)| frame)
        }
        // A column can be set while the body is gone, but shows only once it is back.
        let columns = self.columns.iter().flat_map(|(_, values)| frames(values));
        let columns = columns.filter(|&frame| self.poses.at(frame).is_some());
        let mut starts: Vec<_> = iter::once(self.first)
            .chain(frames(&self.poses).chain(frames(&self.events)).chain(frames(&self.omitted)))
            .chain(columns)
            .filter(|frame| (self.first..=self.last).contains(frame))
            .collect();
        starts.sort();
        starts.dedup();
        let ends = starts.iter().skip(1).map(|next| next - 1).chain([self.last]);
        let spans = starts.iter().zip(ends).map(|(&from, to)| Span { from, to });
        spans.filter(|span| self.shows(span.from)).collect()
    }

    /// Leaves out the frames from `frame` until the next one that is marked as shown.
    pub(crate) fn omit_from(&mut self, frame: Frames) {
        self.omitted.set(frame, true);
        self.events.set(frame, Box::default());
    }

    pub(super) fn set(&mut self, column: &str, value: String) -> Result<(), TraceError> {
        if is_reserved(column) {
            return Err(TraceError::ReservedColumn(column.to_owned()));
        }
        let known = self.columns.iter().position(|(name, _)| name == column);
        let index = known.unwrap_or_else(|| {
            self.columns.push((column.to_owned(), Timeline::default()));
            self.columns.len() - 1
        });
        self.columns[index].1.set(self.last, Some(value));
        Ok(())
    }

    /// The names of all its fields, in the order of a CSV file.
    pub(super) fn fields(&self) -> impl Iterator<Item = &str> {
        let columns = self.columns.iter().map(|(name, _)| name.as_str());
        LEADING.into_iter().chain(columns).chain(TRAILING)
    }

    /// A field as text; `None` where it has no value.
    pub(crate) fn field(&self, frame: Frames, field: &str) -> Option<String> {
        if field == "events" {
            let events: Vec<_> = self.events_on(frame).iter().map(Event::to_string).collect();
            return (!events.is_empty()).then(|| events.join("; "));
        }
        let Pose { position, remainder, size, enabled } = self.pose(frame)?;
        Some(match field {
            "x" => position.x.to_string(),
            "y" => position.y.to_string(),
            "remainder_x" => remainder.x.to_string(),
            "remainder_y" => remainder.y.to_string(),
            "width" => size?.w.to_string(),
            "height" => size?.h.to_string(),
            "enabled" => enabled.to_string(),
            column => self.value(frame, column)?.to_owned(),
        })
    }
}
