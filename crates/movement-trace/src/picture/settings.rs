use std::ops::{Bound, RangeBounds, RangeInclusive};

use actor_core::{Frames, Pixels, Rect, Size, Tag};

use super::palette::Rgb;
use crate::Trace;

/// How much of the room a picture shows by default, beyond where the followed bodies went.
const MOST_MARGIN: Pixels = 512;

/// A drawing of a [`Trace`], from [`Trace::picture`].
///
/// A still picture shows the room as it is on the last of the chosen frames, with the path that
/// each followed body took to get there.
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a> {
    pub(crate) trace: &'a Trace,
    pub(crate) frames: RangeInclusive<Frames>,
    view: Option<Rect>,
    pub(super) scale: u16,
    pub(super) char_size: Size,
    pub(crate) colors: Vec<(Tag, Rgb)>,
}

impl Trace {
    /// Returns a picture of all the frames, which can be adjusted and then written as ASCII, SVG,
    /// HTML or a GIF.
    pub fn picture(&self) -> Picture<'_> {
        Picture {
            trace: self,
            frames: 0..=self.frames(),
            view: None,
            scale: 3,
            char_size: Size::new(8, 8),
            colors: Vec::new(),
        }
    }
}

impl Picture<'_> {
    /// Draws only these frames. The range is cut to those recorded, and keeps at least one.
    pub fn frames(mut self, frames: impl RangeBounds<Frames>) -> Self {
        let last = match frames.end_bound() {
            Bound::Included(&frame) => frame,
            Bound::Excluded(&frame) => frame.saturating_sub(1),
            Bound::Unbounded => Frames::MAX,
        };
        let first = match frames.start_bound() {
            Bound::Included(&frame) => frame,
            Bound::Excluded(&frame) => frame.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let last = last.min(self.trace.frames());
        self.frames = first.min(last)..=last;
        self
    }

    /// Draws only this part of the world.
    ///
    /// The default is the area last given to [`Trace::look_at`], or else the room and the paths. A
    /// rectangle that has no pixel inside the world restores the default.
    pub fn view(mut self, area: Rect) -> Self {
        self.view = area.overlap(Rect::WORLD);
        self
    }

    /// Sets how many image pixels wide and high a game pixel is in an SVG or a GIF. The default is
    /// 3, and the value is clamped to the range from 1 to 8.
    pub fn scale(mut self, scale: u16) -> Self {
        self.scale = scale.clamp(1, 8);
        self
    }

    /// Sets how many pixels one character stands for in ASCII. The default is 8x8. A larger size is
    /// used if the picture would have more than 512 columns or rows.
    pub fn char_size(mut self, size: Size) -> Self {
        self.char_size = Size::new(size.w.max(1), size.h.max(1));
        self
    }

    /// Sets the colour, as red, green and blue, of the bodies that have this tag and are not
    /// followed. Use it to make spikes look different from coins.
    pub fn color(mut self, tag: Tag, rgb: [u8; 3]) -> Self {
        self.colors.retain(|(other, _)| *other != tag);
        self.colors.push((tag, rgb));
        self
    }

    pub(super) fn last_frame(&self) -> Frames {
        *self.frames.end()
    }

    /// The area that the user chose for a frame, if any.
    pub(crate) fn chosen_view(&self, frame: Frames) -> Option<Rect> {
        self.view.or(*self.trace.camera.at(frame))
    }

    pub(super) fn still_view(&self) -> Rect {
        let frame = self.last_frame();
        self.chosen_view(frame).unwrap_or_else(|| self.whole_view(frame..=frame))
    }

    /// The paths, and as much as is near them of the room on the frames `rooms`.
    pub(crate) fn whole_view(&self, rooms: RangeInclusive<Frames>) -> Rect {
        let rects = self.trace.tracks().iter().flat_map(|track| {
            track
                .poses
                .during(self.frames.clone())
                .filter_map(|(_, pose)| Some(pose.as_ref()?.rect(track.anchor)))
        });
        let mut view = rects.reduce(Rect::union);
        let near = view.map_or(Rect::WORLD, |paths| paths.inflated(MOST_MARGIN));
        self.trace.scenery.history.play(rooms, |prop| {
            view = view.into_iter().chain(prop.bounds.overlap(near)).reduce(Rect::union);
        });
        self.wrapping(self.last_frame()).fit(view.unwrap_or(Rect::new(0, 0, 8, 8)))
    }
}
