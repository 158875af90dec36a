use mechanics::{Beetle, Sword};
use pixelstep::prelude::*;
use pixelstep::trace::assert_trace;

use crate::{IDLE, RIGHT, Stage};

impl Stage {
    fn beetle(&mut self, name: &str, x: Pixels, speed: Fx) -> ActorId {
        let body = Beetle::actor(Rect::new(x, 92, 8, 8));
        let beetle = self.scene.spawn_actor(body, Beetle { speed }).unwrap();
        self.trace.follow(&mut self.scene, name, beetle).unwrap();
        beetle
    }
}

#[test]
fn a_beetle_that_is_landed_on_dies_and_bounces_the_player() {
    let mut stage = Stage::new(10, 80);
    let beetle = stage.beetle("beetle", 12, fx!(-0.5));
    stage.play(IDLE, 16);
    assert!(!stage.scene.world().contains(beetle) && !stage.player().is_dead);
    assert!(stage.feet().y < 92 && stage.player().controller.speed().y < Fx::ZERO);
    assert_trace!("beetle_stomped", stage.trace);
}

#[test]
fn a_beetle_turns_at_a_wall_and_kills_a_player_that_it_walks_into() {
    let mut stage = Stage::new(10, 100);
    stage.wall(Rect::new(30, 0, 8, 100));
    let beetle = stage.beetle("beetle", 20, fx!(1));
    stage.play(IDLE, 11);
    assert!(!stage.player().is_dead);
    stage.play(IDLE, 1);
    assert!(stage.scene.world().contains(beetle) && stage.player().is_dead);
    assert_trace!("beetle_bites", stage.trace);
}

#[test]
fn a_sword_hit_stops_the_two_fighters_and_nobody_else() {
    let mut stage = Stage::new(10, 100);
    let victim = stage.beetle("victim", 33, fx!(-1));
    let bystander = stage.beetle("bystander", 90, fx!(-1));
    let sword = stage.scene.edit(|cx| Sword::swing(cx, stage.player, Dir::Right)).unwrap().unwrap();
    stage.trace.follow(&mut stage.scene, "sword", sword).unwrap();
    stage.play(RIGHT, 5);
    assert_eq!(stage.scene.paused_frames(stage.player), 5);
    let before = [stage.player, victim, bystander].map(|id| stage.rect(id).x);
    stage.play(RIGHT, 5);
    let after = [stage.player, victim, bystander].map(|id| stage.rect(id).x);
    assert_eq!(after, [before[0], before[1], before[2] - 5]);
    stage.play(RIGHT, 4);
    let world = stage.scene.world();
    assert!(!world.contains(victim) && !world.contains(sword) && !stage.player().is_dead);
    assert_trace!("sword", stage.trace);
}
