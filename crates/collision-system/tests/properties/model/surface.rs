//! The lean of the surface that an actor is against.

use actor_core::{Dir, Point};

use super::Model;
use super::motion::{Motion, Pushes};
use crate::script::{Name, Options};

impl Model {
    /// The offset between where two copies of the actor end, one walking each way along `side`.
    pub(super) fn surface(&self, actor: Name, side: Dir, reach: u8) -> Option<Point> {
        self.probe(actor, side, 1, Options::default())?;
        let along = side.axis().cross();
        let end = |dir: Dir| {
            let mut copy = self.clone();
            copy.body_mut(actor).set_gravity(side);
            copy.set_limits(actor, reach, reach);
            let mut motion = Motion::new(&mut copy, actor, Options::default(), dir);
            motion.is_alone = true;
            let mut end = self.body(actor).position();
            for _ in 0..reach {
                let is_blocked = motion.step(actor, Pushes::Nothing).is_err();
                motion.end_pixel();
                if is_blocked || motion.height_above_ground(actor, 0).is_none() {
                    break;
                }
                end = motion.model.body(actor).position();
            }
            end
        };
        Some(end(along.positive()) - end(along.negative()))
    }
}
