use std::fmt;
use std::ops::ControlFlow;

use actor_core::{Frames, Pixels, Point};

use super::explore::Explorer;
use super::memory::MemoryBudget;
use super::shorten::shorten;
use super::{NoRoute, Progress, Route, StopReason};

pub(super) type Question<'a, G, Answer> = Box<dyn Fn(&G) -> Answer + 'a>;
type Step<'a, G, I> = Box<dyn Fn(&mut G, I) + 'a>;
type Listener<'a> = Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>;

/// A search for inputs of type `I` that take a game of type `G` to a goal.
///
/// The same game and settings give the same answer on every machine, since the budget counts frames
/// played and not time.
///
/// The search copies the game about once in ten frames, mostly with `clone_from`. It is faster if
/// the game implements that method to reuse its memory.
///
/// ```
/// use pixelstep::Point;
/// use pixelstep::trace::Search;
///
/// // The door at 40 opens only for one who has fetched the key at -30.
/// #[derive(Clone, Default)]
/// struct Hall { x: i32, key: bool }
///
/// fn step(hall: &mut Hall, walk: i32) {
///     hall.x = (hall.x + walk).clamp(-30, 40);
///     hall.key |= hall.x == -30;
/// }
///
/// let route = Search::new([0, -1, 1], step, |hall| Point::new(hall.x, 0))
///     .situation(|hall| hall.key.into())
///     .find(&Hall::default(), |hall| hall.key && hall.x == 40)?;
/// assert_eq!(route.inputs.len(), 30 + 70);
/// # Ok::<(), pixelstep::trace::NoRoute>(())
/// ```
#[must_use]
#[doc(alias = "solver", alias = "pathfinding")]
pub struct Search<'a, G, I> {
    pub(super) inputs: Vec<I>,
    pub(super) step: Step<'a, G, I>,
    pub(super) position: Question<'a, G, Point>,
    pub(super) is_lost: Question<'a, G, bool>,
    pub(super) situation: Question<'a, G, u64>,
    pub(super) distance: Option<Question<'a, G, u32>>,
    pub(super) listener: Listener<'a>,
    pub(super) budget: u64,
    pub(super) cell_size: Pixels,
    pub(super) min_hold: Frames,
    pub(super) max_states: usize,
    pub(super) memory: Option<MemoryBudget<'a, G>>,
    pub(super) seed: u64,
}

impl<'a, G: Clone, I: Clone> Search<'a, G, I> {
    /// Returns a search that tries `inputs`. `step` plays one frame, and `position` says where the
    /// player is, in pixels.
    ///
    /// Put the input that does nothing first, because the search uses the first input to wait. An
    /// input that is listed twice is tried twice as often.
    pub fn new(
        inputs: impl IntoIterator<Item = I>,
        step: impl Fn(&mut G, I) + 'a,
        position: impl Fn(&G) -> Point + 'a,
    ) -> Self {
        Self {
            inputs: inputs.into_iter().collect(),
            step: Box::new(step),
            position: Box::new(position),
            is_lost: Box::new(|_| false),
            situation: Box::new(|_| 0),
            distance: None,
            listener: Box::new(|_| ControlFlow::Continue(())),
            budget: 5_000_000,
            cell_size: 8,
            min_hold: 1,
            max_states: 50_000,
            memory: None,
            seed: 0,
        }
    }

    /// Sets the test for a lost game, such as one in which the player is dead or out of bounds. No
    /// route passes through or ends in such a state.
    ///
    /// Count leaving the room as a loss. An endless fall keeps reaching new places, and would use
    /// up the budget.
    pub fn lost_when(mut self, is_lost: impl Fn(&G) -> bool + 'a) -> Self {
        self.is_lost = Box::new(is_lost);
        self
    }

    /// Sets a function that tells apart states in which the player is at the same place, but can do
    /// different things. It returns a number made of, for example, the dashes left, the keys held,
    /// or the tile that a crate is on.
    ///
    /// Keep the number of values small. Each value is explored on its own, so a frame counter would
    /// spread the budget too thin. Platforms that move by the clock need not be included.
    pub fn situation(mut self, situation: impl Fn(&G) -> u64 + 'a) -> Self {
        self.situation = Box::new(situation);
        self
    }

