//! Compares two runs, and says what changed.

mod body;
mod landing;
mod pairing;
mod sentences;
mod summary;

use std::collections::BTreeMap;
use std::fmt;

pub(crate) use body::BodyChanges;
pub(crate) use pairing::Fate;
pub(crate) use summary::Sentence;

use crate::Trace;
use crate::plain::OneLine;

/// What changed between an old run and a new one. It comes from [`Trace::compare`].
///
/// Its `Display` prints a summary of at most 25 lines, and [`to_html`](Self::to_html) returns a
/// page that plays both runs.
///
/// ```
/// use pixelstep::trace::Trace;
///
/// let old: Trace = "ball\n0  x=0 y=0\n1-3  x=0 y=4; hit down floor after 4 of 5".parse()?;
/// let new: Trace = "ball\n0  x=0 y=0\n1  x=0 y=3\n2-3  x=0 y=4; hit down floor after 1 of 5".parse()?;
/// let summary = old.compare(&new).to_string();
/// assert!(summary.contains("lands on `floor` at 2, was 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Comparison<'a> {
    pub(crate) old: &'a Trace,
    /// The new run, with the frames filled in that its text leaves out, if they are known.
    pub(crate) new: &'a Trace,
    /// The trace whose room, wrap and anchor count.
    pub(crate) room: &'a Trace,
    /// The bodies of the new run, and then those that only the old one has.
    pub(crate) bodies: Vec<BodyChanges<'a>>,
}

impl Trace {
    /// Compares this run, as the old one, with `new`. Bodies are matched by name.
    #[doc(alias = "diff")]
    pub fn compare<'a>(&'a self, new: &'a Self) -> Comparison<'a> {
        Comparison::new(self, new, new, if new.scenery.history.is_empty() { self } else { new })
    }
}

impl<'a> Comparison<'a> {
    /// `full` is the same run as `new`, but may show more frames. A short form of the old run has
    /// its lines on other frames than a short form of the new, so positions are looked up there.
    pub(crate) fn new(old: &'a Trace, new: &'a Trace, full: &'a Trace, room: &'a Trace) -> Self {
        // A name that was read from text has its control characters spelled out.
        let mut unmatched: BTreeMap<_, _> = (old.tracks().iter().enumerate())
            .map(|(index, track)| (OneLine(track.name()).text(), index))
            .collect();
        let (mut bodies, wrapping) = (Vec::new(), &room.scenery.wrapping);
        for track in new.tracks() {
            let before =
                unmatched.remove(&OneLine(track.name()).text()).map(|index| &old.tracks()[index]);
            bodies.push(match before {
                Some(before) => BodyChanges::between(
                    before,
                    track,
                    full.track(track.name()).unwrap_or(track),
                    wrapping,
                ),
                None => BodyChanges::alone(None, Some(track)),
            });
        }
        let mut rest: Vec<_> = unmatched.into_values().collect();
        rest.sort_unstable();
        bodies.extend(
            rest.into_iter().map(|index| BodyChanges::alone(Some(&old.tracks()[index]), None)),
        );
        Self { old, new: full, room, bodies }
    }

    /// Returns whether the two runs have the same bodies, and the same values and events on every
    /// frame.
    pub fn is_same(&self) -> bool {
        self.old.frames() == self.new.frames()
            && self.bodies.iter().all(|body| body.first().is_none())
    }
}

/// Writes the summary.
impl fmt::Display for Comparison<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary().iter().try_for_each(|line| writeln!(f, "{}", line.text))
    }
}
