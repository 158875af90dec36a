//! The things that the second chapter adds.

use mechanics::Booster;
use pixelstep::prelude::*;

use super::canvas::{Canvas, inset, noise, wave};
use super::palette::{BLACK, BLUE, CLEAR, FROST, GOLD, GREEN, RED, VIOLET, WHITE, WOOD};

/// Drawn behind the player. [`ripples`] goes in front.
pub(super) fn water(canvas: &mut Canvas, rect: Rect, clock: i32) {
    canvas.paint(rect, |x, y| match y - 1 - wave(rect.x + x + clock / 2, 32, 1) {
        ..0 => CLEAR,
        0 => BLUE[2],
        1 => BLUE[1],
        _ if noise(x, y + clock / 6, 331) == 0 => BLUE[2],
        depth if depth % 9 == 4 && (x + depth * 7 + clock / 8) % 37 < 5 => BLUE[1],
        _ => BLUE[0],
    });
}

/// Tints the part of `figure` that is under water.
pub(super) fn ripples(canvas: &mut Canvas, water: Rect, figure: Rect) {
    let Some(wet) = figure.overlap(Rect { y: water.y + 3, h: water.h - 3, ..water }) else {
        return;
    };
    canvas.paint(
        wet,
        |x, y| {
            if (wet.x + x) & 1 == 0 && (wet.y + y) & 1 == 0 { BLUE[0] } else { CLEAR }
        },
    );
}

pub(super) fn bubble(canvas: &mut Canvas, centre: Point, booster: Booster, clock: i32) {
    let [dark, middle, light] = match booster {
        Booster::Green => [GREEN[1], GREEN[2], GREEN[3]],
        Booster::Red => RED,
    };
    let radius = 8 + wave(clock, 60, 1).max(0);
    canvas.disc(centre, radius, light);
    canvas.disc(centre, radius - 1, middle);
    canvas.disc(centre + Point::new(1, 1), radius - 3, dark);
    canvas.fill(Rect::new(centre.x - 4, centre.y - 5, 3, 2), WHITE);
}

pub(super) fn feather(canvas: &mut Canvas, centre: Point) {
    let rect = Rect::anchored(Anchor::Center, centre, Size::new(12, 12));
    canvas.paint(rect, |x, y| {
        let (along, across) = (x - y, x + y - 11);
        match across.abs() {
            0 => WHITE,
            width if along < -6 || width > 4 - (along - 2).abs() / 3 => CLEAR,
            _ if across < 0 => GOLD[2],
            _ if along % 4 == 0 => GOLD[0],
            _ => GOLD[1],
        }
    });
}

pub(super) fn ladder(canvas: &mut Canvas, rect: Rect) {
    canvas.paint(rect, |x, y| match (x.min(rect.w - 1 - x), y % 4) {
        (_, 0) => WOOD[3],
        (0, _) => WOOD[2],
        (_, 1) => WOOD[0],
        _ => CLEAR,
    });
}

/// Arrows that drift the way in which the field makes the player fall.
pub(super) fn field(canvas: &mut Canvas, rect: Rect, dir: Dir, clock: i32) {
    let width = rect.size().along(dir.axis().cross());
    canvas.paint(rect, |x, y| {
        let at = Point::new(x, y);
        let (along, across) = (at.along(dir.axis()) * dir.sign(), at.along(dir.axis().cross()));
        match (along + (2 * across - width + 1).abs() / 2 - clock / 3).rem_euclid(12) {
            _ if inset(rect.size(), x, y) == 0 => VIOLET[1],
            2 => WHITE,
            0 | 1 => VIOLET[2],
            _ if (x + y) & 1 == 0 => VIOLET[0],
            _ => CLEAR,
        }
    });
}

/// `parts` are the ship's own, each with whether it is a platform.
pub(super) fn ship(canvas: &mut Canvas, rect: Rect, parts: &[(Rect, bool)], clock: i32) {
    let mast = rect.x + rect.w * 3 / 8;
    canvas.fill(Rect::new(mast, rect.y + 2, 2, rect.h - 2), WOOD[1]);
    let sail = Rect::new(mast + 2, rect.y + 6, rect.w / 3, (rect.h - 26).max(4));
    canvas.paint(sail, |x, y| {
        let belly = sail.w * (y + 1) / sail.h + wave(y * 3 + clock, 60, 1);
        match (x < belly, y / 5 % 2) {
            (false, _) => CLEAR,
            (true, 0) => FROST,
            (true, _) => WHITE,
        }
    });
    canvas.fill(Rect::new(mast + 2, rect.y + 2, 5, 2), RED[1]);
    let is_hull = |x, y| {
        parts.iter().any(|&(part, is_platform)| !is_platform && part.contains(Point::new(x, y)))
    };
    for &(part, is_platform) in parts {
        canvas.paint(part, |x, y| {
            let (depth, x, y) = (y, part.x + x, part.y + y);
            match (is_platform, depth) {
                (true, 0..3) => WOOD[3 - depth as usize],
                (true, _) => CLEAR,
                _ if !is_hull(x, y - 1) => WOOD[3],
                _ if !(is_hull(x - 1, y) && is_hull(x + 1, y) && is_hull(x, y + 1)) => BLACK,
                _ if (y - rect.y) % 4 == 3 || (x - rect.x + (y - rect.y) / 4 * 7) % 16 == 0 => {
                    WOOD[1]
                }
                _ => WOOD[2],
            }
        });
    }
}
