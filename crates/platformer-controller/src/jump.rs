//! Every kind of jump, and the hold that follows one.

use actor_core::{Frames, Fx, Point, Vec2};

use crate::timer::count_down;
use crate::{Controller, Extension, Jump, PlayerCx, Side};

/// The frames after a jump or bounce in which holding the button keeps the upward speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hold {
    pub(crate) frames: Frames,
    pub(crate) speed: Fx,
    /// Jump counts as held, whatever the button does.
    pub(crate) is_automatic: bool,
    /// When that ends; 0 for not until the next landing, jump or grab.
    pub(crate) automatic_frames: Frames,
}

impl Hold {
    pub(crate) fn age(&mut self) {
        count_down(&mut self.frames);
        if count_down(&mut self.automatic_frames) && self.automatic_frames == 0 {
            self.is_automatic = false;
        }
    }

    pub(crate) fn make_automatic(&mut self, frames: Frames) {
        (self.is_automatic, self.automatic_frames) = (true, frames);
    }
}

impl Controller {
    /// Returns whether a press of jump is waiting to be used.
    pub fn is_jump_pressed(&self) -> bool {
        self.presses.jump > 0
    }

    /// Uses up a waiting press of jump, and returns whether there was one.
    pub fn take_jump_press(&mut self) -> bool {
        core::mem::take(&mut self.presses.jump) > 0
    }

    /// Keeps the player's present upward speed for `frames` frames, as if it had jumped and the
    /// button were held.
    pub fn hold_jump(&mut self, frames: Frames) {
        self.hold = Hold { frames, speed: self.speed.y, is_automatic: true, automatic_frames: 0 };
    }

    /// Ends coyote time, so that a player who has just left the ground can no longer jump.
    pub fn end_coyote_time(&mut self) {
        self.coyote = 0;
    }

    /// Starts coyote time, so that the player can jump as if it had just left the ground. Celeste
    /// does this when the player comes out of a dream block.
    pub fn start_coyote_time(&mut self) {
        let allowed = self.tuning.abilities.coyote_time;
        let airborne_frames = if allowed { self.tuning.jump.coyote_frames } else { 0 };
        self.coyote = airborne_frames.saturating_add(1);
    }

    pub(crate) fn is_holding_jump(&self) -> bool {
        self.input().jump() || self.hold.is_automatic
    }

    pub(crate) fn touch_wall(&mut self) {
        if self.tuning.air_jump.walls_refill {
            self.air_jumps_used = 0;
        }
    }

    /// What jumps and bounces share.
    pub(crate) fn take_off(&mut self, speed: Vec2, hold_frames: Frames) {
        let speed = self.arithmetic().round_both(speed);
        self.speed = speed;
        self.hold = Hold { frames: hold_frames, speed: speed.y, ..Hold::default() };
        self.dash.attack = 0;
        self.normal.boost_frames = 0;
        self.refill_wall_slide();
    }
}

