//! The games whose frames are counted. Setting a game up, and choosing its inputs, is not counted.

use std::hint::black_box;

use fastrand::Rng;
use pixelstep::controller::Controller;
use pixelstep::prelude::*;
use pixelstep::trace::Inputs;

use crate::Result;

/// Plays a game, and gives the number of frames.
pub(crate) type Play = fn() -> Result<usize>;

pub(crate) const GAMES: [(&str, Play); 3] =
    [("controller", controller), ("summit", summit), ("rollback", rollback)];

const FRAMES: usize = 10_000;

/// Callgrind counts only what happens inside this function.
#[inline(never)]
fn counted(frames: &mut dyn FnMut() -> Result) -> Result {
    black_box(black_box(frames)())
}

/// Seeded inputs that change about once in eight frames, as a person's do.
fn random_inputs<T: Copy>(mut choose: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    let rng = &mut Rng::with_seed(1);
    let mut held = choose(rng);
    let mut next = || {
        if rng.u8(..8) == 0 {
            held = choose(rng);
        }
        held
    };
    (0..FRAMES).map(|_| next()).collect()
}

/// The controller by handle, on random buttons in a room of tiles, with the end of each frame.
fn controller() -> Result<usize> {
    const ROOM: [&str; 10] = [
        "########################",
        "#......................#",
        "#......................#",
        "#......................#",
        "#...^^^^.......####....#",
        "#......................#",
        "#......................#",
        "#..........#...........#",
        "#..........#.......##..#",
        "########################",
    ];
    let (mut world, mut controller) = (CollisionSystem::new(), Controller::default());
    world.add_grid(TileGrid::from_rows(Point::ZERO, Size::new(8, 8), ROOM)?)?;
    let player = world.add_actor(controller.actor(Point::new(40, 72)))?;
    let buttons = [
        Buttons::LEFT,
        Buttons::RIGHT,
        Buttons::UP,
        Buttons::DOWN,
        Buttons::JUMP,
        Buttons::DASH,
        Buttons::GRAB,
    ];
    let inputs: Vec<Buttons> =
        random_inputs(|rng| buttons.into_iter().filter(|_| rng.u8(..3) == 0).collect());
    counted(&mut || {
        for &input in &inputs {
            black_box(controller.update(input, world.actor_mut(player)?));
            world.end_frame();
        }
        Ok(())
    })?;
    Ok(inputs.len())
}

/// The recorded climb of Summit's first chapter.
fn summit() -> Result<usize> {
    let inputs: Inputs = include_str!("../../../examples/summit/assets/climb.txt").parse()?;
    let (inputs, mut game) =
        (Vec::from_iter(inputs.iter()), summit::Game::new(summit::Course::built_in(None)?));
    counted(&mut || {
        inputs.iter().for_each(|&buttons| game.step(buttons));
        Ok(())
    })?;
    game.finish().ok_or("the climb does not reach the top")?;
    Ok(inputs.len())
}

/// The rollback example, with the save, checksum and restore that GGRS asks of it.
fn rollback() -> Result<usize> {
    let mut scene = rollback::new_game()?;
    let inputs = random_inputs(|rng| {
        [(); 2].map(|()| rollback::Input { left: rng.bool(), right: rng.bool(), jump: rng.bool() })
    });
    counted(&mut || {
        for &input in &inputs {
            let (save, _checksum) = black_box((scene.clone(), scene.checksum()?));
            scene.clone_from(&save);
            scene.game.inputs = input;
            scene.update()?;
        }
        Ok(())
    })?;
    Ok(inputs.len())
}
