use bevy::prelude::*;
use bevy_pixelstep::prelude::*;

use crate::{Testing, app, app_with, at, errors, solid, trigger};

#[test]
fn a_child_starts_beside_its_parent_and_moves_with_it() {
    let mut app = app_with(PixelstepPlugin::default().without_interpolation());
    let level = app.spawn(at(100.0, 0.0));
    let lift = app.spawn((PixelBody::solid(32, 8), at(16.0, -4.0), ChildOf(level)));
    let holder = app.spawn((at(0.0, 4.0), ChildOf(lift)));
    let spikes = app.spawn((PixelBody::trigger(8, 2), at(-12.0, 1.0), ChildOf(holder)));
    app.drive(lift, fx!(2), fx!(1));
    app.steps(5);
    assert_eq!(app.rect(lift), px::Rect::new(110, 5, 32, 8));
    assert_eq!(app.rect(spikes), px::Rect::new(110, 3, 8, 2));
    assert_eq!(app.translation(lift), Vec2::new(26.0, -9.0));
    assert_eq!(app.translation(spikes), Vec2::new(-12.0, 1.0));
    app.world_mut().despawn(level);
    app.steps(1);
    assert!(app.pixels().is_empty());
}

#[test]
fn a_late_child_starts_from_the_parents_body_and_not_from_its_picture() {
    let mut app = app();
    let lift = app.spawn(solid(0, 0, 8, 8));
    app.drive(lift, fx!(4), fx!(0));
    app.steps(3);
    assert_eq!((app.rect(lift).x, app.translation(lift).x), (12, 12.0), "drawn a step behind");
    let child = app.spawn((PixelBody::trigger(8, 8), ChildOf(lift)));
    app.steps(1);
    assert_eq!(app.rect(child), app.rect(lift));
}

#[test]
fn a_new_parent_takes_over_and_the_child_stays_where_it_is() {
    let mut app = app();
    let [east, south] = [0, 20].map(|x| app.spawn(solid(x, 0, 8, 8)));
    let child = app.spawn((trigger(0, -8, 8, 8), ChildOf(east)));
    app.drive(east, fx!(1), fx!(0));
    app.drive(south, fx!(0), fx!(1));
    app.steps(2);
    app.world_mut().entity_mut(child).insert(ChildOf(south));
    app.steps(3);
    app.world_mut().entity_mut(child).remove::<ChildOf>();
    app.steps(4);
    assert_eq!(app.rect(child).position(), px::Point::new(2, -5));
    assert_eq!(app.translation(child), Vec2::new(6.0, 1.0));
}

#[test]
fn a_parent_and_its_child_can_swap_places() {
    let mut app = app();
    let first = app.spawn(solid(0, 0, 8, 8));
    let second = app.spawn((solid(8, 0, 8, 8), ChildOf(first)));
    app.steps(1);
    app.world_mut().entity_mut(second).remove::<ChildOf>().add_child(first);
    app.drive(second, fx!(3), fx!(0));
    app.steps(1);
    assert_eq!((app.rect(first).x, errors()), (3, vec![]));
}

#[test]
fn a_child_outlives_its_parents_body_and_hangs_from_the_next() {
    let mut app = app();
    let parent = app.spawn(solid(0, 0, 8, 8));
    let child = app.spawn((trigger(0, -8, 8, 8), ChildOf(parent)));
    app.steps(1);
    app.world_mut().entity_mut(parent).insert(solid(0, 0, 16, 8));
    app.drive(parent, fx!(3), fx!(0));
    app.steps(1);
    assert_eq!(app.rect(child).x, 3);
}

#[test]
fn a_cycle_of_parents_is_an_error_and_no_hang() {
    let mut app = app();
    let first = app.spawn(solid(0, 0, 8, 8));
    let second = app.spawn((solid(8, 0, 8, 8), ChildOf(first)));
    app.world_mut().entity_mut(first).insert(ChildOf(second));
    app.steps(2);
    let errors = errors();
    assert!(matches!(&errors[..], [error] if error.contains("cycle")), "{errors:?}");
}

#[test]
fn an_actor_under_a_solid_is_not_attached_and_is_drawn_where_it_is() {
    let mut app = app_with(PixelstepPlugin::default().without_interpolation());
    let lift = app.spawn(solid(0, 0, 8, 8));
    let bird = app.spawn((PixelBody::actor(2, 2), at(0.0, 50.0), ChildOf(lift)));
    app.drive(lift, fx!(1), fx!(0));
    app.steps(10);
    assert_eq!(app.rect(bird).x, 3);
    assert_eq!(app.translation(bird), Vec2::new(-10.0, 50.0));
}
