//! Gives bodies their behaviour by trait impls.
//!
//! A [`Scene`] owns a world, the game's shared state, and a behaviour for each body that wants one.
//!
//! ```
//! use pixelstep::prelude::*;
//!
//! struct Game { gravity: Fx }
//!
//! #[derive(Clone, Default)]
//! struct Crate { speed: Fx }
//!
//! impl ActorBehavior<Game> for Crate {
//!     fn update(&mut self, cx: &mut ActorCx<Game>) {
//!         self.speed += cx.game.gravity;
//!         if cx.move_y(self.speed).is_some() {
//!             self.speed = Fx::ZERO;
//!         }
//!     }
//! }
//!
//! let mut scene = Scene::new(Game { gravity: fx!(0.25) });
//! scene.spawn_solid(Solid::new(Rect::new(0, 40, 64, 8)), ())?;
//! let cargo = scene.spawn_actor(Actor::new(Rect::new(8, 0, 8, 8)), Crate::default())?;
//! for _ in 0..30 {
//!     scene.update()?;
//! }
//! assert_eq!(scene.world().actor(cargo)?.rect().bottom(), 40);
//! # Ok::<(), SceneError>(())
//! ```
#![no_std]

extern crate alloc;

mod behavior;
mod contacts;
mod cx;
mod despawn;
mod erased;
mod error;
mod events;
mod ownership;
mod queue;
mod riding;
mod runtime;
mod scene;
mod state;
mod table;

pub use behavior::{ActorBehavior, Impact, SolidBehavior, TriggerBehavior};
pub use cx::{ActorCx, Cx, SceneCx, SolidCx, TriggerCx};
pub use error::SceneError;
#[doc(hidden)]
pub use events::OwedHook;
pub use scene::Scene;
pub use state::{Divergence, check_rewinds};
#[cfg(feature = "serde")]
pub use state::{Roster, SavedGame, StateError};
