//! The player's actor, in the player's own directions. See [`gravity`](crate::gravity).

use actor_core::{Axis, Dir, Fx, Pixels, Point, Rect, Riding};
use collision_system::{ActorMut, Error, Hit, Overlap};

use crate::gravity::Gravity;

/// It takes the player's directions, offsets and rectangles. Hits and overlaps are the world's.
#[derive(Debug)]
pub(crate) struct OwnBody<'a> {
    pub(crate) actor: ActorMut<'a>,
    /// The actor's, as it was when the frame began.
    pub(crate) gravity: Gravity,
}

impl<'a> OwnBody<'a> {
    #[inline]
    pub(crate) fn new(actor: ActorMut<'a>) -> Self {
        Self { gravity: Gravity(actor.gravity()), actor }
    }

    #[inline]
    pub(crate) fn rect(&self) -> Rect {
        self.gravity.to_own(self.actor.rect())
    }

    pub(crate) fn set_rect(&mut self, rect: Rect) -> Result<(), Error> {
        self.actor.set_rect(self.gravity.to_world(rect))
    }

    /// `hurtbox` is measured from the top left of `hitbox`.
    pub(crate) fn set_boxes(&mut self, hitbox: Rect, hurtbox: Rect) -> Result<(), Error> {
        self.set_rect(hitbox)?;
        let at_origin = Rect { x: 0, y: 0, ..hitbox };
        let [hitbox, hurtbox] = [at_origin, hurtbox].map(|rect| self.gravity.to_world(rect));
        self.actor.set_hurtbox(Some(hurtbox.translated(-hitbox.position())))
    }

    pub(crate) fn collision_at(&self, rect: Rect) -> Option<Overlap> {
        self.actor.collision_at(self.gravity.to_world(rect))
    }

    pub(crate) fn collision_detect(&self, offset: Point) -> Option<Overlap> {
        self.actor.collision_detect(self.gravity.to_world(offset))
    }

    pub(crate) fn fits(&self, rect: Rect) -> bool {
        self.actor.fits(self.gravity.to_world(rect))
    }

    #[inline]
    pub(crate) fn is_blocked(&self, side: Dir) -> bool {
        self.actor.is_blocked(self.gravity.to_world(side))
    }

    /// How far the way is free in `dir`, if that is less than `distance`.
    pub(crate) fn gap(&self, dir: Dir, distance: Pixels) -> Option<Pixels> {
        self.actor.probe(self.gravity.to_world(dir), distance).map(|hit| hit.moved)
    }

    /// The same for a hitbox at `from`. Nothing is free outside the world.
    pub(crate) fn gap_from(&self, from: Rect, dir: Dir, distance: Pixels) -> Option<Pixels> {
        let (from, dir) = (self.gravity.to_world(from), self.gravity.to_world(dir));
        self.actor.probe_from(from, dir, distance).map_or(Some(0), |hit| hit.map(|hit| hit.moved))
    }

    /// The same along the ground, as a move would follow it.
    pub(crate) fn walking_gap(&self, dir: Dir, distance: Pixels) -> Option<Pixels> {
        let dir = self.gravity.to_world(dir);
        let amount = Fx::from(distance * dir.sign()) - self.actor.remainder()[dir.axis()];
        self.actor.dry_run(dir.axis(), amount).map(|hit| hit.moved)
    }

    pub(crate) fn remainder(&self, axis: Axis) -> Fx {
        self.gravity.to_own(self.actor.remainder())[axis]
    }

    #[inline(always)]
    pub(crate) fn move_along(&mut self, axis: Axis, amount: Fx) -> Option<Hit> {
        let dir = self.gravity.to_world(axis.positive());
        match dir {
            Dir::Right => self.actor.move_x(amount),
            Dir::Down => self.actor.move_y(amount),
            Dir::Left | Dir::Up => self.actor.move_along(dir.axis(), -amount),
        }
    }

    pub(crate) fn move_exact(&mut self, axis: Axis, pixels: Pixels) -> Option<Hit> {
        let dir = self.gravity.to_world(axis.positive());
        self.actor.move_exact(dir.axis(), pixels.saturating_mul(dir.sign()))
    }

    /// Rides what is on that side.
    #[inline]
    pub(crate) fn ride(&mut self, riding: fn(Dir) -> Riding, side: Dir) {
        self.actor.set_riding(riding(self.gravity.to_world(side)));
    }
}
