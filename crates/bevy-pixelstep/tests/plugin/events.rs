use bevy::prelude::*;
use bevy_pixelstep::prelude::*;
use bevy_pixelstep::{Confirmed, ConfirmedPlugin, ContactStayed};

use crate::{Testing, actor, app, player_on_floor, solid, trigger};

#[test]
fn a_contact_begins_stays_and_ends_even_when_the_other_is_despawned() {
    let mut app = app();
    app.watch::<ContactBegan>();
    app.watch::<ContactStayed>();
    app.watch::<ContactEnded>();
    let (plate, cargo) = (app.spawn(trigger(0, 0, 8, 8)), app.spawn(actor(4, 4, 8, 8)));
    app.steps(3);
    app.world_mut().despawn(cargo);
    app.steps(2);
    let [began] = app.seen::<ContactBegan>()[..] else { panic!("it must begin once") };
    let [ended] = app.seen::<ContactEnded>()[..] else { panic!("it must end once") };
    assert_eq!((began.entity, began.other), (plate, Some(cargo)));
    assert_eq!(app.seen::<ContactStayed>().len(), 2);
    assert_eq!(
        (ended.entity, ended.other, ended.contact.other),
        (plate, None, began.contact.other)
    );
}

#[test]
fn a_wall_with_no_entity_is_still_reported() {
    let mut app = app();
    app.watch::<ContactBegan>();
    let wall = px::Solid::new(px::Rect::new(0, 0, 8, 8));
    let wall = app.world_mut().resource_mut::<PixelWorld>().add_solid(wall).unwrap();
    app.spawn(trigger(4, 4, 8, 8));
    app.steps(1);
    let began = app.seen::<ContactBegan>()[0];
    assert_eq!((began.other, began.contact.other), (None, wall.into()));
}

#[test]
fn only_the_oldest_of_two_actors_collects_a_coin() {
    let mut app = app();
    app.watch::<ContactBegan>();
    let [oldest, _] = [0, 1].map(|x| app.spawn(actor(x, 0, 8, 8)));
    app.world_mut().spawn(trigger(0, 0, 8, 8)).observe(
        |contact: On<ContactBegan>, mut commands: Commands| {
            commands.entity(contact.entity).despawn()
        },
    );
    app.steps(1);
    let collectors = Vec::from_iter(app.seen::<ContactBegan>().iter().map(|began| began.other));
    assert_eq!(collectors, [Some(oldest)]);
    assert_eq!(app.pixels().triggers().count(), 0);
}

#[test]
fn a_squished_actor_that_is_despawned_touches_nothing_more() {
    let mut app = app();
    app.watch::<Squished>();
    app.watch::<ContactBegan>();
    app.add_observer(|squished: On<Squished>, mut commands: Commands| {
        commands.entity(squished.entity).despawn();
    });
    app.spawn(solid(0, 10, 8, 8));
    let press = app.spawn(solid(0, -8, 8, 8));
    let cargo = app.spawn(actor(0, 0, 8, 8).with_layer(Layers(3)));
    app.spawn(trigger(0, 9, 8, 1).with_mask(Layers(2)));
    app.drive(press, fx!(0), fx!(4));
    app.steps(3);
    let [squished] = app.seen::<Squished>()[..] else { panic!("it must be squished once") };
    assert_eq!((squished.entity, squished.pusher), (cargo, Some(press)));
    assert_eq!(app.seen::<ContactBegan>(), []);
}

#[test]
fn a_player_ducks_under_a_press_before_it_is_crushed() {
    let mut app = app();
    app.watch::<Squished>();
    let player = player_on_floor(&mut app, Platformer::default());
    let press = app.spawn(solid(-50, -19, 100, 8));
    app.drive(press, fx!(0), fx!(1));
    app.steps(5);
    assert_eq!((app.rect(player).h, app.seen::<Squished>()), (6, vec![]));
    app.steps(1);
    assert_eq!(app.seen::<Squished>()[0].entity, player);
}

#[test]
fn without_rollback_an_event_is_confirmed_at_once() {
    let mut app = app();
    app.add_plugins(ConfirmedPlugin::<ContactBegan>::default());
    app.spawn(trigger(0, 0, 8, 8));
    app.spawn(actor(0, 0, 8, 8));
    app.steps(1);
    assert_eq!(app.world().resource::<Messages<Confirmed<ContactBegan>>>().len(), 1);
}
