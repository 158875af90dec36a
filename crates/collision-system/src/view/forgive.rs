//! Forgiveness: small sidesteps that keep a near miss from being a miss.

use actor_core::{Anchor, Axis, Dir, Fx, Pixels, Point, Rect, Size};

use super::{ActorMut, ActorRef, View};
use crate::event::Hit;
use crate::motion::{Correction, MAX_NUDGE, NoRoom};

impl ActorMut<'_> {
    /// The furthest that [`nudge`](Self::nudge) looks, whatever its limit.
    pub const MAX_NUDGE: Pixels = MAX_NUDGE;

    /// Moves like [`move_along`](Self::move_along), but slips around corners.
    ///
    /// At each blocked step it takes the shortest sidestep that has a free way and frees that
    /// step, and goes on. The sidestep costs none of the move, and the limit is for each corner.
    /// A hit counts its pixels from the start of the whole move.
    pub fn move_correcting(
        &mut self,
        axis: Axis,
        amount: Fx,
        correction: Correction,
    ) -> Option<Hit> {
        self.move_correcting_if(axis, amount, correction, |_, _| true)
    }

    /// Moves like [`move_correcting`](Self::move_correcting), but lets the game veto each sidestep,
    /// such as one into spikes.
    ///
    /// `allow` is given the actor, and the hitbox that it would have after the sidestep and the step
    /// that this frees. After a veto, longer sidesteps and the other side are still tried, up to
    /// [`MAX_NUDGE`](Self::MAX_NUDGE) vetoes on each side.
    pub fn move_correcting_if(
        &mut self,
        axis: Axis,
        amount: Fx,
        correction: Correction,
        mut allow: impl FnMut(ActorRef<'_>, Rect) -> bool,
    ) -> Option<Hit> {
        let (id, pixels) = (self.id, self.take_pixels(axis, amount));
        let step = self.step(axis, pixels)?;
        self.world.move_correcting(step, correction, self.rule, &mut |world, end| {
            allow(View::new(world, id), end)
        })
    }

    /// Moves flush with whatever is at most `limit` pixels away in `dir`, and gives that hit. With
    /// nothing so near, it stays put. Snapping down keeps a runner on stairs.
    pub fn snap(&mut self, dir: Dir, limit: Pixels) -> Option<Hit> {
        self.world.snap(self.id, dir, limit, self.options, self.rule)
    }

    /// Changes its size, keeping `anchor` in place, if there is room. There always is to shrink.
    ///
    /// # Errors
    ///
    /// If the new hitbox covers new pixels and a collider is in its way, or if it is not valid.
    pub fn resize(&mut self, size: Size, anchor: Anchor) -> Result<(), NoRoom> {
        self.world.resize(self.id, size, anchor, self.options)
    }

    /// Jumps to the nearest spot where it overlaps no collider, at most `limit` pixels away on each
    /// axis, and gives the offset: zero if it was free. Remainders are kept.
    ///
    /// Nearest is by straight-line distance. Ties go to the higher spot, then to the left one.
    /// "Higher" is against the actor's gravity, and under a sideways one "left" means upper.
    ///
    /// # Errors
    ///
    /// If there is no such spot; the error names what it overlaps now.
    pub fn nudge(&mut self, limit: Pixels) -> Result<Point, NoRoom> {
        let side = self.gravity().axis().cross().negative();
        self.nudge_preferring(limit, side)
    }

    /// [`nudge`](Self::nudge), with ties going to `side` in place of its opposite. The way that the
    /// actor faces keeps left mirroring right.
    ///
    /// # Errors
    ///
    /// If there is no free spot.
    pub fn nudge_preferring(&mut self, limit: Pixels, side: Dir) -> Result<Point, NoRoom> {
        self.world.nudge(self.id, limit, side, self.options)
    }
}
