//! One frame. The order of its steps is part of the feel: techniques depend on it to the frame.

use actor_core::{Axis, Dir, Fx, Riding};

use crate::timer::count_down;
use crate::{Extension, PlayerCx, Report, Side, State};

impl PlayerCx<'_> {
    pub(crate) fn tick(&mut self, extension: &mut dyn Extension) -> Report {
        let was_grounded = self.grounded;
        self.find_ground();
        self.age_wall_slide();
        self.try_wall_boost();
        self.rest_on_ground();
        self.age_dash(extension);
        self.hold.age();
        self.kept_lift.age();
        self.steer();
        self.try_retained_speed();
        self.try_pending_hop();

        extension.update(self);
        match self.state {
            _ if self.has_entered => {}
            State::Normal => self.update_normal(was_grounded, extension),
            State::Climb => self.update_climb(extension),
            State::Dash => self.update_dash(extension),
            State::Custom(_) | State::Ghost(_) => {}
        }

        if !self.grounded && !self.state.is_ghost() {
            self.assist_through_platform();
            self.snap_to_floor();
            if self.speed.y > Fx::ZERO {
                self.unduck();
            }
        }
        self.set_footing();
        self.move_along(Axis::X, extension);
        self.move_along(Axis::Y, extension);
        self.choose_ride();
        extension.after_move(self);
        self.report
    }

    fn find_ground(&mut self) {
        self.grounded = !self.state.is_ghost()
            && self.speed.y >= Fx::ZERO
            && self.body.actor.on_ground()
            && self.steep_descent().is_none();
        if self.grounded {
            self.report_landing();
            self.start_coyote_time();
            self.air_jumps_used = 0;
        } else {
            self.owes_landing = true;
            count_down(&mut self.coyote);
        }
    }

    /// A fall can end with a hit, or exactly on the floor with none. Whichever is first reports.
    pub(crate) fn report_landing(&mut self) {
        if core::mem::take(&mut self.owes_landing) {
            self.report.landed = Some(self.speed.y);
        }
    }

    fn rest_on_ground(&mut self) {
        if self.grounded && self.state != State::Climb {
            self.climb.stamina = self.tuning.climb.stamina;
            self.refill_wall_slide();
            self.hold.is_automatic = false;
        }
    }

    fn steer(&mut self) {
        if count_down(&mut self.forced_frames) {
            self.steering = self.forced;
            self.follow_hopped_solid();
        } else {
            self.steering = Side::from_sign(self.stick().x);
            self.climb.hopped = None;
        }
        if self.state != State::Climb {
            self.facing = self.steering.unwrap_or(self.facing);
        }
    }

    fn assist_through_platform(&mut self) {
        if self.tuning.abilities.jump_through_assist
            && self.speed.y <= Fx::ZERO
            && (self.state != State::Climb || self.climb.is_going_up)
            && self.is_in_one_way()
            && self.jump_through_depths().next().is_some()
        {
            self.move_at(Axis::Y, -self.tuning.correction.jump_through_speed);
        }
    }

    /// The direction is zero until a dash sets off, so any dash that begins near a floor snaps.
    fn snap_to_floor(&mut self) {
        let reach = self.tuning.correction.floor_snap.into();
        if self.tuning.abilities.floor_snap
            && self.is_dash_attacking()
            && self.dash.direction.y == 0
            && self.body.gap(Dir::Down, reach).is_some()
        {
            self.body.move_exact(Axis::Y, reach);
        }
    }

    fn choose_ride(&mut self) {
        match self.state {
            State::Ghost(_) => self.body.actor.set_riding(Riding::Nothing),
            State::Climb => self.body.ride(Riding::SolidSide, self.facing.dir()),
            _ if self.speed.y < Fx::ZERO => self.body.ride(Riding::SolidSide, Dir::Down),
            _ => self.body.ride(Riding::Side, Dir::Down),
        }
    }
}
