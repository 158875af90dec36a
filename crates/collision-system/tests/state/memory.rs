use std::hint::black_box;

use actor_core::{Actor, Axis, Cell, Dir, Fx, Point, Rect, Size, Trigger, fx};
use allocation_counter::measure;
use collision_system::{Filter, Tile, TileGrid};

use crate::showcase::{showcase, terrain_showcase};

const SCREEN: Rect = Rect::new(-30, -30, 90, 90);
/// Two bits a cell.
const GRID_BYTES: u64 = 512 * 512 / 4;

#[test]
fn snapshots_share_tiles_until_one_is_edited() {
    let mut world = showcase();
    let grid = TileGrid::new(Point::ZERO, Size::new(8, 8), 512, 512).unwrap();
    let grid = world.add_grid(grid).unwrap();
    let mut snapshot = None;
    assert!(measure(|| snapshot = Some(world.clone())).bytes_total < GRID_BYTES / 4);

    let mut edit = |column| {
        let set =
            || world.grid_mut(grid).unwrap().set_tile(Cell::new(column, 0), Tile::Solid).unwrap();
        measure(set).bytes_total
    };
    assert!(edit(0) > 0);
    assert_eq!(edit(1), 0);
    assert_eq!(snapshot.unwrap().grid(grid).unwrap().tiles().count(), 0);
}

#[test]
fn a_reused_buffer_and_a_checksum_allocate_nothing() {
    let mut world = showcase();
    let mut buffer = world.clone();
    let rollback = || {
        buffer.clone_from(&world);
        world.clone_from(&buffer);
        assert_eq!(world.checksum(), buffer.checksum());
    };
    assert_eq!(measure(rollback).count_total, 0);
}

#[test]
fn a_steady_frame_on_terrain_allocates_nothing() {
    let mut world = terrain_showcase();
    let (mut buffer, mut dart) = (world.clone(), None);
    let actors = Vec::from_iter(world.actors().map(|actor| actor.id()));
    let solids = Vec::from_iter(world.solids().map(|solid| solid.id()));
    for x in [-4, 4] {
        let cargo = Actor::new(Rect::new(x, 0, 3, 3)).pushable().with_climb(1).with_stick(1);
        let cargo = world.add_actor(cargo).unwrap();
        world.actor_mut(cargo).unwrap().move_y(fx!(30));
        dart = world.add_trigger(Trigger::new(Rect::new(x, 15, 1, 1)).bullet()).ok();
    }
    let mut play = |frames| {
        for _ in 0..frames {
            for &id in &actors {
                let mut actor = world.actor_mut(id).unwrap();
                let foreseen = actor.dry_run(Axis::X, fx!(3.5));
                assert_eq!(actor.move_x(fx!(3.5)), foreseen);
                actor.move_y(Fx::from(actor.gravity().sign()));
                black_box((actor.surface(Dir::Down, 3), actor.copies_in(SCREEN).count()));
            }
            for &id in &solids {
                world.solid_mut(id).unwrap().move_x(fx!(-1.25));
                black_box(world.solid(id).unwrap().parts_in(SCREEN).count());
            }
            world.trigger_mut(dart.unwrap()).unwrap().move_x(fx!(70));
            black_box(world.ray_cast(Point::ZERO, Point::new(90, 40), Filter::SOLIDS)).unwrap();
            black_box(world.overlapping(SCREEN, Filter::ALL).count());
            world.end_frame();
            buffer.clone_from(&world);
            world.clone_from(&buffer);
            black_box(world.checksum());
        }
    };
    play(500);
    assert_eq!(measure(|| play(500)).count_total, 0);
}
