use actor_core::{Fx, Vec2};

use super::aabb::{along, bits};
use super::{Penetration, ShapeError};

/// The mass of a shape, which says how hard it is to push. It is above zero, and can be in any
/// unit, since only ratios count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Mass(Fx);

impl Mass {
    /// A mass of 1.
    pub const ONE: Self = Self(Fx::ONE);

    /// Creates a mass from a number.
    ///
    /// # Errors
    ///
    /// Fails with [`ShapeError::Mass`] if the number is zero or less.
    pub const fn new(mass: Fx) -> Result<Self, ShapeError> {
        if mass.signum() > 0 { Ok(Self(mass)) } else { Err(ShapeError::Mass(mass)) }
    }

    /// Returns the mass as a number.
    pub const fn get(self) -> Fx {
        self.0
    }
}

/// The way in which a shape responds to an overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Role {
    /// The shape pushes others and is pushed by them.
    Dynamic(Mass),
    /// The shape pushes others, and only the game moves it.
    Static,
    /// The shape neither pushes nor is pushed, and only reports contacts.
    Trigger,
}

impl Penetration {
    /// Returns how far the first box and the second box must each move to separate, given their
    /// roles.
    ///
    /// Two dynamic boxes share the depth in inverse proportion to their masses. The shares add up
    /// to the depth exactly, and the second box takes what rounding leaves over. A static box does
    /// not move. If either box is a trigger, neither moves.
    ///
    /// ```
    /// use pixelstep::shapes::{Aabb, Mass, Role};
    /// use pixelstep::{Rect, fx};
    ///
    /// let (imp, ogre) = (Aabb::from(Rect::new(0, 0, 8, 8)), Aabb::from(Rect::new(4, 0, 8, 8)));
    /// let (light, heavy) = (Role::Dynamic(Mass::ONE), Role::Dynamic(Mass::new(fx!(3))?));
    /// let (imp_moves, ogre_moves) = imp.penetration(ogre).unwrap().shares(light, heavy);
    /// assert_eq!((imp_moves.x, ogre_moves.x), (fx!(-3), fx!(1)));
    /// # Ok::<(), pixelstep::shapes::ShapeError>(())
    /// ```
    #[must_use = "this only asks, and moves nothing"]
    pub fn shares(self, first: Role, second: Role) -> (Vec2, Vec2) {
        let first_share = match (first, second) {
            (Role::Dynamic(Mass(own)), Role::Dynamic(Mass(other))) => {
                Fx::from_bits((bits(self.depth) * bits(other) / (bits(own) + bits(other))) as i64)
            }
            (Role::Dynamic(_), Role::Static) => self.depth,
            (Role::Static, Role::Dynamic(_)) => Fx::ZERO,
            (Role::Static, Role::Static) | (Role::Trigger, _) | (_, Role::Trigger) => {
                return (Vec2::ZERO, Vec2::ZERO);
            }
        };
        (along(self.normal, first_share), along(self.normal.opposite(), self.depth - first_share))
    }
}
