//! Putting a room's walls into a world, and taking them out again.

mod cluster;
mod doubt;
mod explain;
#[cfg(feature = "toml")]
mod file;
mod guess;
mod pieces;
mod plan;
mod properties;
mod rule;
mod rules;
mod runs;
#[cfg(feature = "serde")]
mod saved;
mod slope;
mod subject;
mod survey;
mod verdict;
mod words;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use collision_system::{BodyId, CollisionSystem, GridId, SolidId};

use crate::limits::{LEVEL_CELLS, ROOM_MASK_PIXELS, ROOM_SOLIDS};
use crate::{Entity, Room, Warning};
pub use explain::Decision;
use plan::{Body, Plan};
pub use rules::Rules;
pub use slope::Slope;

impl Room {
    /// Adds the room's walls to a world or a scene. The walls are whatever `rules` make solid or
    /// one-way.
    ///
    /// Whole cells become tile grids, and objects and partial tiles become solids. The layers are
    /// added bottom first.
    ///
    /// A layer usually becomes one grid, with the same columns and rows. If it has cells left of or
    /// above its origin, or spans more than 2²⁰ cells, it gets grids that are fitted around its
    /// cells instead.
    ///
    /// # Errors
    ///
    /// Fails if the room is too large, or if the world refuses a body. No part of the room is then
    /// left in the world.
    pub fn spawn(
        &self,
        world: &mut impl AsMut<CollisionSystem>,
        rules: &Rules,
    ) -> Result<Spawned, SpawnError> {
        let world = world.as_mut();
        let Plan { bodies, entities, warnings, .. } = Plan::new(self, rules)?;
        let mut spawned = Spawned { entities, warnings, ..Spawned::default() };
        for body in bodies {
            let added = match body {
                Body::Grid(grid) => world.add_grid(grid).map(|id| spawned.grids.push(id)),
                Body::Solid(solid, None) => {
                    world.add_solid(solid).map(|id| spawned.solids.push(id))
                }
                Body::Solid(solid, Some(pixels)) => {
                    world.add_shaped_solid(solid, pixels).map(|id| spawned.solids.push(id))
                }
            };
            // The plan has checked each body, so only a full world gets here.
            if let Err(error) = added {
                spawned.despawn(world);
                return Err(error.into());
            }
        }
        Ok(spawned)
    }
}

/// The bodies that [`Room::spawn`] added. Dropping this leaves them in the world.
///
/// With the `serde` feature it can be saved beside the world. Its warnings are not saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spawned {
    grids: Vec<GridId>,
    solids: Vec<SolidId>,
    /// Each entity's part of `solids`, by its id.
    entities: BTreeMap<String, Range<usize>>,
    warnings: Vec<Warning>,
}

impl Spawned {
    /// Returns the tile grids, oldest first.
    pub fn grids(&self) -> &[GridId] {
        &self.grids
    }

    /// Returns the solids, oldest first.
    pub fn solids(&self) -> &[SolidId] {
        &self.solids
    }

    /// Returns the solids that an entity of the room became. If there are none, the rules did not
    /// make the entity a wall, and the game can spawn it itself.
    pub fn solids_of(&self, entity: &Entity) -> &[SolidId] {
        self.entities.get(entity.id()).map_or(&[], |part| &self.solids[part.clone()])
    }

    /// Returns the warnings that the rules may not fit the room, such as for a misspelt layer, a
    /// doubtful guess or nothing solid at all.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Removes the room's bodies that are still in `world`, and everything that is attached to
    /// them. In a scene, the attached bodies get no `on_despawn`.
    pub fn despawn(self, world: &mut impl AsMut<CollisionSystem>) {
        let world = world.as_mut();
        let grids = self.grids.into_iter().map(BodyId::from);
        for id in grids.chain(self.solids.into_iter().map(BodyId::from)) {
            // The only error is that the game has removed it already.
            let _ = world.remove(id);
        }
    }
}

/// Why a room could not be put into a world.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpawnError {
    /// The room needs more bodies, cells or pixels in pixel masks than the [limits](crate::limits)
    /// allow.
    TooLarge,
    /// The world refused one of the room's bodies, such as a tile's shape that juts out of the
    /// world.
    World(collision_system::Error),
}

impl From<collision_system::Error> for SpawnError {
    fn from(error: collision_system::Error) -> Self {
        Self::World(error)
    }
}

impl fmt::Display for SpawnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(
                f,
                "the room passes the limit of {ROOM_SOLIDS} bodies, of {LEVEL_CELLS} cells and tile shapes, \
                 or of {ROOM_MASK_PIXELS} pixels in masks"
            ),
            Self::World(error) => write!(f, "the room cannot be added: {error}"),
        }
    }
}

impl core::error::Error for SpawnError {}
