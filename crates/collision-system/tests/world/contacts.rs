use actor_core::{Actor, Dir, Point, Tag, Trigger, fx};
use collision_system::{CollisionSystem, Phase};

use crate::{Sketch, rect};

#[test]
fn a_contact_keeps_the_side_that_it_began_on() {
    for (start, travel, side) in [
        ((0, -9), (0, 3), Dir::Up),
        ((0, 17), (1, -3), Dir::Down),
        ((-9, 0), (3, 1), Dir::Left),
        ((16, 0), (-1, 0), Dir::Right),
        ((-9, -12), (6, 6), Dir::Up),
        ((-12, -9), (6, 6), Dir::Left),
    ] {
        let mut world = CollisionSystem::new();
        let (_, actor) = (world.zone((0, 0, 16, 16)), world.walker((start.0, start.1, 8, 8)));
        world.actor_mut(actor).unwrap().move_by(Point::from(travel).into());
        assert_eq!([world.end_frame()[0].side, world.end_frame()[0].side], [Some(side); 2]);
    }
}

#[test]
fn the_side_follows_a_moving_trigger_and_a_placed_body_has_none() {
    let mut world = CollisionSystem::new();
    let (zone, _, placed) =
        (world.zone((0, 0, 8, 8)), world.walker((9, 0, 8, 8)), world.walker((50, 50, 8, 8)));
    world.trigger_mut(zone).unwrap().move_x(fx!(2));
    world.actor_mut(placed).unwrap().place(Point::new(1, 1)).unwrap();
    assert_eq!(
        Vec::from_iter(world.end_frame().iter().map(|contact| contact.side)),
        [Some(Dir::Right), None]
    );
}

#[test]
fn only_a_sensing_trigger_looks_at_the_hurtbox() {
    let mut world = CollisionSystem::new();
    let spikes = world.add_trigger(Trigger::new(rect((0, 9, 8, 3))).sensing_hurtboxes()).unwrap();
    let actor =
        world.add_actor(Actor::new(rect((0, 0, 8, 11))).with_hurtbox(rect((0, 0, 8, 9)))).unwrap();
    let door = world.zone((0, 20, 8, 3));
    assert_eq!(*world.end_frame(), []);
    world.actor_mut(actor).unwrap().move_y(fx!(10));
    world.end_frame();
    assert!(
        world.trigger(spikes).unwrap().inside().eq([actor])
            && world.trigger(door).unwrap().inside().eq([actor])
    );
    world.actor_mut(actor).unwrap().set_hurtbox(Some(rect((0, 4, 8, 4)))).unwrap();
    assert_eq!(
        Vec::from_iter(world.end_frame().iter().map(|contact| contact.phase)),
        [Phase::End, Phase::Stay]
    );
}

#[test]
fn a_bullet_says_how_far_it_came_around_a_corner() {
    let mut world = CollisionSystem::new();
    world.zone((10, 20, 4, 1));
    let bullet = world.add_actor(Actor::new(rect((0, 0, 2, 2))).bullet()).unwrap();
    world.actor_mut(bullet).unwrap().move_by(Point::new(10, 60).into());
    let contact = world.end_frame()[0];
    assert_eq!((contact.distance, contact.side), (Some(10 + 19), Some(Dir::Up)));
}

#[test]
fn a_loop_over_contacts_may_remove_bodies_and_the_end_has_their_tags() {
    let mut world = CollisionSystem::new();
    world.add_trigger(Trigger::new(rect((0, 0, 8, 8))).with_tag(Tag(1))).unwrap();
    world.add_actor(Actor::new(rect((0, 0, 8, 8))).with_tag(Tag(2))).unwrap();
    for contact in world.end_frame() {
        world.remove(contact.other).unwrap();
    }
    let end = world.end_frame()[0];
    assert_eq!((end.phase, end.trigger_tag, end.other_tag), (Phase::End, Tag(1), Tag(2)));
}

#[test]
fn a_bullet_trigger_finds_a_hurtbox_that_sticks_out() {
    let mut world = CollisionSystem::new();
    let tall = Actor::new(rect((40, 200, 8, 8))).with_hurtbox(rect((0, -200, 8, 2)));
    let actor = world.add_actor(tall).unwrap();
    let shot = Trigger::new(rect((0, 0, 2, 2))).bullet().sensing_hurtboxes();
    let shot = world.add_trigger(shot).unwrap();
    world.trigger_mut(shot).unwrap().move_x(fx!(99));
    let contact = world.end_frame()[0];
    assert_eq!((contact.other, contact.distance), (actor.into(), Some(39)));
}

#[test]
fn a_bullets_hurtbox_has_a_path() {
    let mut world = CollisionSystem::new();
    let bullet = Actor::new(rect((0, 0, 4, 4))).bullet().with_hurtbox(rect((0, 10, 2, 2)));
    let bullet = world.add_actor(bullet).unwrap();
    let [_on_the_hitboxs_path, on_the_hurtboxs_path] = [0, 10]
        .map(|y| world.add_trigger(Trigger::new(rect((20, y, 1, 4))).sensing_hurtboxes()).unwrap());
    world.actor_mut(bullet).unwrap().move_x(fx!(50));
    let contacts =
        Vec::from_iter(world.end_frame().into_iter().map(|it| (it.trigger, it.distance)));
    assert_eq!(contacts, [(on_the_hurtboxs_path, Some(19))]);
}
