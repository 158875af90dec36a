use crate::Result;
use crate::cliffs::{self, answers, scenes};
use crate::contestants::{Contestant, Game};
use crate::layout::{Plan, Variant};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Workload {
    pub(crate) name: &'static str,
    pub(crate) task: Task,
    /// How many frames, or saves and restores, make one round.
    pub(crate) repeats: u32,
    pub(crate) contestants: &'static [Contestant],
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Task {
    /// Timed for each actor-frame.
    Play(Plan),
    /// Timed for each save and restore.
    Snapshot(Plan),
    /// A game of this many bodies, timed for each body-frame.
    Cliff(fn(usize) -> Result<Box<dyn Game>>, usize),
    /// Timed for each of this many bodies, removed oldest first.
    Removal(usize),
}

impl Workload {
    /// Its name without its size. The workloads of a family are timed together.
    pub(crate) fn family(&self) -> &'static str {
        let sized =
            self.name.rsplit_once('-').filter(|(_, size)| size.starts_with(char::is_numeric));
        sized.map_or(self.name, |(family, _)| family)
    }

    pub(crate) fn is_called(&self, name: &str) -> bool {
        name == self.name || name == self.family()
    }
}

const ALL: &[Contestant] = &Contestant::ALL;
const OURS: &[Contestant] = &[Contestant::Pixelstep];
/// `macroquad-platformer` has no triggers or slopes, and its world cannot be copied.
const NOT_MACROQUAD: &[Contestant] =
    &[Contestant::Pixelstep, Contestant::Scene, Contestant::Rapier, Contestant::Textbook];
const OURS_AND_TEXTBOOK: &[Contestant] =
    &[Contestant::Pixelstep, Contestant::Scene, Contestant::Textbook];

const LARGE: Plan = Plan::map(512, 512);
const BULLETS: Plan = Plan { bullets: 10_000, ..LARGE };
const CROWD: Plan = Plan { walkers: 10_000, ..LARGE };
pub(crate) const ROOM: Plan = Plan { walkers: 21, movers: 4, triggers: 30, ..Plan::map(40, 23) };
const ROLLBACK: Plan = Plan { walkers: 800, movers: 100, triggers: 100, ..Plan::map(128, 128) };

const fn workload(
    name: &'static str,
    task: Task,
    repeats: u32,
    contestants: &'static [Contestant],
) -> Workload {
    Workload { name, task, repeats, contestants }
}

pub(crate) const WORKLOADS: &[Workload] = &[
    workload("room", Task::Play(ROOM), 4096, ALL),
    workload("room-no-triggers", Task::Play(Plan { triggers: 0, ..ROOM }), 4096, ALL),
    workload("room-solo", Task::Play(Plan { walkers: 1, ..ROOM }), 16_384, OURS_AND_TEXTBOOK),
    workload(
        "room-game",
        Task::Play(Plan { variant: Variant::Summit, ..ROOM }),
        4096,
        OURS_AND_TEXTBOOK,
    ),
    workload("crowd-1k", Task::Play(Plan { walkers: 1000, ..LARGE }), 320, OURS),
    workload("crowd-10k", Task::Play(CROWD), 32, ALL),
    workload("crowd-100k", Task::Play(Plan { walkers: 100_000, ..LARGE }), 16, OURS),
    workload("bullets", Task::Play(BULLETS), 16, ALL),
    workload(
        "bullets-flagged",
        Task::Play(Plan { variant: Variant::FlaggedBullets, ..BULLETS }),
        16,
        OURS_AND_TEXTBOOK,
    ),
    workload("movers", Task::Play(Plan { movers: 1000, ..CROWD }), 16, ALL),
    workload("triggers", Task::Play(Plan { triggers: 10_000, ..CROWD }), 16, NOT_MACROQUAD),
    workload("hills", Task::Play(Plan { variant: Variant::Hills, ..CROWD }), 32, NOT_MACROQUAD),
    workload("snapshot", Task::Snapshot(ROLLBACK), 256, NOT_MACROQUAD),
    workload("heap-1k", Task::Cliff(cliffs::heap, 1000), 160, OURS),
    workload("heap-10k", Task::Cliff(cliffs::heap, 10_000), 16, OURS),
    workload("row-1k", Task::Cliff(cliffs::row, 1000), 160, OURS),
    workload("row-10k", Task::Cliff(cliffs::row, 10_000), 16, OURS),
    workload("stack-1k", Task::Cliff(cliffs::stack, 1000), 160, OURS),
    workload("stack-10k", Task::Cliff(cliffs::stack, 10_000), 16, OURS),
    workload("giant-1k", Task::Cliff(cliffs::giant, 1000), 160, OURS),
    workload("giant-10k", Task::Cliff(cliffs::giant, 10_000), 16, OURS),
    workload("grids-1k", Task::Cliff(cliffs::grids, 1000), 160, OURS),
    workload("grids-10k", Task::Cliff(cliffs::grids, 10_000), 16, OURS),
    workload("overlapping-1k", Task::Cliff(answers::overlapping, 1000), 200, OURS),
    workload("overlapping-100k", Task::Cliff(answers::overlapping, 100_000), 2, OURS),
    workload("point-1k", Task::Cliff(answers::at_point, 1000), 200, OURS),
    workload("point-100k", Task::Cliff(answers::at_point, 100_000), 2, OURS),
    workload("riders-1k", Task::Cliff(answers::riders, 1000), 200, OURS),
    workload("riders-100k", Task::Cliff(answers::riders, 100_000), 2, OURS),
    workload("lookup-1k", Task::Cliff(scenes::lookup, 1000), 160, OURS),
    workload("lookup-10k", Task::Cliff(scenes::lookup, 10_000), 16, OURS),
    workload("despawn-10k", Task::Cliff(scenes::despawn, 10_000), 20, OURS),
    workload("despawn-100k", Task::Cliff(scenes::despawn, 100_000), 2, OURS),
    workload("classes-1k", Task::Cliff(cliffs::classes, 1000), 160, OURS),
    workload("classes-10k", Task::Cliff(cliffs::classes, 10_000), 16, OURS),
    workload("tower-100", Task::Cliff(cliffs::tower, 100), 20, OURS),
    workload("tower-1k", Task::Cliff(cliffs::tower, 1000), 2, OURS),
    workload("queue-100", Task::Cliff(cliffs::queue, 100), 20, OURS),
    workload("queue-1k", Task::Cliff(cliffs::queue, 1000), 2, OURS),
    workload("removal-10k", Task::Removal(10_000), 10, OURS),
    workload("removal-100k", Task::Removal(100_000), 1, OURS),
];

#[cfg(test)]
mod tests {
    use super::*;

    /// Each cliff checks its own work, and gives an error if a frame skips any.
    #[test]
    fn every_cliff_does_what_it_says() {
        for workload in WORKLOADS {
            if let Task::Cliff(build, _) = workload.task {
                let outcome =
                    build(30).and_then(|mut game| (0..20).try_for_each(|_| game.play_frame()));
                assert_eq!(outcome.map_err(|error| error.to_string()), Ok(()), "{}", workload.name);
            }
        }
    }
}
