//! Questions about the bodies. None changes anything.

mod cast;
mod filter;
mod oldest_first;
mod overlap;

pub use cast::CastHit;
pub(crate) use cast::box_cast;
pub use filter::Filter;
pub(crate) use oldest_first::oldest_first;
pub(crate) use overlap::{Crates, detect, detect_at_offset, visit_overlapping};
