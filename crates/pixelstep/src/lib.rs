#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

// Every re-export is listed by name, so that an item which an inner crate makes public for its
// neighbours is not released by accident.

#[cfg(feature = "controller")]
pub mod controller;
pub mod draw;
#[cfg(feature = "level")]
pub mod level;
#[cfg(feature = "trace")]
pub mod trace;

pub use actor_core::{
    Actor, Anchor, Axis, Body, Buttons, Cell, Collider, Dir, Frames, Fx, Layers, Obstacle,
    Obstacles, ParseFxError, Pixels, Point, Rect, RectError, Riding, Rounding, Size, Solid, Tag,
    Trigger, Vec2, fx,
};
// What a move through your own `Obstacles` gives. `Hit` and `Hits` are these with a `BodyId`.
pub use actor_core::{Hit as ObstacleHit, Hits as ObstacleHits};
pub use actor_scene::{
    ActorBehavior, ActorCx, Cx, Divergence, Impact, Scene, SceneCx, SceneError, SolidBehavior,
    SolidCx, TriggerBehavior, TriggerCx, check_rewinds,
};
#[cfg(feature = "serde")]
pub use actor_scene::{Roster, SavedGame, StateError};
#[cfg(feature = "std")]
pub use collision_system::with_global;
pub use collision_system::{
    ActorId, ActorMut, ActorRef, BodyId, BodyKind, BodyMut, BodyRef, CastHit, CollisionSystem,
    Contact, Contacts, ContactsIter, Correction, Error, Event, Filter, GridId, GridMut, GridRef,
    Handle, Hit, Hits, NoRoom, Overlap, Part, Phase, PixelMask, PixelMaskId, RideRule, SolidId,
    SolidMove, SolidMut, SolidRef, Squish, Squishes, SquishesIter, Tile, TileGrid, Touch,
    TriggerId, TriggerMut, TriggerRef, View, Wrap, shapes,
};
#[cfg(feature = "serde")]
pub use collision_system::{ChecksumError, LoadError, checksum_of};
// No game needs these, but the first release had them here.
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use {actor_scene::OwedHook, collision_system::Versioned};

/// The items that most games use. Import them with `use pixelstep::prelude::*;`.
pub mod prelude {
    // A new name here can clash with one from a game's other glob imports, as `Touch` would with
    // macroquad's prelude.
    pub use crate::{
        Actor, ActorBehavior, ActorCx, ActorId, ActorMut, ActorRef, Anchor, Axis, BodyId, Buttons,
        Cell, CollisionSystem, Contact, Correction, Dir, Filter, Frames, Fx, GridId, Hit, Impact,
        Layers, Phase, Pixels, Point, Rect, Riding, Scene, SceneCx, SceneError, Size, Solid,
        SolidBehavior, SolidCx, SolidId, SolidMut, SolidRef, Squish, Tag, Tile, TileGrid, Trigger,
        TriggerBehavior, TriggerCx, TriggerId, Vec2, fx,
    };
    #[cfg(feature = "serde")]
    pub use crate::{Roster, SavedGame};
}
