use actor_core::{Axis, Fx, Pixels, Rect, Vec2};

use super::{TriggerMut, TriggerRef};
use crate::contacts::overlapped_by;
use crate::error::Error;
use crate::event::{Hit, Hits};
use crate::id::BodyId;

impl<'a> TriggerRef<'a> {
    /// Lists the bodies that overlapped the trigger when the last frame ended, oldest first. Those
    /// that have since been removed are left out.
    #[doc(alias = "get_overlapping_bodies")]
    pub fn inside(&self) -> impl Iterator<Item = BodyId> + use<'a> {
        overlapped_by(self.world.registry(), self.world.contacts(), self.id.0)
    }
}

impl TriggerMut<'_> {
    /// Lists the bodies that overlapped the trigger when the last frame ended, oldest first. Those
    /// that have since been removed are left out.
    pub fn inside(&self) -> impl Iterator<Item = BodyId> {
        self.as_ref().inside()
    }

    /// Moves the trigger along x by `amount` pixels. Only the edge of the world stops it.
    pub fn move_x(&mut self, amount: Fx) -> Option<Hit> {
        self.move_along(Axis::X, amount)
    }

    /// Moves the trigger along y by `amount` pixels. Only the edge of the world stops it.
    pub fn move_y(&mut self, amount: Fx) -> Option<Hit> {
        self.move_along(Axis::Y, amount)
    }

    /// Moves the trigger along `axis`, as [`move_x`](Self::move_x) or [`move_y`](Self::move_y)
    /// does.
    pub fn move_along(&mut self, axis: Axis, amount: Fx) -> Option<Hit> {
        let rounding = self.world.rounding();
        let pixels = self.settings().take_pixels(axis, amount, rounding);
        self.move_exact(axis, pixels)
    }

    /// Moves the trigger by whole pixels. The remainder stays as it is, unless a hit zeroes it.
    pub fn move_exact(&mut self, axis: Axis, pixels: Pixels) -> Option<Hit> {
        self.world.move_trigger(self.id, axis, pixels)
    }

    /// Moves the trigger along x and then along y.
    pub fn move_by(&mut self, amount: Vec2) -> Hits {
        Hits { x: self.move_x(amount.x), y: self.move_y(amount.y) }
    }

    /// Moves the trigger along x and then along y, until its [exact
    /// position](actor_core::Body::exact_position) is `target`. In a world that wraps, it goes the
    /// shorter way round.
    pub fn move_to(&mut self, target: Vec2) -> Hits {
        self.move_by(self.nearest_copy_of(target) - self.exact_position())
    }

    /// Moves the trigger at most `step` pixels along the straight line to `target`.
    pub fn move_towards(&mut self, target: Vec2, step: Fx) -> Hits {
        self.move_to(self.exact_position().approach(self.nearest_copy_of(target), step))
    }

    /// Changes the trigger's rectangle.
    ///
    /// # Errors
    ///
    /// Fails if the rectangle is empty, outside the world, or longer than a period of wrap.
    pub fn set_rect(&mut self, rect: Rect) -> Result<(), Error> {
        self.world.registry_mut().set_rect(self.id.0, rect)
    }

    /// Sets whether the trigger is a bullet, which from now on makes contacts at every pixel that
    /// it steps to.
    pub fn set_bullet(&mut self, bullet: bool) {
        self.settings().set_bullet(bullet);
    }
}
