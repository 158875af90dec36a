//! Summit, a small climbing game, without its window. The simulation has no floats, and [`art`]
//! draws it into memory.
//!
//! ```
//! use pixelstep::level::Level;
//! use summit::{Course, Game, Solver};
//!
//! let level = Level::from_ascii("
//!     .P.......G.
//!     ###....####")?;
//! let mut game = Game::new(Course::new(&level, None)?);
//! let inputs = Solver::default().solve(&game, |_| {})?;
//! inputs.iter().for_each(|buttons| game.step(buttons));
//! assert_eq!(game.finish(), Some(inputs.len()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod art;
mod course;
mod ferry;
mod game;
mod keys;
mod props;
mod recording;
mod session;
mod solver;
mod thing;
mod tracer;
pub mod tuning;
mod walls;

pub use course::{Course, CourseError, Room};
pub use ferry::Ferry;
pub use game::{Cue, Game, Ledger, Pause};
pub use keys::{Binding, Order};
pub use props::{Berry, Crate, Goal, GravityField, Refill, Spring};
pub use recording::Recording;
pub use session::Session;
pub use solver::{Report, Solver, Unsolved};
pub use thing::{Kind, Thing};
pub use tracer::Tracer;
