//! Builds the scene, plays it and records it.

use std::error::Error;

use pixelstep::prelude::*;
use pixelstep::trace::Trace;

use crate::coin::Coin;
use crate::falling_box::FallingBox;
use crate::player::Player;

pub(crate) const FPS: i32 = 60;

const ROOM: [&str; 9] = [
    "###################",
    "#.................#",
    "#.................#",
    "#.................#",
    "#.................#",
    "############......#",
    "#.................#",
    "#.................#",
    "###################",
];

#[derive(Clone, Copy)]
pub(crate) struct Config {
    /// The box's, in px/s².
    pub gravity: Fx,
}

/// What every behaviour sees as `cx.game`.
pub(crate) struct Game {
    pub config: Config,
    pub coins: u32,
}

pub(crate) fn play(config: Config, frames: Frames) -> Result<Trace, Box<dyn Error>> {
    let mut scene = Scene::new(Game { config, coins: 0 });
    let room = TileGrid::from_rows(Point::ZERO, Size::new(8, 8), ROOM)?;
    let room = scene.world_mut().add_grid(room)?;
    let cargo = Actor::new(Rect::new(56, 10, 8, 8)).pushable();
    let cargo = scene.spawn_actor(cargo, FallingBox::default())?;
    let player = Actor::new(Rect::new(16, 28, 6, 12)).pusher();
    let player = scene.spawn_actor(player, Player::new(cargo))?;
    let coin = scene.spawn_trigger(Trigger::new(Rect::new(91, 12, 4, 4)), Coin)?;

    let mut trace = Trace::new();
    trace.name("room", room);
    trace.follow(&mut scene, "box", cargo)?;
    trace.follow(&mut scene, "player", player)?;
    trace.follow(&mut scene, "coin", coin)?;
    for _ in 0..frames {
        scene.update()?;
        trace.record(&scene);
        if let Some(falling) = scene.behavior::<FallingBox>(cargo) {
            trace.set("box", "velocity", falling.velocity)?;
            trace.set("box", "on_ground", scene.world().actor(cargo)?.on_ground())?;
        }
        if let Some(script) = scene.behavior::<Player>(player) {
            trace.set("player", "act", script.act)?;
            trace.set("player", "coins", scene.game.coins)?;
        }
    }
    Ok(trace)
}

#[cfg(test)]
mod tests {
    use pixelstep::trace::assert_trace;

    use super::*;

    /// Change the gravity here to see what a failed snapshot says.
    #[test]
    fn the_box_ends_on_the_lower_floor() {
        let trace = play(Config { gravity: fx!(900) }, 270).unwrap();
        assert_trace!(trace.text().by_frame());
        assert_eq!(trace.track("box").unwrap().position(270), Some(Point::new(96, 56)));
    }
}
