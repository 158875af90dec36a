//! The one model that every format is read into.

mod art;
mod entity;
mod fields;
mod fill;
mod layer;
mod level;
mod room;
mod sprite;
mod tile;

pub use art::AnimationFrame;
pub(crate) use art::{Cutout, Drawing, Extent, Look, Place, Sheet, Stamp, TileArt, source_rect};
pub use entity::{Entity, Shape};
pub use fields::{Color, Fields, Value};
pub use fill::Fill;
pub(crate) use layer::Placed;
pub use layer::{Layer, LayerCell, LayerKind};
pub use level::Level;
pub use room::Room;
pub use sprite::Sprite;
pub(crate) use tile::Hitbox;
pub use tile::{Flip, TileInfo};
