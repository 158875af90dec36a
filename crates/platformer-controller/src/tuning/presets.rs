//! Whole tunings to start from.

use actor_core::fx;

use super::{Quirks, Tuning};

impl Tuning {
    /// Returns the tuning that matches, to the pixel, the `Player.cs` that Celeste's makers
    /// published in 2018.
    ///
    /// The default tuning has the same rules and numbers, but it rounds differently and has a few
    /// later additions, so its paths drift from Celeste's. This tuning turns on all the [`Quirks`].
    pub fn celeste_2018() -> Self {
        let mut tuning = Self::default();
        tuning.abilities.crouch_dash = false;
        tuning.abilities.mirrored_ties = false;
        tuning.dash.wall_bounce_reach = tuning.wall.jump_reach;
        tuning.quirks = Quirks {
            float_rounding: true,
            thin_jump_throughs: true,
            no_climb_jump_from_dash: true,
            no_cramped_climb_jump: true,
            right_wall_lift: true,
            standing_bounce: true,
        };
        tuning
    }

    /// Returns the tuning of a light player with a high, slow jump and a second jump in the air. It
    /// steers well in the air and falls gently. It can jump off walls, but can neither climb nor
    /// dash.
    pub fn floaty() -> Self {
        let mut tuning = Self::default();
        let Self { abilities, run, fall, jump, air_jump, wall, .. } = &mut tuning;
        (abilities.climb, abilities.dash) = (false, false);
        (run.speed, run.acceleration, run.air_factor) = (fx!(80), fx!(600), fx!(0.9));
        (fall.gravity, fall.apex_speed, fall.speed) = (fx!(360), fx!(30), fx!(85));
        fall.fast_speed = fx!(170);
        (jump.speed, jump.boost, jump.hold_frames) = (fx!(95), fx!(0), 14);
        jump.coyote_frames = 8;
        (air_jump.count, air_jump.speed, air_jump.hold_frames) = (1, fx!(90), 10);
        wall.jump_speed = fx!(110);
        tuning
    }

    /// Returns the tuning of a heavy runner that is slow to reach its high speed, and skids. It
    /// steers little in the air and falls hard. It cannot dash, climb, slide down walls or jump off
    /// them.
    pub fn heavy() -> Self {
        let mut tuning = Self::default();
        let Self { abilities, run, fall, jump, .. } = &mut tuning;
        (abilities.climb, abilities.dash, abilities.apex_float) = (false, false, false);
        (abilities.wall_jump, abilities.wall_slide) = (false, false);
        (run.speed, run.acceleration, run.air_factor) = (fx!(150), fx!(300), fx!(0.4));
        (run.overspeed_decay, run.duck_friction) = (fx!(120), fx!(200));
        (fall.gravity, fall.speed, fall.fast_speed) = (fx!(1500), fx!(300), fx!(380));
        (jump.speed, jump.boost, jump.hold_frames) = (fx!(190), fx!(0), 7);
        tuning
    }
}
