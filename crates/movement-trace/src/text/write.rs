//! No width depends on the data, so one changed value changes one line.

use std::fmt;

use actor_core::{Frames, Fx, Pixels};

use crate::plain::OneLine;
use crate::record::{Pose, Span};
use crate::{Trace, Track};

impl Trace {
    /// Returns the trace as text with one line for each recorded frame, which has every body on it.
    ///
    /// Frames that are alike do not share a line. This form suits a log, and the trace's own
    /// `Display` suits a snapshot.
    pub fn by_frame(&self) -> impl fmt::Display + '_ {
        fmt::from_fn(|f| {
            (1..=self.frames()).try_for_each(|frame| {
                write!(f, "{frame:>4}")?;
                for track in self.tracks() {
                    if track.pose(frame).is_some() || !track.events_on(frame).is_empty() {
                        let state = State { track, frame, before: track.pose(frame - 1) };
                        write!(f, " | {} {state}", OneLine(track.name()))?;
                    }
                }
                writeln!(f)
            })
        })
    }
}

/// Writes a section for each body, so that following one more changes no line of the others.
impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tracks().iter().enumerate().try_for_each(|(index, track)| {
            write!(f, "{}{track}", if index == 0 { "" } else { "\n" })
        })
    }
}

/// Writes the body's name, and a line for each frame. Frames that are alike share a line.
impl fmt::Display for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", OneLine(self.name()))?;
        let mut before = None;
        for Span { from, to } in self.spans() {
            let label = if from == to { from.to_string() } else { format!("{from}-{to}") };
            writeln!(f, "{label:>9}  {}", State { track: self, frame: from, before })?;
            before = self.pose(from);
        }
        Ok(())
    }
}

/// What a line says about one body on one frame.
pub(crate) struct State<'a> {
    pub track: &'a Track,
    pub frame: Frames,
    /// The pose on the line before. The size is written only if it has changed since.
    pub before: Option<Pose>,
}

impl fmt::Display for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { track, frame, before } = *self;
        if let Some(Pose { position, remainder, size, enabled }) = track.pose(frame) {
            write!(f, "x={} y={}", Exact(position.x, remainder.x), Exact(position.y, remainder.y))?;
            if let Some(size) = size.filter(|_| before.is_none_or(|before| before.size != size)) {
                write!(f, " size={size}")?;
            }
            if !enabled {
                f.write_str(" disabled")?;
            }
        } else {
            f.write_str("gone")?;
        }
        for (column, value) in track.values(frame) {
            write!(f, " {}={}", OneLine(column), OneLine(value))?;
        }
        (track.events_on(frame).iter())
            .try_for_each(|event| write!(f, "; {}", OneLine(&event.to_string())))
    }
}

/// Whole pixels and a remainder: `12`, `12+0.25` or `12-0.5`.
pub(crate) struct Exact(pub Pixels, pub Fx);

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(pixels, remainder) = *self;
        write!(f, "{pixels}")?;
        if remainder == Fx::ZERO { Ok(()) } else { write!(f, "{remainder:+}") }
    }
}
