//! Reads what one line says about one body.
//!
//! Names and values are written without quotes, so one that holds a space or `=` can be split in
//! more than one way. Any of those ways writes back as the same line.

use actor_core::{Cell, Dir, Fx, Pixels, Point, Rect, Size, Vec2};

use super::TextProblem;
use crate::Event;
use crate::plain::{is_digits, is_number};
use crate::record::Pose;

const POSITION: &str = "a position such as \"x=12 y=8-0.25\", or \"gone\"";
const COLUMN: &str = "a column such as \"speed=2\"";
const EVENT: &str = "an event such as \"hit down floor after 2 of 3\"";

pub(super) struct Line<'a> {
    pub pose: Option<Pose>,
    /// The game's own columns, with a space before each.
    pub columns: &'a str,
    pub events: Box<[Event]>,
}

impl<'a> Line<'a> {
    /// `size` is the body's size on the line before.
    pub(super) fn parse(text: &'a str, size: Option<Size>) -> Result<Self, TextProblem> {
        let starts = text.match_indices("; ").map(|(at, _)| at);
        let mut cuts: Vec<_> = starts.filter(|&at| starts_event(&text[at + 2..])).collect();
        cuts.push(text.len());
        let (pose, columns) = pose(&text[..cuts[0]], size)?;
        let events = cuts.windows(2).map(|cut| {
            let text = &text[cut[0] + 2..cut[1]];
            event(text).ok_or_else(|| TextProblem::unexpected(EVENT, text))
        });
        Ok(Self { pose, columns, events: events.collect::<Result<_, _>>()? })
    }

    /// Each column's name and value. A word with `=` starts a column if `is_name` accepts it.
    pub(super) fn split_columns(
        &self,
        mut is_name: impl FnMut(&str) -> bool,
    ) -> Result<Vec<(&'a str, &'a str)>, TextProblem> {
        let Some(text) = self.columns.strip_prefix(' ') else { return Ok(Vec::new()) };
        let first = text.split_once('=').filter(|(name, _)| is_name(name));
        let (mut name, mut rest) = first.ok_or_else(|| TextProblem::unexpected(COLUMN, text))?;
        let (mut columns, mut searched) = (Vec::new(), 0);
        while let Some(space) = rest[searched..].find(' ').map(|at| searched + at) {
            let word = rest[space + 1..].split(' ').next().unwrap_or_default();
            searched = space + 1;
            if let Some((next, _)) = word.split_once('=').filter(|(next, _)| is_name(next)) {
                columns.push((name, &rest[..space]));
                (name, rest, searched) = (next, &rest[space + next.len() + 2..], 0);
            }
        }
        columns.push((name, rest));
        Ok(columns)
    }
}

/// Whether the text starts as the state of a body does.
pub(super) fn starts_state(text: &str) -> bool {
    let is_position = |x: &str| x.starts_with(|c: char| c == '-' || c.is_ascii_digit());
    text.strip_prefix("x=").is_some_and(is_position) || text == "gone" || text.starts_with("gone;")
}

/// The pose at the start of `text`, and the rest.
fn pose(text: &str, before: Option<Size>) -> Result<(Option<Pose>, &str), TextProblem> {
    if text == "gone" {
        return Ok((None, ""));
    }
    let mut rest = text;
    let x = take(&mut rest, "x=", exact);
    let Some(((x, remainder_x), (y, remainder_y))) = x.zip(take(&mut rest, " y=", exact)) else {
        return Err(TextProblem::unexpected(POSITION, text));
    };
    // The same size is not written twice, so that would be a column of the game's.
    let size = take(&mut rest, " size=", |word| size(word).filter(|&size| Some(size) != before));
    let enabled = take(&mut rest, " disabled", |word| word.is_empty().then_some(())).is_none();
    let (position, remainder) = (Point::new(x, y), Vec2::new(remainder_x, remainder_y));
    Ok((Some(Pose { position, remainder, size: size.or(before), enabled }), rest))
}

/// Takes `prefix` and the word after it off `text`, if `read` accepts the word.
fn take<T>(text: &mut &str, prefix: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let rest = text.strip_prefix(prefix)?;
    let (word, rest) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
    let value = read(word)?;
    *text = rest;
    Some(value)
}

/// Reads `12`, `-12+0.25` or `12-0.5`.
fn exact(word: &str) -> Option<(Pixels, Fx)> {
    let sign = word.rfind(['+', '-']).filter(|&at| at > 0);
    let (pixels, remainder) = word.split_at(sign.unwrap_or(word.len()));
    let remainder =
        if sign.is_some() { remainder.strip_prefix('+').unwrap_or(remainder) } else { "0" };
    let in_world = |pixels: &Pixels| (Rect::WORLD.x..=Rect::WORLD.right()).contains(pixels);
    (is_number(pixels) && is_number(remainder)).then_some(())?;
    Some((pixels.parse().ok().filter(in_world)?, remainder.parse().ok()?))
}

fn size(word: &str) -> Option<Size> {
    let side = |text: &str| whole(text).filter(|side| (1..=Rect::WORLD.w).contains(side));
    let (w, h) = word.split_once('x')?;
    Some(Size::new(side(w)?, side(h)?))
}

fn whole<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok().filter(|_| is_digits(text))
}

fn starts_event(text: &str) -> bool {
    matches!(text.split(' ').next(), Some("hit" | "squished" | "begin" | "end"))
}

fn event(text: &str) -> Option<Event> {
    let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
    match kind {
        "begin" => Some(Event::Begin { other: rest.to_owned() }),
        "end" => Some(Event::End { other: rest.to_owned() }),
        "hit" => hit(rest),
        _ => {
            let (dir, rest) = direction(rest)?;
            let (pusher, blocker) = rest.strip_prefix("by ")?.rsplit_once(" against")?;
            let blocker = blocker.strip_prefix(' ').unwrap_or(blocker);
            Some(Event::Squish { pusher: pusher.to_owned(), blocker: blocker.to_owned(), dir })
        }
    }
}

/// Reads `down walls[7,6] after 6 of 8`.
fn hit(text: &str) -> Option<Event> {
    let (dir, rest) = direction(text)?;
    let (other, distances) = rest.rsplit_once(" after ")?;
    let (moved, total) = distances.split_once(" of ")?;
    let (moved, total): (Pixels, i64) = (whole(moved)?, whole(total)?);
    let left = (total - i64::from(moved)).try_into().ok().filter(|&left| left >= 0)?;
    let (other, tile) = tile(other).map_or((other, None), |(grid, cell)| (grid, Some(cell)));
    Some(Event::Hit { other: other.to_owned(), tile, dir, moved, left })
}

/// Reads `walls[7,6]`.
fn tile(text: &str) -> Option<(&str, Cell)> {
    let (grid, cell) = text.strip_suffix(']')?.rsplit_once('[')?;
    let (column, row) = cell.split_once(',')?;
    Some((grid, Cell::new(whole(column)?, whole(row)?)))
}

fn direction(text: &str) -> Option<(Dir, &str)> {
    let (word, rest) = text.split_once(' ')?;
    Some((Dir::ALL.into_iter().find(|dir| dir.to_string() == word)?, rest))
}
