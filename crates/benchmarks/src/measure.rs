use std::hint::black_box;
use std::time::Duration;

use crate::contestants::{Contestant, Game, Outcome};
use crate::layout::Layout;
use crate::options::Options;
use crate::workloads::{Task, Workload};
use crate::{Result, cliffs};

const SEED: u64 = 1;
/// Untimed frames, in which walkers land, jump once and meet the movers.
const WARM_UP: u32 = 64;

/// The median time of one unit of a workload.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    pub(crate) workload: &'static Workload,
    pub(crate) contestant: Contestant,
    pub(crate) nanoseconds: f64,
}

/// Runs one round, and gives the nanoseconds for each unit.
type Round = Box<dyn FnMut() -> Result<f64>>;

/// Times the workloads and their contestants in turns, so that a noisy spell costs them all alike.
pub(crate) fn interleaved(
    workloads: &[&'static Workload],
    options: &Options,
) -> Result<Vec<Timing>> {
    let mut entries = Vec::new();
    for &workload in workloads {
        let prepared = prepare(workload, options);
        for (contestant, round) in prepared.map_err(|why| format!("{}: {why}", workload.name))? {
            entries.push((workload, contestant, round, Vec::new()));
        }
    }
    for _ in 0..options.rounds {
        for (_, _, round, times) in &mut entries {
            times.push(round()?);
        }
    }
    let timings = entries.into_iter().map(|(workload, contestant, _, mut times)| {
        times.sort_by(f64::total_cmp);
        Timing { workload, contestant, nanoseconds: times[times.len() / 2] }
    });
    Ok(timings.collect())
}

fn prepare(workload: &Workload, options: &Options) -> Result<Vec<(Contestant, Round)>> {
    let Workload { task, repeats, contestants, .. } = *workload;
    let mut first_outcome = None;
    let mut rounds = Vec::new();
    for &contestant in contestants.iter().filter(|&&contestant| options.enters(contestant)) {
        // One frame of a large cliff can take a second, so it warms up for one round at most.
        let warm_up = if matches!(task, Task::Cliff(..)) { repeats.min(WARM_UP) } else { WARM_UP };
        let mut warmed_up = |mut game: Box<dyn Game>| -> Result<_> {
            (0..warm_up).try_for_each(|_| game.play_frame())?;
            check_agreement(&mut first_outcome, contestant, game.outcome())?;
            Ok(game)
        };
        let round: Round = match task {
            Task::Play(plan) => {
                let mut game = warmed_up(contestant.build(&Layout::new(plan, SEED))?)?;
                Box::new(move || time(repeats, plan.walkers + plan.bullets, || game.play_frame()))
            }
            Task::Snapshot(plan) => {
                let mut game = warmed_up(contestant.build(&Layout::new(plan, SEED))?)?;
                game.save_and_restore()?;
                Box::new(move || time(repeats, 1, || game.save_and_restore()))
            }
            Task::Cliff(build, bodies) => {
                let mut game = warmed_up(build(bodies)?)?;
                Box::new(move || time(repeats, bodies, || game.play_frame()))
            }
            Task::Removal(bodies) => {
                let (world, ids) = cliffs::mixed_bodies(bodies)?;
                Box::new(move || {
                    let mut worlds = vec![world.clone(); repeats as usize];
                    let mut unused = worlds.iter_mut();
                    time(repeats, bodies, || {
                        let world = unused.next().ok_or("too few worlds")?;
                        Ok(ids.iter().try_for_each(|&id| world.remove(id))?)
                    })
                })
            }
        };
        rounds.push((contestant, round));
    }
    Ok(rounds)
}

/// The contestants that follow the same rules must have done the same work.
fn check_agreement(
    first: &mut Option<(Contestant, Outcome)>,
    contestant: Contestant,
    outcome: Option<Outcome>,
) -> Result {
    match (&*first, outcome) {
        (Some((other, expected)), Some(outcome)) if *expected != outcome => {
            Err(format!("{} and {} end differently", other.name(), contestant.name()).into())
        }
        (None, Some(outcome)) => {
            *first = Some((contestant, outcome));
            Ok(())
        }
        _ => Ok(()),
    }
}

/// The nanoseconds for each unit of work, of which one `action` does `units`.
fn time(repeats: u32, units: usize, mut action: impl FnMut() -> Result) -> Result<f64> {
    let start = clock();
    (0..repeats).try_for_each(|_| black_box(&mut action)())?;
    Ok((clock() - start).as_nanos() as f64 / (f64::from(repeats) * units as f64))
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
fn clock() -> Duration {
    let now = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    Duration::new(now.tv_sec as u64, now.tv_nsec as u32)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn clock() -> Duration {
    use std::{sync::LazyLock, time::Instant};
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
