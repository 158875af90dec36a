use actor_core::{Buttons, Frames, Fx, Point, Vec2};
use collision_system::BodyId;
use serde::de::{self, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::envelope::{self, CONTENTS, Enveloped};
use crate::controller::Shared;
use crate::gravity::Gravity;
use crate::{Controller, Side, State, Tuning};

mod live {
    pub(super) use crate::jump::Hold;
    pub(super) use crate::lift::KeptLift;
    pub(super) use crate::presses::Presses;
    pub(super) use crate::states::{Climb, Dash, Normal};
}

frozen! {
    #[serde(default)]
    Presses { held: Buttons, jump: Frames, dash: Frames, crouch_dash: Frames }
    Hold { frames: Frames, speed: Fx, is_automatic: bool, automatic_frames: Frames }
    Normal {
        fall_limit: Fx, is_sliding: bool, slide_frames: Frames, boost_side: Side,
        boost_frames: Frames, retained_speed: Fx, retention_frames: Frames,
        pending_hop: Option<Side>,
    }
    Climb { stamina: Fx, pause_frames: Frames, is_going_up: bool, hopped: Option<(BodyId, Point)> }
    Dash {
        charges: u8, direction: Point, attack: Frames, began_grounded: bool,
        moves_left: Option<Frames>, earlier_speed: Fx, cooldown: Frames, refill_delay: Frames,
    }
    KeptLift { speed: Vec2, frames: Frames }
}

/// The tuning is borrowed to save and owned to load. It has a version of its own.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Controller")]
pub(super) struct ControllerV1<T> {
    format: Format,
    tuning: T,
    presses: live::Presses,
    freeze: Frames,
    state: State,
    speed: Vec2,
    facing: Side,
    steering: Option<Side>,
    forced: Option<Side>,
    forced_frames: Frames,
    grounded: bool,
    owes_landing: bool,
    ducking: bool,
    coyote: Frames,
    hold: live::Hold,
    normal: live::Normal,
    climb: live::Climb,
    dash: live::Dash,
}

#[derive(Serialize, Deserialize)]
enum Format {
    V1,
}

/// A [`Format`], or the envelope's mark.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Format")]
pub(super) enum Head {
    V1,
    Versioned,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Controller", deny_unknown_fields)]
pub(super) struct ControllerV2<T> {
    base: ControllerV1<T>,
    added: Added,
}

/// What version 2 adds.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Added {
    gravity: Gravity,
    air_jumps_used: u8,
    kept_lift: live::KeptLift,
}

/// Converts between the live controller and version 2, given the fields that they share.
macro_rules! conversions {
    (base: $($base:ident)*; added: $($added:ident)*;) => {
        impl<'a> From<&'a Controller> for ControllerV2<&'a Tuning> {
            #[inline]
            fn from(controller: &'a Controller) -> Self {
                let Controller { ref tuning, $($base,)* $($added,)* } = *controller;
                let base = ControllerV1 { format: Format::V1, tuning: &**tuning, $($base,)* };
                Self { base, added: Added { $($added,)* } }
            }
        }

        impl From<ControllerV2<Tuning>> for Controller {
            fn from(ControllerV2 { base, added }: ControllerV2<Tuning>) -> Self {
                let ControllerV1 { format: Format::V1, tuning, $($base,)* } = base;
                let Added { $($added,)* } = added;
                Self { tuning: Shared::new(tuning), $($base,)* $($added,)* }
            }
        }
    };
}

conversions! {
    base: presses freeze state speed facing steering forced forced_frames grounded owes_landing
        ducking coyote hold normal climb dash;
    added: gravity air_jumps_used kept_lift;
}

impl From<ControllerV1<Tuning>> for Controller {
    fn from(base: ControllerV1<Tuning>) -> Self {
        ControllerV2 { base, added: Added::default() }.into()
    }
}

impl Enveloped for Controller {
    const NAME: &str = "Controller";
    #[rustfmt::skip]
    const FIELDS: &[&str] = &[
        "format", "tuning", "presses", "freeze", "state", "speed", "facing", "steering", "forced",
        "forced_frames", "grounded", "owes_landing", "ducking", "coyote", "hold", "normal", "climb",
        "dash", CONTENTS,
    ];

    type V1 = ControllerV1<Tuning>;
    type V2 = ControllerV2<Tuning>;
    type Named = Self::V1;
    type Head = Head;

    fn mark() -> impl Serialize {
        Head::Versioned
    }

    fn replay<'de, E: de::Error>(head: Head) -> Option<impl Deserializer<'de, Error = E>> {
        match head {
            Head::V1 => Some("V1".into_deserializer()),
            Head::Versioned => None,
        }
    }
}

/// Saves all of it, with its tuning. A controller that uses nothing newer than release 0.1.0 is
/// saved exactly as that release saved it.
impl Serialize for Controller {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let saved = ControllerV2::from(self);
        if saved.added == Added::default() {
            saved.base.serialize(to)
        } else {
            envelope::write_v2::<Self, S>(&saved, to)
        }
    }
}

/// Reads the saves of this release and of all earlier ones.
impl<'de> Deserialize<'de> for Controller {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        envelope::read(from)
    }
}
