//! A damaged save gives an error or a sound world, and never a panic.

use std::collections::HashMap;

use collision_system::{CollisionSystem, LoadError};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::monkey::{act, look};
use crate::saving::{JSON, POSTCARD, TERRAIN_JSON, TERRAIN_POSTCARD, load_json, load_postcard};

/// Plays on, beside a copy that has been through another save.
fn assert_sound(mut world: CollisionSystem, rng: &mut Rng) {
    let mut copy = load_postcard(&postcard::to_allocvec(&world).unwrap()).unwrap();
    assert_eq!(world.clone().end_frame(), copy.clone().end_frame());
    for _ in 0..40 {
        let seed = rng.u64(..);
        assert_eq!(act(&mut world, seed), act(&mut copy, seed));
    }
    assert_eq!(look(&world), look(&copy));
    assert_eq!(world.validate(), Ok(()));
    load_postcard(&postcard::to_allocvec(&world).unwrap()).unwrap();
}

#[test]
fn a_save_that_is_cut_short_is_unreadable() {
    for (bytes, text) in [(POSTCARD, JSON), (TERRAIN_POSTCARD, TERRAIN_JSON)] {
        for end in 0..bytes.len() {
            assert!(matches!(load_postcard(&bytes[..end]), Err(LoadError::Unreadable(_))), "{end}");
        }
        for end in 0..text.trim_end().len() {
            assert!(matches!(load_json(&text[..end]), Err(LoadError::Unreadable(_))), "{end}");
        }
    }
}

#[test]
fn no_flipped_bit_breaks_a_world() {
    flip_each_bit(POSTCARD);
}

#[test]
fn no_flipped_bit_breaks_terrain() {
    flip_each_bit(TERRAIN_POSTCARD);
}

fn flip_each_bit(whole: &[u8]) {
    let (rng, mut loaded) = (&mut Rng::with_seed(1), 0);
    for bit in 0..8 * whole.len() {
        let mut save = whole.to_vec();
        save[bit / 8] ^= 1 << (bit % 8);
        if let Ok(world) = load_postcard(&save) {
            assert_sound(world, rng);
            loaded += 1;
        }
    }
    assert!((100..8 * whole.len()).contains(&loaded), "{loaded}");
}

/// Each way to change one value, or one member of a list, anywhere in `value`.
fn mutations(value: &Value) -> Vec<Value> {
    const EDGES: [i64; 12] = [
        0,
        1,
        -1,
        3,
        1 << 24,
        (1 << 29) - 9,
        -(1 << 29),
        1 << 30,
        (1 << 31) - 1,
        -(1 << 31),
        i64::MAX,
        i64::MIN,
    ];
    const WORDS: [&str; 9] = ["Left", "Down", "Y", "Stay", "End", "HalfUp", "bullet", "12#", "99#"];
    let mut all = vec![Value::Null];
    match value {
        Value::Number(number) => {
            let near =
                number.as_u64().into_iter().flat_map(|it| [0, 24, 25, 26].map(|bit| it ^ 1 << bit));
            let large = [u32::MAX.into(), (1 << 38) - 1, u64::MAX];
            all.extend(
                EDGES.map(Value::from).into_iter().chain(near.chain(large).map(Value::from)),
            );
        }
        Value::String(_) => all.extend(WORDS.map(Value::from)),
        Value::Array(items) => {
            for (at, item) in items.iter().enumerate() {
                let with =
                    |middle: &[Value]| [&items[..at], middle, &items[at + 1..]].concat().into();
                all.extend([with(&[]), with(&[item.clone(), item.clone()])]);
                all.extend(mutations(item).into_iter().map(|changed| with(&[changed])));
            }
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                all.extend(mutations(field).into_iter().map(|changed| {
                    let mut object = value.clone();
                    object[key] = changed;
                    object
                }));
            }
        }
        _ => {}
    }
    all
}

#[test]
fn no_changed_value_breaks_a_world_or_escapes_the_checksum() {
    change_each_value(JSON);
}

#[test]
fn no_changed_value_breaks_terrain_or_escapes_the_checksum() {
    change_each_value(TERRAIN_JSON);
}

fn change_each_value(whole: &str) {
    let (rng, mut saves_by_checksum) = (&mut Rng::with_seed(2), HashMap::new());
    for save in mutations(&serde_json::from_str(whole).unwrap()) {
        if let Ok(world) = CollisionSystem::load(&save) {
            let bytes = postcard::to_allocvec(&world).unwrap();
            assert_eq!(
                *saves_by_checksum.entry(world.checksum()).or_insert(bytes.clone()),
                bytes,
                "{save}"
            );
            assert_sound(world, rng);
        }
    }
    assert!(saves_by_checksum.len() > 500, "{}", saves_by_checksum.len());
}

