//! The text forms. No width depends on the data, so one changed value changes one line.

use std::fmt;

use actor_core::{Frames, Fx, Pixels};

use super::{Trace, Track};
use crate::plain::OneLine;

impl Trace {
    /// The trace with one line for each recorded frame, which has every body on it. Nothing is
    /// folded. This suits a log; the trace's own `Display` suits a snapshot.
    pub fn by_frame(&self) -> impl fmt::Display + '_ {
        fmt::from_fn(|f| {
            (1..=self.frames()).try_for_each(|frame| {
                write!(f, "{frame:>4}")?;
                for track in self.tracks() {
                    if track.pose(frame).is_some() || track.events_on(frame).next().is_some() {
                        write!(f, " | {} ", OneLine(track.name()))?;
                        track.write_state(f, frame)?;
                    }
                }
                writeln!(f)
            })
        })
    }
}

/// A section for each body, so that following one more changes no line of the others.
impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tracks().iter().enumerate().try_for_each(|(index, track)| {
            write!(f, "{}{track}", if index == 0 { "" } else { "\n" })
        })
    }
}

/// Its name, and a line for each frame. Frames that are alike share a line.
impl fmt::Display for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", OneLine(self.name()))?;
        let mut frames = (self.first..=self.last).peekable();
        while let Some(from) = frames.next() {
            let mut to = from;
            while let Some(frame) = frames.next_if(|&frame| self.is_alike(from, frame)) {
                to = frame;
            }
            let label = if from == to { from.to_string() } else { format!("{from}-{to}") };
            write!(f, "{label:>9}  ")?;
            self.write_state(f, from)?;
            writeln!(f)?;
        }
        Ok(())
    }
}

impl Track {
    fn is_alike(&self, one: Frames, other: Frames) -> bool {
        self.pose(one) == self.pose(other)
            && self.events_on(one).eq(self.events_on(other))
            && self.columns().all(|column| self.value(one, column) == self.value(other, column))
    }

    fn write_state(&self, f: &mut fmt::Formatter<'_>, frame: Frames) -> fmt::Result {
        if let (Some(pose), Some(at)) = (self.pose(frame), self.position(frame)) {
            write!(f, "x={} y={}", Exact(at.x, pose.remainder.x), Exact(at.y, pose.remainder.y))?;
            let before = frame.checked_sub(1).and_then(|frame| self.rect(frame));
            if before.is_none_or(|before| before.size() != pose.rect.size()) {
                write!(f, " size={}", pose.rect.size())?;
            }
            if !pose.enabled {
                f.write_str(" disabled")?;
            }
        } else {
            f.write_str("gone")?;
        }
        for column in self.columns() {
            if let Some(value) = self.value(frame, column) {
                write!(f, " {}={}", OneLine(column), OneLine(value))?;
            }
        }
        self.events_on(frame).try_for_each(|event| write!(f, "; {}", OneLine(&event.to_string())))
    }
}

/// Whole pixels and a remainder: `12`, `12+0.25` or `12-0.5`.
struct Exact(Pixels, Fx);

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(pixels, remainder) = *self;
        write!(f, "{pixels}")?;
        if remainder == Fx::ZERO { Ok(()) } else { write!(f, "{remainder:+}") }
    }
}
