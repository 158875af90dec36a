use crate::{Cell, Dir, Pixels, Tag};

/// Something in the way of a step. `Id` is how its world names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Obstacle<Id> {
    /// Its name.
    pub id: Id,
    /// Its tag.
    pub tag: Tag,
    /// Which tile, if it is a grid.
    pub tile: Option<Cell>,
}

impl<Id> Obstacle<Id> {
    /// An obstacle with no tag and no tile.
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

/// What ended a move early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hit<Id> {
    /// What was hit; `None` for the edge of the world.
    pub other: Option<Id>,
    /// Its tag at that moment.
    pub tag: Tag,
    /// Which tile, if it is a grid: the first in reading order that was in the way.
    pub tile: Option<Cell>,
    /// The direction of the move.
    pub dir: Dir,
    /// How far the move got; never negative.
    pub moved: Pixels,
    /// The same as [`remaining`](Self::remaining), which is the clearer name. This is no direction.
    pub left: Pixels,
}

impl<Id> Hit<Id> {
    /// A move that met `obstacle`, or the edge of the world for `None`.
    #[inline]
    pub fn new(obstacle: Option<Obstacle<Id>>, dir: Dir, moved: Pixels, left: Pixels) -> Self {
        match obstacle {
            Some(Obstacle { id, tag, tile }) => {
                Self { other: Some(id), tag, tile, dir, moved, left }
            }
            None => Self { other: None, tag: Tag(0), tile: None, dir, moved, left },
        }
    }

    /// How far the move still had to go; at least 1.
    #[inline]
    pub const fn remaining(&self) -> Pixels {
        self.left
    }
}

/// What a move on both axes hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hits<Id> {
    /// The hit of the sideways part, which goes first.
    pub x: Option<Hit<Id>>,
    /// The hit of the vertical part.
    pub y: Option<Hit<Id>>,
}

/// No hit on either axis.
impl<Id> Default for Hits<Id> {
    fn default() -> Self {
        Self { x: None, y: None }
    }
}

impl<Id> Hits<Id> {
    /// Whether either part hit anything.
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