    /// Sets a function that estimates the distance to the goal, in pixels. Only a part of the
    /// budget then goes to the nearest states, so a misleading estimate costs little.
    pub fn distance(mut self, distance: impl Fn(&G) -> u32 + 'a) -> Self {
        self.distance = Some(Box::new(distance));
        self
    }

    /// Calls `listener` after each hundredth of the budget. The listener cancels the search by
    /// returning `Break`.
    pub fn on_progress(mut self, listener: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        self.listener = Box::new(listener);
        self
    }

    /// Sets the most frames to play in all. The default is 5,000,000.
    pub fn budget(mut self, frames: u64) -> Self {
        self.budget = frames;
        self
    }

    /// Sets how many pixels apart two positions must be to count as different places. The default
    /// is 8, and the least is 1. The size of a tile or of the player is a good choice.
    pub fn cell_size(mut self, pixels: Pixels) -> Self {
        self.cell_size = pixels.max(1);
        self
    }

    /// Lets the input change only on multiples of this many frames. The default is 1, which is also
    /// the least. A larger value asks for a route that needs no frame-perfect timing.
    pub fn min_hold(mut self, frames: Frames) -> Self {
        self.min_hold = frames.max(1);
        self
    }

    /// Sets the most clones of the game to keep. The default is 50,000, and the least is 16. To set
    /// the limit in bytes, use [`memory`](Self::memory).
    pub fn max_states(mut self, states: usize) -> Self {
        self.max_states = states.max(16);
        self
    }

    /// Keeps the search within about `bytes` of memory, by keeping fewer clones of the game when
    /// they are large. It may keep four clones however small the limit is. Shortening the route
    /// takes up to 20 MB.
    ///
    /// `size_of` estimates the bytes of one clone, leaving out what clones share, such as tiles.
    /// For a scene, allow 4,000 bytes and 350 more for each body. The route is the same on every
    /// machine only if the estimate is, so count bodies rather than use `std::mem::size_of`.
    pub fn memory(mut self, bytes: u64, size_of: impl Fn(&G) -> u64 + 'a) -> Self {
        self.memory = Some(MemoryBudget { bytes, size_of: Box::new(size_of) });
        self
    }

    /// Sets the seed of the search's random choices. The default is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Looks for inputs that take `start` to a state in which `goal` is true. The route is replayed
    /// as a check and then shortened, though it may not be the shortest.
    ///
    /// # Errors
    /// Returns [`NoRoute`], which says why, if the search ends without a route.
    pub fn find(&mut self, start: &G, goal: impl Fn(&G) -> bool) -> Result<Route<I>, NoRoute> {
        let progress = Progress { budget: self.budget, ..Progress::default() };
        if (self.is_lost)(start) {
            return Err(NoRoute { reason: StopReason::LostAtStart, progress });
        }
        if goal(start) {
            return Ok(Route { inputs: Vec::new(), progress });
        }
        if self.inputs.is_empty() {
            return Err(NoRoute { reason: StopReason::NoInputs, progress });
        }
        let (found, progress) = Explorer::new(self, &goal).run(start)?;
        let choices = shorten(self, start, &goal, found, self.budget - progress.played)
            .ok_or(NoRoute { reason: StopReason::NotDeterministic, progress })?;
        let inputs = choices.into_iter().map(|choice| self.inputs[choice].clone()).collect();
        Ok(Route { inputs, progress })
    }

    /// Plays one frame with the input at index `choice`.
    pub(super) fn play(&self, game: &mut G, choice: usize, goal: &dyn Fn(&G) -> bool) -> Verdict {
        (self.step)(game, self.inputs[choice].clone());
        if (self.is_lost)(game) {
            Verdict::Lost
        } else if goal(game) {
            Verdict::Won
        } else {
            Verdict::Playing
        }
    }
}

/// How a game stands after a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Playing,
    Won,
    Lost,
}

impl<G, I> fmt::Debug for Search<'_, G, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("budget", &self.budget)
            .field("cell_size", &self.cell_size)
            .field("min_hold", &self.min_hold)
            .field("max_states", &self.max_states)
            .field("memory", &self.memory.as_ref().map(|memory| memory.bytes))
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
