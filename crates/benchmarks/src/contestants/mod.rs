//! The same game, written for each engine as its user would write it.

mod by_handle;
mod macroquad;
mod rapier;
mod scene;
mod textbook;

use pixelstep::Point;

use crate::Result;
use crate::layout::Layout;
pub(crate) use by_handle::ByHandle;

pub(crate) trait Game {
    /// Moves the actors, then the movers, and ends the frame.
    fn play_frame(&mut self) -> Result;

    /// Copies the engine's world into a kept snapshot, and back.
    fn save_and_restore(&mut self) -> Result {
        Err("this contestant has no snapshots".into())
    }

    /// `None` for an engine with other rules, whose results cannot be compared.
    fn outcome(&self) -> Option<Outcome> {
        None
    }
}

fn there_and_back<T: Clone>(live: &mut T, saved: &mut T) {
    saved.clone_from(live);
    live.clone_from(std::hint::black_box(saved));
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// Of the walkers, the bullets and the movers.
    positions: Vec<Point>,
    /// How often a walker has entered or left a trigger.
    crossings: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contestant {
    Pixelstep,
    /// Pixelstep through `Scene` and trait objects.
    Scene,
    Macroquad,
    Rapier,
    Textbook,
}

impl Contestant {
    pub(crate) const ALL: [Self; 5] =
        [Self::Pixelstep, Self::Scene, Self::Macroquad, Self::Rapier, Self::Textbook];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pixelstep => "pixelstep",
            Self::Scene => "pixelstep-scene",
            Self::Macroquad => "macroquad",
            Self::Rapier => "rapier",
            Self::Textbook => "textbook",
        }
    }

    pub(crate) fn build(self, layout: &Layout) -> Result<Box<dyn Game>> {
        Ok(match self {
            Self::Pixelstep => Box::new(ByHandle::new(layout)?),
            Self::Scene => Box::new(scene::ByTrait::new(layout)?),
            Self::Macroquad => Box::new(macroquad::Macroquad::new(layout)),
            Self::Rapier => Box::new(rapier::Rapier::new(layout)),
            Self::Textbook => Box::new(textbook::Textbook::new(layout)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::{Plan, Variant};
    use crate::workloads::ROOM;

    #[test]
    fn pixelstep_and_the_textbook_agree_on_every_frame_of_a_busy_room() -> Result {
        check_agreement(Plan { bullets: 10, movers: 16, ..ROOM }, 8)
    }

    #[test]
    fn pixelstep_and_the_textbook_agree_on_flagged_bullets() -> Result {
        check_agreement(Plan { bullets: 10, variant: Variant::FlaggedBullets, ..ROOM }, 2)
    }

    #[test]
    fn pixelstep_and_the_textbook_agree_on_hills() -> Result {
        check_agreement(Plan { movers: 0, variant: Variant::Hills, ..ROOM }, 4)
    }

    fn check_agreement(plan: Plan, seeds: u64) -> Result {
        for seed in 0..seeds {
            let layout = Layout::new(plan, seed);
            let mut textbook = Contestant::Textbook.build(&layout)?;
            let mut ours =
                [Contestant::Pixelstep.build(&layout)?, Contestant::Scene.build(&layout)?];
            for frame in 0..1000 {
                textbook.play_frame()?;
                for game in &mut ours {
                    game.play_frame()?;
                    game.save_and_restore()?;
                    assert_eq!(game.outcome(), textbook.outcome(), "seed {seed}, frame {frame}");
                }
            }
            assert!(textbook.outcome().is_some_and(|outcome| outcome.crossings > 100));
        }
        Ok(())
    }
}
