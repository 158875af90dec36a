//! Every fixture, saved in other ways and then broken in many.

use std::fs;

use actor_core::Size;
use collision_system::CollisionSystem;
use fastrand::Rng;
use level_import::{Bitmap, Level, LoadError, Loader, Rules};

use crate::{fixture, load};

/// Each level, with a file that it reads.
const FILES: [(&str, &str); 16] = [
    ("room.txt", "room.txt"),
    ("tower.ldtk", "tower.ldtk"),
    ("tower.ldtk", "tower/Belfry.ldtkl"),
    ("cave.tmx", "cave.tmx"),
    ("cave.tmx", "art/cave.tsx"),
    ("cave.tmx", "art/chest.tx"),
    ("cave.tmj", "cave.tmj"),
    ("cave.tmj", "art/cave.tsj"),
    ("cave.tmj", "art/chest.tj"),
    ("encodings.tmx", "encodings.tmx"),
    ("endless.tmx", "endless.tmx"),
    ("endless.tmj", "endless.tmj"),
    ("caves.world", "caves.world"),
    ("painted.ldtk", "painted.ldtk"),
    ("ogmo/levels/cliff.json", "ogmo/levels/cliff.json"),
    ("ogmo/game.ogmo", "ogmo/game.ogmo"),
];

const NUMBERS: [&str; 12] = [
    "0",
    "-1",
    "0.5",
    "4097",
    "536870912",
    "-536870912",
    "2147483647",
    "-2147483648",
    "4294967295",
    "1e308",
    "1e-320",
    "null",
];

fn text(file: &str) -> String {
    fs::read_to_string(fixture(file)).unwrap()
}

fn load_with(level: &str, file: &str, bytes: &[u8]) -> Result<Level, LoadError> {
    Loader::new().file(fixture(file), bytes).load(fixture(level))
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    for (level, file) in FILES {
        let text = text(file);
        let spaced = text.replace("\n", " \t\n").replace("Down, \t", "Down,");
        let slash = if file.ends_with('x') { r"\" } else { r"\\" };
        let backslashed =
            text.replace("art/", &format!(".{slash}art{slash}")).replace("tower/", r"tower\\");
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [text.replace('\n', "\r\n"), format!("\u{feff}{text}"), spaced, backslashed];
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(load_with(level, file, &bytes).unwrap(), load(level), "{file}");
        }
    }
}

#[test]
fn whole_numbers_in_json_may_end_in_a_zero_fraction() {
    let map = r#"{"width":2.0,"height":1.0,"tilewidth":8.0,"tileheight":8.0,"layers":[
        {"type":"objectgroup","name":"a \"1.0\" b","objects":[{"id":1.0,"x":1.0e1,"y":2.05}]}]}"#;
    let level = Level::from_tiled(map).unwrap();
    let room = &level.rooms()[0];
    assert_eq!((room.bounds().w, room.layers()[0].name()), (16, r#"a "1.0" b"#));
    assert_eq!(room.entities().next().unwrap().position(), (10, 2).into());
    let error = Level::from_tiled(&map.replace("8.0", "8.5")).unwrap_err().to_string();
    assert!(error.ends_with("`8.5`, expected a whole number"), "{error}");
}

#[test]
fn a_cut_file_is_an_error_that_names_it() {
    let mut rng = Rng::with_seed(1);
    // Any start of a drawing is a drawing.
    for (level, file) in &FILES[1..] {
        let whole = text(file).trim_end().as_bytes().to_vec();
        for _ in 0..100 {
            let error = load_with(level, file, &whole[..rng.usize(..whole.len())]).unwrap_err();
            assert_eq!(error.path(), fixture(file), "{error}");
        }
    }
}

fn corrupt(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let at = rng.usize(..bytes.len());
    let end = (at + rng.usize(1..40)).min(bytes.len() - 1).max(at);
    match rng.u8(..8) {
        0 => bytes[at] = rng.u8(..),
        1 => bytes[at] = rng.alphanumeric() as u8,
        2 => drop(bytes.drain(at..end)),
        3 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        _ => {
            let start = (at..bytes.len()).find(|&i| bytes[i].is_ascii_digit()).unwrap_or(at);
            let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            bytes.splice(start..start + digits, rng.choice(NUMBERS).unwrap().bytes());
        }
    }
}

#[test]
fn a_corrupt_file_never_panics() {
    let mut rng = Rng::with_seed(2);
    let (mut loaded, mut refused) = (0, 0);
    for (level, file) in FILES {
        let whole = text(file).into_bytes();
        for _ in 0..300 {
            let mut bytes = whole.clone();
            for _ in 0..rng.u8(1..4) {
                corrupt(&mut bytes, &mut rng);
            }
            match load_with(level, file, &bytes) {
                Ok(level) => {
                    exercise(&level);
                    loaded += 1;
                }
                Err(error) => {
                    assert!(error.path().is_absolute(), "{error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(loaded > 500 && refused > 500, "{loaded} loaded, {refused} refused");
}

fn exercise(level: &Level) {
    let mut picture = Bitmap::new(Size::new(8, 8)).unwrap();
    let image = picture.clone();
    for room in level.rooms() {
        room.sprites().for_each(|sprite| picture.draw(sprite, &image, room.bounds().position()));
        assert!(Rules::new().explain(room).len() >= room.layers().len().saturating_sub(1));
        let cells = room.layers().iter().flat_map(|layer| layer.cells());
        let rects = cells
            .flat_map(|cell| cell.hitboxes())
            .chain(room.entities().flat_map(|e| e.hitboxes()));
        assert!(rects.into_iter().all(|rect| rect.w > 0 && rect.h > 0));
        let mut world = CollisionSystem::new();
        if let Ok(walls) = room.spawn(&mut world, &Rules::new()) {
            walls.despawn(&mut world);
        }
        assert!(world.is_empty());
    }
}
