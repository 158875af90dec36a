//! A tuning's groups can also be stored alone, and most have no value to spare for a mark. So a
//! released group never gains a field: new settings go in new groups.

use core::fmt;

use actor_core::{Frames, Fx};
use serde::de::value::SeqDeserializer;
use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::envelope::{self, CONTENTS, Enveloped};
use crate::{Tuning, tuning as live};

frozen! {
    #[serde(default)]
    Abilities {
        jump: bool, variable_jump: bool, coyote_time: bool, input_buffer: bool, apex_float: bool,
        fast_fall: bool, duck: bool, wall_slide: bool, wall_jump: bool, climb: bool,
        climb_jump: bool, wall_boost: bool, ledge_hop: bool, dash: bool, crouch_dash: bool,
        dash_slide: bool, wavedash: bool, ultra: bool, super_jump: bool, hyper_jump: bool,
        wall_bounce: bool, corner_correction: bool, floor_snap: bool, jump_through_assist: bool,
        lift_boost: bool, speed_retention: bool, squish_survival: bool, mirrored_ties: bool,
    }
    #[serde(default)]
    BodyTuning {
        width: u16, height: u16, ducked_height: u16, hurtbox_height: u16,
        ducked_hurtbox_height: u16,
    }
    #[serde(default)]
    RunTuning {
        speed: Fx, acceleration: Fx, overspeed_decay: Fx, air_factor: Fx, ice_factor: Fx,
        duck_friction: Fx,
    }
    #[serde(default)]
    FallTuning {
        gravity: Fx, apex_speed: Fx, apex_factor: Fx, speed: Fx, fast_speed: Fx,
        fast_acceleration: Fx,
    }
    #[serde(default)]
    JumpTuning {
        speed: Fx, boost: Fx, hold_frames: Frames, ceiling_grace_frames: Frames,
        coyote_frames: Frames, buffer_frames: Frames, lift_limit_x: Fx, lift_limit_y: Fx,
    }
    #[serde(default)]
    WallTuning {
        jump_speed: Fx, jump_reach: u8, forced_frames: Frames, slide_speed: Fx,
        slide_frames: Frames, retention_frames: Frames,
    }
    #[serde(default)]
    ClimbTuning {
        up_speed: Fx, down_speed: Fx, slip_speed: Fx, acceleration: Fx, reach: u8, reach_up: u8,
        hand_depth: u8, grab_factor: Fx, pause_frames: Frames, hop_speed_x: Fx, hop_speed_y: Fx,
        hop_headroom: u8, hop_frames: Frames, boost_frames: Frames, stamina: Fx, tired_below: Fx,
        up_cost: Fx, hang_cost: Fx, jump_cost: Fx,
    }
    #[serde(default)]
    DashTuning {
        charges: u8, speed: Fx, end_speed: Fx, end_up_factor: Fx, slide_factor: Fx,
        freeze_frames: Frames, frames: Frames, refill_delay_frames: Frames, cooldown_frames: Frames,
        attack_frames: Frames, super_speed: Fx, hyper_factor_x: Fx, hyper_factor_y: Fx,
        wall_bounce_speed_x: Fx, wall_bounce_speed_y: Fx, wall_bounce_reach: u8,
        wall_bounce_hold_frames: Frames,
    }
    #[serde(default)]
    CorrectionTuning {
        ceiling: u8, dash: u8, dash_jump_through: u8, floor_snap: u8, jump_through_speed: Fx,
        stand: u8, stand_speed: Fx, squish: u8,
    }
    #[serde(default)]
    BounceTuning {
        big_speed: Fx, small_speed: Fx, small_auto_hold_frames: Frames, side_speed_x: Fx,
        side_speed_y: Fx, side_forced_frames: Frames, side_shift: u8, hold_frames: Frames,
        rebound_speed_x: Fx, rebound_speed_y: Fx, rebound_hold_frames: Frames,
    }
    #[serde(default)]
    AirJumpTuning {
        count: u8, speed: Fx, hold_frames: Frames, walls_refill: bool,
    }
    #[serde(default)]
    SlopeTuning { follow: bool, steepness: u8 }
    #[serde(default)]
    Quirks {
        float_rounding: bool, thin_jump_throughs: bool, no_climb_jump_from_dash: bool,
        no_cramped_climb_jump: bool, right_wall_lift: bool, standing_bounce: bool,
    }
}

