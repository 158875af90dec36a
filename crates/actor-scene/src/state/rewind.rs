//! Finds nondeterminism by playing frames more than once.

use alloc::vec::Vec;
use core::fmt;

use actor_core::Frames;
use collision_system::BodyId;

/// Checks that a game of any type is fit for replays and rollback, by rewinding it.
///
/// `play` must play the frame with the given number, counted from 0, and return a checksum of the
/// whole game. It must use the same input whenever it gets the same number. `start` is left as it
/// is. For a scene, `Scene::check_rewinds` also says what differed.
///
/// One copy of the game plays straight on. Another is snapshotted before each frame, plays it, is
/// restored, and plays it again from a fresh clone too. All of them must agree. At the end the whole
/// run is repeated from `start`, which finds what a late frame leaves behind for an early one.
///
/// ```
/// use pixelstep::{Actor, CollisionSystem, Rect, check_rewinds, fx};
///
/// let mut world = CollisionSystem::new();
/// let cargo = world.add_actor(Actor::new(Rect::new(0, 0, 8, 8)))?;
///
/// let mut speed = fx!(0); // The bug: no snapshot holds this.
/// let outcome = check_rewinds(&world, 60, |world, frame| {
///     if frame >= 20 {
///         speed += fx!(0.25);
///     }
///     world.actor_mut(cargo).unwrap().move_y(speed);
///     world.end_frame();
///     world.checksum()
/// });
/// assert_eq!(outcome.unwrap_err().frame(), 20);
/// # Ok::<(), pixelstep::Error>(())
/// ```
///
/// # Errors
///
/// Fails with the first frame that came out differently.
pub fn check_rewinds<T: Clone>(
    start: &T,
    frames: Frames,
    mut play: impl FnMut(&mut T, u64) -> u64,
) -> Result<(), Divergence> {
    rewind(start, 0, frames, |game, frame| {
        Ok(Fingerprint { total: play(game, frame), parts: Vec::new() })
    })
}

pub(super) fn rewind<T: Clone, E: From<Divergence>>(
    start: &T,
    first_frame: u64,
    frames: Frames,
    mut play: impl FnMut(&mut T, u64) -> Result<Fingerprint, E>,
) -> Result<(), E> {
    let frames = first_frame..first_frame.saturating_add(frames.into());
    let (mut straight, mut rewound, mut snapshot) = (start.clone(), start.clone(), start.clone());
    let mut totals = Vec::new();
    for frame in frames.clone() {
        let expected = play(&mut straight, frame)?;
        snapshot.clone_from(&rewound);
        expected.compare(&play(&mut rewound, frame)?, frame)?;
        expected.compare(&play(&mut snapshot.clone(), frame)?, frame)?;
        rewound.clone_from(&snapshot);
        expected.compare(&play(&mut rewound, frame)?, frame)?;
        totals.push(expected.total);
    }
    rewound.clone_from(start);
    for (frame, total) in frames.zip(totals) {
        if play(&mut rewound, frame)?.total != total {
            return Err(Divergence { frame, culprit: None }.into());
        }
    }
    Ok(())
}

/// A game's checksum, and those of its parts, the likeliest causes first.
pub(super) struct Fingerprint {
    pub(super) total: u64,
    pub(super) parts: Vec<(Culprit, u64)>,
}

impl Fingerprint {
    fn compare(&self, other: &Self, frame: u64) -> Result<(), Divergence> {
        if self.total == other.total {
            return Ok(());
        }
        let missing_from =
            |all: &[_], some: &[_]| some.iter().copied().find(|it| !all.contains(it));
        let part: Option<(Culprit, u64)> =
            missing_from(&other.parts, &self.parts).or(missing_from(&self.parts, &other.parts));
        Err(Divergence { frame, culprit: part.map(|(culprit, _)| culprit) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only scenes have parts"))]
pub(super) enum Culprit {
    /// With the name of its type.
    Behavior(BodyId, &'static str),
    Game,
    Body(BodyId),
}

/// A frame that came out differently when it was played again from the same state and input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divergence {
    frame: u64,
    culprit: Option<Culprit>,
}

impl Divergence {
    /// Returns the number of the first frame that came out differently.
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// Returns the first body that differed, or whose behaviour differed, if that is known.
    pub fn body(&self) -> Option<BodyId> {
        match self.culprit? {
            Culprit::Behavior(body, _) | Culprit::Body(body) => Some(body),
            Culprit::Game => None,
        }
    }
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "frame {} came out differently after a rewind", self.frame)?;
        match self.culprit {
            Some(Culprit::Behavior(body, name)) => write!(f, ", in the {name} of {body}"),
            Some(Culprit::Game) => f.write_str(", in the game's shared state"),
            Some(Culprit::Body(body)) => write!(f, ", in {body}"),
            None => Ok(()),
        }
    }
}

impl core::error::Error for Divergence {}
