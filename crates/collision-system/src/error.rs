use core::fmt;

use actor_core::{Axis, Cell, Pixels, Point, RectError, Size};

use crate::id::{BodyId, BodyKind, PixelMaskId, SolidId};
use crate::limits::{MAX_CELLS, MAX_PERIOD, MAX_PIXEL_MASKS, MAX_SHAPED_CELL};

/// The reason why the world refused a call. A call that is refused changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The body was removed, or belongs to another world.
    Stale(BodyId),
    /// A rectangle is empty or outside the world.
    Rect(RectError),
    /// A side of a grid's cells is less than 1.
    CellSize(Size),
    /// A grid has no cells, has more than [`MAX_CELLS`](crate::TileGrid::MAX_CELLS), or is wider than the world.
    GridSize {
        /// The columns asked for.
        columns: u32,
        /// The rows asked for.
        rows: u32,
    },
    /// A grid's rows differ in length.
    RaggedGrid {
        /// The first row, counted from 0, that differs from the top one.
        row: u32,
        /// The length of that row.
        found: u32,
        /// The top row's length.
        expected: u32,
    },
    /// A character stands for no tile.
    UnknownTile {
        /// The character.
        symbol: char,
        /// The position of the character.
        cell: Cell,
    },
    /// A cell is outside its grid.
    NoSuchCell(Cell),
    /// This body cannot be attached, because it is neither a solid nor a trigger.
    NotAttachable(BodyId),
    /// The parent is the child itself, or is attached to it.
    AttachmentCycle {
        /// The body to be attached.
        child: BodyId,
        /// The solid to attach it to.
        parent: SolidId,
    },
    /// The world holds 2²⁴ bodies of this kind, or has had 2³⁸ registrations.
    Full(BodyKind),
    /// `with_global` was called inside `with_global`, or while its thread was ending.
    GlobalInUse,
    /// A handle names another kind of body than the call needs.
    WrongKind {
        /// The body that it names.
        body: BodyId,
        /// The kind that the call needs.
        expected: BodyKind,
    },
    /// A pixel mask has no pixels, or more than [`MAX_PIXELS`](crate::PixelMask::MAX_PIXELS).
    PixelMaskSize(Size),
    /// The rows of a pixel mask differ in length.
    RaggedPixelMask {
        /// The first row, counted from 0, that differs from the top one.
        row: u32,
        /// The length of that row.
        found: u32,
        /// The top row's length.
        expected: u32,
    },
    /// A character in the rows of a pixel mask is neither `.` nor `#`.
    UnknownPixel {
        /// The character.
        symbol: char,
        /// The position of the character.
        pixel: Point,
    },
    /// A pixel mask is not the size of its solid or its cell, or a solid that has a pixel mask or
    /// tiles was given another size.
    PixelMaskMismatch {
        /// The size that was given.
        found: Size,
        /// The size that it must be.
        expected: Size,
    },
    /// A shaped tile was asked for in a grid whose cells have more than 2²⁰ pixels.
    CellTooLargeToShape(Size),
    /// The grid already has [`MAX_PIXEL_MASKS`](crate::TileGrid::MAX_PIXEL_MASKS) pixel masks.
    TooManyPixelMasks,
    /// A shaped tile names a pixel mask that was not added to its grid.
    NoSuchPixelMask(PixelMaskId),
    /// The call is for a moving grid, and this solid has no tiles.
    NotAGrid(SolidId),
    /// The call is for a box or a pixel mask, and this solid is a moving grid.
    IsAGrid(SolidId),
    /// A period is not 1 to 2²⁷ pixels, or two periods from the start would leave the world.
    WrapPeriod {
        /// The axis that was to wrap.
        axis: Axis,
        /// The start that was given.
        start: Pixels,
        /// The period that was given.
        period: Pixels,
    },
    /// A rectangle is longer than the period of an axis that wraps.
    LargerThanPeriod {
        /// The axis.
        axis: Axis,
        /// The rectangle's length along that axis, in pixels.
        length: Pixels,
        /// The period.
        period: Pixels,
    },
    /// Wrap was set in a world that already has bodies.
    WrapAfterBodies,
}

impl From<RectError> for Error {
    fn from(error: RectError) -> Self {
        Self::Rect(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stale(id) => write!(f, "{id} is not in this world"),
            Self::Rect(error) => error.fmt(f),
            Self::CellSize(size) => {
                write!(f, "cell size {size} is empty: each side must be at least 1")
            }
            Self::GridSize { columns, rows } => write!(
                f,
                "a grid of {columns}x{rows} cells is refused: it needs 1 to {MAX_CELLS} cells, inside the world"
            ),
            Self::RaggedGrid { row, found, expected } => {
                write!(f, "row {row} has {found} tiles, but the top row has {expected}")
            }
            Self::UnknownTile { symbol, cell } => {
                write!(f, "{symbol:?} at {cell} is no tile: use one of . # ^ v < > / \\")
            }
            Self::NoSuchCell(cell) => write!(f, "{cell} is outside the grid"),
            Self::NotAttachable(id) => {
                write!(f, "{id} cannot be attached: only solids and triggers can")
            }
            Self::AttachmentCycle { child, parent } => {
                write!(f, "attaching {child} to {parent} would make a cycle")
            }
            Self::Full(kind) => write!(f, "the world has no handle left for another {kind}"),
            Self::GlobalInUse => f.write_str("this thread's global world is already lent out"),
            Self::WrongKind { body, expected } => write!(f, "{body} is no {expected}"),
            Self::PixelMaskSize(size) => {
                write!(f, "a pixel mask of {size} is refused: it needs 1 to {MAX_CELLS} pixels")
            }
            Self::RaggedPixelMask { row, found, expected } => {
                write!(f, "row {row} has {found} pixels, but the top row has {expected}")
            }
            Self::UnknownPixel { symbol, pixel } => {
                write!(f, "{symbol:?} at {pixel} is no pixel: use . or #")
            }
            Self::PixelMaskMismatch { found, expected } => {
                write!(f, "size {found} must be {expected}, since a shape fills its solid or cell")
            }
            Self::CellTooLargeToShape(size) => write!(
                f,
                "cells of {size} cannot hold shaped tiles: the limit is {MAX_SHAPED_CELL} pixels"
            ),
            Self::TooManyPixelMasks => {
                write!(f, "the grid has {MAX_PIXEL_MASKS} pixel masks, and takes no more")
            }
            Self::NoSuchPixelMask(id) => {
                write!(f, "the grid has no pixel mask number {}", id.number())
            }
            Self::NotAGrid(id) => write!(f, "{id} is no moving grid, so it has no tiles"),
            Self::IsAGrid(id) => write!(f, "{id} is a moving grid: change its tiles instead"),
            Self::WrapPeriod { axis, start, period } => write!(
                f,
                "cannot wrap {axis:?} from {start} with a period of {period}: a period is 1 to \
                 {MAX_PERIOD} pixels, and two of them must fit in the world"
            ),
            Self::LargerThanPeriod { axis, length, period } => {
                write!(f, "{length} pixels along {axis:?} is more than the period, {period}")
            }
            Self::WrapAfterBodies => f.write_str("wrap must be set before any body is added"),
        }
    }
}

impl core::error::Error for Error {}
