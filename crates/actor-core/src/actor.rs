use crate::kinds::body_kind;
use crate::{
    Axis, Body, Dir, Fx, Hit, Hits, Layers, Obstacles, Pixels, Rect, Rounding, Solid, Vec2,
};

/// A body that moves one pixel at a time and stops at obstacles, such as a player, an enemy or a
/// crate.
///
/// Add it to a world, or move it by itself through any [`Obstacles`]. By itself it only moves
/// straight and stops: crates, sensing and following the ground need a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "CharacterBody2D", alias = "KinematicBody2D")]
#[doc(alias = "CharacterController")]
pub struct Actor {
    body: Body,
    hurtbox: Option<Rect>,
    sensed: Layers,
}

body_kind!(Actor);

impl Actor {
    /// Creates an actor with this hitbox.
    pub const fn new(hitbox: Rect) -> Self {
        Self { body: Body::new(hitbox), hurtbox: None, sensed: Layers::NONE }
    }

    /// Makes the actor a crate: it stops other blocking actors, is stopped by them, and can stand
    /// on them.
    #[must_use]
    pub const fn blocking(mut self) -> Self {
        self.body.set_blocking(true);
        self
    }

    /// Makes the actor [blocking](Self::blocking), and lets it push pushable actors sideways.
    #[must_use]
    pub const fn pusher(mut self) -> Self {
        self.body.set_pusher(true);
        self.blocking()
    }

    /// Makes the actor [blocking](Self::blocking), and lets pushers move it.
    #[must_use]
    pub const fn pushable(mut self) -> Self {
        self.body.set_pushable(true);
        self.blocking()
    }

    /// Makes the actor a bullet: it makes contacts at every pixel that it steps to in a frame, and
    /// not only at the last.
    #[must_use]
    pub const fn bullet(mut self) -> Self {
        self.body.set_bullet(true);
        self
    }

    /// Gives the actor a hurtbox, a second rectangle that triggers, sensing actors and queries can
    /// choose to test. It is measured from the top left corner of the hitbox.
    #[must_use]
    pub const fn with_hurtbox(mut self, hurtbox: Rect) -> Self {
        self.hurtbox = Some(hurtbox);
        self
    }

    /// Chooses the side on which the actor's ground is. See [`Body::gravity`].
    #[must_use]
    #[doc(alias = "up_direction")]
    pub const fn with_gravity(mut self, gravity: Dir) -> Self {
        self.body.set_gravity(gravity);
        self
    }

    /// Lets the actor rise this many pixels for each sideways pixel. With 1, it walks up slopes of
    /// 45 degrees and kerbs of one pixel.
    #[must_use]
    #[doc(alias = "stepOffset", alias = "slopeLimit", alias = "floor_max_angle")]
    pub const fn with_climb(mut self, pixels: u8) -> Self {
        self.body.set_climb(pixels);
        self
    }

    /// Lets the actor sink this many pixels for each sideways pixel. With 1, it stays on the ground
    /// when it walks down slopes of 45 degrees.
    #[must_use]
    #[doc(alias = "floor_snap_length")]
    pub const fn with_stick(mut self, pixels: u8) -> Self {
        self.body.set_stick(pixels);
        self
    }

    /// Makes the actor report a *touch* when it overlaps an actor on any of these layers. The layer
    /// masks of the two actors do not matter.
    #[must_use]
    pub const fn sensing(mut self, layers: Layers) -> Self {
        self.sensed = layers;
        self
    }

    /// Makes [`sensing`](Self::sensing) test the other actors' hurtboxes instead of their hitboxes.
    /// For an actor that has no hurtbox, it still tests the hitbox.
    #[must_use]
    pub const fn sensing_hurtboxes(mut self) -> Self {
        self.body.set_senses_hurtboxes(true);
        self
    }

    /// Returns the layers that the actor is [`sensing`](Self::sensing).
    pub const fn sensed_layers(&self) -> Layers {
        self.sensed
    }

    /// Returns the actor's hurtbox, measured from the top left corner of its hitbox, or `None` if
    /// it has none.
    pub const fn local_hurtbox(&self) -> Option<Rect> {
        self.hurtbox
    }

    /// Moves the actor along x by `amount` pixels, and returns what stopped it, if anything did.
    /// The fraction of a pixel is kept for later moves.
    pub fn move_x<O: Obstacles + ?Sized>(&mut self, amount: Fx, world: &O) -> Option<Hit<O::Id>> {
        self.move_along(Axis::X, amount, world)
    }

    /// Moves the actor along y by `amount` pixels, and returns what stopped it, if anything did.
    /// The fraction of a pixel is kept for later moves.
    pub fn move_y<O: Obstacles + ?Sized>(&mut self, amount: Fx, world: &O) -> Option<Hit<O::Id>> {
        self.move_along(Axis::Y, amount, world)
    }

    /// Moves the actor along `axis`, as [`move_x`](Self::move_x) or [`move_y`](Self::move_y) does.
    pub fn move_along<O>(&mut self, axis: Axis, amount: Fx, world: &O) -> Option<Hit<O::Id>>
    where
        O: Obstacles + ?Sized,
    {
        let pixels = self.take_pixels(axis, amount, world.rounding());
        self.move_exact(axis, pixels, world)
    }

    /// Moves the actor by whole pixels, and returns what stopped it. The remainder stays as it is,
    /// unless a hit zeroes it.
    pub fn move_exact<O>(&mut self, axis: Axis, pixels: Pixels, world: &O) -> Option<Hit<O::Id>>
    where
        O: Obstacles + ?Sized,
    {
        let (dir, distance) = (axis.dir(pixels)?, pixels.saturating_abs());
        let hit = self.probe(dir, distance, world);
        self.advance(dir, distance, hit.as_ref());
        hit
    }

    /// Moves the actor along x and then along y, and returns what stopped it on each axis.
    pub fn move_by<O: Obstacles + ?Sized>(&mut self, amount: Vec2, world: &O) -> Hits<O::Id> {
        Hits { x: self.move_x(amount.x, world), y: self.move_y(amount.y, world) }
    }

    /// Moves the actor along x and then along y, until it is blocked or its [exact
    /// position](Body::exact_position) is `target`.
    pub fn move_to<O: Obstacles + ?Sized>(&mut self, target: Vec2, world: &O) -> Hits<O::Id> {
        self.move_by(target - self.exact_position(), world)
    }

    /// Moves the actor at most `step` pixels along the straight line to `target`.
    pub fn move_towards<O>(&mut self, target: Vec2, step: Fx, world: &O) -> Hits<O::Id>
    where
        O: Obstacles + ?Sized,
    {
        self.move_to(self.exact_position().approach(target, step), world)
    }

    /// Moves the actor through every obstacle. Only the edge of the world stops it.
    pub fn move_ignoring_collisions(&mut self, amount: Vec2, rounding: Rounding) {
        let enabled = self.is_enabled();
        self.set_enabled(false);
        for axis in Axis::ALL {
            let pixels = self.take_pixels(axis, amount[axis], rounding);
            self.move_exact::<[Solid]>(axis, pixels, &[]);
        }
        self.set_enabled(enabled);
    }
}
