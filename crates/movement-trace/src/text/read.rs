use std::collections::BTreeMap;
use std::str::FromStr;

use actor_core::{Anchor, Frames};

use super::line::{Line, starts_state};
use super::{TextError, TextProblem};
use crate::plain::{self, is_digits, quote};
use crate::record::{Span, Timeline, is_reserved};
use crate::{Trace, Track};

pub(super) const MOST_FRAMES: Frames = 10_000_000;
pub(super) const MOST_COLUMNS: usize = 1_000;

const HEADER_MARK: &str = "---";
const FRAME_LINE: &str = "a line such as \"12  x=8 y=4\"";
const BODY: &str = "a body such as \"player x=8 y=4\"";

impl Trace {
    /// Reads any [text form](Self::text) of a trace, or an `insta` snapshot file that holds one.
    /// The bytes are UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// The text does not include the room, so pictures of the result show only the bodies and their
    /// paths.
    ///
    /// # Errors
    /// Fails at the first line that cannot be read.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, TextError> {
        let text = plain::decode(bytes);
        let lines = skip_header(plain::lines(&text))?;
        let mut opening = lines.clone().map(|(_, text)| text).filter(|text| !text.is_empty());
        // A body may be named "1", but then the next line is one of its own.
        let is_by_frame = opening.next().is_some_and(|first| frame_and_bodies(first).is_some())
            && opening.next().is_none_or(|second| frames_and_state(second).is_none());

        let mut reader = Reader { follows_gap: true, ..Reader::default() };
        for (line, text) in lines {
            reader.line = line;
            let read =
                if is_by_frame { reader.read_frame(text) } else { reader.read_section(text) };
            read.map_err(|problem| TextError { line, problem: explain(problem, text) })?;
        }
        reader.finish(is_by_frame)
    }
}

/// Reads as [`Trace::from_bytes`] does.
impl FromStr for Trace {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::from_bytes(text.as_bytes())
    }
}

#[derive(Default)]
struct Reader {
    bodies: Vec<Body>,
    by_name: BTreeMap<String, usize>,
    frames: Frames,
    line: usize,
    /// Whether the line before was empty, as it is before a body's name.
    follows_gap: bool,
}

struct Body {
    track: Track,
    /// The frame after its last line, once it has one.
    next: Option<Frames>,
    /// The number of its last line.
    line: usize,
}

impl Reader {
    /// Reads a line of a form that has a section for each body.
    fn read_section(&mut self, text: &str) -> Result<(), TextProblem> {
        let follows_gap = std::mem::replace(&mut self.follows_gap, text.is_empty());
        match frames_and_state(text) {
            _ if text.is_empty() => Ok(()),
            None if text.starts_with("frame,") && self.bodies.is_empty() => Err(TextProblem::Csv),
            None if follows_gap && !is_conflict(text) => self.add_body(text).map(drop),
            None => Err(TextProblem::unexpected(FRAME_LINE, text)),
            Some((label, state)) => {
                let span = span(label)?;
                // A body whose name is empty shows only in that the frames start again.
                let restarts = |body: &Body| follows_gap && body.next.is_some() && span.from == 0;
                if self.bodies.last().is_none_or(restarts) {
                    self.add_body("")?;
                }
                self.add_line(self.bodies.len() - 1, span, state, Track::omit_from)
            }
        }
    }

    /// Reads a line of the form that has a line for each frame.
    fn read_frame(&mut self, text: &str) -> Result<(), TextProblem> {
        if text.is_empty() {
            return Ok(());
        }
        let expected = "a line such as \"12 | player x=8 y=4\"";
        let (label, bodies) =
            frame_and_bodies(text).ok_or_else(|| TextProblem::unexpected(expected, text))?;
        let span = span(label)?;
        if span.from != self.frames + 1 {
            return Err(TextProblem::OutOfOrder(span.from));
        }
        self.frames = span.from;
        for (name, state) in split_bodies(bodies)? {
            let index = match self.by_name.get(name) {
                Some(&index) => index,
                None => self.add_body(name)?,
            };
            self.bodies[index].track.first = 1;
            self.bodies[index].next.get_or_insert(1);
            self.add_line(index, span, state, remove_from)?;
        }
        Ok(())
    }

