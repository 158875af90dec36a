use actor_core::{Actor, Axis, Cell, Dir, Layers, Point, Rect, Solid, fx};
use collision_system::{BodyId, CollisionSystem, Error, Filter, Tile};

use crate::{Sketch, rect};

#[test]
fn probes_tell_ground_wall_and_ceiling() {
    let mut world = CollisionSystem::new();
    world.room(&["##.", "#..", ".^."]);
    let id = world.walker((8, 8, 8, 8));
    let mut actor = world.actor_mut(id).unwrap();
    assert_eq!(Dir::ALL.map(|side| actor.is_blocked(side)), [true, false, true, true]);
    assert!(!actor.as_ref().with_mask(Layers(2)).on_ground());
    assert_eq!(actor.probe_from(rect((8, 9, 8, 4)), Dir::Down, 9).unwrap().unwrap().moved, 3);
    actor.set_dropping(true);
    assert!(!actor.on_ground());
}

#[test]
fn a_filter_chooses_the_kinds() {
    let mut world = CollisionSystem::new();
    let area = (0, 0, 8, 8);
    let (zone, actor, wall): (BodyId, BodyId, BodyId) =
        (world.zone(area).into(), world.walker(area).into(), world.wall(area).into());
    let ledge: BodyId = world.add_solid(Solid::new(rect(area)).one_way(Dir::Up)).unwrap().into();
    let tiles: BodyId = world.room(&["^#"]).into();
    let found = |filter| Vec::from_iter(world.at_point(Point::new(7, 7), filter));
    assert_eq!(found(Filter::ALL), [zone, actor, wall, ledge, tiles]);
    assert_eq!(found(Filter::SOLIDS), [wall]);
    assert_eq!(found(Filter::ONE_WAYS), [ledge, tiles]);
    assert_eq!(found(Filter::ACTORS.and_triggers().ignoring(zone)), [actor]);
    assert!(found(Filter::ALL.with_mask(Layers(2))).is_empty());
}

#[test]
fn a_crowd_with_many_filters_comes_oldest_first_after_slots_are_reused() {
    let mut world = CollisionSystem::new();
    let spawn = |world: &mut CollisionSystem, layer| {
        world.add_actor(Actor::new(rect((0, 0, 8, 8))).with_layer(Layers(layer))).unwrap()
    };
    let mut crowd = Vec::from_iter((1..=300).map(|layer| spawn(&mut world, layer)));
    crowd.drain(..172).for_each(|id| world.remove(id).unwrap());
    crowd.extend((1..=128).map(|layer| spawn(&mut world, layer)));
    assert!(
        world.overlapping(Rect::WORLD, Filter::ALL).eq(crowd.iter().map(|&id| BodyId::from(id)))
    );
    assert!(world.actors().map(|actor| actor.id()).eq(crowd));
}

#[test]
fn a_ray_gives_its_first_hit_with_distance_and_face() {
    let mut world = CollisionSystem::new();
    let room = world.room(&["....", "....", "...#"]);
    let hit = world
        .ray_cast(Point::new(11, 11), Point::new(11 + 36, 11 + 15), Filter::SOLIDS)
        .unwrap()
        .unwrap();
    assert_eq!(
        (hit.other, hit.tile, hit.face),
        (Some(room.into()), Some(Cell::new(3, 2)), Dir::Left)
    );
    assert_eq!((hit.position, hit.distance), (Point::new(23, 16), fx!(13)));
    assert_eq!(world.ray_cast(Point::ZERO, Point::new(99, 0), Filter::SOLIDS), Ok(None));
}

#[test]
fn a_diagonal_cast_crosses_a_huge_one_way_at_once() {
    let mut world = CollisionSystem::new();
    world.add_solid(Solid::new(Rect::WORLD).one_way(Dir::Up)).unwrap();
    let hit =
        world.ray_cast(Point::ZERO, Point::new(i32::MAX, 1 << 30), Filter::ALL).unwrap().unwrap();
    assert_eq!((hit.other, hit.position.x), (None, Rect::WORLD.right() - 1));
}

#[test]
fn tiles_are_listed_for_drawing_and_a_copy_keeps_its_own() {
    let mut world = CollisionSystem::new();
    let room = world.room(&[".^", "#."]);
    let copy = world.grid(room).unwrap().to_grid();
    let on_screen = Vec::from_iter(world.grid(room).unwrap().tiles_in(rect((-99, 8, 999, 99))));
    assert_eq!(on_screen, [(Cell::new(0, 1), rect((0, 8, 8, 8)), Tile::Solid)]);
    world.grid_mut(room).unwrap().set_tile(Cell::new(0, 0), Tile::OneWay(Dir::Left)).unwrap();
    assert_ne!(world.grid(room).unwrap().to_grid(), copy);
    world.grid_mut(room).unwrap().set_tile(Cell::new(0, 0), Tile::Empty).unwrap();
    assert_eq!(world.grid(room).unwrap().to_grid(), copy);
}

#[test]
fn a_query_finds_the_same_while_a_crowd_grows_and_dwindles() -> Result<(), Error> {
    let (mut world, mut live) = (CollisionSystem::new(), Vec::new());
    let area = Rect::new(100, 0, 200, 8);
    for step in 0..320 {
        // Twice up to 80 bodies and back to none, since few and many are indexed differently.
        if step % 160 < 80 {
            live.push(world.add_actor(Actor::new(Rect::new(step * 37 % 400, 0, 8, 8)))?);
        } else {
            world.remove(live.remove(step as usize * 7 % live.len()))?;
        }
        for &id in &live {
            world.actor_mut(id)?.move_exact(Axis::X, 1 - step % 3);
        }
        let inside = world.actors().filter(|actor| actor.rect().intersects(area));
        let expected = Vec::from_iter(inside.map(|actor| actor.id()));
        assert_eq!(Vec::from_iter(world.actors_in(area, Filter::ACTORS)), expected, "{step}");
    }
    Ok(())
}
