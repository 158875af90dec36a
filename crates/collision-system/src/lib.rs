//! A deterministic world of actors, solids, tile grids and triggers.
//!
//! [`CollisionSystem`] is a plain value. Add bodies to it, move them by handle, and end each frame
//! to learn what the triggers touch.
//!
//! ```
//! use actor_core::{Actor, Point, Rect, Solid, fx};
//! use collision_system::CollisionSystem;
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
//! # Ok::<(), collision_system::Error>(())
//! ```
//!
//! Features: `std` adds `with_global`, and `serde` adds saving and loading.
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod attach;
mod bounds;
mod contacts;
mod error;
mod event;
#[cfg(feature = "std")]
mod global;
mod grid;
mod id;
mod motion;
mod query;
pub mod shapes;
mod state;
mod store;
mod system;
mod view;

pub use contacts::{Contact, Contacts, ContactsIter, Phase};
pub use error::Error;
#[doc(hidden)]
pub use event::Bookmark;
pub use event::{Event, SolidMove, Squish, Squishes, SquishesIter};
#[cfg(feature = "std")]
pub use global::with_global;
pub use grid::{Tile, TileGrid};
pub use id::{ActorId, BodyId, BodyKind, GridId, Handle, SolidId, TriggerId};
pub use motion::RideRule;
pub use query::{CastHit, Filter, Overlap};
#[cfg(feature = "serde")]
pub use state::{ChecksumError, LoadError, checksum_of};
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use state::{OwedHook, Versioned};
pub use system::CollisionSystem;
pub use view::{
    ActorMut, ActorRef, BodyMut, BodyRef, Correction, GridMut, GridRef, NoRoom, SolidMut, SolidRef,
    TriggerMut, TriggerRef, View,
};

/// What ended a move early.
pub type Hit = actor_core::Hit<BodyId>;

/// What a move on both axes hit.
pub type Hits = actor_core::Hits<BodyId>;
