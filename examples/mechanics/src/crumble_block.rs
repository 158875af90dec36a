use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

const WARNING: Frames = 30;
const ABSENCE: Frames = 120;

/// A block that gives way soon after it is ridden, and comes back once its place is clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CrumbleBlock {
    /// Nobody has ridden it since it came.
    #[default]
    Whole,
    /// It gives way in this many frames.
    Cracking(Frames),
    /// It stays away for at least this many frames.
    Gone(Frames),
}

impl<G> SolidBehavior<G> for CrumbleBlock {
    fn update(&mut self, cx: &mut SolidCx<G>) {
        *self = match *self {
            Self::Whole if cx.has_rider() => Self::Cracking(WARNING),
            Self::Whole => Self::Whole,
            Self::Cracking(0) => Self::Gone(ABSENCE),
            Self::Cracking(left) => Self::Cracking(left - 1),
            Self::Gone(0) if !cx.world().overlaps_any(cx.rect(), Filter::SOLIDS.and_actors()) => {
                Self::Whole
            }
            Self::Gone(left) => Self::Gone(left.saturating_sub(1)),
        };
        cx.set_enabled(!matches!(self, Self::Gone(_)));
    }
}
