//! What a view of any kind of body can do.

use core::ops::Deref;

use actor_core::{Axis, Body, Layers, Point, Rect, Tag, Vec2};

use super::View;
use crate::error::Error;
use crate::event::Overlap;
use crate::form::Part;
use crate::id::{ActorId, BodyId, Handle, SolidId};
use crate::query::{Crates, detect, detect_at_offset};
use crate::world::CollisionSystem;

impl<'a, W: Deref<Target = CollisionSystem>, I: Handle> View<'a, W, I> {
    /// Returns the body's handle.
    #[inline]
    pub fn id(&self) -> I {
        self.id
    }

    /// Returns the world that the body is in.
    #[inline]
    pub fn world(&self) -> &CollisionSystem {
        &self.world
    }

    /// Returns a read-only view of the same body, with the same options.
    #[inline]
    pub fn as_ref(&self) -> View<'_, &CollisionSystem, I> {
        View { world: &self.world, id: self.id, options: self.options, rule: self.rule }
    }

    /// Makes this view's moves and probes use another layer mask. The body's own mask does not
    /// change.
    #[inline]
    #[must_use]
    pub fn with_mask(mut self, mask: Layers) -> Self {
        self.options.set_mask(mask);
        self
    }

    /// Makes this view's moves and probes pass through one body.
    ///
    /// A second call replaces the first. To pass through several bodies, use
    /// [`ignoring_all`](Self::ignoring_all).
    #[inline]
    #[must_use]
    #[doc(alias = "add_collision_exception_with", alias = "IgnoreCollision")]
    pub fn ignoring(mut self, other: impl Handle) -> Self {
        self.options.ignore(other.into());
        self
    }

    /// Makes this view's moves and probes pass through these bodies, as well as the one that
    /// [`ignoring`](Self::ignoring) names. A second call replaces the list.
    #[inline]
    #[must_use]
    pub fn ignoring_all(mut self, others: &'a [BodyId]) -> Self {
        self.options.also_ignore(others);
        self
    }

    /// Returns the solid that the body is attached to, if there is one.
    pub fn parent(&self) -> Option<SolidId> {
        self.world.registry().parent(self.id.into())?.as_solid()
    }

    /// Returns the actor that this trigger is [attached to](CollisionSystem::attach_to_actor), if
    /// there is one.
    pub fn holder(&self) -> Option<ActorId> {
        self.world.registry().parent(self.id.into())?.as_actor()
    }

    /// Returns how many whole pixels the body has moved, or been moved, in this frame.
    ///
    /// Placing the body starts the count again. Crossing the seam of a world that wraps adds no
    /// period to it.
    pub fn travel(&self) -> Point {
        self.world.registry().travel(self.id)
    }

    /// Returns what its [`travel`](Self::travel) was when the last frame ended. This is for drawing
    /// only: it is not saved, and is zero once the body has moved again or been placed.
    #[doc(hidden)]
    pub fn last_frame_travel(&self) -> Point {
        self.world.registry().travel_in(self.id, self.world.frame().wrapping_sub(1))
    }

    /// Lists the offset of each copy of the body that overlaps `area`, such as the screen.
    ///
    /// Draw the body once at each offset. In a world that does not
    /// [wrap](CollisionSystem::set_wrap), the list has one zero offset, or is empty.
    pub fn copies_in(&self, area: Rect) -> impl Iterator<Item = Point> + use<W, I> {
        let (extent, own) =
            (*self.world.registry().extent(), self.world.registry().bounds(self.id));
        extent.clip(area).into_iter().flat_map(move |area| extent.copies(own, area))
    }

    /// Returns the oldest collider that would block the body if it were moved by `offset`. One-ways
    /// do not count.
    #[must_use = "this only asks, and moves nothing"]
    #[doc(alias = "CollideFirst")]
    pub fn collision_detect(&self, offset: Point) -> Option<Overlap> {
        detect_at_offset(self.world.registry(), self.id.into(), offset, self.options)
    }

    /// Returns the oldest collider that would block the body if it covered `rect`. One-ways do not
    /// count.
    #[must_use = "this only asks, and moves nothing"]
    pub fn collision_at(&self, rect: Rect) -> Option<Overlap> {
        detect(self.world.registry(), self.id.into(), rect, self.options, Crates::NotYetOverlapped)
    }

    /// Returns whether the body could cover `rect`: the rectangle is inside the world, and no
    /// collider would block the body there. One-ways do not count.
    #[must_use = "this only asks, and moves nothing"]
    pub fn fits(&self, rect: Rect) -> bool {
        self.world.registry().extent().admit(rect).is_ok() && self.collision_at(rect).is_none()
    }
}

