//! What a view of any kind of body can do.

use core::ops::Deref;

use actor_core::{Body, Layers, Point, Rect, Tag, Vec2};

use super::View;
use crate::error::Error;
use crate::event::Overlap;
use crate::form::Part;
use crate::id::{ActorId, BodyId, Handle, SolidId};
use crate::query::{Crates, detect, detect_at_offset};
use crate::world::CollisionSystem;

impl<'a, W: Deref<Target = CollisionSystem>, I: Handle> View<'a, W, I> {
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
        View { world: &self.world, id: self.id, options: self.options, rule: self.rule }
    }

    /// Makes this view's moves and probes use another mask. The body keeps its own.
    #[inline]
    #[must_use]
    pub fn with_mask(mut self, mask: Layers) -> Self {
        self.options.set_mask(mask);
        self
    }

    /// Makes this view's moves and probes pass through one body, instead of the one that an earlier
    /// `ignoring` named. For several, use [`ignoring_all`](Self::ignoring_all).
    #[inline]
    #[must_use]
    pub fn ignoring(mut self, other: impl Handle) -> Self {
        self.options.ignore(other.into());
        self
    }

    /// Makes this view's moves and probes pass through these bodies, as well as the one that
    /// [`ignoring`](Self::ignoring) names.
    #[inline]
    #[must_use]
    pub fn ignoring_all(mut self, others: &'a [BodyId]) -> Self {
        self.options.also_ignore(others);
        self
    }

    /// Returns the solid that it is attached to.
    pub fn parent(&self) -> Option<SolidId> {
        self.world.registry().parent(self.id.into())?.as_solid()
    }

    /// Returns the actor that this trigger [hangs from](CollisionSystem::attach_to_actor).
    pub fn holder(&self) -> Option<ActorId> {
        self.world.registry().parent(self.id.into())?.as_actor()
    }

    /// Returns the whole pixels that it has moved, or been moved, in this frame since it was last
    /// placed. Crossing a seam of wrap adds nothing to that.
    pub fn travel(&self) -> Point {
        self.world.registry().travel(self.id)
    }

    /// Returns what its [`travel`](Self::travel) was when the last frame ended. This is for drawing
    /// only: it is not saved, and is zero once the body has moved again or been placed.
    #[doc(hidden)]
    pub fn last_frame_travel(&self) -> Point {
        self.world.registry().travel_in(self.id, self.world.frame().wrapping_sub(1))
    }

    /// Lists the offset of each copy of it that overlaps `area`, such as the screen. Draw it once at
    /// each. Without [wrap](CollisionSystem::set_wrap), that is a zero offset or nothing.
    pub fn copies_in(&self, area: Rect) -> impl Iterator<Item = Point> + use<W, I> {
        let (extent, own) =
            (*self.world.registry().extent(), self.world.registry().bounds(self.id));
        extent.clip(area).into_iter().flat_map(move |area| extent.copies(own, area))
    }

    /// Returns the oldest collider that would stop it if it were moved by `offset`. One-ways do not count.
    #[must_use = "this only asks, and moves nothing"]
    pub fn collision_detect(&self, offset: Point) -> Option<Overlap> {
        detect_at_offset(self.world.registry(), self.id.into(), offset, self.options)
    }

    /// The oldest collider that would stop it if it covered `rect`. One-ways do not count.
    #[must_use = "this only asks, and moves nothing"]
    pub fn collision_at(&self, rect: Rect) -> Option<Overlap> {
        detect(self.world.registry(), self.id.into(), rect, self.options, Crates::NotYetOverlapped)
    }

    /// Whether it could cover `rect`: that is inside the world, and nothing would stop it there.
    #[must_use = "this only asks, and moves nothing"]
    pub fn fits(&self, rect: Rect) -> bool {
        self.world.registry().extent().admit(rect).is_ok() && self.collision_at(rect).is_none()
    }
}

