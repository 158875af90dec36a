//! What a trace costs, in bytes that are allocated.

use actor_core::{Actor, Cell, Fx, Point, Rect, Size, Solid};
use allocation_counter::measure;
use collision_system::{CollisionSystem, Tile, TileGrid};
use movement_trace::Trace;

/// The bytes that are still held after `work`, which returns what holds them.
fn held<T>(work: impl FnOnce() -> T) -> i64 {
    let (mut work, mut kept) = (Some(work), None);
    measure(|| kept = work.take().map(|work| work())).bytes_current
}

#[test]
fn a_minute_with_50_movers_takes_a_sixtieth_of_100_mb() {
    let mut world = CollisionSystem::new();
    let movers: Vec<_> = (0..50)
        .map(|row| world.add_solid(Solid::new(Rect::new(0, row * 16, 8, 8))).unwrap())
        .collect();
    let bytes = held(|| {
        let mut trace = Trace::new();
        for frame in 0..3600 {
            for &mover in &movers {
                world.solid_mut(mover).unwrap().move_x(Fx::from_int(if frame % 100 < 50 {
                    2
                } else {
                    -2
                }));
            }
            world.end_frame();
            trace.record(&world);
        }
        // Any frame can still be drawn.
        let first_row =
            |frame| trace.picture().frames(frame..=frame).view(Rect::new(0, 0, 40, 8)).to_ascii();
        assert_eq!(
            [first_row(1804), first_row(3516), first_row(3600)],
            [".%...\n", "....%\n", "%....\n"]
        );
        trace
    });
    assert!(bytes < 100_000_000 / 60 * 3 / 4, "{bytes}");
}

#[test]
fn a_tile_edit_stores_what_it_changed() {
    let row = "#.".repeat(32);
    let mut world = CollisionSystem::new();
    let grid = TileGrid::from_rows(Point::ZERO, Size::new(8, 8), [row.as_str(); 32]).unwrap();
    let grid = world.add_grid(grid).unwrap();
    let mut trace = Trace::new();
    trace.record(&world);
    let bytes = held(|| {
        for edit in 0..200 {
            let tile = if edit % 3 == 0 { Tile::Empty } else { Tile::Solid };
            world.grid_mut(grid).unwrap().set_tile(Cell::new(edit % 7, 0), tile).unwrap();
            trace.record(&world);
            if edit % 50 == 49 {
                let grid = world.grid(grid).unwrap();
                let row: String =
                    (0..64).map(|column| grid.tile(Cell::new(column, 0)).symbol()).collect();
                assert_eq!(trace.picture().to_ascii().lines().next(), Some(row.as_str()));
            }
        }
    });
    // A whole copy for each edit would be 4 MB.
    assert!(bytes < 100_000, "{bytes}");
    assert!(trace.picture().frames(..=1).to_ascii().starts_with(&row));
}

#[test]
fn following_ten_times_the_bodies_costs_about_ten_times_as_much() {
    let cost = |count| {
        let mut world = CollisionSystem::new();
        let ids: Vec<_> = (0..count)
            .map(|x| world.add_actor(Actor::new(Rect::new(x * 8, 0, 8, 8))).unwrap())
            .collect();
        let mut trace = Trace::new();
        let bytes = measure(|| {
            ids.iter().for_each(|&id| trace.follow(&mut world, &id.to_string(), id).unwrap())
        });
        assert_eq!(trace.tracks().last().unwrap().position(0), Some(Point::new(count * 8 - 8, 0)));
        assert!(!trace.picture().to_ascii().contains('@'));
        bytes.bytes_total
    };
    assert!(cost(2000) < 15 * cost(200));
}

#[test]
fn a_clip_does_not_pay_for_the_bodies_of_other_frames() {
    let page = |frames| {
        let (mut world, mut trace) = (CollisionSystem::new(), Trace::new());
        for frame in 0..frames {
            let spark = world.add_actor(Actor::new(Rect::new(frame % 2 * 8, 0, 8, 8))).unwrap();
            trace.record(&world);
            world.remove(spark).unwrap();
        }
        let clip = trace.picture().frames(trace.frames() - 1..).view(Rect::new(0, 0, 16, 8));
        assert_eq!(clip.to_ascii(), ".@\n");
        clip.to_html().len()
    };
    assert!(page(30_000) < page(2) + 30_000);
}
