//! Running, ducking, falling and sliding down walls.

use actor_core::{Axis, Frames, Fx};

use crate::timer::count_down;
use crate::{Controller, Extension, PlayerCx, Side, Tuning};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Normal {
    /// The top falling speed now, between the usual and the fast one.
    pub(crate) fall_limit: Fx,
    pub(crate) is_sliding: bool,
    /// Only frames of sliding count.
    pub(crate) slide_frames: Frames,
    /// Steering this way turns a neutral climb jump into a wall jump.
    pub(crate) boost_side: Side,
    pub(crate) boost_frames: Frames,
    /// The sideways speed that a wall took.
    pub(crate) retained_speed: Fx,
    pub(crate) retention_frames: Frames,
    /// A hop that waits to clear its ledge before it goes this way.
    pub(crate) pending_hop: Option<Side>,
}

impl Normal {
    pub(crate) fn new(tuning: &Tuning) -> Self {
        Self {
            fall_limit: tuning.fall.speed,
            slide_frames: tuning.wall.slide_frames,
            ..Self::default()
        }
    }

    pub(crate) fn leave(&mut self) {
        (self.boost_frames, self.retention_frames, self.pending_hop) = (0, 0, None);
    }
}

impl Controller {
    pub(crate) fn refill_wall_slide(&mut self) {
        self.normal.slide_frames = self.tuning.wall.slide_frames;
    }

    pub(crate) fn age_wall_slide(&mut self) {
        if core::mem::take(&mut self.normal.is_sliding) {
            count_down(&mut self.normal.slide_frames);
        }
    }

    /// This runs before the steering is read, so it acts a frame after the input.
    pub(crate) fn try_wall_boost(&mut self) {
        let away = self.normal.boost_side;
        if count_down(&mut self.normal.boost_frames) && self.steering == Some(away) {
            self.speed.x = self.tuning.wall.jump_speed * away.sign();
            let stamina = self.climb.stamina + self.tuning.climb.jump_cost;
            self.climb.stamina = self.arithmetic().round(stamina);
            self.normal.boost_frames = 0;
        }
    }

    pub(crate) fn retain_speed(&mut self) {
        if self.normal.retention_frames == 0 && self.tuning.abilities.speed_retention {
            self.normal.retained_speed = self.speed.x;
            self.normal.retention_frames = self.tuning.wall.retention_frames;
        }
    }
}

impl PlayerCx<'_> {
    pub(crate) fn try_retained_speed(&mut self) {
        let retained = self.normal.retained_speed;
        let Some(side) = Side::from_sign(retained.signum()) else { return };
        if !count_down(&mut self.normal.retention_frames) {
            return;
        }
        if side.opposes(self.speed.x) {
            self.normal.retention_frames = 0;
        } else if !self.body.is_blocked(side.dir()) {
            self.speed.x = retained;
            self.normal.retention_frames = 0;
        }
    }

    pub(crate) fn update_normal(&mut self, was_grounded: bool, extension: &dyn Extension) {
        if was_grounded && !self.grounded && self.speed.y >= Fx::ZERO {
            let boost = self.lift_boost().y;
            if boost < Fx::ZERO {
                self.speed.y = boost;
            }
        }
        if self.try_grab() || self.try_dash() {
            return;
        }
        if self.grounded {
            self.duck_or_stand();
        }
        self.run(extension);
        self.adjust_fall_limit();
        if !self.grounded {
            self.fall();
        }
        self.keep_jump_speed();
        if self.is_jump_pressed() {
            self.answer_jump_press(extension);
        }
    }

    fn duck_or_stand(&mut self) {
        if self.stick().y > 0 && self.tuning.abilities.duck {
            if self.speed.y >= Fx::ZERO {
                self.duck();
            }
        } else if !self.unduck() && self.speed.x == Fx::ZERO {
            self.creep_towards_room();
        }
    }

    fn creep_towards_room(&mut self) {
        let (correction, standing) = (self.tuning.correction, self.hitbox(false));
        let side = (1..=correction.stand.into()).rev().find_map(|gap| {
            let has_room = |side: &Side| self.body.fits(standing.translated(side.offset(gap)));
            self.sides(Side::Right).into_iter().find(has_room)
        });
        if let Some(side) = side {
            self.move_at(Axis::X, correction.stand_speed * side.sign());
        }
    }

    fn run(&mut self, extension: &dyn Extension) {
        let (run, speed) = (self.tuning.run, self.speed.x);
        if self.ducking && self.grounded {
            self.speed.x = self.arithmetic().approach(speed, Fx::ZERO, run.duck_friction);
            return;
        }
        let steering = self.steering.map_or(0, Side::sign);
        let is_overspeed = speed.abs() > run.speed && speed.signum() == steering;
        let rate = if is_overspeed { run.overspeed_decay } else { run.acceleration };
        let rate = match self.grounded {
            false => self.arithmetic().product(rate, run.air_factor),
            true if extension.is_on_ice(self) => self.arithmetic().product(rate, run.ice_factor),
            true => rate,
        };
        self.speed.x = self.arithmetic().approach(speed, run.speed * steering, rate);
    }

    fn adjust_fall_limit(&mut self) {
        let fall = self.tuning.fall;
        let is_fast =
            self.tuning.abilities.fast_fall && self.stick().y > 0 && self.speed.y >= fall.speed;
        let target = if is_fast { fall.fast_speed } else { fall.speed };
        self.normal.fall_limit =
            self.arithmetic().approach(self.normal.fall_limit, target, fall.fast_acceleration);
    }

    fn fall(&mut self) {
        self.normal.is_sliding = self.leans_on_wall() && self.unduck();
        let limit =
            if self.normal.is_sliding { self.slide_limit() } else { self.normal.fall_limit };
        let gravity = self.tuning.gravity_at(self.speed.y, self.is_holding_jump());
        self.speed.y = self.arithmetic().approach(self.speed.y, limit, gravity);
    }

    fn leans_on_wall(&self) -> bool {
        self.tuning.abilities.wall_slide
            && self.steering.map_or(self.input().grab(), |side| side == self.facing)
            && self.stick().y <= 0
            && self.speed.y >= Fx::ZERO
            && self.normal.slide_frames > 0
            && self.is_at_wall()
    }

    fn slide_limit(&self) -> Fx {
        let (wall, usual) = (&self.tuning.wall, self.tuning.fall.speed);
        let left = self.normal.slide_frames.min(wall.slide_frames);
        self.arithmetic().fade(wall.slide_speed, usual, left, wall.slide_frames)
    }

    /// Letting go ends the hold, but never cuts the speed.
    fn keep_jump_speed(&mut self) {
        if self.hold.frames > 0 && self.is_holding_jump() {
            self.speed.y = self.speed.y.min(self.hold.speed);
        } else {
            self.hold.frames = 0;
        }
    }

    fn answer_jump_press(&mut self, extension: &dyn Extension) {
        if self.coyote > 0 && self.tuning.abilities.jump {
            return self.jump();
        }
        let bounces = self.is_attacking_upwards();
        let has_jumped = self.walls_in_reach(extension).any(|wall| {
            self.try_climb_jump(wall)
                || if bounces { self.wall_bounce(wall) } else { self.wall_jump(wall) }
        });
        if !has_jumped && !self.grounded {
            self.try_air_jump();
        }
    }
}
