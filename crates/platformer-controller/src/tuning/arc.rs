//! Tuning a jump by its height and its time.

use actor_core::{Frames, Fx, Pixels, fx};

use super::{Tuning, TuningError};

const MOST_HEIGHT: Pixels = 10_000;
const MOST_FRAMES: Frames = 600;

impl Tuning {
    /// Tunes the jump so that, with the button held, it rises for `frames` frames and is then
    /// exactly `height` pixels up.
    ///
    /// This sets `jump.speed` and `fall.gravity`, scales `fall.apex_speed` with the jump's speed,
    /// and shortens `jump.hold_frames` to at most half of the rise. Wall jumps and super jumps use
    /// the same speed, and every fall uses the same gravity, so they change too.
    ///
    /// ```
    /// use pixelstep::controller::Tuning;
    ///
    /// let mut tuning = Tuning::default();
    /// tuning.set_jump(48, 24)?; // Six tiles, in 0.4 s.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if `height` is not from 1 to 10,000, if `frames` is not from 2 to 600, or if the other
    /// settings allow no such jump, as when `fall.apex_factor` is zero.
    #[doc(alias = "jump_height", alias = "time_to_apex")]
    pub fn set_jump(&mut self, height: Pixels, frames: Frames) -> Result<(), TuningError> {
        let is_in_range =
            (1..=MOST_HEIGHT).contains(&height) && (2..=MOST_FRAMES).contains(&frames);
        let tuned = is_in_range.then(|| self.with_jump(height, frames)).filter(|tuned| {
            let (reached, taken) = tuned.rise();
            (reached.round(), taken) == (height, frames)
        });
        *self = tuned.ok_or(TuningError::NoSuchJump { height, frames })?;
        Ok(())
    }

    /// The time depends only on gravity's ratio to the speed. So this finds the gravity for a
    /// trial speed, and then scales both to reach the height.
    fn with_jump(mut self, height: Pixels, frames: Frames) -> Self {
        const TRIAL_SPEED: Fx = fx!(1000);
        self.jump.hold_frames = self.jump.hold_frames.min(frames / 2);
        self.fall.apex_speed =
            self.fall.apex_speed.scale(TRIAL_SPEED, self.jump.speed.max(Fx::ONE));
        self.jump.speed = TRIAL_SPEED;
        // A range of gravities gives this time, and its middle is safest from rounding. The lighter
        // gravity at the top can put gaps in the range, so this backs off towards its start.
        let (least, most) = (self.least_gravity(frames), self.least_gravity(frames - 1));
        for halvings in 1..12 {
            self.fall.gravity = least + (most - least) / (1 << halvings);
            if self.rise().1 == frames {
                break;
            }
        }
        let (reached, _) = self.rise();
        for value in [&mut self.jump.speed, &mut self.fall.apex_speed, &mut self.fall.gravity] {
            *value = value.scale(height.into(), reached);
        }
        self
    }

    /// A gravity that only just ends the rise within `frames`.
    fn least_gravity(mut self, frames: Frames) -> Fx {
        let (mut low, mut high) = (Fx::ZERO, self.jump.speed * 600);
        while high - low > fx!(0.001) {
            self.fall.gravity = (low + high) / 2;
            *(if self.rise().1 > frames { &mut low } else { &mut high }) = self.fall.gravity;
        }
        high
    }

    /// How far a held jump rises, and for how many frames. It gives up on one that is too long.
    fn rise(&self) -> (Fx, Frames) {
        let arithmetic = self.arithmetic();
        let (mut speed, mut height, mut frames) = (-self.jump.speed, Fx::ZERO, 0);
        while speed < Fx::ZERO && frames <= MOST_FRAMES {
            height -= arithmetic.distance(speed, Fx::default);
            frames += 1;
            if frames >= self.jump.hold_frames {
                speed = arithmetic.approach(speed, self.fall.speed, self.gravity_at(speed, true));
            }
        }
        (height, frames)
    }

    /// The pull on a player with this vertical speed. It is less at the top of a held jump.
    #[inline]
    pub(crate) fn gravity_at(&self, speed: Fx, is_holding_jump: bool) -> Fx {
        let (fall, arithmetic) = (&self.fall, self.arithmetic());
        let floats = is_holding_jump
            && self.abilities.apex_float
            && arithmetic.is_within(speed, fall.apex_speed);
        if floats { arithmetic.product(fall.gravity, fall.apex_factor) } else { fall.gravity }
    }
}
