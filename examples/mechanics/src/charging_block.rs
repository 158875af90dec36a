use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::DASHING;

const WIND_UP: Frames = 24;
const CHARGE: Frames = 90;
const PAUSE: Frames = 45;
const ACCELERATION: Fx = Fx::ratio(500, 60 * 60);
const TOP_SPEED: Fx = Fx::ratio(240, 60);
const RETURN_SPEED: Fx = Fx::ONE;

/// A block that charges at whoever dashes into it, until it meets a wall. Then it goes home.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChargingBlock {
    home: Point,
    /// The way that it charges, and the frames since it was hit.
    anger: Option<(Dir, Frames)>,
}

impl ChargingBlock {
    /// One whose top left corner rests at `home`.
    pub fn new(home: Point) -> Self {
        Self { home, anger: None }
    }

    /// The way that it charges, or is about to.
    pub fn heading(&self) -> Option<Dir> {
        self.anger.filter(|&(_, clock)| clock < WIND_UP + CHARGE).map(|(dir, _)| dir)
    }
}

impl<G> SolidBehavior<G> for ChargingBlock {
    fn on_hit(&mut self, cx: &mut SolidCx<G>, impact: Impact) {
        // The hit has ended the dash by now, but the impact has the tag as it was.
        if impact.tag == DASHING && self.anger.is_none() && cx.position() == self.home {
            self.anger = Some((impact.dir.opposite(), 0));
        }
    }

    fn update(&mut self, cx: &mut SolidCx<G>) {
        let Some((dir, mut clock)) = self.anger else {
            cx.stopping().move_towards(self.home.into(), RETURN_SPEED);
            return;
        };
        clock += 1;
        if (WIND_UP..WIND_UP + CHARGE).contains(&clock) {
            let speed = TOP_SPEED.min(ACCELERATION * (clock - WIND_UP) as i32);
            if cx.stopping().move_by(Vec2::from(dir) * speed).hit.is_some() {
                clock = WIND_UP + CHARGE;
            }
        }
        self.anger = (clock < WIND_UP + CHARGE + PAUSE).then_some((dir, clock));
    }
}
