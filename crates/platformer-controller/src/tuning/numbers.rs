use actor_core::{Frames, Fx, fx};

settings! {
    /// The sizes of the player's hitboxes and hurtboxes, in pixels. They all have the same width,
    /// and a size of 0 counts as 1.
    BodyTuning in body {
        /// The width of every box.
        width: u16 = 8,
        /// The height of the standing hitbox.
        height: u16 = 11,
        /// The height of the ducked hitbox, which is at most the standing one's.
        ducked_height: u16 = 6,
        /// The height of the standing hurtbox, which shares the hitbox's top.
        hurtbox_height: u16 = 9,
        /// The height of the ducked hurtbox, which shares the hitbox's top.
        ducked_hurtbox_height: u16 = 4,
    }

    /// The settings for running, and for steering in the air.
    RunTuning in run {
        /// The top speed, in px/s.
        speed: Fx = fx!(90),
        /// The rate of speeding up, braking and turning, in px/s².
        acceleration: Fx = fx!(1000),
        /// The rate at which a player above the top speed slows to it while holding that direction,
        /// in px/s².
        overspeed_decay: Fx = fx!(400),
        /// The factor on `acceleration` and `overspeed_decay` in the air.
        air_factor: Fx = fx!(0.65),
        /// The factor on `acceleration` and `overspeed_decay` [on
        /// ice](crate::Extension::is_on_ice).
        ice_factor: Fx = fx!(0.3),
        /// The rate of slowing while ducked on the ground, in px/s².
        duck_friction: Fx = fx!(500),
    }

    /// The settings for walking on slopes. This is off by default, and the player then meets a
    /// slope as a row of tiny walls.
    ///
    /// On a slope that it can walk, the player stays on the ground, and runs and dashes as far
    /// sideways as on the flat. It slides down a steeper one, and cannot jump from that. It cannot
    /// grab a slope, or jump off one as off a wall.
    SlopeTuning in slopes {
        /// Whether the player follows the ground up and down slopes.
        follow: bool = false,
        /// The steepest slope that the player can walk, in pixels up for each pixel sideways, so 1
        /// is 45°. The player also walks up and down steps of this height.
        steepness: u8 = 1,
    }

    /// The settings for falling. The direction of gravity is set on the body: see
    /// [`Controller::gravity`](crate::Controller::gravity).
    FallTuning in fall {
        /// The acceleration of a fall, in px/s².
        gravity: Fx = fx!(900),
        /// The vertical speed below which the player counts as being at the top of a jump, in px/s.
        apex_speed: Fx = fx!(40),
        /// The factor on gravity at the top of a jump, while the button is held.
        apex_factor: Fx = fx!(0.5),
        /// The top falling speed, in px/s.
        speed: Fx = fx!(160),
        /// The top falling speed with down held, in px/s.
        fast_speed: Fx = fx!(240),
        /// The rate at which the top falling speed changes between `speed` and `fast_speed`, in
        /// px/s².
        fast_acceleration: Fx = fx!(300),
    }

    /// The settings for jumping, coyote time, the input buffer and the boost from a moving solid.
    JumpTuning in jump {
        /// The upward speed of a jump, a wall jump or a super jump, in px/s.
        speed: Fx = fx!(105),
        /// The sideways speed that a jump adds in the held direction, in px/s.
        boost: Fx = fx!(40),
        /// The number of frames for which a jump keeps its speed while the button is held, counting
        /// the first.
        hold_frames: Frames = 12,
        /// The number of frames at the start of `hold_frames` in which hitting a ceiling does not
        /// end the hold.
        ceiling_grace_frames: Frames = 3,
        /// The length of coyote time: the number of frames that begin in the air on which a jump
        /// still works.
        coyote_frames: Frames = 5,
        /// The number of frames for which a press of jump or dash waits to be used while the button
        /// is held, counting the first.
        buffer_frames: Frames = 5,
        /// The most sideways speed that a moving solid adds to a jump, in px/s.
        lift_limit_x: Fx = fx!(250),
        /// The most upward speed that a moving solid adds to a jump, in px/s.
        lift_limit_y: Fx = fx!(130),
    }

    /// The settings for jumps in mid-air. By default the player has none.
    ///
    /// A press of jump is an air jump if no other kind of jump is possible. The ground, a spring
    /// and [`refill`](crate::Controller::refill) give the air jumps back.
    #[doc(alias = "double_jump")]
    AirJumpTuning in air_jump {
        /// The number of air jumps. One makes a double jump.
        count: u8 = 0,
        /// The upward speed of an air jump, in px/s. A player that is rising faster keeps its
        /// speed.
        speed: Fx = fx!(105),
        /// The number of frames for which an air jump keeps its speed while the button is held,
        /// counting the first.
        hold_frames: Frames = 12,
        /// Whether jumping off a wall, or grabbing one, also gives the air jumps back.
        walls_refill: bool = false,
    }

    /// The settings for wall slides, wall jumps, and getting back speed that was lost to a wall.
    WallTuning in wall {
        /// The sideways speed of a wall jump, in px/s.
        jump_speed: Fx = fx!(130),
        /// The distance at which a jump looks for a wall, in pixels. The gap to the wall must be
        /// less than this.
        jump_reach: u8 = 3,
        /// The number of frames for which a wall jump forces the player to steer away from the
        /// wall, if left or right was held.
        forced_frames: Frames = 10,
        /// The top falling speed at the start of a wall slide, in px/s.
        slide_speed: Fx = fx!(20),
        /// The number of frames of sliding over which the top falling speed rises from
        /// `slide_speed` to the usual one.
        slide_frames: Frames = 72,
        /// The number of frames after hitting a wall in which the lost speed comes back if the
        /// player clears the wall.
        retention_frames: Frames = 4,
    }

    /// The settings for climbing and stamina.
    ClimbTuning in climb {
        /// The speed of climbing up, in px/s.
        up_speed: Fx = fx!(45),
        /// The speed of climbing down, in px/s.
        down_speed: Fx = fx!(80),
        /// The speed of slipping down while the hands are above the ledge, in px/s.
        slip_speed: Fx = fx!(30),
        /// The rate at which the climbing speed changes, in px/s².
        acceleration: Fx = fx!(900),
        /// The distance at which a grab looks ahead for a wall, in pixels. The gap to the wall must
        /// be less than this.
        reach: u8 = 2,
        /// How far up a grab may pull the player to a wall, in pixels.
        reach_up: u8 = 2,
        /// How far below the top of the hitbox the hands are, in pixels.
        hand_depth: u8 = 4,
        /// The factor on the vertical speed when the player grabs a wall.
        grab_factor: Fx = fx!(0.2),
        /// The number of frames from a grab until the player starts to climb and to spend stamina.
        pause_frames: Frames = 6,
        /// The sideways speed of the hop onto a ledge, in px/s.
        hop_speed_x: Fx = fx!(100),
        /// The upward speed of the hop onto a ledge, in px/s.
        hop_speed_y: Fx = fx!(120),
        /// The room that the hop needs above the player, in pixels. A solid this far above prevents
        /// the hop.
        hop_headroom: u8 = 6,
        /// The number of frames for which a hop ignores left and right.
        hop_frames: Frames = 12,
        /// The number of frames after a climb jump in which a [wall
        /// boost](crate::Abilities::wall_boost) can turn it into a wall jump.
        boost_frames: Frames = 12,
        /// The stamina of a rested player.
        stamina: Fx = fx!(110),
        /// The stamina below which the player cannot grab a wall.
        tired_below: Fx = fx!(20),
        /// The stamina that a second of climbing up takes.
        up_cost: Fx = Fx::ratio(1000, 22),
        /// The stamina that a second of hanging takes.
        hang_cost: Fx = fx!(10),
        /// The stamina that a climb jump in the air takes.
        jump_cost: Fx = fx!(27.5),
    }

    /// The settings for the dash, and for jumps out of it. Frozen frames count only towards
    /// `freeze_frames`, and not towards the other times.
    DashTuning in dash {
        /// How many dashes a refill gives.
        charges: u8 = 1,
        /// The speed along the direction of the dash, in px/s.
        speed: Fx = fx!(240),
        /// The speed that a horizontal or upward dash ends with, in px/s.
        end_speed: Fx = fx!(160),
        /// The factor on the upward speed when a dash ends.
        end_up_factor: Fx = fx!(0.75),
        /// The factor on the sideways speed when a down-diagonal dash flattens into a slide.
        slide_factor: Fx = fx!(1.2),
        /// The number of frozen frames after the press.
        freeze_frames: Frames = 3,
        /// The number of frames on which the player moves at dash speed. A value of 0 counts as 1.
        frames: Frames = 10,
        /// The number of frames after the press in which the ground gives no dash back.
        refill_delay_frames: Frames = 6,
        /// The number of frames from the press until the next dash can begin.
        cooldown_frames: Frames = 12,
        /// The number of frames for which a dash is
        /// [attacking](crate::Controller::is_dash_attacking), counting the frame of the press.
        attack_frames: Frames = 18,
        /// The sideways speed of a [super jump](crate::Jump::Super), in px/s.
        super_speed: Fx = fx!(260),
        /// The sideways speed of a [hyper jump](crate::Jump::Hyper), as a factor on that of a super
        /// jump.
        hyper_factor_x: Fx = fx!(1.25),
        /// The upward speed of a hyper jump, as a factor on that of a super jump.
        hyper_factor_y: Fx = fx!(0.5),
        /// The sideways speed of a [wall bounce](crate::Jump::WallBounce), in px/s.
        wall_bounce_speed_x: Fx = fx!(170),
        /// The upward speed of a wall bounce, in px/s.
        wall_bounce_speed_y: Fx = fx!(160),
        /// The distance at which a wall bounce looks for a wall, in pixels. The gap to the wall
        /// must be less than this.
        wall_bounce_reach: u8 = 5,
        /// The number of frames for which a wall bounce keeps its speed while the button is held,
        /// counting the first.
        wall_bounce_hold_frames: Frames = 15,
    }

    /// The settings for how far the player is moved to forgive a near miss.
    #[doc(alias = "corner_correction")]
    CorrectionTuning in correction {
        /// The longest sidestep around the corner of a ceiling, in pixels.
        ceiling: u8 = 4,
        /// The longest sidestep of a dash around the corner of a wall or a floor, in pixels.
        dash: u8 = 4,
        /// The most that a horizontal dash is lifted onto a jump-through platform, in pixels.
        dash_jump_through: u8 = 6,
        /// The distance at which a horizontal dash looks down for a floor to snap onto, in pixels.
        /// The gap to the floor must be less than this.
        floor_snap: u8 = 3,
        /// The extra upward speed while rising through a jump-through platform, in px/s.
        jump_through_speed: Fx = fx!(40),
        /// How far a ducked player looks sideways for room to stand, in pixels.
        stand: u8 = 4,
        /// The speed at which a ducked player creeps towards room to stand, in px/s.
        stand_speed: Fx = fx!(50),
        /// The most that a squished player is moved to safety, in pixels on each axis.
        squish: u8 = 3,
    }

    /// The settings for springs and other bounces. See [`Bounce`](crate::Bounce).
    BounceTuning in bounce {
        /// The upward speed of a big bounce, in px/s.
        big_speed: Fx = fx!(185),
        /// The upward speed of a small bounce, in px/s.
        small_speed: Fx = fx!(140),
        /// The number of frames after which a small bounce keeps its speed only if jump is held.
        small_auto_hold_frames: Frames = 6,
        /// The sideways speed of a side bounce, in px/s.
        side_speed_x: Fx = fx!(240),
        /// The upward speed of a side bounce, in px/s.
        side_speed_y: Fx = fx!(140),
        /// The number of frames for which a side bounce forces the player to steer away.
        side_forced_frames: Frames = 18,
        /// The most that a side bounce shifts the player vertically, in pixels.
        side_shift: u8 = 4,
        /// The number of frames for which a big, small or side bounce keeps its upward speed,
        /// counting the first.
        hold_frames: Frames = 12,
        /// The sideways speed of a rebound, in px/s.
        rebound_speed_x: Fx = fx!(120),
        /// The upward speed of a rebound, in px/s.
        rebound_speed_y: Fx = fx!(120),
        /// The number of frames for which a rebound keeps its upward speed, counting the first.
        rebound_hold_frames: Frames = 9,
    }
}
