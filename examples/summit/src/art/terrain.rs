//! Rock, snow and planks, shaded from the shape of the walls, so any level looks the part.

use pixelstep::prelude::*;

use super::canvas::{Canvas, dither, noise, wave};
use super::palette::{BLUE, CLEAR, FROST, Ink, ROCK, STEEL, WHITE, WOOD};
use super::sprites;
use crate::Course;

/// How far the light reaches into a rock, and so how far beyond the view the walls matter.
const DEPTH: Ink = 24;

/// Adds plants to `backdrop`, and gives the walls in front of it, with clear pixels between them.
pub(super) fn draw(backdrop: &mut Canvas, course: &Course) -> Canvas {
    let view = backdrop.area();
    let area = view.inflated(DEPTH.into());
    let walls = walls_in(course.walls(), area);
    let depths = depths(course, view, &walls);
    let mut canvas = Canvas::new(view);
    decorate(backdrop, course, &depths);
    for &(rect, tile) in &walls {
        if let Tile::OneWay(face) = tile {
            planks(&mut canvas, rect, face, &depths);
        }
    }
    canvas.paint(view, |x, y| rock(&depths, view.x + x, view.y + y));
    canvas
}

fn walls_in(world: &CollisionSystem, area: Rect) -> Vec<(Rect, Tile)> {
    world
        .bodies()
        .flat_map(|body| body.parts_in(area))
        .map(|part| (part.rect, part.one_way.map_or(Tile::Solid, Tile::OneWay)))
        .collect()
}

/// For each pixel of rock, how far it is from the air; 0 in the air.
fn depths(course: &Course, view: Rect, walls: &[(Rect, Tile)]) -> Canvas {
    let area = view.inflated(DEPTH.into());
    let mut solid = Canvas::new(area);
    for (rect, _) in walls.iter().filter(|(_, tile)| *tile == Tile::Solid) {
        solid.fill(*rect, DEPTH);
    }
    // Rock that meets the side of the view goes on beyond it, unless a room there says otherwise.
    let rooms: Vec<_> =
        course.rooms().iter().filter_map(|room| room.bounds.overlap(area)).collect();
    let mut shaded = Canvas::new(area);
    shaded.paint(area, |x, y| {
        let (x, y) = (area.x + x, area.y + y);
        match rooms.iter().any(|room| room.contains(Point::new(x, y))) {
            true => solid.get(x, y),
            false => {
                solid.get(x.clamp(view.x, view.right() - 1), y.clamp(view.y, view.bottom() - 1))
            }
        }
    });
    // One sweep from the top left and one back carry each distance inwards.
    let inner = area.inflated(-1);
    let pixels =
        (inner.y..inner.bottom()).flat_map(|y| (inner.x..inner.right()).map(move |x| (x, y)));
    let down = pixels.clone().map(|pixel| (pixel, -1));
    for ((x, y), back) in down.chain(pixels.rev().map(|pixel| (pixel, 1))) {
        let nearest = shaded.get(x + back, y).min(shaded.get(x, y + back));
        if nearest < shaded.get(x, y) {
            shaded.dot(x, y, nearest + 1);
        }
    }
    shaded
}

fn rock(depths: &Canvas, x: Pixels, y: Pixels) -> Ink {
    let depth = Pixels::from(depths.get(x, y));
    let is_air = |dx, dy| depths.get(x + dx, y + dy) == CLEAR;
    let is_corner = || is_air(-1, 0) != is_air(1, 0) && is_air(0, -1) != is_air(0, 1);
    if depth == 0 || (depth == 1 && is_corner()) {
        return CLEAR;
    }
    if depth == Pixels::from(DEPTH) {
        return ROCK[0];
    }
    let snow = 3 + (wave(x, 11, 1) + wave(x, 29, 1) + noise(x >> 1, y >> 3, 2)) / 2;
    match (1..=snow + 1).find(|&up| depth <= up && is_air(0, -up)) {
        Some(up) if up < snow || up == 1 => return WHITE,
        Some(up) if up == snow => return FROST,
        Some(_) => return ROCK[1],
        None => {}
    }
    if depth == 1 {
        return if is_air(0, 1) { ROCK[3] } else { ROCK[4] };
    }
    let (stone, offset) = cobble(x, y);
    let light = 3 - (depth + noise(stone.x, stone.y, 7) + dither(x, y) / 8) / 7;
    let light = match offset {
        None => light - 2,
        Some(offset) if offset.y > 0 => light - 1,
        Some(_) => light,
    };
    ROCK[light.max(0) as usize]
}

