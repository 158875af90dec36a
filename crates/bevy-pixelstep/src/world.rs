use std::collections::HashMap;
use std::ops::{Deref, DerefMut};

use bevy_ecs::prelude::*;
use pixelstep::{BodyId, CollisionSystem, Handle};

/// The resource that holds the simulation. It dereferences to a [`CollisionSystem`].
///
/// Read it for queries and casts. A system that moves bodies takes [`Bodies`](crate::Bodies)
/// instead. To choose the world's settings, insert `PixelWorld::from(world)` before the first step.
#[derive(Resource, Clone, Debug, Default)]
pub struct PixelWorld {
    pub(crate) world: CollisionSystem,
    /// Derived again at each sync, because a rollback can revive an entity under a new id.
    pub(crate) owners: HashMap<BodyId, Entity>,
}

impl PixelWorld {
    /// Returns the entity that had this body at the last [sync](crate::PixelSystems::Sync). A body
    /// that was added straight to the world, such as a level's wall, has no entity.
    pub fn entity(&self, id: impl Handle) -> Option<Entity> {
        self.owners.get(&id.into()).copied()
    }

    /// Whether an entity's handle is good. In a world that was swapped in, the same handle could
    /// name another body, but that body has no owner.
    pub(crate) fn is_owned(&self, id: BodyId) -> bool {
        self.owners.contains_key(&id) && self.world.contains(id)
    }
}

impl From<CollisionSystem> for PixelWorld {
    fn from(world: CollisionSystem) -> Self {
        Self { world, owners: HashMap::new() }
    }
}

impl Deref for PixelWorld {
    type Target = CollisionSystem;

    fn deref(&self) -> &CollisionSystem {
        &self.world
    }
}

impl DerefMut for PixelWorld {
    fn deref_mut(&mut self) -> &mut CollisionSystem {
        &mut self.world
    }
}

impl AsRef<CollisionSystem> for PixelWorld {
    fn as_ref(&self) -> &CollisionSystem {
        self
    }
}

impl AsMut<CollisionSystem> for PixelWorld {
    fn as_mut(&mut self) -> &mut CollisionSystem {
        self
    }
}
