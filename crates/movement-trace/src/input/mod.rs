//! Input files: which buttons are held on each frame.

mod commands;
mod error;
mod file;
mod inputs;
mod letters;
mod parse;

pub use commands::SkippedLine;
pub use error::{InputError, InputProblem};
pub use file::InputFile;
pub use inputs::Inputs;
pub use letters::Letters;
