settings! {
    /// A switch for each thing that the player can do, and for each way of forgiving a near miss.
    Abilities in abilities {
        /// The player can jump from the ground.
        jump: bool = true,
        /// Letting go of jump early gives a lower jump. Without this, every jump has its full
        /// height.
        variable_jump: bool = true,
        /// The player can still jump just after leaving the ground.
        coyote_time: bool = true,
        /// A jump or dash that is pressed a little early still happens.
        input_buffer: bool = true,
        /// Gravity is weaker at the top of a jump while the button is held.
        apex_float: bool = true,
        /// Holding down makes the player fall faster.
        fast_fall: bool = true,
        /// The player can duck. Without this the hitbox never shrinks, so there is no hyper jump
        /// either.
        duck: bool = true,
        /// The player falls slowly while it pushes against a wall.
        wall_slide: bool = true,
        /// The player can jump away from a wall.
        wall_jump: bool = true,
        /// The player can hold on to a wall, and climb it.
        climb: bool = true,
        /// The player can jump straight up a wall with grab held. This needs `climb`.
        climb_jump: bool = true,
        /// After a climb jump with neither left nor right held, quickly steering away from the wall
        /// turns it into a wall jump that costs no stamina.
        wall_boost: bool = true,
        /// The player hops onto the ledge at the top of a climb.
        ledge_hop: bool = true,
        /// The player can dash.
        dash: bool = true,
        /// The crouch-dash button dashes with the ducked hitbox. Without this, that button gives an
        /// ordinary dash.
        crouch_dash: bool = true,
        /// A down-diagonal dash from the ground flattens into a slide.
        dash_slide: bool = true,
        /// A down-diagonal dash that lands flattens into a slide.
        wavedash: bool = true,
        /// A down-diagonal dash that has ended still flattens, and gains speed, on landing.
        ultra: bool = true,
        /// A jump from the ground during a horizontal dash is a long *super jump*.
        super_jump: bool = true,
        /// A super jump while ducked is a lower, faster *hyper jump*.
        hyper_jump: bool = true,
        /// A wall jump out of a dash straight up is a higher *wall bounce*.
        wall_bounce: bool = true,
        /// The player slips around the corner of a ceiling, and in a dash around any corner.
        corner_correction: bool = true,
        /// A horizontal dash just above a floor snaps onto the floor.
        floor_snap: bool = true,
        /// A player that rises or dashes inside a jump-through platform is helped up onto it.
        jump_through_assist: bool = true,
        /// A moving solid adds its speed to a jump.
        lift_boost: bool = true,
        /// Speed lost to a wall comes back if the wall is cleared at once.
        speed_retention: bool = true,
        /// The player ducks or shifts to get out of a squish.
        squish_survival: bool = true,
        /// When either side would do, as between two walls, the side that the player faces comes
        /// first, so that play to the left mirrors play to the right. Without this the order is
        /// fixed, as in Celeste: the player takes the wall on the right, and the left way around a
        /// corner.
        mirrored_ties: bool = true,
    }
}