#[test]
fn an_inconsistent_save_is_refused_with_its_cause() {
    let save: Value = serde_json::from_str(JSON).unwrap();
    let id = |body: usize| save["v1"]["bodies"][body]["id"].clone();
    let leg = |x, length| json!([{"leg": {"from": {"x": x, "y": 0, "w": 1, "h": 1}, "dir": "Right", "length": length}}]);
    let contact = &save["v1"]["contacts"][0];
    for (place, value, cause) in [
        ("frame", json!(u64::MAX), "frame 18446744073709551615 is past the last"),
        ("registrations", json!(7), "trigger#8 is not among 7 registrations"),
        ("registrations", json!(1_u64 << 38), "registrations are too many"),
        ("bodies/2/id", id(1), "solid#2 is listed after solid#2"),
        ("free_slots/0", json!([0]), "actor slot 0 is listed twice"),
        ("free_slots/0", json!([]), "actor slot 2 is past the 2 that are taken or free"),
        ("bodies/1/rect/w", json!(0), "solid#2: size 0x4 is empty"),
        ("bodies/1/rect/x", json!(i32::MAX), "is outside the world"),
        ("bodies/1/details", json!([{"parent": id(2)}]), "would make a cycle"),
        ("bodies/3/details", json!([{"parent": id(1)}]), "actor#4 cannot be attached"),
        ("bodies/3/details", json!(["bullet", "bullet"]), "Bullet repeats"),
        (
            "bodies/3/details",
            json!([{"remainder": {"x": 1_i64 << 32, "y": 0}}]),
            "(1, 0) is more than half",
        ),
        ("bodies/1/details", json!([{"lift_source": id(1)}]), "no body of its kind has LiftSource"),
        ("bodies/6/details", leg(0, 0), "a leg of 0 pixels"),
        ("bodies/6/details", leg(5, i32::MAX), "trigger#8: its path: "),
        ("bodies/0/tiles", Value::Null, "grid#1: it has no tiles"),
        ("bodies/1/tiles", save["v1"]["bodies"][0]["tiles"].clone(), "only a grid has tiles"),
        ("bodies/0/tiles/cell_size/w", json!(4), "its tiles cover 48x16"),
        ("bodies/0/tiles/rows", json!([]), "a grid of 0x0 cells"),
        ("bodies/0/tiles/rows/1", json!("11#"), "row 1 has 11 tiles, but the top row has 12"),
        ("bodies/0/tiles/rows/1", json!("11#?"), "'?' at column 11, row 1 is no tile"),
        ("bodies/0/tiles/rows/1", json!("4000000000#"), "row 1 has a count that is not 1 to 99"),
        ("bodies/0/tiles/rows/1", json!("12#3"), "row 1 has a count"),
        ("contacts/1", contact.clone(), "is out of order"),
        ("contacts/0/other", contact["trigger"].clone(), "has a contact with itself"),
        ("contacts/0/other", json!(id(3).as_u64().unwrap() + 1), "in slot 1 is not the actor#4"),
        ("contacts/0/distance", json!(-4), "took -4 steps"),
    ] {
        assert_inconsistent(&save, &format!("/v1/{place}"), value, cause);
    }
}

#[test]
fn bad_terrain_in_a_save_is_refused_with_its_cause() {
    let save: Value = serde_json::from_str(TERRAIN_JSON).unwrap();
    let numbered = |n: u32| {
        let row =
            |y: u32| String::from_iter((0..4).map(|x| ['.', '#'][(n >> (4 * y + x) & 1) as usize]));
        Vec::from_iter((0..4).map(row))
    };
    for (place, value, cause) in [
        ("wrap/0/period", json!(0), "period of 0"),
        ("wrap/0/period", json!(47), "47"),
        ("wrap/0/start", json!(0), "does not start within the period"),
        ("bodies/2/shape/pixels", json!([]), "0x0"),
        ("bodies/2/shape/pixels", json!([".#.", "##"]), "row 1"),
        ("bodies/2/shape/pixels", json!(["###"]), "3x1"),
        ("bodies/2/shape/pixels", json!([".#.", "#?#"]), "'?'"),
        ("bodies/0/shape/tiles/pixel_masks/0", json!(["##"]), "2x1"),
        (
            "bodies/0/shape/tiles/pixel_masks",
            json!(Vec::from_iter((1..1100).map(numbered))),
            "1024",
        ),
        ("bodies/0/shape/tiles/shaped/0/pixel_mask", json!(3), "pixel mask"),
        ("bodies/0/shape/tiles/shaped/0/cell/column", json!(3), "two tiles at"),
        ("bodies/0/shape/tiles/shaped/0/cell/column", json!(12), "outside the grid"),
        ("bodies/3/shape", json!({"pixels": ["##"]}), "only a solid"),
        (
            "bodies/6/additions",
            json!([{"holder": save["v2"]["bodies"][3]["id"]}, {"sensing": 1}]),
            "no body of its kind",
        ),
    ] {
        assert_inconsistent(&save, &format!("/v2/{place}"), value, cause);
    }
}

fn assert_inconsistent(save: &Value, place: &str, value: Value, cause: &str) {
    let mut save = save.clone();
    *save.pointer_mut(place).unwrap() = value;
    match CollisionSystem::load(&save) {
        Err(LoadError::Inconsistent(reason)) => {
            assert!(reason.contains(cause), "{place}: {reason}")
        }
        other => panic!("{place}: {:?}", other.err()),
    }
}
