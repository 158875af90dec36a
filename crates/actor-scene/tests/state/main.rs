//! Snapshots, checksums and saves of a scene, and the rewind check.

#[cfg(feature = "serde")]
mod game;
#[cfg(feature = "serde")]
mod restoring;
mod rewinding;
#[cfg(feature = "serde")]
mod rewinding_scenes;
#[cfg(feature = "serde")]
mod roster;
#[cfg(feature = "serde")]
mod saving;
#[cfg(feature = "serde")]
mod saving_v2;
