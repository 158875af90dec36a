//! Lift speed: what an actor learns from the solid that carries or pushes it.

use actor_core::Vec2;
use collision_system::BodyKind;

use super::Model;
use crate::script::Name;

/// For how many further frames an actor keeps a lift speed.
const LIFT_FRAMES: u32 = 10;

#[derive(Clone, Default)]
pub(super) struct Lift {
    /// A solid's unrounded movement in this frame. For an actor, what it last learned in it.
    pub(super) now: Vec2,
    /// The solid that last carried or pushed this actor in this frame.
    source: Option<Name>,
    /// The last value of an earlier frame that was not zero, and the frames that it still lasts.
    earlier: Vec2,
    frames_left: u32,
    /// The remainder of a conveyor's surface.
    pub(super) belt: Vec2,
}

impl Model {
    pub(super) fn learn_lift(&mut self, actor: Name, solid: Name) {
        let now = self.things[&solid].lift.now;
        let lift = &mut self.thing_mut(actor).lift;
        (lift.source, lift.now) = (Some(solid), now);
    }

    /// The source's later moves in the frame count too, for as long as it exists.
    fn lift_in_this_frame(&self, name: Name) -> Vec2 {
        let own = &self.things[&name];
        own.lift.source.and_then(|source| self.things.get(&source)).unwrap_or(own).lift.now
    }

    pub(super) fn lift_speed(&self, name: Name) -> Vec2 {
        let (now, lift) = (self.lift_in_this_frame(name), &self.things[&name].lift);
        if now == Vec2::ZERO && lift.frames_left > 0 { lift.earlier } else { now }
    }

    pub(super) fn age_lifts(&mut self) {
        let speeds = Vec::from_iter(self.things.keys().map(|&name| self.lift_in_this_frame(name)));
        for (thing, speed) in self.things.values_mut().zip(speeds) {
            let lift = &mut thing.lift;
            if speed == Vec2::ZERO {
                lift.frames_left = lift.frames_left.saturating_sub(1);
                lift.belt = Vec2::ZERO;
            } else {
                lift.earlier = speed;
                lift.frames_left = if thing.spec.kind == BodyKind::Actor { LIFT_FRAMES } else { 1 };
            }
            (lift.now, lift.source) = (Vec2::ZERO, None);
        }
    }
}
