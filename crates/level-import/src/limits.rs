//! How large a level may be. A file past a limit is refused with
//! [`LoadErrorKind::TooLarge`](crate::LoadErrorKind::TooLarge) before the memory is taken.
//!
//! Later releases may raise a limit, but will not lower one.

/// Bytes in one file: 256 MiB.
pub const FILE_BYTES: u64 = 1 << 28;

/// Cells in one layer, empty ones included: 4096 by 4096. Of an infinite map, only the stored
/// chunks count. Compressed data may unpack to four bytes for each cell, and no more.
pub const LAYER_CELLS: u64 = 1 << 24;

/// Cells in all the layers of all the rooms of a level. It also bounds the grid cells and the
/// tile shapes that one room may put into a world, together.
pub const LEVEL_CELLS: u64 = 1 << 26;

/// Bytes of a level apart from its cells, 1 GiB: its files, the sprites that are not cells, and
/// each copy that an object or a layer inherits from a template, a tile, a class or a group.
pub const LEVEL_BYTES: u64 = 1 << 30;

/// Depth of groups within groups, and of properties within properties.
pub const NESTING: usize = 32;

/// Tags in one XML file. Only the old encoding, with a tag for each cell, comes near it.
pub const XML_TAGS: usize = 1 << 23;

/// Pixels that a tile with collision shapes, or one of those shapes, may measure or be offset by.
pub const TILE_PIXELS: i32 = 1 << 20;

/// Pixel rows that the edges of one shape may cross, summed, for it to be fitted to the pixel.
/// A larger shape is not refused: it becomes its bounding box, and its warning says so.
pub const SHAPE_ROWS: u64 = 1 << 20;

/// The same as [`SHAPE_ROWS`], for all the shapes of a level together.
pub const LEVEL_SHAPE_ROWS: u64 = 1 << 24;

/// Solids and grids that one room may put into a world.
pub const ROOM_SOLIDS: usize = 1 << 20;

/// Folders that are searched for a Tiled or Ogmo project file: the level's own and those above it.
pub const PROJECT_FOLDERS: usize = 8;

/// Bytes in a file of rules: 1 MiB.
pub const RULES_BYTES: usize = 1 << 20;

/// Pixels in a [`Bitmap`](crate::Bitmap): 16,384 by 16,384.
pub const BITMAP_PIXELS: u64 = 1 << 28;

/// Pixels in the pixel masks that one room may make. A tile counts once for each way that it is
/// flipped in a layer, however many cells hold it.
pub const ROOM_MASK_PIXELS: u64 = 1 << 28;
