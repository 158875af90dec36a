use actor_core::{Fx, Point};
use collision_system::Hit;

/// What happened in one frame, for sound and effects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The frame was frozen, so nothing else happened.
    pub frozen: bool,
    /// The player jumped, in this way.
    pub jumped: Option<Jump>,
    /// The player came down on the ground, at this speed in px/s. Each landing is reported once.
    pub landed: Option<Fx>,
    /// A dash began, and with it the freeze.
    pub began_dash: bool,
    /// A dash set off in this direction, whose parts are -1, 0 or 1.
    pub dashed: Option<Point>,
    /// A down-diagonal dash met the floor and became a slide.
    pub flattened: bool,
    /// The ground gave back a dash.
    pub refilled: bool,
    /// The player took hold of a wall.
    pub grabbed: bool,
    /// The player hopped onto a ledge from a climb.
    pub hopped: bool,
    /// The player slipped around a corner, by this sidestep in pixels.
    pub corrected: Option<Point>,
    /// What stopped the player on the x axis.
    pub hit_x: Option<Hit>,
    /// What stopped the player on the y axis.
    pub hit_y: Option<Hit>,
}

/// A kind of jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Jump {
    /// From the ground, or in coyote time.
    Ground,
    /// Away from a wall.
    Wall,
    /// Up a wall, with grab held.
    Climb,
    /// From the ground, out of a level dash.
    Super,
    /// A ducked super: lower and faster. A wavedash ends in one.
    Hyper,
    /// Off a wall, out of a dash straight up.
    WallBounce,
    /// In mid-air. See [`AirJumpTuning`](crate::AirJumpTuning).
    Air,
}
