use std::fmt;

use bevy_ecs::prelude::*;
use pixelstep::{BodyId, BodyKind};

/// Why [`Bodies`](crate::Bodies) could not give an entity's body.
///
/// In a system or an observer, `?` on this error logs it and returns. Bevy panics on any type that
/// implements `std::error::Error`, which is why this one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BodyError {
    /// The entity is despawned, or has no [`PixelBody`](crate::PixelBody).
    Missing(Entity),
    /// The entity was spawned since the last [sync](crate::PixelSystems::Sync), so its body is not
    /// in the world yet.
    Waiting(Entity),
    /// The body was removed through its handle, or the whole world was replaced.
    Stale(Entity),
    /// The body is of another kind than the call needs.
    WrongKind {
        /// The entity that was asked for.
        entity: Entity,
        /// The kind of its body.
        found: BodyKind,
        /// The kind that the call needs.
        expected: BodyKind,
    },
    /// The entity's `Transform` was infinite or not a number, so its body was never added.
    NotFinite(Entity),
    /// The world refused the body, for example because it has no width.
    Refused(Entity, pixelstep::Error),
}

impl BodyError {
    pub(crate) fn wrong_kind(entity: Entity, id: BodyId, expected: BodyKind) -> Self {
        Self::WrongKind { entity, found: id.kind(), expected }
    }
}

impl fmt::Display for BodyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(entity) => write!(f, "entity {entity} is despawned or has no PixelBody"),
            Self::Waiting(entity) => {
                write!(f, "the body of entity {entity} will join the world at the next sync")
            }
            Self::Stale(entity) => {
                write!(f, "the body of entity {entity} is no longer in the world")
            }
            Self::WrongKind { entity, found, expected } => {
                write!(f, "the body of entity {entity} is of the kind {found}, not {expected}")
            }
            Self::NotFinite(entity) => {
                write!(f, "entity {entity} has no body, because its Transform is not finite")
            }
            Self::Refused(entity, error) => {
                write!(f, "the body of entity {entity} was refused: {error}")
            }
        }
    }
}

impl From<BodyError> for BevyError {
    fn from(error: BodyError) -> Self {
        Self::error(error.to_string())
    }
}

/// Hands an error to the app's error handler, for a system that goes on with its other entities.
pub(crate) fn report(commands: &mut Commands, error: impl Into<BevyError>) {
    let error = error.into();
    commands.queue(move |_: &mut World| -> Result { Err(error) });
}
