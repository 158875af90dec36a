use core::fmt;

use crate::{Pixels, Point};

/// One of the two axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Axis {
    /// The horizontal axis. Its coordinates grow to the right.
    X,
    /// The vertical axis. Its coordinates grow downwards.
    Y,
}

impl Axis {
    /// Both axes, in the order in which bodies move.
    pub const ALL: [Self; 2] = [Self::X, Self::Y];

    /// Returns the other axis.
    #[inline]
    #[must_use]
    pub const fn cross(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }

    /// Returns the direction in which coordinates grow on this axis: right or down.
    #[inline]
    pub const fn positive(self) -> Dir {
        match self {
            Self::X => Dir::Right,
            Self::Y => Dir::Down,
        }
    }

    /// Returns the direction in which coordinates shrink on this axis: left or up.
    #[inline]
    pub const fn negative(self) -> Dir {
        self.positive().opposite()
    }

    /// Returns the direction of a signed distance along this axis, or `None` for zero.
    #[inline]
    pub const fn dir(self, distance: Pixels) -> Option<Dir> {
        match distance {
            0 => None,
            1.. => Some(self.positive()),
            _ => Some(self.negative()),
        }
    }

    /// Returns an offset of `distance` pixels along this axis.
    #[inline]
    pub const fn offset(self, distance: Pixels) -> Point {
        match self {
            Self::X => Point::new(distance, 0),
            Self::Y => Point::new(0, distance),
        }
    }
}

/// One of the four directions. It also names the side of a box that faces that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Dir {
    /// Towards lower x.
    Left,
    /// Towards higher x.
    Right,
    /// Towards lower y.
    Up,
    /// Towards higher y.
    Down,
}

impl Dir {
    /// The four directions.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// Returns the axis that this direction runs along.
    #[inline]
    pub const fn axis(self) -> Axis {
        match self {
            Self::Left | Self::Right => Axis::X,
            Self::Up | Self::Down => Axis::Y,
        }
    }

    /// Returns whether coordinates grow in this direction, as they do to the right and downwards.
    #[inline]
    pub const fn is_positive(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }

    /// Returns 1 for right and down, -1 for left and up.
    #[inline]
    pub const fn sign(self) -> i32 {
        if self.is_positive() { 1 } else { -1 }
    }

    /// Returns the reverse direction.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// Returns an offset of `distance` pixels in this direction.
    #[inline]
    pub const fn offset(self, distance: Pixels) -> Point {
        self.axis().offset(distance.saturating_mul(self.sign()))
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        })
    }
}
