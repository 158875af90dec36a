//! What a world says after a call, in terms that can be compared between worlds.

use actor_core::{Body, Cell, Dir, Hit, Pixels, Point, Rect, Vec2};
use collision_system::Phase;

use super::Name;

/// What one call returned. A call fills only the fields that apply to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Answer {
    pub(crate) hit: Option<Hit<Name>>,
    pub(crate) squishes: Vec<Squished>,
    pub(crate) touch: Option<Touch>,
    pub(crate) offset: Option<Point>,
    pub(crate) on_ground: bool,
    pub(crate) reports: Vec<Report>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Squished {
    pub(crate) actor: Name,
    pub(crate) pusher: Name,
    pub(crate) blocker: Option<Name>,
    pub(crate) dir: Dir,
    pub(crate) target: Point,
}

/// What `collision_detect` found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Touch {
    pub(crate) other: Name,
    pub(crate) tile: Option<Cell>,
    pub(crate) rect: Rect,
}

/// A contact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Report {
    pub(crate) trigger: Name,
    pub(crate) other: Name,
    pub(crate) phase: Phase,
    pub(crate) distance: Option<Pixels>,
}

/// What can be read about a body between calls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) name: Name,
    pub(crate) parent: Option<Name>,
    pub(crate) travel: Point,
    pub(crate) lift_speed: Vec2,
    pub(crate) body: Body,
}

impl Answer {
    /// The part that does not depend on positions, directions or reading order.
    pub(crate) fn placeless(self) -> impl PartialEq + std::fmt::Debug {
        let hit = self.hit.map(|hit| (hit.other, hit.moved, hit.left));
        let squishes =
            Vec::from_iter(self.squishes.iter().map(|it| (it.actor, it.pusher, it.blocker)));
        (hit, squishes, self.touch.map(|touch| touch.other), self.on_ground, self.reports)
    }
}
