//! The move itself, and what a hit does. A correction keeps the speed, but loses the rest of that
//! axis' move.

use actor_core::{Axis, Dir, Fx, Pixels, Point};
use collision_system::Hit;

use crate::{Extension, PlayerCx, Response, Side, State};

impl PlayerCx<'_> {
    /// Moves for one frame at `speed`, in px/s.
    pub(crate) fn move_at(&mut self, axis: Axis, speed: Fx) -> Option<Hit> {
        self.body.move_along(axis, self.distance_at(axis, speed))
    }

    #[inline(always)]
    fn distance_at(&self, axis: Axis, speed: Fx) -> Fx {
        self.arithmetic().distance(speed, || self.body.remainder(axis))
    }

    #[inline(always)]
    pub(crate) fn move_along(&mut self, axis: Axis, extension: &mut dyn Extension) {
        if !self.state.is_ghost()
            && let Some(hit) = self.body.move_along(axis, self.distance_at(axis, self.speed[axis]))
        {
            self.answer_hit(hit, extension);
        }
    }

    #[inline(never)]
    fn answer_hit(&mut self, mut hit: Hit, extension: &mut dyn Extension) {
        let (dir, may_correct) = (self.gravity.to_own(hit.dir), extension.may_correct(self));
        if may_correct && dir == Dir::Down {
            let Some(landing) = self.slide_down(hit) else { return };
            hit = landing;
        }
        let is_avoided = may_correct
            && match dir {
                Dir::Left => self.duck_under(dir) || self.slip_past_wall(Side::Left),
                Dir::Right => self.duck_under(dir) || self.slip_past_wall(Side::Right),
                Dir::Up => self.slip_past_ceiling(),
                Dir::Down => self.slip_past_floor(),
            };
        if is_avoided || extension.on_hit(self, hit) == Response::Handled {
            return;
        }
        match dir {
            Dir::Left | Dir::Right => self.retain_speed(),
            Dir::Up => self.end_hold_after_grace(),
            Dir::Down => self.land(),
        }
        self.speed[dir.axis()] = Fx::ZERO;
        self.dash.attack = 0;
        match hit.dir.axis() {
            Axis::X => self.report.hit_x = Some(hit),
            Axis::Y => self.report.hit_y = Some(hit),
        }
    }

    fn duck_under(&mut self, dir: Dir) -> bool {
        let is_open =
            |rise: u8| self.is_open(self.hitbox(true).translated(Dir::Up.offset(rise.into())), dir);
        // On a slope the step goes up as well. A ducked player's would have been taken already.
        let highest = if self.ducking { 0 } else { self.tuning.steepness() };
        self.state == State::Dash && self.grounded && (0..=highest).any(is_open) && self.duck()
    }

    fn slip_past_wall(&mut self, side: Side) -> bool {
        if self.state != State::Dash || self.speed.y != Fx::ZERO || self.is_slope_ahead(side, 1) {
            return false;
        }
        let dir = side.dir();
        let lengths = self.sidestep_lengths(self.tuning.correction.dash);
        let sidesteps = lengths.flat_map(|length| [length, -length]).map(|y| Point::new(0, y));
        self.opening(sidesteps, dir).map(|sidestep| self.step_around(sidestep, dir)).is_some()
    }

    fn slip_past_floor(&mut self) -> bool {
        if self.state != State::Dash || self.dash.began_grounded {
            return false;
        }
        // Beside the player a slope is always lower, but it is no corner.
        let is_corner = |sidestep: &Point| {
            self.gap_within_a_walk(self.body.rect().translated(*sidestep), sidestep.x.abs())
                .is_none()
        };
        let opening =
            self.opening(self.sideways(self.tuning.correction.dash).filter(is_corner), Dir::Down);
        opening.map(|sidestep| self.step_around(sidestep, Dir::Down)).is_some()
    }

    /// Unlike the other two, this jumps to the spot, whatever is on the way.
    fn slip_past_ceiling(&mut self) -> bool {
        let sidesteps = self.sideways(self.tuning.correction.ceiling);
        let Some(sidestep) = self.opening(sidesteps, Dir::Up) else { return false };
        let spot = self.body.rect().translated(sidestep + Dir::Up.offset(1));
        self.report.corrected = Some(self.gravity.to_world(sidestep));
        self.body.set_rect(spot).is_ok()
    }

    fn sidestep_lengths(&self, limit: u8) -> impl Iterator<Item = Pixels> + Clone + use<> {
        1..=if self.tuning.abilities.corner_correction { limit.into() } else { 0 }
    }

    /// All of one side and then all of the other, but never against its speed.
    fn sideways(&self, limit: u8) -> impl Iterator<Item = Point> + use<> {
        let (lengths, speed) = (self.sidestep_lengths(limit), self.speed.x);
        let sides = self.sides(Side::Left).into_iter().filter(move |side| !side.opposes(speed));
        sides.flat_map(move |side| lengths.clone().map(move |length| side.offset(length)))
    }

    /// The first sidestep after which a step in `dir` is free.
    fn opening(&self, mut sidesteps: impl Iterator<Item = Point>, dir: Dir) -> Option<Point> {
        sidesteps.find(|&sidestep| self.is_open(self.body.rect().translated(sidestep), dir))
    }

    fn step_around(&mut self, sidestep: Point, dir: Dir) {
        let across = dir.axis().cross();
        if self.body.move_exact(across, sidestep.along(across)).is_none() {
            self.report.corrected = Some(self.gravity.to_world(sidestep));
        }
        self.body.move_exact(dir.axis(), dir.sign());
    }

    fn end_hold_after_grace(&mut self) {
        let jump = &self.tuning.jump;
        if self.hold.frames <= jump.hold_frames.saturating_sub(jump.ceiling_grace_frames) {
            self.hold.frames = 0;
        }
    }

    /// The direction outlasts its dash, so this flattens it however late: the ultra.
    fn land(&mut self) {
        self.report_landing();
        let abilities = &self.tuning.abilities;
        let may_flatten = match self.state {
            State::Dash if self.dash.began_grounded => abilities.dash_slide,
            State::Dash => abilities.wavedash,
            _ => abilities.ultra,
        };
        if may_flatten && self.is_dash_down_diagonal() {
            self.flatten_dash();
        }
    }
}
