//! What a view of any kind of body can do.

use core::ops::Deref;

use actor_core::{Body, Layers, Point, Rect, Tag, Vec2};

use super::View;
use crate::query::Crates;
use crate::{CollisionSystem, Error, Handle, Overlap, SolidId};

impl<W: Deref<Target = CollisionSystem>, I: Handle> View<'_, W, I> {
    /// Its handle.
    #[inline]
    pub fn id(&self) -> I {
        self.id
    }

    /// The world that it is in.
    #[inline]
    pub fn world(&self) -> &CollisionSystem {
        &self.world
    }

    /// A view to read, with the same options.
    #[inline]
    pub fn as_ref(&self) -> View<'_, &CollisionSystem, I> {
        View {
            world: &self.world,
            id: self.id,
            options: self.options,
            rule: self.rule,
            stops: self.stops,
        }
    }

    /// Makes this view's moves and probes use another mask. The body keeps its own.
    #[inline]
    #[must_use]
    pub fn with_mask(mut self, mask: Layers) -> Self {
        self.options.mask = Some(mask);
        self
    }

    /// Makes this view's moves and probes pass through one body, instead of any named before.
    #[inline]
    #[must_use]
    pub fn ignoring(mut self, other: impl Handle) -> Self {
        self.options.ignored = Some(other.into());
        self
    }

    /// The solid that it is attached to.
    pub fn parent(&self) -> Option<SolidId> {
        self.world.parent_of(self.id.into())
    }

    /// The whole pixels that it has moved, or been moved, in this frame since it was last placed.
    pub fn travel(&self) -> Point {
        self.world.record(self.id).travel_in(self.world.frame)
    }

    /// Returns what its [`travel`](Self::travel) was when the last frame ended. This is for drawing
    /// only: it is not saved, and is zero once the body has moved again or been placed.
    #[doc(hidden)]
    pub fn last_frame_travel(&self) -> Point {
        self.world.record(self.id).travel_in(self.world.frame.wrapping_sub(1))
    }

    /// The oldest collider that would stop it if it were moved by `offset`. One-ways do not count.
    #[must_use = "this only asks, and moves nothing"]
    pub fn collision_detect(&self, offset: Point) -> Option<Overlap> {
        self.collision_at(self.rect().translated(offset))
    }

    /// The oldest collider that would stop it if it covered `rect`. One-ways do not count.
    #[must_use = "this only asks, and moves nothing"]
    pub fn collision_at(&self, rect: Rect) -> Option<Overlap> {
        self.world.detect(self.id.into(), rect, self.options, Crates::NotYetOverlapped)
    }

    /// Whether it could cover `rect`: that is inside the world, and nothing would stop it there.
    #[must_use = "this only asks, and moves nothing"]
    pub fn fits(&self, rect: Rect) -> bool {
        rect.validate().is_ok() && self.collision_at(rect).is_none()
    }
}

impl<'a, I: Handle> View<'a, &'a CollisionSystem, I> {
    /// The body, borrowed from the world instead of from this view.
    #[inline]
    pub fn into_body(self) -> &'a Body {
        &self.world.record(self.id).body
    }
}

impl<I: Handle> View<'_, &mut CollisionSystem, I> {
    /// A shorter-lived view, to give options to while this one is kept.
    #[inline]
    pub fn reborrow(&mut self) -> View<'_, &mut CollisionSystem, I> {
        View {
            world: self.world,
            id: self.id,
            options: self.options,
            rule: self.rule,
            stops: self.stops,
        }
    }

    /// Sets the game's own number.
    pub fn set_tag(&mut self, tag: Tag) {
        self.unindexed().collider_mut().tag = tag;
    }

    /// Puts it on other layers.
    pub fn set_layer(&mut self, layer: Layers) {
        if layer != self.layer() {
            self.world.edit(self.id.into(), |body| body.collider_mut().layer = layer);
        }
    }

    /// Makes it interact with other layers.
    pub fn set_mask(&mut self, mask: Layers) {
        if mask != self.mask() {
            self.world.edit(self.id.into(), |body| body.collider_mut().mask = mask);
        }
    }

    /// Switches it, and all that is attached to it, on or off. An attached body is enabled only
    /// while both its own switch and its parent are on.
    pub fn set_enabled(&mut self, enabled: bool) {
        self.world.set_enabled(self.id.into(), enabled);
    }

    /// Puts its top left at `position`, whatever is there. This zeroes both remainders and wipes a
    /// bullet's path. Attached bodies come along; riders do not.
    ///
    /// # Errors
    ///
    /// If it, or a body attached to it, would be outside the world.
    pub fn place(&mut self, position: Point) -> Result<(), Error> {
        let mut placed = **self;
        placed.place(position);
        self.world.place(self.id.into(), placed)
    }

    /// Places it at the nearest pixel, and keeps the rest as its remainder.
    ///
    /// # Errors
    ///
    /// If it, or a body attached to it, would be outside the world.
    pub fn place_exact(&mut self, position: Vec2) -> Result<(), Error> {
        let mut placed = **self;
        placed.place_exact(position, self.world.rounding);
        self.world.place(self.id.into(), placed)
    }

    /// For changes that the index does not depend on.
    #[inline]
    pub(super) fn unindexed(&mut self) -> &mut Body {
        &mut self.world.record_mut(self.id).body
    }

    pub(super) fn reshape(&mut self, rect: Rect) -> Result<(), Error> {
        rect.validate()?;
        self.world.edit(self.id.into(), |body| body.collider_mut().rect = rect);
        Ok(())
    }
}
