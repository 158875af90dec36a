//! Tools for testing how a platformer moves: traces, pictures, input files and route search.
//!
//! Games use this crate as `pixelstep::trace`, whose page has the introduction. Start at [`Trace`].

mod compare;
mod input;
#[cfg(feature = "output")]
mod output;
mod page;
mod picture;
mod plain;
mod record;
mod scenery;
mod search;
mod snapshot;
mod text;

#[doc(no_inline)]
pub use actor_core::Buttons;
pub use compare::Comparison;
pub use input::{InputError, InputFile, InputProblem, Inputs, Letters, SkippedLine};
#[cfg(feature = "output")]
pub use output::OutputFile;
#[cfg(feature = "gif")]
pub use picture::GifWriter;
pub use picture::Picture;
pub use record::{Difference, Event, Trace, TraceError, Track};
pub use search::{NoRoute, Progress, Route, Search, StopReason};
#[doc(hidden)]
pub use snapshot::{Mismatch as __Mismatch, Reporter as __Reporter};
pub use text::{Text, TextError, TextProblem};
