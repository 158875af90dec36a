//! Behaviours, written as a game would write them.

mod bullets;
mod hooks;
mod lookup;
mod mechanics;
mod reach;
mod riding;
mod time;
mod world_mut;
