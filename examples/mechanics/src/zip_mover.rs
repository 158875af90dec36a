use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

/// A block that rushes to its target when ridden, and creeps back.
///
/// It needs no code to launch a jumper: riders learn its movement as their lift speed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ZipMover {
    /// Where its top left corner rests.
    pub home: Point,
    /// Where that corner goes.
    pub target: Point,
    /// Frames since a rider set it off; 0 at rest.
    clock: Frames,
}

// The clock at the end of each part of a trip.
const WOUND_UP: Frames = 8;
const ARRIVED: Frames = WOUND_UP + 30;
const TURNED: Frames = ARRIVED + 30;
const HOME: Frames = TURNED + 100;

impl ZipMover {
    /// One that rests at `home`.
    pub fn new(home: Point, target: Point) -> Self {
        Self { home, target, clock: 0 }
    }

    /// Whether it is on its way to the target, or about to be.
    pub fn is_rushing(&self) -> bool {
        (1..=ARRIVED).contains(&self.clock)
    }

    /// Whether it waits for a rider.
    pub fn is_resting(&self) -> bool {
        self.clock == 0
    }
}

impl<G> SolidBehavior<G> for ZipMover {
    fn update(&mut self, cx: &mut SolidCx<G>) {
        if self.is_resting() && !cx.has_rider() {
            return;
        }
        self.clock += 1;
        let part = |from: Frames, to: Frames| {
            Fx::ratio((self.clock.clamp(from, to) - from) as i32, (to - from) as i32)
        };
        let (out, back) = (part(WOUND_UP, ARRIVED), part(TURNED, HOME));
        cx.move_to(
            Vec2::from(self.home) + Vec2::from(self.target - self.home) * (out * out - back),
        );
        self.clock %= HOME;
    }
}
