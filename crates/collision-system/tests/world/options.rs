//! What a view or a filter can change about one move or query.

use actor_core::{Actor, Axis, Point, Vec2, fx};
use collision_system::{CollisionSystem, Correction, Filter};

use crate::{Sketch, rect};

#[test]
fn a_hit_leaves_the_remainder_of_a_view_that_keeps_it() {
    let mut world = CollisionSystem::new();
    let (_, id) = (world.wall((10, 0, 8, 8)), world.walker((0, 0, 8, 8)));
    let mut actor = world.actor_mut(id).unwrap();
    assert!(actor.reborrow().keeping_remainder().move_x(fx!(5.25)).is_some());
    assert_eq!(actor.exact_position().x, fx!(2.25));
    assert!(actor.move_x(fx!(5)).is_some());
    assert_eq!(actor.exact_position().x, fx!(2));
}

#[test]
fn after_a_veto_a_correction_tries_the_other_side() {
    for (is_left_safe, is_right_safe, x) in [(true, true, -4), (false, true, 6), (false, false, 0)]
    {
        let mut world = CollisionSystem::new();
        let (_, id) = (world.wall((4, 0, 2, 8)), world.walker((0, 8, 8, 8)));
        let mut actor = world.actor_mut(id).unwrap();
        let hit = actor.move_correcting_if(Axis::Y, fx!(-1), Correction::within(6), |_, end| {
            assert_eq!(end.y, 7, "the hitbox is where the freed step would end");
            if end.x < 0 { is_left_safe } else { is_right_safe }
        });
        assert_eq!((actor.position().x, hit.is_some()), (x, x == 0));
    }
}

#[test]
fn ignoring_all_adds_to_ignoring() {
    let mut world = CollisionSystem::new();
    let ([a, b, c, d], id) =
        ([10, 20, 30, 40].map(|x| world.wall((x, 0, 2, 8))), world.walker((0, 0, 8, 8)));
    let ignored = [b.into(), c.into()];
    let filter = Filter::SOLIDS.ignoring(a).ignoring_all(&ignored);
    assert!(world.overlapping(rect((0, 0, 99, 8)), filter).eq([d]));
    let hit = world.actor_mut(id).unwrap().ignoring(a).ignoring_all(&ignored).move_x(fx!(99));
    assert_eq!(hit.unwrap().other, Some(d.into()));
}

#[test]
fn a_filter_with_hurtboxes_judges_actors_by_them() {
    let mut world = CollisionSystem::new();
    let armed =
        world.add_actor(Actor::new(rect((0, 0, 8, 8))).with_hurtbox(rect((20, 0, 2, 2)))).unwrap();
    let (plain, hurtboxes) = (world.walker((0, 4, 8, 8)), Filter::ALL.with_hurtboxes());
    assert!(world.actors_in(rect((0, 0, 8, 8)), Filter::ALL).eq([armed, plain]));
    assert!(world.actors_in(rect((0, 0, 8, 8)), hurtboxes).eq([plain]));
    assert!(world.at_point(Point::new(21, 1), hurtboxes).eq([armed]));
    let hit = world.ray_cast(Point::new(-5, 0), Point::new(50, 0), hurtboxes).unwrap().unwrap();
    assert_eq!((hit.other, hit.position), (Some(armed.into()), Point::new(19, 0)));
}

#[test]
fn a_stopping_solid_gives_the_hit_of_each_axis() {
    let mut world = CollisionSystem::new();
    let (block, wall, floor) =
        (world.wall((0, 0, 8, 8)), world.wall((10, 0, 8, 8)), world.wall((0, 11, 99, 8)));
    let outcome = world.solid_mut(block).unwrap().stopping().move_by(Vec2::new(fx!(5), fx!(5)));
    let hits =
        [outcome.hits.x, outcome.hits.y].map(|hit| hit.map(|hit| (hit.other, hit.remaining())));
    assert_eq!(hits, [Some((Some(wall.into()), 3)), Some((Some(floor.into()), 2))]);
    assert_eq!(outcome.hit, outcome.hits.y);
}
