use actor_core::{Frames, Fx, fx};

settings! {
    /// The player's boxes, in pixels. They share their width, and a size of 0 counts as 1.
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

    /// Running, and steering in the air.
    RunTuning in run {
        /// The top speed, in px/s.
        speed: Fx = fx!(90),
        /// Speeding up, braking and turning, in px/s².
        acceleration: Fx = fx!(1000),
        /// Slowing to the top speed while holding that way, in px/s².
        overspeed_decay: Fx = fx!(400),
        /// The factor on both in the air.
        air_factor: Fx = fx!(0.65),
        /// The factor on both [on ice](crate::Extension::is_on_ice).
        ice_factor: Fx = fx!(0.3),
        /// Slowing while ducked on the ground, in px/s².
        duck_friction: Fx = fx!(500),
    }

    /// Slopes, which are off by default: a slope is then a row of tiny walls.
    ///
    /// On a slope that it can walk, the player stays on the ground, and runs and dashes as far
    /// sideways as on the flat. It slides down a steeper one, and cannot jump from that. It cannot
    /// grab a slope, or jump off one as off a wall.
    SlopeTuning in slopes {
        /// The player follows the ground, up and down.
        follow: bool = false,
        /// The steepest slope that it can walk, in pixels up for each pixel sideways, so 1 is 45°.
        /// It also walks up and down kerbs of this height.
        steepness: u8 = 1,
    }

    /// Gravity. Its direction is the body's own: see [`Controller::gravity`](crate::Controller::gravity).
    FallTuning in fall {
        /// In px/s².
        gravity: Fx = fx!(900),
        /// The top of a held jump is where the vertical speed is within this, in px/s.
        apex_speed: Fx = fx!(40),
        /// The factor on gravity there.
        apex_factor: Fx = fx!(0.5),
        /// The top falling speed, in px/s.
        speed: Fx = fx!(160),
        /// The top falling speed with down held, in px/s.
        fast_speed: Fx = fx!(240),
        /// How fast the one limit becomes the other, in px/s².
        fast_acceleration: Fx = fx!(300),
    }

    /// Jumping, coyote time, the press buffer and lift boost.
    JumpTuning in jump {
        /// The upward speed of a jump, wall jump or super, in px/s.
        speed: Fx = fx!(105),
        /// The sideways speed that a jump adds in the held direction, in px/s.
        boost: Fx = fx!(40),
        /// For how many frames, the first included, a held jump keeps its speed.
        hold_frames: Frames = 12,
        /// For how many of those a ceiling does not end the hold.
        ceiling_grace_frames: Frames = 3,
        /// On how many frames that begin in the air a jump still works.
        coyote_frames: Frames = 5,
        /// For how many frames, the first included, a held press of jump or dash counts.
        buffer_frames: Frames = 5,
        /// The most sideways speed that a moving solid adds, in px/s.
        lift_limit_x: Fx = fx!(250),
        /// The most upward speed that a moving solid adds, in px/s.
        lift_limit_y: Fx = fx!(130),
    }

    /// Jumps in mid-air, of which there are none by default.
    ///
    /// A press of jump is an air jump if no other kind of jump is possible. The ground, a spring
    /// and [`refill`](crate::Controller::refill) give them back.
    AirJumpTuning in air_jump {
        /// How many there are. One makes a double jump.
        count: u8 = 0,
        /// The upward speed, in px/s. A player that is rising faster keeps its speed.
        speed: Fx = fx!(105),
        /// For how many frames, the first included, a held air jump keeps its speed.
        hold_frames: Frames = 12,
        /// Jumping off a wall, or grabbing one, also gives them back.
        walls_refill: bool = false,
    }

    /// Wall slides, wall jumps and speed retention.
    WallTuning in wall {
        /// The sideways speed of a wall jump, in px/s.
        jump_speed: Fx = fx!(130),
        /// How far a jump looks for a wall, in pixels: one more than the widest gap.
        jump_reach: u8 = 3,
        /// For how many frames a wall jump steers away, if a direction was held.
        forced_frames: Frames = 10,
        /// The top falling speed at the start of a wall slide, in px/s.
        slide_speed: Fx = fx!(20),
        /// Over how many frames of sliding that becomes the usual limit.
        slide_frames: Frames = 72,
        /// On how many frames speed lost to a wall can come back.
        retention_frames: Frames = 4,
    }

    /// Climbing and stamina.
    ClimbTuning in climb {
        /// In px/s.
        up_speed: Fx = fx!(45),
        /// In px/s.
        down_speed: Fx = fx!(80),
        /// Slipping down while the hands are above the ledge, in px/s.
        slip_speed: Fx = fx!(30),
        /// In px/s².
        acceleration: Fx = fx!(900),
        /// How far a grab looks ahead for a wall, in pixels: one more than the widest gap.
        reach: u8 = 2,
        /// How far up a grab may pull the player to a wall, in pixels.
        reach_up: u8 = 2,
        /// How far below the top of the hitbox the hands are, in pixels.
        hand_depth: u8 = 4,
        /// The factor on the vertical speed on grabbing.
        grab_factor: Fx = fx!(0.2),
        /// On which frame after a grab climbing and tiring start.
        pause_frames: Frames = 6,
        /// The sideways speed of the hop onto a ledge, in px/s.
        hop_speed_x: Fx = fx!(100),
        /// The upward speed of that hop, in px/s.
        hop_speed_y: Fx = fx!(120),
        /// A solid this many pixels above stops the hop.
        hop_headroom: u8 = 6,
        /// For how many frames a hop ignores left and right.
        hop_frames: Frames = 12,
        /// For how many frames after a neutral climb jump it can become a wall jump.
        boost_frames: Frames = 12,
        /// Full stamina.
        stamina: Fx = fx!(110),
        /// Below this stamina the player cannot grab.
        tired_below: Fx = fx!(20),
        /// The stamina that a second of climbing up takes.
        up_cost: Fx = Fx::ratio(1000, 22),
        /// The stamina that a second of hanging takes.
        hang_cost: Fx = fx!(10),
        /// The stamina that a climb jump in the air takes.
        jump_cost: Fx = fx!(27.5),
    }

    /// The dash, and jumps out of it. Frozen frames do not count towards its other times.
    DashTuning in dash {
        /// How many dashes a refill gives.
        charges: u8 = 1,
        /// Along the dash, in px/s.
        speed: Fx = fx!(240),
        /// The speed that a level or upward dash ends with, in px/s.
        end_speed: Fx = fx!(160),
        /// The factor on a rising speed at the end.
        end_up_factor: Fx = fx!(0.75),
        /// The factor on the sideways speed when a down-diagonal dash flattens.
        slide_factor: Fx = fx!(1.2),
        /// For how many frames the world freezes after the press.
        freeze_frames: Frames = 3,
        /// How many moves are made at dash speed; at least one is.
        frames: Frames = 10,
        /// For how many frames after the press the ground gives no dash back.
        refill_delay_frames: Frames = 6,
        /// On which frame after the press the next dash can begin.
        cooldown_frames: Frames = 12,
        /// For how many frames, that of the press included, it counts as
        /// [attacking](crate::Controller::is_dash_attacking).
        attack_frames: Frames = 18,
        /// The sideways speed of a super, in px/s.
        super_speed: Fx = fx!(260),
        /// A hyper's factor on the sideways speed of a super.
        hyper_factor_x: Fx = fx!(1.25),
        /// A hyper's factor on the upward speed of a super.
        hyper_factor_y: Fx = fx!(0.5),
        /// The sideways speed of a wall bounce, in px/s.
        wall_bounce_speed_x: Fx = fx!(170),
        /// The upward speed of a wall bounce, in px/s.
        wall_bounce_speed_y: Fx = fx!(160),
        /// How far a wall bounce looks for a wall, in pixels: one more than the widest gap.
        wall_bounce_reach: u8 = 5,
        /// For how many frames, the first included, a held wall bounce keeps its speed.
        wall_bounce_hold_frames: Frames = 15,
    }

    /// How near a miss is forgiven.
    CorrectionTuning in correction {
        /// The sidestep around the corner of a ceiling, in pixels.
        ceiling: u8 = 4,
        /// A dash's sidestep around the corner of a wall or floor, in pixels.
        dash: u8 = 4,
        /// How far a level dash is lifted onto a jump-through platform, in pixels.
        dash_jump_through: u8 = 6,
        /// How far a level dash looks down for a floor, in pixels: one more than the widest gap.
        floor_snap: u8 = 3,
        /// The extra upward speed while rising through a jump-through platform, in px/s.
        jump_through_speed: Fx = fx!(40),
        /// How far a ducked player looks sideways for room to stand, in pixels.
        stand: u8 = 4,
        /// How fast it creeps there, in px/s.
        stand_speed: Fx = fx!(50),
        /// How far a squished player is moved to safety, in pixels on each axis.
        squish: u8 = 3,
    }

    /// Springs and other bounces. See [`Bounce`](crate::Bounce).
    BounceTuning in bounce {
        /// The upward speed of a big bounce, in px/s.
        big_speed: Fx = fx!(185),
        /// The upward speed of a small bounce, in px/s.
        small_speed: Fx = fx!(140),
        /// After how many frames a small bounce needs jump to be held.
        small_auto_hold_frames: Frames = 6,
        /// The sideways speed of a side bounce, in px/s.
        side_speed_x: Fx = fx!(240),
        /// The upward speed of a side bounce, in px/s.
        side_speed_y: Fx = fx!(140),
        /// For how many frames a side bounce steers away.
        side_forced_frames: Frames = 18,
        /// How far a side bounce shifts the player vertically, in pixels.
        side_shift: u8 = 4,
        /// For how many frames, the first included, those three keep their upward speed.
        hold_frames: Frames = 12,
        /// The sideways speed of a rebound, in px/s.
        rebound_speed_x: Fx = fx!(120),
        /// The upward speed of a rebound, in px/s.
        rebound_speed_y: Fx = fx!(120),
        /// For how many frames, the first included, a rebound keeps its upward speed.
        rebound_hold_frames: Frames = 9,
    }
}
