use actor_core::{Actor, Axis, Cell, Dir, Point, Rect, Size, Solid, Trigger, Vec2, fx};
use collision_system::{CollisionSystem, LoadError, Phase, Tile, TileGrid};
use serde_json::Value;

use crate::monkey::look;
use crate::showcase::{CHECKSUM, TERRAIN_CHECKSUM, showcase, terrain_showcase};

// Saves of the first release. They are never written again: a later format gets new files.
pub(crate) const JSON: &str = include_str!("saves/world-v1.json");
pub(crate) const POSTCARD: &[u8] = include_bytes!("saves/world-v1.save");

// Saves in version 2, which adds terrain. They too are never written again.
pub(crate) const TERRAIN_JSON: &str = include_str!("saves/world-v2.json");
pub(crate) const TERRAIN_POSTCARD: &[u8] = include_bytes!("saves/world-v2.save");

pub(crate) fn load_json(save: &str) -> Result<CollisionSystem, LoadError> {
    CollisionSystem::load(&mut serde_json::Deserializer::from_str(save))
}

pub(crate) fn load_postcard(save: &[u8]) -> Result<CollisionSystem, LoadError> {
    CollisionSystem::load(&mut postcard::Deserializer::from_bytes(save))
}

fn reloaded(world: &CollisionSystem) -> CollisionSystem {
    let loaded = load_postcard(&postcard::to_allocvec(world).unwrap()).unwrap();
    assert_eq!(look(&loaded), look(world));
    loaded
}

#[test]
fn the_first_release_s_saves_still_open() {
    for mut world in [load_json(JSON).unwrap(), load_postcard(POSTCARD).unwrap()] {
        assert_eq!(world.checksum(), CHECKSUM);
        assert_eq!(look(&world), look(&showcase()));

        let rider = world.actors().next().unwrap();
        assert_eq!(rider.exact_position(), Vec2::new(fx!(6.75), fx!(8)));
        assert_eq!(rider.lift_speed(), Vec2::new(fx!(2.25), fx!(0)));
        let contacts: Vec<_> = world.end_frame().iter().map(|it| (it.phase, it.distance)).collect();
        assert_eq!(contacts, [(Phase::Stay, None), (Phase::End, None), (Phase::Stay, Some(13))]);
    }
}

#[test]
fn the_format_does_not_change_without_its_version() {
    let world = showcase();
    assert_eq!(postcard::to_allocvec(&world).unwrap(), POSTCARD);
    assert_eq!(serde_json::to_value(&world).unwrap(), serde_json::from_str::<Value>(JSON).unwrap());
}

#[test]
fn saves_with_terrain_still_open() {
    for world in [load_json(TERRAIN_JSON).unwrap(), load_postcard(TERRAIN_POSTCARD).unwrap()] {
        assert_eq!(world.checksum(), TERRAIN_CHECKSUM);
        assert_eq!(look(&world), look(&terrain_showcase()));
        for (loaded, built) in world.bodies().zip(terrain_showcase().bodies()) {
            assert!(loaded.parts().eq(built.parts()), "{}", loaded.id());
        }
        assert_eq!(world.wrap(Axis::X).map(|wrap| (wrap.start, wrap.period)), Some((-16, 48)));
        assert_eq!(world.solids().next().unwrap().exact_position().x, fx!(-14.75));
        assert_eq!(world.touches().len(), 1);
    }
}

#[test]
fn the_format_of_terrain_does_not_change_without_its_version() {
    let (world, json) = (terrain_showcase(), serde_json::from_str::<Value>(TERRAIN_JSON).unwrap());
    assert_eq!(postcard::to_allocvec(&world).unwrap(), TERRAIN_POSTCARD);
    assert_eq!(serde_json::to_value(&world).unwrap(), json);
}

#[test]
fn the_order_of_keys_does_not_matter() {
    let sorted = serde_json::from_str::<Value>(JSON).unwrap().to_string();
    assert_eq!(load_json(&sorted).unwrap().checksum(), CHECKSUM);
}

