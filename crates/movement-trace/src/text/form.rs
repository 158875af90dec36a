use std::fmt;

use actor_core::{Fx, Vec2};

use super::short;
use crate::plain::is_number;
use crate::record::{Pose, Timeline};
use crate::{Trace, Track};

/// No `Fx` has more decimals than this when it is printed.
const EXACT_DECIMALS: u8 = 10;

/// The text of a [`Trace`], with options that make it easier to review. It comes from
/// [`Trace::text`]. Print it, or give it to [`assert_trace!`](crate::assert_trace).
///
/// Every form can be read back with [`parse`](str::parse).
///
/// ```
/// use pixelstep::trace::Trace;
///
/// let trace: Trace = "\
/// ball
///         0  x=8 y=0 size=8x8
///         1  x=8 y=2+0.3333333333 speed=2.3333333333 spin=4
/// ".parse()?;
/// assert_eq!(trace.text().whole_pixels().decimals(1).columns(["speed"]).to_string(), "\
/// ball
///         0  x=8 y=0 size=8x8
///         1  x=8 y=2 speed=2.3
/// ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Text<'a> {
    pub(crate) trace: &'a Trace,
    has_remainders: bool,
    decimals: Option<u8>,
    columns: Option<Vec<String>>,
    layout: Layout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    ByBody,
    Short,
    ByFrame,
}

impl Trace {
    /// Returns the trace's text, which has options for how it prints. With no options, the text is
    /// exact and has every frame, like the trace's own `Display`.
    pub fn text(&self) -> Text<'_> {
        Text {
            trace: self,
            has_remainders: true,
            decimals: None,
            columns: None,
            layout: Layout::ByBody,
        }
    }

    /// Lets [`assert_trace!`](crate::assert_trace) take a trace or a text alike.
    #[doc(hidden)]
    pub fn __text(&self) -> Text<'_> {
        self.text()
    }
}

impl Text<'_> {
    /// Leaves out the remainders, so that a position prints as `x=12` instead of `x=12-0.25`.
    pub fn whole_pixels(self) -> Self {
        Self { has_remainders: false, ..self }
    }

    /// Rounds remainders, and each column that holds a decimal number, to at most this many places.
    pub fn decimals(self, places: u8) -> Self {
        Self { decimals: Some(places), ..self }
    }

    /// Keeps only these of the game's own columns, in the trace's order. A body that has none of
    /// them shows none.
    pub fn columns<'c>(self, names: impl IntoIterator<Item = &'c str>) -> Self {
        Self { columns: Some(names.into_iter().map(str::to_owned).collect()), ..self }
    }

    /// Keeps only the lines on which something changes course. Those are the first and the last,
    /// the lines where a body starts, stops or turns round on either axis, and the lines with a new
    /// event or state.
    ///
    /// A snapshot of this form misses a change that shows on none of these lines. Remainders carry
    /// even a small change forward, so keep a few [`decimals`](Self::decimals) of them if that
    /// matters.
    pub fn short(self) -> Self {
        Self { layout: Layout::Short, ..self }
    }

    /// Prints a line for each frame with every body on it, as [`Trace::by_frame`] does.
    ///
    /// If both this and [`short`](Self::short) are called, the later call wins. This form cannot be
    /// read back if a body's name contains ` | `.
    pub fn by_frame(self) -> Self {
        Self { layout: Layout::ByFrame, ..self }
    }

    #[doc(hidden)]
    pub fn __text(&self) -> Self {
        self.clone()
    }

    /// The same form with no frame left out.
    pub(crate) fn in_full(&self) -> Self {
        let layout = if self.layout == Layout::Short { Layout::ByBody } else { self.layout };
        Self { layout, ..self.clone() }
    }

    /// A copy of the track that has only what this form shows.
    fn reduce(&self, track: &Track) -> Track {
        let mut reduced = Track::new(track.name(), track.anchor, track.first, track.last);
        (reduced.events, reduced.omitted) = (track.events.clone(), track.omitted.clone());
        for (frame, pose) in track.poses.changes() {
            reduced.poses.set(frame, pose.map(|pose| self.round_pose(pose)));
        }
        for (name, values) in &track.columns {
            if self.columns.as_ref().is_none_or(|chosen| chosen.contains(name)) {
                let mut rounded = Timeline::default();
                for (frame, value) in values.changes() {
                    rounded.set(frame, value.as_deref().map(|value| self.round_value(value)));
                }
                reduced.columns.push((name.clone(), rounded));
            }
        }
        if self.layout == Layout::Short {
            short::thin(&mut reduced);
        }
        reduced
    }

    fn round_pose(&self, pose: Pose) -> Pose {
        let round = |remainder: Fx| match self.decimals.filter(|&places| places < EXACT_DECIMALS) {
            _ if !self.has_remainders => Fx::ZERO,
            // The `Fx` that is nearest to a short decimal prints as that decimal.
            Some(places) => format!("{remainder:.*}", places.into()).parse().unwrap_or(remainder),
            None => remainder,
        };
        Pose { remainder: Vec2::new(round(pose.remainder.x), round(pose.remainder.y)), ..pose }
    }

    fn round_value(&self, value: &str) -> String {
        let has = value.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let places =
            self.decimals.map(usize::from).filter(|&places| has > places && is_number(value));
        let (Some(places), Ok(number)) = (places, value.parse::<f64>()) else {
            return value.to_owned();
        };
        let rounded = format!("{number:.places$}");
        let trimmed =
            if places > 0 { rounded.trim_end_matches('0').trim_end_matches('.') } else { &rounded };
        if trimmed == "-0" { "0" } else { trimmed }.to_owned()
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tracks = self.trace.tracks().iter().map(|track| self.reduce(track)).collect();
        let reduced = Trace::from_tracks(tracks, self.trace.frames());
        match self.layout {
            Layout::ByBody | Layout::Short => write!(f, "{reduced}"),
            Layout::ByFrame => write!(f, "{}", reduced.by_frame()),
        }
    }
}
