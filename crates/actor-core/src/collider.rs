use crate::{Layers, Point, Rect, Tag};

/// A rectangle, with the layers that decide what it interacts with, and the game's tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Collider {
    /// The pixels that the collider covers.
    pub rect: Rect,
    /// The layers that the collider is on.
    pub layer: Layers,
    /// The layer mask: the layers that the collider can interact with.
    pub mask: Layers,
    /// A number that the game chooses.
    pub tag: Tag,
}

impl Collider {
    /// Creates a collider that is on the default layer and accepts every layer.
    pub const fn new(rect: Rect) -> Self {
        Self { rect, layer: Layers::DEFAULT, mask: Layers::ALL, tag: Tag(0) }
    }

    /// Returns whether the mask of each collider accepts a layer of the other. Their positions do
    /// not matter.
    #[inline]
    pub const fn interacts(&self, other: &Self) -> bool {
        self.mask.intersects(other.layer) && other.mask.intersects(self.layer)
    }

    /// Returns whether the two colliders interact, and would share a pixel if this one were moved
    /// by `offset`.
    #[inline]
    pub fn intersects(&self, other: &Self, offset: Point) -> bool {
        self.overlap(other, offset).is_some()
    }

    /// Returns the rectangle that the two colliders would share if this one were moved by `offset`.
    /// Returns `None` if they would not overlap, or do not interact.
    #[inline]
    pub fn overlap(&self, other: &Self, offset: Point) -> Option<Rect> {
        self.rect.translated(offset).overlap(other.rect).filter(|_| self.interacts(other))
    }
}
