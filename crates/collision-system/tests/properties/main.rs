//! Seeded properties of random worlds.

mod agreement;
mod extremes;
mod model;
mod piles;
mod queries;
mod real;
mod script;
mod shortcut;
mod symmetry;
