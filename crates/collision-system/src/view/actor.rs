use core::ops::Deref;

use actor_core::{Axis, Dir, Fx, Layers, Pixels, Point, Rect, Riding, Vec2};

use super::{ActorMut, ActorRef, RideRule, View};
use crate::contacts::overlapped_by;
use crate::error::Error;
use crate::event::{Hit, Hits};
use crate::id::{ActorId, BodyId, SolidId};
use crate::motion::{self, ActorStep, Mover};
use crate::world::CollisionSystem;

impl<'a, W: Deref<Target = CollisionSystem>> View<'a, W, ActorId> {
    /// Makes `rule` decide which crates ride it, and each other, in this view's moves.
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
    fn mover(&self) -> Mover<'_, impl Fn(BodyId) -> bool + Copy> {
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

    /// Returns what is in the way within `distance` in `dir`, going straight. One-ways count at their
    /// face, and so do crates that it could push.
    #[inline]
    #[must_use = "this only asks, and moves nothing"]
    pub fn probe(&self, dir: Dir, distance: Pixels) -> Option<Hit> {
        self.mover().probe(self.world.registry().bounds(self.id), dir, distance)
    }

    /// What would be in the way within `distance` in `dir`, if its hitbox were `rect`.
    ///
    /// # Errors
    ///
    /// If the rectangle is empty, outside the world, or longer than a period of wrap.
    pub fn probe_from(&self, rect: Rect, dir: Dir, distance: Pixels) -> Result<Option<Hit>, Error> {
        Ok(self.mover().probe(self.world.registry().extent().check(rect)?, dir, distance))
    }

    /// What [`move_along`](Self::move_along) would give, without moving anything.
    #[must_use = "this only asks, and moves nothing"]
    pub fn dry_run(&self, axis: Axis, amount: Fx) -> Option<Hit> {
        let (pixels, _) = self.world.rounding().split(self.remainder()[axis] + amount);
        self.world.dry_run(self.step(axis, pixels)?, self.rule).0
    }

    /// Returns whether a step towards `side` is blocked: by a wall for left or right, by a ceiling for up.
    #[inline]
    #[doc(alias = "is_on_wall", alias = "is_on_ceiling")]
    pub fn is_blocked(&self, side: Dir) -> bool {
        motion::is_blocked(self.world.registry(), self.id, side, &self.options)
    }

    /// Returns whether it stands on something, on the side that its gravity points to. One-ways count,
    /// unless it is dropping through them.
    #[inline]
    #[doc(alias = "is_on_floor", alias = "OnGround", alias = "grounded")]
    pub fn on_ground(&self) -> bool {
        match self.gravity() {
            // With a constant direction, the usual case compiles to much less.
            Dir::Down => {
                motion::is_blocked(self.world.registry(), self.id, Dir::Down, &self.options)
            }
            side => self.mover().sweep(self.world.registry().bounds(self.id), side, 1).is_some(),
        }
    }

    /// Returns how the ground, wall or ceiling that blocks it on `side` runs, or `None` if it is not
    /// blocked there.
    ///
    /// A copy of the actor walks up to `reach` pixels along that surface each way. It stops at a wall
    /// or a cliff that is higher than `reach`. The answer is the offset from the left or upper end of
    /// that walk to the other: `(8, 0)` on flat ground with a reach of 4, and `(8, -8)` on a slope
    /// that rises to the right at 45 degrees.
    #[doc(alias = "get_floor_normal", alias = "slope")]
    pub fn surface(&self, side: Dir, reach: u8) -> Option<Point> {
        motion::surface(self.world.registry(), self.id, side, reach, self.options)
    }

    /// Returns whether it rides that solid now, going by its [`Riding`].
    #[doc(alias = "IsRiding")]
    pub fn rides(&self, solid: SolidId) -> bool {
        self.world.contains(solid) && motion::rides(self.world.registry(), self.id, solid)
    }

