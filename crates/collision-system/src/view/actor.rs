use core::ops::Deref;

use actor_core::{Axis, Dir, Fx, Layers, Pixels, Point, Rect, Riding, Vec2};

use super::{ActorMut, ActorRef, RideRule, View};
use crate::contacts::overlapped_by;
use crate::error::Error;
use crate::event::{Hit, Hits};
use crate::id::{ActorId, SolidId};
use crate::motion::{self, ActorStep, Mover};
use crate::world::CollisionSystem;

impl<'a, W: Deref<Target = CollisionSystem>> View<'a, W, ActorId> {
    /// Makes `rule` decide, for this view's moves, which crates ride the actor and which ride each
    /// other.
    #[must_use]
    pub fn riding_by(self, rule: &'a dyn RideRule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    /// Makes this view's moves keep the remainder after a hit, as several PICO-8 games do.
    #[inline]
    #[must_use]
    pub fn keeping_remainder(mut self) -> Self {
        self.options.keeps_remainder = true;
        self
    }

    #[inline(always)]
    fn mover(&self) -> Mover<'_> {
        Mover::new(self.world.registry(), self.id, self.options)
    }

    /// `None` for no pixels.
    pub(super) fn step(&self, axis: Axis, pixels: Pixels) -> Option<ActorStep<'a>> {
        Some(ActorStep {
            id: self.id,
            dir: axis.dir(pixels)?,
            distance: pixels.saturating_abs(),
            options: self.options,
        })
    }

    /// Returns what the actor would hit if it went straight for `distance` pixels in `dir`, or
    /// `None` if the way is free.
    ///
    /// A one-way counts at its face. A crate counts even if the actor could push it.
    #[inline]
    #[must_use = "this only asks, and moves nothing"]
    pub fn probe(&self, dir: Dir, distance: Pixels) -> Option<Hit> {
        self.mover().probe(self.world.registry().bounds(self.id), dir, distance)
    }

    /// Returns what [`probe`](Self::probe) would return if the actor's hitbox were `rect`.
    ///
    /// # Errors
    ///
    /// Fails if the rectangle is empty, outside the world, or longer than a period of wrap.
    pub fn probe_from(&self, rect: Rect, dir: Dir, distance: Pixels) -> Result<Option<Hit>, Error> {
        Ok(self.mover().probe(self.world.registry().extent().check(rect)?, dir, distance))
    }

    /// Returns what [`move_along`](Self::move_along) would return, without moving anything.
    #[must_use = "this only asks, and moves nothing"]
    #[doc(alias = "test_move", alias = "check")]
    pub fn dry_run(&self, axis: Axis, amount: Fx) -> Option<Hit> {
        let (pixels, _) = self.world.rounding().split(self.remainder()[axis] + amount);
        self.world.dry_run(self.step(axis, pixels)?, self.rule).0
    }

    /// Returns whether the actor is blocked on `side`, as by a wall on the left or right, or by a
    /// ceiling above.
    #[inline]
    #[doc(alias = "is_on_wall", alias = "is_on_ceiling")]
    pub fn is_blocked(&self, side: Dir) -> bool {
        motion::is_blocked(self.world.registry(), self.id, side, &self.options)
    }

    /// Returns whether the actor stands on something, on the side that its gravity points to.
    /// One-ways count, unless the actor is dropping through them.
    #[inline]
    #[doc(alias = "is_on_floor", alias = "OnGround", alias = "grounded")]
    #[doc(alias = "isGrounded")]
    pub fn on_ground(&self) -> bool {
        match self.gravity() {
            // With a constant direction, the usual case compiles to much less.
            Dir::Down => {
                motion::is_blocked(self.world.registry(), self.id, Dir::Down, &self.options)
            }
            side => self.mover().sweep(self.world.registry().bounds(self.id), side, 1).is_some(),
        }
    }

    /// Returns the direction in which the ground, wall or ceiling on `side` of the actor runs, or
    /// `None` if the actor is not blocked on that side.
    ///
    /// A copy of the actor walks up to `reach` pixels along that surface each way. It stops at a wall
    /// or a cliff that is higher than `reach`. The answer is the offset from the left or upper end of
    /// that walk to the other: `(8, 0)` on flat ground with a reach of 4, and `(8, -8)` on a slope
    /// that rises to the right at 45 degrees.
    #[doc(alias = "get_floor_normal", alias = "slope")]
    pub fn surface(&self, side: Dir, reach: u8) -> Option<Point> {
        motion::surface(self.world.registry(), self.id, side, reach, self.options)
    }

    /// Returns whether the actor rides `solid` now, according to its [`Riding`].
    #[doc(alias = "IsRiding")]
    pub fn rides(&self, solid: SolidId) -> bool {
        self.world.contains(solid) && motion::rides(self.world.registry(), self.id, solid)
    }

    /// Returns whether the actor rides the blocking actor `carrier` now, according to its
    /// [`Riding`].
    pub fn rides_actor(&self, carrier: ActorId) -> bool {
        self.world.contains(carrier) && motion::crate_rides(self.world.registry(), self.id, carrier)
    }

    /// Returns the layers on which the actor [senses](actor_core::Actor::sensing) other actors.
    pub fn sensed_layers(&self) -> Layers {
        self.world.registry().sensed_layers(self.id.0)
    }

    /// Returns the speed, in pixels a frame, of the solid that last carried or pushed the actor.
    /// Add it to a jump.
    ///
    /// The value lasts for [a few more frames](CollisionSystem::with_lift_frames), and is then
    /// zero.
    #[doc(alias = "LiftSpeed", alias = "get_platform_velocity")]
    pub fn lift_speed(&self) -> Vec2 {
        self.world.lift_speed(self.id.0)
    }

    /// Returns the actor's hurtbox in world coordinates, or its hitbox if it has no hurtbox.
    pub fn hurtbox(&self) -> Rect {
        self.world.registry().hurtbox_bounds(self.id.0).rect()
    }
}

