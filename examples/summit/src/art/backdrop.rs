//! The sky, which darkens as the player climbs, and the far ranges, which sink.

use pixelstep::prelude::*;

use super::VIEW;
use super::canvas::{Canvas, dither, noise, wave};
use super::palette::{CLEAR, FAR_SNOW, FROST, GOLD, Ink, RANGES, SKY, SKY_BANDS, STEEL, WHITE};

const BAND_HEIGHT: Pixels = 12;

/// A range of peaks, farthest first.
struct Range {
    /// The camera moves this many pixels for each one that the range does.
    distance: Pixels,
    /// The y of its foot on the screen.
    foot: Pixels,
    height: Pixels,
    spacing: Pixels,
}

const PROFILES: [Range; 3] = [
    Range { distance: 24, foot: 142, height: 66, spacing: 74 },
    Range { distance: 12, foot: 160, height: 44, spacing: 52 },
    Range { distance: 6, foot: 172, height: 24, spacing: 9 },
];

/// What lies behind the level when the camera is `offset` from where it began.
pub(super) fn draw(offset: Point) -> Canvas {
    let mut canvas = Canvas::new(Rect::new(0, 0, VIEW.w, VIEW.h));
    let sink = (-offset.y / 24).clamp(0, 30);
    canvas.paint(canvas.area(), |x, y| sky(x, y + 28 - sink * 3 / 2));
    for star in 0..70 {
        let (x, y) = (noise(star, 1, VIEW.w), noise(star, 2, 36 + 2 * sink));
        canvas.dot(x, y, [STEEL, STEEL, FROST, GOLD[2]][star as usize % 4]);
    }
    let moon = Point::new(214, 30);
    canvas.paint(Rect::new(moon.x, moon.y, 1, 1).inflated(9), |x, y| {
        let within = |dx: Pixels, dy: Pixels| (x - 9 - dx).pow(2) + (y - 9 - dy).pow(2) < 72;
        if within(0, 0) && !within(-4, -3) { GOLD[2] } else { CLEAR }
    });
    for (layer, range) in (0..).zip(&PROFILES) {
        let foot = range.foot + sink * (2 + layer) / 4;
        for x in 0..VIEW.w {
            column(&mut canvas, range, layer, Point::new(x, foot), x + offset.x / range.distance);
        }
    }
    canvas
}

/// Flat bands, each dithered into the next.
fn sky(x: Pixels, y: Pixels) -> Ink {
    let band = (y + dither(x, y) / 3).div_euclid(BAND_HEIGHT);
    SKY + band.clamp(0, SKY_BANDS - 1) as Ink
}

/// One column of a range, `along` pixels from the range's own origin.
fn column(canvas: &mut Canvas, range: &Range, layer: i32, foot: Point, along: Pixels) {
    let is_forest = layer == 2;
    let nearest = along.div_euclid(range.spacing);
    let mut peaks = [-1, 0, 1].map(|step| {
        let peak = nearest + step;
        let aside = along - peak * range.spacing - noise(peak, layer, range.spacing * 2 / 3);
        let summit = range.height - noise(peak, layer + 9, range.height / 2);
        let height = match is_forest {
            true => summit + wave(peak, 17, 5) - aside.abs() * 3 + aside.abs() % 2 * 2,
            false => summit - aside.abs() * 7 / 8 + noise(along.div_euclid(3), layer, 2),
        };
        (summit, height, aside)
    });
    // Lower peaks stand in front.
    peaks.sort_by_key(|&(summit, ..)| -summit);
    for (summit, height, aside) in peaks {
        let top = foot.y - height;
        canvas.paint(Rect::new(foot.x, top, 1, VIEW.h), |_, y| {
            let below_summit = summit - height + y;
            let is_lit = aside > wave(below_summit + summit, 22, 2) - below_summit / 5;
            let is_snow = layer == 0 && height - y > 36 + wave(along, 13, 2) + wave(along, 31, 3);
            (if is_snow { FAR_SNOW } else { RANGES[layer as usize] })[usize::from(is_lit)]
        });
    }
}

/// Snowflakes that drift over the whole view.
pub(super) fn snowfall(canvas: &mut Canvas, clock: i32) {
    let view = canvas.area();
    for flake in 0..26 {
        let pace = 3 + flake % 3;
        let x = noise(flake, 3, VIEW.w) - clock / (pace + 2) + wave(clock + flake * 37, 190, 5);
        let y = noise(flake, 4, VIEW.h) + clock / pace;
        let (x, y) = ((x - view.x).rem_euclid(VIEW.w), (y - view.y).rem_euclid(VIEW.h));
        canvas.dot(view.x + x, view.y + y, [WHITE, FROST, STEEL][flake as usize % 3]);
    }
}