    fn add_body(&mut self, name: &str) -> Result<usize, TextProblem> {
        if self.by_name.insert(name.to_owned(), self.bodies.len()).is_some() {
            return Err(TextProblem::SameName(quote(name)));
        }
        let track = Track::new(name, Anchor::TopLeft, 0, 0);
        self.bodies.push(Body { track, next: None, line: self.line });
        Ok(self.bodies.len() - 1)
    }

    /// `fill_gap` is called with the first frame that no line has mentioned since the body's last.
    fn add_line(
        &mut self,
        index: usize,
        Span { from, to }: Span,
        state: &str,
        fill_gap: fn(&mut Track, Frames),
    ) -> Result<(), TextProblem> {
        let Body { track, next, line } = &mut self.bodies[index];
        match next.replace(to + 1) {
            None => track.first = from,
            Some(next) if from < next => return Err(TextProblem::OutOfOrder(from)),
            Some(next) if from > next => fill_gap(track, next),
            Some(_) => {}
        }
        (track.last, *line, self.frames) = (to, self.line, self.frames.max(to));
        let state = Line::parse(state, track.poses.at(from).and_then(|pose| pose.size))?;
        if state.pose.is_some() {
            set_columns(track, from, &state)?;
        }
        track.omitted.set(from, false);
        track.poses.set(from, state.pose);
        track.events.set(from, state.events);
        Ok(())
    }

    fn finish(mut self, is_by_frame: bool) -> Result<Trace, TextError> {
        if let Some(body) =
            self.bodies.first().filter(|_| self.bodies.iter().all(|body| body.next.is_none()))
        {
            let problem =
                TextProblem::unexpected("a body's name with its frames below", body.track.name());
            return Err(TextError {
                line: body.line,
                problem: explain(problem, body.track.name()),
            });
        }
        for Body { track, next, line } in &mut self.bodies {
            match *next {
                // It was followed after the last frame.
                None => track.first = self.frames + 1,
                Some(next) if next > self.frames => {}
                Some(next) if is_by_frame => remove_from(track, next),
                Some(next) => {
                    return Err(TextError {
                        line: *line,
                        problem: TextProblem::EndsEarly(next - 1),
                    });
                }
            }
            track.last = self.frames;
        }
        Ok(Trace::from_tracks(
            self.bodies.into_iter().map(|body| body.track).collect(),
            self.frames,
        ))
    }
}

fn set_columns(track: &mut Track, frame: Frames, line: &Line<'_>) -> Result<(), TextProblem> {
    // Columns are always written in one order, so a name that is out of it is part of a value.
    let mut places = Vec::new();
    let columns = line.split_columns(|name| {
        let next = places.last().map_or(0, |last| last + 1);
        let is_named = |(known, _): &(String, _)| known == name;
        let place = match track.columns[next..].iter().position(is_named) {
            Some(later) => next + later,
            None if is_reserved(name) || track.columns.iter().any(is_named) => return false,
            None if track.columns.len() > MOST_COLUMNS => return false,
            None => {
                track.columns.push((name.to_owned(), Timeline::default()));
                track.columns.len() - 1
            }
        };
        places.push(place);
        true
    })?;
    if track.columns.len() > MOST_COLUMNS {
        return Err(TextProblem::TooLarge);
    }
    let mut found = places.into_iter().zip(columns).peekable();
    for (index, (_, values)) in track.columns.iter_mut().enumerate() {
        let value = found.next_if(|&(place, _)| place == index).map(|(_, (_, value))| value);
        if values.at(frame).as_deref() != value {
            values.set(frame, value.map(str::to_owned));
        }
    }
    Ok(())
}