impl<'a> ActorRef<'a> {
    /// Lists the actors that this actor sensed when the last frame ended, oldest first. Those that
    /// have since been removed are left out.
    pub fn touching(&self) -> impl Iterator<Item = ActorId> + use<'a> {
        overlapped_by(self.world.registry(), self.world.touches(), self.id.0).map(ActorId)
    }
}

impl ActorMut<'_> {
    /// Lists the actors that this actor sensed when the last frame ended, oldest first. Those that
    /// have since been removed are left out.
    pub fn touching(&self) -> impl Iterator<Item = ActorId> {
        self.as_ref().touching()
    }

    /// Moves the actor along x by `amount` pixels, and returns what stopped it, if anything did.
    /// The fraction of a pixel is kept for later moves.
    #[inline]
    #[doc(alias = "MoveH")]
    pub fn move_x(&mut self, amount: Fx) -> Option<Hit> {
        let pixels = self.take_pixels(Axis::X, amount);
        self.world.move_actor(self.id, Axis::X, pixels, &self.options, self.rule)
    }

    /// Moves the actor along y by `amount` pixels, and returns what stopped it, if anything did.
    /// The fraction of a pixel is kept for later moves.
    #[inline]
    #[doc(alias = "MoveV")]
    pub fn move_y(&mut self, amount: Fx) -> Option<Hit> {
        let pixels = self.take_pixels(Axis::Y, amount);
        self.world.move_actor(self.id, Axis::Y, pixels, &self.options, self.rule)
    }

    /// Moves the actor along `axis`, as [`move_x`](Self::move_x) or [`move_y`](Self::move_y) does.
    #[inline]
    pub fn move_along(&mut self, axis: Axis, amount: Fx) -> Option<Hit> {
        let pixels = self.take_pixels(axis, amount);
        self.move_exact(axis, pixels)
    }

    /// Moves the actor by whole pixels, and returns what stopped it. The remainder stays as it is,
    /// unless a hit zeroes it.
    #[doc(alias = "MoveHExact", alias = "MoveVExact")]
    pub fn move_exact(&mut self, axis: Axis, pixels: Pixels) -> Option<Hit> {
        match axis {
            Axis::X => self.world.move_actor(self.id, Axis::X, pixels, &self.options, self.rule),
            Axis::Y => self.world.move_actor(self.id, Axis::Y, pixels, &self.options, self.rule),
        }
    }

    /// Moves the actor along x and then along y, and returns what stopped it on each axis.
    #[inline]
    #[doc(alias = "move_and_slide", alias = "move_and_collide")]
    pub fn move_by(&mut self, amount: Vec2) -> Hits {
        Hits { x: self.move_x(amount.x), y: self.move_y(amount.y) }
    }

    /// Moves the actor along x and then along y, until it is blocked or its [exact
    /// position](actor_core::Body::exact_position) is `target`. In a world that wraps, it goes the
    /// shorter way round.
    #[doc(alias = "MoveTo", alias = "MoveToX", alias = "MoveToY")]
    pub fn move_to(&mut self, target: Vec2) -> Hits {
        self.move_by(self.nearest_copy_of(target) - self.exact_position())
    }

    /// Moves the actor at most `step` pixels along the straight line to `target`.
    #[doc(alias = "MoveTowardsX", alias = "MoveTowardsY")]
    pub fn move_towards(&mut self, target: Vec2, step: Fx) -> Hits {
        self.move_to(self.exact_position().approach(self.nearest_copy_of(target), step))
    }

    /// Moves the actor through every obstacle, without pushing or carrying anything. Only the edge
    /// of the world stops it.
    #[doc(alias = "NaiveMove")]
    pub fn move_ignoring_collisions(&mut self, amount: Vec2) {
        self.reborrow().with_mask(Layers::NONE).move_by(amount);
    }

    /// Sets the actor's remainder on one axis. The value is limited to half a pixel either way.
    pub fn set_remainder(&mut self, axis: Axis, value: Fx) {
        self.settings().set_remainder(axis, value);
    }

    /// Zeroes the actor's remainder on one axis, as a hit does.
    #[doc(alias = "ZeroRemainderX", alias = "ZeroRemainderY")]
    pub fn clear_remainder(&mut self, axis: Axis) {
        self.set_remainder(axis, Fx::ZERO);
    }

    /// Zeroes the actor's [`lift_speed`](Self::lift_speed). Call this for a respawn, since placing
    /// an actor keeps its lift speed.
    pub fn clear_lift_speed(&mut self) {
        self.world.forget_lift_speed(self.id);
    }

    /// Changes the actor's hitbox, even if something is in the way. To check for room, use
    /// [`resize`](Self::resize).
    ///
    /// # Errors
    ///
    /// Fails if the rectangle is empty, outside the world, or longer than a period of wrap.
    pub fn set_rect(&mut self, rect: Rect) -> Result<(), Error> {
        self.world.registry_mut().set_rect(self.id.0, rect)
    }

    /// Sets the actor's hurtbox, measured from the top left corner of its hitbox. `None` removes
    /// the hurtbox.
    ///
    /// # Errors
    ///
    /// Fails if the rectangle is empty, or larger than the world or a period of wrap.
    pub fn set_hurtbox(&mut self, hurtbox: Option<Rect>) -> Result<(), Error> {
        self.world.registry_mut().set_hurtbox(self.id, hurtbox)
    }

    /// Sets the layers on which the actor [senses](actor_core::Actor::sensing) other actors,
    /// replacing any earlier ones.
    pub fn set_sensing(&mut self, layers: Layers) {
        self.world.registry_mut().set_sensed_layers(self.id, layers);
    }

    /// Chooses the side on which the actor's ground is.
    ///
    /// This moves nothing, and keeps the remainders. An actor that rode what it stood on now rides
    /// what is on the new side.
    pub fn set_gravity(&mut self, gravity: Dir) {
        self.settings().set_gravity(gravity);
    }

    /// Sets how many pixels the actor may rise for each sideways pixel, to get up a slope or a
    /// kerb.
    pub fn set_climb(&mut self, pixels: u8) {
        self.settings().set_climb(pixels);
    }

    /// Sets how many pixels the actor may sink for each sideways pixel, to stay on the ground. Set
    /// this to 0 for the frame of a jump.
    pub fn set_stick(&mut self, pixels: u8) {
        self.settings().set_stick(pixels);
    }

    /// Sets whether the actor drops through one-ways, which then do not block, carry or push it.
    #[doc(alias = "IgnoreJumpThrus", alias = "drop_through")]
    pub fn set_dropping(&mut self, dropping: bool) {
        self.settings().set_dropping(dropping);
    }

    /// Chooses which solids carry the actor. For example, a climbing player rides the wall.
    #[inline]
    pub fn set_riding(&mut self, riding: Riding) {
        self.settings().set_riding(riding);
    }

    /// Sets whether the actor stops, and is stopped by, other blocking actors.
    pub fn set_blocking(&mut self, blocking: bool) {
        if blocking != self.is_blocking() {
            self.world.registry_mut().edit(self.id.0, |body| body.set_blocking(blocking));
        }
    }

    /// Makes the actor blocking, and lets it push pushable actors sideways, as
    /// [`Actor::pusher`](actor_core::Actor::pusher) does.
    pub fn make_pusher(&mut self) {
        self.set_blocking(true);
        self.set_pusher(true);
    }

    /// Makes the actor blocking, and lets pushers move it, as
    /// [`Actor::pushable`](actor_core::Actor::pushable) does.
    pub fn make_pushable(&mut self) {
        self.set_blocking(true);
        self.set_pushable(true);
    }

    /// Sets whether the actor pushes pushable actors. Only a blocking actor can push, so use
    /// [`make_pusher`](Self::make_pusher) if this one is not blocking yet.
    pub fn set_pusher(&mut self, pusher: bool) {
        self.settings().set_pusher(pusher);
    }

    /// Sets whether pushers move the actor. Only a blocking actor can be pushed, so use
    /// [`make_pushable`](Self::make_pushable) if this one is not blocking yet.
    pub fn set_pushable(&mut self, pushable: bool) {
        self.settings().set_pushable(pushable);
    }

    /// Sets whether the actor is a bullet, which from now on makes contacts at every pixel that it
    /// steps to.
    pub fn set_bullet(&mut self, bullet: bool) {
        self.settings().set_bullet(bullet);
    }

    #[inline(always)]
    pub(super) fn take_pixels(&mut self, axis: Axis, amount: Fx) -> Pixels {
        self.world.take_actor_pixels(self.id, axis, amount, &self.options, self.rule)
    }
}
