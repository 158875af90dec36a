//! What names usually mean. Games rely on these lists, so changing one is a breaking change.

use actor_core::Dir;

pub(super) const ONE_WAY: &str = "oneway jumpthru jumpthrough dropthru dropthrough semisolid";
pub(super) const SOLID: &str = "solid collision collider collide collidable";
pub(super) const SCENERY: &str = "wall ground floor terrain platform ledge block obstacle";
pub(super) const PASSIVE: &str = "no non not none empty air back background bg backdrop deco decor \
    decoration shadow parallax ladder rope vine water lava acid spike hazard danger death kill \
    trigger sensor zone spawn checkpoint exit goal coin pickup item moving touch hurt damage deadly";
/// Words that mean nothing to the rules, though a part of each would.
const COMPOUNDS: &str = "foreground midground middleground farground underground playground";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hint {
    OneWay(Dir),
    /// Something to pass through.
    Passive,
    /// Made for collision.
    Solid,
    /// Usually solid, but may be only a picture.
    Scenery,
}

/// Splits `oneWay_Walls2` into `oneway` and `walls`. Neighbours that spell a known word are joined
/// again, so that `ForeGround` and `fore_ground` read as `Foreground` does.
pub(super) fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lowercase = false;
    for letter in name.chars() {
        if after_lowercase && letter.is_uppercase() {
            spaced.push(' ');
        }
        after_lowercase = letter.is_lowercase();
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
    }
    let pieces: Vec<&str> = spaced.split_whitespace().collect();
    let is_known = |run: &[&str]| {
        let word = run.concat();
        [ONE_WAY, SOLID, SCENERY, PASSIVE, COMPOUNDS].iter().any(|list| is_in(list, &word))
    };
    let (mut words, mut rest) = (Vec::new(), &pieces[..]);
    while !rest.is_empty() {
        let length = (2..=rest.len().min(3)).rev().find(|&n| is_known(&rest[..n])).unwrap_or(1);
        words.push(rest[..length].concat());
        rest = &rest[length..];
    }
    words
}

/// Plurals count too.
pub(super) fn is_in(list: &str, word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    list.split(' ').any(|known| known == singular || known == word)
}

/// The first word of `name` that is in `list`.
pub(super) fn find(list: &str, name: &str) -> Option<String> {
    words(name).into_iter().find(|word| is_in(list, word))
}

pub(super) fn side(word: &str) -> Option<Dir> {
    match word {
        "up" => Some(Dir::Up),
        "down" => Some(Dir::Down),
        "left" => Some(Dir::Left),
        "right" => Some(Dir::Right),
        _ => None,
    }
}

pub(super) fn of_name(name: &str) -> Option<Hint> {
    of_words(&words(name))
}

pub(super) fn of_words(words: &[String]) -> Option<Hint> {
    if let Some(at) = words.iter().position(|word| is_in(ONE_WAY, word)) {
        // `one_way_platform_left` is the left end of a platform, so a side must follow at once.
        let face = words.get(at + 1).and_then(|word| side(word));
        return Some(Hint::OneWay(face.unwrap_or(Dir::Up)));
    }
    let hints = [(PASSIVE, Hint::Passive), (SOLID, Hint::Solid), (SCENERY, Hint::Scenery)];
    let has = |list| words.iter().any(|word| is_in(list, word));
    hints.into_iter().find(|(list, _)| has(list)).map(|(_, hint)| hint)
}

/// The word that gave `name` its hint.
pub(super) fn keyword(name: &str) -> Option<String> {
    [ONE_WAY, PASSIVE, SOLID, SCENERY].into_iter().find_map(|list| find(list, name))
}

/// An entity is the game's to spawn unless it is plainly part of the walls: a `Wall` or a
/// `OneWayPlatform` is, but a `Platform`, a `BreakableWall` or a `OneWayDoor` is not.
pub(super) fn of_entity_name(name: &str) -> Option<Hint> {
    let words = words(name);
    let hint = of_words(&words)?;
    if words.iter().any(|word| is_in(PASSIVE, word)) {
        return Some(Hint::Passive);
    }
    let plain = match hint {
        Hint::OneWay(_) => "wall box platform floor ledge up down left right",
        _ => "wall box",
    };
    let is_plain = |word: &String| [ONE_WAY, SOLID, plain].iter().any(|list| is_in(list, word));
    words.iter().all(is_plain).then_some(if hint == Hint::Scenery { Hint::Solid } else { hint })
}
