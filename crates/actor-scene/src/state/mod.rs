//! Checksums, saves and the rewind check. Snapshots need nothing here: they are `clone` and
//! `clone_from`.

#[cfg(feature = "serde")]
mod checksum;
#[cfg(feature = "serde")]
mod entry;
#[cfg(feature = "serde")]
mod error;
#[cfg(feature = "serde")]
mod format;
mod rewind;
#[cfg(feature = "serde")]
mod roster;
#[cfg(feature = "serde")]
mod save;

#[cfg(feature = "serde")]
pub use error::StateError;
pub use rewind::{Divergence, check_rewinds};
#[cfg(feature = "serde")]
pub use roster::{Roster, SavedGame};
