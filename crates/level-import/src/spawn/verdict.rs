//! What one thing of a room becomes, and why.

use std::fmt;

use actor_core::Dir;
use collision_system::{PixelMaskId, Tile};

use super::rule::Rule;
use super::words;
use crate::error::quote;
use crate::{Flip, Layer, Slope};

/// How one cell, entity or shape collides.
#[derive(Clone, Copy)]
pub(super) struct Verdict<'a> {
    pub kind: Tile,
    /// A one-way that is the tile's own turns when the tile is flipped. A layer's does not.
    pub turns: bool,
    pub slope: Option<&'a Slope>,
    pub why: Why<'a>,
}

/// The name or the property that a default rule went by.
#[derive(Clone, Copy)]
pub(super) enum Clue<'a> {
    Name(&'a str),
    Property(&'a str),
}

#[derive(Clone, Copy)]
pub(super) enum Why<'a> {
    /// A rule of the user's, and its place in their list.
    Rule(usize, &'a Rule),
    /// No rule matches, and the defaults are off.
    NoRule,
    Decal,
    /// It is a `/` or a `\` of an ASCII level.
    DrawnSlope,
    Own(Clue<'a>),
    /// It is a tile with collision shapes.
    Shapes,
    /// It has no clue of its own, so its layer decides.
    Layer(Basis<'a>),
}

/// What the default for a whole layer rests on.
#[derive(Clone, Copy)]
pub(super) enum Basis<'a> {
    Clue(Clue<'a>),
    NoClue,
    /// It is an IntGrid with no clue, and no other is named for walls.
    OnlyGrid,
    /// It would collide, if this other layer did not seem to hold the walls.
    Outranked(&'a Layer),
    /// Some of its contents are marked as solid, so the rest are not.
    MarksItsSolids,
}

impl<'a> Verdict<'a> {
    pub(super) fn new(kind: Tile, why: Why<'a>) -> Self {
        Self { kind, turns: false, slope: None, why }
    }

    pub(super) fn collides(self) -> bool {
        self.kind != Tile::Empty
    }

    /// The nearest that a `Tile` can say: only two slopes are known to every grid.
    pub(super) fn tile(self) -> Tile {
        let id = match self.slope {
            Some(slope) if *slope == Slope::RISING => PixelMaskId::SLOPE_UP,
            Some(slope) if *slope == Slope::FALLING => PixelMaskId::SLOPE_DOWN,
            _ => return self.kind,
        };
        self.kind.one_way_face().map_or(Tile::Shaped(id), |face| Tile::ShapedOneWay(id, face))
    }

    pub(super) fn is_guess(self) -> bool {
        !matches!(self.why, Why::Rule(..) | Why::NoRule | Why::Decal | Why::DrawnSlope)
    }

    pub(super) fn flipped(self, flip: Flip) -> Tile {
        let (Tile::OneWay(face), true) = (self.kind, self.turns) else {
            return self.kind;
        };
        let face = match (flip.diagonal, face) {
            (false, _) => face,
            (true, Dir::Up) => Dir::Left,
            (true, Dir::Left) => Dir::Up,
            (true, Dir::Down) => Dir::Right,
            (true, Dir::Right) => Dir::Down,
        };
        Tile::OneWay(match face {
            Dir::Left if flip.horizontal => Dir::Right,
            Dir::Right if flip.horizontal => Dir::Left,
            Dir::Up if flip.vertical => Dir::Down,
            Dir::Down if flip.vertical => Dir::Up,
            _ => face,
        })
    }
}

impl fmt::Display for Clue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Name(name) => {
                let word = words::keyword(name).unwrap_or_default();
                write!(f, "the word {} in {}", quote(&word), quote(name))
            }
            Self::Property(name) => write!(f, "the property {}", quote(name)),
        }
    }
}

impl fmt::Display for Basis<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clue(clue) => clue.fmt(f),
            Self::NoClue => f.write_str("no known word or property"),
            Self::OnlyGrid => f.write_str("an IntGrid is solid unless another is named for walls"),
            Self::Outranked(by) => write!(f, "the layer {} holds the walls", quote(&by.name)),
            Self::MarksItsSolids => f.write_str("only what is marked as solid collides here"),
        }
    }
}

impl fmt::Display for Why<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(index, rule) => write!(f, "rule {}: {rule}", index + 1),
            Self::NoRule => f.write_str("no rule matches, and the defaults are off"),
            Self::Decal => f.write_str("a decal is only a picture"),
            Self::DrawnSlope => f.write_str("it is drawn as a slope"),
            Self::Own(clue) => clue.fmt(f),
            Self::Shapes => f.write_str("the tile has collision shapes"),
            Self::Layer(_) => f.write_str("as its layer"),
        }
    }
}
