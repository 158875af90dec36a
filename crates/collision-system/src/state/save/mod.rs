//! Saving and loading. A save is read into plain data first, and the state is then built from that
//! by the calls that a game would make, so every index is made afresh.

mod error;
mod rebuild;
mod rebuild_body;
mod rows;
mod v1;
mod v2;
mod values;
mod version;

use super::State;
pub use error::LoadError;
use v1::SavedWorld;
use v2::SavedWorld2;
pub use version::Versioned;

pub(crate) type SavedState = Versioned<SavedWorld, SavedWorld2>;

impl State {
    /// In the oldest version that can hold it.
    pub(crate) fn save(&self) -> SavedState {
        let saved = SavedWorld2::of(self);
        if saved.adds_nothing() { Versioned::V1(saved.world) } else { Versioned::V2(saved) }
    }

    pub(crate) fn load(saved: SavedState) -> Result<Self, LoadError> {
        let latest = match saved {
            Versioned::V1(world) => SavedWorld2::from_v1(world),
            Versioned::V2(world) => world,
            Versioned::Later(version) => return Err(LoadError::Version(version)),
        };
        latest.rebuild().map_err(LoadError::inconsistent)
    }
}

/// An error is the reason, in words.
type Check<T = ()> = Result<T, alloc::string::String>;

macro_rules! require {
    ($condition:expr, $($reason:tt)*) => {
        if !$condition {
            return Err(alloc::format!($($reason)*));
        }
    };
}
use require;
