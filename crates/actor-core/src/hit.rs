use crate::{Cell, Dir, Pixels, Tag};

/// Something that blocks a step, as reported by an [`Obstacles`](crate::Obstacles) map. `Id` is the
/// type by which that map names its obstacles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Obstacle<Id> {
    /// The name that the map gives to the obstacle.
    pub id: Id,
    /// The obstacle's tag.
    pub tag: Tag,
    /// The cell of the blocking tile, if the obstacle is a grid.
    pub tile: Option<Cell>,
}

impl<Id> Obstacle<Id> {
    /// Creates an obstacle with no tag and no tile.
    #[inline]
    pub const fn new(id: Id) -> Self {
        Self { id, tag: Tag(0), tile: None }
    }

    /// Sets the tag.
    #[inline]
    #[must_use]
    pub fn with_tag(self, tag: Tag) -> Self {
        Self { tag, ..self }
    }

    /// Sets the tile.
    #[inline]
    #[must_use]
    pub fn with_tile(self, tile: Cell) -> Self {
        Self { tile: Some(tile), ..self }
    }
}

/// A report of what ended a move early, and of how far the move got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[doc(alias = "CollisionData", alias = "KinematicCollision2D")]
pub struct Hit<Id> {
    /// The obstacle that was hit, or `None` for the edge of the world.
    pub other: Option<Id>,
    /// The tag that the obstacle had at that moment.
    pub tag: Tag,
    /// The cell of the blocking tile, if the obstacle is a grid. Of several tiles, this is the
    /// first in reading order.
    pub tile: Option<Cell>,
    /// The direction of the move.
    pub dir: Dir,
    /// The number of pixels that the move went. It is never negative.
    pub moved: Pixels,
    /// The number of pixels that the move still had to go. This is not a direction, so prefer the
    /// clearer name [`remaining`](Self::remaining).
    pub left: Pixels,
}

impl<Id> Hit<Id> {
    /// Creates the hit of a move that went `moved` pixels and had `left` to go. An `obstacle` of
    /// `None` means the edge of the world.
    #[inline]
    pub fn new(obstacle: Option<Obstacle<Id>>, dir: Dir, moved: Pixels, left: Pixels) -> Self {
        match obstacle {
            Some(Obstacle { id, tag, tile }) => {
                Self { other: Some(id), tag, tile, dir, moved, left }
            }
            None => Self { other: None, tag: Tag(0), tile: None, dir, moved, left },
        }
    }

    /// Returns how many pixels the move still had to go, which is at least 1.
    #[inline]
    pub const fn remaining(&self) -> Pixels {
        self.left
    }
}

/// The hits of a move along both axes, one for each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hits<Id> {
    /// What stopped the move along x, which is made first.
    pub x: Option<Hit<Id>>,
    /// What stopped the move along y.
    pub y: Option<Hit<Id>>,
}

/// No hit on either axis.
impl<Id> Default for Hits<Id> {
    fn default() -> Self {
        Self { x: None, y: None }
    }
}

impl<Id> Hits<Id> {
    /// Returns whether the move hit anything on either axis.
    pub const fn any(&self) -> bool {
        self.x.is_some() || self.y.is_some()
    }
}

impl<Id> IntoIterator for Hits<Id> {
    type Item = Hit<Id>;
    type IntoIter = core::iter::Flatten<core::array::IntoIter<Option<Hit<Id>>, 2>>;

    fn into_iter(self) -> Self::IntoIter {
        [self.x, self.y].into_iter().flatten()
    }
}
