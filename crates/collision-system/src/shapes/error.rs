use core::fmt;

use actor_core::{Fx, Rect, Vec2};

use super::{Aabb, ShapeId};

/// The reason why a shape or a call was refused. A call that is refused changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// The shape was removed, or belongs to another space.
    Stale(ShapeId),
    /// A mass is zero or less.
    Mass(Fx),
    /// A half size is negative.
    HalfSize(Vec2),
    /// A box is not wholly inside [`Rect::WORLD`].
    OutsideWorld(Aabb),
    /// The space has given out 2⁶⁴ - 1 handles.
    Full,
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stale(id) => write!(f, "{id} is not in this space"),
            Self::Mass(mass) => write!(f, "mass {mass} is refused: it must be more than 0"),
            Self::HalfSize(half) => write!(f, "half size {half} is negative"),
            Self::OutsideWorld(bounds) => {
                let (low, high) = (Rect::WORLD.x, Rect::WORLD.right());
                write!(f, "box {bounds} is outside the world, which covers {low}..{high}")
            }
            Self::Full => f.write_str("the space has no handle left for another shape"),
        }
    }
}

impl core::error::Error for ShapeError {}
