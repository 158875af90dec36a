settings! {
    /// Oddities of the `Player.cs` that Celeste's makers published in 2018. All are off by default,
    /// and on in [`Tuning::celeste_2018`](crate::Tuning::celeste_2018).
    Quirks in quirks {
        /// Speeds, stamina and distances are rounded as 32-bit floats would be, in a frame of
        /// 0.0166667 s. The work is done in integers, so it is still the same on every machine.
        float_rounding: bool = false,
        /// A jump-through platform helps the player up only while the player overlaps its top 5
        /// pixels.
        thin_jump_throughs: bool = false,
        /// A jump out of a dash is never a climb jump.
        no_climb_jump_from_dash: bool = false,
        /// A climber that is ducked, with no room to stand, cannot jump.
        no_cramped_climb_jump: bool = false,
        /// A wall jump gains the speed of a moving wall only if the wall is on the right. That
        /// speed then also boosts a jump or dash in the next 10 frames.
        right_wall_lift: bool = false,
        /// A bounce lines up the standing hitbox, even when the player is ducked.
        standing_bounce: bool = false,
    }
}
