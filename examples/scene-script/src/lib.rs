//! A line-by-line script for a pixelstep world: a bug report in ten lines.

mod ask;
mod change;
mod moves;
mod runner;
mod shapes;
mod spawn;
mod state;
mod words;

pub use runner::Runner;

/// Why a line could not be read or carried out.
pub type Failure = Box<dyn std::error::Error>;
