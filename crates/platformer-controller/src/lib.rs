//! A Celeste-style player that runs, jumps, ducks, wall jumps, climbs and dashes. It forgives near
//! misses with coyote time, input buffers and corner correction.
//!
//! A [`Controller`] is a small plain value. Once a frame, give it the buttons that are held and
//! the actor that it moves.
//!
//! ```
//! use pixelstep::controller::{Controller, Jump};
//! use pixelstep::prelude::*;
//!
//! let mut world = CollisionSystem::new();
//! world.add_solid(Solid::new(Rect::new(0, 80, 320, 8)))?;
//! let mut controller = Controller::default();
//! let player = world.add_actor(controller.actor(Point::new(20, 80)))?;
//!
//! let report = controller.update(Buttons::RIGHT | Buttons::JUMP, world.actor_mut(player)?);
//! world.end_frame();
//!
//! assert_eq!(report.jumped, Some(Jump::Ground));
//! assert_eq!(controller.speed().y, fx!(-105));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The controller's speeds are in pixels a second (px/s), where the rest of pixelstep uses pixels a
//! frame. A frame is 1/60 s, and y grows down. A [`Tuning`] holds every number and a switch for
//! each ability, and an [`Extension`] adds states of the game's own.
//!
//! The `serde` feature adds saving and loading.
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
