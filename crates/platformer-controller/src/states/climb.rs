//! Holding on to a wall, and the hop at its top.

use actor_core::{Axis, Dir, Frames, Fx, Pixels, Point, Rect};
use collision_system::BodyId;

use crate::timer::count_down;
use crate::{Extension, PlayerCx, Side, State, Tuning};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Climb {
    pub(crate) stamina: Fx,
    pub(crate) pause_frames: Frames,
    pub(crate) is_going_up: bool,
    /// The wall of a hop, and where it was when the player last moved with it.
    pub(crate) hopped: Option<(BodyId, Point)>,
}

impl Climb {
    pub(crate) fn new(tuning: &Tuning) -> Self {
        Self { stamina: tuning.climb.stamina, ..Self::default() }
    }
}

/// What a climber does in one frame.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    Up,
    Down,
    Hang,
    /// Hanging, with the hands above the ledge.
    Slip,
    Hop,
}

impl PlayerCx<'_> {
    pub(crate) fn try_grab(&mut self) -> bool {
        let may_grab = self.input().grab()
            && self.tuning.abilities.climb
            && !self.is_tired()
            && !self.ducking
            && self.speed.y >= Fx::ZERO
            && !self.facing.opposes(self.speed.x);
        if !may_grab {
            return false;
        }
        let climb = &self.tuning.climb;
        let (ahead, reach) = (self.facing.offset(climb.reach.into()), climb.reach.into());
        let highest = if self.stick().y > 0 { 0 } else { climb.reach_up.into() };
        let rise = (0..=highest).find(|&rise| {
            let up = Dir::Up.offset(rise);
            self.solid_at(up + ahead) && (rise == 0 || !self.solid_at(up))
        });
        let Some(rise) = rise else { return false };
        if rise == 0 && self.is_slope_ahead(self.facing, reach) {
            return false;
        }
        self.body.move_exact(Axis::Y, -rise);
        self.enter(State::Climb);
        true
    }

    pub(crate) fn begin_climb(&mut self) {
        let (climb, sign) = (self.tuning.climb, self.facing.sign());
        self.speed.x = Fx::ZERO;
        self.speed.y = self.arithmetic().scaled(self.speed.y, climb.grab_factor);
        self.touch_wall();
        self.refill_wall_slide();
        self.hold.is_automatic = false;
        self.normal.boost_frames = 0;
        self.climb.pause_frames = climb.pause_frames;
        self.climb.is_going_up = false;
        let reach = climb.reach.into();
        let gap = match self.is_slope_ahead(self.facing, 1) {
            true => self.body.walking_gap(self.facing.dir(), reach),
            false => self.body.gap(self.facing.dir(), reach),
        };
        self.body.move_exact(Axis::X, gap.unwrap_or(reach) * sign);
        self.report.grabbed = true;
    }

    pub(crate) fn update_climb(&mut self, extension: &dyn Extension) {
        count_down(&mut self.climb.pause_frames);
        if self.grounded {
            self.climb.stamina = self.tuning.climb.stamina;
        }
        if self.is_jump_pressed() && self.jump_off_wall() {
            self.enter(State::Normal);
        } else if self.try_dash() {
            // That has changed the state.
        } else if !(self.input().grab() && self.tuning.abilities.climb) {
            self.let_go();
        } else if self.is_at_wall() {
            self.cling(extension);
        } else if self.speed.y < Fx::ZERO && self.tuning.abilities.ledge_hop {
            self.hop_off();
        } else {
            self.enter(State::Normal);
        }
    }

    fn jump_off_wall(&mut self) -> bool {
        let wall = self.facing;
        if self.tuning.quirks.no_cramped_climb_jump && !self.has_room() {
            false
        } else if self.steering == Some(wall.opposite()) {
            self.wall_jump(wall)
        } else {
            self.climb_jump()
        }
    }

    fn let_go(&mut self) {
        self.add_lift_boost();
        self.enter(State::Normal);
    }

    fn cling(&mut self, extension: &dyn Extension) {
        let (climb, effort) = (self.tuning.climb, self.choose_effort(extension));
        let (target, cost) = match effort {
            Effort::Up => (-climb.up_speed, climb.up_cost),
            Effort::Down => (climb.down_speed, Fx::ZERO),
            Effort::Hang => (Fx::ZERO, climb.hang_cost),
            Effort::Slip => (climb.slip_speed, climb.hang_cost),
            Effort::Hop => return self.hop_off(),
        };
        self.climb.is_going_up = effort == Effort::Up;
        self.speed.y = self.arithmetic().approach(self.speed.y, target, climb.acceleration);
        if self.stick().y <= 0
            && self.speed.y > Fx::ZERO
            && !self.solid_at(self.facing.offset(1) + Dir::Down.offset(1))
        {
            self.speed.y = Fx::ZERO;
        }
        if self.climb.pause_frames == 0 {
            self.climb.stamina = self.arithmetic().spend(self.climb.stamina, cost);
        }
        if self.climb.stamina <= Fx::ZERO {
            self.let_go();
        }
    }

    /// A ceiling or the floor also stops the speed towards it.
    fn choose_effort(&mut self, extension: &dyn Extension) -> Effort {
        match if self.climb.pause_frames > 0 { 0 } else { self.stick().y } {
            -1 if self.is_climb_blocked(extension) => self.speed.y = self.speed.y.max(Fx::ZERO),
            -1 if self.are_hands_clear(0) => return Effort::Hop,
            -1 => return Effort::Up,
            1 if self.grounded => {
                self.speed.y = self.speed.y.min(Fx::ZERO);
                return Effort::Hang;
            }
            1 => return Effort::Down,
            _ => {}
        }
        if self.are_hands_clear(0) { Effort::Slip } else { Effort::Hang }
    }

    fn is_climb_blocked(&self, extension: &dyn Extension) -> bool {
        if self.solid_at(Dir::Up.offset(1)) {
            return true;
        }
        if !self.tuning.abilities.ledge_hop {
            return self.are_hands_clear(1) || self.are_hands_clear(0);
        }
        let headroom = Dir::Up.offset(self.tuning.climb.hop_headroom.into());
        self.are_hands_clear(1) && (self.solid_at(headroom) || !extension.may_hop(self))
    }

    /// Whether the wall's column is empty at the hands, raised by `reach`, and at the top of the
    /// head, raised by twice that.
    fn are_hands_clear(&self, reach: Pixels) -> bool {
        let own = self.body.rect();
        let column = match self.facing {
            Side::Left => own.x - 1,
            Side::Right => own.right(),
        };
        let hands = own.y + Pixels::from(self.tuning.climb.hand_depth) - reach;
        let is_empty = |y| self.body.collision_at(Rect::new(column, y, 1, 1)).is_none();
        is_empty(hands) && is_empty(own.y - 2 * reach)
    }

    fn hop_off(&mut self) {
        self.hop();
        self.enter(State::Normal);
    }

    /// Hops onto the ledge that the player faces, as at the top of a climb. The player rises at
    /// once, and moves forwards as soon as it is clear of the wall. The state does not change.
    pub fn hop(&mut self) {
        let (climb, facing) = (self.tuning.climb, self.facing);
        let wall = self.body.collision_detect(facing.offset(1)).map(|overlap| overlap.other);
        self.climb.hopped = wall.and_then(|wall| Some((wall, self.position_of(wall)?)));
        self.normal.pending_hop = wall.map(|_| facing);
        if wall.is_none() {
            self.speed.x = climb.hop_speed_x * facing.sign();
        }
        self.speed.y = self.speed.y.min(-climb.hop_speed_y);
        self.force_steering(None, climb.hop_frames);
        self.report.hopped = true;
    }

    pub(crate) fn try_pending_hop(&mut self) {
        let Some(side) = self.normal.pending_hop else { return };
        if side.opposes(self.speed.x) || self.speed.y > Fx::ZERO {
            self.normal.pending_hop = None;
        } else if !self.has_wall(side, 1) {
            self.speed.x = self.tuning.climb.hop_speed_x * side.sign();
            self.normal.pending_hop = None;
        }
    }

    pub(crate) fn follow_hopped_solid(&mut self) {
        let Some((wall, before)) = self.climb.hopped.take() else { return };
        let Some(now) = self.position_of(wall) else { return };
        self.climb.hopped = Some((wall, now));
        let moved = self.gravity.to_own(self.body.actor.world().shortest_offset(before, now));
        for axis in Axis::ALL {
            self.body.move_exact(axis, moved.along(axis));
        }
    }

    fn position_of(&self, wall: BodyId) -> Option<Point> {
        let wall = self.body.actor.world().body(wall).ok()?;
        wall.is_enabled().then(|| wall.position())
    }
}
