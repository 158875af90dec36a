use std::ops::RangeInclusive;

use actor_core::{Pixels, Point, Rect, Size};
use collision_system::Tile;

use super::{Picture, path};
use crate::plain::OneLine;
use crate::scenery::Role;

const MOST_CHARS: Pixels = 512;

impl Picture<'_> {
    /// The picture as lines of text, with a key to the followed bodies below it.
    ///
    /// | character | meaning |
    /// | --- | --- |
    /// | `A` to `Z` | a followed body; its path is in lower case |
    /// | `#` | a solid tile |
    /// | `%` | a solid |
    /// | `^` `v` `<` `>` | a one-way that faces up, down, left or right |
    /// | `@` | an actor |
    /// | `:` | a trigger |
    /// | `.` | nothing |
    #[must_use]
    pub fn to_ascii(&self) -> String {
        let (view, frame) = (self.still_view(), self.last_frame());
        let mut page = Page::new(view, self.char_size);
        for figure in self.figures(frame, view) {
            page.fill(figure.rect, glyph(figure.role));
        }
        let bodies: Vec<_> = self.trace.tracks().iter().zip(self.letters()).collect();
        // The first body matters most, so it is drawn last.
        for &(track, letter) in bodies.iter().rev() {
            for stroke in path::strokes(track, self.frames.clone()) {
                path::pixels(&stroke).for_each(|at| page.plot(at, letter.to_ascii_lowercase()));
            }
        }
        for &(track, letter) in bodies.iter().rev() {
            track.rect(frame).into_iter().for_each(|rect| page.fill(rect, letter));
        }
        let key =
            bodies.iter().map(|(track, letter)| format!("{letter} {}", OneLine(track.name())));
        let key = (!bodies.is_empty()).then(|| key.collect::<Vec<_>>().join("  "));
        page.rows.iter().map(String::from_iter).chain(key).map(|line| line + "\n").collect()
    }

    /// For each followed body, the first letter of its name that is still free.
    fn letters(&self) -> Vec<char> {
        let mut letters = Vec::new();
        for track in self.trace.tracks() {
            let own = track.name().chars().filter(char::is_ascii_alphabetic);
            let wishes = own.map(|letter| letter.to_ascii_uppercase()).chain('A'..='Z');
            // The path of a V would look like one-ways.
            let mut wishes = wishes.filter(|&letter| letter != 'V');
            letters.push(wishes.find(|letter| !letters.contains(letter)).unwrap_or('?'));
        }
        letters
    }
}

fn glyph(role: Role) -> char {
    match role {
        Role::Tile => '#',
        Role::Solid => '%',
        Role::OneWay(face) => Tile::OneWay(face).symbol(),
        Role::Actor => '@',
        Role::Trigger => ':',
    }
}

struct Page {
    view: Rect,
    char_size: Size,
    rows: Vec<Vec<char>>,
}

impl Page {
    fn new(view: Rect, wanted: Size) -> Self {
        let parts = |length: Pixels, part: Pixels| (length - 1) / part + 1;
        let w = wanted.w.max(parts(view.w, MOST_CHARS));
        let h = wanted.h.max(parts(view.h, MOST_CHARS));
        let rows = vec![vec!['.'; parts(view.w, w) as usize]; parts(view.h, h) as usize];
        Self { view, char_size: Size::new(w, h), rows }
    }

    fn plot(&mut self, at: Point, glyph: char) {
        self.fill(Rect::new(at.x, at.y, 1, 1), glyph);
    }

    fn fill(&mut self, rect: Rect, glyph: char) {
        let Some(rect) = rect.overlap(self.view) else { return };
        let columns = covered(rect.x - self.view.x, rect.w, self.char_size.w);
        for row in &mut self.rows[covered(rect.y - self.view.y, rect.h, self.char_size.h)] {
            row[columns.clone()].fill(glyph);
        }
    }
}

/// The characters along one axis that stand for `length` pixels from `start`. Their number depends
/// on the length alone, so a body keeps its shape as it moves, and the thinnest gets one.
fn covered(start: Pixels, length: Pixels, char_length: Pixels) -> RangeInclusive<usize> {
    let [start, length, unit] = [start, length, char_length].map(i64::from);
    let count = ((length + unit / 2) / unit).max(1);
    let first = ((2 * start + length - (count - 1) * unit) / (2 * unit)).max(0);
    let last = (first + count - 1).min((start + length - 1) / unit);
    first as usize..=last as usize
}
