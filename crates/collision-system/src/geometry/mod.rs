//! Rectangles and directions, and the space that they are in.

mod bounds;
mod extent;

pub(crate) use bounds::{Bounds, Span, by_sign, heading};
pub(crate) use extent::Extent;
pub use extent::Wrap;
