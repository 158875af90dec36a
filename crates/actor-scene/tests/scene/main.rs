//! Behaviours, written as a game would write them.

mod bullets;
mod hooks;
mod lookup;
mod mechanics;
mod reach;
mod riding;
mod terrain;
mod time;
mod touches;
mod world_mut;
