//! The game, the solver and the command line. Nothing here opens a window.

mod climb;
mod commands;
mod far_side;
mod levels;
mod outputs;
mod own_levels;
mod random;
mod solving;
mod tunings;

use pixelstep::level::Level;
use pixelstep::prelude::*;
use pixelstep::trace::Inputs;
use summit::{Course, Game};

fn drawn(room: &str) -> Game {
    Game::new(Course::new(&Level::from_ascii(room).unwrap(), None).unwrap())
}

fn mountain(room: Option<&str>) -> Game {
    Game::new(Course::built_in(room).unwrap())
}

/// Plays an input file whose lines are apart by spaces.
fn play(game: &mut Game, inputs: &str) {
    let inputs: Inputs = inputs.replace(' ', "\n").parse().unwrap();
    inputs.iter().for_each(|buttons| game.step(buttons));
}

fn feet(game: &Game) -> (Pixels, Pixels) {
    let feet = game.hitbox().point(Anchor::Bottom);
    (feet.x, feet.y)
}
