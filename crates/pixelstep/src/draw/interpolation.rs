use alloc::collections::BTreeMap;
use core::ops::Deref;

use crate::{BodyId, CollisionSystem, Fx, Handle, Pixels, Point, Vec2, View};

/// A body that goes further than this in one step is taken to have been placed.
const LONGEST_WAY: Pixels = 24;

/// Gives the place at which to draw a body between two steps.
///
/// A body is drawn on the way that it travelled in the latest step, so the picture is up to one
/// step old. The way is counted in whole pixels, which keeps a rider still on its lift. A jump of
/// more than 24 pixels is taken for a teleport, and does not smear.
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(alias = "lerp", alias = "smoothing")]
pub struct Interpolation {
    /// Where each body was before the latest step, and after it.
    places: BTreeMap<BodyId, [Point; 2]>,
}

impl Interpolation {
    /// Starts with every body at rest. Start anew after loading a game or winding it back.
    pub fn new(world: &CollisionSystem) -> Self {
        Self { places: world.bodies().map(|body| (body.id(), [body.position(); 2])).collect() }
    }

    /// Takes in a step. Call this once after each, also when the world stood still in it, as it does
    /// in a pause or a dash's freeze. Otherwise bodies would go their last way again and again.
    pub fn after_step(&mut self, world: &CollisionSystem) {
        let before = core::mem::replace(self, Self::new(world));
        for (id, [from, to]) in &mut self.places {
            let is_near = |way: Point| way.x.abs().max(way.y.abs()) <= LONGEST_WAY;
            let last = before.places.get(id).map(|&[_, last]| last);
            *from = last.filter(|&last| is_near(*to - last)).unwrap_or(*to);
        }
    }

    /// Returns where to draw the top left corner of a body.
    ///
    /// `progress` is that of the [`Clock`](super::Clock::progress): at 0 the body is where the
    /// latest step found it, and at 1 where that step left it.
    pub fn position<W, I>(&self, body: &View<'_, W, I>, progress: Fx) -> Vec2
    where
        W: Deref<Target = CollisionSystem>,
        I: Handle,
    {
        Vec2::from(body.position()) + self.offset(body, progress)
    }

    /// Returns how far from its hitbox to draw a body. Add this to a place that you work out from
    /// the hitbox, such as the feet or the centre.
    pub fn offset<W, I>(&self, body: &View<'_, W, I>, progress: Fx) -> Vec2
    where
        W: Deref<Target = CollisionSystem>,
        I: Handle,
    {
        let Some(&[from, to]) = self.places.get(&body.id().into()) else { return Vec2::ZERO };
        Vec2::from(from - to) * (Fx::ONE - progress.clamp(Fx::ZERO, Fx::ONE))
    }
}