#[test]
fn a_later_version_is_named_whatever_its_layout() {
    assert_eq!(load_json(r#"{"v3": ["anything"]}"#).unwrap_err(), LoadError::Version(3));
    assert_eq!(load_postcard(&[3, 0xff]).unwrap_err(), LoadError::Version(3));
    let error = serde_json::from_str::<CollisionSystem>(&JSON.replace("v1", "v3")).unwrap_err();
    assert!(error.to_string().contains("format version 3"), "{error}");
}

#[test]
fn what_is_no_save_is_unreadable() {
    for text in ["", "{}", "null", "[1]", r#""v1""#, r#"{"v0": {}}"#, r#"{"volume": 3}"#] {
        assert!(matches!(load_json(text), Err(LoadError::Unreadable(_))), "{text}");
    }
    assert!(matches!(load_postcard(&[0; 64]), Err(LoadError::Unreadable(_))));
}

#[test]
fn tiles_keep_their_places_in_runs_of_any_length() {
    let mut grid = TileGrid::new(Point::new(-9, -9), Size::new(3, 5), 310, 310).unwrap();
    for row in 0..310 {
        let tile =
            if row % 5 == 4 { Tile::Solid } else { Tile::OneWay(Dir::ALL[row as usize % 5]) };
        (0..=row).for_each(|column| grid.set_tile(Cell::new(column, row), tile).unwrap());
    }
    let mut world = CollisionSystem::new();
    let id = world.add_grid(grid).unwrap();
    assert!(reloaded(&world).grid(id).unwrap().tiles().eq(world.grid(id).unwrap().tiles()));
    assert!(postcard::to_allocvec(&world).unwrap().len() < 5000);
}

#[test]
fn a_lift_whose_moves_cancel_out_still_speaks_for_its_rider() {
    let mut world = CollisionSystem::new();
    let lift = world.add_solid(Solid::new(Rect::new(0, 0, 8, 8))).unwrap();
    let cargo = world.add_actor(Actor::new(Rect::new(8, 0, 8, 8))).unwrap();
    world.solid_mut(lift).unwrap().move_x(fx!(2));
    world.solid_mut(lift).unwrap().move_x(fx!(-2));
    assert_eq!(reloaded(&world).actor(cargo).unwrap().lift_speed(), Vec2::ZERO);
}

#[test]
fn a_child_keeps_its_own_switch_under_a_disabled_parent() {
    let mut world = CollisionSystem::new();
    let rect = Rect::new(0, 0, 8, 8);
    let on = world.add_trigger(Trigger::new(rect)).unwrap();
    let off = world.add_trigger(Trigger::new(rect).disabled()).unwrap();
    let parent = world.add_solid(Solid::new(rect).disabled()).unwrap();
    world.attach(on, parent).and(world.attach(off, parent)).unwrap();

    let mut loaded = reloaded(&world);
    loaded.solid_mut(parent).unwrap().set_enabled(true);
    assert_eq!(loaded.triggers().map(|it| it.is_enabled()).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn odd_states_that_a_game_can_reach_are_kept() {
    let mut world = CollisionSystem::new().with_lift_frames(u32::MAX);
    let mut solid = Solid::new(Rect::new(0, 8, 8, 8));
    solid.set_bullet(true);
    solid.set_pushable(true);
    solid.set_remainder(Axis::Y, fx!(-0.5));
    let solid = world.add_solid(solid).unwrap();
    world.add_actor(Actor::new(Rect::new(0, 0, 8, 8)).with_hurtbox(Rect::WORLD)).unwrap();
    world.add_trigger(Trigger::new(Rect::WORLD).sensing_hurtboxes()).unwrap();
    for _ in 0..8 {
        world.solid_mut(solid).unwrap().move_x(actor_core::Fx::MAX);
        world.solid_mut(solid).unwrap().set_rect(Rect::new(Rect::WORLD.x, 8, 8, 8)).unwrap();
    }
    assert_eq!(world.solid(solid).unwrap().travel().x, i32::MAX);
    assert_eq!(reloaded(&world).end_frame(), world.end_frame());
    reloaded(&world);
}
