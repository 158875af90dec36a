use pixelstep::prelude::*;
use pixelstep::{Cx, Error, Touch};
use serde::{Deserialize, Serialize};

use crate::{CARGO, Player};

const ROPE: Fx = fx!(80);
const THROW_SPEED: Fx = fx!(10);
const PULL_SPEED: Fx = fx!(4);

/// A grappling hook. It pulls a crate to its thrower, or its thrower to a wall, and then lets go.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Grapple {
    thrower: ActorId,
    grip: Grip,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Grip {
    /// It flies at this many pixels a frame.
    Flying(Vec2),
    Wall,
    Crate(ActorId),
}

impl Grapple {
    /// Throws a hook from the centre of `thrower`, at an angle in radians. 0 is to the right.
    ///
    /// # Errors
    ///
    /// If the thrower is gone.
    pub fn throw<G, I>(cx: &mut Cx<G, I>, thrower: ActorId, angle: Fx) -> Result<ActorId, Error> {
        let Point { x, y } = cx.world().actor(thrower)?.rect().center();
        let body = Actor::new(Rect::new(x, y, 1, 1)).bullet().sensing(CARGO);
        let grip = Grip::Flying(Vec2::from_angle(angle) * THROW_SPEED);
        cx.spawn_actor(body, Self { thrower, grip })
    }

    /// Plays one frame, and returns whether the hook is still out.
    fn play<G>(&mut self, cx: &mut ActorCx<G>) -> Result<bool, Error> {
        let rope = Vec2::from(cx.position() - cx.world().actor(self.thrower)?.rect().center());
        match self.grip {
            Grip::Flying(speed) => {
                if cx.move_by(speed).any() {
                    self.grip = Grip::Wall;
                }
                Ok(rope.length() < ROPE)
            }
            Grip::Wall => {
                // The thrower skips its own next update, and so its gravity.
                cx.pause(self.thrower, 1)?;
                if let Some(player) = cx.behavior_mut::<Player>(self.thrower) {
                    player.controller.set_speed(Vec2::ZERO);
                }
                Ok(pull(cx.other_actor(self.thrower)?, rope))
            }
            Grip::Crate(cargo) => {
                let goes_on = pull(cx.other_actor(cargo)?, -rope);
                cx.place(cx.world().actor(cargo)?.rect().center())?;
                Ok(goes_on)
            }
        }
    }
}

/// Moves an actor along the rope, and returns whether it can go further. It may slide along a floor.
fn pull(mut actor: ActorMut<'_>, rope: Vec2) -> bool {
    let hits = actor.move_by(Vec2::ZERO.approach(rope, PULL_SPEED));
    let head_on = if rope.x.abs() > rope.y.abs() { hits.x } else { hits.y };
    head_on.is_none() && rope.length() > PULL_SPEED
}

impl<G> ActorBehavior<G> for Grapple {
    fn update(&mut self, cx: &mut ActorCx<G>) {
        if self.play(cx) != Ok(true) {
            cx.despawn();
        }
    }

    fn on_touch(&mut self, cx: &mut ActorCx<G>, touch: Touch) {
        self.grip = Grip::Crate(touch.other);
        cx.set_sensing(Layers::NONE);
    }
}
