use actor_core::{Actor, Axis, Point, Rect, Solid, Trigger, Vec2, fx};
use collision_system::{CollisionSystem, Error};

const START: Rect = Rect::new(188, 0, 2, 2);

fn arena() -> Result<CollisionSystem, Error> {
    let mut world = CollisionSystem::new();
    world.set_wrap(Axis::X, 0, 192)?;
    Ok(world)
}

#[test]
fn moving_towards_any_copy_of_a_target_takes_the_short_way_and_stops_there() -> Result<(), Error> {
    for x in [4, 196, -188] {
        let (mut world, target) = (arena()?, Vec2::from(Point::new(x, 0)));
        let id = world.add_actor(Actor::new(START))?;
        let mut actor = world.actor_mut(id)?;
        let path = [(); 6].map(|()| {
            actor.move_towards(target, fx!(2));
            actor.position().x
        });
        assert_eq!(path, [190, 0, 2, 4, 4, 4], "towards {x}");
    }
    Ok(())
}

#[test]
fn every_kind_of_body_moves_to_the_nearest_copy_only_on_the_axis_that_wraps() -> Result<(), Error> {
    let (mut world, target) = (arena()?, Vec2::new(fx!(4.25), fx!(150)));
    let solid = world.add_solid(Solid::new(START.translated(Point::new(0, 300))))?;
    let trigger = world.add_trigger(Trigger::new(START))?;
    world.solid_mut(solid)?.move_to(target);
    world.trigger_mut(trigger)?.move_to(target);
    let (solid, trigger) = (world.solid(solid)?, world.trigger(trigger)?);
    assert_eq!((solid.exact_position(), solid.travel()), (target, Point::new(8, -150)));
    assert_eq!((trigger.exact_position(), trigger.travel()), (target, Point::new(8, 150)));
    Ok(())
}
