//! The player's own directions, and what a change of gravity does.
//!
//! All rules are written for a player whose gravity is down: y grows towards its feet. Under any
//! other gravity the world is turned to match, so one set of rules serves all four. Values are
//! turned back wherever they leave the controller.

use actor_core::{Anchor, Axis, Dir, Fx, Pixels, Point, Rect, Size, Vec2};

use crate::{PlayerCx, Side, State};

/// How far from the middle of its old box a player that is turned looks for room.
const TURNING_REACH: Pixels = 8;

/// The way in which the player falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub(crate) struct Gravity(pub(crate) Dir);

impl Default for Gravity {
    fn default() -> Self {
        Self(Dir::Down)
    }
}

impl Gravity {
    /// A value of the player's, as the world sees it.
    #[inline]
    pub(crate) fn to_world<T: Turn>(self, own: T) -> T {
        if self.0 == Dir::Down { own } else { turned(own, self.quarters()) }
    }

    /// A value of the world's, as the player sees it.
    #[inline]
    pub(crate) fn to_own<T: Turn>(self, world: T) -> T {
        if self.0 == Dir::Down { world } else { turned(world, 4 - self.quarters()) }
    }

    fn quarters(self) -> u8 {
        match self.0 {
            Dir::Down => 0,
            Dir::Left => 1,
            Dir::Up => 2,
            Dir::Right => 3,
        }
    }
}

#[cold]
fn turned<T: Turn>(value: T, quarters: u8) -> T {
    (0..quarters).fold(value, |value, _| value.clockwise())
}

pub(crate) trait Turn: Copy {
    /// A quarter turn about the origin.
    fn clockwise(self) -> Self;
}

impl Turn for Dir {
    fn clockwise(self) -> Self {
        match self {
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
            Self::Up => Self::Right,
        }
    }
}

impl Turn for Point {
    fn clockwise(self) -> Self {
        Self::new(self.y.saturating_neg(), self.x)
    }
}

impl Turn for Vec2 {
    fn clockwise(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Turn for Rect {
    fn clockwise(self) -> Self {
        Self::new(self.bottom().saturating_neg(), self.x, self.h, self.w)
    }
}

impl PlayerCx<'_> {
    /// Catches up with a body that has been given another gravity. The player keeps its place and
    /// its speed in the world, and loses what it had from the old ground.
    #[cold]
    pub(crate) fn follow_gravity(&mut self) {
        let (old, new) = (self.gravity, self.body.gravity);
        let is_flip = old.0.axis() == new.0.axis();
        self.gravity = new;
        self.speed = new.to_own(old.to_world(self.speed));
        self.dash.direction = new.to_own(old.to_world(self.dash.direction));
        (self.grounded, self.coyote, self.hold.frames, self.forced_frames) = (false, 0, 0, 0);
        self.normal.leave();
        if is_flip {
            self.facing = self.facing.opposite();
            self.dash.earlier_speed = -self.dash.earlier_speed;
        } else {
            self.facing = Side::from_sign(self.speed.x.signum()).unwrap_or(self.facing);
            self.dash.earlier_speed = Fx::ZERO;
            if self.state == State::Climb {
                self.switch_to(State::Normal);
            }
        }
        // A box of the game's own size is the game's to turn.
        let (own, usual) = (self.body.rect().size(), self.hitbox(self.ducking).size());
        if own == usual || Size::new(own.h, own.w) == usual {
            self.turn_boxes();
        }
    }

    /// With no room even to duck it keeps its old box, but counts as ducked, so that it stands up
    /// as soon as it can.
    fn turn_boxes(&mut self) {
        if !(self.try_turning(self.ducking) || self.tuning.abilities.duck && self.try_turning(true))
        {
            self.ducking = true;
        }
    }

    /// Looks for the free place that is nearest to the middle, of those that cover as much of the
    /// old box as can be. So it never passes through a wall.
    fn try_turning(&mut self, ducked: bool) -> bool {
        let old = self.body.rect();
        let centred = old.resized(self.hitbox(ducked).size(), Anchor::Center);
        let [across, along] = Axis::ALL.map(|axis| {
            let [start, end] = [axis.negative(), axis.positive()].map(|side| {
                (old.edge(side) - centred.edge(side)).clamp(-TURNING_REACH, TURNING_REACH)
            });
            start.min(end)..=start.max(end)
        });
        let shifts = along.flat_map(|y| across.clone().map(move |x| Point::new(x, y)));
        let spot = shifts
            .map(|shift| (shift.x.abs() + shift.y.abs(), centred.translated(shift)))
            .filter(|&(_, spot)| spot == old || self.body.fits(spot))
            .min_by_key(|&(distance, _)| distance);
        spot.is_some_and(|(_, spot)| self.set_boxes(spot, ducked))
    }
}
