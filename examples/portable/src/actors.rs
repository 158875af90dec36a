use pixelstep::Cx;
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Game;
use crate::game::CREATURES;
use crate::game::vanish;

const IN_THE_ROOM: &str = "the room is inside the world";

fn fall(cx: &mut ActorCx<Game>, speed: &mut Fx) {
    *speed = speed.approach(fx!(5.5), fx!(0.23));
    if cx.move_y(*speed).is_some() {
        *speed = Fx::ZERO;
    }
}

/// What one breed of [`Walker`] does of its own.
pub(crate) trait Gait: Clone + Default + Send + Sync + 'static {
    fn body(hitbox: Rect) -> Actor;
    fn steer(&mut self, cx: &mut ActorCx<Game>, speed: &mut Vec2);

    fn held_wall(&self) -> Option<Dir> {
        None
    }
}

/// Wanders until it is squished, shot or old, and is then replaced.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Walker<T> {
    gait: T,
    pub(crate) speed: Vec2,
    frames_left: i32,
}

impl<T: Gait> Walker<T> {
    pub(crate) fn spawn<I>(cx: &mut Cx<Game, I>) {
        let body = T::body(cx.game.drop_zone(6, 9)).with_layer(CREATURES);
        let walker =
            Self { gait: T::default(), speed: Vec2::ZERO, frames_left: 300 + cx.game.roll(900) };
        cx.spawn_actor(body, walker).expect(IN_THE_ROOM);
    }
}

impl<T: Gait> ActorBehavior<Game> for Walker<T> {
    fn update(&mut self, cx: &mut ActorCx<Game>) {
        if cx.game.roll(40) == 0 {
            self.speed.x = cx.game.speed(fx!(2.5));
            let drops = cx.game.roll(5) == 0;
            cx.body().set_dropping(drops);
        }
        self.gait.steer(cx, &mut self.speed);
        if self.gait.held_wall().is_none() {
            cx.move_x(self.speed.x);
            fall(cx, &mut self.speed.y);
        }
        self.frames_left -= 1;
        if self.frames_left == 0 {
            vanish(cx);
        }
    }

    fn is_riding(&self, actor: ActorRef<'_>, solid: SolidRef<'_>) -> bool {
        let holds =
            |side| actor.probe(side, 1).and_then(|hit| hit.other) == Some(solid.id().into());
        self.gait.held_wall().is_some_and(holds) || actor.rides(solid.id())
    }

    fn on_squish(&mut self, cx: &mut ActorCx<Game>, _: Squish) {
        cx.game.tally.squishes += 1;
        if cx.body().nudge(2).is_err() {
            vanish(cx);
        }
    }

    fn on_despawn(&mut self, cx: &mut ActorCx<Game>) {
        cx.game.tally.respawns += 1;
        Self::spawn(cx);
    }
}

/// Pushes crates, and jumps with the speed of its lift.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Hopper;

impl Gait for Hopper {
    fn body(hitbox: Rect) -> Actor {
        Actor::new(hitbox).pusher().with_hurtbox(Rect::new(1, 2, 4, 5))
    }

    fn steer(&mut self, cx: &mut ActorCx<Game>, speed: &mut Vec2) {
        if cx.on_ground() && cx.game.roll(30) == 0 {
            cx.game.tally.lift_jumps += u32::from(cx.lift_speed() != Vec2::ZERO);
            *speed = Vec2::new(speed.x, fx!(-4.2)) + cx.lift_speed();
        }
    }
}

/// Holds on to walls, and rides them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Climber {
    wall: Option<Dir>,
}

impl Gait for Climber {
    fn body(hitbox: Rect) -> Actor {
        Actor::new(hitbox).bullet()
    }

    fn steer(&mut self, cx: &mut ActorCx<Game>, speed: &mut Vec2) {
        self.wall = Axis::X.dir(speed.x.signum()).filter(|&side| cx.is_blocked(side));
        if self.wall.is_some() {
            cx.game.tally.wall_rides += u32::from(cx.lift_speed() != Vec2::ZERO);
            cx.move_y(fx!(-0.4));
        }
    }

    fn held_wall(&self) -> Option<Dir> {
        self.wall
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Crate {
    fall: Fx,
}

impl Crate {
    pub(crate) fn spawn<I>(cx: &mut Cx<Game, I>) {
        let body = Actor::new(cx.game.drop_zone(8, 8)).pushable();
        cx.spawn_actor(body, Self { fall: Fx::ZERO }).expect(IN_THE_ROOM);
    }
}

impl ActorBehavior<Game> for Crate {
    fn update(&mut self, cx: &mut ActorCx<Game>) {
        fall(cx, &mut self.fall);
        if cx.game.roll(1500) == 0 {
            cx.despawn();
        }
    }

    fn on_despawn(&mut self, cx: &mut ActorCx<Game>) {
        Self::spawn(cx);
    }
}
