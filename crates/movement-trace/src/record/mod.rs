//! Traces: what chosen bodies did, frame by frame.

mod csv;
mod difference;
mod error;
mod event;
mod log;
mod moment;
mod names;
mod timeline;
mod trace;
mod track;

pub use difference::Difference;
pub use error::TraceError;
pub use event::Event;
pub(crate) use moment::{Moment, Weight};
pub(crate) use timeline::Timeline;
pub use trace::Trace;
pub use track::Track;
pub(crate) use track::{LONGEST_STEP, Pose, Span, is_reserved};
