use actor_core::{Fx, Point};
use collision_system::Hit;

/// What the player did in one frame, for sounds and effects.
/// [`Controller::update`](crate::Controller::update) returns it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The frame was frozen, so nothing else happened.
    pub frozen: bool,
    /// The kind of jump that the player made, if it jumped.
    pub jumped: Option<Jump>,
    /// The speed in px/s at which the player came down on the ground, if it landed. Each landing is
    /// reported once.
    pub landed: Option<Fx>,
    /// A dash began, which also starts its frozen frames.
    pub began_dash: bool,
    /// The direction in which a dash started to move, if one did. Its x and y are -1, 0 or 1.
    pub dashed: Option<Point>,
    /// A down-diagonal dash met the floor and became a slide.
    pub flattened: bool,
    /// The ground gave back a dash.
    pub refilled: bool,
    /// The player took hold of a wall.
    pub grabbed: bool,
    /// The player hopped onto a ledge from a climb.
    pub hopped: bool,
    /// The sidestep in pixels by which the player slipped around a corner, if it did.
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
    /// A jump from the ground, or in coyote time.
    Ground,
    /// A jump away from a wall.
    Wall,
    /// A jump up a wall, with grab held.
    Climb,
    /// A long jump from the ground, out of a horizontal dash.
    Super,
    /// A super jump while ducked, which is lower and faster. A
    /// [wavedash](crate::Abilities::wavedash) ends in one.
    Hyper,
    /// A jump off a wall, out of a dash straight up.
    WallBounce,
    /// A jump in mid-air. See [`AirJumpTuning`](crate::AirJumpTuning).
    Air,
}
