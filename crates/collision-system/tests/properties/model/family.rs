//! Attachments: a solid and all that hangs from it are placed, switched and removed together.

use std::iter;

use actor_core::Point;
use collision_system::BodyKind;

use super::Model;
use crate::script::Name;

impl Model {
    /// The body, its parent, and so on up to the root.
    fn lineage(&self, name: Name) -> impl Iterator<Item = Name> {
        iter::successors(Some(name), |name| self.things[name].parent)
    }

    pub(super) fn root(&self, name: Name) -> Name {
        self.lineage(name).last().unwrap()
    }

    /// The body and all that hangs from it, oldest first.
    pub(super) fn family(&self, name: Name) -> Vec<Name> {
        let names = self.things.keys().copied();
        names.filter(|&member| self.lineage(member).any(|elder| elder == name)).collect()
    }

    pub(super) fn attach(&mut self, child: Name, parent: Name) {
        if self.all(BodyKind::Solid).contains(&parent) && !self.family(child).contains(&parent) {
            self.thing_mut(child).parent = Some(parent);
            self.apply_switches(child);
        }
    }

    pub(super) fn detach(&mut self, child: Name) {
        self.thing_mut(child).parent = None;
        self.apply_switches(child);
    }

    pub(super) fn switch(&mut self, name: Name, is_on: bool) {
        self.thing_mut(name).is_switched_on = is_on;
        self.apply_switches(name);
    }

    fn apply_switches(&mut self, name: Name) {
        for member in self.family(name) {
            let is_on = self.lineage(member).all(|elder| self.things[&elder].is_switched_on);
            self.body_mut(member).set_enabled(is_on);
        }
    }

    pub(super) fn place(&mut self, name: Name, position: Point) {
        let offset = position - self.body(name).position();
        for member in self.family(name) {
            let thing = self.thing_mut(member);
            thing.spec.body.place(thing.spec.body.position() + offset);
            thing.travel = Point::ZERO;
            thing.path.clear();
        }
    }

    /// Unlike placing, this keeps the remainders and the path.
    pub(super) fn teleport(&mut self, name: Name, offset: Point) {
        for member in self.family(name) {
            self.body_mut(member).collider_mut().rect = self.rect(member).translated(offset);
            self.thing_mut(member).travel = Point::ZERO;
        }
    }

    pub(super) fn remove(&mut self, name: Name) {
        for member in self.family(name) {
            self.things.remove(&member);
        }
    }
}
