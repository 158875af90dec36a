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

pub use platformer_controller::{
    Abilities, AirJumpTuning, BodyTuning, Bounce, BounceTuning, ClimbTuning, Controller,
    CorrectionTuning, DashTuning, Extension, FallTuning, Jump, JumpTuning, PlayerCx, Quirks,
    Report, Response, RunTuning, Setting, Side, SlopeTuning, State, Tuning, TuningError,
    WallTuning,
};
