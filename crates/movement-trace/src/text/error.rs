use std::fmt;

use actor_core::Frames;

use super::read::{MOST_COLUMNS, MOST_FRAMES};

/// Why the text of a trace could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextError {
    /// The line, counted from 1. The lines of an `insta` header count too.
    pub line: usize,
    /// What is wrong with the line.
    pub problem: TextProblem,
}

/// What can be wrong with the text of a trace. Quoted text is cut after 40 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextProblem {
    /// The line has `found` where it should have something else.
    #[non_exhaustive]
    Unexpected {
        /// What should be there, in words.
        expected: &'static str,
        /// What is there.
        found: String,
    },
    /// This frame does not follow the one on the line before.
    OutOfOrder(Frames),
    /// A second body has this name.
    SameName(String),
    /// One body's lines end on this frame, though those of another body go on.
    EndsEarly(Frames),
    /// The header of an `insta` file has no closing `---`.
    OpenHeader,
    /// The file holds the marks of a merge conflict.
    MergeConflict,
    /// The file is a trace's CSV, which is only for spreadsheets and plots.
    Csv,
    /// A frame is above 10,000,000, or a body has more than 1,000 columns.
    TooLarge,
    /// The bytes are neither UTF-8, nor UTF-16 with a byte-order mark.
    NotUtf8,
}

impl TextProblem {
    pub(super) fn unexpected(expected: &'static str, found: &str) -> Self {
        Self::Unexpected { expected, found: crate::plain::quote(found) }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.problem)
    }
}

impl fmt::Display for TextProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unexpected { expected, found } => {
                write!(f, "expected {expected}, but found {found:?}")
            }
            Self::OutOfOrder(frame) => {
                write!(f, "frame {frame} does not follow the frame before it")
            }
            Self::SameName(name) => write!(f, "there is a body named {name:?} already"),
            Self::EndsEarly(frame) => {
                write!(
                    f,
                    "this body ends on frame {frame}, before the others; is the file cut short?"
                )
            }
            Self::OpenHeader => f.write_str("the header that starts here has no closing \"---\""),
            Self::MergeConflict => f.write_str("the file has a merge conflict; resolve that first"),
            Self::Csv => f.write_str("this is CSV, which is not read back; save the trace's text"),
            Self::TooLarge => {
                write!(
                    f,
                    "the limits are {MOST_FRAMES} frames, and {MOST_COLUMNS} columns for a body"
                )
            }
            Self::NotUtf8 => f.write_str("this is not UTF-8 text; save the file as UTF-8"),
        }
    }
}

impl std::error::Error for TextError {}

impl std::error::Error for TextProblem {}
