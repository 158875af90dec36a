//! A Celeste-style player that runs, jumps, ducks, wall jumps, climbs and dashes.
//!
//! Games use this crate as `pixelstep::controller`, whose page has the introduction. Start at
//! [`Controller`].
#![no_std]

extern crate alloc;

mod arithmetic;
mod bounce;
mod collide;
mod controller;
mod cx;
mod extension;
mod gravity;
mod jump;
mod lift;
mod own_body;
mod presses;
mod report;
mod sense;
mod side;
mod slopes;
mod squish;
mod stance;
mod states;
#[cfg(feature = "serde")]
mod stored;
mod tick;
mod timer;
mod tuning;

pub use bounce::Bounce;
pub use controller::Controller;
pub use cx::PlayerCx;
pub use extension::{Extension, Response};
pub use report::{Jump, Report};
pub use side::Side;
pub use states::State;
pub use tuning::{
    Abilities, AirJumpTuning, BodyTuning, BounceTuning, ClimbTuning, CorrectionTuning, DashTuning,
    FallTuning, JumpTuning, Quirks, RunTuning, Setting, SlopeTuning, Tuning, TuningError,
    WallTuning,
};
