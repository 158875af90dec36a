//! The helpers for a game loop.

mod clock;
mod debug;
mod interpolation;
mod latch;
