//! A deterministic world of actors, solids, tile grids and triggers.
//!
//! [`CollisionSystem`] is a plain value. Add bodies to it, move them by handle, and end each frame
//! to learn what the triggers touch.
//!
//! ```
//! use pixelstep::{Actor, CollisionSystem, Point, Rect, Solid, fx};
//!
//! let mut world = CollisionSystem::new();
//! let lift = world.add_solid(Solid::new(Rect::new(0, 40, 32, 8)))?;
//! let cargo = world.add_actor(Actor::new(Rect::new(8, 0, 8, 8)))?;
//!
//! let hit = world.actor_mut(cargo)?.move_y(fx!(100)).expect("it lands");
//! assert_eq!(hit.other, Some(lift.into()));
//!
//! world.solid_mut(lift)?.move_y(fx!(-5));
//! assert_eq!(world.actor(cargo)?.position(), Point::new(8, 27));
//! # Ok::<(), pixelstep::Error>(())
//! ```
//!
//! The `std` feature adds `with_global`, and the `serde` feature adds saving and loading.
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each layer uses only those above it.
mod digest;
mod error;
mod event;
mod id;
mod limits;
mod memory;

mod geometry;

mod form;

mod index;

mod bodies;

mod motion;

mod contacts;
mod query;

mod state;

mod world;

mod view;

pub mod shapes;

pub use contacts::{Contact, Contacts, ContactsIter, Phase, Touch};
pub use error::Error;
#[doc(hidden)]
pub use event::Bookmark;
pub use event::{Event, Hit, Hits, Overlap, SolidMove, Squish, Squishes, SquishesIter};
pub use form::{Part, PixelMask, Tile, TileGrid};
pub use geometry::Wrap;
pub use id::{ActorId, BodyId, BodyKind, GridId, Handle, PixelMaskId, SolidId, TriggerId};
pub use motion::{Correction, NoRoom};
pub use query::{CastHit, Filter};
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use state::Versioned;
#[cfg(feature = "serde")]
pub use state::{ChecksumError, LoadError, checksum_of};
pub use view::{
    ActorMut, ActorRef, BodyMut, BodyRef, GridMut, GridRef, RideRule, SolidMut, SolidRef,
    TriggerMut, TriggerRef, View,
};
pub use world::CollisionSystem;
#[cfg(feature = "std")]
pub use world::with_global;
