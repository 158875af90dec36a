settings! {
    /// A switch for each thing that the player can do, and for each kind of forgiveness.
    Abilities in abilities {
        /// Jumping from the ground.
        jump: bool = true,
        /// Letting go of jump early gives a lower jump. Without it, every jump is as if held.
        variable_jump: bool = true,
        /// Jumping just after leaving the ground.
        coyote_time: bool = true,
        /// A jump or dash that is pressed a little early still happens.
        input_buffer: bool = true,
        /// Less gravity at the top of a held jump.
        apex_float: bool = true,
        /// Holding down to fall faster.
        fast_fall: bool = true,
        /// Ducking. Without it the hitbox never shrinks, so there is no hyper either.
        duck: bool = true,
        /// Falling slowly while pushing against a wall.
        wall_slide: bool = true,
        /// Jumping away from a wall.
        wall_jump: bool = true,
        /// Holding on to a wall, and climbing it.
        climb: bool = true,
        /// Jumping straight up a wall with grab held. It needs `climb`.
        climb_jump: bool = true,
        /// Steering away just after a neutral climb jump makes it a free wall jump.
        wall_boost: bool = true,
        /// Hopping onto the ledge at the top of a climb.
        ledge_hop: bool = true,
        /// Dashing.
        dash: bool = true,
        /// The crouch-dash button. Without it, that button gives an ordinary dash.
        crouch_dash: bool = true,
        /// A down-diagonal dash from the ground flattens into a slide.
        dash_slide: bool = true,
        /// A down-diagonal dash that lands flattens into a slide.
        wavedash: bool = true,
        /// A down-diagonal dash that has ended still flattens, and gains speed, on landing.
        ultra: bool = true,
        /// Jumping from the ground out of a level dash.
        super_jump: bool = true,
        /// The lower, faster super of a ducked player.
        hyper_jump: bool = true,
        /// The higher wall jump out of a dash straight up.
        wall_bounce: bool = true,
        /// Slipping around the corner of a ceiling, and in a dash around any corner.
        corner_correction: bool = true,
        /// A level dash just above a floor snaps onto it.
        floor_snap: bool = true,
        /// Help in getting up through a jump-through platform, when rising or dashing.
        jump_through_assist: bool = true,
        /// A moving solid adds its speed to a jump.
        lift_boost: bool = true,
        /// Speed lost to a wall comes back if the wall is cleared at once.
        speed_retention: bool = true,
        /// Ducking or shifting out of a squish.
        squish_survival: bool = true,
        /// When both sides would do, as between two walls, the side that the player faces comes
        /// first, so left mirrors right. Without it the order is fixed, as Celeste's is: the wall
        /// on the right, and the left way around a corner.
        mirrored_ties: bool = true,
    }
}
