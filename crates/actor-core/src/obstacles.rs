use crate::{Body, Dir, Obstacle, Pixels, Rounding, Solid};

/// A map of your own that an [`Actor`](crate::Actor) can move through. Only
/// [`blocker`](Self::blocker) must be implemented.
pub trait Obstacles {
    /// The type by which a hit names the obstacle that it met.
    type Id;

    /// Returns what stops `mover` from stepping one pixel in `dir`, if anything does.
    fn blocker(&self, mover: &Body, dir: Dir) -> Option<Obstacle<Self::Id>>;

    /// Returns how many pixels `mover` can go in `dir`, and the obstacle that stops it there.
    /// Returns `None` if all of `distance` is free.
    ///
    /// The default asks [`blocker`](Self::blocker) about each pixel, and is the specification.
    /// An override must give the same answers.
    fn sweep(
        &self,
        mover: &Body,
        dir: Dir,
        distance: Pixels,
    ) -> Option<(Pixels, Obstacle<Self::Id>)> {
        let mut mover = *mover;
        for free in 0..distance {
            if let Some(obstacle) = self.blocker(&mover, dir) {
                return Some((free, obstacle));
            }
            mover.collider_mut().rect = mover.rect().translated(dir.offset(1));
        }
        None
    }

    /// Returns how moves in this map round to whole pixels. The default is [`Rounding::HalfEven`].
    fn rounding(&self) -> Rounding {
        Rounding::HalfEven
    }
}

/// A flat list of solids, each named by its index. The first that is in the way answers.
impl Obstacles for [Solid] {
    type Id = usize;

    fn blocker(&self, mover: &Body, dir: Dir) -> Option<Obstacle<usize>> {
        let index = self.iter().position(|solid| solid.blocks(mover, dir))?;
        Some(Obstacle::new(index).with_tag(self[index].tag()))
    }
}
