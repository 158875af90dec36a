//! Takes the dithering out of a route that random play found.

use super::Search;
use super::failures::Failures;
use super::settings::Verdict;

/// The most frames to play for each frame of the route as it was found.
const EFFORT: u64 = 1_000;

/// A route that is no longer than `route`, or `None` if that does not reach the goal when it is
/// played again. Only this first check may play more than `budget` frames.
pub(super) fn shorten<G: Clone, I: Clone>(
    search: &Search<'_, G, I>,
    start: &G,
    goal: &dyn Fn(&G) -> bool,
    route: Vec<usize>,
    budget: u64,
) -> Option<Vec<usize>> {
    let allowance = budget.min(route.len() as u64 * EFFORT);
    let (game, trial, failures) = (start.clone(), start.clone(), Failures::default());
    let mut editor = Editor {
        search,
        start,
        goal,
        route,
        game,
        played: 0,
        trial,
        failures,
        allowance: u64::MAX,
    };
    if editor.frames_to_goal(0, &editor.route.clone())? != editor.route.len() {
        return None;
    }
    editor.allowance = allowance;
    editor.polish();
    Some(editor.route)
}

struct Editor<'s, 'a, G, I> {
    search: &'s Search<'a, G, I>,
    start: &'s G,
    goal: &'s dyn Fn(&G) -> bool,
    route: Vec<usize>,
    /// The game after the first `played` frames of the route.
    game: G,
    played: usize,
    /// The game that a changed route is tried on. It is kept for the sake of its memory.
    trial: G,
    failures: Failures,
    /// Frames left to play. Those that are known without playing count too, so that remembering
    /// them changes no route.
    allowance: u64,
}

impl<G: Clone, I: Clone> Editor<'_, '_, G, I> {
    fn polish(&mut self) {
        let unit = self.search.min_hold as usize;
        loop {
            let before = self.route.len();
            let mut span = (before / unit / 2).max(1).next_power_of_two();
            while span > 0 {
                self.sweep((span / 4).max(1) * unit, |route, at| cut(route, at, span * unit));
                span /= 2;
            }
            self.sweep(unit, prolong_previous);
            if self.route.len() == before {
                return;
            }
        }
    }

    /// At every `stride` frames, lets `edit` propose a route that differs from there on, and takes
    /// each one that still reaches the goal.
    fn sweep(&mut self, stride: usize, edit: impl Fn(&[usize], usize) -> Option<Vec<usize>>) {
        self.game.clone_from(self.start);
        self.played = 0;
        for at in (0..).step_by(stride) {
            while let Some(mut route) = edit(&self.route, at)
                && let Some(frames) = self.frames_to_goal(at, &route)
            {
                route.truncate(frames);
                self.route = route;
            }
            if at + stride >= self.route.len() || self.allowance < stride as u64 {
                return;
            }
            self.allowance -= stride as u64;
        }
    }

    /// How many frames of `route` it takes to win. Its first `at` are those of the present route.
    fn frames_to_goal(&mut self, at: usize, route: &[usize]) -> Option<usize> {
        if let Some(frames) = self.failures.known(route) {
            self.allowance = self.allowance.saturating_sub(frames.saturating_sub(at) as u64);
            return None;
        } else if self.allowance == 0 {
            return None;
        }
        for &choice in &route[self.played..at] {
            self.search.play(&mut self.game, choice, self.goal);
        }
        self.played = at;
        self.trial.clone_from(&self.game);
        for (frames, &choice) in (at + 1..).zip(&route[at..]) {
            self.allowance = self.allowance.checked_sub(1)?;
            match self.search.play(&mut self.trial, choice, self.goal) {
                Verdict::Playing => {}
                Verdict::Won => return Some(frames),
                Verdict::Lost => {
                    self.failures.add(&route[..frames], true);
                    return None;
                }
            }
        }
        self.failures.add(route, false);
        None
    }
}

/// The route without the `frames` frames from `at` on.
fn cut(route: &[usize], at: usize, frames: usize) -> Option<Vec<usize>> {
    Some([&route[..at], route.get(at + frames..)?].concat())
}

/// The route with its change of input at `at` left out, if it has one there.
fn prolong_previous(route: &[usize], at: usize) -> Option<Vec<usize>> {
    let (previous, next) = (route[at.checked_sub(1)?], route[at]);
    (previous != next).then(|| {
        let mut route = route.to_vec();
        route[at..]
            .iter_mut()
            .take_while(|choice| **choice == next)
            .for_each(|choice| *choice = previous);
        route
    })
}
