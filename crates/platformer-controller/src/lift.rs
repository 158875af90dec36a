//! The speed that a moving solid adds to a jump or a dash.

use actor_core::{Frames, Fx, Vec2};

use crate::timer::count_down;
use crate::{PlayerCx, Side};

/// The lift speed that a wall jump took from its wall, which lasts a while with
/// [`Quirks::right_wall_lift`](crate::Quirks::right_wall_lift).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct KeptLift {
    pub(crate) speed: Vec2,
    pub(crate) frames: Frames,
}

impl KeptLift {
    /// The frame of the jump, and ten more.
    const FRAMES: Frames = 11;

    pub(crate) fn age(&mut self) {
        if count_down(&mut self.frames) && self.frames == 0 {
            self.speed = Vec2::ZERO;
        }
    }
}

impl PlayerCx<'_> {
    /// The speed, in px/s, that the solid which last carried it adds to a jump.
    pub(crate) fn lift_boost(&self) -> Vec2 {
        self.boost_from(self.lift())
    }

    pub(crate) fn add_lift_boost(&mut self) {
        self.speed = self.plus_lift_boost(self.speed);
    }

    pub(crate) fn plus_lift_boost(&self, speed: Vec2) -> Vec2 {
        self.arithmetic().round_both(speed + self.lift_boost())
    }

    /// The boost of a jump off `wall`. A player with no lift of its own takes the wall's.
    pub(crate) fn take_wall_boost(&mut self, wall: Side) -> Vec2 {
        if self.lift() != Vec2::ZERO {
            return self.lift_boost();
        }
        let is_quirky = self.tuning.quirks.right_wall_lift;
        let speed = self.lift_of_wall(if is_quirky { Side::Right } else { wall });
        if is_quirky && speed != Vec2::ZERO {
            self.kept_lift = KeptLift { speed, frames: KeptLift::FRAMES };
        }
        self.boost_from(speed)
    }

    /// In pixels a frame.
    fn lift(&self) -> Vec2 {
        let own = self.body.actor.lift_speed();
        if own == Vec2::ZERO { self.kept_lift.speed } else { own }
    }

    fn lift_of_wall(&self, wall: Side) -> Vec2 {
        let overlap = self.body.collision_detect(wall.offset(self.tuning.wall.jump_reach.into()));
        let solid = overlap
            .and_then(|overlap| self.body.actor.world().solid(overlap.other.as_solid()?).ok());
        solid.map_or(Vec2::ZERO, |solid| solid.lift_speed())
    }

    /// The boost from a lift that moves through the world by `lift` pixels a frame.
    fn boost_from(&self, lift: Vec2) -> Vec2 {
        if lift == Vec2::ZERO || !self.tuning.abilities.lift_boost {
            return Vec2::ZERO;
        }
        let lift = self.gravity.to_own(lift);
        let (jump, arithmetic) = (&self.tuning.jump, self.arithmetic());
        let (sideways, upwards) = (jump.lift_limit_x.abs(), jump.lift_limit_y.abs());
        Vec2::new(
            arithmetic.per_second(lift.x).clamp(-sideways, sideways),
            arithmetic.per_second(lift.y).clamp(-upwards, Fx::ZERO),
        )
    }
}
