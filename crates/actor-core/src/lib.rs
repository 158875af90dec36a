//! Fixed-point numbers, pixel geometry and one-pixel-at-a-time movement for 2D platformers.
//!
//! This crate works alone and needs no allocator: implement [`Obstacles`] for your own map, and
//! an [`Actor`] moves through it. For a ready-made world, use `pixelstep`. It re-exports this crate,
//! and the examples here import from it.
//!
//! ```
//! use pixelstep::{Actor, Body, Dir, Obstacle, Obstacles, Rect, fx};
//!
//! struct Floor { top: i32 }
//!
//! impl Obstacles for Floor {
//!     type Id = ();
//!
//!     fn blocker(&self, mover: &Body, dir: Dir) -> Option<Obstacle<()>> {
//!         let ahead = mover.rect().translated(dir.offset(1));
//!         (ahead.bottom() > self.top).then_some(Obstacle::new(()))
//!     }
//! }
//!
//! let mut cargo = Actor::new(Rect::new(0, 0, 8, 8));
//! let hit = cargo.move_y(fx!(20.25), &Floor { top: 16 }).unwrap();
//! assert_eq!((hit.moved, hit.remaining()), (8, 12));
//! assert_eq!(cargo.rect().bottom(), 16);
//! ```
//!
//! x grows right and y grows down. All arithmetic saturates, so debug and release builds agree.
#![no_std]

mod actor;
mod angle;
mod body;
mod buttons;
mod collider;
mod dir;
mod fx;
mod hit;
mod kinds;
mod layers;
mod obstacles;
mod point;
mod rect;
mod rounding;
mod vec2;

pub use actor::Actor;
pub use body::{Body, Riding};
pub use buttons::Buttons;
pub use collider::Collider;
pub use dir::{Axis, Dir};
pub use fx::{Fx, ParseFxError};
pub use hit::{Hit, Hits, Obstacle};
pub use kinds::{Solid, Trigger};
pub use layers::{Layers, Tag};
pub use obstacles::Obstacles;
pub use point::{Cell, Point, Size};
pub use rect::{Anchor, Rect, RectError};
pub use rounding::Rounding;
pub use vec2::Vec2;

/// A distance or coordinate in whole pixels.
pub type Pixels = i32;

/// A duration in frames.
pub type Frames = u32;
