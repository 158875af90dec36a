//! What properties usually mean.

use actor_core::Dir;

use super::words::{self, Hint, ONE_WAY, PASSIVE, SCENERY, SOLID, is_in};
use crate::{Fields, Value};

/// Words that leave the meaning of a solid word as it is: `hasCollision`, `solidTile`.
const FILLER: &str = "is has can use enable enabled tile object type";
/// Words that turn it round: `noCollision`.
const NEGATIONS: &str = "no non not disable disabled ignore without";

/// Old maps have only string properties, and often mean true by leaving one blank.
pub(super) fn truth(value: &Value) -> Option<bool> {
    match value {
        Value::Bool(flag) => Some(*flag),
        Value::Int(number) => Some(*number != 0),
        Value::Text(text) => match text.trim().to_ascii_lowercase().as_str() {
            "true" | "yes" | "1" | "" => Some(true),
            "false" | "no" | "0" => Some(false),
            _ => None,
        },
        _ => None,
    }
}

/// As [`truth`], but only for what is plainly a switch: not a number, and not blank.
pub(super) fn switch(value: &Value) -> Option<bool> {
    match value {
        Value::Bool(flag) => Some(*flag),
        Value::Text(text) if text.trim().starts_with(char::is_alphabetic) => truth(value),
        _ => None,
    }
}

/// The weightiest hint, and the property that gives it. One-way wins, and after that a property
/// whose name is the word alone.
pub(super) fn of_fields(fields: &Fields) -> Option<(Hint, &str)> {
    let hints = fields.iter().filter_map(|(name, value)| match of_plain_name(name, value) {
        Some(hint) => Some((hint, name, true)),
        None => Some((of_longer_name(name, value)?, name, false)),
    });
    let best = hints.max_by_key(|&(hint, _, is_plain)| (matches!(hint, Hint::OneWay(_)), is_plain));
    best.map(|(hint, name, _)| (hint, name))
}

fn solid_if(solid: bool) -> Hint {
    if solid { Hint::Solid } else { Hint::Passive }
}

fn named_side(value: &Value) -> Option<Dir> {
    words::side(&value.as_text()?.to_ascii_lowercase())
}

/// Text such as `collision = "oneway"`.
fn of_text(value: &Value) -> Option<Hint> {
    words::of_name(value.as_text()?)
        .map(|hint| if hint == Hint::Scenery { Hint::Solid } else { hint })
}

/// Reads `solid`, `isSolid`, `collides`, `one_way`, `bodyType` and the like.
fn of_plain_name(name: &str, value: &Value) -> Option<Hint> {
    let name = words::words(name).concat();
    let text = value.as_text();
    match name.strip_prefix("is").unwrap_or(&name) {
        name if is_in(ONE_WAY, name) => {
            named_side(value).or((truth(value) == Some(true)).then_some(Dir::Up)).map(Hint::OneWay)
        }
        name if is_in(SOLID, name) => truth(value).map(solid_if).or_else(|| of_text(value)),
        "bodytype" => Some(solid_if(text?.eq_ignore_ascii_case("static"))),
        // Before tiles had classes, people kept them in a property.
        "class" | "type" => {
            words::of_entity_name(text?).filter(|hint| matches!(hint, Hint::OneWay(_)))
        }
        _ => None,
    }
}

/// Reads a name that holds the word among others: `oneWayPlatform`, `engine:hasCollision`. A solid
/// word counts only beside words that cannot change its meaning, unlike in `collidesWithBullets`.
fn of_longer_name(name: &str, value: &Value) -> Option<Hint> {
    let words = words::words(name.rsplit([':', '.']).next()?);
    let has = |list| words.iter().any(|word| is_in(list, word));
    let is_negated = has(NEGATIONS);
    if let Some(Hint::OneWay(face)) = words::of_words(&words) {
        let is_on = (switch(value) == Some(true)).then_some(face);
        return named_side(value)
            .or(is_on)
            .filter(|_| !is_negated && !has(PASSIVE))
            .map(Hint::OneWay);
    }
    let is_harmless =
        |word: &String| [SOLID, SCENERY, FILLER, NEGATIONS].iter().any(|list| is_in(list, word));
    if !has(SOLID) || !words.iter().all(is_harmless) {
        return None;
    }
    match (switch(value), is_negated) {
        (Some(is_on), false) => Some(solid_if(is_on)),
        // That collision is not switched off says nothing of whether there is any.
        (is_on, true) => (is_on == Some(true)).then_some(Hint::Passive),
        (None, false) => of_text(value),
    }
}
