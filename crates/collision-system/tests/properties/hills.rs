//! A follower never leaves the ground of a hill that it can walk, and loses none of its speed.

use actor_core::{Actor, Axis, Cell, Dir, Point, Rect, Size, Solid};
use collision_system::{CollisionSystem, Error, PixelMask, Tile, TileGrid};
use fastrand::Rng;

use crate::script::{pick, random_amount};

const CELL: Size = Size::new(8, 8);
const COLUMNS: usize = 40;
const ROWS: i32 = 8;

/// The height of the ground at each edge between columns. The last is the first again.
fn random_heights(rng: &mut Rng, steepest: i32) -> Vec<i32> {
    let mut heights = vec![24];
    for left in (0..COLUMNS as i32).rev() {
        let here = *heights.last().unwrap();
        let choices = (-2..=2).map(|quarters| here + quarters * 4 * steepest);
        let gets_back =
            |next: &i32| (8..8 * ROWS).contains(next) && (next - 24).abs() <= left * 4 * steepest;
        heights.push(pick(rng, &Vec::from_iter(choices.filter(gets_back))));
    }
    heights
}

/// A hill of tiles, of shaped solids, or of one moving grid, in a world that wraps at its ends.
fn hill(heights: &[i32], rng: &mut Rng) -> Result<CollisionSystem, Error> {
    let mut world = CollisionSystem::new();
    world.set_wrap(Axis::X, rng.i32(-99..99), 8 * COLUMNS as i32)?;
    let mut grid = TileGrid::new(Point::ZERO, CELL, COLUMNS as u32, ROWS as u32)?;
    let is_of_solids = rng.u8(..3) == 0;
    for (column, ends) in (0..).zip(heights.windows(2)) {
        if is_of_solids {
            let rect = Rect::new(8 * column, 0, 8, 8 * ROWS);
            let slope = PixelMask::slope(rect.size(), Dir::Up, ends[0], ends[1])?;
            world.add_shaped_solid(Solid::new(rect), slope)?;
            continue;
        }
        for row in 0..ROWS {
            let base = 8 * (ROWS - 1 - row);
            let slope = PixelMask::slope(CELL, Dir::Up, ends[0] - base, ends[1] - base)?;
            let tile = Tile::Shaped(grid.add_pixel_mask(slope)?);
            grid.set_tile(Cell::new(column as u32, row as u32), tile)?;
        }
    }
    if rng.bool() {
        world.add_grid(grid)?;
    } else {
        world.add_moving_grid(grid)?;
    }
    Ok(world)
}

#[test]
fn a_follower_is_always_on_the_ground_of_a_walkable_hill() -> Result<(), Error> {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let steepest = rng.u8(1..=2);
        let mut world = hill(&random_heights(rng, steepest.into()), rng)?;
        let hitbox = Rect::new(rng.i32(0..300), -30, rng.i32(1..20), rng.i32(1..20));
        let id = world.add_actor(Actor::new(hitbox).with_climb(steepest).with_stick(steepest))?;
        let mut walker = world.actor_mut(id)?;
        assert!(walker.move_exact(Axis::Y, 200).is_some(), "seed {seed}");
        let (start, mut walked) = (walker.position(), 0);
        for _ in 0..100 {
            let pixels = random_amount(rng).round();
            assert_eq!(walker.move_exact(Axis::X, pixels), None, "seed {seed}");
            walked += pixels;
            assert_eq!(walker.travel().x, walked, "seed {seed}");
            assert!(
                walker.on_ground() && walker.collision_detect(Point::ZERO).is_none(),
                "seed {seed}"
            );
        }
        walker.move_exact(Axis::X, -walked);
        assert_eq!(walker.position(), start, "seed {seed}");
    }
    Ok(())
}
