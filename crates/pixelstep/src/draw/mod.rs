//! Helpers for a game loop on any engine: a clock, an input latch, smooth positions and debug
//! shapes.
//!
//! A game takes *steps* of 1/60 s, while the display shows pictures at a rate of its own. The items
//! here join the two. None of them is part of the simulation, so none belongs in a save.
//!
//! ```
//! use core::time::Duration;
//! use pixelstep::draw::{Clock, Latch};
//! use pixelstep::prelude::*;
//!
//! let (mut clock, mut latch) = (Clock::new(), Latch::new());
//! let mut steps = Vec::new();
//!
//! // A key goes down and up between two pictures, which are 1/30 s apart.
//! latch.press("space", Buttons::JUMP);
//! latch.release("space");
//! for _ in 0..clock.advance(Duration::from_secs(1) / 30) {
//!     steps.push(latch.next_step());
//! }
//! assert_eq!(steps, [Buttons::JUMP, Buttons::NONE]);
//! ```

mod clock;
mod debug;
mod interpolation;
mod latch;
mod outline;

pub use clock::Clock;
pub use debug::{DebugKind, DebugShape, debug_shapes};
pub use interpolation::Interpolation;
pub use latch::Latch;
