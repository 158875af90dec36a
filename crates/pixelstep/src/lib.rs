#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

pub mod draw;

pub use actor_core::{
    Actor, Anchor, Axis, Body, Buttons, Cell, Collider, Dir, Frames, Fx, Layers, Obstacle,
    Obstacles, ParseFxError, Pixels, Point, Rect, RectError, Riding, Rounding, Size, Solid, Tag,
    Trigger, Vec2, fx,
};
// What a move through your own `Obstacles` gives. `Hit` and `Hits` are these with a `BodyId`.
pub use actor_core::{Hit as ObstacleHit, Hits as ObstacleHits};
pub use actor_scene::*;
pub use collision_system::*;
#[cfg(feature = "level")]
#[doc(inline)]
pub use level_import as level;
#[cfg(feature = "trace")]
#[doc(inline)]
pub use movement_trace as trace;
#[cfg(feature = "controller")]
#[doc(inline)]
pub use platformer_controller as controller;

/// What most games use: `use pixelstep::prelude::*;`
pub mod prelude {
    pub use crate::{
        Actor, ActorBehavior, ActorCx, ActorId, ActorMut, ActorRef, Anchor, Axis, BodyId, Buttons,
        Cell, CollisionSystem, Contact, Correction, Dir, Filter, Frames, Fx, GridId, Hit, Impact,
        Layers, Phase, PixelMask, Pixels, Point, Rect, Riding, Scene, SceneCx, SceneError, Size,
        Solid, SolidBehavior, SolidCx, SolidId, SolidMut, SolidRef, Squish, Tag, Tile, TileGrid,
        Touch, Trigger, TriggerBehavior, TriggerCx, TriggerId, Vec2, fx,
    };
    #[cfg(feature = "serde")]
    pub use crate::{Roster, SavedGame};
}
