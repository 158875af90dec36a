//! What a frame reports about a pair of bodies.

use core::fmt;

use actor_core::{Dir, Pixels, Tag};

use crate::id::{ActorId, BodyId, TriggerId};

/// The stage that an overlap of two bodies is in. Every `Begin` is followed by an `End` once the
/// overlap is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Phase {
    /// The two overlap, and did not at the end of the last frame.
    Begin,
    /// The two still overlap.
    Stay,
    /// The two have parted, or one of them was removed, disabled or filtered out.
    End,
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Begin => "begin",
            Self::Stay => "stay",
            Self::End => "end",
        })
    }
}

/// One frame's report that a trigger overlaps another body, or has stopped overlapping it.
///
/// When the phase is [`Phase::End`], either handle may be stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Contact {
    /// The trigger.
    pub trigger: TriggerId,
    /// The body that the trigger overlaps.
    pub other: BodyId,
    /// Whether the overlap begins, goes on or ends.
    pub phase: Phase,
    /// The trigger's tag at the end of the frame, or as last reported if it is gone.
    pub trigger_tag: Tag,
    /// The other body's tag at the end of the frame, or as last reported if it is gone.
    pub other_tag: Tag,
    /// The side of the trigger through which the other body entered when the contact began, such as
    /// `Up` for a landing on it. It is `None` if neither moved into the other, as when one was
    /// added or placed.
    pub side: Option<Dir>,
    /// If either body is a bullet, the number of steps that it took along this frame's path before
    /// it touched.
    pub distance: Option<Pixels>,
}

/// One frame's report that a [sensing](actor_core::Actor::sensing) actor overlaps another actor, or
/// has stopped overlapping it.
///
/// When the phase is [`Phase::End`], either handle may be stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Touch {
    /// The actor that senses.
    pub actor: ActorId,
    /// The actor that is sensed.
    pub other: ActorId,
    /// Whether the overlap begins, goes on or ends.
    pub phase: Phase,
    /// The sensing actor's tag at the end of the frame, or as last reported if it is gone.
    pub actor_tag: Tag,
    /// The other actor's tag at the end of the frame, or as last reported if it is gone.
    pub other_tag: Tag,
    /// The side of the sensing actor through which the other entered when the touch began, such as
    /// `Up` for a stomp. It is `None` if neither moved into the other, as when one was added or
    /// placed.
    pub side: Option<Dir>,
    /// If either actor is a bullet, the number of steps that it took along this frame's path before
    /// it touched.
    pub distance: Option<Pixels>,
}

/// A [`Contact`] or a [`Touch`]. Its sensor is the trigger or the sensing actor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Report {
    pub(crate) sensor: BodyId,
    pub(crate) other: BodyId,
    pub(crate) phase: Phase,
    pub(crate) sensor_tag: Tag,
    pub(crate) other_tag: Tag,
    pub(crate) side: Option<Dir>,
    pub(crate) distance: Option<Pixels>,
}

/// The public forms of a [`Report`].
pub(crate) trait Reported: Copy {
    /// The handles must be of the right kinds.
    fn from_report(report: Report) -> Self;
    fn report(self) -> Report;
}

impl Reported for Contact {
    #[inline]
    fn from_report(
        Report { sensor, other, phase, sensor_tag, other_tag, side, distance }: Report,
    ) -> Self {
        Self {
            trigger: TriggerId(sensor),
            other,
            phase,
            trigger_tag: sensor_tag,
            other_tag,
            side,
            distance,
        }
    }

    #[inline]
    fn report(self) -> Report {
        let Self { trigger, other, phase, trigger_tag, other_tag, side, distance } = self;
        Report {
            sensor: trigger.0,
            other,
            phase,
            sensor_tag: trigger_tag,
            other_tag,
            side,
            distance,
        }
    }
}

impl Reported for Touch {
    fn from_report(
        Report { sensor, other, phase, sensor_tag, other_tag, side, distance }: Report,
    ) -> Self {
        Self {
            actor: ActorId(sensor),
            other: ActorId(other),
            phase,
            actor_tag: sensor_tag,
            other_tag,
            side,
            distance,
        }
    }

    fn report(self) -> Report {
        let Self { actor, other, phase, actor_tag, other_tag, side, distance } = self;
        Report {
            sensor: actor.0,
            other: other.0,
            phase,
            sensor_tag: actor_tag,
            other_tag,
            side,
            distance,
        }
    }
}
