//! Standing and ducking.

use actor_core::{Anchor, Point, Rect, Size};

use crate::{BodyTuning, PlayerCx};

impl BodyTuning {
    pub(crate) fn hitbox(self, feet: Point, ducked: bool) -> Rect {
        let height = if ducked { self.ducked_height.min(self.height) } else { self.height };
        Rect::anchored(Anchor::Bottom, feet, self.size(height))
    }

    /// Measured from the top left of the hitbox.
    pub(crate) fn hurtbox(self, ducked: bool) -> Rect {
        let size = self.size(if ducked { self.ducked_hurtbox_height } else { self.hurtbox_height });
        Rect::anchored(Anchor::TopLeft, Point::ZERO, size)
    }

    fn size(self, height: u16) -> Size {
        Size::new(self.width.max(1).into(), height.max(1).into())
    }
}

impl PlayerCx<'_> {
    /// Ducks if the player has that ability, and returns whether it is now ducked. If an extension
    /// has resized the body, this gives it the ducked hitbox and hurtbox, provided that there is
    /// room.
    #[doc(alias = "crouch")]
    pub fn try_duck(&mut self) -> bool {
        (self.ducking || self.tuning.abilities.duck) && self.try_stance(true)
    }

    /// Stands up if there is room, and returns whether the player now stands. If an extension has
    /// resized the body, this gives it the standing hitbox and hurtbox, provided that there is
    /// room.
    pub fn try_stand(&mut self) -> bool {
        self.try_stance(false)
    }

    /// The controller's own ducking, which leaves a ducked body at whatever size it has.
    pub(crate) fn duck(&mut self) -> bool {
        self.ducking || self.try_duck()
    }

    /// The controller's own standing up, which leaves a standing body at whatever size it has.
    #[inline]
    pub(crate) fn unduck(&mut self) -> bool {
        !self.ducking || (self.has_room() && self.set_stance(false))
    }

    fn try_stance(&mut self, ducked: bool) -> bool {
        // There is always room to shrink, even inside a wall.
        let hitbox = self.hitbox(ducked);
        (self.body.rect().encloses(hitbox) || self.body.fits(hitbox)) && self.set_stance(ducked)
    }

    /// Whether it stands, or could.
    pub(crate) fn has_room(&self) -> bool {
        !self.ducking || self.body.fits(self.hitbox(false))
    }

    pub(crate) fn hitbox(&self, ducked: bool) -> Rect {
        self.tuning.body.hitbox(self.body.rect().point(Anchor::Bottom), ducked)
    }

    pub(crate) fn set_stance(&mut self, ducked: bool) -> bool {
        self.set_boxes(self.hitbox(ducked), ducked)
    }

    /// Fails only at the edge of the world.
    pub(crate) fn set_boxes(&mut self, hitbox: Rect, ducked: bool) -> bool {
        let outcome = self.body.set_boxes(hitbox, self.tuning.body.hurtbox(ducked));
        outcome.map(|()| self.ducking = ducked).is_ok()
    }
}
