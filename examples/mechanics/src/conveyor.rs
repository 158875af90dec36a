use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

/// A belt that stays put and carries whatever stands on it. A jump from it keeps its speed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Conveyor {
    /// Pixels a frame, to the right.
    pub speed: Fx,
}

impl<G> SolidBehavior<G> for Conveyor {
    fn update(&mut self, cx: &mut SolidCx<G>) {
        cx.convey(Axis::X, self.speed);
    }
}
