//! An actor's own moves.

use actor_core::{Axis, Dir, Fx, Hit, Pixels};

use super::Model;
use super::motion::{Motion, Pushes};
use crate::script::{Amount, Name, Options};

impl Model {
    pub(super) fn move_actor(
        &mut self,
        actor: Name,
        axis: Axis,
        amount: Amount,
        options: Options,
    ) -> Option<Hit<Name>> {
        let (dir, distance) = self.take_steps(actor, axis, amount)?;
        if distance == 0 {
            // Being asked to move is enough to become the carrier of its riders.
            for ride in self.rides_on_actor(actor, axis, options) {
                self.become_carrier(ride, axis);
            }
            return None;
        }
        let is_sideways = axis != self.body(actor).gravity().axis();
        let may_push = self.body(actor).is_pusher() && is_sideways;
        let pushes = if may_push { Pushes::Pushable } else { Pushes::Nothing };
        let mut motion = Motion::new(self, actor, options, dir);
        let hit = (0..distance).find_map(|moved| {
            let obstacle = motion.step(actor, pushes).err();
            motion.carry(&[]);
            motion.end_pixel();
            obstacle.map(|obstacle| Hit::new(Some(obstacle), dir, moved, distance - moved))
        });
        motion.finish(&[], distance);
        hit
    }

    pub(super) fn set_limits(&mut self, actor: Name, climb: u8, stick: u8) {
        self.body_mut(actor).set_climb(climb);
        self.body_mut(actor).set_stick(stick);
    }

    /// Moves flush with what is at most `limit` pixels away, as if it had hit that.
    pub(super) fn snap(&mut self, actor: Name, dir: Dir, limit: Pixels) -> Option<Hit<Name>> {
        let hit = self.probe(actor, dir, limit + 1, Options::default())?;
        let amount = Amount::Exact(hit.moved * dir.sign());
        // A snap goes straight.
        let (climb, stick) = (self.body(actor).climb(), self.body(actor).stick());
        self.set_limits(actor, 0, 0);
        self.move_actor(actor, dir.axis(), amount, Options::default());
        self.set_limits(actor, climb, stick);
        self.body_mut(actor).set_remainder(dir.axis(), Fx::ZERO);
        Some(hit)
    }
}
