//! The main loop: short runs of random inputs from archived states.

use actor_core::{Frames, Point};

use super::archive::{Archive, Niche, State, Vacancy};
use super::rng::Rng;
use super::settings::Verdict;
use super::trail::{Leg, Mark, Trail};
use super::{NoRoute, Progress, Search, StopReason};

/// How many inputs a run holds, one after the other.
const LEGS_PER_RUN: u32 = 4;
/// The odds against a run starting with a long wait.
const WAIT_ODDS: u32 = 16;
const LONGEST_WAIT: Frames = 180;
/// How many frames the heading looks back. A slow body does not move on every frame.
const HEADING_FRAMES: usize = 3;
/// A trail with fewer legs than this is not worth compacting.
const SHORT_TRAIL: usize = 4096;

pub(super) struct Explorer<'s, 'a, G, I> {
    search: &'s mut Search<'a, G, I>,
    goal: &'s dyn Fn(&G) -> bool,
    archive: Archive<G>,
    trail: Trail,
    /// The length of the trail up to the last leg that an archived state needs.
    trail_in_use: usize,
    /// The length of the trail after it was last compacted.
    live_legs: usize,
    /// The size of the largest game that was archived. A slot that held it keeps its memory.
    largest_game: u64,
    rng: Rng,
    progress: Progress,
}

/// A game that is being played on from an archived state.
struct Run<G> {
    state: State<G>,
    origin: usize,
    /// The last few positions, oldest first.
    recent: [Point; HEADING_FRAMES],
    niche: Option<Niche>,
}

impl<'s, 'a, G: Clone, I: Clone> Explorer<'s, 'a, G, I> {
    pub(super) fn new(search: &'s mut Search<'a, G, I>, goal: &'s dyn Fn(&G) -> bool) -> Self {
        Self {
            goal,
            archive: Archive::new(search.max_states),
            trail: Trail::default(),
            trail_in_use: 0,
            live_legs: 0,
            largest_game: 0,
            rng: Rng(search.seed),
            progress: Progress { budget: search.budget, ..Progress::default() },
            search,
        }
    }

    /// The choice of input for each frame of a route.
    pub(super) fn run(mut self, start: &G) -> Result<(Vec<usize>, Progress), NoRoute> {
        let position = (self.search.position)(start);
        let state = State { game: start.clone(), mark: None, age: 0 };
        self.keep(Vacancy::New(self.niche(start, position, position)), &state);
        let mut run = Run { state, origin: 0, recent: [position; HEADING_FRAMES], niche: None };

        let interval = (self.progress.budget / 100).max(1);
        let mut next_report = interval;
        while self.progress.played < self.progress.budget {
            if let Some(end) = self.try_once(&mut run) {
                return Ok((self.trail.choices(end), self.progress));
            }
            self.tidy_trail();
            if self.progress.played >= next_report {
                next_report = (self.progress.played / interval + 1).saturating_mul(interval);
                if (self.search.listener)(self.progress).is_break() {
                    return Err(NoRoute { reason: StopReason::Cancelled, progress: self.progress });
                }
            }
        }
        Err(NoRoute { reason: StopReason::BudgetSpent, progress: self.progress })
    }

    /// Forgets the legs that no archived state needs: at once for the last run, and now and then
    /// for the states that have been replaced.
    fn tidy_trail(&mut self) {
        self.trail.truncate(self.trail_in_use);
        if self.trail.len() > SHORT_TRAIL.max(2 * self.live_legs) {
            self.trail.compact(self.archive.marks());
            (self.live_legs, self.trail_in_use) = (self.trail.len(), self.trail.len());
        }
    }

    /// Plays one run, and gives its end if that is the goal.
    fn try_once(&mut self, run: &mut Run<G>) -> Option<Mark> {
        self.set_out(run);
        let held = self.trail.back_from(run.state.mark).next().map_or(0, |leg| leg.choice);
        for leg in 0..LEGS_PER_RUN {
            let (choice, frames) = if leg == 0 { self.opening(held) } else { self.any_hold() };
            let frames = frames.div_ceil(self.search.min_hold) * self.search.min_hold;
            match self.hold(run, choice, frames) {
                Verdict::Playing => {}
                Verdict::Lost => break,
                Verdict::Won => return Some(run.state.mark),
            }
        }
        None
    }

