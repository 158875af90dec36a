//! Remembers the routes that were played and did not reach the goal.
//!
//! Most tries to shorten a route repeat an earlier one: cutting any frame out of a long hold gives
//! the same route, and a try that died early dies again whatever has changed after that.
//!
//! The hash maps are only looked into, never walked, so their order cannot show.

use std::collections::HashMap;

/// It starts afresh at this many holds, which keeps it to about 20 MB.
const MOST_HOLDS: usize = 100_000;

/// A sequence of whole holds. 0 is the empty one.
type Prefix = usize;

/// A tree of routes, in which each edge is one input that is held for some frames.
#[derive(Default)]
pub(super) struct Failures {
    /// What is known of holding an input after a prefix.
    holds: HashMap<(Prefix, usize), Hold>,
    /// The prefix that results from holding an input for a number of frames.
    longer: HashMap<(Prefix, usize, usize), Prefix>,
}

#[derive(Clone, Copy, Default)]
struct Hold {
    /// The game goes on for at least this many frames of it.
    survives: usize,
    /// Whether the game is lost on the frame after those.
    is_fatal: bool,
}

impl Failures {
    /// If `route` is known to fail, the number of its frames that would be played to find that out.
    pub(super) fn known(&self, route: &[usize]) -> Option<usize> {
        let (mut prefix, mut played) = (0, 0);
        for run in route.chunk_by(usize::eq) {
            let hold = self.holds.get(&(prefix, run[0]))?;
            if run.len() > hold.survives {
                return hold.is_fatal.then_some(played + hold.survives + 1);
            }
            played += run.len();
            if played < route.len() {
                prefix = *self.longer.get(&(prefix, run[0], run.len()))?;
            }
        }
        Some(played)
    }

    /// Notes that the game goes on through all of `route`, or through all but its last frame if it
    /// `is_lost` on that.
    pub(super) fn add(&mut self, route: &[usize], is_lost: bool) {
        if self.longer.len() > MOST_HOLDS {
            *self = Self::default();
        }
        let (mut prefix, mut played) = (0, 0);
        for run in route.chunk_by(usize::eq) {
            played += run.len();
            let is_fatal = is_lost && played == route.len();
            let hold = self.holds.entry((prefix, run[0])).or_default();
            hold.survives = hold.survives.max(run.len() - usize::from(is_fatal));
            hold.is_fatal |= is_fatal;
            let unused = self.longer.len() + 1;
            prefix = *self.longer.entry((prefix, run[0], run.len())).or_insert(unused);
        }
    }
}
