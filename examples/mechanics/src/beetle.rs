use pixelstep::Touch;
use pixelstep::controller::Bounce;
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{ENEMY, PLAYER, Player};

/// An enemy that walks between walls. Landing on it kills it, and any other touch kills the player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beetle {
    /// Pixels a frame, to the right.
    pub speed: Fx,
}

impl Beetle {
    /// Its body. It looks at the player's hurtbox, which is smaller than the hitbox.
    pub fn actor(rect: Rect) -> Actor {
        Actor::new(rect).with_layer(ENEMY).sensing(PLAYER).sensing_hurtboxes()
    }
}

impl<G> ActorBehavior<G> for Beetle {
    fn update(&mut self, cx: &mut ActorCx<G>) {
        if cx.move_by(Vec2::new(self.speed, fx!(2))).x.is_some() {
            self.speed = -self.speed;
        }
    }

    fn on_touch(&mut self, cx: &mut ActorCx<G>, touch: Touch) {
        if touch.side == Some(Dir::Up) {
            let bounce = Bounce::Small(cx.rect());
            cx.with_actor(touch.other, |it: &mut Player, cx| {
                it.controller.bounce(bounce, cx.body())
            });
            cx.despawn();
        } else if let Some(player) = cx.behavior_mut::<Player>(touch.other) {
            player.is_dead = true;
        }
    }
}
