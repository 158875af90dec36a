//! The dash: a press, a freeze, and then a straight line with no gravity and no steering.

use actor_core::{Axis, Frames, Fx, Pixels, Point, Vec2};

use crate::timer::count_down;
use crate::{Controller, Extension, PlayerCx, Side, State, Tuning};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dash {
    pub(crate) charges: u8,
    pub(crate) direction: Point,
    pub(crate) attack: Frames,
    pub(crate) began_grounded: bool,
    /// The moves still to make at dash speed; `None` until it sets off.
    pub(crate) moves_left: Option<Frames>,
    /// The sideways speed before the press.
    pub(crate) earlier_speed: Fx,
    pub(crate) cooldown: Frames,
    pub(crate) refill_delay: Frames,
}

impl Dash {
    pub(crate) fn new(tuning: &Tuning) -> Self {
        Self { charges: tuning.dash.charges, ..Self::default() }
    }
}

impl Controller {
    /// Uses up a waiting press of dash or crouch dash, and returns whether there was one. The
    /// player need not have a dash left, and spends none.
    pub fn take_dash_press(&mut self) -> bool {
        let was_pressed = self.presses.dash > 0 || self.presses.crouch_dash > 0;
        (self.presses.dash, self.presses.crouch_dash) = (0, 0);
        was_pressed
    }

    /// Keeps a moving dash going through its next frame, in which it also still
    /// [attacks](Self::is_dash_attacking). Call this in every frame for a dash that never ends.
    pub fn prolong_dash(&mut self) {
        if let (State::Dash, Some(moves)) = (self.state, &mut self.dash.moves_left) {
            *moves = (*moves).max(1);
            self.dash.attack = self.dash.attack.max(2);
        }
    }
}

impl PlayerCx<'_> {
    pub(crate) fn age_dash(&mut self, extension: &dyn Extension) {
        count_down(&mut self.dash.attack);
        count_down(&mut self.dash.cooldown);
        let full = self.tuning.dash.charges;
        if !count_down(&mut self.dash.refill_delay)
            && self.grounded
            && self.dash.charges < full
            && extension.may_refill(self)
        {
            self.dash.charges = full;
            self.report.refilled = true;
        }
    }

    /// Starts a dash if the button was pressed, the cooldown is over and the player has a dash
    /// left. Returns whether it did.
    pub fn try_dash(&mut self) -> bool {
        let (abilities, crouches) = (self.tuning.abilities, self.presses.crouch_dash > 0);
        let is_pressed = self.presses.dash > 0 || crouches;
        if !(is_pressed && abilities.dash && self.dash.cooldown == 0 && self.dash.charges > 0) {
            return false;
        }
        self.take_dash_press();
        self.dash.charges -= 1;
        self.add_lift_boost();
        self.enter(State::Dash);
        if crouches && abilities.crouch_dash {
            self.duck();
        }
        true
    }

    pub(crate) fn begin_dash(&mut self) {
        let tuning = self.tuning.dash;
        self.dash = Dash {
            charges: self.dash.charges,
            direction: Point::ZERO,
            attack: tuning.attack_frames,
            began_grounded: self.grounded,
            moves_left: None,
            earlier_speed: self.speed.x,
            cooldown: tuning.cooldown_frames,
            refill_delay: tuning.refill_delay_frames,
        };
        self.speed = Vec2::ZERO;
        self.freeze(tuning.freeze_frames);
        self.refill_wall_slide();
        if !self.grounded {
            self.unduck();
        }
        self.report.began_dash = true;
    }

    /// Jumps come first, so one on the frame of setting off sees a zero direction and is a super.
    pub(crate) fn update_dash(&mut self, extension: &mut dyn Extension) {
        let is_level = self.dash.direction.y == 0;
        if is_level {
            self.lift_onto_platform();
        }
        if self.is_jump_pressed()
            && ((is_level && self.try_super()) || self.dash_off_wall(extension))
        {
            return self.enter(State::Normal);
        }
        match self.dash.moves_left {
            None => self.set_off(extension),
            Some(0) => self.end_dash(),
            Some(moves) => self.dash.moves_left = Some(moves - 1),
        }
    }

    fn lift_onto_platform(&mut self) {
        if !self.tuning.abilities.jump_through_assist {
            return;
        }
        let limit = Pixels::from(self.tuning.correction.dash_jump_through);
        if let Some(depth) = self.jump_through_depths().filter(|&depth| depth <= limit).max() {
            self.body.move_exact(Axis::Y, -depth);
        }
    }

    fn dash_off_wall(&mut self, extension: &dyn Extension) -> bool {
        let bounces = self.is_dash_upwards();
        let may_climb = !self.tuning.quirks.no_climb_jump_from_dash;
        self.walls_in_reach(extension).any(|wall| {
            if bounces {
                self.wall_bounce(wall)
            } else {
                (may_climb && self.try_climb_jump(wall)) || self.wall_jump(wall)
            }
        })
    }

    fn set_off(&mut self, extension: &mut dyn Extension) {
        let (tuning, earlier) = (self.tuning.dash, self.dash.earlier_speed);
        let aim = self.stick();
        let aim = if aim == Point::ZERO { self.facing.offset(1) } else { aim };
        self.speed = self.arithmetic().along(aim, tuning.speed);
        if earlier.signum() == self.speed.x.signum() && earlier.abs() > self.speed.x.abs() {
            self.speed.x = earlier;
        }
        self.dash.direction = aim;
        self.dash.moves_left = Some(tuning.frames.saturating_sub(1));
        self.facing = Side::from_sign(aim.x).unwrap_or(self.facing);
        self.report.dashed = Some(self.dash_direction());
        extension.on_dash(self);
        if self.grounded
            && self.is_dash_down_diagonal()
            && self.tuning.abilities.dash_slide
            && extension.may_slide(self)
        {
            self.flatten_dash();
        }
    }

    pub(crate) fn is_dash_down_diagonal(&self) -> bool {
        self.dash.direction.x != 0 && self.dash.direction.y > 0
    }

    pub(crate) fn flatten_dash(&mut self) {
        let speed = self.arithmetic().scaled(self.speed.x, self.tuning.dash.slide_factor);
        self.dash.direction.y = 0;
        self.speed = Vec2::new(speed, Fx::ZERO);
        self.duck();
        self.report.flattened = true;
    }

    fn end_dash(&mut self) {
        let tuning = self.tuning.dash;
        self.hold.make_automatic(0);
        if self.dash.direction.y <= 0 {
            self.speed = self.arithmetic().along(self.dash.direction, tuning.end_speed);
        }
        if self.speed.y < Fx::ZERO {
            self.speed.y = self.arithmetic().scaled(self.speed.y, tuning.end_up_factor);
        }
        self.enter(State::Normal);
    }
}
