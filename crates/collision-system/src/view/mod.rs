//! What a handle opens: one body, with the world around it. Views only forward.

mod actor;
mod body;
mod forgive;
mod grid;
mod ride_rule;
mod solid;
mod trigger;

use core::fmt;
use core::ops::Deref;

use actor_core::Body;

use crate::error::Error;
use crate::id::{ActorId, BodyId, BodyKind, GridId, Handle, SolidId, TriggerId};
use crate::motion::Options;
use crate::world::CollisionSystem;
pub use ride_rule::RideRule;

/// A borrow of one body in its world, with that body's moves, queries and settings.
///
/// Opening a handle, as with [`CollisionSystem::actor_mut`], returns a view. `W` is the borrow of
/// the world, and `I` is the type of the handle. A view is usually written as one of its aliases,
/// such as [`ActorRef`] and [`ActorMut`].
///
/// A view dereferences to the [`Body`]. Its moves cannot fail, because the handle was checked when
/// the view was made.
#[derive(Clone, Copy)]
pub struct View<'a, W, I> {
    world: W,
    id: I,
    options: Options<'a>,
    rule: Option<&'a dyn RideRule>,
}

/// A read-only [`View`] of a body of any kind.
pub type BodyRef<'a> = View<'a, &'a CollisionSystem, BodyId>;
/// A [`View`] that can change a body of any kind.
pub type BodyMut<'a> = View<'a, &'a mut CollisionSystem, BodyId>;
/// A read-only [`View`] of an actor, which can probe its surroundings.
pub type ActorRef<'a> = View<'a, &'a CollisionSystem, ActorId>;
/// A [`View`] that can move and change an actor.
pub type ActorMut<'a> = View<'a, &'a mut CollisionSystem, ActorId>;
/// A read-only [`View`] of a solid.
pub type SolidRef<'a> = View<'a, &'a CollisionSystem, SolidId>;
/// A [`View`] that can move and change a solid.
pub type SolidMut<'a> = View<'a, &'a mut CollisionSystem, SolidId>;
/// A read-only [`View`] of a trigger.
pub type TriggerRef<'a> = View<'a, &'a CollisionSystem, TriggerId>;
/// A [`View`] that can move and change a trigger.
pub type TriggerMut<'a> = View<'a, &'a mut CollisionSystem, TriggerId>;
/// A read-only [`View`] of a tile grid.
pub type GridRef<'a> = View<'a, &'a CollisionSystem, GridId>;
/// A [`View`] that can place a tile grid and edit its tiles.
pub type GridMut<'a> = View<'a, &'a mut CollisionSystem, GridId>;

impl<W, I> View<'_, W, I> {
    /// For a handle that is known to be live.
    #[inline]
    fn new(world: W, id: I) -> Self {
        Self { world, id, options: Options::default(), rule: None }
    }
}

impl<W: Deref<Target = CollisionSystem>, I: Handle> Deref for View<'_, W, I> {
    type Target = Body;

    #[inline]
    fn deref(&self) -> &Body {
        self.world.registry().body(self.id)
    }
}

impl<W: Deref<Target = CollisionSystem>, I: Handle> fmt::Debug for View<'_, W, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("View").field(&self.id).field(&**self).finish()
    }
}

macro_rules! accessors {
    ($($noun:literal: $kind:ident $id:ident, $get:ident -> $shared:ident, $get_mut:ident -> $unique:ident, $all:ident;)*) => {$(
        #[doc = concat!("Returns a read-only view of ", $noun, ".\n\n# Errors\n\nFails if the handle is stale.")]
        #[inline]
        pub fn $get(&self, id: $id) -> Result<$shared<'_>, Error> {
            self.registry().check(id).map(|id| View::new(self, id))
        }

        #[doc = concat!("Returns a view that can change ", $noun, ".\n\n# Errors\n\nFails if the handle is stale.")]
        #[inline]
        pub fn $get_mut(&mut self, id: $id) -> Result<$unique<'_>, Error> {
            self.registry().check(id).map(|id| View::new(self, id))
        }

        #[doc = concat!("Lists all ", stringify!($all), ", including disabled ones, oldest first.")]
        pub fn $all(&self) -> impl Iterator<Item = $shared<'_>> {
            self.registry().ids_of(BodyKind::$kind).map(move |id| View::new(self, $id(id)))
        }
    )*};
}

impl CollisionSystem {
    accessors! {
        "an actor": Actor ActorId, actor -> ActorRef, actor_mut -> ActorMut, actors;
        "a solid": Solid SolidId, solid -> SolidRef, solid_mut -> SolidMut, solids;
        "a trigger": Trigger TriggerId, trigger -> TriggerRef, trigger_mut -> TriggerMut, triggers;
        "a tile grid": Grid GridId, grid -> GridRef, grid_mut -> GridMut, grids;
    }

    /// Returns a read-only view of a body of any kind.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    #[inline]
    pub fn body(&self, id: impl Handle) -> Result<BodyRef<'_>, Error> {
        self.registry().check(id).map(|id| View::new(self, id.into()))
    }

    /// Returns a view that can change a body of any kind.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    #[inline]
    pub fn body_mut(&mut self, id: impl Handle) -> Result<BodyMut<'_>, Error> {
        self.registry().check(id).map(|id| View::new(self, id.into()))
    }

    /// Lists all bodies, including disabled ones, oldest first.
    pub fn bodies(&self) -> impl Iterator<Item = BodyRef<'_>> {
        self.registry().ids().map(move |id| View::new(self, id))
    }
}
