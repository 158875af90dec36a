use std::ops::RangeInclusive;

use actor_core::{Anchor, Frames, Pixels, Point};

use crate::Track;
use crate::record::LONGEST_STEP;

/// The longest line that is drawn between two turning points of a short form.
const LONGEST_GAP: Pixels = 4096;

/// Where the centre of a body went, as lines. A teleport gets no line. No point is the same as the one before it.
pub(super) fn strokes(track: &Track, frames: RangeInclusive<Frames>) -> Vec<Vec<Point>> {
    let mut strokes: Vec<Vec<Point>> = Vec::new();
    let mut before = None;
    for (frame, pose) in track.poses.during(frames) {
        let now = pose.map(|pose| pose.rect(track.anchor).point(Anchor::Center));
        if let Some(point) = now.filter(|_| now != before) {
            // After frames that were left out, a long step need be no teleport.
            let most =
                if *track.omitted.at(frame.saturating_sub(1)) { LONGEST_GAP } else { LONGEST_STEP };
            let joins = before.is_some_and(|before| span(point - before) <= most);
            match strokes.last_mut() {
                Some(stroke) if joins => stroke.push(point),
                _ => strokes.push(vec![point]),
            }
        }
        before = now;
    }
    strokes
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
