use core::ops::Deref;

use actor_core::{Axis, Cell, Dir, Point, Rect, Tag};
use tinyvec::TinyVec;

use crate::id::{ActorId, BodyId, SolidId};

/// What ended a move early.
pub type Hit = actor_core::Hit<BodyId>;

/// What a move on both axes hit.
pub type Hits = actor_core::Hits<BodyId>;

/// A collider that is in the way of a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Overlap {
    /// The collider.
    pub other: BodyId,
    /// Its tag.
    pub tag: Tag,
    /// For a grid, the first solid tile in reading order.
    pub tile: Option<Cell>,
    /// The smallest rectangle around the pixels shared with the collider, or with that tile.
    pub rect: Rect,
}

/// A solid's push that was blocked. The actor stays where it stopped, overlapping the solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Squish {
    /// Who was squished.
    pub actor: ActorId,
    /// The solid that pushed.
    pub pusher: SolidId,
    /// What was in the way; `None` for the edge of the world.
    pub blocker: Option<BodyId>,
    /// The direction of the push.
    pub dir: Dir,
    /// The actor's position if the push had not been blocked.
    pub target: Point,
}

impl Squish {
    /// Only for `actor-scene`, which loads the squishes that it saved.
    #[doc(hidden)]
    pub fn new(
        actor: ActorId,
        pusher: SolidId,
        blocker: Option<BodyId>,
        dir: Dir,
        target: Point,
    ) -> Self {
        Self { actor, pusher, blocker, dir, target }
    }
}

/// The squishes of one move, oldest actor first. Up to eight need no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Squishes(Option<TinyVec<[Option<Squish>; 8]>>);

impl Squishes {
    pub(crate) fn push(&mut self, squish: Squish) {
        self.0.get_or_insert_default().push(Some(squish));
    }

    /// Each squish.
    pub fn iter(&self) -> impl Iterator<Item = Squish> + '_ {
        self.0.iter().flat_map(Deref::deref).flatten().copied()
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, TinyVec::len)
    }

    /// Whether nobody was squished.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}

impl IntoIterator for Squishes {
    type Item = Squish;
    type IntoIter = SquishesIter;

    fn into_iter(self) -> SquishesIter {
        SquishesIter { squishes: self, next: 0 }
    }
}

/// Goes through [`Squishes`] by value.
#[derive(Clone, Debug)]
pub struct SquishesIter {
    squishes: Squishes,
    next: usize,
}

impl Iterator for SquishesIter {
    type Item = Squish;

    fn next(&mut self) -> Option<Squish> {
        let squish = *self.squishes.0.as_ref()?.get(self.next)?;
        self.next += 1;
        squish
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.squishes.len() - self.next;
        (left, Some(left))
    }
}

impl ExactSizeIterator for SquishesIter {}

/// What came of moving a solid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolidMove {
    /// What stopped it: the edge of the world, or what a [`stopping`](crate::View::stopping) move
    /// met. If both axes were stopped, this is the vertical hit.
    pub hit: Option<Hit>,
    /// What stopped it on each axis.
    pub hits: Hits,
    /// Whom it squished.
    pub squishes: Squishes,
}

impl SolidMove {
    pub(crate) fn note_hit(&mut self, hit: Hit) {
        self.hit = Some(hit);
        match hit.dir.axis() {
            Axis::X => self.hits.x = Some(hit),
            Axis::Y => self.hits.y = Some(hit),
        }
    }
}

/// An entry in the world's log of the frame. See [`CollisionSystem::events`](crate::CollisionSystem::events).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A body's own move ended early.
    #[non_exhaustive]
    Hit {
        /// The body that moved.
        body: BodyId,
        /// Its tag at that moment.
        tag: Tag,
        /// What it met.
        hit: Hit,
        /// The nearest solid that listened at that moment, from the one that was hit upwards.
        #[doc(hidden)]
        listener: Option<SolidId>,
    },
    /// A solid squished an actor.
    Squish(Squish),
}

/// A note that a scene keeps in its world. It is copied with the world, and is neither saved nor
/// checksummed, so the scene can tell when its world has been replaced. Only for `actor-scene`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// Which scene wrote it; 0 for none.
    pub scene: usize,
    /// The newest body that the scene has spawned.
    pub newest: Option<BodyId>,
    /// The frame in which the scene last read the log.
    pub frame: u64,
    /// How many of that frame's events it has read.
    pub events: usize,
}
