//! The text forms of a trace, written and read back.

mod error;
mod form;
mod line;
mod read;
mod short;
mod write;

pub use error::{TextError, TextProblem};
pub use form::Text;
pub(crate) use write::{Exact, State};
