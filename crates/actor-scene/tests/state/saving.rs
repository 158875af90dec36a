use actor_core::{Rect, Solid, Trigger, fx};
use actor_scene::Scene;
use collision_system::LoadError;
use serde_json::{Value, json};

use crate::game::{Faller, Game, Zone, showcase};

// Saves of the first release. They are never written again: a later format gets new files.
const JSON: &str = include_str!("saves/scene-v1.json");
const POSTCARD: &[u8] = include_bytes!("saves/scene-v1.save");
const CHECKSUM: u64 = 0xad28_6153_2b02_56a5;

fn load_json(save: &str) -> Result<Scene<Game>, LoadError> {
    Scene::load(&mut serde_json::Deserializer::from_str(save))
}

fn load_postcard(save: &[u8]) -> Result<Scene<Game>, LoadError> {
    Scene::load(&mut postcard::Deserializer::from_bytes(save))
}

fn edited(place: &str, value: Value) -> Result<Scene<Game>, LoadError> {
    let mut save: Value = serde_json::from_str(JSON).unwrap();
    *save.pointer_mut(&format!("/v1/{place}")).unwrap() = value;
    Scene::load(&save)
}

#[test]
fn the_first_release_s_saves_still_open() {
    for mut scene in [load_json(JSON).unwrap(), load_postcard(POSTCARD).unwrap(), showcase()] {
        assert_eq!(scene.checksum(), Ok(CHECKSUM));
        scene.update().unwrap();
        // No second `on_spawn` or `on_exit`, and the hooks that were owed.
        assert_eq!(scene.game.hooks, ["actor#6 hits solid#2 up", "solid#2 squishes actor#5 down"]);
    }
}

#[test]
fn the_format_does_not_change_without_its_version() {
    assert_eq!(postcard::to_allocvec(&showcase()).unwrap(), POSTCARD);
    assert_eq!(
        serde_json::to_value(showcase()).unwrap(),
        serde_json::from_str::<Value>(JSON).unwrap()
    );
}

#[test]
fn a_loaded_solid_still_hears_of_hits() {
    let mut scene = load_postcard(POSTCARD).unwrap();
    scene.update().unwrap();
    let jumper = scene.world().actors().next().unwrap().id();
    scene.edit(|cx| cx.actor_mut(jumper).unwrap().move_x(fx!(-20))).unwrap();
    assert_eq!(scene.game.hooks.last().unwrap(), "actor#6 hits solid#2 left");
}

#[test]
fn the_checksum_covers_every_part() {
    for (place, value) in [
        ("game/hooks", json!([""])),
        ("behaviors/0/state/faller/speed", json!(1)),
        ("behaviors/0/retired", json!(true)),
        ("closed_contacts", json!([])),
        ("owed_hooks/0/hit/tag", json!(1)),
        ("world/v1/frame", json!(2)),
    ] {
        assert_ne!(edited(place, value).unwrap().checksum(), Ok(CHECKSUM), "{place}");
    }
}

#[test]
fn a_behaviour_whose_body_is_gone_is_left_out() {
    let mut told = Scene::<Game>::default();
    let rect = Rect::new(0, 0, 8, 8);
    told.spawn_solid(Solid::new(rect), ()).unwrap();
    let zone = told.spawn_trigger(Trigger::new(rect), Zone::default()).unwrap();
    let mut untold = told.clone();
    told.despawn(zone).unwrap();
    untold.world_mut().remove(zone).unwrap();
    assert_eq!(untold.checksum(), told.checksum());
    assert_eq!(postcard::to_allocvec(&untold), postcard::to_allocvec(&told));
}

#[test]
fn a_later_version_is_named() {
    assert_eq!(load_json(r#"{"v3": 0}"#).unwrap_err(), LoadError::Version(3));
    assert_eq!(load_postcard(&[9]).unwrap_err(), LoadError::Version(9));
    assert_eq!(edited("world", json!({"v5": {}})).unwrap_err(), LoadError::Version(5));
}

#[test]
fn a_save_that_is_cut_short_is_unreadable() {
    for end in 0..POSTCARD.len() {
        assert!(matches!(load_postcard(&POSTCARD[..end]), Err(LoadError::Unreadable(_))), "{end}");
    }
    for end in 0..JSON.trim_end().len() {
        assert!(matches!(load_json(&JSON[..end]), Err(LoadError::Unreadable(_))), "{end}");
    }
}

#[test]
fn no_flipped_bit_breaks_a_scene() {
    let mut loaded = 0;
    for bit in 0..8 * POSTCARD.len() {
        let mut save = POSTCARD.to_vec();
        save[bit / 8] ^= 1 << (bit % 8);
        let Ok(mut scene) = load_postcard(&save) else { continue };
        (0..10).for_each(|_| drop(scene.update().unwrap()));
        assert!(scene.behaviors::<Faller>().all(|(id, _)| id.as_actor().is_some()));
        let again = load_postcard(&postcard::to_allocvec(&scene).unwrap()).unwrap();
        assert_eq!(again.checksum(), scene.checksum());
        loaded += 1;
    }
    assert!((100..8 * POSTCARD.len()).contains(&loaded), "{loaded}");
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    let save = &serde_json::from_str::<Value>(JSON).unwrap()["v1"];
    let closed = &save["closed_contacts"][0];
    let floor = &save["world"]["v1"]["bodies"][0]["id"];
    for (place, value, cause) in [
        ("world/v1/registrations", json!(1), "is inconsistent: solid#2 is not among 1"),
        (
            "behaviors/0/body",
            closed[1].clone(),
            "actor#4 has the behaviour \"faller\", but is not in",
        ),
        ("behaviors/0/body", floor.clone(), "but that is listed for actors"),
        ("behaviors/1", save["behaviors"][0].clone(), "but already has another"),
        ("behaviors/0/state", json!({"dragon": {}}), "no behaviour is listed as \"dragon\""),
        ("behaviors/0/state", json!({}), "expected one behaviour"),
        ("behaviors/2/state", json!({"piston": 1, "zone": {"age": 1}}), "expected one behaviour"),
        ("behaviors/0/state/faller/speed", json!("fast"), "invalid type: string \"fast\""),
        ("closed_contacts", json!([closed, closed]), "out of order"),
        ("owed_hooks/0/hit/solid", floor.clone(), "owed to solid#1, which has no behaviour"),
    ] {
        let reason = edited(place, value).unwrap_err().to_string();
        assert!(reason.contains(cause), "{place}: {reason}");
    }
}

#[test]
fn a_behaviour_that_had_its_last_hook_stays_still() {
    let mut scene = edited("behaviors/3/retired", json!(true)).unwrap();
    scene = load_postcard(&postcard::to_allocvec(&scene).unwrap()).unwrap();
    scene.update().unwrap();
    assert_eq!(scene.behaviors::<Zone>().next().unwrap().1.age, 1);
}
