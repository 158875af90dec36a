//! Slopes. The world makes the body follow the ground; these are the rules on top of that.
//!
//! To the world every slope is ground, and is in the way of a straight probe as a wall is. To the
//! player a slope is never a wall, and one that is too steep to walk up is not ground either.

use actor_core::{Axis, Dir, Fx, Pixels, Rect};
use collision_system::Hit;

use crate::{PlayerCx, Side, Tuning};

/// Over how many pixels the steepness of the ground is judged. More would take the last pixel of a
/// stair for a slope.
const SPAN: Pixels = 4;

impl Tuning {
    /// How far the player goes up or down for each pixel sideways; 0 without slopes.
    #[inline]
    pub(crate) fn steepness(&self) -> u8 {
        if self.slopes.follow { self.slopes.steepness } else { 0 }
    }
}

impl PlayerCx<'_> {
    /// A rising player does not stick to the ground, so that a jump downhill leaves it.
    #[inline]
    pub(crate) fn set_footing(&mut self) {
        let climb = self.tuning.steepness();
        let stick = if self.speed.y < Fx::ZERO { 0 } else { climb };
        let actor = &mut self.body.actor;
        if (actor.climb(), actor.stick()) != (climb, stick) {
            actor.set_climb(climb);
            actor.set_stick(stick);
        }
    }

    /// Whether what is in the way within `reach` on `side` is a slope, of any steepness.
    pub(crate) fn is_slope_ahead(&self, side: Side, reach: Pixels) -> bool {
        if !self.tuning.slopes.follow {
            return false;
        }
        if self.body.walking_gap(side.dir(), reach).is_none() {
            // A crate that would be pushed does not stop a walk either.
            let ahead = self.body.collision_detect(side.offset(reach));
            return ahead.is_some_and(|ahead| ahead.other.as_actor().is_none());
        }
        let gap = self.body.gap(side.dir(), reach).unwrap_or(reach);
        let against = self.body.rect().translated(side.offset(gap));
        let is_head_clear = self.body.fits(Rect { h: 1, ..against.translated(side.offset(1)) });
        is_head_clear
            && self.body.gap_from(against, Dir::Down, against.h).is_some_and(|drop| {
                self.falls_away(against.translated(Dir::Down.offset(drop)), side.opposite())
            })
    }

    /// The way down, if it rests on a slope that is too steep to walk up.
    #[inline]
    pub(crate) fn steep_descent(&self) -> Option<Side> {
        if !self.tuning.slopes.follow {
            return None;
        }
        self.sides(Side::Right).into_iter().find(|&down| {
            self.falls_away(self.body.rect(), down)
                && self.body.walking_gap(down.opposite().dir(), SPAN).is_some()
        })
    }

    /// Whether the ground under `from` drops towards `side` at once, and faster than can be walked.
    fn falls_away(&self, from: Rect, side: Side) -> bool {
        for distance in 1..=SPAN {
            let spot = from.translated(side.offset(distance));
            match self.gap_within_a_walk(spot, distance) {
                Some(0) => return false,
                _ if !self.body.fits(spot) => return false,
                None => return true,
                Some(_) => {}
            }
        }
        false
    }

    /// The gap under `spot`, if a walk of `distance` pixels could have gone down as far.
    pub(crate) fn gap_within_a_walk(&self, spot: Rect, distance: Pixels) -> Option<Pixels> {
        self.body.gap_from(spot, Dir::Down, distance * Pixels::from(self.tuning.steepness()) + 1)
    }

    /// Goes on with a fall that has met a steep slope, down that slope. Returns what ends the fall.
    pub(crate) fn slide_down(&mut self, mut hit: Hit) -> Option<Hit> {
        while let Some(down) = self.steep_descent()
            && self.body.move_exact(Axis::X, down.sign()).is_none()
        {
            // The step may have sunk onto the slope again, and must still use up some of the fall.
            let left = hit.left - 1;
            hit = self.body.move_exact(Axis::Y, left)?;
        }
        Some(hit)
    }
}
