use actor_core::{Axis, Fx, Vec2, fx};
use collision_system::{ActorId, CollisionSystem, SolidId};

use crate::Sketch;

fn rider_on_platform(mut world: CollisionSystem) -> (CollisionSystem, SolidId, ActorId) {
    let (platform, rider) = (world.wall((0, 16, 32, 8)), world.walker((8, 8, 8, 8)));
    (world, platform, rider)
}

fn lift(world: &CollisionSystem, actor: ActorId) -> Vec2 {
    world.actor(actor).unwrap().lift_speed()
}

#[test]
fn a_frames_moves_add_up_in_either_order() {
    for moves in [[(Axis::X, fx!(1)), (Axis::Y, fx!(-4))], [(Axis::Y, fx!(-4)), (Axis::X, fx!(1))]]
    {
        let (mut world, platform, rider) = rider_on_platform(CollisionSystem::new());
        for (axis, amount) in moves {
            world.solid_mut(platform).unwrap().move_along(axis, amount);
        }
        assert_eq!(lift(&world, rider), Vec2::new(fx!(1), fx!(-4)));
        world.end_frame();
        assert_eq!(lift(&world, rider), Vec2::new(fx!(1), fx!(-4)));
        assert_eq!(world.solid(platform).unwrap().lift_speed(), lift(&world, rider));
    }
}

#[test]
fn less_than_a_pixel_counts_and_lasts_the_set_number_of_frames() {
    for (world, frames) in
        [(CollisionSystem::new(), 10), (CollisionSystem::new().with_lift_frames(0), 0)]
    {
        let (mut world, platform, rider) = rider_on_platform(world);
        world.solid_mut(platform).unwrap().move_x(fx!(0.25));
        world.remove(platform).unwrap();
        for _ in 0..=frames {
            assert_eq!(lift(&world, rider), Vec2::new(fx!(0.25), Fx::ZERO));
            world.end_frame();
        }
        assert_eq!(lift(&world, rider), Vec2::ZERO);
    }
}

#[test]
fn a_pushed_actor_learns_both_axes() {
    let mut world = CollisionSystem::new();
    let (ram, actor) = (world.wall((0, 0, 8, 32)), world.walker((9, 8, 8, 8)));
    world.solid_mut(ram).unwrap().move_by(Vec2::new(fx!(2.25), fx!(-1)));
    assert_eq!((world.at(actor), lift(&world, actor)), ((10, 8), Vec2::new(fx!(2.25), fx!(-1))));
}

#[test]
fn the_top_of_a_stack_learns_it_too() {
    for speed in
        [Vec2::new(fx!(0.25), fx!(0)), Vec2::new(fx!(0), fx!(-0.25)), Vec2::new(fx!(0), fx!(-3))]
    {
        let mut world = CollisionSystem::new();
        let (platform, top, _) =
            (world.wall((0, 16, 32, 8)), world.cargo((8, 0, 8, 8)), world.cargo((8, 8, 8, 8)));
        world.solid_mut(platform).unwrap().move_by(speed);
        assert_eq!(lift(&world, top), speed);
    }
}

#[test]
fn a_conveyor_carries_and_stays() {
    let (mut world, belt, rider) = rider_on_platform(CollisionSystem::new());
    for _ in 0..8 {
        world.solid_mut(belt).unwrap().convey(Axis::X, fx!(0.25));
        world.end_frame();
    }
    assert_eq!(
        (world.at(belt), world.at(rider), lift(&world, rider).x),
        ((0, 16), (10, 8), fx!(0.25))
    );
}

#[test]
fn a_respawned_actor_can_forget_it() {
    let (mut world, platform, rider) = rider_on_platform(CollisionSystem::new());
    world.solid_mut(platform).unwrap().move_x(fx!(3));
    world.actor_mut(rider).unwrap().clear_lift_speed();
    world.end_frame();
    assert_eq!(lift(&world, rider), Vec2::ZERO);
}

#[test]
fn a_stopped_solid_gives_the_speed_that_it_reached() {
    let (mut world, platform, rider) = rider_on_platform(CollisionSystem::new());
    world.wall((35, 16, 8, 8));
    world.solid_mut(platform).unwrap().stopping().move_x(fx!(7.25));
    assert_eq!(lift(&world, rider), Vec2::new(fx!(3), Fx::ZERO));
}

#[test]
fn a_stack_learns_it_from_the_child_that_moved_and_not_from_the_root() {
    let mut world = CollisionSystem::new();
    let (root, child) = (world.wall((100, 16, 8, 8)), world.wall((0, 16, 32, 8)));
    let (low, top) = (world.cargo((8, 8, 8, 8)), world.cargo((8, 0, 8, 8)));
    world.attach(child, root).unwrap();
    world.solid_mut(child).unwrap().move_x(fx!(2.25));
    assert_eq!([low, top].map(|id| lift(&world, id)), [Vec2::new(fx!(2.25), Fx::ZERO); 2]);
}
