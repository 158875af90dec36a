//! The limits that both the checks and their error messages name.

use actor_core::Pixels;

/// The cells of a grid, or the pixels of a pixel mask.
pub(crate) const MAX_CELLS: u32 = 1 << 28;
/// The pixels of a cell that holds a shaped tile. A short save must not ask for much memory.
pub(crate) const MAX_SHAPED_CELL: u32 = 1 << 20;
/// The pixel masks that can be added to one grid.
pub(crate) const MAX_PIXEL_MASKS: u16 = 1024;
/// A period of wrap. Copies a few periods beyond the world must not overflow a coordinate.
pub(crate) const MAX_PERIOD: Pixels = 1 << 27;
/// How far one move, probe or cast goes along an axis that wraps.
pub(crate) const MAX_WRAPPED_MOVE: Pixels = 1 << 16;
