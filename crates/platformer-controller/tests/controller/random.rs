//! Seeded rooms and inputs, and their mirror images.

use actor_core::{Buttons, Dir, Point, Rect, Size, Solid, Vec2};
use collision_system::TileGrid;
use fastrand::Rng;
use platformer_controller::{Side, Tuning};

use crate::game::{Game, speed};

pub(crate) fn random_inputs(rng: &mut Rng, frames: usize) -> Vec<Buttons> {
    let flips = [
        (Buttons::LEFT, 12),
        (Buttons::RIGHT, 12),
        (Buttons::UP, 14),
        (Buttons::DOWN, 14),
        (Buttons::JUMP, 8),
        (Buttons::JUMP_2, 30),
        (Buttons::DASH, 20),
        (Buttons::CROUCH_DASH, 90),
        (Buttons::GRAB, 25),
    ];
    let mut held = Buttons::NONE;
    let frame = |_| {
        for (button, one_in) in flips {
            if rng.u8(..one_in) == 0 {
                held = if held.contains(button) { held.without(button) } else { held | button };
            }
        }
        held
    };
    (0..frames).map(frame).collect()
}

/// A walled room of random tiles and movers around the player, or its mirror image.
pub(crate) fn random_room(seed: u64, tuning: Tuning, is_mirrored: bool) -> Game {
    let rng = &mut Rng::with_seed(seed);
    let mut tile = |column, row| match (column, row, rng.u8(..60)) {
        (0 | 15, ..) | (_, 0 | 11, _) => '#',
        (7 | 8, 4 | 5, _) => '.',
        (.., 0..=9) => '#',
        (.., 10..=12) => '^',
        (.., 13) => 'v',
        (.., 14) => ['<', '>'][usize::from(is_mirrored)],
        _ => '.',
    };
    let rows = (0..12).map(|row| {
        let row: String = (0..16).map(|column| tile(column, row)).collect();
        if is_mirrored { row.chars().rev().collect() } else { row }
    });
    let rows: Vec<String> = rows.collect();
    let mut game = Game::tuned(tuning, &[]);
    let grid = TileGrid::from_rows(Point::new(-64, -48), Size::new(8, 8), &rows).unwrap();
    game.world.add_grid(grid).unwrap();
    for is_one_way in [false, false, true] {
        let rect = Rect::new(rng.i32(10..60), rng.i32(-50..50), rng.i32(1..24), rng.i32(1..24));
        let (x, y) = (rng.i32(-40..10), rng.i32(-20..20));
        let (rect, x) = if is_mirrored { (mirror_rect(rect), -x) } else { (rect, x) };
        let solid = if is_one_way { Solid::new(rect).one_way(Dir::Up) } else { Solid::new(rect) };
        game = game.with_mover(solid, speed(x, y));
    }
    game.controller.set_facing(if is_mirrored { Side::Left } else { Side::Right });
    game
}

pub(crate) fn mirror_rect(rect: Rect) -> Rect {
    Rect { x: -rect.right(), ..rect }
}

pub(crate) fn mirror_vec(vec: Vec2) -> Vec2 {
    Vec2::new(-vec.x, vec.y)
}

pub(crate) fn mirror_input(input: Buttons) -> Buttons {
    input.without(Buttons::LEFT | Buttons::RIGHT)
        | Buttons::LEFT.when(input.contains(Buttons::RIGHT))
        | Buttons::RIGHT.when(input.contains(Buttons::LEFT))
}