impl PlayerCx<'_> {
    /// Makes an ordinary jump from wherever the player is, and uses up any waiting press of jump.
    /// The state does not change.
    pub fn jump(&mut self) {
        self.jump_up(Jump::Ground);
    }

    fn jump_up(&mut self, kind: Jump) {
        let jump = self.tuning.jump;
        let boost = jump.boost * self.steering.map_or(0, Side::sign);
        let speed = Vec2::new(self.arithmetic().round(self.speed.x + boost), -jump.speed);
        self.launch(kind, self.plus_lift_boost(speed), jump.hold_frames);
    }

    /// Jumps away from a wall on `side` if one is in reach, and returns whether the player jumped.
    /// A jump uses up any waiting press of jump. The state does not change.
    pub fn try_wall_jump(&mut self, side: Side) -> bool {
        self.has_wall(side, self.tuning.wall.jump_reach) && self.wall_jump(side)
    }

    pub(crate) fn try_air_jump(&mut self) {
        if self.air_jumps() > 0 {
            let air_jump = self.tuning.air_jump;
            self.air_jumps_used += 1;
            let speed = Vec2::new(self.speed.x, self.speed.y.min(-air_jump.speed));
            self.launch(Jump::Air, speed, air_jump.hold_frames);
        }
    }

    fn launch(&mut self, kind: Jump, speed: Vec2, hold_frames: Frames) {
        self.take_off(speed, hold_frames);
        self.hold.is_automatic = !self.tuning.abilities.variable_jump;
        self.presses.jump = 0;
        self.coyote = 0;
        self.report.jumped = Some(kind);
        if matches!(kind, Jump::Wall | Jump::Climb | Jump::WallBounce) {
            self.touch_wall();
        }
    }

    /// A super, or a hyper if it is ducked.
    pub(crate) fn try_super(&mut self) -> bool {
        let (abilities, jump, dash) = (self.tuning.abilities, self.tuning.jump, self.tuning.dash);
        let is_hyper = self.ducking && abilities.hyper_jump;
        if self.coyote == 0 || !(is_hyper || abilities.super_jump) || !self.unduck() {
            return false;
        }
        let speed =
            self.plus_lift_boost(Vec2::new(dash.super_speed * self.facing.sign(), -jump.speed));
        if is_hyper {
            let x = self.arithmetic().scaled(speed.x, dash.hyper_factor_x);
            let y = self.arithmetic().scaled(speed.y, dash.hyper_factor_y);
            self.launch(Jump::Hyper, Vec2::new(x, y), jump.hold_frames);
        } else {
            self.launch(Jump::Super, speed, jump.hold_frames);
        }
        true
    }

    /// Whether a dash straight up is recent enough to bounce off a wall.
    pub(crate) fn is_attacking_upwards(&self) -> bool {
        self.is_dash_attacking() && self.is_dash_upwards()
    }

    pub(crate) fn is_dash_upwards(&self) -> bool {
        self.tuning.abilities.wall_bounce && self.dash.direction == Point::new(0, -1)
    }

    /// The sides on which a wall is near enough to jump from, in the order in which to try them.
    pub(crate) fn walls_in_reach(
        &self,
        extension: &dyn Extension,
    ) -> impl Iterator<Item = Side> + use<> {
        let reach = self.wall_reach();
        let may = self.has_room() && extension.may_wall_jump(self);
        let sides = if may { self.sides(Side::Right).map(Some) } else { [None; 2] };
        sides.map(|side| side.filter(|&side| self.has_wall(side, reach))).into_iter().flatten()
    }

    fn wall_reach(&self) -> u8 {
        let (dash, wall) = (&self.tuning.dash, &self.tuning.wall);
        if self.is_attacking_upwards() { dash.wall_bounce_reach } else { wall.jump_reach }
    }

    /// A jump up `wall`, if it faces that with grab held and has any stamina.
    pub(crate) fn try_climb_jump(&mut self, wall: Side) -> bool {
        let may = wall == self.facing && self.input().grab() && self.climb.stamina > Fx::ZERO;
        may && self.climb_jump()
    }

    pub(crate) fn climb_jump(&mut self) -> bool {
        let (abilities, climb) = (self.tuning.abilities, self.tuning.climb);
        if !(abilities.climb && abilities.climb_jump) {
            return false;
        }
        if !self.grounded {
            self.climb.stamina = self.arithmetic().round(self.climb.stamina - climb.jump_cost);
        }
        self.jump_up(Jump::Climb);
        if self.steering.is_none() && abilities.wall_boost {
            self.normal.boost_side = self.facing.opposite();
            self.normal.boost_frames = climb.boost_frames;
        }
        true
    }

    /// A jump away from `wall`. A neutral one keeps control.
    pub(crate) fn wall_jump(&mut self, wall: Side) -> bool {
        if !self.tuning.abilities.wall_jump {
            return false;
        }
        let (jump, tuning, away) = (self.tuning.jump, self.tuning.wall, wall.opposite());
        self.unduck();
        if self.steering.is_some() {
            self.force_steering(Some(away), tuning.forced_frames);
        }
        let speed =
            Vec2::new(tuning.jump_speed * away.sign(), -jump.speed) + self.take_wall_boost(wall);
        self.launch(Jump::Wall, speed, jump.hold_frames);
        true
    }

    pub(crate) fn wall_bounce(&mut self, wall: Side) -> bool {
        let dash = self.tuning.dash;
        self.unduck();
        let speed = Vec2::new(dash.wall_bounce_speed_x * -wall.sign(), -dash.wall_bounce_speed_y);
        self.launch(Jump::WallBounce, speed + self.lift_boost(), dash.wall_bounce_hold_frames);
        true
    }
}
