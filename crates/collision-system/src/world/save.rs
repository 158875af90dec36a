//! The world's side of saving and loading.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::CollisionSystem;
use crate::state::{LoadError, SavedState, State};

impl CollisionSystem {
    /// Loads a saved world, as `Deserialize` does, but returns a typed error. Some formats, such as
    /// postcard, throw away the reason why `Deserialize` failed.
    ///
    /// ```
    /// use pixelstep::{CollisionSystem, LoadError};
    ///
    /// let mut save = postcard::to_allocvec(&CollisionSystem::new())?;
    /// let load = |save: &[u8]| CollisionSystem::load(&mut postcard::Deserializer::from_bytes(save));
    /// assert!(load(&save)?.is_empty());
    ///
    /// save[0] = 100;
    /// assert_eq!(load(&save).unwrap_err(), LoadError::Version(100));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the save is cut short, malformed, inconsistent or from a later release.
    pub fn load<'de, D: Deserializer<'de>>(save: D) -> Result<Self, LoadError> {
        Self::from_saved(SavedState::deserialize(save).map_err(LoadError::unreadable)?)
    }

    fn from_saved(saved: SavedState) -> Result<Self, LoadError> {
        State::load(saved).map(Self::from_state)
    }
}

/// Saves everything that the [`checksum`](CollisionSystem::checksum) covers, with a format version.
/// The event logs, and which bodies are watched, are left out.
impl Serialize for CollisionSystem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.save().serialize(serializer)
    }
}

/// Loads a save, and checks all of it. See [`CollisionSystem::load`].
impl<'de> Deserialize<'de> for CollisionSystem {
    fn deserialize<D: Deserializer<'de>>(save: D) -> Result<Self, D::Error> {
        Self::from_saved(SavedState::deserialize(save)?).map_err(D::Error::custom)
    }
}
