//! The controller as a game uses it.

mod abilities;
mod climbing;
mod corrections;
mod dashing;
mod extensions;
mod figures;
mod game;
mod movers;
mod properties;
mod random;
#[cfg(feature = "serde")]
mod saves;
mod scene;
mod terrain;
mod tunings;
