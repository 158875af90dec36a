//! Two busy scenes: one with every kind of body and move, and one with every kind of terrain.
//! `check` plays them on each target, and compares what they report with the committed checksums.

mod actors;
mod dice;
mod game;
mod hero;
mod solids;
mod terrain;
mod triggers;

use std::error::Error;
use std::fmt::Write;

pub use game::{Game, Tally, busy_scene};
use hero::Hero;
use pixelstep::{SavedGame, Scene, checksum_of};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use terrain::{Arena, TerrainTally, terrain_scene};

/// Plays 10,000 frames and gives a line for each thousand, then the last line of another run with
/// the platformer controller in it. A change to the controller thus shows in that line alone.
///
/// A line has the scene's checksum, one of every frame's checksum so far, and one of the bytes of
/// its save. Play goes on from that save, and is rolled back now and then on the way.
///
/// # Errors
///
/// If the scene cannot be played, saved or loaded.
pub fn report() -> Result<String, Box<dyn Error>> {
    let mut with_hero = busy_scene()?;
    with_hero.edit(Hero::spawn)?;
    let mut report = String::new();
    for line in play(busy_scene()?, 10_000)? {
        writeln!(report, "{line}")?;
    }
    writeln!(report, "{} with the controller", play(with_hero, 10_000)?.pop().unwrap_or_default())?;
    Ok(report)
}

/// Plays 3,000 frames of the terrain scene, and gives lines as [`report`] does.
///
/// # Errors
///
/// If the scene cannot be played, saved or loaded.
pub fn terrain_report() -> Result<String, Box<dyn Error>> {
    Ok(play(terrain_scene()?, 3000)?.into_iter().map(|line| line + " on terrain\n").collect())
}

fn play<G>(mut scene: Scene<G>, frames: u32) -> Result<Vec<String>, Box<dyn Error>>
where
    G: SavedGame + Clone + Serialize + DeserializeOwned,
{
    let (mut snapshot, mut history, mut lines) = (scene.clone(), 0_u64, Vec::new());
    for frame in 1..=frames {
        if frame % 100 == 0 {
            snapshot.clone_from(&scene);
            (0..5).try_for_each(|_| scene.update().map(drop))?;
            scene.clone_from(&snapshot);
        }
        scene.update()?;
        let checksum = scene.checksum()?;
        history = checksum_of(&(history, checksum))?;
        if frame % 1000 == 0 {
            let bytes = postcard::to_allocvec(&scene)?;
            scene = postcard::from_bytes(&bytes)?;
            let save = checksum_of(&bytes)?;
            lines.push(format!(
                "frame {frame:5}: scene {checksum:016x} history {history:016x} save {save:016x}"
            ));
        }
    }
    Ok(lines)
}
