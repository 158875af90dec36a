//! A replay as a GIF, drawn as the window would show it.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::iter;
use std::ops::RangeInclusive;
use std::path::Path;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use pixelstep::prelude::*;
use pixelstep::trace::Inputs;
use summit::Game;

use summit::art::palette::{self, CLEAR, Ink};
use summit::art::{Overlay, Painter, SCREEN};

const SCALE: usize = 2;
/// Viewers slow down a GIF that has 60 images a second.
const FRAMES_PER_IMAGE: Frames = 2;
/// How long the last image stays, in hundredths of a second.
const LAST_PAUSE: u16 = 100;

pub(crate) fn write(
    path: &Path,
    mut game: Game,
    inputs: &Inputs,
    frames: RangeInclusive<Frames>,
) -> Result<(), Box<dyn Error>> {
    let [width, height] = [SCREEN.w, SCREEN.h].map(|side| side as u16 * SCALE as u16);
    let colours: Vec<u8> = (0..palette::RGB.len() as Ink).flat_map(palette::rgb).collect();
    let mut encoder = Encoder::new(BufWriter::new(File::create(path)?), width, height, &colours)?;
    encoder.set_repeat(Repeat::Infinite)?;

    let (first, last) = (*frames.start(), inputs.len().min(*frames.end()));
    let mut painter = Painter::new(&game);
    let mut shown = vec![CLEAR; (SCREEN.w * SCREEN.h) as usize];
    for frame in 0..=last {
        if frame == last
            || frame.checked_sub(first).is_some_and(|since| since % FRAMES_PER_IMAGE == 0)
        {
            let picture = painter.draw(&game, &Overlay::default());
            let hundredths = |frame: Frames| frame * 100 / 60;
            let delay = hundredths(frame + FRAMES_PER_IMAGE) - hundredths(frame);
            encoder.write_frame(&Frame {
                width,
                height,
                delay: if frame == last { LAST_PAUSE } else { delay as u16 },
                dispose: DisposalMethod::Keep,
                transparent: Some(CLEAR),
                buffer: changes(&shown, picture.pixels()).into(),
                ..Frame::default()
            })?;
            shown.copy_from_slice(picture.pixels());
        }
        if let Some(buttons) = inputs.get(frame) {
            game.step(buttons);
            painter.advance(&game);
        }
    }
    Ok(encoder.into_inner()?.flush()?)
}

/// The new picture, enlarged, and clear where it is as before.
fn changes(before: &[Ink], now: &[Ink]) -> Vec<Ink> {
    let changed =
        iter::zip(before, now).map(|(before, &now)| if *before == now { CLEAR } else { now });
    let wide: Vec<Ink> = changed.flat_map(|ink| [ink; SCALE]).collect();
    wide.chunks(SCREEN.w as usize * SCALE).flat_map(|row| [row; SCALE]).collect::<Vec<_>>().concat()
}
