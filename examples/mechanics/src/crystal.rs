use pixelstep::controller::State;
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Player;

const REACH: Pixels = 4;
const THROW: Vec2 = Vec2::new(Fx::ratio(200, 60), Fx::ratio(-80, 60));
const GRAVITY: Fx = Fx::ratio(800, 60 * 60);
const TOP_SPEED: Fx = Fx::ratio(200, 60);
const FRICTION: Fx = Fx::ratio(800, 60 * 60);

/// Something to carry while grab is held. Letting go throws it, or drops it if down is held.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Crystal {
    /// Pixels a frame.
    speed: Vec2,
    carrier: Option<BodyId>,
}

impl<G> ActorBehavior<G> for Crystal {
    fn update(&mut self, cx: &mut ActorCx<G>) {
        self.carrier = self.carrier.or_else(|| taker(cx));
        if self.carrier.is_none_or(|carrier| self.be_carried(cx, carrier).is_none()) {
            self.carrier = None;
            cx.set_enabled(true);
            self.fly(cx);
        }
    }
}

impl Crystal {
    /// `None` if the carrier is gone.
    fn be_carried<G>(&mut self, cx: &mut ActorCx<G>, carrier: BodyId) -> Option<()> {
        let (hands, size) = (cx.world().body(carrier).ok()?.rect(), cx.rect().size());
        let player = cx.behavior_mut::<Player>(carrier)?;
        let (facing, input) = (player.controller.facing().sign(), player.input);
        let is_held = input.grab() && !player.is_dead;
        player.is_carrying = is_held;
        // While it is held it is disabled, and may stick into a wall or a ceiling.
        let overhead = Rect::anchored(
            Anchor::Bottom,
            hands.point(Anchor::Top) + Point::new(2 * facing, 0),
            size,
        );
        cx.set_enabled(!is_held);
        if is_held {
            return cx.place(overhead.position()).ok();
        }
        // So it sets out from the carrier, who is on the right side of any wall.
        cx.place(Rect::anchored(Anchor::Bottom, hands.point(Anchor::Bottom), size).position())
            .ok()?;
        if cx.nudge(size.w.max(size.h)).is_ok() {
            cx.move_to(overhead.position().into());
        }
        self.speed = if input.y() > 0 { Vec2::ZERO } else { Vec2::new(THROW.x * facing, THROW.y) };
        self.carrier = None;
        Some(())
    }

    fn fly<G>(&mut self, cx: &mut ActorCx<G>) {
        if self.speed.y >= Fx::ZERO && cx.on_ground() {
            self.speed = Vec2::new(self.speed.x.approach(Fx::ZERO, FRICTION), Fx::ZERO);
        } else {
            self.speed.y = self.speed.y.approach(TOP_SPEED, GRAVITY);
        }
        for hit in cx.move_by(self.speed) {
            self.speed[hit.dir.axis()] *=
                if hit.dir.axis() == Axis::X { fx!(-0.4) } else { Fx::ZERO };
        }
    }
}

/// A player within reach who grabs with empty hands.
fn taker<G>(cx: &ActorCx<G>) -> Option<BodyId> {
    cx.world().overlapping(cx.rect().inflated(REACH), Filter::ACTORS).find(|&id| {
        cx.behavior::<Player>(id).is_some_and(|player| {
            player.input.grab() && !player.is_carrying && player.controller.state() == State::Normal
        })
    })
}
