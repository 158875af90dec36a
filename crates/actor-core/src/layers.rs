use core::fmt;
use core::ops::{BitAnd, BitOr, Not};

/// A set of the 32 collision layers.
///
/// Each body has two such sets: the layers that it is on, and its *mask*, the layers that it
/// accepts. Two bodies interact when the mask of each accepts a layer of the other.
///
/// ```
/// use pixelstep::Layers;
///
/// const WATER: Layers = Layers(1 << 3);
/// let dry = Layers::ALL.without(WATER);
/// assert!(dry.intersects(Layers::DEFAULT) && !dry.intersects(WATER));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "LayerMask", alias = "collision_layer")]
#[doc(alias = "collision_mask")]
pub struct Layers(pub u32);

impl Layers {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// The first layer. A new body is on this layer.
    pub const DEFAULT: Self = Self(1);
    /// All 32 layers. This is the mask of a new body.
    pub const ALL: Self = Self(u32::MAX);

    /// Returns whether the two sets share a layer.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Returns these layers and those of `other`. Unlike `|`, this works in a constant.
    #[inline]
    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Returns these layers without those of `other`.
    #[inline]
    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Default for Layers {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl BitOr for Layers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.with(other)
    }
}

impl BitAnd for Layers {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Layers {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// A number that the game stores on a body, such as its kind, its state or its ECS entity.
///
/// Hits and contacts copy the tag, so they show the value that it had at that moment. A new body
/// has `Tag(0)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tag(pub u64);

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