/// Makes both versions, given the groups of the first and those that the second adds.
macro_rules! versions {
    (v1: $($old:ident: $old_type:ident),*; v2: $($new:ident: $new_type:ident),*;) => {
        #[derive(Default, Serialize, Deserialize)]
        #[serde(rename = "Tuning", default)]
        pub(super) struct TuningV1 { $($old: live::$old_type,)* }

        #[derive(Default, Serialize, Deserialize)]
        #[serde(rename = "Tuning", default)]
        pub(super) struct TuningV2 { $($old: live::$old_type,)* $($new: live::$new_type,)* }

        const FIELDS: &[&str] = &[$(stringify!($old),)* $(stringify!($new),)* CONTENTS];

        impl From<TuningV1> for Tuning {
            fn from(TuningV1 { $($old,)* }: TuningV1) -> Self {
                Self { $($old,)* $($new: Default::default(),)* }
            }
        }

        impl From<TuningV2> for Tuning {
            fn from(TuningV2 { $($old,)* $($new,)* }: TuningV2) -> Self {
                Self { $($old,)* $($new,)* }
            }
        }

        /// A tuning that uses nothing newer than release 0.1.0 is saved exactly as that release
        /// saved it. Each [`Fx`] is saved as its bits; [`Tuning::settings`] gives plain numbers.
        impl Serialize for Tuning {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let Self { $($old,)* $($new,)* } = *self;
                if $($new == Default::default())&&* {
                    TuningV1 { $($old,)* }.serialize(to)
                } else {
                    envelope::write_v2::<Self, S>(&TuningV2 { $($old,)* $($new,)* }, to)
                }
            }
        }
    };
}

versions! {
    v1: abilities: Abilities, body: BodyTuning, run: RunTuning, fall: FallTuning, jump: JumpTuning,
        wall: WallTuning, climb: ClimbTuning, dash: DashTuning, correction: CorrectionTuning,
        bounce: BounceTuning;
    v2: air_jump: AirJumpTuning, slopes: SlopeTuning, quirks: Quirks;
}

/// Reads the saves of this release and of all earlier ones. In a format with named fields, whatever
/// is left out has its default.
impl<'de> Deserialize<'de> for Tuning {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        envelope::read(from)
    }
}

impl Enveloped for Tuning {
    const NAME: &str = "Tuning";
    const FIELDS: &[&str] = FIELDS;

    type V1 = TuningV1;
    type V2 = TuningV2;
    /// A file that was written by hand can name any group, with no envelope.
    type Named = TuningV2;
    type Head = Head;

    fn mark() -> impl Serialize {
        (MARK,)
    }

    fn replay<'de, E: de::Error>(head: Head) -> Option<impl Deserializer<'de, Error = E>> {
        head.0.map(|switches| SeqDeserializer::new(switches.into_iter()))
    }
}

/// It stands where version 1 has its first switch, which is 0 or 1.
const MARK: u8 = 2;
/// How many fields `Abilities` has.
const SWITCHES: usize = 28;

/// The abilities with which version 1 begins, or `None` for the mark.
pub(super) struct Head(Option<[bool; SWITCHES]>);

impl<'de> Deserialize<'de> for Head {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_tuple(SWITCHES, HeadVisitor)
    }
}

struct HeadVisitor;

impl<'de> Visitor<'de> for HeadVisitor {
    type Value = Head;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct Abilities")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Head, A::Error> {
        let missing = |index| de::Error::invalid_length(index, &Self);
        let SwitchOrMark(first) = fields.next_element()?.ok_or_else(|| missing(0))?;
        let Some(first) = first else { return Ok(Head(None)) };
        let mut switches = [first; SWITCHES];
        for (index, switch) in switches.iter_mut().enumerate().skip(1) {
            *switch = fields.next_element()?.ok_or_else(|| missing(index))?;
        }
        Ok(Head(Some(switches)))
    }
}

/// Formats that store no types write a `bool` as a byte. The others say which of the two it is.
struct SwitchOrMark(Option<bool>);

impl<'de> Deserialize<'de> for SwitchOrMark {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_u8(SwitchVisitor).map(Self)
    }
}

struct SwitchVisitor;

impl Visitor<'_> for SwitchVisitor {
    type Value = Option<bool>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a boolean")
    }

    fn visit_bool<E: de::Error>(self, switch: bool) -> Result<Option<bool>, E> {
        Ok(Some(switch))
    }

    fn visit_u64<E: de::Error>(self, byte: u64) -> Result<Option<bool>, E> {
        match u8::try_from(byte) {
            Ok(switch @ (0 | 1)) => Ok(Some(switch == 1)),
            Ok(MARK) => Ok(None),
            _ => Err(E::invalid_value(Unexpected::Unsigned(byte), &self)),
        }
    }
}
