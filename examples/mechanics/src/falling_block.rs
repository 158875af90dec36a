use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

const WARNING: Frames = 20;
const GRAVITY: Fx = Fx::ratio(500, 60 * 60);
const TOP_SPEED: Fx = Fx::ratio(160, 60);

/// A block that shakes when ridden, and then falls until it meets the ground.
///
/// Whatever is [attached](SceneCx::attach) to it, such as [`Spikes`](crate::Spikes), comes along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FallingBlock {
    /// Nobody has ridden it yet.
    #[default]
    Hanging,
    /// It falls in this many frames.
    Shaking(Frames),
    /// It falls at this many pixels a frame.
    Falling(Fx),
    /// It falls again if the ground goes away.
    Landed,
}

impl<G> SolidBehavior<G> for FallingBlock {
    fn update(&mut self, cx: &mut SolidCx<G>) {
        *self = match *self {
            Self::Hanging if cx.has_rider() => Self::Shaking(WARNING),
            Self::Shaking(0) => Self::Falling(Fx::ZERO),
            Self::Shaking(left) => Self::Shaking(left - 1),
            Self::Falling(speed) => {
                let speed = speed.approach(TOP_SPEED, GRAVITY);
                match cx.stopping().move_y(speed).hit {
                    Some(_) => Self::Landed,
                    None => Self::Falling(speed),
                }
            }
            Self::Landed if cx.probe(Dir::Down, 1).is_none() => Self::Falling(Fx::ZERO),
            still => still,
        };
    }
}
