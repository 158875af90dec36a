use std::error::Error;

use pixelstep::level::{Room, Rules};
use pixelstep::prelude::*;
use pixelstep::trace::{Inputs, Trace};

const ROOM: &str = "\
#..............#
#..............#
#........####..#
#.P......####..#
################";

const RUN: Fx = fx!(1.5);
const JUMP: Fx = fx!(-3.5);
const GRAVITY: Fx = fx!(0.25);

/// What every behaviour can see.
#[derive(Clone, Default)]
struct Game {
    held: Buttons,
}

#[derive(Clone, Default)]
struct Player {
    speed: Vec2,
    held_before: Buttons,
}

impl ActorBehavior<Game> for Player {
    fn update(&mut self, cx: &mut ActorCx<Game>) {
        let held = cx.game.held;
        self.speed.x = self.speed.x.approach(RUN * held.x(), fx!(0.5));
        if !cx.on_ground() {
            self.speed.y += GRAVITY;
        } else if held.pressed_since(self.held_before).jump() {
            self.speed.y = JUMP;
        }
        self.held_before = held;

        // A move gives a hit when something stopped it.
        if cx.move_x(self.speed.x).is_some() {
            self.speed.x = Fx::ZERO;
        }
        if cx.move_y(self.speed.y).is_some() {
            self.speed.y = Fx::ZERO;
        }
    }
}

/// Plays `inputs` from the start, and records the player.
fn play(inputs: &str) -> Result<Trace, Box<dyn Error>> {
    let room = Room::from_ascii(ROOM)?;
    let mut scene = Scene::new(Game::default());
    room.spawn(&mut scene, &Rules::new())?;
    let start = room.entity("P").ok_or("the room has no P")?;
    let player = scene.spawn_actor(Actor::new(start.rect()), Player::default())?;

    let mut trace = Trace::new();
    trace.follow(&mut scene, "player", player)?;
    for held in inputs.parse::<Inputs>()?.iter() {
        scene.game.held = held;
        scene.update()?;
        trace.record(&scene);
    }
    Ok(trace)
}

/// Run right for 20 frames, jump and go on for 22, then let go.
const HOP: &str = "20,R\n22,R,J\n10";

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", play(HOP)?.picture().to_ascii());
    Ok(())
}

#[test]
fn the_player_can_jump_onto_the_ledge() {
    let trace = play(HOP).unwrap();
    pixelstep::trace::assert_trace!(trace);
    assert_eq!(trace.track("player").unwrap().position(52), Some(Point::new(79, 8)));
}
