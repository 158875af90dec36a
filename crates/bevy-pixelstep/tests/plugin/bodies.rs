use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use bevy_pixelstep::prelude::*;
use bevy_pixelstep::{BodyError, Inspected, to_bevy, to_pixel};

use crate::{Testing, actor, app, at, errors, solid, trigger};

#[test]
fn the_transform_marks_the_exact_centre_and_y_is_flipped() {
    let mut app = app();
    let player = app.spawn((PixelBody::player(), Transform::from_xyz(20.0, 5.5, 3.0)));
    let wall = app.spawn((solid(0, 40, 3, 8), at(999.0, 999.0)));
    app.steps(1);
    assert_eq!(app.rect(player), px::Rect::new(16, -11, 8, 11));
    assert_eq!(app.world().get(player), Some(&Transform::from_xyz(20.0, 5.5, 3.0)));
    assert_eq!(app.translation(wall), Vec2::new(1.5, -44.0));
    assert_eq!(to_bevy(px::Point::new(3, 4)), Vec2::new(3.0, -4.0));
    assert_eq!(to_pixel(Vec2::new(-0.5, -4.5)), px::Point::new(-1, 4));
}

#[test]
fn the_transform_is_read_once() {
    let mut app = app();
    let block = app.spawn((PixelBody::solid(8, 8), at(4.0, -4.0)));
    app.steps(1);
    app.world_mut().entity_mut(block).insert(at(100.0, 100.0));
    app.steps(1);
    assert_eq!(app.rect(block), px::Rect::new(0, 0, 8, 8));
    assert_eq!(app.translation(block), Vec2::new(4.0, -4.0));
}

#[test]
fn builders_reach_every_kind_of_body() {
    let mut app = app();
    let grid = TileGrid::from_rows(px::Point::ZERO, px::Size::new(8, 8), ["#"]).unwrap();
    for body in [PixelBody::player(), PixelBody::one_way(8, 8), trigger(0, 0, 1, 1), grid.into()] {
        app.spawn(body.with_layer(Layers(2)).with_mask(Layers(4)).with_tag(px::Tag(7)));
    }
    app.steps(1);
    let settings = app.pixels().bodies().map(|body| (body.layer(), body.mask(), body.tag()));
    assert_eq!(Vec::from_iter(settings), [(Layers(2), Layers(4), px::Tag(7)); 4]);
}

#[test]
fn bodies_join_in_spawn_order_whatever_their_entity_ids_and_components() {
    let mut app = app();
    let entities = Vec::from_iter((0..20).map(|_| app.spawn(())));
    for (x, &entity) in (0..).zip(entities.iter().rev()) {
        app.world_mut().entity_mut(entity).insert(actor(x, 0, 1, 1));
        if x % 3 == 0 {
            app.world_mut().entity_mut(entity).insert(Name::new("other archetype"));
        }
    }
    app.steps(1);
    assert!(app.pixels().bodies().map(|body| body.position().x).eq(0..20));
}

#[test]
fn despawning_removing_and_replacing_each_take_the_old_body_out() {
    let mut app = app();
    let [despawned, stripped, replaced, assigned] = [0; 4].map(|x| app.spawn(solid(x, 0, 8, 8)));
    app.steps(1);
    let ecs = app.world_mut();
    ecs.despawn(despawned);
    ecs.entity_mut(stripped).remove::<PixelBody>();
    ecs.entity_mut(replaced).insert(actor(1, 1, 2, 2));
    *ecs.get_mut::<PixelBody>(assigned).unwrap() = actor(3, 3, 4, 4);
    app.steps(1);
    assert_eq!((app.pixels().len(), app.pixels().solids().count()), (2, 0));
    assert_eq!(app.rect(replaced), px::Rect::new(1, 1, 2, 2));
    assert_eq!(app.rect(assigned), px::Rect::new(3, 3, 4, 4));
}

#[test]
fn a_cloned_entity_gets_a_body_of_its_own() {
    let mut app = app();
    let first = app.spawn(PixelBody::actor(8, 8));
    app.steps(1);
    let second = app.world_mut().entity_mut(first).clone_and_spawn();
    app.steps(1);
    app.bodies(move |bodies| bodies.actor_mut(second).unwrap().move_x(fx!(5)));
    assert_eq!(app.rect(second).x - app.rect(first).x, 5);
}

#[test]
fn a_disabled_entity_keeps_its_body_switched_off() {
    let mut app = app();
    let door = app.spawn((solid(0, 0, 8, 8), Disabled));
    let is_on = move |bodies: &mut Bodies| bodies.body(door).unwrap().is_enabled();
    app.steps(1);
    assert!(!app.bodies(is_on));
    app.world_mut().entity_mut(door).remove::<Disabled>();
    app.steps(1);
    assert!(app.bodies(is_on));
    app.bodies(move |bodies| bodies.body_mut(door).unwrap().set_enabled(false));
    app.steps(1);
    assert!(!app.bodies(is_on), "the plugin must not undo the game's own switch");
}

