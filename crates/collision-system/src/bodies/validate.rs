//! What must hold after every call. The property tests ask.

use alloc::format;
use alloc::string::String;

use actor_core::{Axis, Fx};

use super::{Bodies, IndexKind};
use crate::id::{BodyId, BodyKind};

impl Bodies {
    /// Says what is wrong, if anything is.
    pub(crate) fn validate(&self) -> Result<(), String> {
        for id in self.ids() {
            self.validate_body(id).map_err(|fault| format!("{id} {fault}"))?;
        }
        self.validate_tables().map_err(String::from)
    }

    fn validate_body(&self, id: BodyId) -> Result<(), &'static str> {
        let (record, body) = (self.record(id), self.body(id));
        require(id.serial() <= self.registrations, "is newer than the last registration")?;
        require(
            self.extent.admit(body.rect()) == Ok(body.rect()),
            "has a rectangle that no body can",
        )?;
        let is_small = |axis| body.remainder()[axis].abs() <= Fx::HALF;
        require(Axis::ALL.into_iter().all(is_small), "has a remainder of more than a half")?;

        let index = &self.indexes[IndexKind::of(id.kind(), body) as usize];
        let entry =
            record.place.and_then(|place| index.entry(place)).map(|entry| (entry.id, entry.bounds));
        require(
            entry == body.is_enabled().then_some((id, record.bounds())),
            "differs from its index entry",
        )?;

        let size = match (self.tiles(id), self.pixel_mask(id)) {
            (Some(tiles), _) => tiles.bounds().rect().size(),
            (None, pixels) => pixels.map_or(body.rect().size(), |pixels| pixels.size()),
        };
        require(size == body.rect().size(), "is not the size of its shape")?;

        let parent = self.parent(id);
        let is_listed =
            |parent| self.contains(parent) && self.children(parent).any(|child| child == id);
        require(parent.is_none_or(is_listed), "is not among its parent's children")?;
        require(
            self.children(id).all(|child| self.parent(child) == Some(id)),
            "lists another's child",
        )?;
        require(self.children(id).is_sorted(), "does not list its oldest child first")?;
        let is_due =
            self.own_switch(id) && parent.is_none_or(|parent| self.body(parent).is_enabled());
        require(body.is_enabled() == is_due, "is not enabled as its switch and its parent say")
    }

    fn validate_tables(&self) -> Result<(), &'static str> {
        let listed =
            self.links.keys().chain(self.hurtboxes.keys()).chain(self.sensed.keys()).copied();
        let mut listed = listed.chain(self.legs().map(|(id, _)| id));
        require(listed.all(|id| self.contains(id)), "a table names a body that is gone")?;
        require(
            self.ids().count() == self.len(),
            "the order and the slots count different bodies",
        )?;
        let mut indexed = 0;
        self.indexes.iter().for_each(|index| index.for_each(&mut |_| indexed += 1));
        let enabled = self.ids().filter(|&id| self.body(id).is_enabled()).count();
        require(indexed == enabled, "the index has an entry for no enabled body")?;
        let is_held =
            |&id: &BodyId| self.parent(id).is_some_and(|parent| parent.kind() == BodyKind::Actor);
        require(
            self.ids().filter(is_held).count() == self.held as usize,
            "held triggers are miscounted",
        )?;
        let shapes =
            self.grids.iter().flatten().count() + self.solid_shapes.iter().flatten().count();
        let shaped = self.ids().filter(|&id| !self.form(id).is_box()).count();
        require(shapes == shaped, "a shape has outlived its body")
    }
}

fn require(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}
