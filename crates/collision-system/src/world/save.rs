//! The world's side of saving and loading.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::CollisionSystem;
use crate::state::{LoadError, SavedState, State};

impl CollisionSystem {
    /// Loads a save, as `Deserialize` does, but with an error that a game can tell apart. Some
    /// formats, such as postcard, throw away the reason why `Deserialize` failed.
    ///
    /// ```
    /// # use collision_system::{CollisionSystem, LoadError};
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
    /// If the save is cut short, malformed, inconsistent or from a later release.
    pub fn load<'de, D: Deserializer<'de>>(save: D) -> Result<Self, LoadError> {
        Self::from_saved(SavedState::deserialize(save).map_err(LoadError::unreadable)?)
    }

    fn from_saved(saved: SavedState) -> Result<Self, LoadError> {
        State::load(saved).map(Self::from_state)
    }
}

/// Saves all that the [`checksum`](CollisionSystem::checksum) covers, under a format version. The
/// logs of events, and which bodies are watched, are left out.
impl Serialize for CollisionSystem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.save().serialize(serializer)
    }
}

/// Checks the whole save. See [`CollisionSystem::load`].
impl<'de> Deserialize<'de> for CollisionSystem {
    fn deserialize<D: Deserializer<'de>>(save: D) -> Result<Self, D::Error> {
        Self::from_saved(SavedState::deserialize(save)?).map_err(D::Error::custom)
    }
}
