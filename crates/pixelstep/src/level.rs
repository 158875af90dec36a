//! Reads LDtk projects, Tiled maps, Ogmo 3 levels and ASCII drawings into one [`Level`].
//!
//! [`Room::spawn`] puts a room's walls into a world. Entities come out as data to spawn from, and
//! each layer lists its sprites for you to draw.
//!
//! ```
//! # #[cfg(feature = "ascii")] {
//! use pixelstep::level::{Level, Rules};
//! use pixelstep::prelude::*;
//!
//! // Or `Level::load("world.ldtk")`, `Level::load("cave.tmx")`.
//! let level = Level::from_ascii("#P.#\n#..#\n####")?;
//! let room = &level.rooms()[0];
//!
//! let mut world = CollisionSystem::new();
//! let walls = room.spawn(&mut world, &Rules::new())?;
//! let start = room.entity("P").ok_or("the room has no P")?;
//! let player = world.add_actor(Actor::new(start.rect()))?;
//!
//! let mut player = world.actor_mut(player)?;
//! assert!(player.move_y(fx!(100)).is_some());
//! assert_eq!(player.rect().y, 8);
//!
//! walls.despawn(&mut world);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The features `ascii`, `ldtk`, `ogmo` and `tiled` each add a format, `toml` reads [`Rules`] from
//! a file, and `serde` lets a [`Spawned`] be saved. Everything is pure Rust and builds for wasm32,
//! where a [`Loader`] takes its files from memory. Only orthogonal maps are read, and images are
//! never opened. The manual starts at `docs/levels.md` in the repository.

pub use level_import::{
    AnimationFrame, Bitmap, Color, Decision, Entity, Fields, Fill, Flip, Format, Layer, LayerCell,
    LayerKind, Level, LoadError, LoadErrorKind, Loader, Room, Rules, Shape, Slope, SpawnError,
    Spawned, Sprite, TileInfo, Value, Warning, WarningKind, limits,
};