fn remove_from(track: &mut Track, frame: Frames) {
    track.poses.set(frame, None);
    track.events.set(frame, Box::default());
}

/// The lines after the header of an `insta` file, if there is one.
fn skip_header<'a, Lines>(lines: Lines) -> Result<Lines, TextError>
where
    Lines: Iterator<Item = (usize, &'a str)> + Clone,
{
    let mut rest = lines.clone();
    let Some((line, HEADER_MARK)) = rest.find(|(_, text)| !text.is_empty()) else {
        return Ok(lines);
    };
    // A body may be named "---" too.
    if rest.clone().next().is_some_and(|(_, text)| frames_and_state(text).is_some()) {
        return Ok(lines);
    }
    match rest.find(|&(_, text)| text == HEADER_MARK) {
        Some(_) => Ok(rest),
        None => Err(TextError { line, problem: TextProblem::OpenHeader }),
    }
}

/// Splits `4-60  x=8 y=4` after the frames.
fn frames_and_state(text: &str) -> Option<(&str, &str)> {
    let (label, state) = text.split_once(char::is_whitespace)?;
    let state = state.trim_start();
    (label.splitn(2, '-').all(is_digits) && starts_state(state)).then_some((label, state))
}

/// Splits `12 | player x=8 y=4` after the frame.
fn frame_and_bodies(text: &str) -> Option<(&str, &str)> {
    let (label, bodies) = text.split_once(" | ").unwrap_or((text, ""));
    is_digits(label).then_some((label, bodies))
}

/// Splits `box x=8 y=4 | coin gone` into names and states.
fn split_bodies(text: &str) -> Result<Vec<(&str, &str)>, TextProblem> {
    // Where each name and each state starts. A `|` with no state after it is part of a value.
    let mut starts: Vec<(usize, usize)> = Vec::new();
    let mut offset = 0;
    // A body that is gone is on the line only for its events.
    let is_state = |text: &str| {
        let has_y = text.split(' ').nth(1).is_some_and(|word| word.starts_with("y="));
        text.starts_with("gone;") || (has_y && starts_state(text))
    };
    for part in text.split(" | ") {
        let mut words = part.match_indices(' ').map(|(at, _)| at + 1);
        if let Some(state) = words.find(|&at| is_state(&part[at..])) {
            starts.push((if starts.is_empty() { 0 } else { offset }, offset + state));
        }
        offset += part.len() + " | ".len();
    }
    if starts.is_empty() && !text.is_empty() {
        return Err(TextProblem::unexpected(BODY, text));
    }
    let ends = starts.iter().skip(1).map(|(name, _)| name - " | ".len()).chain([text.len()]);
    let bodies = starts.iter().zip(ends);
    Ok(bodies.map(|(&(name, state), end)| (&text[name..state - 1], &text[state..end])).collect())
}

fn span(label: &str) -> Result<Span, TextProblem> {
    let frame = |text: &str| {
        text.parse().ok().filter(|&frame| frame <= MOST_FRAMES).ok_or(TextProblem::TooLarge)
    };
    let (from, to) = label.split_once('-').unwrap_or((label, label));
    let (from, to) = (frame(from)?, frame(to)?);
    if from <= to { Ok(Span { from, to }) } else { Err(TextProblem::OutOfOrder(to)) }
}

fn is_conflict(text: &str) -> bool {
    text.starts_with("<<<<<<<") || text.starts_with(">>>>>>>") || text == "======="
}

/// Names the deeper cause of a line that could not be read, if it has one.
fn explain(problem: TextProblem, text: &str) -> TextProblem {
    match text {
        _ if plain::is_garbled(text) => TextProblem::NotUtf8,
        _ if is_conflict(text) => TextProblem::MergeConflict,
        _ => problem,
    }
}
