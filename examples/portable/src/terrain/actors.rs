use pixelstep::Cx;
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Arena, CREATURES, IN_THE_ARENA, drop_zone};

/// `speed` is towards the actor's own ground.
fn fall(cx: &mut ActorCx<Arena>, speed: &mut Fx) {
    let down = cx.gravity();
    *speed = speed.approach(fx!(4.5), fx!(0.23));
    if cx.move_along(down.axis(), *speed * Fx::from(down.sign())).is_some() {
        *speed = Fx::ZERO;
    }
}

/// Follows the ground, pushes barrels, and now and then turns its gravity.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Roamer {
    run: Fx,
    fall: Fx,
}

impl Roamer {
    pub(super) fn spawn<I>(cx: &mut Cx<Arena, I>) {
        let dice = &mut cx.game.dice;
        let body = Actor::new(drop_zone(dice, 5, 7)).pusher().bullet().with_layer(CREATURES);
        let body = body.with_climb(1 + dice.roll(2) as u8).with_stick(dice.roll(3) as u8);
        let roamer = Self { run: dice.speed(fx!(2.5)), fall: Fx::ZERO };
        cx.spawn_actor(body, roamer).expect(IN_THE_ARENA);
    }
}

impl ActorBehavior<Arena> for Roamer {
    fn update(&mut self, cx: &mut ActorCx<Arena>) {
        match cx.game.dice.roll(400) {
            0..8 => self.run = cx.game.dice.speed(fx!(2.5)),
            8..16 if cx.on_ground() => self.fall = fx!(-3.6),
            16 => {
                let down = [Dir::Down, Dir::Down, Dir::Up, Dir::Left, Dir::Right];
                let down = down[cx.game.dice.roll(5) as usize];
                cx.body().set_gravity(down);
                cx.game.tally.turns_of_gravity += 1;
            }
            _ => {}
        }
        let (vertical, before) = (cx.gravity().axis(), cx.position());
        if cx.move_along(vertical.cross(), self.run).is_some() {
            self.run = -self.run;
        }
        let gone = cx.world().shortest_offset(before, cx.position());
        cx.game.tally.climbs += u32::from(gone.along(vertical) != 0);
        cx.game.tally.seam_crossings += u32::from(before + gone != cx.position());
        cx.game.tally.rides += u32::from(cx.lift_speed() != Vec2::ZERO);
        fall(cx, &mut self.fall);
    }

    fn on_squish(&mut self, cx: &mut ActorCx<Arena>, _: Squish) {
        cx.game.tally.squishes += 1;
        if cx.body().nudge(2).is_err() {
            cx.despawn();
        }
    }

    fn on_despawn(&mut self, cx: &mut ActorCx<Arena>) {
        Self::spawn(cx);
    }
}

/// A crate that rolls down whatever slope it is on.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Barrel {
    fall: Fx,
}

impl Barrel {
    pub(super) fn spawn<I>(cx: &mut Cx<Arena, I>) {
        let body = Actor::new(drop_zone(&mut cx.game.dice, 6, 8)).pushable();
        cx.spawn_actor(body.with_climb(1).with_stick(1), Self::default()).expect(IN_THE_ARENA);
    }
}

impl ActorBehavior<Arena> for Barrel {
    fn update(&mut self, cx: &mut ActorCx<Arena>) {
        if let Some(lean) = cx.body().surface(Dir::Down, 3).filter(|lean| lean.y != 0) {
            cx.move_x(Fx::ratio(lean.y, 7));
            cx.game.tally.slides += 1;
        }
        fall(cx, &mut self.fall);
        if cx.game.dice.roll(700) == 0 {
            cx.despawn();
        }
    }

    fn on_despawn(&mut self, cx: &mut ActorCx<Arena>) {
        Self::spawn(cx);
    }
}
