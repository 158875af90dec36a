//! Outlines as upright rectangles on the pixel grid. Every point must be inside the world.

use std::collections::BTreeMap;

use actor_core::Rect;

pub(crate) type Corner = [f64; 2];

fn nearest(pixels: f64) -> i32 {
    (pixels + 0.5).floor() as i32
}

fn edges(corners: &[Corner]) -> impl Iterator<Item = (Corner, Corner)> {
    let next = corners.iter().cycle().skip(1);
    corners.iter().copied().zip(next.copied())
}

/// An upper bound on the work of [`fill`] and [`stroke`], and on their rectangles.
pub(super) fn cost(corners: &[Corner]) -> u64 {
    let rows = |(a, b): (Corner, Corner)| u64::from(nearest(a[1]).abs_diff(nearest(b[1]))) + 1;
    edges(corners).map(rows).sum()
}

/// The pixels whose centres are inside the polygon, by the even-odd rule. A centre on a side counts
/// as inside, so that a slope and its mirror image are equally high.
pub(super) fn fill(corners: &[Corner]) -> Vec<Rect> {
    let mut crossings = Vec::new();
    for (a, b) in edges(corners) {
        let (top, bottom) = if a[1] <= b[1] { (a, b) } else { (b, a) };
        for row in nearest(top[1])..nearest(bottom[1]) {
            crossings.push((row, x_at(top, bottom, f64::from(row) + 0.5)));
        }
    }
    crossings.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    // A closed outline crosses each row an even number of times.
    let (pairs, _) = crossings.as_chunks();
    let inside = pairs.iter().filter(|[(_, left), (_, right)]| left < right);
    stack(inside.map(|&[(row, left), (_, right)]| (row, -nearest(-left), nearest(right))))
}

/// A line one pixel thick, below and to the right of the true one, with no gaps.
pub(super) fn stroke(corners: &[Corner]) -> Vec<Rect> {
    let segment = |pair: &[Corner]| {
        let [a, b] = [pair[0], pair[1]].map(|corner| corner.map(|v| f64::from(nearest(v))));
        let (top, bottom) = if a[1] <= b[1] { (a, b) } else { (b, a) };
        let span = |row: i32, from: f64, to: f64| {
            let (left, right) = (nearest(from.min(to)), nearest(from.max(to)));
            (row, left, right.max(left + 1))
        };
        let rows = nearest(top[1])..nearest(bottom[1]);
        if rows.is_empty() {
            return stack((a != b).then(|| span(rows.start, a[0], b[0])).into_iter());
        }
        let x = |row: i32| x_at(top, bottom, row.into());
        stack(rows.map(|row| span(row, x(row), x(row + 1))))
    };
    corners.windows(2).flat_map(segment).collect()
}

fn x_at(top: Corner, bottom: Corner, y: f64) -> f64 {
    // Dividing last keeps ties exact.
    let (run, rise) = (bottom[0] - top[0], bottom[1] - top[1]);
    top[0] + run * (y - top[1]).clamp(0.0, rise) / rise
}

/// Joins each span `(row, left, right)` to an equal one in the row above. Rows come in order.
fn stack(spans: impl Iterator<Item = (i32, i32, i32)>) -> Vec<Rect> {
    let mut rects: Vec<Rect> = Vec::new();
    let mut latest: BTreeMap<(i32, i32), usize> = BTreeMap::new();
    for (row, left, right) in spans.filter(|(_, left, right)| left < right) {
        match latest.get(&(left, right)).map(|&index| &mut rects[index]) {
            Some(above) if above.y + above.h == row => above.h += 1,
            _ => {
                latest.insert((left, right), rects.len());
                rects.push(Rect::new(left, row, right - left, 1));
            }
        }
    }
    rects
}
