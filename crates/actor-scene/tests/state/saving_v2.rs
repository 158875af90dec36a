//! Version 2 of a scene's save, which adds pauses and closed touches.

use actor_core::{Actor, Layers, Rect};
use actor_scene::Scene;
use collision_system::LoadError;
use serde_json::{Value, json};

use crate::game::{Faller, Game};

// These are never written again: a later format gets new files.
const JSON: &str = include_str!("saves/scene-v2.json");
const POSTCARD: &[u8] = include_bytes!("saves/scene-v2.save");
const CHECKSUM: u64 = 0x9998_ddb1_e702_d60e;

/// A scene with a paused actor, whose touch a despawn has just ended.
fn showcase() -> Scene<Game> {
    let mut scene = Scene::<Game>::default();
    let body = Actor::new(Rect::new(0, 0, 8, 8));
    let sensor = scene.spawn_actor(body.sensing(Layers::ALL), Faller::default()).unwrap();
    let other = scene.spawn_actor(body, ()).unwrap();
    scene.update().unwrap();
    scene.edit(|cx| cx.pause(sensor, 2).and_then(|()| cx.despawn_body(other))).unwrap().unwrap();
    scene
}

fn edited(place: &str, value: Value) -> Result<Scene<Game>, LoadError> {
    let mut save: Value = serde_json::from_str(JSON).unwrap();
    *save.pointer_mut(&format!("/v2/additions/{place}")).unwrap() = value;
    Scene::load(&save)
}

#[test]
fn stored_saves_open_with_the_pause_and_no_second_end() {
    let loaded = [serde_json::from_str(JSON).unwrap(), postcard::from_bytes(POSTCARD).unwrap()];
    for mut scene in loaded.into_iter().chain([showcase()]) {
        assert_eq!(scene.checksum(), Ok(CHECKSUM));
        let speeds = [(); 3].map(|()| {
            scene.update().unwrap();
            scene
                .behaviors::<Faller>()
                .map(|(_, it)| format!("{:.1}", it.speed))
                .collect::<String>()
        });
        assert_eq!(speeds, ["0.3", "0.3", "0.6"]);
        assert_eq!(
            scene.game.hooks,
            ["actor#1 spawns", "actor#1 touches actor#2", "actor#1 leaves actor#2"]
        );
        assert_eq!(postcard::to_allocvec(&scene).unwrap()[0], 1, "it needs version 2 no longer");
    }
}

#[test]
fn the_format_does_not_change_without_its_version() {
    assert_eq!(postcard::to_allocvec(&showcase()).unwrap(), POSTCARD);
    let stored: Value = serde_json::from_str(JSON).unwrap();
    assert_eq!(serde_json::to_value(showcase()).unwrap(), stored);
}

#[test]
fn the_checksum_covers_each_addition() {
    for (place, value) in [("pauses/0/1", json!(3)), ("closed_touches", json!([]))] {
        assert_ne!(edited(place, value).unwrap().checksum(), Ok(CHECKSUM), "{place}");
    }
}

#[test]
fn a_bad_addition_is_refused_with_its_cause() {
    let additions = &serde_json::from_str::<Value>(JSON).unwrap()["v2"]["additions"];
    let (pause, closed) = (&additions["pauses"][0], &additions["closed_touches"][0]);
    for (place, value, cause) in [
        ("pauses/0/0", closed[1].clone(), "actor#2 is paused but has no behaviour"),
        ("pauses/0/1", json!(0), "actor#1 is paused for no frames"),
        ("pauses", json!([pause, pause]), "actor#1 is paused twice"),
        ("closed_touches", json!([closed, closed]), "the closed touches are out of order"),
    ] {
        let reason = edited(place, value).unwrap_err().to_string();
        assert!(reason.contains(cause), "{place}: {reason}");
    }
}

#[test]
fn pauses_and_touches_pass_the_rewind_check() {
    let meddle = |scene: &mut Scene<Game>, frame: u64| {
        let first = scene.world().actors().next().unwrap();
        let (id, body) = (first.id(), Actor::new(first.rect()).sensing(Layers::ALL));
        match frame % 7 {
            0 => scene.edit(|cx| cx.pause(id, 3)).unwrap().unwrap(),
            1 => _ = scene.spawn_actor(body, Faller::default()).unwrap(),
            2 if scene.world().len() > 1 => scene.despawn(id).unwrap(),
            _ => {}
        }
    };
    assert_eq!(showcase().check_rewinds(40, meddle), Ok(()));
}
