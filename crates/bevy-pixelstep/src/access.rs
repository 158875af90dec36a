//! The system parameters that lead from entities to bodies.

use std::fmt;

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_ecs::query::{IterQueryData, QueryFilter, ROQueryItem};
use bevy_ecs::system::SystemParam;
use pixelstep::{
    ActorMut, ActorRef, BodyId, BodyKind, BodyMut, BodyRef, GridMut, GridRef, Handle, SolidMut,
    SolidRef, TriggerMut, TriggerRef,
};

use crate::body::State;
use crate::{BodyError, PixelBody, PixelWorld};

/// A system parameter that reads, moves and changes the bodies of entities. A move happens at once
/// and returns what it hit.
///
/// ```
/// use bevy::prelude::*;
/// use bevy_pixelstep::prelude::*;
///
/// #[derive(Component)]
/// struct Walker(Fx);
///
/// fn walk(mut bodies: Bodies, mut walkers: BodyQuery<(Entity, &mut Walker)>) -> Result {
///     for (entity, mut walker) in walkers.iter_mut() {
///         if bodies.actor_mut(entity)?.move_x(walker.0).is_some() {
///             walker.0 = -walker.0;
///         }
///     }
///     Ok(())
/// }
/// ```
#[derive(SystemParam, Debug)]
pub struct Bodies<'w, 's> {
    world: ResMut<'w, PixelWorld>,
    components: Query<'w, 's, &'static PixelBody, Allow<Disabled>>,
}

macro_rules! openers {
    ($($noun:literal: $kind:ident $cast:ident, $get:ident -> $shared:ident, $get_mut:ident -> $unique:ident;)*) => {$(
        #[doc = concat!("Returns a read-only view of an entity's ", $noun, ".")]
        #[doc = concat!("\n\n# Errors\n\nFails if the entity has no ", $noun, " in the world.")]
        pub fn $get(&self, entity: Entity) -> Result<$shared<'_>, BodyError> {
            let id = self.id(entity)?;
            let id = id.$cast().ok_or(BodyError::wrong_kind(entity, id, BodyKind::$kind))?;
            self.world.$get(id).map_err(|_| BodyError::Stale(entity))
        }

        #[doc = concat!("Returns a view that can change an entity's ", $noun, ".")]
        #[doc = concat!("\n\n# Errors\n\nFails if the entity has no ", $noun, " in the world.")]
        pub fn $get_mut(&mut self, entity: Entity) -> Result<$unique<'_>, BodyError> {
            let id = self.$get(entity)?.id();
            self.world.$get_mut(id).map_err(|_| BodyError::Stale(entity))
        }
    )*};
}

impl Bodies<'_, '_> {
    openers! {
        "actor": Actor as_actor, actor -> ActorRef, actor_mut -> ActorMut;
        "solid": Solid as_solid, solid -> SolidRef, solid_mut -> SolidMut;
        "trigger": Trigger as_trigger, trigger -> TriggerRef, trigger_mut -> TriggerMut;
        "tile grid": Grid as_grid, grid -> GridRef, grid_mut -> GridMut;
    }

    /// Returns a read-only view of an entity's body, whatever its kind.
    ///
    /// # Errors
    ///
    /// Fails if the entity has no body in the world.
    pub fn body(&self, entity: Entity) -> Result<BodyRef<'_>, BodyError> {
        self.world.body(self.id(entity)?).map_err(|_| BodyError::Stale(entity))
    }

    /// Returns a view that can change an entity's body, whatever its kind.
    ///
    /// # Errors
    ///
    /// Fails if the entity has no body in the world.
    pub fn body_mut(&mut self, entity: Entity) -> Result<BodyMut<'_>, BodyError> {
        let id = self.id(entity)?;
        self.world.body_mut(id).map_err(|_| BodyError::Stale(entity))
    }

    /// Returns the handle of an entity's body.
    ///
    /// # Errors
    ///
    /// Fails if the entity has no body in the world.
    pub fn id(&self, entity: Entity) -> Result<BodyId, BodyError> {
        match self.components.get(entity).map_err(|_| BodyError::Missing(entity))?.state {
            State::Added(added) if self.world.is_owned(added.id) => Ok(added.id),
            State::Added(_) => Err(BodyError::Stale(entity)),
            State::New | State::Waiting { .. } => Err(BodyError::Waiting(entity)),
            State::Failed(error) => Err(error),
        }
    }

    /// Returns the entity of a body, such as one that a hit or a query names. Returns `None` if
    /// that entity is despawned, or if the body was added straight to the world.
    pub fn entity(&self, id: impl Handle) -> Option<Entity> {
        self.world.entity(id).filter(|&entity| self.id(entity) == Ok(id.into()))
    }

    /// Returns the whole world, for queries and casts.
    pub fn world(&self) -> &PixelWorld {
        &self.world
    }

    /// Returns the whole world for changing, for example to add a level's walls.
    pub fn world_mut(&mut self) -> &mut PixelWorld {
        &mut self.world
    }
}

/// A query for entities whose bodies have joined the world, which yields the oldest body first.
///
/// Use it wherever a system moves bodies. The result of two moves can depend on their order, and
/// a plain `Query` changes its order when an entity gains or loses any component.
#[derive(SystemParam)]
pub struct BodyQuery<'w, 's, D: IterQueryData + 'static, F: QueryFilter + 'static = ()> {
    query: Query<'w, 's, (&'static PixelBody, D), F>,
}

impl<'s, D: IterQueryData, F: QueryFilter> BodyQuery<'_, 's, D, F> {
    /// Iterates over the query's read-only items, oldest body first.
    pub fn iter(&self) -> impl Iterator<Item = ROQueryItem<'_, 's, D>> {
        oldest_first(self.query.iter())
    }

    /// Iterates over the query's mutable items, oldest body first.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = D::Item<'_, 's>> {
        oldest_first(self.query.iter_mut())
    }
}

impl<D: IterQueryData, F: QueryFilter> fmt::Debug for BodyQuery<'_, '_, D, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.query.fmt(f)
    }
}

fn oldest_first<'a, T>(items: impl Iterator<Item = (&'a PixelBody, T)>) -> impl Iterator<Item = T> {
    let mut items = Vec::from_iter(items.filter_map(|(body, item)| Some((body.id()?, item))));
    items.sort_unstable_by_key(|&(id, _)| id);
    items.into_iter().map(|(_, item)| item)
}
