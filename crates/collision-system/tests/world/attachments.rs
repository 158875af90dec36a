use actor_core::{Point, Rect, fx};
use collision_system::{BodyId, CollisionSystem, Error};

use crate::Sketch;

#[test]
fn a_cycle_and_an_actor_are_refused() {
    let mut world = CollisionSystem::new();
    let [a, b, c] = [0, 8, 16].map(|x| world.wall((x, 0, 8, 8)));
    let actor = world.walker((0, 40, 8, 8));
    world.attach(b, a).unwrap();
    world.attach(c, b).unwrap();
    assert_eq!(world.attach(a, c), Err(Error::AttachmentCycle { child: a.into(), parent: c }));
    assert_eq!(world.attach(c, c), Err(Error::AttachmentCycle { child: c.into(), parent: c }));
    assert_eq!(world.attach(actor, a), Err(Error::NotAttachable(actor.into())));
    assert_eq!(world.body(a).unwrap().parent(), None);
}

#[test]
fn a_child_is_enabled_only_while_it_and_its_parent_are() {
    let mut world = CollisionSystem::new();
    let (block, spikes) = (world.wall((0, 8, 8, 8)), world.zone((0, 5, 8, 3)));
    world.attach(spikes, block).unwrap();
    let mut switch = |id: BodyId, on| {
        world.body_mut(id).unwrap().set_enabled(on);
        world.body(spikes).unwrap().is_enabled()
    };
    assert!(
        !switch(block.into(), false) && !switch(spikes.into(), true) && switch(block.into(), true)
    );
    assert!(!switch(spikes.into(), false) && !switch(block.into(), true));
}

#[test]
fn a_child_is_placed_with_its_parent_or_not_at_all() {
    let mut world = CollisionSystem::new();
    let (block, wing) = (world.wall((0, 0, 8, 8)), world.wall((8, 0, 8, 8)));
    world.attach(wing, block).unwrap();
    assert!(world.body_mut(block).unwrap().place(Point::new(Rect::WORLD.right() - 8, 0)).is_err());
    assert_eq!(world.at(block), (0, 0));
    world.body_mut(block).unwrap().place(Point::new(5, 6)).unwrap();
    assert_eq!(world.at(wing), (13, 6));
    world.detach(wing).unwrap();
    world.remove(block).unwrap();
    assert!(world.contains(wing));
}

#[test]
fn a_long_chain_moves_and_goes_as_one() {
    let mut world = CollisionSystem::new();
    let chain = Vec::from_iter((0..30_000).map(|link| world.wall((0, 8 * link, 8, 8))));
    chain.windows(2).for_each(|pair| world.attach(pair[1], pair[0]).unwrap());
    world.solid_mut(chain[0]).unwrap().move_x(fx!(3));
    assert_eq!(world.at(*chain.last().unwrap()).0, 3);
    world.remove(chain[0]).unwrap();
    assert!(world.is_empty());
}

#[test]
fn a_cup_carries_its_rider_the_whole_way_at_any_speed() {
    let mut world = CollisionSystem::new();
    let (floor, side, rider) =
        (world.wall((0, 8, 32, 8)), world.wall((0, 0, 4, 8)), world.walker((6, 0, 8, 8)));
    world.attach(side, floor).unwrap();
    world.solid_mut(floor).unwrap().move_x(fx!(5));
    assert_eq!(world.at(rider), (11, 0));
}

#[test]
fn riders_and_probes_cover_every_piece() {
    let mut world = CollisionSystem::new();
    let [root, wing, tip, tail] = [0, 8, 16, -8].map(|x| world.wall((x, 8, 8, 8)));
    for (child, parent) in [(wing, root), (tip, wing), (tail, root)] {
        world.attach(child, parent).unwrap();
    }
    let (rider, floor) = (world.walker((12, 0, 8, 8)), world.wall((20, 19, 8, 8)));
    let shape = world.solid(root).unwrap();
    assert!(shape.family().eq([root, wing, tip, tail]) && shape.riders().eq([rider]));
    assert!(world.solid(wing).unwrap().family().eq([wing, tip]));
    let hit = shape.probe(actor_core::Dir::Down, 9).unwrap();
    assert_eq!((hit.other, hit.moved), (Some(floor.into()), 3));
}

#[test]
fn placing_zeroes_the_travel_of_a_body_and_of_its_children() {
    let mut world = CollisionSystem::new();
    let (parent, child) = (world.wall((0, 0, 8, 8)), world.zone((8, 0, 8, 8)));
    world.attach(child, parent).unwrap();
    let travels = |world: &CollisionSystem| {
        [world.solid(parent).unwrap().travel(), world.trigger(child).unwrap().travel()]
    };
    world.solid_mut(parent).unwrap().move_x(fx!(5));
    assert_eq!(travels(&world), [Point::new(5, 0); 2]);
    world.solid_mut(parent).unwrap().place(Point::new(40, 40)).unwrap();
    assert_eq!(travels(&world), [Point::ZERO; 2]);
}

#[test]
fn a_child_that_moves_by_itself_squishes_against_the_rest_of_its_family() {
    for is_sibling in [false, true] {
        let mut world = CollisionSystem::new();
        let (root, base) = (world.wall((0, 99, 8, 8)), world.wall((20, 0, 8, 8)));
        let (arm, actor) = (world.wall((0, 0, 8, 8)), world.walker((8, 0, 8, 8)));
        world.attach(base, root).unwrap();
        world.attach(arm, if is_sibling { root } else { base }).unwrap();
        let squish = world.solid_mut(arm).unwrap().move_x(fx!(8)).squishes.iter().next().unwrap();
        assert_eq!((squish.blocker, world.at(actor)), (Some(base.into()), (12, 0)));
    }
}

#[test]
fn a_child_that_moves_by_itself_carries_no_crate_into_its_parent() {
    let mut world = CollisionSystem::new();
    let (deck, plate) = (world.wall((0, 16, 32, 8)), world.wall((32, 16, 8, 8)));
    let cargo = world.cargo((28, 8, 8, 8));
    world.attach(plate, deck).unwrap();
    world.solid_mut(plate).unwrap().move_y(fx!(2));
    assert_eq!(world.at(cargo), (28, 8));
}
