//! Slopes, moving grids, gravity, wrap and sensing, reached from the plugin.

use bevy::prelude::*;
use bevy_pixelstep::TouchEnded;
use bevy_pixelstep::prelude::*;

use crate::{Testing, actor, app, at, errors, solid};

fn grid(rows: &[&str]) -> TileGrid {
    TileGrid::from_rows(px::Point::ZERO, px::Size::new(8, 8), rows).unwrap()
}

#[test]
fn a_follower_walks_up_sloped_tiles_and_a_shaped_solid() {
    let mut app = app();
    app.spawn(PixelBody::from(grid(&["./", "##"])));
    let ramp = PixelMask::slope(px::Size::new(8, 8), Dir::Up, 0, 8).unwrap();
    let ramp = PixelBody::shaped_solid(px::Solid::new(px::Rect::new(0, 0, 8, 8)), ramp);
    app.spawn((ramp.at_transform(), at(20.0, 4.0)));
    let walker = px::Actor::new(px::Rect::new(0, 4, 4, 4)).with_climb(1).with_stick(1);
    let walker = app.spawn(PixelBody::from(walker));
    app.steps(1);
    let hit = app.bodies(move |bodies| bodies.actor_mut(walker).unwrap().move_x(fx!(20)));
    assert_eq!((hit, app.rect(walker).bottom()), (None, -8));
}

#[test]
fn a_pixel_mask_of_the_wrong_size_is_an_error() {
    let mut app = app();
    let pixels = PixelMask::from_rows(["#"]).unwrap();
    app.spawn(PixelBody::shaped_solid(px::Solid::new(px::Rect::new(0, 0, 8, 8)), pixels));
    app.steps(1);
    assert_eq!((errors().len(), app.pixels().len()), (1, 0));
}

#[test]
fn a_ship_carries_actors_on_its_floor_and_under_its_ceiling() {
    let mut app = app();
    let ship = app.spawn(PixelBody::moving_grid(grid(&["####", "#..#", "#..#", "####"])));
    let sailor = app.spawn(actor(12, 20, 4, 4));
    let bat = px::Actor::new(px::Rect::new(12, 8, 4, 4)).with_gravity(Dir::Up);
    let bat = app.spawn(PixelBody::from(bat));
    app.drive(ship, fx!(2), fx!(0));
    app.steps(10);
    assert_eq!([app.rect(sailor).x, app.rect(bat).x], [32, 32]);
}

#[test]
fn a_body_that_crosses_the_seam_is_never_drawn_in_the_middle() {
    let mut app = app();
    let mut world = px::CollisionSystem::new();
    world.set_wrap(px::Axis::X, 0, 100).unwrap();
    let frame = std::time::Duration::from_secs(1) / 144;
    app.insert_resource(PixelWorld::from(world))
        .insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(frame));
    let lift = app.spawn((PixelBody::solid(8, 8), at(90.0, 0.0)));
    app.drive(lift, fx!(3), fx!(0));
    for _ in 0..25 {
        app.update();
        assert!(!(30.0..85.0).contains(&app.translation(lift).x), "{}", app.translation(lift));
    }
    assert_eq!(app.rect(lift).x, 16);
}

#[test]
fn a_sensing_actor_hears_of_a_stomp() {
    let mut app = app();
    app.watch::<TouchBegan>();
    app.watch::<TouchEnded>();
    let enemy = px::Actor::new(px::Rect::new(0, 0, 8, 8)).sensing(Layers::DEFAULT);
    let (enemy, hero) = (app.spawn(PixelBody::from(enemy)), app.spawn(actor(0, -10, 8, 8)));
    let fall = move |mut bodies: Bodies| -> Result {
        bodies.actor_mut(hero)?.move_y(fx!(2));
        Ok(())
    };
    app.add_systems(FixedUpdate, fall.in_set(PixelSystems::Actors)).steps(12);
    let [began] = app.seen::<TouchBegan>()[..] else { panic!("it must begin once") };
    assert_eq!((began.entity, began.other, began.touch.side), (enemy, Some(hero), Some(Dir::Up)));
    assert_eq!(app.seen::<TouchEnded>().len(), 1);
}

#[test]
fn a_trigger_hangs_from_an_actor() {
    let mut app = app();
    app.spawn(solid(30, 0, 8, 8));
    let hero = app.spawn(actor(0, 0, 8, 8));
    let sword = app.spawn((PixelBody::trigger(6, 2), at(7.0, 0.0), ChildOf(hero)));
    app.steps(1);
    app.bodies(move |bodies| bodies.actor_mut(hero).unwrap().move_x(fx!(100)));
    assert_eq!(app.rect(sword), px::Rect::new(30, 3, 6, 2));
}
