use core::fmt;

use collision_system::{BodyId, ChecksumError};

use crate::{Divergence, SceneError};

/// The reason why a scene could not be checksummed or saved, or failed its rewind check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StateError {
    /// A behaviour's type is missing from [`SavedGame::behaviors`](crate::SavedGame::behaviors).
    #[non_exhaustive]
    Unlisted {
        /// The body that has the behaviour.
        body: BodyId,
        /// The type's name in Rust.
        type_name: &'static str,
    },
    /// Two different behaviours are listed under this name.
    SharedName(&'static str),
    /// The `Serialize` of the game's state or of a behaviour failed.
    Value(ChecksumError),
    /// A frame of the rewind check could not be played.
    Scene(SceneError),
    /// A frame of the rewind check came out differently when it was played again.
    Diverged(Divergence),
}

impl From<ChecksumError> for StateError {
    fn from(error: ChecksumError) -> Self {
        Self::Value(error)
    }
}

impl From<SceneError> for StateError {
    fn from(error: SceneError) -> Self {
        Self::Scene(error)
    }
}

impl From<Divergence> for StateError {
    fn from(divergence: Divergence) -> Self {
        Self::Diverged(divergence)
    }
}

impl fmt::Display for StateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unlisted { body, type_name } => write!(
                f,
                "the behaviour of {body} is not listed: add `roster.{}::<{type_name}>(\"a name\")` \
                 to `SavedGame::behaviors`",
                body.kind()
            ),
            Self::SharedName(name) => write!(f, "two behaviours are listed as {name:?}"),
            Self::Value(error) => write!(f, "a value would not be serialised: {error}"),
            Self::Scene(error) => error.fmt(f),
            Self::Diverged(divergence) => divergence.fmt(f),
        }
    }
}

impl core::error::Error for StateError {}
