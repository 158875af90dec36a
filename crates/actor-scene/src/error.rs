use core::fmt;

use crate::queue::QUEUE_LIMIT;

/// The reason why a scene refused a call, or gave up on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SceneError {
    /// The world refused the call, and nothing has changed.
    World(collision_system::Error),
    /// Hooks kept queueing more hooks, about a million in a row. Those still waiting were dropped,
    /// though despawned bodies were removed, and the rest of the frame was not played.
    RunawayQueue,
}

impl From<collision_system::Error> for SceneError {
    fn from(error: collision_system::Error) -> Self {
        Self::World(error)
    }
}

impl fmt::Display for SceneError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::World(error) => error.fmt(f),
            Self::RunawayQueue => {
                write!(f, "hooks queued more than {QUEUE_LIMIT} further hooks without end")
            }
        }
    }
}

impl core::error::Error for SceneError {}
