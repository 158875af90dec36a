//! All that can affect a world's future, with its checksums and saves.
//! Snapshots need nothing here: they are `clone` and `clone_from`.
//!
//! Checksums and saves describe a world by what can affect its future, never by how it is stored. Two worlds that
//! will behave alike give the same checksum and the same save, whatever their indexes, tables and
//! logs hold.

mod checksum;
mod detail;
#[cfg(feature = "serde")]
mod save;
#[cfg(feature = "serde")]
mod value_checksum;

use actor_core::Rounding;

use crate::bodies::Bodies;
use crate::contacts::Reports;
use crate::memory::clone_by_field;
use crate::motion::Lifts;
#[cfg(feature = "serde")]
pub(crate) use save::SavedState;
#[cfg(feature = "serde")]
pub use save::{LoadError, Versioned};
#[cfg(feature = "serde")]
pub use value_checksum::{ChecksumError, checksum_of};

#[derive(Debug)]
pub(crate) struct State {
    pub(crate) bodies: Bodies,
    pub(crate) lifts: Lifts,
    pub(crate) reports: Reports,
    pub(crate) rounding: Rounding,
}

clone_by_field!(State { bodies, lifts, reports, rounding });

impl State {
    pub(crate) fn new() -> Self {
        Self {
            bodies: Bodies::new(),
            lifts: Lifts::new(),
            reports: Reports::default(),
            rounding: Rounding::HalfEven,
        }
    }
}
