//! What there is to say about a body, besides its collider and its shape.
//!
//! Defaults go unsaid, so a body that uses nothing new is saved and checksummed as it always was.
//! The names of the variants and their order are part of the save format. New state of a body needs
//! a new enum beside these, in a new version.

use actor_core::{Axis, Body, Dir, Frames, Layers, Pixels, Point, Rect, Riding, Vec2};

use super::State;
use crate::id::{ActorId, BodyId, SolidId};

/// One way in which a body differs from a new, plain one, in format version 1.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
pub(super) enum Detail {
    /// Its own switch is off. A disabled parent does not count.
    Disabled,
    Bullet,
    Blocking,
    Pusher,
    Pushable,
    Dropping,
    SensesHurtboxes,
    Remainder(Vec2),
    OneWay(Dir),
    Riding(Riding),
    /// Measured from the top left of the hitbox.
    Hurtbox(Rect),
    Parent(SolidId),
    /// How far it has gone in this frame.
    Travel(Point),
    /// One straight run of a bullet's path in this frame. There may be several, in order.
    Leg {
        from: Rect,
        dir: Dir,
        length: Pixels,
    },
    /// A solid's movement in this frame, or what an actor has learned of it.
    Lift(Vec2),
    /// The solid that last carried or pushed it in this frame.
    LiftSource(SolidId),
    /// The lift speed of an earlier frame, and for how many frames it still holds.
    LastLift {
        speed: Vec2,
        frames: Frames,
    },
    /// The one body that may carry it along a face, on that axis, in this frame.
    Carrier {
        axis: Axis,
        body: BodyId,
    },
    /// The remainder of a conveyor's surface.
    Belt(Vec2),
}

/// The same, for what version 2 added.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
pub(super) enum Addition {
    Gravity(Dir),
    Climb(u8),
    Stick(u8),
    Sensing(Layers),
    /// The actor that this trigger hangs from.
    Holder(ActorId),
}

impl State {
    /// Visits the details of a live body, in the order of their declaration.
    #[inline]
    pub(super) fn visit_details(&self, id: BodyId, mut visit: impl FnMut(Detail)) {
        let bodies = &self.bodies;
        if !bodies.own_switch(id) {
            visit(Detail::Disabled);
        }
        visit_settings(bodies.body(id), &mut visit);
        if let Some(hurtbox) = bodies.hurtbox(id) {
            visit(Detail::Hurtbox(hurtbox));
        }
        if let Some(parent) = bodies.parent(id).and_then(BodyId::as_solid) {
            visit(Detail::Parent(parent));
        }
        if bodies.travel(id) != Point::ZERO {
            visit(Detail::Travel(bodies.travel(id)));
        }
        for leg in bodies.path(id) {
            visit(Detail::Leg { from: leg.from.rect(), dir: leg.dir, length: leg.length });
        }
        self.visit_lift(id, &mut visit);
    }

    /// Visits the additions of a live body, in the order of their declaration.
    #[inline]
    pub(super) fn visit_additions(&self, id: BodyId, mut visit: impl FnMut(Addition)) {
        let (body, sensed) = (self.bodies.body(id), self.bodies.sensed_layers(id));
        if body.gravity() != Dir::Down {
            visit(Addition::Gravity(body.gravity()));
        }
        if body.climb() > 0 {
            visit(Addition::Climb(body.climb()));
        }
        if body.stick() > 0 {
            visit(Addition::Stick(body.stick()));
        }
        if sensed != Layers::NONE {
            visit(Addition::Sensing(sensed));
        }
        if let Some(holder) = self.bodies.parent(id).and_then(BodyId::as_actor) {
            visit(Addition::Holder(holder));
        }
    }

    #[inline]
    fn visit_lift(&self, id: BodyId, visit: &mut impl FnMut(Detail)) {
        let Some(lift) = self.lifts.get(&self.bodies, id) else { return };
        if lift.current != Vec2::ZERO {
            visit(Detail::Lift(lift.current));
        }
        if let Some(source) = lift.source {
            visit(Detail::LiftSource(source));
        }
        if lift.frames_left > 0 {
            visit(Detail::LastLift { speed: lift.last, frames: lift.frames_left });
        }
        for axis in Axis::ALL {
            if let Some(body) = lift.carriers[axis as usize] {
                visit(Detail::Carrier { axis, body });
            }
        }
        if lift.belt != Vec2::ZERO {
            visit(Detail::Belt(lift.belt));
        }
    }
}

#[inline]
fn visit_settings(body: &Body, visit: &mut impl FnMut(Detail)) {
    let mut visit_if = |applies: bool, detail| {
        if applies {
            visit(detail);
        }
    };
    visit_if(body.is_bullet(), Detail::Bullet);
    visit_if(body.is_blocking(), Detail::Blocking);
    visit_if(body.is_pusher(), Detail::Pusher);
    visit_if(body.is_pushable(), Detail::Pushable);
    visit_if(body.is_dropping(), Detail::Dropping);
    visit_if(body.senses_hurtboxes(), Detail::SensesHurtboxes);
    visit_if(body.remainder() != Vec2::ZERO, Detail::Remainder(body.remainder()));
    if let Some(face) = body.one_way_face() {
        visit_if(true, Detail::OneWay(face));
    }
    visit_if(body.riding() != Riding::Side(body.gravity()), Detail::Riding(body.riding()));
}

impl Detail {
    /// A number below 32 that no other detail or addition of the same body has, unless both are legs.
    #[inline]
    pub(super) const fn code(self) -> u32 {
        match self {
            Self::Disabled => 1,
            Self::Bullet => 2,
            Self::Blocking => 3,
            Self::Pusher => 4,
            Self::Pushable => 5,
            Self::Dropping => 6,
            Self::SensesHurtboxes => 7,
            Self::Remainder(_) => 8,
            Self::OneWay(_) => 9,
            Self::Riding(_) => 10,
            Self::Hurtbox(_) => 11,
            Self::Parent(_) => 12,
            Self::Travel(_) => 13,
            Self::Leg { .. } => 14,
            Self::Lift(_) => 15,
            Self::LiftSource(_) => 16,
            Self::LastLift { .. } => 17,
            Self::Carrier { axis: Axis::X, .. } => 18,
            Self::Carrier { axis: Axis::Y, .. } => 19,
            Self::Belt(_) => 20,
        }
    }
}

impl Addition {
    /// See [`Detail::code`].
    pub(super) const fn code(self) -> u32 {
        match self {
            Self::Gravity(_) => 21,
            Self::Climb(_) => 22,
            Self::Stick(_) => 23,
            Self::Sensing(_) => 24,
            Self::Holder(_) => 25,
        }
    }
}
