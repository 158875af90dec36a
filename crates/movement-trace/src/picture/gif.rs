//! The animation of a trace.

use std::io::{self, Write};

use actor_core::{Anchor, Frames, Pixels, Point, Rect, Size};

use super::raster::Raster;
use super::{GifWriter, Picture, palette, path};

/// Viewers slow down a GIF that has 60 images a second, so it gets every second frame.
const FRAMES_PER_IMAGE: usize = 2;
/// The most game pixels that an image shows.
const WINDOW: Size = Size::new(640, 480);
/// How near the first body may come to the side of a window before the window moves.
const WINDOW_MARGIN: Pixels = 48;
/// How many frames of path each of the three shades of a tail shows.
const TAIL_SHADE: Frames = 14;

impl Picture<'_> {
    /// Writes a looping animation that plays in real time for a game of 60 frames a second.
    ///
    /// The animation follows the areas that were given to
    /// [`Trace::look_at`](crate::Trace::look_at). If an area is larger than 640x480 game pixels, it
    /// shows the part that the first followed body is in.
    ///
    /// # Errors
    /// Returns any error from writing to `out`.
    pub fn write_gif(&self, out: impl Write) -> io::Result<()> {
        let windows = self.windows();
        let sizes = windows.iter().map(|(_, window)| Rect::new(0, 0, window.w, window.h));
        let size = sizes.fold(Rect::new(0, 0, 1, 1), Rect::union).size();
        let mut gif = GifWriter::new(out, size, self.scale)?;
        for (frame, window) in windows {
            gif.add(frame, self.draw(frame, window, size).pixels())?;
        }
        gif.finish()
    }

    /// The frames that get an image, and the part of the world that each shows.
    fn windows(&self) -> Vec<(Frames, Rect)> {
        let mut whole = None;
        let mut window: Option<Rect> = None;
        let frames = self.frames.clone().step_by(FRAMES_PER_IMAGE).chain([self.last_frame()]);
        let place = |frame| {
            let whole = || *whole.get_or_insert_with(|| self.whole_view(self.frames.clone()));
            let view = self.chosen_view(frame).unwrap_or_else(whole);
            let body = self.trace.tracks().first().and_then(|track| track.rect(frame));
            let focus = body.map(|rect| rect.point(Anchor::Center));
            (frame, *window.insert(next_window(window, view, focus)))
        };
        frames.map(place).collect()
    }

    fn draw(&self, frame: Frames, window: Rect, size: Size) -> Raster {
        let mut raster = Raster::new(size);
        let shift =
            Point::new((size.w - window.w) / 2, (size.h - window.h) / 2) - window.position();
        let mut paint = |rect: Rect, color| {
            if let Some(rect) = rect.overlap(window) {
                raster.fill(rect.translated(shift), color);
            }
        };
        self.patches(frame, window).for_each(|(rect, color)| paint(rect, color));
        let bodies = || self.trace.tracks().iter().enumerate().rev();
        for (index, track) in bodies() {
            for shade in 1..=3 {
                let ago = |shades| frame.saturating_sub(shades * TAIL_SHADE);
                let frames = ago(4 - shade).max(*self.frames.start())..=ago(3 - shade);
                let color = palette::faded(palette::followed(index), shade as u16);
                for stroke in
                    self.strokes(track, frames, window).iter().filter(|line| line.len() > 1)
                {
                    path::pixels(stroke).for_each(|at| paint(Rect::new(at.x, at.y, 1, 1), color));
                }
            }
        }
        for (index, boxes) in self.boxes(frame, window).into_iter().enumerate().rev() {
            boxes.into_iter().for_each(|rect| paint(rect, palette::followed(index)));
        }
        raster
    }
}

/// The part of `view` to show. It stays put for as long as it can, as scrolling is costly in a GIF.
fn next_window(last: Option<Rect>, view: Rect, focus: Option<Point>) -> Rect {
    let size = Size::new(view.w.min(WINDOW.w), view.h.min(WINDOW.h));
    let last = last.filter(|last| last.size() == size && view.encloses(*last));
    let Some(focus) = focus else {
        return last.unwrap_or(Rect::new(view.x, view.y, size.w, size.h));
    };
    let start = |at: Pixels, last: Option<Pixels>, length: Pixels| {
        let inner = |start: &Pixels| start + WINDOW_MARGIN..start + length - WINDOW_MARGIN;
        last.filter(|start| inner(start).contains(&at)).unwrap_or(at - length / 2)
    };
    let x = start(focus.x, last.map(|last| last.x), size.w).clamp(view.x, view.right() - size.w);
    let y = start(focus.y, last.map(|last| last.y), size.h).clamp(view.y, view.bottom() - size.h);
    Rect::new(x, y, size.w, size.h)
}
