//! Route search: finds inputs that take a game to a goal.
//!
//! The search keeps an archive of states, sorted into niches by where the player is, which way it
//! is heading and the game's own situation. Over and over it takes a state from a niche that has
//! had few tries, plays random inputs from there, and files whatever is new. Being new is all that
//! counts, so a detour is as welcome as the direct way. The route is then shortened.

mod archive;
mod explore;
mod failures;
mod memory;
mod outcome;
mod queue;
mod rng;
mod settings;
mod shorten;
mod trail;

pub use outcome::{NoRoute, Progress, Route, StopReason};
pub use settings::Search;
