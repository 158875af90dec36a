//! Tools for testing how a platformer moves.
//!
//! - A [`Trace`] records bodies frame by frame. It prints as [`Text`] or as CSV.
//! - [`assert_trace!`] makes it a snapshot test, which explains a failure with a [`Comparison`].
//! - A [`Picture`] draws it as ASCII, SVG, a web page or, with the `gif` feature, an animation.
//! - [`Inputs`] reads and writes input files such as `12,R,J`.
//! - A [`Search`] finds inputs that beat a room.
//!
//! ```
//! use pixelstep::trace::Trace;
//! use pixelstep::{Actor, CollisionSystem, Rect, Solid, fx};
//!
//! let mut world = CollisionSystem::new();
//! world.add_solid(Solid::new(Rect::new(0, 12, 32, 8)))?;
//! let cargo = world.add_actor(Actor::new(Rect::new(8, 0, 8, 8)))?;
//!
//! let mut trace = Trace::new();
//! trace.follow(&mut world, "cargo", cargo)?;
//! for _ in 0..60 {
//!     world.actor_mut(cargo)?.move_y(fx!(2.25));
//!     world.end_frame();
//!     trace.record(&world);
//! }
//! assert_eq!(trace.to_string(), "\
//! cargo
//!         0  x=8 y=0 size=8x8
//!         1  x=8 y=2+0.25
//!         2  x=8 y=4+0.5
//!         3  x=8 y=4; hit down solid after 0 of 3
//!      4-60  x=8 y=4; hit down solid after 0 of 2
//! ");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(no_inline)]
pub use crate::Buttons;
#[cfg(feature = "gif")]
pub use movement_trace::GifWriter;
#[cfg(feature = "output")]
pub use movement_trace::OutputFile;
pub use movement_trace::{
    Comparison, Difference, Event, InputError, InputFile, InputProblem, Inputs, Letters, NoRoute,
    Picture, Progress, Route, Search, SkippedLine, StopReason, Text, TextError, TextProblem, Trace,
    TraceError, Track, assert_trace,
};