    /// Returns whether it rides that blocking actor now, going by its [`Riding`].
    pub fn rides_actor(&self, carrier: ActorId) -> bool {
        self.world.contains(carrier) && motion::crate_rides(self.world.registry(), self.id, carrier)
    }

    /// Returns the layers whose actors it [senses](actor_core::Actor::sensing).
    pub fn sensed_layers(&self) -> Layers {
        self.world.registry().sensed_layers(self.id.0)
    }

    /// The movement, in pixels a frame, of the solid that last carried or pushed it. This lasts
    /// [a few frames](CollisionSystem::with_lift_frames) more, and is then zero.
    pub fn lift_speed(&self) -> Vec2 {
        self.world.lift_speed(self.id.0)
    }

    /// The pixels that its hurtbox covers; its hitbox if it has none.
    pub fn hurtbox(&self) -> Rect {
        self.world.registry().hurtbox_bounds(self.id.0).rect()
    }
}

impl<'a> ActorRef<'a> {
    /// Lists the actors that it sensed when the last frame ended and that are still in the world,
    /// oldest first.
    pub fn touching(&self) -> impl Iterator<Item = ActorId> + use<'a> {
        overlapped_by(self.world.registry(), self.world.touches(), self.id.0).map(ActorId)
    }
}

impl ActorMut<'_> {
    /// Lists the actors that it sensed when the last frame ended, as a view to read does.
    pub fn touching(&self) -> impl Iterator<Item = ActorId> {
        self.as_ref().touching()
    }

    /// Moves sideways by `amount` pixels, keeping the fraction for later moves.
    #[inline]
    #[doc(alias = "MoveH")]
    pub fn move_x(&mut self, amount: Fx) -> Option<Hit> {
        let pixels = self.take_pixels(Axis::X, amount);
        self.world.move_actor(self.id, Axis::X, pixels, &self.options, self.rule)
    }

    /// Moves vertically by `amount` pixels, keeping the fraction for later moves.
    #[inline]
    #[doc(alias = "MoveV")]
    pub fn move_y(&mut self, amount: Fx) -> Option<Hit> {
        let pixels = self.take_pixels(Axis::Y, amount);
        self.world.move_actor(self.id, Axis::Y, pixels, &self.options, self.rule)
    }

    /// [`move_x`](Self::move_x) or [`move_y`](Self::move_y).
    #[inline]
    pub fn move_along(&mut self, axis: Axis, amount: Fx) -> Option<Hit> {
        let pixels = self.take_pixels(axis, amount);
        self.move_exact(axis, pixels)
    }

    /// Moves by whole pixels. The remainder is left alone, unless there is a hit.
    #[doc(alias = "MoveHExact", alias = "MoveVExact")]
    pub fn move_exact(&mut self, axis: Axis, pixels: Pixels) -> Option<Hit> {
        match axis {
            Axis::X => self.world.move_actor(self.id, Axis::X, pixels, &self.options, self.rule),
            Axis::Y => self.world.move_actor(self.id, Axis::Y, pixels, &self.options, self.rule),
        }
    }

    /// Moves on x, then on y.
    #[inline]
    #[doc(alias = "move_and_slide", alias = "move_and_collide")]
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

    /// Moves through everything, as far as the edge of the world. It pushes and carries nothing.
    #[doc(alias = "NaiveMove")]
    pub fn move_ignoring_collisions(&mut self, amount: Vec2) {
        self.reborrow().with_mask(Layers::NONE).move_by(amount);
    }

    /// Sets the sub-pixel movement of one axis. The value is limited to one half either way.
    pub fn set_remainder(&mut self, axis: Axis, value: Fx) {
        self.settings().set_remainder(axis, value);
    }

    /// Drops the sub-pixel movement of one axis, as a hit does.
    pub fn clear_remainder(&mut self, axis: Axis) {
        self.set_remainder(axis, Fx::ZERO);
    }

    /// Forgets its [`lift_speed`](Self::lift_speed), which placing it does not: for a respawn.
    pub fn clear_lift_speed(&mut self) {
        self.world.forget_lift_speed(self.id);
    }

    /// Changes its hitbox, whatever is there; [`resize`](Self::resize) checks for room.
    ///
    /// # Errors
    ///
    /// If the rectangle is empty, outside the world, or longer than a period of wrap.
    pub fn set_rect(&mut self, rect: Rect) -> Result<(), Error> {
        self.world.registry_mut().set_rect(self.id.0, rect)
    }

    /// Gives it a hurtbox, measured from the top left of its hitbox, or takes it away.
    ///
    /// # Errors
    ///
    /// If the rectangle is empty, or larger than the world or a period of wrap.
    pub fn set_hurtbox(&mut self, hurtbox: Option<Rect>) -> Result<(), Error> {
        self.world.registry_mut().set_hurtbox(self.id, hurtbox)
    }

    /// Makes it [sense](actor_core::Actor::sensing) the actors on these layers, instead of any before.
    pub fn set_sensing(&mut self, layers: Layers) {
        self.world.registry_mut().set_sensed_layers(self.id, layers);
    }

    /// Puts its ground on that side. This moves nothing, and keeps its remainders. If it rode what was
    /// under it, it now rides what is on the new side.
    pub fn set_gravity(&mut self, gravity: Dir) {
        self.settings().set_gravity(gravity);
    }

    /// Sets how many pixels it may rise for each sideways pixel, to get up a slope or a kerb.
    pub fn set_climb(&mut self, pixels: u8) {
        self.settings().set_climb(pixels);
    }

    /// Sets how many pixels it may sink for each sideways pixel, to stay on the ground. Set it to 0
    /// for the frame of a jump.
    pub fn set_stick(&mut self, pixels: u8) {
        self.settings().set_stick(pixels);
    }

    /// Makes it drop through one-ways, which then neither block, carry nor push it.
    pub fn set_dropping(&mut self, dropping: bool) {
        self.settings().set_dropping(dropping);
    }

    /// Chooses which solids carry it: a climber rides the wall.
    pub fn set_riding(&mut self, riding: Riding) {
        self.settings().set_riding(riding);
    }

    /// Makes it stop, and be stopped by, other blocking actors.
    pub fn set_blocking(&mut self, blocking: bool) {
        if blocking != self.is_blocking() {
            self.world.registry_mut().edit(self.id.0, |body| body.set_blocking(blocking));
        }
    }

    /// Makes it blocking, and able to push pushable actors sideways, as
    /// [`Actor::pusher`](actor_core::Actor::pusher) does.
    pub fn make_pusher(&mut self) {
        self.set_blocking(true);
        self.set_pusher(true);
    }

    /// Makes it blocking, and lets pushers move it, as [`Actor::pushable`](actor_core::Actor::pushable) does.
    pub fn make_pushable(&mut self) {
        self.set_blocking(true);
        self.set_pushable(true);
    }

    /// Switches its pushing on or off. It pushes only while it is blocking too, so use
    /// [`make_pusher`](Self::make_pusher) on an actor that is not.
    pub fn set_pusher(&mut self, pusher: bool) {
        self.settings().set_pusher(pusher);
    }

    /// Switches whether pushers move it. They do only while it is blocking too, so use
    /// [`make_pushable`](Self::make_pushable) on an actor that is not.
    pub fn set_pushable(&mut self, pushable: bool) {
        self.settings().set_pushable(pushable);
    }

    /// Makes every pixel that it steps to from now on count for contacts.
    pub fn set_bullet(&mut self, bullet: bool) {
        self.settings().set_bullet(bullet);
    }

    #[inline(always)]
    pub(super) fn take_pixels(&mut self, axis: Axis, amount: Fx) -> Pixels {
        self.world.take_actor_pixels(self.id, axis, amount, &self.options, self.rule)
    }
}
