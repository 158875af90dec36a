//! How bodies move.
//!
//! [`sweep`] says how far one box is free to go, and everything else is built on it. An [`actor`]
//! goes straight, [`follow`]s the ground, or moves a [`pile`] of crates. A [`solid`] finds its
//! [`riders`], pushes and carries them, and gives them its [`lift`] speed.
//!
//! Working out a move only reads the bodies. It is applied afterwards, so a dry run is the same code.

mod actor;
mod follow;
mod forgive;
mod lift;
mod near_walls;
mod pile;
mod riders;
mod solid;
mod steady;
mod stopping;
mod sweep;

pub(crate) use actor::{ActorStep, Way, surface};
pub use forgive::{Correction, NoRoom};
pub(crate) use forgive::{MAX_NUDGE, find_free_spot, find_sidestep};
pub(crate) use lift::Lifts;
pub(crate) use near_walls::{is_blocked, step_among_walls};
pub(crate) use pile::PileMemory;
pub(crate) use riders::{Rule, crate_rides, rides, visit_crate_riders, visit_riders};
pub(crate) use solid::{Push, Request, SolidStep, is_alone};
pub(crate) use stopping::first_hit;
pub(crate) use sweep::{Mover, Options, Pieces, Stop, obstacle};
