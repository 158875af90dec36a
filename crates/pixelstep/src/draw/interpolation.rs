use core::ops::Deref;

use crate::{CollisionSystem, Fx, Handle, Point, Rect, Vec2, View};

/// Works out where to draw bodies between two steps, so that they move smoothly at any display
/// rate.
///
/// A body is drawn along the path that it travelled in the latest step, so the picture is up to one
/// step old. The path is counted in whole pixels, which keeps a rider still on its lift. Placing a
/// body does not count as travel, so a teleport does not smear. Neither does crossing the seam of a
/// world that wraps.
///
/// ```
/// use pixelstep::draw::Interpolation;
/// use pixelstep::prelude::*;
///
/// let mut world = CollisionSystem::new();
/// let ball = world.add_actor(Actor::new(Rect::new(0, 0, 8, 8)))?;
/// let mut interpolation = Interpolation::new(&world);
///
/// world.actor_mut(ball)?.move_x(fx!(4));
/// world.end_frame();
/// interpolation.after_step(&world);
/// assert_eq!(interpolation.position(&world.actor(ball)?, fx!(0.25)).x, fx!(1));
/// # Ok::<(), pixelstep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(alias = "lerp", alias = "smoothing")]
pub struct Interpolation {
    /// The world's frame after the latest step.
    frame: u64,
    /// Whether the latest step ended a frame of the world. A frozen one does not.
    has_moved_on: bool,
}

impl Interpolation {
    /// Creates an interpolation in which every body is at rest. Create a new one after loading a
    /// game or rewinding it.
    pub fn new(world: &CollisionSystem) -> Self {
        Self { frame: world.frame(), has_moved_on: false }
    }

    /// Notes that the game has taken a step.
    ///
    /// Call this once after each step, even one in which the world stood still, as it does in a
    /// pause or a dash's freeze. Otherwise the bodies would be drawn repeating their last move.
    pub fn after_step(&mut self, world: &CollisionSystem) {
        *self = Self { frame: world.frame(), has_moved_on: world.frame() != self.frame };
    }

    /// Returns where to draw the top left corner of a body.
    ///
    /// `progress` comes from [`Clock::progress`](super::Clock::progress). At 0 the body is where it
    /// was before the latest step, and at 1 it is where that step left it.
    pub fn position<W, I>(&self, body: &View<'_, W, I>, progress: Fx) -> Vec2
    where
        W: Deref<Target = CollisionSystem>,
        I: Handle,
    {
        Vec2::from(body.position()) + self.offset(body, progress)
    }

    /// Lists the [`position`](Self::position) of each copy of a body that can be seen in `area`.
    ///
    /// In a world that [wraps](CollisionSystem::set_wrap), a body on the seam is drawn on both sides
    /// of the screen. In any other world, this gives one position, or none for a body out of view.
    pub fn positions_in<W, I>(
        &self,
        body: &View<'_, W, I>,
        progress: Fx,
        area: Rect,
    ) -> impl Iterator<Item = Vec2> + use<W, I>
    where
        W: Deref<Target = CollisionSystem>,
        I: Handle,
    {
        let (position, offset) = (self.position(body, progress), self.offset(body, progress));
        // Between two pixels, the body covers a part of each.
        let [least, most] = [Fx::floor, Fx::ceil]
            .map(|whole| area.translated(-Point::new(whole(offset.x), whole(offset.y))));
        body.copies_in(least.union(most)).map(move |copy| position + Vec2::from(copy))
    }

    /// Returns how far from its hitbox to draw a body. Add this to a place that you work out from
    /// the hitbox, such as the feet or the centre.
    pub fn offset<W, I>(&self, body: &View<'_, W, I>, progress: Fx) -> Vec2
    where
        W: Deref<Target = CollisionSystem>,
        I: Handle,
    {
        if !self.has_moved_on {
            return Vec2::ZERO;
        }
        let rest = Fx::ONE - progress.clamp(Fx::ZERO, Fx::ONE);
        // A move made after the frame ended, as by a contact hook, is shown with the next step.
        -(Vec2::from(body.last_frame_travel()) * rest + Vec2::from(body.travel()))
    }
}
