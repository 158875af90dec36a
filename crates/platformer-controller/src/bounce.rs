use actor_core::{Anchor, Axis, Dir, Fx, Pixels, Rect, Riding, Vec2};
use collision_system::ActorMut;

use crate::{BodyTuning, Controller, Side, State};

/// Something that throws the player. A [`Rect`] is that thing's, to line the player up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bounce {
    /// Straight up from its top: a spring on the floor.
    Big(Rect),
    /// Up from its top, keeping the sideways speed: an enemy's head. Holding jump goes higher.
    Small(Rect),
    /// Up and towards that side, from its edge on that side: a spring on a wall.
    Side(Rect, Side),
    /// Back from what a dash ran into: up, and towards that side if there is one. It refills nothing.
    Rebound(Option<Side>),
}

impl Bounce {
    /// Lines the player up with what threw it, as far as nothing is in the way.
    ///
    /// `standing` is a hitbox that must also have a free way.
    fn align(self, mut body: ActorMut<'_>, side_shift: Pixels, standing: Option<BodyTuning>) {
        let own = body.rect();
        let mut shift = |axis: Axis, mut pixels: Pixels| {
            if let (Some(boxes), Some(dir)) = (standing, axis.dir(pixels)) {
                let hitbox = boxes.hitbox(body.rect().point(Anchor::Bottom), false);
                if let Ok(Some(hit)) = body.probe_from(hitbox, dir, pixels.saturating_abs()) {
                    pixels = hit.moved * dir.sign();
                }
            }
            body.move_exact(axis, pixels);
        };
        match self {
            Self::Big(source) | Self::Small(source) => {
                shift(Axis::Y, source.y.saturating_sub(own.bottom()));
            }
            Self::Side(source, side) => {
                let down = source.center().y.saturating_sub(own.bottom());
                shift(Axis::Y, down.clamp(-side_shift, side_shift));
                let (face, back) = (source.edge(side.dir()), own.edge(side.opposite().dir()));
                shift(Axis::X, face.saturating_sub(back));
            }
            Self::Rebound(_) => {}
        }
        body.set_riding(Riding::SolidSide(Dir::Down));
    }
}

impl Controller {
    /// Throws the player, in whatever state, lines its body up with what threw it, and gives back
    /// its dashes and stamina.
    ///
    /// ```
    /// # use actor_core::{Point, Rect, fx};
    /// # use collision_system::CollisionSystem;
    /// # use platformer_controller::{Bounce, Controller};
    /// # let (mut world, mut controller) = (CollisionSystem::new(), Controller::default());
    /// # let player = world.add_actor(controller.actor(Point::new(8, 40)))?;
    /// let spring = Rect::new(0, 34, 16, 6);
    /// controller.bounce(Bounce::Big(spring), world.actor_mut(player)?);
    /// assert_eq!((controller.speed().y, world.actor(player)?.rect().bottom()), (fx!(-185), 34));
    /// # Ok::<(), collision_system::Error>(())
    /// ```
    pub fn bounce(&mut self, bounce: Bounce, body: ActorMut<'_>) {
        let tuning = self.tuning.bounce;
        self.switch_to(State::Normal);
        match bounce {
            Bounce::Big(_) => self.spring(Vec2::new(Fx::ZERO, -tuning.big_speed)),
            Bounce::Small(_) => {
                self.spring(Vec2::new(self.speed.x, -tuning.small_speed));
                self.hold.make_automatic(tuning.small_auto_hold_frames.max(1));
            }
            Bounce::Side(_, side) => {
                self.spring(Vec2::new(tuning.side_speed_x * side.sign(), -tuning.side_speed_y));
                self.force_steering(Some(side), tuning.side_forced_frames);
            }
            Bounce::Rebound(side) => {
                let sideways = tuning.rebound_speed_x * side.map_or(0, Side::sign);
                self.take_off(
                    Vec2::new(sideways, -tuning.rebound_speed_y),
                    tuning.rebound_hold_frames,
                );
                self.hold.make_automatic(0);
                self.forced_frames = 0;
            }
        }
        let standing =
            (self.ducking && self.tuning.quirks.standing_bounce).then_some(self.tuning.body);
        bounce.align(body, tuning.side_shift.into(), standing);
    }

    fn spring(&mut self, speed: Vec2) {
        self.take_off(speed, self.tuning.bounce.hold_frames);
        self.hold.make_automatic(0);
        self.coyote = 0;
        self.refill();
    }
}
