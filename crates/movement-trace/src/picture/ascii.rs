use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use actor_core::{Pixels, Point, Rect, Size};
use collision_system::Tile;

use super::figure::Figure;
use super::{Picture, path};
use crate::plain::OneLine;
use crate::scenery::Role;

const MOST_CHARS: Pixels = 512;

impl Picture<'_> {
    /// Returns the picture as lines of text, with a key to the followed bodies below it.
    ///
    /// | character | meaning |
    /// | --- | --- |
    /// | `A` to `Z` | a followed body; its path is in lower case |
    /// | `#` | a solid tile |
    /// | `%` | a solid, also one that is made of tiles or pixels |
    /// | `/` `\` | a slope, or any slanting edge of a pixel mask |
    /// | `^` `v` `<` `>` | a one-way that faces up, down, left or right |
    /// | `@` | an actor |
    /// | `:` | a trigger |
    /// | `.` | nothing |
    #[must_use]
    pub fn to_ascii(&self) -> String {
        let (view, frame) = (self.still_view(), self.last_frame());
        let mut page = Page::new(view, self.char_size);
        let bodies: Vec<_> = self.trace.tracks().iter().zip(self.letters()).collect();
        let figures = self.figures(frame, view);
        let glyph = |Figure { piece, prop }: &Figure| {
            prop.track.map_or(glyph(piece.role), |track| bodies[track as usize].1)
        };
        for alike in
            figures.chunk_by(|one, next| one.prop == next.prop && one.piece.role == next.piece.role)
        {
            let (pixels, whole): (Vec<_>, Vec<_>) =
                alike.iter().map(|figure| figure.piece).partition(|piece| piece.is_pixels);
            whole.iter().for_each(|piece| page.fill(piece.rect, glyph(&alike[0])));
            page.fill_pixels(pixels.iter().map(|piece| piece.rect), glyph(&alike[0]));
        }
        // The first body matters most, so it is drawn last.
        for &(track, letter) in bodies.iter().rev() {
            for stroke in self.strokes(track, self.frames.clone(), view) {
                path::pixels(&stroke).for_each(|at| page.plot(at, letter.to_ascii_lowercase()));
            }
        }
        for (boxes, &(_, letter)) in self.boxes(frame, view).iter().zip(&bodies).rev() {
            boxes.iter().for_each(|&rect| page.fill(rect, letter));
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

    /// Draws the rows of a pixel mask. Each character is chosen by where in it the pixels lie.
    fn fill_pixels(&mut self, rows: impl Iterator<Item = Rect>, glyph: char) {
        let [w, h] = [self.char_size.w, self.char_size.h].map(i64::from);
        // For each character, its filled pixels, and their sums along x and y from its middle.
        let mut sums = BTreeMap::<(i64, i64), [i128; 3]>::new();
        for rect in rows.filter_map(|rect| rect.overlap(self.view)) {
            let [start, end, y] =
                [rect.x - self.view.x, rect.right() - self.view.x, rect.y - self.view.y]
                    .map(i64::from);
            for column in start / w..=(end - 1) / w {
                let (from, to) = ((start - column * w).max(0), (end - column * w).min(w));
                let [count, across, down] = sums.entry((y / h, column)).or_default();
                let length = i128::from(to - from);
                *count += length;
                *across += length * i128::from(from + to - w);
                *down += length * i128::from(2 * (y % h) + 1 - h);
            }
        }
        for ((row, column), [count, across, down]) in sums {
            // The pixels of a slanting edge lie off the middle both ways: by a twentieth or more.
            let leans = |sum: i128, side: i64| sum.abs() * 10 >= count * i128::from(side);
            self.rows[row as usize][column as usize] = match leans(across, w) && leans(down, h) {
                true if (across > 0) == (down > 0) => '/',
                true => '\\',
                false => glyph,
            };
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
