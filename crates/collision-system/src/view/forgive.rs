//! Forgiveness: small sidesteps that keep a near miss from being a miss.

use actor_core::{Anchor, Axis, Dir, Fx, Pixels, Point, Rect, Size};

use super::{ActorMut, ActorRef, View};
use crate::event::Hit;
use crate::motion::{Correction, MAX_NUDGE, NoRoom};

impl ActorMut<'_> {
    /// The furthest that [`nudge`](Self::nudge) searches, in pixels, even if its limit is larger.
    pub const MAX_NUDGE: Pixels = MAX_NUDGE;

    /// Moves the actor like [`move_along`](Self::move_along), but lets it slip around corners.
    ///
    /// When a step is blocked, the actor takes the shortest sidestep that is itself free and that
    /// frees the step, and then goes on. A sidestep uses up none of the move, and the limit applies
    /// to each corner separately. The distances in a hit are counted from the start of the whole
    /// move.
    #[doc(alias = "corner_correction")]
    pub fn move_correcting(
        &mut self,
        axis: Axis,
        amount: Fx,
        correction: Correction,
    ) -> Option<Hit> {
        self.move_correcting_if(axis, amount, correction, |_, _| true)
    }

    /// Moves the actor like [`move_correcting`](Self::move_correcting), but lets the game veto each
    /// sidestep, such as one into spikes.
    ///
    /// `allow` is given the actor, and the hitbox that it would have after both the sidestep and
    /// the step that was blocked. After a veto, longer sidesteps and the other side are still
    /// tried, up to [`MAX_NUDGE`](Self::MAX_NUDGE) vetoes on each side.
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

    /// Moves the actor up against an obstacle that is at most `limit` pixels away in `dir`, and
    /// returns that hit.
    ///
    /// If nothing is that near, the actor stays where it is. Snapping down keeps a runner on
    /// stairs.
    #[doc(alias = "apply_floor_snap")]
    pub fn snap(&mut self, dir: Dir, limit: Pixels) -> Option<Hit> {
        self.world.snap(self.id, dir, limit, self.options, self.rule)
    }

    /// Changes the actor's size if there is room, keeping `anchor` in place. There is always room
    /// to shrink.
    ///
    /// # Errors
    ///
    /// Fails if the new hitbox covers new pixels and overlaps a collider, or if it is empty,
    /// outside the world, or longer than a period of wrap.
    pub fn resize(&mut self, size: Size, anchor: Anchor) -> Result<(), NoRoom> {
        self.world.resize(self.id, size, anchor, self.options)
    }

    /// Moves the actor to the nearest spot where it overlaps no collider, and returns the offset.
    ///
    /// The spot is at most `limit` pixels away on each axis. The offset is zero if the actor was
    /// already free. The actor jumps there, and keeps its remainders.
    ///
    /// Distance is measured in a straight line. Ties go to the higher spot, and then to the left
    /// one. "Higher" means against the actor's gravity, and under a sideways gravity "left" means
    /// upper.
    ///
    /// # Errors
    ///
    /// Fails if there is no such spot. The error names what the actor overlaps now.
    #[doc(alias = "TrySquishWiggle", alias = "depenetrate")]
    pub fn nudge(&mut self, limit: Pixels) -> Result<Point, NoRoom> {
        let side = self.gravity().axis().cross().negative();
        self.nudge_preferring(limit, side)
    }

    /// Does what [`nudge`](Self::nudge) does, but prefers `side` to its opposite on a tie. Pass the
    /// way that the actor faces, so that it behaves the same to the left and to the right.
    ///
    /// # Errors
    ///
    /// Fails if there is no free spot.
    pub fn nudge_preferring(&mut self, limit: Pixels, side: Dir) -> Result<Point, NoRoom> {
        self.world.nudge(self.id, limit, side, self.options)
    }
}
