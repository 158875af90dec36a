//! Following the ground: the rise before a sideways step, and the sinking after it.

use std::cmp::Reverse;

use actor_core::{Dir, Pixels};
use collision_system::BodyKind;

use super::motion::{Done, Motion, edge_towards};
use crate::script::Name;

impl Motion<'_> {
    fn down(&self, actor: Name) -> Dir {
        self.model.body(actor).gravity()
    }

    /// Whether the actor is a follower, and this move is sideways for it.
    pub(super) fn follows(&self, actor: Name) -> bool {
        let body = self.model.body(actor);
        (body.climb() > 0 || body.stick() > 0) && body.gravity().axis() != self.dir.axis()
    }

    /// How far below the actor the ground is, if that is at most `limit`.
    pub(super) fn height_above_ground(&self, actor: Name, limit: Pixels) -> Option<Pixels> {
        let hit = self.model.probe(actor, self.down(actor), limit + 1, self.options(actor))?;
        Some(hit.moved)
    }

    /// In the air an actor climbs only what it could have walked up.
    pub(super) fn highest_rise(&self, actor: Name) -> Pixels {
        let climb = if self.follows(actor) { self.model.body(actor).climb().into() } else { 0 };
        self.height_above_ground(actor, climb).map_or(0, |height| climb - height)
    }

    /// The rises that an actor tries, in order.
    pub(super) fn rises(&self, actor: Name) -> Vec<Pixels> {
        if !self.follows(actor) {
            return vec![0];
        }
        let highest = self.highest_rise(actor);
        let onto_one_ways = (1..=highest).rev().filter(|&rise| self.mounts_one_way(actor, rise));
        onto_one_ways.chain(0..=highest).collect()
    }

    /// Whether a step after this rise would stand the actor on a one-way that the level step enters.
    fn mounts_one_way(&self, actor: Name, rise: Pixels) -> bool {
        let (model, down, from) = (&*self.model, self.down(actor), self.model.rect(actor));
        let level = from.translated(self.dir.offset(1));
        let raised = level.translated(down.offset(-rise));
        let mut colliders = model.colliders(actor, level, self.options(actor));
        colliders.retain(|other| !self.moving_solids.contains(other));
        colliders.into_iter().flat_map(|other| model.parts_in(other, level)).any(|part| {
            part.face.is_some()
                && !part.touches(from)
                && part.blocks(raised, down, model.body(actor).is_dropping())
        })
    }

    /// Whether the actor got that far up. If not, the caller must undo what was done.
    pub(super) fn rise(&mut self, actor: Name, pixels: Pixels) -> bool {
        (0..pixels).all(|_| self.lift(actor, self.down(actor).opposite(), &[]))
    }

    /// Takes an actor one pixel up, after the blocking actors above it. `below` are lifting it.
    fn lift(&mut self, actor: Name, up: Dir, below: &[Name]) -> bool {
        let below = [below, &[actor]].concat();
        while let Some(above) = self.obstacles(actor, up).first().map(|obstacle| obstacle.id) {
            let is_load = self.model.kind(above) == BodyKind::Actor && !below.contains(&above);
            if self.is_alone || !is_load || !self.lift(above, up, &below) {
                return false;
            }
        }
        self.go(actor, up);
        true
    }

    /// Sinks each follower that was on the ground before its step, lowest first.
    pub(super) fn sink_all(&mut self) {
        let mut sinking = Vec::from_iter(self.done.iter().filter_map(|&done| match done {
            Done::Stepped { actor, was_on_ground: true, .. } => Some(actor),
            _ => None,
        }));
        sinking.sort_by_key(|&actor| {
            (Reverse(edge_towards(self.model.rect(actor), self.down(actor))), actor)
        });
        for actor in sinking {
            let stick = self.model.body(actor).stick().into();
            for _ in 0..self.height_above_ground(actor, stick).unwrap_or(0) {
                self.sink(actor);
            }
        }
    }

    /// Takes an actor one pixel down, and after it each actor that stands on it now and can go.
    fn sink(&mut self, actor: Name) {
        let down = self.down(actor);
        let rides = self.model.rides_on_actor(actor, down.axis(), self.options(actor));
        self.go(actor, down);
        for ride in rides {
            if !self.is_alone && self.obstacles(ride.rider, down).is_empty() {
                self.sink(ride.rider);
            }
        }
    }
}