#[test]
fn a_hit_leads_to_its_entity_while_that_lives() {
    let mut app = app();
    let (wall, walker) = (app.spawn(solid(20, 0, 8, 8)), app.spawn(actor(0, 0, 8, 8)));
    app.steps(1);
    let hit = app.bodies(move |bodies| bodies.actor_mut(walker).unwrap().move_x(fx!(50)));
    let other = hit.unwrap().other.unwrap();
    assert_eq!(app.bodies(move |bodies| bodies.entity(other)), Some(wall));
    app.world_mut().despawn(wall);
    assert_eq!(app.bodies(move |bodies| bodies.entity(other)), None);
}

#[test]
fn each_body_that_cannot_be_opened_says_why() {
    let mut app = app();
    let (bare, despawned) = (app.spawn(()), app.spawn(actor(0, 0, 8, 8)));
    let (wall, removed) = (app.spawn(solid(0, 0, 8, 8)), app.spawn(actor(0, 0, 8, 8)));
    app.steps(1);
    let new = app.spawn(actor(0, 0, 8, 8));
    app.world_mut().despawn(despawned);
    app.bodies(move |bodies| {
        let id = bodies.id(removed).unwrap();
        bodies.world_mut().remove(id).unwrap();
    });
    let (found, expected) = (px::BodyKind::Solid, px::BodyKind::Actor);
    for (entity, error) in [
        (bare, BodyError::Missing(bare)),
        (despawned, BodyError::Missing(despawned)),
        (new, BodyError::Waiting(new)),
        (removed, BodyError::Stale(removed)),
        (wall, BodyError::WrongKind { entity: wall, found, expected }),
    ] {
        assert_eq!(app.bodies(move |bodies| bodies.actor_mut(entity).err()), Some(error));
    }
    app.steps(1);
    assert_eq!(app.bodies(move |bodies| bodies.id(removed)), Err(BodyError::Stale(removed)));
}

#[test]
fn a_question_mark_on_a_missing_body_is_logged_and_is_no_panic() {
    let mut app = app();
    let lift = app.spawn(solid(0, 0, 8, 8));
    app.drive(lift, fx!(1), fx!(0));
    app.steps(1);
    app.world_mut().despawn(lift);
    app.steps(1);
    let errors = errors();
    assert!(matches!(&errors[..], [error] if error.contains("is despawned")), "{errors:?}");
}

#[test]
fn a_bad_body_is_reported_once_and_spares_the_others() {
    let mut app = app();
    let empty = app.spawn(PixelBody::solid(0, 8));
    let lost = app.spawn((PixelBody::solid(8, 8), at(f32::NAN, 0.0)));
    let far = app.spawn((PixelBody::solid(8, 8), at(1e30, -1e30)));
    app.spawn(PixelBody::solid(8, 8));
    app.steps(3);
    assert_eq!((errors().len(), app.pixels().len()), (3, 1));
    let results = app.bodies(move |bodies| [empty, lost, far].map(|entity| bodies.id(entity)));
    use BodyError::{NotFinite, Refused};
    assert!(matches!(results, [Err(Refused(..)), Err(NotFinite(_)), Err(Refused(..))]));
}

#[test]
fn old_entities_do_not_drive_the_bodies_of_a_new_world() {
    let mut app = app();
    let old = app.spawn(actor(0, 0, 8, 8));
    app.steps(1);
    let mut world = px::CollisionSystem::new();
    let twin = world.add_actor(px::Actor::new(px::Rect::new(50, 0, 8, 8))).unwrap();
    assert_eq!(app.bodies(move |bodies| bodies.id(old)), Ok(twin.into()));
    app.insert_resource(PixelWorld::from(world));
    assert_eq!(app.bodies(move |bodies| bodies.id(old)), Err(BodyError::Stale(old)));
    app.world_mut().despawn(old);
    app.steps(1);
    assert!(app.pixels().contains(twin));
}

#[test]
fn an_inspector_sees_a_player_through_reflection() {
    let mut app = app();
    let player = crate::player_on_floor(&mut app, (Platformer::default(), Inspected::default()));
    app.steps(1);
    let registry = app.world().resource::<AppTypeRegistry>().read();
    let reflect = |name| {
        let component = registry.get_with_short_type_path(name).unwrap().data::<ReflectComponent>();
        component.unwrap().reflect(app.world().entity(player)).unwrap()
    };
    assert_eq!(reflect("Inspected").path::<i32>("position.y"), Ok(&-11));
    assert_eq!(reflect("Inspected").path("state"), Ok(&Some("Normal".to_owned())));
    assert!(reflect("PixelBody").is::<PixelBody>() && reflect("Platformer").is::<Platformer>());
}
