//! The limits on the size of a level. A file past a limit is refused with
//! [`LoadErrorKind::TooLarge`](crate::LoadErrorKind::TooLarge) before the memory is taken.
//!
//! Later releases may raise a limit, but will not lower one.

/// The most bytes in one file: 256 MiB.
pub const FILE_BYTES: u64 = 1 << 28;

/// The most cells in one layer, including empty ones: 4096 by 4096. In an infinite map, only the
/// stored chunks count. Compressed data may unpack to four bytes for each cell, and no more.
pub const LAYER_CELLS: u64 = 1 << 24;

/// The most cells in all the layers of all the rooms of a level. It is also the most grid cells and
/// tile shapes, counted together, that one room may put into a world.
pub const LEVEL_CELLS: u64 = 1 << 26;

/// The most bytes that a level may take apart from its cells: 1 GiB. This counts its files, the
/// sprites that are not cells, and each copy that an object or a layer inherits from a template, a
/// tile, a class or a group.
pub const LEVEL_BYTES: u64 = 1 << 30;

/// The greatest depth of groups within groups, and of properties within properties.
pub const NESTING: usize = 32;

/// The most tags in one XML file. Only Tiled's old encoding, with a tag for each cell, comes near
/// it.
pub const XML_TAGS: usize = 1 << 23;

/// The greatest size or offset, in pixels, of a tile that has collision shapes, and of each of
/// those shapes.
pub const TILE_PIXELS: i32 = 1 << 20;

/// The most pixel rows that the edges of one shape may cross, added up over the edges, if the shape
/// is to be fitted to the pixel.
///
/// A larger shape is not refused. It becomes its bounding box, and its warning says so.
pub const SHAPE_ROWS: u64 = 1 << 20;

/// The same as [`SHAPE_ROWS`], for all the shapes of a level together.
pub const LEVEL_SHAPE_ROWS: u64 = 1 << 24;

/// The most solids and grids that one room may put into a world.
pub const ROOM_SOLIDS: usize = 1 << 20;

/// The most folders that are searched for a Tiled or Ogmo project file, starting with the level's
/// own and going up.
pub const PROJECT_FOLDERS: usize = 8;

/// The most bytes in a rules file: 1 MiB.
pub const RULES_BYTES: usize = 1 << 20;

/// The most pixels in a [`Bitmap`](crate::Bitmap): 16,384 by 16,384.
pub const BITMAP_PIXELS: u64 = 1 << 28;

/// The most pixels in all the pixel masks that one room may make. A tile counts once for each way
/// that it is flipped in a layer, however many cells hold it.
pub const ROOM_MASK_PIXELS: u64 = 1 << 28;
