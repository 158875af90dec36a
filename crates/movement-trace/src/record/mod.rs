//! Traces: what chosen bodies did, frame by frame.

mod csv;
mod difference;
mod error;
mod event;
mod log;
mod names;
mod scenery;
mod text;
mod timeline;
mod trace;
mod track;

pub use difference::Difference;
pub use error::TraceError;
pub use event::Event;
pub(crate) use scenery::Role;
pub use trace::Trace;
pub use track::Track;
