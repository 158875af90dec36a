#![doc = include_str!("../README.md")]

mod access;
mod body;
mod confirmed;
mod error;
mod events;
#[cfg(feature = "gizmos")]
mod gizmos;
mod hierarchy;
mod input;
#[cfg(feature = "reflect")]
mod inspect;
#[cfg(feature = "keyboard")]
mod keyboard;
#[cfg(feature = "ldtk")]
mod ldtk;
mod player;
mod plugin;
#[cfg(feature = "ggrs")]
mod rollback;
mod space;
mod sync;
#[cfg(feature = "trace")]
mod trace;
mod transform;
mod world;

pub use access::{Bodies, BodyQuery};
pub use body::PixelBody;
pub use confirmed::{Confirmed, ConfirmedPlugin};
pub use error::BodyError;
pub use events::{
    ContactBegan, ContactEnded, ContactStayed, Squished, TouchBegan, TouchEnded, TouchStayed,
};
#[cfg(feature = "gizmos")]
pub use gizmos::{PixelGizmos, PixelGizmosPlugin};
pub use input::LatchedInput;
#[cfg(feature = "reflect")]
pub use inspect::Inspected;
#[cfg(feature = "keyboard")]
pub use keyboard::KeyBindings;
#[cfg(feature = "ldtk")]
pub use ldtk::PixelLdtkPlugin;
/// The `pixelstep` library. Use it for the types that share a name with Bevy's, as in `px::Rect`.
pub use pixelstep as px;
pub use player::{Platformer, PlayerReport};
pub use plugin::{PixelSystems, PixelstepPlugin};
#[cfg(feature = "ggrs")]
pub use rollback::PixelRollbackPlugin;
pub use space::{to_bevy, to_pixel};
#[cfg(feature = "trace")]
pub use trace::{PixelTrace, Traced};
pub use world::PixelWorld;

/// The items that most games use. No name here is also in Bevy's prelude.
pub mod prelude {
    pub use pixelstep::{Buttons, Dir, Fx, Layers, PixelMask, TileGrid, fx};

    #[cfg(feature = "keyboard")]
    pub use crate::KeyBindings;
    pub use crate::{
        Bodies, BodyQuery, ContactBegan, ContactEnded, LatchedInput, PixelBody, PixelSystems,
        PixelWorld, PixelstepPlugin, Platformer, PlayerReport, Squished, TouchBegan, TouchEnded,
        px,
    };
}

/// The manual's page, whose code is tested here because it needs Bevy.
#[cfg(all(doctest, feature = "ggrs", feature = "gizmos", feature = "ldtk", feature = "trace"))]
#[doc = include_str!("manual.md")]
mod manual {}
