use core::ops::Deref;

use actor_core::{Axis, Cell, Dir, Point, Rect, Tag};
use tinyvec::TinyVec;

use crate::id::{ActorId, BodyId, SolidId};

/// A report of what ended a move early, and of how far the move got.
pub type Hit = actor_core::Hit<BodyId>;

/// The hits of a move along both axes, one for each axis.
pub type Hits = actor_core::Hits<BodyId>;

/// A collider that overlaps a rectangle, as [`collision_detect`](crate::View::collision_detect)
/// reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Overlap {
    /// The collider.
    pub other: BodyId,
    /// The collider's tag.
    pub tag: Tag,
    /// The cell of the first solid tile in reading order, if the collider is a grid.
    pub tile: Option<Cell>,
    /// The smallest rectangle around the pixels shared with the collider, or with that tile.
    pub rect: Rect,
}

/// A report that a solid pushed an actor against something. The actor stays where it stopped,
/// overlapping the solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Squish {
    /// The actor that was squished.
    pub actor: ActorId,
    /// The solid that pushed.
    pub pusher: SolidId,
    /// The body that was in the way, or `None` for the edge of the world.
    pub blocker: Option<BodyId>,
    /// The direction of the push.
    pub dir: Dir,
    /// The position that the actor would have reached if the push had not been blocked.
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

    /// Lists the squishes.
    pub fn iter(&self) -> impl Iterator<Item = Squish> + '_ {
        self.0.iter().flat_map(Deref::deref).flatten().copied()
    }

    /// Returns the number of squishes.
    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, TinyVec::len)
    }

    /// Returns whether no actor was squished.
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

/// An iterator that consumes [`Squishes`].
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

/// The result of moving a solid: what stopped it, and which actors it squished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolidMove {
    /// What stopped the solid: the edge of the world, or the obstacle of a
    /// [`stopping`](crate::View::stopping) move. If both axes were stopped, this is the vertical
    /// hit.
    pub hit: Option<Hit>,
    /// What stopped the solid on each axis.
    pub hits: Hits,
    /// The actors that the solid squished.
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
        /// The tag that the moving body had at that moment.
        tag: Tag,
        /// What the body ran into.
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
