use actor_core::Dir;

use crate::id::PixelMaskId;

/// What one cell of a grid holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Tile {
    /// Nothing: `.`
    #[default]
    Empty,
    /// A wall: `#`
    Solid,
    /// Blocks only steps that cross, from outside, its side that looks this way: `^ v < >`
    OneWay(Dir),
    /// Only the filled pixels of one of its grid's pixel masks, such as a slope.
    Shaped(PixelMaskId),
    /// A one-way with that pixel mask and that face. It blocks a step against its face from where
    /// the actor is on none of its pixels.
    ShapedOneWay(PixelMaskId, Dir),
}

impl Tile {
    /// A floor that rises from the bottom left corner of its cell to the top right: `/`
    pub const SLOPE_UP: Self = Self::Shaped(PixelMaskId::SLOPE_UP);
    /// A floor that falls from the top left corner of its cell to the bottom right: `\`
    pub const SLOPE_DOWN: Self = Self::Shaped(PixelMaskId::SLOPE_DOWN);

    /// Returns the tile that one of `. # ^ v < > / \` stands for.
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

    /// Returns the character that stands for it. Shaped tiles other than the two slopes all give
    /// `%`, which [`from_symbol`](Self::from_symbol) does not read.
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

    /// Returns the way that its blocking face looks, if it is a one-way.
    pub const fn one_way_face(self) -> Option<Dir> {
        match self {
            Self::OneWay(face) | Self::ShapedOneWay(_, face) => Some(face),
            Self::Empty | Self::Solid | Self::Shaped(_) => None,
        }
    }

    /// Returns the pixel mask that it names, if it is shaped.
    pub const fn pixel_mask(self) -> Option<PixelMaskId> {
        match self {
            Self::Shaped(id) | Self::ShapedOneWay(id, _) => Some(id),
            Self::Empty | Self::Solid | Self::OneWay(_) => None,
        }
    }
}
