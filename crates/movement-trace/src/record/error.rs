use std::fmt;

/// Why a [`Trace`](crate::Trace) refused a call. The trace is left as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TraceError {
    /// The body to follow under this name is not in the world.
    NotInWorld(String),
    /// No body is followed under this name.
    NotFollowed(String),
    /// Every trace has a column of this name already.
    ReservedColumn(String),
}

impl fmt::Display for TraceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotInWorld(name) => {
                write!(f, "the body to follow as {name:?} is not in the world")
            }
            Self::NotFollowed(name) => write!(f, "the trace follows no body named {name:?}"),
            Self::ReservedColumn(name) => {
                write!(f, "every trace has a column {name:?} already; choose another name")
            }
        }
    }
}

impl std::error::Error for TraceError {}
