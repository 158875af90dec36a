//! One rule of the user's: what it matches, and how a rules file spells it.

use std::fmt::{self, Write};

use actor_core::Dir;
use collision_system::{PixelMaskId, Tile};

use super::properties::truth;
use super::slope::Keys;
use super::subject::Subject;
use crate::{Fields, Layer, Slope, TileInfo};

/// The values of `is` in a rules file. The first for each kind is the one that is printed.
pub(super) const KINDS: [(&str, Tile); 7] = [
    ("solid", Tile::Solid),
    ("empty", Tile::Empty),
    ("one-way", Tile::OneWay(Dir::Up)),
    ("one-way-up", Tile::OneWay(Dir::Up)),
    ("one-way-down", Tile::OneWay(Dir::Down)),
    ("one-way-left", Tile::OneWay(Dir::Left)),
    ("one-way-right", Tile::OneWay(Dir::Right)),
];

/// The value of `is` that stands for [`Rules::confirm`](super::Rules::confirm).
pub(super) const AS_GUESSED: &str = "as-guessed";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rule {
    pub selector: Selector,
    /// Empty, solid or a one-way.
    pub kind: Tile,
    pub slope: Option<Slope>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Selector {
    Layer(String),
    Value(String, u32),
    Tile(String, u32),
    Named(String),
    Flag(String),
    Has(String),
    Painted(String),
}

/// What a rule matched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Match {
    Thing,
    Layer,
}

impl Selector {
    pub(super) fn is(self, kind: Tile) -> Rule {
        let Some(shape) = kind.pixel_mask() else {
            return Rule { selector: self, kind, slope: None };
        };
        // Any other mask belongs to some grid, and means nothing here.
        let slope = match shape {
            PixelMaskId::SLOPE_UP => Some(Slope::RISING),
            PixelMaskId::SLOPE_DOWN => Some(Slope::FALLING),
            _ => None,
        };
        Rule { selector: self, kind: kind.one_way_face().map_or(Tile::Solid, Tile::OneWay), slope }
    }

    /// `parts` is a thing in `layer` and then, if it has one, its shape. `index` is the rule's own.
    pub(super) fn test(&self, index: usize, layer: &Layer, parts: &[Subject]) -> Option<Match> {
        let any = |test: &dyn Fn(&Subject) -> bool| parts.iter().any(test);
        let (by_part, by_layer) = match self {
            Self::Layer(name) => (false, is_within(layer, name)),
            Self::Value(name, value) => {
                (any(&|part| part.value == Some(*value)) && is_within(layer, name), false)
            }
            Self::Tile(tileset, id) => {
                let is_it = |tile: &TileInfo| tile.tileset() == tileset && tile.id == *id;
                (any(&|part| part.tile.is_some_and(is_it)), false)
            }
            Self::Named(name) => (any(&|part| part.names().any(|own| own == name)), false),
            Self::Flag(name) => {
                (any(&|part| is_set(part.fields, name)), is_set(&layer.fields, name))
            }
            Self::Has(name) => (any(&|part| part.fields.get(name).is_some()), false),
            Self::Painted(_) => (any(&|part| part.painted_rule == Some(index)), false),
        };
        by_part.then_some(Match::Thing).or(by_layer.then_some(Match::Layer))
    }

    pub(super) fn layer_name(&self) -> Option<&str> {
        match self {
            Self::Layer(name) | Self::Value(name, _) => Some(name),
            Self::Tile(..) | Self::Named(_) | Self::Flag(_) | Self::Has(_) | Self::Painted(_) => {
                None
            }
        }
    }
}

fn is_set(fields: &Fields, name: &str) -> bool {
    fields.get(name).and_then(truth) == Some(true)
}

/// Whether `name` is a run of whole parts of the layer's full name.
pub(super) fn is_within(layer: &Layer, name: &str) -> bool {
    format!("/{}/", layer.name).contains(&format!("/{name}/"))
}

pub(super) fn kind_name(kind: Tile) -> &'static str {
    KINDS.iter().find(|(_, known)| *known == kind).map_or("solid", |(name, _)| name)
}

/// Text as a TOML string.
pub(super) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.0.chars().try_for_each(|letter| match letter {
            '"' | '\\' => write!(f, "\\{letter}"),
            _ if letter.is_control() => write!(f, "\\u{:04X}", u32::from(letter)),
            _ => f.write_char(letter),
        })?;
        f.write_char('"')
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Layer(name) => write!(f, "layer = {}", Quoted(name)),
            Self::Value(name, value) => write!(f, "layer = {}, value = {value}", Quoted(name)),
            Self::Tile(tileset, id) => write!(f, "tileset = {}, tile = {id}", Quoted(tileset)),
            Self::Named(name) => write!(f, "named = {}", Quoted(name)),
            Self::Flag(name) => write!(f, "flag = {}", Quoted(name)),
            Self::Has(name) => write!(f, "has = {}", Quoted(name)),
            Self::Painted(tag) => write!(f, "painted = {}", Quoted(tag)),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{ {}", self.selector)?;
        if self.slope.is_none() || self.kind != Tile::Solid {
            write!(f, ", is = \"{}\"", kind_name(self.kind))?;
        }
        self.slope.iter().try_for_each(|slope| write!(f, ", {}", Keys(slope)))?;
        f.write_str(" }")
    }
}
