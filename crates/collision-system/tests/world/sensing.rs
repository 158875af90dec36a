//! Actors that sense other actors, and triggers that actors hold.

use actor_core::{Actor, Dir, Layers, Point, Trigger, fx};
use collision_system::{ActorId, CollisionSystem, Phase};

use crate::{Sketch, rect};

const ENEMIES: Layers = Layers(2);

fn end_frame(world: &mut CollisionSystem) -> Vec<(ActorId, ActorId, Phase)> {
    world.end_frame();
    world.touches().iter().map(|touch| (touch.actor, touch.other, touch.phase)).collect()
}

fn enemy(area: crate::Area) -> Actor {
    Actor::new(rect(area)).with_layer(ENEMIES).with_mask(Layers::NONE)
}

#[test]
fn an_actor_senses_those_on_its_sensed_layers_whatever_the_masks() {
    let mut world = CollisionSystem::new();
    let player = world.add_actor(Actor::new(rect((0, 0, 8, 8))).sensing(ENEMIES)).unwrap();
    let (slime, _friend) =
        (world.add_actor(enemy((0, 10, 8, 8))).unwrap(), world.walker((0, 10, 8, 8)));
    assert_eq!(end_frame(&mut world), []);
    world.actor_mut(player).unwrap().move_y(fx!(4));
    assert_eq!(end_frame(&mut world), [(player, slime, Phase::Begin)]);
    assert_eq!(world.touches()[0].side, Some(Dir::Down));
    assert_eq!(end_frame(&mut world), [(player, slime, Phase::Stay)]);
    assert!(world.actor(player).unwrap().touching().eq([slime]));
}

#[test]
fn every_touch_that_begins_also_ends() {
    let mut world = CollisionSystem::new();
    let player = world.add_actor(Actor::new(rect((0, 0, 8, 8))).sensing(ENEMIES)).unwrap();
    let slime = world.add_actor(enemy((4, 0, 8, 8))).unwrap();
    world.end_frame();
    let partings: [&dyn Fn(&mut CollisionSystem); 5] = [
        &|world| world.remove(slime).unwrap(),
        &|world| world.remove(player).unwrap(),
        &|world| world.actor_mut(slime).unwrap().set_enabled(false),
        &|world| world.actor_mut(slime).unwrap().set_layer(Layers(4)),
        &|world| world.actor_mut(player).unwrap().set_sensing(Layers::NONE),
    ];
    for part in partings {
        let mut world = world.clone();
        part(&mut world);
        assert_eq!(end_frame(&mut world), [(player, slime, Phase::End)]);
        assert_eq!(end_frame(&mut world), []);
    }
}

#[test]
fn a_bullet_senses_hurtboxes_along_its_path() {
    let mut world = CollisionSystem::new();
    let arrow = Actor::new(rect((0, 0, 2, 2))).bullet().sensing(ENEMIES).sensing_hurtboxes();
    let arrow = world.add_actor(arrow).unwrap();
    let [_ducking, standing] = [(20, 4), (40, 0)].map(|(x, top)| {
        world.add_actor(enemy((x, 0, 8, 8)).with_hurtbox(rect((1, top, 6, 4)))).unwrap()
    });
    world.actor_mut(arrow).unwrap().move_x(fx!(99));
    assert_eq!(end_frame(&mut world), [(arrow, standing, Phase::Begin)]);
    assert_eq!(world.touches()[0].distance, Some(40));
}

#[test]
fn a_held_trigger_takes_every_step_of_its_actor() {
    let mut world = CollisionSystem::new();
    let (lift, _kerb) = (world.wall((0, 8, 32, 8)), world.wall((14, 7, 8, 1)));
    let knight = world.add_actor(Actor::new(rect((0, 0, 8, 8))).with_climb(1)).unwrap();
    let sword = world.zone((8, 2, 6, 1));
    world.attach_to_actor(sword, knight).unwrap();
    world.solid_mut(lift).unwrap().move_x(fx!(3));
    world.actor_mut(knight).unwrap().move_x(fx!(5));
    assert_eq!((world.at(knight), world.at(sword)), ((8, -1), (16, 1)));
    assert_eq!(world.trigger(sword).unwrap().holder(), Some(knight));

    world.detach(sword).unwrap();
    world.actor_mut(knight).unwrap().move_x(fx!(1));
    assert_eq!((world.at(sword), world.trigger(sword).unwrap().holder()), ((16, 1), None));
}

#[test]
fn a_held_trigger_is_placed_disabled_and_removed_with_its_actor() {
    let mut world = CollisionSystem::new();
    let knight = world.walker((0, 0, 8, 8));
    let sword = world.add_trigger(Trigger::new(rect((8, 2, 6, 1)))).unwrap();
    world.attach_to_actor(sword, knight).unwrap();
    world.actor_mut(knight).unwrap().place(Point::new(50, 50)).unwrap();
    world.actor_mut(knight).unwrap().set_enabled(false);
    assert_eq!((world.at(sword), world.trigger(sword).unwrap().is_enabled()), ((58, 52), false));
    world.remove(knight).unwrap();
    assert!(world.is_empty());
}