    /// Starts `run` afresh, from an archived state.
    fn set_out(&mut self, run: &mut Run<G>) {
        let mut origin = self.archive.choose(&mut self.rng);
        let mut state = self.archive.state(origin, &mut self.rng);
        // The farthest states are often past saving, as in a jump that falls short. What can be
        // done better came a little before them.
        if self.rng.one_in(3) {
            let legs = 1 + self.rng.index(8);
            origin = self.trail.back_from(state.mark).take(legs).last().map_or(0, |leg| leg.origin);
            state = self.archive.state(origin, &mut self.rng);
        }
        run.state.clone_from(state);
        run.recent = [(self.search.position)(&state.game); HEADING_FRAMES];
        (run.origin, run.niche) = (origin, None);
    }

    /// The first hold of a run. It often goes on with the input that is `held`, since letting go
    /// ends a jump or a grip.
    fn opening(&mut self, held: usize) -> (usize, Frames) {
        if self.rng.one_in(WAIT_ODDS) {
            let choice = if self.rng.one_in(2) { held } else { 0 };
            return (choice, 1 + self.rng.below(LONGEST_WAIT));
        }
        let (choice, frames) = self.any_hold();
        (if self.rng.one_in(3) { held } else { choice }, frames)
    }

    /// Any input, for up to 32 frames, and more often for few.
    fn any_hold(&mut self) -> (usize, Frames) {
        let longest = 4 << self.rng.below(4);
        (self.rng.index(self.search.inputs.len()), 1 + self.rng.below(longest))
    }

    /// Plays one leg. Running out of budget ends the run as a loss does.
    fn hold(&mut self, run: &mut Run<G>, choice: usize, frames: Frames) -> Verdict {
        let mut leg = Leg { after: run.state.mark, choice, frames: 0, origin: run.origin };
        let mut verdict = Verdict::Playing;
        while verdict == Verdict::Playing && leg.frames < frames {
            if self.progress.played == self.progress.budget {
                return Verdict::Lost;
            }
            verdict = self.search.play(&mut run.state.game, choice, self.goal);
            self.progress.played += 1;
            run.state.age += 1;
            leg.frames += 1;
            if verdict == Verdict::Playing {
                self.offer(run, leg, leg.frames == frames);
            }
        }
        run.state.mark = self.trail.add(leg);
        verdict
    }

    /// Shows the archive the run's state, if it has entered a niche or ends a leg.
    fn offer(&mut self, run: &mut Run<G>, leg: Leg, ends_leg: bool) {
        let State { game, age, .. } = &run.state;
        let (position, before) = ((self.search.position)(game), run.recent[0]);
        run.recent.rotate_left(1);
        run.recent[HEADING_FRAMES - 1] = position;
        if !leg.frames.is_multiple_of(self.search.min_hold) {
            return;
        }
        let niche = self.niche(game, position, before);
        if (run.niche.replace(niche) != Some(niche) || ends_leg)
            && let Some(vacancy) = self.archive.vacancy(niche, *age, &mut self.rng)
        {
            run.state.mark = self.trail.add(leg);
            self.keep(vacancy, &run.state);
        }
    }

    fn keep(&mut self, vacancy: Vacancy, state: &State<G>) {
        let distance = self.search.distance.as_ref().map(|distance| distance(&state.game));
        self.archive.fill(vacancy, state, distance, &mut self.rng);
        if let Some(memory) = &self.search.memory {
            self.largest_game = self.largest_game.max((memory.size_of)(&state.game));
            let states = memory.states(self.largest_game, self.archive.cells(), self.live_legs);
            self.archive.shrink(states, &mut self.rng);
        }
        self.trail_in_use = self.trail.len();
        self.progress.cells = self.archive.cells();
        self.progress.closest = self.progress.closest.into_iter().chain(distance).min();
    }

    fn niche(&self, game: &G, position: Point, before: Point) -> Niche {
        let (size, moved) = (self.search.cell_size, position - before);
        Niche {
            cell: Point::new(position.x.div_euclid(size), position.y.div_euclid(size)),
            heading: Point::new(moved.x.signum(), moved.y.signum()),
            situation: (self.search.situation)(game),
        }
    }
}
