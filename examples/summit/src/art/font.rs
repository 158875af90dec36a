//! Capitals that are five pixels high.

use pixelstep::prelude::*;

use super::canvas::Canvas;
use super::palette::{CLEAR, Ink};

const HEIGHT: Pixels = 5;

impl Canvas {
    /// Writes a line from its top left corner, and gives the x at which it ends.
    pub(crate) fn text(&mut self, text: &str, corner: Point, ink: Ink) -> Pixels {
        self.large_text(text, corner, 1, ink)
    }

    /// Likewise, `scale` times as large.
    pub(crate) fn large_text(
        &mut self,
        text: &str,
        corner: Point,
        scale: Pixels,
        ink: Ink,
    ) -> Pixels {
        text.chars().map(glyph).fold(corner.x, |left, glyph| {
            let rect = Rect::new(left, corner.y, (advance(glyph) - 1) * scale, HEIGHT * scale);
            self.paint(rect, |x, y| {
                let symbol = glyph.as_bytes()[(y / scale * advance(glyph) + x / scale) as usize];
                if symbol == b'#' { ink } else { CLEAR }
            });
            rect.right() + scale
        })
    }
}

pub(crate) fn width(text: &str) -> Pixels {
    text.chars().map(glyph).map(advance).sum()
}

/// A glyph's width, and one more for the gap.
fn advance(glyph: &str) -> Pixels {
    (glyph.len() as Pixels + 1) / HEIGHT
}

/// The rows of a character, from the top.
fn glyph(character: char) -> &'static str {
    match character.to_ascii_uppercase() {
        'A' => ".#. #.# ### #.# #.#",
        'B' => "##. #.# ##. #.# ##.",
        'C' => ".## #.. #.. #.. .##",
        'D' => "##. #.# #.# #.# ##.",
        'E' => "### #.. ##. #.. ###",
        'F' => "### #.. ##. #.. #..",
        'G' => ".### #... #.## #..# .##.",
        'H' => "#.# #.# ### #.# #.#",
        'I' => "### .#. .#. .#. ###",
        'J' => "..# ..# ..# #.# .#.",
        'K' => "#..# #.#. ##.. #.#. #..#",
        'L' => "#.. #.. #.. #.. ###",
        'M' => "#...# ##.## #.#.# #...# #...#",
        'N' => "#..# ##.# #.## #..# #..#",
        'O' => ".##. #..# #..# #..# .##.",
        'P' => "##. #.# ##. #.. #..",
        'Q' => ".##. #..# #..# #.#. .#.#",
        'R' => "##. #.# ##. #.# #.#",
        'S' => ".## #.. .#. ..# ##.",
        'T' => "### .#. .#. .#. .#.",
        'U' => "#..# #..# #..# #..# .##.",
        'V' => "#.# #.# #.# #.# .#.",
        'W' => "#...# #...# #.#.# ##.## #...#",
        'X' => "#.# #.# .#. #.# #.#",
        'Y' => "#.# #.# .#. .#. .#.",
        'Z' => "### ..# .#. #.. ###",
        '0' => "### #.# #.# #.# ###",
        '1' => ".#. ##. .#. .#. ###",
        '2' => "##. ..# .#. #.. ###",
        '3' => "##. ..# .#. ..# ##.",
        '4' => "#.# #.# ### ..# ..#",
        '5' => "### #.. ##. ..# ##.",
        '6' => ".## #.. ### #.# ###",
        '7' => "### ..# .#. .#. .#.",
        '8' => "### #.# ### #.# ###",
        '9' => "### #.# ### ..# ##.",
        ' ' => ".. .. .. .. ..",
        '.' => ". . . . #",
        ',' => ".. .. .. .# #.",
        ':' => ". # . # .",
        ';' => ".. .# .. .# #.",
        '!' => "# # # . #",
        '\'' => "# # . . .",
        '"' => "#.# #.# ... ... ...",
        '-' => "... ... ### ... ...",
        '+' => "... .#. ### .#. ...",
        '_' => "... ... ... ... ###",
        '/' => "..# ..# .#. #.. #..",
        '(' => ".# #. #. #. .#",
        ')' => "#. .# .# .# #.",
        '<' => "..# .#. #.. .#. ..#",
        '>' => "#.. .#. ..# .#. #..",
        '^' => ".#. #.# ... ... ...",
        '#' => ".#.#. ##### .#.#. ##### .#.#.",
        _ => "##. ..# .#. ... .#.",
    }
}