impl<'a, I: Handle> View<'a, &'a CollisionSystem, I> {
    /// Returns the [`Body`], borrowed from the world so that it can outlive this view.
    #[inline]
    pub fn into_body(self) -> &'a Body {
        self.world.registry().body(self.id)
    }

    /// Lists the rectangles that the body is made of, for drawing. They are its box, its plain
    /// tiles, and the runs of filled pixels in its pixel masks.
    pub fn parts(&self) -> impl Iterator<Item = Part> + use<'a, I> {
        self.parts_in(self.rect())
    }

    /// Lists the body's [`parts`](Self::parts) that overlap `area`.
    ///
    /// Runs of pixels are cut off at the sides of the area. The copies of a wrapped body are not
    /// included: see [`copies_in`](Self::copies_in).
    pub fn parts_in(&self, area: Rect) -> impl Iterator<Item = Part> + use<'a, I> {
        let (bodies, id) = (self.world.registry(), self.id);
        bodies.extent().clip(area).into_iter().flat_map(move |area| bodies.form(id).parts(area))
    }

    /// Lists the body and everything that is attached to it, directly or not. Each parent comes
    /// before its children.
    pub fn family(&self) -> impl Iterator<Item = BodyId> + use<'a, I> {
        self.world.registry().family(self.id.into())
    }

    /// Lists the bodies that are attached directly to this one, oldest first.
    pub fn children(&self) -> impl Iterator<Item = BodyId> + use<'a, I> {
        self.world.registry().children(self.id.into())
    }
}

impl<I: Handle> View<'_, &mut CollisionSystem, I> {
    /// Returns a shorter-lived view of the same body. Options such as [`ignoring`](Self::ignoring)
    /// consume a view, so call this first if you need the view again.
    #[inline]
    pub fn reborrow(&mut self) -> View<'_, &mut CollisionSystem, I> {
        View { world: self.world, id: self.id, options: self.options, rule: self.rule }
    }

    /// Lists the rectangles that the body is made of, for drawing. They are its box, its plain
    /// tiles, and the runs of filled pixels in its pixel masks.
    pub fn parts(&self) -> impl Iterator<Item = Part> {
        self.as_ref().parts()
    }

    /// Lists the body's [`parts`](Self::parts) that overlap `area`, as the read-only view does.
    pub fn parts_in(&self, area: Rect) -> impl Iterator<Item = Part> {
        self.as_ref().parts_in(area)
    }

    /// Lists the body and everything that is attached to it, directly or not. Each parent comes
    /// before its children.
    pub fn family(&self) -> impl Iterator<Item = BodyId> {
        self.as_ref().family()
    }

    /// Lists the bodies that are attached directly to this one, oldest first.
    pub fn children(&self) -> impl Iterator<Item = BodyId> {
        self.as_ref().children()
    }

    /// Sets the body's tag, a number that the game chooses.
    pub fn set_tag(&mut self, tag: Tag) {
        self.settings().collider_mut().tag = tag;
    }

    /// Sets the layers that the body is on.
    pub fn set_layer(&mut self, layer: Layers) {
        if layer != self.layer() {
            self.world
                .registry_mut()
                .edit(self.id.into(), |body| body.collider_mut().layer = layer);
        }
    }

    /// Sets the body's layer mask: the layers that it can interact with.
    pub fn set_mask(&mut self, mask: Layers) {
        if mask != self.mask() {
            self.world.registry_mut().edit(self.id.into(), |body| body.collider_mut().mask = mask);
        }
    }

    /// Enables or disables the body and everything that is attached to it. An attached body is
    /// enabled only while both its own switch and its parent are on.
    #[doc(alias = "Collidable")]
    pub fn set_enabled(&mut self, enabled: bool) {
        self.world.registry_mut().set_enabled(self.id.into(), enabled);
    }

    /// Puts the body's top left corner at `position`, even if something is in the way.
    ///
    /// This zeroes both remainders and forgets a bullet's path. Attached bodies come along, but
    /// riders do not.
    ///
    /// # Errors
    ///
    /// Fails if the body, or one that is attached to it, would be outside the world.
    #[doc(alias = "set_position", alias = "warp")]
    pub fn place(&mut self, position: Point) -> Result<(), Error> {
        let mut placed = **self;
        placed.place(position);
        self.world.registry_mut().place(self.id.into(), &placed)
    }

    /// Places the body at the pixel nearest to `position`, and keeps the fraction as its remainder.
    ///
    /// # Errors
    ///
    /// Fails if the body, or one that is attached to it, would be outside the world.
    pub fn place_exact(&mut self, position: Vec2) -> Result<(), Error> {
        let mut placed = **self;
        placed.place_exact(position, self.world.rounding());
        self.world.registry_mut().place(self.id.into(), &placed)
    }

    /// Moves the body by `offset` without touching anything in between, as through a portal.
    ///
    /// The body keeps its remainders, and the path that it has flown as a bullet. Attached bodies
    /// come along, but riders do not. Its [`travel`](Self::travel) starts again from zero, as it
    /// does after [`place`](Self::place).
    ///
    /// # Errors
    ///
    /// Fails if the body, or one that is attached to it, would be outside the world.
    pub fn teleport_by(&mut self, offset: Point) -> Result<(), Error> {
        self.world.registry_mut().teleport(self.id.into(), offset)
    }

    /// For changes that the index does not depend on.
    /// `target` itself, unless the world wraps.
    #[inline]
    pub(super) fn nearest_copy_of(&self, target: Vec2) -> Vec2 {
        let extent = self.world.registry().extent();
        if !extent.is_wrapped() {
            return target;
        }
        let (own, whole) = (self.position(), target.round());
        let nearest =
            Vec2::from(own + extent.shortest_offset(own, whole)) + (target - whole.into());
        let on = |axis| if extent.wrap(axis).is_some() { nearest[axis] } else { target[axis] };
        Vec2::new(on(Axis::X), on(Axis::Y))
    }

    #[inline]
    pub(super) fn settings(&mut self) -> &mut Body {
        self.world.registry_mut().settings_mut(self.id)
    }
}
