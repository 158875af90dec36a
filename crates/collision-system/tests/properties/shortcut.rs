//! A view with options never takes an early exit, so each can check the other.

use actor_core::{Actor, Axis, Cell, Dir, Layers, Point, Rect, Size, Solid, Tag, Trigger};
use collision_system::{ActorId, CollisionSystem, Error, PixelMask, Tile, TileGrid};
use fastrand::Rng;

const SIDE: i32 = 300;

fn somewhere(longest: i32, rng: &mut Rng) -> Rect {
    Rect::new(rng.i32(0..SIDE), rng.i32(0..SIDE), rng.i32(1..=longest), rng.i32(1..=longest))
}

fn some_layer(rng: &mut Rng) -> Layers {
    if rng.u8(..8) == 0 { Layers(2) } else { Layers::DEFAULT }
}

fn some_grid(rng: &mut Rng) -> Result<TileGrid, Error> {
    let (cell, area) = (Size::new(rng.i32(1..=12), rng.i32(1..=12)), somewhere(1, rng));
    let (columns, rows) = ((SIDE / cell.w) as u32, (SIDE / cell.h) as u32);
    let mut grid =
        TileGrid::new(Point::new(area.x / 4 - 40, area.y / 4 - 40), cell, columns, rows)?;
    let symbols = ["#", "####^v<>", r"##/\", r"####//\\^"][rng.usize(..4)];
    for _ in 0..120 {
        let tile = rng.choice(symbols.as_bytes()).and_then(|&it| Tile::from_symbol(it.into()));
        grid.set_tile(Cell::new(rng.u32(..columns), rng.u32(..rows)), tile.unwrap())?;
    }
    Ok(grid.with_layer(some_layer(rng)).with_tag(Tag(rng.u64(..))))
}

fn some_world(rng: &mut Rng) -> Result<(CollisionSystem, Vec<ActorId>), Error> {
    let mut world = CollisionSystem::new();
    for _ in 0..[1, 1, 1, 2, 3][rng.usize(..5)] {
        let grid = world.add_grid(some_grid(rng)?)?;
        match rng.u8(..12) {
            0 => world.remove(grid)?,
            1 => world.body_mut(grid)?.set_enabled(false),
            _ => world.watch(grid)?,
        }
    }
    for _ in 0..[0, 0, 3, 20, 40][rng.usize(..5)] {
        world.add_solid(Solid::new(somewhere(20, rng)).with_layer(some_layer(rng)))?;
    }
    let actors = (0..20).map(|n| {
        let mut actor = Actor::new(somewhere(if n == 0 { 90 } else { 14 }, rng));
        actor.set_bullet(n == 1);
        actor.set_dropping(n == 2);
        actor.set_enabled(n != 3);
        actor.set_blocking(n > 7);
        if (4..10).contains(&n) {
            actor.set_gravity(if rng.bool() { Dir::Down } else { Dir::ALL[rng.usize(..4)] });
            actor.set_climb(rng.u8(..4));
            actor.set_stick(rng.u8(..4));
        }
        actor.set_pusher(n % 2 == 0);
        actor.set_pushable(n % 3 != 0);
        world.add_actor(actor.with_mask(some_layer(rng)))
    });
    let actors = actors.collect::<Result<_, _>>()?;
    Ok((world, actors))
}

#[test]
fn plain_steps_end_as_steps_with_an_idle_option_do() -> Result<(), Error> {
    let mut tile_hits = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let (mut plain, actors) = some_world(rng)?;
        let bystander = plain.add_trigger(Trigger::new(somewhere(100, rng)))?;
        let mut other = plain.clone();
        for _ in 0..30 {
            for &id in &actors {
                let (mut quick, mut slow) =
                    (plain.actor_mut(id)?, other.actor_mut(id)?.ignoring(bystander));
                for side in Dir::ALL {
                    assert_eq!(quick.is_blocked(side), slow.is_blocked(side), "seed {seed}");
                }
                let (axis, limit) = (Axis::ALL[rng.usize(..2)], [4, 20, 90][rng.usize(..3)]);
                let pixels = rng.i32(-limit..=limit);
                let hit = quick.move_exact(axis, pixels);
                assert_eq!(hit, slow.move_exact(axis, pixels), "seed {seed}");
                tile_hits += u32::from(hit.is_some_and(|hit| hit.tile.is_some()));
            }
            assert_eq!(plain.events(), other.events(), "seed {seed}");
            assert_eq!(plain.checksum(), other.checksum(), "seed {seed}");
            assert_eq!(plain.end_frame(), other.end_frame(), "seed {seed}");
        }
    }
    assert!(tile_hits > 10_000, "{tile_hits}");
    Ok(())
}

#[test]
fn a_follower_on_rough_ground_ends_as_one_with_an_idle_option_does() -> Result<(), Error> {
    let mut climbs = 0;
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let cell = Size::new(rng.i32(1..=12), rng.i32(1..=12));
        let (columns, rows) = ((SIDE / cell.w) as u32, (SIDE / cell.h) as u32);
        let mut grid = TileGrid::new(Point::new(-7, 5), cell, columns, rows)?;
        let rubble = grid.add_pixel_mask(PixelMask::from_fn(cell, |_| rng.u8(..4) == 0)?)?;
        let tiles = [Tile::Solid, Tile::SLOPE_UP, Tile::SLOPE_DOWN, Tile::Shaped(rubble)];
        for _ in 0..150 {
            let at = Cell::new(rng.u32(..columns), rng.u32(..rows));
            grid.set_tile(at, tiles[rng.usize(..4)])?;
        }
        let mut plain = CollisionSystem::new();
        plain.add_grid(grid)?;
        let bystander = plain.add_trigger(Trigger::new(somewhere(1, rng)))?;
        let down = Dir::ALL[seed as usize % 4];
        let walker = Actor::new(somewhere(18, rng)).with_climb(rng.u8(..4)).with_stick(rng.u8(..4));
        let id = plain.add_actor(walker.with_gravity(down))?;
        for frame in 0..300 {
            if frame % 10 == 0 {
                plain.actor_mut(id)?.place(somewhere(1, rng).position())?;
            }
            plain.actor_mut(id)?.move_exact(down.axis(), down.sign() * rng.i32(0..40));
            plain.end_frame();
            let (mut other, pixels) = (plain.clone(), rng.i32(-9..=9));
            let hit = plain.actor_mut(id)?.move_exact(down.axis().cross(), pixels);
            let mut slow = other.actor_mut(id)?.ignoring(bystander);
            assert_eq!(hit, slow.move_exact(down.axis().cross(), pixels), "seed {seed}");
            assert_eq!(plain.checksum(), other.checksum(), "seed {seed}");
            climbs += u32::from(plain.actor(id)?.travel().along(down.axis()) != 0);
        }
    }
    assert!(climbs > 1000, "{climbs}");
    Ok(())
}
