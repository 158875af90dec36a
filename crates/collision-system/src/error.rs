use core::fmt;

use actor_core::{Cell, RectError, Size};

use crate::{BodyId, BodyKind, SolidId, TileGrid};

/// Why the world refused a call. A call that is refused changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The body was removed, or belongs to another world.
    Stale(BodyId),
    /// A rectangle is empty or outside the world.
    Rect(RectError),
    /// A side of a grid's cells is less than 1.
    CellSize(Size),
    /// A grid has no cells, has more than [`TileGrid::MAX_CELLS`], or is wider than the world.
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
        /// Its length.
        found: u32,
        /// The top row's length.
        expected: u32,
    },
    /// A character stands for no tile.
    UnknownTile {
        /// The character.
        symbol: char,
        /// Where it is.
        cell: Cell,
    },
    /// A cell is outside its grid.
    NoSuchCell(Cell),
    /// Only solids and triggers can be attached.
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
                "a grid of {columns}x{rows} cells is refused: it needs 1 to {} cells, inside the world",
                TileGrid::MAX_CELLS
            ),
            Self::RaggedGrid { row, found, expected } => {
                write!(f, "row {row} has {found} tiles, but the top row has {expected}")
            }
            Self::UnknownTile { symbol, cell } => {
                write!(f, "{symbol:?} at {cell} is no tile: use one of . # ^ v < >")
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
        }
    }
}

impl core::error::Error for Error {}
