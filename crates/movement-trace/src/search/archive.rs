//! The states worth coming back to, and which of them to try next.
//!
//! The hash maps are only looked into, never walked, so their order cannot show.

use std::collections::HashMap;

use actor_core::Point;

use super::queue::Queue;
use super::rng::Rng;
use super::trail::Mark;

/// States with the same niche count as alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Niche {
    /// The player's position, in cells.
    pub cell: Point,
    /// The sign of its recent movement.
    pub heading: Point,
    pub situation: u64,
}

/// A game, and how it came about.
pub(super) struct State<G> {
    pub game: G,
    pub mark: Mark,
    /// Frames since the start.
    pub age: u64,
}

impl<G: Clone> Clone for State<G> {
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), ..*self }
    }

    /// Reuses the game's memory, as allocating is most of the cost of a copy.
    fn clone_from(&mut self, source: &Self) {
        self.game.clone_from(&source.game);
        (self.mark, self.age) = (source.mark, source.age);
    }
}

/// What is kept of a niche.
struct Slot<G> {
    niche: Niche,
    /// The earliest state seen. It has used up the least of the room.
    earliest: State<G>,
    /// A recent one. As it keeps changing, the niche is tried at every phase of the room's moving
    /// parts and at every pixel of its cell.
    recent: Option<State<G>>,
}

/// The odds against a state that is neither new nor early becoming its niche's recent one.
const RECENT_ODDS: u32 = 4;
/// How many pixels farther a state seems after each try, so that a dead end is given up.
const DISTANCE_TOLL: u64 = 4;

pub(super) struct Archive<G> {
    /// Slot 0 holds the start, for good.
    slots: Vec<Slot<G>>,
    capacity: usize,
    /// How many of the slots have a recent state.
    recents: usize,
    slot_of: HashMap<Niche, usize>,
    /// The slots of each cell that has been reached.
    cells: Vec<Vec<usize>>,
    cell_of: HashMap<Point, usize>,
    cells_by_tries: Queue,
    slots_by_tries: Queue,
    slots_by_distance: Queue,
}

impl<G: Clone> Archive<G> {
    pub(super) fn new(max_states: usize) -> Self {
        Self {
            slots: Vec::new(),
            capacity: max_states / 2,
            recents: 0,
            slot_of: HashMap::new(),
            cells: Vec::new(),
            cell_of: HashMap::new(),
            cells_by_tries: Queue::default(),
            slots_by_tries: Queue::default(),
            slots_by_distance: Queue::default(),
        }
    }

    pub(super) fn cells(&self) -> usize {
        self.cells.len()
    }

    /// The slot to try next. Three rules share the turns, as each has a trap that the others avoid.
    pub(super) fn choose(&mut self, rng: &mut Rng) -> usize {
        let favoured = match rng.below(8) {
            // Best first.
            0 | 1 => self.slots_by_distance.take_turn(DISTANCE_TOLL),
            // New places, however many situations the old ones have.
            2 => self.cells_by_tries.take_turn(1).map(|cell| {
                let slots = &self.cells[cell];
                slots[rng.index(slots.len())]
            }),
            _ => None,
        };
        // New niches, such as an old place with a key in hand.
        favoured.or_else(|| self.slots_by_tries.take_turn(1)).unwrap_or(0)
    }

    /// One of the states of a slot, or the start if that slot has been given up.
    pub(super) fn state(&self, slot: usize, rng: &mut Rng) -> &State<G> {
        let Slot { earliest, recent, .. } = self.slots.get(slot).unwrap_or(&self.slots[0]);
        recent.as_ref().filter(|_| rng.one_in(2)).unwrap_or(earliest)
    }

