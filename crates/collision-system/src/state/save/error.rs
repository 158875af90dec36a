use alloc::string::{String, ToString};
use core::fmt;

use super::version::VERSION;

/// The reason why a save could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// The save has this format version, which only a later release can read.
    Version(u32),
    /// The data is cut short, is not a save, or has a value of the wrong type. The text is the
    /// format's own message.
    Unreadable(String),
    /// The save is well formed, but describes an impossible state. The text says what is wrong.
    Inconsistent(String),
}

impl LoadError {
    pub(crate) fn unreadable(reason: impl fmt::Display) -> Self {
        Self::Unreadable(reason.to_string())
    }

    pub(super) fn inconsistent(reason: impl fmt::Display) -> Self {
        Self::Inconsistent(reason.to_string())
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version(version) => write!(
                f,
                "the save is from a later release: it has format version {version}, and this \
                 release reads up to {VERSION}"
            ),
            Self::Unreadable(reason) => write!(f, "the save cannot be read: {reason}"),
            Self::Inconsistent(reason) => write!(f, "the save is inconsistent: {reason}"),
        }
    }
}

impl core::error::Error for LoadError {}
