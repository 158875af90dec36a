use std::ops::RangeInclusive;

use actor_core::{Anchor, Frames, Pixels, Point, Rect};

use super::Picture;
use crate::Track;
use crate::record::LONGEST_STEP;
use crate::scenery::Wrapping;

/// The longest line that is drawn between two turning points of a short form.
const LONGEST_GAP: Pixels = 4096;

impl Picture<'_> {
    /// Where the centre of a body went, as lines. A teleport gets no line, and no point is the same
    /// as the one before it. With wrap, there is a line for each copy that shows in `view`.
    pub(super) fn strokes(
        &self,
        track: &Track,
        frames: RangeInclusive<Frames>,
        view: Rect,
    ) -> Vec<Vec<Point>> {
        let wrapping = self.wrapping(*frames.end());
        let mut strokes: Vec<Vec<Point>> = Vec::new();
        let mut before = None;
        for (frame, pose) in track.poses.during(frames) {
            let now = pose.map(|pose| pose.rect(track.anchor).point(Anchor::Center));
            if let Some(point) = now.filter(|_| now != before) {
                // After frames that were left out, a long step need be no teleport.
                let most = if *track.omitted.at(frame.saturating_sub(1)) {
                    LONGEST_GAP
                } else {
                    LONGEST_STEP
                };
                let step =
                    before.map(|before| (before, self.wrapping(frame).shortest(point - before)));
                let end = step
                    .filter(|&(_, step)| span(step) <= most)
                    .map(|(before, step)| before + step);
                strokes.last_mut().into_iter().for_each(|stroke| stroke.extend(end));
                // Over the seam, the line ends beyond it and a new one starts on the other side.
                if end != Some(point) {
                    strokes.push(vec![point]);
                }
            }
            before = now;
        }
        if wrapping == Wrapping::default() {
            return strokes;
        }
        let copies = strokes.iter().flat_map(|stroke| {
            let bounds = stroke.iter().map(|at| Rect::new(at.x, at.y, 1, 1)).reduce(Rect::union);
            let offsets = bounds.into_iter().flat_map(|bounds| wrapping.copies(bounds, view));
            offsets.map(|offset| stroke.iter().map(|&point| point + offset).collect())
        });
        copies.collect()
    }
}

/// Every pixel of a stroke.
pub(super) fn pixels(stroke: &[Point]) -> impl Iterator<Item = Point> {
    let line = |pair: &[Point]| {
        let (from, step) = (pair[0], pair[1] - pair[0]);
        let count = span(step);
        (1..=count).map(move |i| from + Point::new(step.x * i / count, step.y * i / count))
    };
    stroke.first().copied().into_iter().chain(stroke.windows(2).flat_map(line))
}

fn span(step: Point) -> Pixels {
    step.x.saturating_abs().max(step.y.saturating_abs())
}
