//! The terrain scene on this machine. `check` plays it on the others.

use pixelstep::Point;
use portable::{TerrainTally, terrain_scene};

#[test]
fn the_checksums_are_the_committed_ones() {
    assert_eq!(portable::terrain_report().unwrap(), include_str!("../terrain-checksums.txt"));
}

#[test]
fn the_scene_stays_busy_to_its_end() {
    let mut scene = terrain_scene().unwrap();
    (0..2000).for_each(|_| drop(scene.update().unwrap()));
    scene.game.tally = TerrainTally::default();
    (0..1000).for_each(|_| drop(scene.update().unwrap()));
    let tally = serde_json::to_value(scene.game.tally).unwrap();
    assert!(tally.as_object().unwrap().values().all(|count| count.as_u64() > Some(0)), "{tally}");
    let free = scene.world().actors().filter(|actor| actor.collision_detect(Point::ZERO).is_none());
    assert!(free.count() >= 14, "most of the 18 actors should not be stuck in a wall");
}

#[test]
fn the_scene_passes_the_rewind_check() {
    assert_eq!(terrain_scene().unwrap().check_rewinds(300, |_, _| {}), Ok(()));
}
