use actor_core::{Anchor, Axis, Dir, Point, Size, Vec2, fx};
use collision_system::{CollisionSystem, Correction, Event, Hit, NoRoom};

use crate::{Sketch, rect};

#[test]
fn standing_up_is_refused_under_a_low_roof() {
    let mut world = CollisionSystem::new();
    let (_, roof) = (world.wall((0, 20, 64, 8)), world.wall((0, 4, 16, 8)));
    let id = world.walker((4, 14, 8, 6));
    let mut actor = world.actor_mut(id).unwrap();
    let refused = actor.resize(Size::new(8, 11), Anchor::Bottom);
    assert!(matches!(refused, Err(NoRoom::Blocked(overlap)) if overlap.other == roof));
    assert_eq!(actor.rect(), rect((4, 14, 8, 6)));
    actor.move_x(fx!(12));
    assert_eq!(actor.resize(Size::new(8, 11), Anchor::Bottom), Ok(()));
    assert_eq!(actor.rect(), rect((16, 9, 8, 11)));
}

#[test]
fn there_is_always_room_to_shrink() {
    let mut world = CollisionSystem::new();
    world.wall((0, 0, 64, 64));
    let id = world.walker((4, 4, 8, 11));
    assert_eq!(world.actor_mut(id).unwrap().resize(Size::new(8, 6), Anchor::Bottom), Ok(()));
    assert_eq!(world.at(id), (4, 9));
}

#[test]
fn a_nudge_gets_out_or_names_the_wall() {
    let mut world = CollisionSystem::new();
    let (wall, id) = (world.wall((16, 0, 16, 32)), world.walker((12, 8, 8, 4)));
    let mut actor = world.actor_mut(id).unwrap();
    assert!(matches!(actor.nudge(3), Err(NoRoom::Blocked(overlap)) if overlap.other == wall));
    assert_eq!(actor.position(), Point::new(12, 8));
    assert_eq!(actor.nudge(4), Ok(Point::new(-4, 0)));
    assert_eq!(actor.nudge(4), Ok(Point::ZERO));
    assert_eq!(world.at(id), (8, 8));
}

#[test]
fn a_corner_correction_costs_none_of_the_move() {
    for (x, end, is_hit) in [(8, (10, 4), false), (5, (5, 8), true)] {
        let mut world = CollisionSystem::new();
        world.wall((0, 0, 10, 8));
        let id = world.walker((x, 10, 8, 8));
        let hit =
            world.actor_mut(id).unwrap().move_correcting(Axis::Y, fx!(-6), Correction::within(4));
        assert_eq!(
            (world.at(id), hit.map(|hit| (hit.moved, hit.left))),
            (end, is_hit.then_some((2, 4)))
        );
    }
}

#[test]
fn a_tie_goes_to_the_preferred_side() {
    let within = Correction::within(5);
    for (correction, x) in
        [(within, -5), (within.preferring(Dir::Right), 5), (within.only(Dir::Up), 0)]
    {
        let mut world = CollisionSystem::new();
        world.wall((3, 0, 2, 8));
        let id = world.walker((0, 8, 8, 8));
        world.actor_mut(id).unwrap().move_correcting(Axis::Y, fx!(-1), correction);
        assert_eq!(world.at(id).0, x);
    }
}

#[test]
fn a_runner_steps_up_stairs_and_snaps_down_them() {
    let mut world = CollisionSystem::new();
    for step in [(0, 20, 99, 8), (10, 18, 89, 2), (12, 16, 87, 2), (30, 13, 69, 3)] {
        world.wall(step);
    }
    let id = world.walker((0, 12, 8, 8));
    let mut actor = world.actor_mut(id).unwrap();
    let hit = actor.move_correcting(Axis::X, fx!(40), Correction::step_up(2)).unwrap();
    assert_eq!((actor.position(), hit.moved), (Point::new(22, 8), 22));
    actor.move_x(fx!(-22));
    assert_eq!((actor.snap(Dir::Down, 3), actor.position().y), (None, 8));
    assert_eq!(actor.snap(Dir::Down, 4).map(|hit| hit.moved), Some(4));
    assert!(actor.on_ground());
}

#[test]
fn a_nudges_tie_goes_to_the_preferred_side() {
    for (side, x) in [(Dir::Left, -5), (Dir::Right, 5)] {
        let mut world = CollisionSystem::new();
        let (_, id) = (world.wall((3, -50, 2, 100)), world.walker((0, 0, 8, 8)));
        assert_eq!(world.actor_mut(id).unwrap().nudge_preferring(5, side), Ok(Point::new(x, 0)));
    }
}

#[test]
fn a_snap_zeroes_the_remainder_and_logs_its_hit() {
    let mut world = CollisionSystem::new();
    let (floor, id) = (world.wall((0, 11, 64, 8)), world.walker((0, 0, 8, 8)));
    world.watch(id).unwrap();
    let mut actor = world.actor_mut(id).unwrap();
    actor.move_by(Vec2::new(fx!(0.25), fx!(0.25)));
    let hit = actor.snap(Dir::Down, 3).unwrap();
    assert_eq!((hit.other, actor.position().y), (Some(floor.into()), 3));
    assert_eq!(actor.remainder(), Vec2::new(fx!(0.25), fx!(0)));
    assert_eq!(logged_hits(&world), [hit]);
}

fn logged_hits(world: &CollisionSystem) -> Vec<Hit> {
    let hits = world.events().iter().filter_map(|event| match *event {
        Event::Hit { hit, .. } => Some(hit),
        _ => None,
    });
    hits.collect()
}

#[test]
fn a_corrected_move_logs_the_hit_that_it_returns() {
    let mut world = CollisionSystem::new();
    let (_kerb, wall) = (world.wall((12, 7, 40, 8)), world.wall((30, -20, 8, 40)));
    let id = world.walker((0, 0, 8, 8));
    world.watch(id).unwrap();
    let mut actor = world.actor_mut(id).unwrap();
    let hit = actor.move_correcting(Axis::X, fx!(40), Correction::step_up(2)).unwrap();
    assert_eq!((hit.other, hit.moved, hit.left), (Some(wall.into()), 22, 18));
    assert_eq!(logged_hits(&world), [hit]);
}

#[test]
fn a_snap_logs_no_other_hit_than_it_returns() {
    let mut world = CollisionSystem::new();
    let (_, id) = (world.cargo((10, 0, 8, 8)), world.cargo((0, 0, 8, 8)));
    world.watch(id).unwrap();
    let hit = world.actor_mut(id).unwrap().snap(Dir::Right, 5).unwrap();
    assert_eq!((world.at(id), logged_hits(&world)), ((2, 0), vec![hit]));
}
