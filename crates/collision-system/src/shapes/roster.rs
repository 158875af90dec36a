//! The shapes of a space, oldest first. Every one of them is valid.

use alloc::vec::Vec;

use super::{Shape, ShapeError, ShapeId};
use crate::memory::clone_by_field;

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) id: ShapeId,
    pub(super) shape: Shape,
    /// Removed shapes are swept out in batches, so that removing many is not quadratic.
    removed: bool,
}

impl Slot {
    pub(super) fn takes_part(&self) -> bool {
        self.shape.enabled && !self.removed
    }
}

#[derive(Debug, Default)]
pub(super) struct Roster {
    pub(super) slots: Vec<Slot>,
    /// The number of the latest handle.
    pub(super) issued: u64,
    removed: usize,
}

clone_by_field!(Roster { slots, issued, removed });

impl Roster {
    pub(super) fn add(&mut self, shape: Shape) -> Result<ShapeId, ShapeError> {
        shape.validate()?;
        self.issued = self.issued.checked_add(1).ok_or(ShapeError::Full)?;
        let id = ShapeId(self.issued);
        self.slots.push(Slot { id, shape, removed: false });
        Ok(id)
    }

    pub(super) fn remove(&mut self, id: ShapeId) -> Result<Shape, ShapeError> {
        let index = self.index_of(id)?;
        let shape = self.slots[index].shape;
        self.slots[index].removed = true;
        self.removed += 1;
        if self.removed > self.len() {
            self.slots.retain(|slot| !slot.removed);
            self.removed = 0;
        }
        Ok(shape)
    }

    pub(super) fn get(&self, id: ShapeId) -> Result<&Shape, ShapeError> {
        Ok(&self.slots[self.index_of(id)?].shape)
    }

    pub(super) fn get_mut(&mut self, id: ShapeId) -> Result<&mut Shape, ShapeError> {
        let index = self.index_of(id)?;
        Ok(&mut self.slots[index].shape)
    }

    pub(super) fn len(&self) -> usize {
        self.slots.len() - self.removed
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (ShapeId, &Shape)> {
        self.slots.iter().filter(|slot| !slot.removed).map(|slot| (slot.id, &slot.shape))
    }

    fn index_of(&self, id: ShapeId) -> Result<usize, ShapeError> {
        let index = self.slots.binary_search_by_key(&id, |slot| slot.id).ok();
        index.filter(|&index| !self.slots[index].removed).ok_or(ShapeError::Stale(id))
    }
}

impl PartialEq for Roster {
    fn eq(&self, other: &Self) -> bool {
        self.issued == other.issued && self.iter().eq(other.iter())
    }
}
