//! A replay as a GIF, drawn as the window would show it.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use pixelstep::prelude::*;
use pixelstep::trace::{GifWriter, Inputs};
use summit::Game;
use summit::art::{Overlay, Painter, SCREEN};

const SCALE: u16 = 2;
/// Viewers slow down a GIF that has 60 images a second.
const FRAMES_PER_IMAGE: Frames = 2;

pub(crate) fn write(
    out: impl Write,
    mut game: Game,
    inputs: &Inputs,
    frames: RangeInclusive<Frames>,
) -> io::Result<()> {
    let mut gif = GifWriter::new(out, SCREEN, SCALE)?;
    let (first, last) = (*frames.start(), inputs.len().min(*frames.end()));
    let mut painter = Painter::new(&game);
    for frame in 0..=last {
        let is_due = frame.checked_sub(first).is_some_and(|since| since % FRAMES_PER_IMAGE == 0);
        if is_due || frame == last {
            let rgba = painter.draw(&game, &Overlay::default()).to_rgba();
            let rgb: Vec<_> = rgba.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
            gif.add(frame, &rgb)?;
        }
        if let Some(buttons) = inputs.get(frame) {
            game.step(buttons);
            painter.advance(&game);
        }
    }
    gif.finish()
}