impl<'a, I: Handle> View<'a, &'a CollisionSystem, I> {
    /// The body, borrowed from the world instead of from this view.
    #[inline]
    pub fn into_body(self) -> &'a Body {
        self.world.registry().body(self.id)
    }

    /// Lists the rectangles that it is made of, for drawing: its box, its plain tiles, and the runs of
    /// filled pixels in its pixel masks.
    pub fn parts(&self) -> impl Iterator<Item = Part> + use<'a, I> {
        self.parts_in(self.rect())
    }

    /// Lists those of its [`parts`](Self::parts) that overlap `area`. Runs of pixels are cut off at the
    /// area's sides. The copies of a wrapped body are not included: see [`copies_in`](Self::copies_in).
    pub fn parts_in(&self, area: Rect) -> impl Iterator<Item = Part> + use<'a, I> {
        let (bodies, id) = (self.world.registry(), self.id);
        bodies.extent().clip(area).into_iter().flat_map(move |area| bodies.form(id).parts(area))
    }

    /// Lists it and all that hangs from it, each parent before its children.
    pub fn family(&self) -> impl Iterator<Item = BodyId> + use<'a, I> {
        self.world.registry().family(self.id.into())
    }

    /// Lists the bodies that are attached directly to it, oldest first.
    pub fn children(&self) -> impl Iterator<Item = BodyId> + use<'a, I> {
        self.world.registry().children(self.id.into())
    }
}

impl<I: Handle> View<'_, &mut CollisionSystem, I> {
    /// A shorter-lived view, to give options to while this one is kept.
    #[inline]
    pub fn reborrow(&mut self) -> View<'_, &mut CollisionSystem, I> {
        View { world: self.world, id: self.id, options: self.options, rule: self.rule }
    }

    /// Lists the rectangles that it is made of, as a view to read does.
    pub fn parts(&self) -> impl Iterator<Item = Part> {
        self.as_ref().parts()
    }

    /// Lists those of its parts that overlap `area`, as a view to read does.
    pub fn parts_in(&self, area: Rect) -> impl Iterator<Item = Part> {
        self.as_ref().parts_in(area)
    }

    /// Lists it and all that hangs from it, each parent before its children.
    pub fn family(&self) -> impl Iterator<Item = BodyId> {
        self.as_ref().family()
    }

    /// Lists the bodies that are attached directly to it, oldest first.
    pub fn children(&self) -> impl Iterator<Item = BodyId> {
        self.as_ref().children()
    }

    /// Sets the game's own number.
    pub fn set_tag(&mut self, tag: Tag) {
        self.settings().collider_mut().tag = tag;
    }

    /// Puts it on other layers.
    pub fn set_layer(&mut self, layer: Layers) {
        if layer != self.layer() {
            self.world
                .registry_mut()
                .edit(self.id.into(), |body| body.collider_mut().layer = layer);
        }
    }

    /// Makes it interact with other layers.
    pub fn set_mask(&mut self, mask: Layers) {
        if mask != self.mask() {
            self.world.registry_mut().edit(self.id.into(), |body| body.collider_mut().mask = mask);
        }
    }

    /// Switches it, and all that is attached to it, on or off. An attached body is enabled only
    /// while both its own switch and its parent are on.
    pub fn set_enabled(&mut self, enabled: bool) {
        self.world.registry_mut().set_enabled(self.id.into(), enabled);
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
        self.world.registry_mut().place(self.id.into(), &placed)
    }

    /// Places it at the nearest pixel, and keeps the rest as its remainder.
    ///
    /// # Errors
    ///
    /// If it, or a body attached to it, would be outside the world.
    pub fn place_exact(&mut self, position: Vec2) -> Result<(), Error> {
        let mut placed = **self;
        placed.place_exact(position, self.world.rounding());
        self.world.registry_mut().place(self.id.into(), &placed)
    }

    /// Makes it jump by `offset`, as through a portal. It touches nothing in between, and keeps its
    /// remainders and the path that it has flown as a bullet. Attached bodies come along; riders do
    /// not. Its [`travel`](Self::travel) starts again from zero, as after placing it.
    ///
    /// # Errors
    ///
    /// If it, or a body attached to it, would be outside the world.
    pub fn teleport_by(&mut self, offset: Point) -> Result<(), Error> {
        self.world.registry_mut().teleport(self.id.into(), offset)
    }

    /// For changes that the index does not depend on.
    #[inline]
    pub(super) fn settings(&mut self) -> &mut Body {
        self.world.registry_mut().settings_mut(self.id)
    }
}
