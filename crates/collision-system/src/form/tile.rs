use actor_core::Dir;

use crate::id::PixelMaskId;

/// The contents of one cell of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Tile {
    /// An empty cell, written as `.`.
    #[default]
    Empty,
    /// A wall, written as `#`.
    Solid,
    /// A one-way, which blocks an actor only when it steps in through this side. It is written as
    /// `^`, `v`, `<` or `>`.
    OneWay(Dir),
    /// A tile that consists of the filled pixels of one of its grid's pixel masks, such as a slope.
    Shaped(PixelMaskId),
    /// A one-way that has this pixel mask and this face. It blocks a step against its face, unless
    /// the actor already overlaps one of its pixels.
    ShapedOneWay(PixelMaskId, Dir),
}

impl Tile {
    /// A floor that rises from the bottom left corner of its cell to the top right, written as `/`.
    pub const SLOPE_UP: Self = Self::Shaped(PixelMaskId::SLOPE_UP);
    /// A floor that falls from the top left corner of its cell to the bottom right, written as `\`.
    pub const SLOPE_DOWN: Self = Self::Shaped(PixelMaskId::SLOPE_DOWN);

    /// Returns the tile that one of `. # ^ v < > / \` stands for, or `None` for any other
    /// character.
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            '.' => Self::Empty,
            '#' => Self::Solid,
            '^' => Self::OneWay(Dir::Up),
            'v' => Self::OneWay(Dir::Down),
            '<' => Self::OneWay(Dir::Left),
            '>' => Self::OneWay(Dir::Right),
            '/' => Self::SLOPE_UP,
            '\\' => Self::SLOPE_DOWN,
            _ => return None,
        })
    }

    /// Returns the character that stands for the tile. Shaped tiles other than the two slopes all
    /// give `%`, which [`from_symbol`](Self::from_symbol) does not read.
    pub const fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Solid => '#',
            Self::OneWay(Dir::Up) => '^',
            Self::OneWay(Dir::Down) => 'v',
            Self::OneWay(Dir::Left) => '<',
            Self::OneWay(Dir::Right) => '>',
            Self::SLOPE_UP => '/',
            Self::SLOPE_DOWN => '\\',
            Self::Shaped(_) | Self::ShapedOneWay(..) => '%',
        }
    }

    /// Returns the side on which the tile blocks if it is a one-way, and `None` otherwise.
    pub const fn one_way_face(self) -> Option<Dir> {
        match self {
            Self::OneWay(face) | Self::ShapedOneWay(_, face) => Some(face),
            Self::Empty | Self::Solid | Self::Shaped(_) => None,
        }
    }

    /// Returns the id of the tile's pixel mask, or `None` if the tile is not shaped.
    pub const fn pixel_mask(self) -> Option<PixelMaskId> {
        match self {
            Self::Shaped(id) | Self::ShapedOneWay(id, _) => Some(id),
            Self::Empty | Self::Solid | Self::OneWay(_) => None,
        }
    }
}
