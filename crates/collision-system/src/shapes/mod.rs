//! Boxes off the pixel grid, for soft separation (crowds, knock-back) and projectiles.
//!
//! An [`Aabb`] answers questions about one pair of boxes: how to push one out of the other, and
//! when a moving one meets the other. A [`Space`] holds many boxes, and one call finds their
//! overlaps, separates them and reports contacts. Neither type knows of a
//! [`CollisionSystem`](crate::CollisionSystem).
//!
//! ```
//! use pixelstep::shapes::{Mass, Role, Shape, Space};
//! use pixelstep::{Phase, Rect, fx};
//!
//! let mut space = Space::new();
//! let imp = space.add(Shape::new(Rect::new(0, 0, 8, 8), Role::Dynamic(Mass::ONE)))?;
//! let ogre = space.add(Shape::new(Rect::new(6, 0, 8, 8), Role::Dynamic(Mass::new(fx!(3))?)))?;
//!
//! assert_eq!(space.step()[0].phase, Phase::Begin);
//! assert_eq!(space.get(imp)?.bounds.center.x, fx!(4) - fx!(1.5));
//! assert_eq!(space.get(ogre)?.bounds.center.x, fx!(10) + fx!(0.5));
//! assert_eq!(space.step()[0].phase, Phase::End);
//! # Ok::<(), pixelstep::shapes::ShapeError>(())
//! ```

mod aabb;
mod broadphase;
mod contact;
mod error;
mod mass;
mod roster;
#[cfg(feature = "serde")]
mod save;
mod shape;
mod solver;
mod space;
mod sweep;

pub use aabb::{Aabb, Penetration};
pub use contact::ShapeContact;
pub use error::ShapeError;
pub use mass::{Mass, Role};
pub use shape::{Shape, ShapeId};
pub use space::Space;
pub use sweep::SweepHit;
