use actor_core::{Axis, Fx, Pixels, Rect, Vec2};

use super::{TriggerMut, TriggerRef};
use crate::contacts::overlapped_by;
use crate::error::Error;
use crate::event::{Hit, Hits};
use crate::id::BodyId;

impl<'a> TriggerRef<'a> {
    /// What it touched when the last frame ended and is still in the world, oldest first.
    pub fn inside(&self) -> impl Iterator<Item = BodyId> + use<'a> {
        overlapped_by(self.world.registry(), self.world.contacts(), self.id.0)
    }
}

impl TriggerMut<'_> {
    /// Lists what it touched when the last frame ended, as a view to read does.
    pub fn inside(&self) -> impl Iterator<Item = BodyId> {
        self.as_ref().inside()
    }

    /// Moves sideways by `amount` pixels. Only the edge of the world stops a trigger.
    pub fn move_x(&mut self, amount: Fx) -> Option<Hit> {
        self.move_along(Axis::X, amount)
    }

    /// Moves vertically by `amount` pixels. Only the edge of the world stops a trigger.
    pub fn move_y(&mut self, amount: Fx) -> Option<Hit> {
        self.move_along(Axis::Y, amount)
    }

    /// [`move_x`](Self::move_x) or [`move_y`](Self::move_y).
    pub fn move_along(&mut self, axis: Axis, amount: Fx) -> Option<Hit> {
        let rounding = self.world.rounding();
        let pixels = self.settings().take_pixels(axis, amount, rounding);
        self.move_exact(axis, pixels)
    }

    /// Moves by whole pixels. The remainder is left alone, unless there is a hit.
    pub fn move_exact(&mut self, axis: Axis, pixels: Pixels) -> Option<Hit> {
        self.world.move_trigger(self.id, axis, pixels)
    }

    /// Moves on x, then on y.
    pub fn move_by(&mut self, amount: Vec2) -> Hits {
        Hits { x: self.move_x(amount.x), y: self.move_y(amount.y) }
    }

    /// Moves on x, then on y, until its [exact position](actor_core::Body::exact_position) is `target`.
    pub fn move_to(&mut self, target: Vec2) -> Hits {
        self.move_by(target - self.exact_position())
    }

    /// Moves at most `step` pixels along the straight line to `target`.
    pub fn move_towards(&mut self, target: Vec2, step: Fx) -> Hits {
        self.move_to(self.exact_position().approach(target, step))
    }

    /// Changes its rectangle.
    ///
    /// # Errors
    ///
    /// If the rectangle is empty, outside the world, or longer than a period of wrap.
    pub fn set_rect(&mut self, rect: Rect) -> Result<(), Error> {
        self.world.registry_mut().set_rect(self.id.0, rect)
    }

    /// Makes every pixel that it steps to from now on count for contacts.
    pub fn set_bullet(&mut self, bullet: bool) {
        self.settings().set_bullet(bullet);
    }
}
