//! Seeded properties of random worlds.

mod agreement;
mod equivalence;
mod extremes;
mod hills;
mod model;
mod piles;
mod queries;
mod real;
mod script;
mod shortcut;
mod symmetry;
