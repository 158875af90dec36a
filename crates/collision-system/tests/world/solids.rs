use actor_core::{Cell, Dir, Fx, Layers, Point, Rect, Riding, Size, Solid, fx};
use collision_system::{ActorRef, CollisionSystem, Event, PixelMask, SolidRef};

use crate::{Sketch, rect};

#[test]
fn a_squish_names_everyone_and_where_the_push_would_have_ended() {
    let mut world = CollisionSystem::new();
    let (ram, wall, actor) =
        (world.wall((0, 0, 8, 64)), world.wall((20, 0, 8, 64)), world.walker((10, 30, 8, 8)));
    let squishes = world.solid_mut(ram).unwrap().move_x(fx!(7)).squishes;
    let squish = squishes.iter().next().unwrap();
    assert_eq!((squish.actor, squish.pusher, squish.blocker), (actor, ram, Some(wall.into())));
    assert_eq!(
        (squish.dir, squish.target, world.at(actor)),
        (Dir::Right, Point::new(15, 30), (12, 30))
    );
    assert_eq!((squishes.len(), world.events()), (1, &[Event::Squish(squish)][..]));
}

#[test]
fn a_stopping_solid_lands_with_its_rider_and_says_on_what() {
    let mut world = CollisionSystem::new();
    let room = world.room(&["....", "....", "....", "..##"]);
    let (block, rider) = (world.wall((8, 0, 16, 8)), world.walker((8, -8, 8, 8)));
    assert_eq!(world.solid(block).unwrap().probe(Dir::Down, 99).map(|hit| hit.moved), Some(16));
    let hit = world.solid_mut(block).unwrap().stopping().move_y(fx!(99.25)).hit.unwrap();
    assert_eq!((hit.other, hit.tile, hit.moved), (Some(room.into()), Some(Cell::new(2, 3)), 16));
    assert_eq!((world.at(block), world.at(rider)), ((8, 16), (8, 8)));
    assert_eq!(world.solid(block).unwrap().remainder().y, fx!(0));
    assert_eq!(world.solid_mut(block).unwrap().move_y(fx!(4)).hit, None);
}

#[test]
fn a_solid_ends_at_the_edge_of_the_world_and_squishes_against_it() {
    let mut world = CollisionSystem::new();
    let (ram, _) = (world.wall((0, 0, 8, 8)), world.walker((50, 0, 8, 8)));
    let outcome = world.solid_mut(ram).unwrap().move_x(actor_core::Fx::MAX);
    assert_eq!((outcome.hit.unwrap().other, world.at(ram).0), (None, Rect::WORLD.right() - 8));
    assert_eq!(Vec::from_iter(outcome.squishes.iter().map(|squish| squish.blocker)), [None]);
}

#[test]
fn one_move_can_ignore_a_body_or_use_another_mask() {
    let mut world = CollisionSystem::new();
    let near = world.wall((10, 0, 2, 8));
    world.add_solid(Solid::new(rect((30, 0, 2, 8))).with_layer(Layers(2))).unwrap();
    let (_, id) = (world.wall((50, 0, 2, 8)), world.walker((0, 0, 8, 8)));
    let mut actor = world.actor_mut(id).unwrap();
    actor.reborrow().ignoring(near).move_x(fx!(99));
    assert_eq!(actor.position().x, 22);
    actor.reborrow().with_mask(Layers(1)).move_x(fx!(99));
    assert_eq!(actor.position().x, 42);
    actor.move_x(fx!(-99));
    assert_eq!(actor.position().x, 32);
    actor.move_ignoring_collisions(Point::new(-99, 0).into());
    assert_eq!(actor.position().x, -67);
}

