use actor_core::{Dir, Fx, Pixels, Point};

/// Left or right, relative to the player. When [gravity](crate::Controller::gravity) is not down,
/// the sides turn with the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// Towards lower x, when gravity is down.
    Left,
    /// Towards higher x, when gravity is down.
    #[default]
    Right,
}

impl Side {
    /// Returns the side that a signed number points to, or `None` for zero.
    pub const fn from_sign(sign: i32) -> Option<Self> {
        match sign {
            0 => None,
            1.. => Some(Self::Right),
            _ => Some(Self::Left),
        }
    }

    /// Returns -1 for left and 1 for right.
    pub const fn sign(self) -> i32 {
        self.dir().sign()
    }

    /// Returns the other side.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Returns this side as a [`Dir`].
    pub const fn dir(self) -> Dir {
        match self {
            Self::Left => Dir::Left,
            Self::Right => Dir::Right,
        }
    }

    pub(crate) const fn offset(self, distance: Pixels) -> Point {
        self.dir().offset(distance)
    }

    /// Whether a sideways speed goes the other way. Zero does not.
    pub(crate) const fn opposes(self, speed: Fx) -> bool {
        speed.signum() == -self.sign()
    }
}

impl From<Side> for Dir {
    fn from(side: Side) -> Self {
        side.dir()
    }
}