    /// Whether a state of this niche and age is worth cloning, and for where.
    pub(super) fn vacancy(&self, niche: Niche, age: u64, rng: &mut Rng) -> Option<Vacancy> {
        match self.slot_of.get(&niche) {
            None => Some(Vacancy::New(niche)),
            Some(&slot) if age < self.slots[slot].earliest.age => Some(Vacancy::Earliest(slot)),
            Some(&slot) => rng.one_in(RECENT_ODDS).then_some(Vacancy::Recent(slot)),
        }
    }

    pub(super) fn fill(
        &mut self,
        vacancy: Vacancy,
        state: &State<G>,
        distance: Option<u32>,
        rng: &mut Rng,
    ) {
        match vacancy {
            Vacancy::Earliest(slot) => self.slots[slot].earliest.clone_from(state),
            Vacancy::Recent(slot) => match &mut self.slots[slot].recent {
                Some(recent) => recent.clone_from(state),
                none => {
                    *none = Some(state.clone());
                    self.recents += 1;
                }
            },
            Vacancy::New(niche) => {
                let slot = self.store(Slot { niche, earliest: state.clone(), recent: None }, rng);
                self.slots_by_tries.set(slot, 0);
                if let Some(distance) = distance {
                    self.slots_by_distance.set(slot, distance.into());
                }
            }
        }
    }

    /// The marks of all its states.
    pub(super) fn marks(&mut self) -> Vec<&mut Mark> {
        let states = self
            .slots
            .iter_mut()
            .flat_map(|slot| slot.recent.iter_mut().chain([&mut slot.earliest]));
        states.map(|state| &mut state.mark).collect()
    }

    /// Gives up slots until at most this many states are left, though it keeps two slots.
    pub(super) fn shrink(&mut self, states: usize, rng: &mut Rng) {
        while self.slots.len() > 2 && self.slots.len() + self.recents > states {
            let (freed, last) = (self.evict(rng), self.slots.len() - 1);
            self.slots_by_tries.remove(freed);
            self.slots_by_distance.remove(freed);
            self.slots.swap_remove(freed);
            // The last slot now has the index of the freed one.
            if let Some(&Slot { niche, .. }) = self.slots.get(freed) {
                self.slot_of.insert(niche, freed);
                let neighbours = &mut self.cells[self.cell_of[&niche.cell]];
                neighbours.iter_mut().filter(|slot| **slot == last).for_each(|slot| *slot = freed);
                self.slots_by_tries.rename(last, freed);
                self.slots_by_distance.rename(last, freed);
            }
        }
    }

    fn store(&mut self, slot: Slot<G>, rng: &mut Rng) -> usize {
        let (niche, mut index) = (slot.niche, self.slots.len());
        if index < self.capacity {
            self.slots.push(slot);
        } else {
            index = self.evict(rng);
            self.slots[index] = slot;
        }
        self.slot_of.insert(niche, index);
        let cell = *self.cell_of.entry(niche.cell).or_insert(self.cells.len());
        if cell == self.cells.len() {
            self.cells.push(Vec::new());
        }
        if self.cells[cell].is_empty() {
            self.cells_by_tries.set(cell, 0);
        }
        self.cells[cell].push(index);
        index
    }

    /// Frees a slot of a crowded cell, where it is missed the least.
    fn evict(&mut self, rng: &mut Rng) -> usize {
        let cell_of = |slot: usize| self.cell_of[&self.slots[slot].niche.cell];
        let sample = (0..4).map(|_| 1 + rng.index(self.slots.len() - 1));
        let slot = sample.max_by_key(|&slot| self.cells[cell_of(slot)].len()).unwrap_or(1);
        let cell = cell_of(slot);
        self.recents -= usize::from(self.slots[slot].recent.is_some());
        self.slot_of.remove(&self.slots[slot].niche);
        self.cells[cell].retain(|&other| other != slot);
        if self.cells[cell].is_empty() {
            self.cells_by_tries.remove(cell);
        }
        slot
    }
}

/// Where the archive would put a state.
#[derive(Clone, Copy)]
pub(super) enum Vacancy {
    New(Niche),
    Earliest(usize),
    Recent(usize),
}
