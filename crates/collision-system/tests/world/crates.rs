use actor_core::{Actor, Layers, Point, Vec2, fx};
use collision_system::CollisionSystem;

use crate::{Sketch, rect};

/// Far more than a recursive walk could take.
const MANY: i32 = 30_000;

#[test]
fn a_tall_stack_rides_its_lift_every_way() {
    let mut world = CollisionSystem::new();
    let stack = Vec::from_iter((1..=MANY).rev().map(|level| world.cargo((0, -8 * level, 8, 8))));
    let lift = world.wall((0, 0, 16, 8));
    for (amount, moved) in [((0, -5), (0, -5)), ((3, 7), (3, 2))] {
        world.solid_mut(lift).unwrap().move_by(Vec2::new(amount.0.into(), amount.1.into()));
        assert_eq!(world.at(stack[0]), (moved.0, moved.1 - 8 * MANY));
    }
}

#[test]
fn a_long_row_is_pushed_up_to_a_wall() {
    let mut world = CollisionSystem::new();
    let row = Vec::from_iter((0..MANY).map(|place| world.cargo((8 * place, 0, 8, 8))));
    world.wall((8 * MANY + 5, 0, 8, 8));
    let hit = world.actor_mut(row[0]).unwrap().move_x(fx!(9)).unwrap();
    assert_eq!((hit.other, hit.moved), (Some(row[1].into()), 5));
    assert_eq!(world.at(*row.last().unwrap()).0, 8 * MANY - 3);
}

#[test]
fn a_pushed_crate_carries_what_stands_on_it_until_that_is_blocked() {
    let mut world = CollisionSystem::new();
    let (player, low, top) =
        (world.cargo((0, 8, 8, 8)), world.cargo((8, 8, 8, 8)), world.cargo((8, 0, 8, 8)));
    world.wall((19, 0, 8, 8));
    assert_eq!(world.actor_mut(player).unwrap().move_x(fx!(5)), None);
    assert_eq!((world.at(low), world.at(top)), ((13, 8), (11, 0)));
}

#[test]
fn an_actor_carries_its_load_down_but_lifts_nothing() {
    let mut world = CollisionSystem::new();
    let (low, top) = (world.cargo((0, 8, 8, 8)), world.cargo((0, 0, 8, 8)));
    assert_eq!(world.actor_mut(low).unwrap().move_y(fx!(-2)).unwrap().other, Some(top.into()));
    world.actor_mut(low).unwrap().move_y(fx!(3));
    assert_eq!((world.at(low), world.at(top)), ((0, 11), (0, 3)));
}

#[test]
fn a_plank_on_two_crates_is_carried_once() {
    let mut world = CollisionSystem::new();
    let (belt, plank) = (world.wall((0, 16, 64, 8)), world.cargo((0, 0, 24, 8)));
    let (left, right) = (world.cargo((0, 8, 8, 8)), world.cargo((16, 8, 8, 8)));
    world.solid_mut(belt).unwrap().move_x(fx!(2));
    assert_eq!(world.at(plank).0, 2);
    world.end_frame();
    world.actor_mut(right).unwrap().move_x(fx!(1));
    world.actor_mut(left).unwrap().move_x(fx!(1));
    assert_eq!(world.at(plank).0, 3);
}

#[test]
fn being_carried_pushes_nothing_and_a_fixed_actor_stops_a_pusher() {
    let mut world = CollisionSystem::new();
    let (belt, rider, cargo) =
        (world.wall((0, 8, 8, 8)), world.cargo((0, 0, 8, 8)), world.cargo((10, 0, 8, 8)));
    world.solid_mut(belt).unwrap().move_x(fx!(5));
    assert_eq!((world.at(rider).0, world.at(cargo).0), (2, 10));
    world.add_actor(Actor::new(rect((20, 0, 8, 8))).blocking()).unwrap();
    assert_eq!(world.actor_mut(rider).unwrap().move_x(fx!(9)).map(|hit| hit.moved), Some(2));
}

#[test]
fn collision_at_passes_over_a_crate_that_is_overlapped_already() {
    let mut world = CollisionSystem::new();
    let (id, _, ahead) =
        (world.cargo((0, 0, 8, 8)), world.cargo((4, 0, 8, 8)), world.cargo((12, 0, 8, 8)));
    let actor = world.actor(id).unwrap();
    assert_eq!(actor.collision_at(rect((2, 0, 8, 8))), None);
    let overlap = actor.collision_at(rect((6, 0, 8, 8))).unwrap();
    assert_eq!((overlap.other, overlap.rect), (ahead.into(), rect((12, 0, 2, 8))));
}

#[test]
fn a_nudge_leaves_a_crate_that_is_overlapped_already() {
    let mut world = CollisionSystem::new();
    let (id, _) = (world.cargo((0, 0, 8, 8)), world.cargo((6, 0, 8, 8)));
    assert_eq!(world.actor_mut(id).unwrap().nudge(4), Ok(Point::new(-2, 0)));
}

#[test]
fn a_pusher_does_not_push_the_crate_that_it_ignores() {
    let mut world = CollisionSystem::new();
    let (pusher, ignored, far) =
        (world.cargo((0, 0, 8, 8)), world.cargo((8, 0, 2, 8)), world.cargo((12, 0, 8, 8)));
    assert_eq!(world.actor_mut(pusher).unwrap().ignoring(ignored).move_x(fx!(7)), None);
    assert_eq!([pusher, ignored, far].map(|id| world.at(id).0), [7, 8, 15]);
}

#[test]
fn a_pushers_mask_decides_what_it_pushes_and_carries() {
    let mut world = CollisionSystem::new();
    let (pusher, ahead, load) =
        (world.cargo((0, 8, 8, 8)), world.cargo((8, 8, 8, 8)), world.cargo((0, 0, 8, 8)));
    assert_eq!(world.actor_mut(pusher).unwrap().with_mask(Layers(2)).move_x(fx!(3)), None);
    assert_eq!([pusher, ahead, load].map(|id| world.at(id).0), [3, 8, 0]);
}

#[test]
fn a_pushers_options_do_not_pass_to_the_crate_that_it_pushes() {
    let mut world = CollisionSystem::new();
    let (pusher, cargo) = (world.cargo((0, 0, 8, 8)), world.cargo((8, 0, 8, 8)));
    let wall = world.wall((18, 0, 8, 8));
    let hit = world.actor_mut(pusher).unwrap().ignoring(wall).move_x(fx!(7)).unwrap();
    assert_eq!((hit.other, hit.moved, world.at(cargo).0), (Some(cargo.into()), 2, 10));
}

#[test]
fn a_long_push_does_not_meet_the_load_that_keeps_its_distance() {
    let mut world = CollisionSystem::new();
    let (pusher, cargo) = (world.cargo((0, 0, 8, 16)), world.cargo((8, 8, 8, 8)));
    let load = world.add_actor(Actor::new(rect((10, 0, 4, 8))).blocking()).unwrap();
    assert_eq!(world.actor_mut(pusher).unwrap().move_x(fx!(9)), None);
    assert_eq!([pusher, cargo, load].map(|id| world.at(id).0), [9, 17, 19]);
}
