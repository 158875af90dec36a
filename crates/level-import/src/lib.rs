#![doc = include_str!("../README.md")]
// The readers share helpers, and no one reader needs them all.
#![cfg_attr(
    not(all(feature = "ascii", feature = "ldtk", feature = "ogmo", feature = "tiled")),
    allow(unused)
)]

#[cfg(feature = "ascii")]
mod ascii;
mod bitmap;
mod error;
mod files;
mod format;
mod geometry;
mod import;
#[cfg(any(feature = "ldtk", feature = "ogmo", feature = "tiled"))]
mod json;
#[cfg(feature = "ldtk")]
mod ldtk;
pub mod limits;
mod loader;
mod loose;
mod model;
#[cfg(feature = "ogmo")]
mod ogmo;
#[cfg(any(feature = "ogmo", feature = "tiled"))]
mod outline;
mod spawn;
#[cfg(feature = "tiled")]
mod tiled;
mod warning;

pub use bitmap::Bitmap;
pub use error::{LoadError, LoadErrorKind};
pub use format::Format;
pub use loader::Loader;
pub use model::{
    AnimationFrame, Color, Entity, Fields, Fill, Flip, Layer, LayerCell, LayerKind, Level, Room,
    Shape, Sprite, TileInfo, Value,
};
pub use spawn::{Decision, Rules, Slope, SpawnError, Spawned};
pub use warning::{Warning, WarningKind};
