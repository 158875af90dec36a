use core::fmt;

use actor_core::Vec2;

use super::contact::Ledger;
use super::roster::Roster;
use super::solver::Solver;
use super::{Shape, ShapeContact, ShapeError, ShapeId};
use crate::Contacts;
use crate::memory::clone_by_field;

/// A set of shapes that push each other apart and report their contacts.
///
/// It is a plain value: clone it to roll back, and save it with the `serde` feature. Equal spaces
/// behave alike for ever, on every machine.
#[derive(Default)]
pub struct Space {
    pub(super) roster: Roster,
    pub(super) ledger: Ledger,
    solver: Solver,
}

clone_by_field!(Space { roster, ledger, solver });

impl Space {
    /// Creates a space with no shapes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a shape, and returns its handle. The shape may overlap others until the next
    /// [`step`](Self::step).
    ///
    /// # Errors
    ///
    /// Fails if its half size is negative, it is not wholly inside the world, or no handle is left.
    pub fn add(&mut self, shape: Shape) -> Result<ShapeId, ShapeError> {
        self.roster.add(shape)
    }

    /// Removes a shape and returns it. The next [`step`](Self::step) ends its contacts.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    pub fn remove(&mut self, id: ShapeId) -> Result<Shape, ShapeError> {
        self.roster.remove(id)
    }

    /// Returns the shape that has this handle.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    pub fn get(&self, id: ShapeId) -> Result<&Shape, ShapeError> {
        self.roster.get(id)
    }

    /// Moves a shape by `offset` pixels, through everything, as far as the edge of the world.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    pub fn move_by(&mut self, id: ShapeId, offset: Vec2) -> Result<(), ShapeError> {
        self.roster.get_mut(id).map(|shape| shape.shift(offset))
    }

    /// Calls `change` to edit a shape, as in `space.edit(id, |shape| shape.enabled = false)`.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale, or [`add`](Self::add) would refuse the changed box. The shape
    /// then stays as it was.
    pub fn edit(&mut self, id: ShapeId, change: impl FnOnce(&mut Shape)) -> Result<(), ShapeError> {
        let shape = self.roster.get_mut(id)?;
        let mut changed = *shape;
        change(&mut changed);
        changed.validate()?;
        *shape = changed;
        Ok(())
    }

    /// Lists every shape with its handle, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (ShapeId, &Shape)> {
        self.roster.iter()
    }

    /// Returns the number of shapes.
    pub fn len(&self) -> usize {
        self.roster.len()
    }

    /// Returns whether the space has no shapes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Finds the shapes that overlap and interact, pushes them apart, and reports each pair once.
    ///
    /// 1. Each pair of dynamic shapes [shares](super::Penetration::shares) its penetration, in the
    ///    order of the contacts. A crowd thus loosens over several steps.
    /// 2. Dynamic shapes leave the static ones that they are in by then, largest overlap first.
    ///
    /// A pair is in contact if it overlapped at the start, or at the start of the second part for
    /// a dynamic and a static shape. Contacts are ordered by their older shape, then by the newer.
    /// Every `Begin` gets its `End`, also when a shape is removed, disabled or filtered out.
    ///
    /// For `n` shapes and `k` overlaps it takes `O((n + k) log n)`, and it allocates only to hold
    /// more of either than before.
    pub fn step(&mut self) -> Contacts<ShapeContact> {
        let touches = self.solver.solve(&mut self.roster.slots);
        self.ledger.update(&self.roster, touches)
    }
}

impl PartialEq for Space {
    fn eq(&self, other: &Self) -> bool {
        self.roster == other.roster && self.ledger.open == other.ledger.open
    }
}

impl Eq for Space {}

impl fmt::Debug for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shapes = fmt::from_fn(|f| f.debug_map().entries(self.iter()).finish());
        f.debug_struct("Space")
            .field("issued", &self.roster.issued)
            .field("shapes", &shapes)
            .field("contacts", &self.ledger.open)
            .finish()
    }
}