#[test]
fn a_climber_rides_the_wall_by_setting_or_by_rule() {
    let mut world = CollisionSystem::new();
    let (wall, climber) = (world.wall((8, 0, 8, 64)), world.walker((0, 20, 8, 8)));
    world.solid_mut(wall).unwrap().move_y(fx!(-2));
    assert_eq!(world.at(climber), (0, 20));
    let everyone = |_: ActorRef<'_>, _: SolidRef<'_>| true;
    world.solid_mut(wall).unwrap().riding_by(&everyone).move_y(fx!(-2));
    assert_eq!(world.at(climber), (0, 18));
    world.actor_mut(climber).unwrap().set_riding(Riding::Side(Dir::Right));
    world.solid_mut(wall).unwrap().move_by(Point::new(3, -2).into());
    assert_eq!(world.at(climber), (3, 16));
    assert!(world.solid(wall).unwrap().riders().eq([climber]));
}

#[test]
fn only_watched_hits_are_logged() {
    let mut world = CollisionSystem::new();
    let (floor, actor) = (world.wall((0, 8, 8, 8)), world.walker((0, 0, 8, 8)));
    world.actor_mut(actor).unwrap().move_y(fx!(1));
    assert_eq!(world.events(), []);
    world.watch(floor).unwrap();
    world.actor_mut(actor).unwrap().move_y(fx!(1));
    world.end_frame();
    assert!(matches!(world.last_frame_events(), [Event::Hit { body, .. }] if *body == actor));
    assert_eq!(world.events(), []);
}

#[test]
fn a_solid_neither_pushes_nor_carries_the_actor_that_it_ignores() {
    let mut world = CollisionSystem::new();
    let ram = world.wall((0, 8, 16, 8));
    let (rider, ahead) = (world.walker((0, 0, 8, 8)), world.walker((16, 8, 8, 8)));
    let places = |ignored| {
        let mut world = world.clone();
        world.solid_mut(ram).unwrap().ignoring(ignored).move_x(fx!(3));
        (world.at(rider).0, world.at(ahead).0)
    };
    assert_eq!([rider, ahead].map(places), [(0, 19), (3, 16)]);
}

#[test]
fn a_solids_mask_for_one_move_decides_whom_it_pushes_and_carries() {
    let mut world = CollisionSystem::new();
    let ram = world.wall((0, 8, 16, 8));
    let (rider, ahead) = (world.walker((0, 0, 8, 8)), world.walker((16, 8, 8, 8)));
    world.actor_mut(rider).unwrap().set_layer(Layers(2));
    let places = |mask| {
        let mut world = world.clone();
        world.solid_mut(ram).unwrap().with_mask(mask).move_x(fx!(3));
        (world.at(rider).0, world.at(ahead).0)
    };
    assert_eq!([Layers(1), Layers(2)].map(places), [(0, 19), (3, 16)]);
}

#[test]
fn setting_a_one_way_face_changes_which_steps_a_solid_blocks() {
    let mut world = CollisionSystem::new();
    let (gate, actor) = (world.wall((8, 0, 8, 8)), world.walker((0, 0, 8, 8)));
    for (face, blocks) in
        [(Some(Dir::Right), false), (Some(Dir::Left), true), (Some(Dir::Up), false), (None, true)]
    {
        world.solid_mut(gate).unwrap().set_one_way_face(face);
        assert_eq!(world.actor(actor).unwrap().is_blocked(Dir::Right), blocks, "{face:?}");
    }
}

#[test]
fn a_shaped_solid_falls_out_of_a_deep_one_way_at_once() {
    const DEEP: i32 = 400_000_000;
    let mut world = CollisionSystem::new();
    world.add_solid(Solid::new(rect((0, 0, 8, DEEP))).one_way(Dir::Up)).unwrap();
    let shelf = world.add_solid(Solid::new(rect((0, DEEP + 20, 8, 1))).one_way(Dir::Up)).unwrap();
    let slope = PixelMask::slope(Size::new(8, 8), Dir::Up, 0, 8).unwrap();
    let wedge = world.add_shaped_solid(Solid::new(rect((0, 0, 8, 8))), slope).unwrap();
    let hit = world.solid_mut(wedge).unwrap().stopping().move_y(Fx::MAX).hit.unwrap();
    assert_eq!((hit.other, hit.moved), (Some(shelf.into()), DEEP + 12));
}
