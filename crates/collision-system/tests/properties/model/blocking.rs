//! What is in an actor's way.

use actor_core::{Dir, Hit, Obstacle, Pixels, Point, Rect};
use collision_system::BodyKind;

use super::Model;
use super::form::Part;
use crate::script::{Name, Options, Touch};

impl Model {
    /// Whether `name`, moving with these options, interacts with `other`.
    pub(super) fn interacts(&self, name: Name, other: Name, options: Options) -> bool {
        let mut own = *self.body(name);
        own.collider_mut().mask = options.mask.unwrap_or(own.mask());
        name != other && options.ignoring != Some(other) && own.interacts(self.body(other))
    }

    pub(super) fn is_blocking_actor(&self, name: Name) -> bool {
        self.kind(name) == BodyKind::Actor && self.body(name).is_blocking()
    }

    /// The bodies near `area` that can stop this one: solids, grids and, for a blocking actor,
    /// other blocking actors. They come oldest first.
    pub(super) fn colliders(&self, name: Name, area: Rect, options: Options) -> Vec<Name> {
        let near = self.things.iter().filter(|(_, thing)| self.meet(thing.spec.body.rect(), area));
        let can_stop = |&other: &Name| match self.kind(other) {
            BodyKind::Solid | BodyKind::Grid => true,
            _ => self.is_blocking_actor(name) && self.is_blocking_actor(other),
        };
        let near = near.map(|(&other, _)| other).filter(can_stop);
        near.filter(|&other| self.interacts(name, other, options)).collect()
    }

    /// All that would stop the body from stepping in `dir` if it were at `from`, oldest first.
    pub(super) fn obstacles(
        &self,
        name: Name,
        from: Rect,
        dir: Dir,
        options: Options,
    ) -> Vec<Obstacle<Name>> {
        let to = from.translated(dir.offset(1));
        let in_the_way = |other: Name| {
            let mut obstacle = Obstacle::new(other).with_tag(self.body(other).tag());
            if self.kind(other) == BodyKind::Actor {
                let is_entered = |part: &Part| !part.touches(from);
                return self.parts_in(other, to).iter().any(is_entered).then_some(obstacle);
            }
            obstacle.tile =
                self.blocking_part(other, from, dir, self.body(name).is_dropping())?.tile;
            Some(obstacle)
        };
        self.colliders(name, to, options).into_iter().filter_map(in_the_way).collect()
    }

    /// What a straight move would hit, if nothing gave way.
    pub(super) fn probe(
        &self,
        name: Name,
        dir: Dir,
        distance: Pixels,
        options: Options,
    ) -> Option<Hit<Name>> {
        (0..distance).find_map(|moved| {
            let from = self.rect(name).translated(dir.offset(moved));
            let oldest = *self.obstacles(name, from, dir, options).first()?;
            Some(Hit::new(Some(oldest), dir, moved, distance - moved))
        })
    }

    /// The oldest collider that would stop the actor at that offset. One-ways do not count, and
    /// nor does a blocking actor that it overlaps already.
    pub(super) fn detect(&self, name: Name, offset: Point) -> Option<Touch> {
        let (from, to) = (self.rect(name), self.rect(name).translated(offset));
        self.colliders(name, to, Options::default()).into_iter().find_map(|other| {
            let is_actor = self.kind(other) == BodyKind::Actor;
            let mut parts = self.parts_in(other, to).into_iter();
            let part =
                parts.find(|part| part.face.is_none() && !(is_actor && part.touches(from)))?;
            Some(Touch { other, tile: part.tile, rect: part.shared(to)? })
        })
    }

    /// Jumps to the nearest spot that overlaps no collider at all. Ties go against the actor's
    /// gravity, and then to the left or upper spot.
    pub(super) fn nudge(&mut self, name: Name, limit: Pixels) -> Option<Point> {
        let is_free = |&offset: &Point| {
            let to = self.rect(name).translated(offset);
            let mut colliders = self.colliders(name, to, Options::default()).into_iter();
            colliders.all(|other| self.firm_part_in(other, to).is_none())
        };
        let offsets =
            (-limit..=limit).flat_map(|y| (-limit..=limit).map(move |x| Point::new(x, y)));
        let down = self.body(name).gravity();
        let offset = offsets.filter(is_free).min_by_key(|at| {
            let ties = (at.along(down.axis()) * down.sign(), at.along(down.axis().cross()));
            (at.x.pow(2) + at.y.pow(2), ties)
        })?;
        self.body_mut(name).collider_mut().rect = self.rect(name).translated(offset);
        Some(offset)
    }
}
