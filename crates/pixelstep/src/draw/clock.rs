use core::time::Duration;

use crate::Fx;

/// One step, in the clock's unit. A nanosecond is as many units as there are steps in a second.
const STEP: u64 = 1_000_000_000;
/// How much a display's timing may jitter without changing the number of steps.
const JITTER: u64 = STEP / 4;
/// The most time that one call makes up for.
const LONGEST_STALL: Duration = Duration::from_millis(250);

/// A clock that turns the time between displayed pictures into a number of fixed steps, at any
/// display rate.
///
/// The clock reads no time itself, so it works in a browser and in a test.
///
/// ```
/// use core::time::Duration;
/// use pixelstep::draw::Clock;
///
/// let mut clock = Clock::new();
/// let steps: u32 = (0..144).map(|_| clock.advance(Duration::from_secs(1) / 144)).sum();
/// assert_eq!(steps, 60);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "timestep", alias = "accumulator")]
pub struct Clock {
    steps_per_second: u32,
    /// The time that has passed and has not been stepped.
    owed: u64,
}

impl Clock {
    /// Creates a clock of 60 steps a second, which is the rate that the controller is made for.
    pub const fn new() -> Self {
        // At zero, the first picture that came a little early would get no step.
        Self { steps_per_second: 60, owed: JITTER }
    }

    /// Sets the number of steps in a second. A clock with a rate of zero stands still.
    #[must_use]
    pub const fn with_rate(self, steps_per_second: u32) -> Self {
        Self { steps_per_second, ..self }
    }

    /// Adds the time since the last call, and returns how many steps to take now.
    ///
    /// After a stall, such as a hidden browser tab, the clock makes up for a quarter of a second
    /// and skips the rest.
    #[must_use = "the game must take these steps"]
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let elapsed = u64::from(elapsed.min(LONGEST_STALL).subsec_nanos());
        let elapsed = elapsed * u64::from(self.steps_per_second);
        self.owed += elapsed;
        // A display at the game's own rate would get no step and then two whenever `owed` lay
        // near a whole step. Putting off the second step moves `owed` away from there.
        let is_in_time = elapsed.abs_diff(STEP) < JITTER;
        let steps = match self.owed / STEP {
            2 if is_in_time && self.owed < 2 * (STEP + JITTER) => 1,
            steps => steps,
        };
        self.owed -= steps * STEP;
        steps as u32
    }

    /// Returns how much of the time from the latest step to the next has passed, from 0 to 1.
    #[doc(alias = "alpha", alias = "overstep")]
    pub fn progress(&self) -> Fx {
        Fx::ratio(self.owed.min(STEP) as i32, STEP as i32)
    }
}

impl Default for Clock {
    fn default() -> Self {
        Self::new()
    }
}
