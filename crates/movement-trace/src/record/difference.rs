use std::fmt;

use actor_core::Frames;

use super::{Trace, Track};
use crate::plain::OneLine;

/// The first place where two traces disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The frame on which the traces differ.
    pub frame: Frames,
    /// The name of the body; `None` if one trace has ended before this frame.
    pub body: Option<String>,
    /// The name of the column of [`Track::to_csv`] that differs. It is `frame` if one trace has
    /// ended.
    pub field: String,
    /// The value in the trace that [`Trace::first_difference`] was called on, if it has one.
    pub left: Option<String>,
    /// The value in the other trace, if it has one.
    pub right: Option<String>,
}

impl Trace {
    /// Returns the first frame, body and field in which two runs differ, or `None` if they are the
    /// same. Bodies are matched by name. For a summary of all that changed, use
    /// [`compare`](Self::compare).
    pub fn first_difference(&self, other: &Self) -> Option<Difference> {
        let only_theirs = other.tracks().iter().filter(|track| self.track(track.name()).is_none());
        let bodies: Vec<_> = (self.tracks().iter().chain(only_theirs))
            .map(|track| Pair::new(track.name(), self, other))
            .collect();
        let shared = self.frames().min(other.frames());
        (0..=shared)
            .find_map(|frame| bodies.iter().find_map(|pair| pair.difference(frame)))
            .or_else(|| {
                let frame = (self.frames() != other.frames()).then(|| shared + 1)?;
                let value = |trace: &Self| (frame <= trace.frames()).then(|| frame.to_string());
                let (left, right) = (value(self), value(other));
                Some(Difference { frame, body: None, field: "frame".to_owned(), left, right })
            })
    }
}

/// One body in both traces.
struct Pair<'a> {
    name: &'a str,
    tracks: [Option<&'a Track>; 2],
    fields: Vec<&'a str>,
}

impl<'a> Pair<'a> {
    fn new(name: &'a str, left: &'a Trace, right: &'a Trace) -> Self {
        let tracks = [left.track(name), right.track(name)];
        let mut fields = Vec::new();
        for field in tracks.into_iter().flatten().flat_map(Track::fields) {
            if !fields.contains(&field) {
                fields.push(field);
            }
        }
        Self { name, tracks, fields }
    }

    fn difference(&self, frame: Frames) -> Option<Difference> {
        self.fields.iter().find_map(|&field| {
            let [left, right] = self.tracks.map(|track| track?.field(frame, field));
            (left != right).then(|| {
                let (body, field) = (Some(self.name.to_owned()), field.to_owned());
                Difference { frame, body, field, left, right }
            })
        })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { frame, body, field, left, right } = self;
        let Some(body) = body else {
            let ended = if left.is_none() { "left" } else { "right" };
            return write!(f, "frame {frame}: the {ended} trace has ended");
        };
        let [left, right] =
            [left, right].map(|value| OneLine(value.as_deref().unwrap_or("nothing")));
        let (body, field) = (OneLine(body), OneLine(field));
        write!(f, "frame {frame}: {body}.{field} is {left} on the left and {right} on the right")
    }
}
