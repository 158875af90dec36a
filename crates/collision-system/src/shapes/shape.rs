use core::fmt;

use actor_core::{Axis, Fx, Layers, Rect, Tag, Vec2};

use super::{Aabb, Role, ShapeError};

/// The world reaches this far from the origin, each way.
const WORLD_REACH: Fx = Fx::from_int(Rect::WORLD.right());

/// The handle of a shape in a [`Space`](super::Space). Handles sort oldest first.
///
/// A space never gives one twice, so that of a removed shape stays stale for good. In another
/// space it may be stale or name a different shape; it never causes a panic.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct ShapeId(pub(super) u64);

impl fmt::Display for ShapeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "shape {}", self.0)
    }
}

impl fmt::Debug for ShapeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A body in a [`Space`](super::Space): a box, its role, and what it interacts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Shape {
    /// The box that the shape covers.
    pub bounds: Aabb,
    /// The way in which the shape responds to an overlap.
    pub role: Role,
    /// The layers that the shape is on.
    pub layer: Layers,
    /// The shape's layer mask. Two shapes interact when the mask of each accepts a layer of the
    /// other.
    pub mask: Layers,
    /// A number that the game chooses.
    pub tag: Tag,
    /// Whether the shape is enabled. A disabled shape interacts with nothing.
    pub enabled: bool,
}

impl Shape {
    /// Creates an enabled shape that is on the default layer and accepts every layer.
    pub fn new(bounds: impl Into<Aabb>, role: Role) -> Self {
        let (layer, mask) = (Layers::DEFAULT, Layers::ALL);
        Self { bounds: bounds.into(), role, layer, mask, tag: Tag(0), enabled: true }
    }

    /// Puts the shape on these layers.
    #[must_use]
    pub const fn with_layer(self, layer: Layers) -> Self {
        Self { layer, ..self }
    }

    /// Sets the shape's layer mask, so that it interacts only with shapes on these layers.
    #[must_use]
    pub const fn with_mask(self, mask: Layers) -> Self {
        Self { mask, ..self }
    }

    /// Sets the shape's tag, a number that the game chooses.
    #[must_use]
    pub const fn with_tag(self, tag: Tag) -> Self {
        Self { tag, ..self }
    }

    /// Checks that a space can hold it.
    pub(super) fn validate(&self) -> Result<(), ShapeError> {
        let Aabb { center, half_size } = self.bounds;
        if half_size.x.min(half_size.y) < Fx::ZERO {
            Err(ShapeError::HalfSize(half_size))
        } else if Axis::ALL.iter().any(|&axis| center[axis].abs() + half_size[axis] > WORLD_REACH) {
            Err(ShapeError::OutsideWorld(self.bounds))
        } else {
            Ok(())
        }
    }

    /// Moves a valid shape, as far as the edge of the world.
    pub(super) fn shift(&mut self, offset: Vec2) {
        let Aabb { center, half_size } = &mut self.bounds;
        for axis in Axis::ALL {
            let limit = WORLD_REACH - half_size[axis];
            center[axis] = (center[axis] + offset[axis]).clamp(-limit, limit);
        }
    }
}
