//! The move itself, and what a hit does. A correction keeps the speed, but loses the rest of that
//! axis' move.

use actor_core::{Axis, Dir, Fx, Pixels, Point};
use collision_system::Hit;

use crate::{Extension, PlayerCx, Response, Side, State};

impl PlayerCx<'_> {
    /// Moves for one frame at `speed`, in px/s.
    #[inline]
    pub(crate) fn move_at(&mut self, axis: Axis, speed: Fx) -> Option<Hit> {
        let amount = self.arithmetic().distance(speed, || self.body.remainder()[axis]);
        self.body.move_along(axis, amount)
    }

    #[inline]
    pub(crate) fn move_along(&mut self, axis: Axis, extension: &mut dyn Extension) {
        if let Some(hit) = self.move_at(axis, self.speed[axis]) {
            self.answer_hit(hit, extension);
        }
    }

    fn answer_hit(&mut self, hit: Hit, extension: &mut dyn Extension) {
        let axis = hit.dir.axis();
        let is_avoided = extension.may_correct(self)
            && match hit.dir {
                Dir::Left | Dir::Right => self.duck_under(hit.dir) || self.slip_past_wall(hit.dir),
                Dir::Up => self.slip_past_ceiling(),
                Dir::Down => self.slip_past_floor(),
            };
        if is_avoided || extension.on_hit(self, hit) == Response::Handled {
            return;
        }
        match hit.dir {
            Dir::Left | Dir::Right => self.retain_speed(),
            Dir::Up => self.end_hold_after_grace(),
            Dir::Down => self.land(),
        }
        self.speed[axis] = Fx::ZERO;
        self.dash.attack = 0;
        match axis {
            Axis::X => self.report.hit_x = Some(hit),
            Axis::Y => self.report.hit_y = Some(hit),
        }
    }

    fn duck_under(&mut self, dir: Dir) -> bool {
        self.state == State::Dash
            && self.grounded
            && self.is_open(self.hitbox(true), dir)
            && self.duck()
    }

    fn slip_past_wall(&mut self, dir: Dir) -> bool {
        if self.state != State::Dash || self.speed.y != Fx::ZERO {
            return false;
        }
        let lengths = self.sidestep_lengths(self.tuning.correction.dash);
        let sidesteps = lengths.flat_map(|length| [length, -length]).map(|y| Point::new(0, y));
        self.opening(sidesteps, dir).map(|sidestep| self.step_around(sidestep, dir)).is_some()
    }

    fn slip_past_floor(&mut self) -> bool {
        if self.state != State::Dash || self.dash.began_grounded {
            return false;
        }
        let opening = self.opening(self.sideways(self.tuning.correction.dash), Dir::Down);
        opening.map(|sidestep| self.step_around(sidestep, Dir::Down)).is_some()
    }

    /// Unlike the other two, this jumps to the spot, whatever is on the way.
    fn slip_past_ceiling(&mut self) -> bool {
        let sidesteps = self.sideways(self.tuning.correction.ceiling);
        let Some(sidestep) = self.opening(sidesteps, Dir::Up) else { return false };
        let spot = self.body.rect().translated(sidestep + Dir::Up.offset(1));
        self.report.corrected = Some(sidestep);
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
            self.report.corrected = Some(sidestep);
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
