use mechanics::{CARGO, Grapple};
use pixelstep::prelude::*;
use pixelstep::trace::assert_trace;

use crate::{IDLE, Stage};

impl Stage {
    fn throw(&mut self, angle: Fx) -> ActorId {
        let hook = self.scene.edit(|cx| Grapple::throw(cx, self.player, angle)).unwrap().unwrap();
        self.trace.follow(&mut self.scene, "hook", hook).unwrap();
        hook
    }
}

#[test]
fn a_hook_pulls_a_thin_crate_from_before_a_wall_to_the_player() {
    let mut stage = Stage::new(10, 100);
    stage.wall(Rect::new(48, 0, 8, 100));
    let body = Actor::new(Rect::new(42, 90, 4, 10)).with_layer(CARGO).pushable();
    let cargo = stage.scene.spawn_actor(body, ()).unwrap();
    stage.trace.follow(&mut stage.scene, "crate", cargo).unwrap();
    let hook = stage.throw(Fx::ZERO);
    stage.play(IDLE, 14);
    assert_eq!((stage.rect(cargo).x, stage.feet().x), (14, 10));
    assert!(!stage.scene.world().contains(hook));
    assert_trace!("grapple_crate", stage.trace);
}

#[test]
fn a_hook_in_a_wall_pulls_the_player_up_to_it() {
    let mut stage = Stage::new(10, 100);
    stage.wall(Rect::new(48, 0, 8, 100));
    let hook = stage.throw(-Fx::PI / 6);
    stage.play(IDLE, 16);
    assert_eq!(stage.rect(stage.player).right(), 48);
    assert!(stage.feet().y < 85 && !stage.scene.world().contains(hook));
    stage.play(IDLE, 4);
    assert_trace!("grapple_wall", stage.trace);
}

#[test]
fn a_hook_that_meets_nothing_ends_with_its_rope() {
    let mut stage = Stage::new(10, 100);
    let hook = stage.throw(Fx::PI);
    stage.play(IDLE, 9);
    assert!(!stage.scene.world().contains(hook) && stage.feet() == Point::new(10, 100));
}
