use std::fmt;

use actor_core::{Cell, Dir, Pixels};

/// Something that happened to a followed body.
///
/// An event calls other bodies by the names that the trace has for them. A body without a name is
/// called by its kind and tag, such as `solid` or `trigger(7)`, and the edge of the world is called
/// `edge`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// One of the body's moves was cut short.
    #[non_exhaustive]
    Hit {
        /// What was in the way.
        other: String,
        /// The cell of the tile that was hit, if `other` is a grid.
        tile: Option<Cell>,
        /// The direction of the move.
        dir: Dir,
        /// How far the move got, in pixels.
        moved: Pixels,
        /// How far the move still had to go, in pixels.
        left: Pixels,
    },
    /// The body was pushed, and had nowhere to go.
    #[non_exhaustive]
    Squish {
        /// What pushed.
        pusher: String,
        /// What was in the way.
        blocker: String,
        /// The direction of the push.
        dir: Dir,
    },
    /// A contact with a trigger, or a touch between actors, began. It lasts until the matching
    /// [`End`](Self::End).
    #[non_exhaustive]
    Begin {
        /// The other body of the contact.
        other: String,
    },
    /// A contact or a touch ended.
    #[non_exhaustive]
    End {
        /// The other body of the contact.
        other: String,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hit { other, tile, dir, moved, left } => {
                write!(f, "hit {dir} {other}")?;
                if let Some(Cell { column, row }) = tile {
                    write!(f, "[{column},{row}]")?;
                }
                write!(f, " after {moved} of {}", i64::from(*moved) + i64::from(*left))
            }
            Self::Squish { pusher, blocker, dir } => {
                write!(f, "squished {dir} by {pusher} against {blocker}")
            }
            Self::Begin { other } => write!(f, "begin {other}"),
            Self::End { other } => write!(f, "end {other}"),
        }
    }
}
