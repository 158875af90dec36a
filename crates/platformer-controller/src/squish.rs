use actor_core::{Point, Rect};
use collision_system::{ActorMut, Squish};

use crate::{Controller, PlayerCx, Side};

impl Controller {
    /// Tries to get the player out of a squish, and returns whether it survived.
    ///
    /// The player first tries to duck where it is, then to duck where the push would have ended,
    /// and then to shift to the nearest free spot. If all of these fail, the player is crushed and
    /// nothing has changed.
    #[must_use = "a player that does not survive is still inside the solid"]
    #[doc(alias = "OnSquish", alias = "TrySquishWiggle")]
    pub fn survive_squish(&mut self, squish: Squish, mut body: ActorMut<'_>) -> bool {
        let unpushed = squish.target - body.position();
        PlayerCx::lend(self, body.reborrow(), |player| {
            player.escape(player.gravity.to_own(unpushed))
        })
    }
}

impl PlayerCx<'_> {
    /// `unpushed` is how much further the push would have gone.
    fn escape(&mut self, unpushed: Point) -> bool {
        let (start, was_ducking) = (self.body.rect(), self.ducking);
        // One frame can bring two squishes, and the way out of the first may do for both.
        if self.body.fits(start) {
            return true;
        }
        if !self.tuning.abilities.squish_survival {
            return false;
        }
        if !was_ducking && self.duck() {
            let here = self.body.rect();
            if self.try_spot(here) || self.try_spot(here.translated(unpushed)) {
                return true;
            }
        }
        let (limit, [side, _]) = (self.tuning.correction.squish.into(), self.sides(Side::Left));
        let side = self.gravity.to_world(side.dir());
        let is_free = self.body.actor.nudge_preferring(limit, side).is_ok();
        match (was_ducking, is_free) {
            (true, _) => {}
            (false, true) => _ = self.unduck(),
            (false, false) => _ = self.set_stance(false),
        }
        is_free
    }

    fn try_spot(&mut self, spot: Rect) -> bool {
        self.body.fits(spot) && self.body.set_rect(spot).is_ok()
    }
}