/// The stone that a pixel is nearest to, and its offset from that stone's middle unless it lies in
/// the crack between two.
fn cobble(x: Pixels, y: Pixels) -> (Point, Option<Point>) {
    let (mut best, mut second) = ((i32::MAX, Point::ZERO, Point::ZERO), i32::MAX);
    for row in y.div_euclid(7) - 1..=y.div_euclid(7) + 1 {
        for column in x.div_euclid(10) - 1..=x.div_euclid(10) + 1 {
            let jitter = noise(column, row, 8 * 5);
            let offset = Point::new(x - column * 10 - 1 - jitter % 8, y - row * 7 - 1 - jitter / 8);
            let distance = offset.x.pow(2) + 2 * offset.y.pow(2);
            second = second.min(distance.max(best.0));
            if distance < best.0 {
                best = (distance, Point::new(column, row), offset);
            }
        }
    }
    (best.1, (second - best.0 > 11).then_some(best.2))
}

fn planks(canvas: &mut Canvas, rect: Rect, face: Dir, depths: &Canvas) {
    let against = |side: Pixels| depths.get(side, rect.y + 1) != CLEAR && face == Dir::Up;
    let (braced_left, braced_right) = (against(rect.x - 1), against(rect.right()));
    canvas.paint(rect, |x, y| {
        let (along, depth) = match face {
            Dir::Up => (x, y),
            Dir::Down => (x, rect.h - 1 - y),
            Dir::Left => (y, x),
            Dir::Right => (y, rect.w - 1 - x),
        };
        let is_brace = |reach: Pixels| (6..=7).contains(&(reach + depth));
        match (depth, along % 8) {
            (0, _) => WOOD[3],
            (1 | 2, 7) | (2, 1 | 5) => WOOD[1],
            (1 | 2, _) => WOOD[2],
            (3, _) => WOOD[0],
            _ if (braced_left && is_brace(x)) || (braced_right && is_brace(rect.w - 1 - x)) => {
                WOOD[1]
            }
            _ => CLEAR,
        }
    });
}

/// Plants on the ledges and icicles under them, clear of the things that matter.
fn decorate(canvas: &mut Canvas, course: &Course, depths: &Canvas) {
    let area = depths.area().inflated(-1);
    let things = course.rooms().iter().flat_map(|room| &room.things).map(|thing| thing.rect);
    let things: Vec<_> = things.filter(|rect| rect.intersects(area)).collect();
    let is_rock = |x, y| depths.get(x, y) != CLEAR;
    for x in (area.x..area.right()).filter(|x| x & 7 == 4) {
        for y in (area.y..area.bottom()).filter(|&y| is_rock(x, y) != is_rock(x, y - 1)) {
            if things.iter().any(|thing| thing.intersects(Rect::new(x - 6, y - 8, 12, 12))) {
                continue;
            }
            let is_open = |dx| is_rock(x + dx, y) && (1..22).all(|up| !is_rock(x + dx, y - up));
            let feet = Point::new(x, y);
            match (is_rock(x, y), noise(x, y, 9)) {
                (true, 0..=2) if x & 8 == 0 && is_open(-6) && is_open(6) => {
                    canvas.sprite(sprites::PINE, feet)
                }
                (true, 2) => canvas.sprite(sprites::SAPLING, feet),
                (true, 3 | 4) => canvas.sprite(sprites::GRASS, feet),
                (false, length @ 2..=5) => {
                    let x = x + noise(y, x, 5) - 3;
                    canvas.fill(Rect::new(x, y, 1, length), STEEL);
                    canvas.fill(Rect::new(x + 1, y, 1, length / 2), BLUE[0]);
                }
                _ => {}
            }
        }
    }
}
