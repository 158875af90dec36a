use actor_core::{Axis, Dir, Fx, Pixels, Rect, Riding, Vec2};
use collision_system::ActorMut;

use crate::{Controller, PlayerCx, Side, State};

/// A way in which something throws the player, for [`Controller::bounce`]. Each [`Rect`] is the box
/// of the thing that throws, and the player is lined up with it.
///
/// "Up" and the sides are relative to the player, so they turn with its
/// [gravity](Controller::gravity).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bounce {
    /// Throws the player straight up from the top of the box, as a spring on the floor does.
    Big(Rect),
    /// Throws the player up from the top of the box, as an enemy's head does. The player keeps its
    /// sideways speed, and goes higher if jump is held.
    Small(Rect),
    /// Throws the player up and towards the given side, from the box's edge on that side, as a
    /// spring on a wall does.
    Side(Rect, Side),
    /// Throws the player back from what a dash ran into: up, and towards the given side if there is
    /// one. It refills nothing.
    Rebound(Option<Side>),
}

impl Controller {
    /// Throws the player, as a spring or an enemy's head does. It works in any state.
    ///
    /// Every bounce except a [`Rebound`](Bounce::Rebound) also lines the body up with what threw
    /// it, and gives back the player's dashes, air jumps and stamina.
    ///
    /// ```
    /// use pixelstep::controller::{Bounce, Controller};
    /// use pixelstep::prelude::*;
    ///
    /// # let (mut world, mut controller) = (CollisionSystem::new(), Controller::default());
    /// # let player = world.add_actor(controller.actor(Point::new(8, 40)))?;
    /// let spring = Rect::new(0, 34, 16, 6);
    /// controller.bounce(Bounce::Big(spring), world.actor_mut(player)?);
    /// assert_eq!((controller.speed().y, world.actor(player)?.rect().bottom()), (fx!(-185), 34));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "spring", alias = "stomp", alias = "knockback")]
    pub fn bounce(&mut self, bounce: Bounce, mut body: ActorMut<'_>) {
        PlayerCx::lend(self, body.reborrow(), |player| player.throw(bounce));
    }
}

impl PlayerCx<'_> {
    pub(crate) fn throw(&mut self, bounce: Bounce) {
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
        self.line_up(bounce);
        self.body.ride(Riding::SolidSide, Dir::Down);
    }

    /// Lines the player up with what threw it, as far as nothing is in the way.
    fn line_up(&mut self, bounce: Bounce) {
        let own = self.body.rect();
        match bounce {
            Bounce::Big(source) | Bounce::Small(source) => {
                self.shift(Axis::Y, self.nearest_copy(source).y.saturating_sub(own.bottom()));
            }
            Bounce::Side(source, side) => {
                let (source, limit) =
                    (self.nearest_copy(source), Pixels::from(self.tuning.bounce.side_shift));
                let down = source.center().y.saturating_sub(own.bottom());
                self.shift(Axis::Y, down.clamp(-limit, limit));
                let (face, back) = (source.edge(side.dir()), own.edge(side.opposite().dir()));
                self.shift(Axis::X, face.saturating_sub(back));
            }
            Bounce::Rebound(_) => {}
        }
    }

    /// A rectangle of the world as the player sees it, through the seam if that is nearer.
    fn nearest_copy(&self, rect: Rect) -> Rect {
        let (from, to) = (self.body.actor.rect().center(), rect.center());
        let detour = self.body.actor.world().shortest_offset(from, to) - (to - from);
        self.gravity.to_own(rect.translated(detour))
    }

    fn shift(&mut self, axis: Axis, pixels: Pixels) {
        let Some(dir) = axis.dir(pixels) else { return };
        let mut distance = pixels.saturating_abs();
        if self.ducking && self.tuning.quirks.standing_bounce {
            distance = self.body.gap_from(self.hitbox(false), dir, distance).unwrap_or(distance);
        }
        self.body.move_exact(axis, distance * dir.sign());
    }

    fn spring(&mut self, speed: Vec2) {
        let frames = self.tuning.bounce.hold_frames;
        self.take_off(speed, frames);
        self.hold.make_automatic(0);
        self.coyote = 0;
        self.refill();
    }
}
