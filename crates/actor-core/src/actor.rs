use crate::kinds::body_kind;
use crate::{
    Axis, Body, Dir, Fx, Hit, Hits, Layers, Obstacles, Pixels, Rect, Rounding, Solid, Vec2,
};

/// A body that moves one pixel at a time and stops at obstacles: a player, an enemy, a crate.
///
/// Add it to a world, or move it by itself through any [`Obstacles`]. By itself it only moves
/// straight and stops: crates, sensing and following the ground need a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Actor {
    body: Body,
    hurtbox: Option<Rect>,
    sensed: Layers,
}

body_kind!(Actor);

impl Actor {
    /// An actor with that hitbox.
    pub const fn new(hitbox: Rect) -> Self {
        Self { body: Body::new(hitbox), hurtbox: None, sensed: Layers::NONE }
    }

    /// Makes it stop, stand on and be stopped by other blocking actors.
    #[must_use]
    pub const fn blocking(mut self) -> Self {
        self.body.set_blocking(true);
        self
    }

    /// Makes it blocking, and able to push pushable actors sideways.
    #[must_use]
    pub const fn pusher(mut self) -> Self {
        self.body.set_pusher(true);
        self.blocking()
    }

    /// Makes it blocking, and lets pushers move it: a crate.
    #[must_use]
    pub const fn pushable(mut self) -> Self {
        self.body.set_pushable(true);
        self.blocking()
    }

    /// Makes every pixel that it steps to in a frame count for contacts, not only the last.
    #[must_use]
    pub const fn bullet(mut self) -> Self {
        self.body.set_bullet(true);
        self
    }

    /// Gives it a hurtbox, measured from the top left of its hitbox.
    #[must_use]
    pub const fn with_hurtbox(mut self, hurtbox: Rect) -> Self {
        self.hurtbox = Some(hurtbox);
        self
    }

    /// Puts its ground on that side. See [`Body::gravity`].
    #[must_use]
    pub const fn with_gravity(mut self, gravity: Dir) -> Self {
        self.body.set_gravity(gravity);
        self
    }

    /// Lets it rise this many pixels for each sideways pixel. With 1, it walks up slopes of 45
    /// degrees and kerbs of one pixel.
    #[must_use]
    pub const fn with_climb(mut self, pixels: u8) -> Self {
        self.body.set_climb(pixels);
        self
    }

    /// Lets it sink this many pixels for each sideways pixel. With 1, it stays on the ground down
    /// slopes of 45 degrees.
    #[must_use]
    pub const fn with_stick(mut self, pixels: u8) -> Self {
        self.body.set_stick(pixels);
        self
    }

    /// Makes it report the actors on these layers that it overlaps, whatever their masks and its
    /// own are.
    #[must_use]
    pub const fn sensing(mut self, layers: Layers) -> Self {
        self.sensed = layers;
        self
    }

    /// Makes its [`sensing`](Self::sensing) look at the others' hurtboxes. An actor without one is
    /// judged by its hitbox.
    #[must_use]
    pub const fn sensing_hurtboxes(mut self) -> Self {
        self.body.set_senses_hurtboxes(true);
        self
    }

    /// The layers that it is [`sensing`](Self::sensing).
    pub const fn sensed_layers(&self) -> Layers {
        self.sensed
    }

    /// Its hurtbox, measured from the top left of its hitbox, if it has one.
    pub const fn local_hurtbox(&self) -> Option<Rect> {
        self.hurtbox
    }

    /// Moves sideways by `amount` pixels, keeping the fraction for later moves.
    pub fn move_x<O: Obstacles + ?Sized>(&mut self, amount: Fx, world: &O) -> Option<Hit<O::Id>> {
        self.move_along(Axis::X, amount, world)
    }

    /// Moves vertically by `amount` pixels, keeping the fraction for later moves.
    pub fn move_y<O: Obstacles + ?Sized>(&mut self, amount: Fx, world: &O) -> Option<Hit<O::Id>> {
        self.move_along(Axis::Y, amount, world)
    }

    /// [`move_x`](Self::move_x) or [`move_y`](Self::move_y).
    pub fn move_along<O>(&mut self, axis: Axis, amount: Fx, world: &O) -> Option<Hit<O::Id>>
    where
        O: Obstacles + ?Sized,
    {
        let pixels = self.take_pixels(axis, amount, world.rounding());
        self.move_exact(axis, pixels, world)
    }

    /// Moves by whole pixels. The remainder is left alone, unless there is a hit.
    pub fn move_exact<O>(&mut self, axis: Axis, pixels: Pixels, world: &O) -> Option<Hit<O::Id>>
    where
        O: Obstacles + ?Sized,
    {
        let (dir, distance) = (axis.dir(pixels)?, pixels.saturating_abs());
        let hit = self.probe(dir, distance, world);
        self.advance(dir, distance, hit.as_ref());
        hit
    }

    /// Moves on x, then on y.
    pub fn move_by<O: Obstacles + ?Sized>(&mut self, amount: Vec2, world: &O) -> Hits<O::Id> {
        Hits { x: self.move_x(amount.x, world), y: self.move_y(amount.y, world) }
    }

    /// Moves on x, then on y, until its [exact position](Body::exact_position) is `target`.
    pub fn move_to<O: Obstacles + ?Sized>(&mut self, target: Vec2, world: &O) -> Hits<O::Id> {
        self.move_by(target - self.exact_position(), world)
    }

    /// Moves at most `step` pixels along the straight line to `target`.
    pub fn move_towards<O>(&mut self, target: Vec2, step: Fx, world: &O) -> Hits<O::Id>
    where
        O: Obstacles + ?Sized,
    {
        self.move_to(self.exact_position().approach(target, step), world)
    }

    /// Moves through everything, as far as the edge of the world.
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
