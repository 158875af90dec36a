use std::fmt;

/// The inputs that a [`Search`](crate::Search) found. They reach the goal on their last frame, and
/// no sooner.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route<I> {
    /// The input of each frame. It is empty if the game starts at its goal.
    pub inputs: Vec<I>,
    /// How much work the search took to find the route, before shortening it.
    pub progress: Progress,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The number of frames played so far.
    pub played: u64,
    /// The most frames that the search will play.
    pub budget: u64,
    /// The number of [cells](crate::Search::cell_size) that the player has been in.
    pub cells: usize,
    /// The least [`distance`](crate::Search::distance) so far, if the search has one.
    pub closest: Option<u32>,
}

/// The error of a search that ended without a route. It does not prove that no route exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoRoute {
    /// Why the search ended.
    pub reason: StopReason,
    /// How far the search had come.
    pub progress: Progress,
}

/// Why a search ended without a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StopReason {
    /// The search played all the frames of its budget.
    BudgetSpent,
    /// The progress callback told the search to stop.
    Cancelled,
    /// The search was given no inputs to try.
    NoInputs,
    /// The game was lost before the first frame.
    LostAtStart,
    /// The same inputs reached the goal once, and not when they were played again.
    NotDeterministic,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} of {} frames played, {} cells reached",
            self.played, self.budget, self.cells
        )?;
        self.closest.map_or(Ok(()), |closest| write!(f, ", closest distance {closest}"))
    }
}

impl fmt::Display for NoRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let progress = self.progress;
        f.write_str("no route found")?;
        match self.reason {
            StopReason::BudgetSpent => {
                write!(f, " within the budget ({progress}); one may still exist")
            }
            StopReason::Cancelled => {
                write!(f, " before the search was cancelled ({progress}); one may still exist")
            }
            StopReason::NoInputs => f.write_str(": there are no inputs to try"),
            StopReason::LostAtStart => f.write_str(": the game is lost before its first frame"),
            StopReason::NotDeterministic => f.write_str(
                ": inputs that reached the goal did not do so again, so the game is not \
                 deterministic, or its clones share state",
            ),
        }
    }
}

impl std::error::Error for NoRoute {}
