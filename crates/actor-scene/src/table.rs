//! Where a scene keeps its behaviours.
//!
//! Each kind of body has a list, oldest first. The entries of one type are also linked to each
//! other, so that finding them costs nothing for the other types and allocates nothing for each type.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::TypeId;
use core::iter;
use core::ops::Range;

use actor_core::Frames;
use collision_system::{BodyId, BodyKind};

use crate::erased::Erased;

/// Actors, solids and triggers, the order in which they update.
pub(crate) const KINDS: usize = 3;

/// An index that no list reaches.
const NOWHERE: u32 = u32::MAX;

/// One body's behaviour.
pub(crate) struct Entry<G> {
    /// `None` once it is removed.
    pub(crate) id: Option<BodyId>,
    /// `None` while one of its hooks runs.
    pub(crate) behavior: Option<Box<dyn Erased<G>>>,
    /// How many more updates it skips.
    pub(crate) pause: Frames,
    /// False once its `update` is known to be the trait's empty default.
    pub(crate) has_update: bool,
    /// Its row of [`Behaviors::types`].
    type_row: u32,
    /// Its neighbours of the same type.
    older: u32,
    newer: u32,
}

/// Where an entry is. It stays there until the next [`Behaviors::compact`].
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) kind: usize,
    pub(crate) index: usize,
}

/// The ends of the linked entries of one type, in each list.
#[derive(Clone, Copy)]
struct TypeRow {
    type_id: TypeId,
    oldest: [u32; KINDS],
    newest: [u32; KINDS],
}

impl TypeRow {
    fn empty(type_id: TypeId) -> Self {
        Self { type_id, oldest: [NOWHERE; KINDS], newest: [NOWHERE; KINDS] }
    }
}

/// Every behaviour of a scene.
pub(crate) struct Behaviors<G> {
    lists: [Vec<Entry<G>>; KINDS],
    /// By a body's slot, then by its kind: the index of its entry, if that entry names it.
    indices: Vec<[u32; KINDS]>,
    types: Vec<TypeRow>,
    /// How many entries of the lists are removed.
    gaps: usize,
}

#[inline]
fn kind_of(id: BodyId) -> usize {
    match id.kind() {
        BodyKind::Actor => 0,
        BodyKind::Trigger => 2,
        // A grid has no behaviour, so it finds an entry that does not name it.
        _ => 1,
    }
}

impl<G> Behaviors<G> {
    pub(crate) fn new() -> Self {
        Self { lists: Default::default(), indices: Vec::new(), types: Vec::new(), gaps: 0 }
    }

    /// The length of each list, with its removed entries.
    pub(crate) fn lengths(&self) -> [usize; KINDS] {
        self.lists.each_ref().map(Vec::len)
    }

    /// The first of those entries that has an `update` to call, or a pause to count down.
    #[inline]
    pub(crate) fn next_with_turn(&self, kind: usize, among: Range<usize>) -> Option<usize> {
        let has_turn = |entry: &Entry<G>| entry.has_update || entry.pause > 0;
        Some(among.start + self.lists[kind].get(among)?.iter().position(has_turn)?)
    }

    #[inline]
    pub(crate) fn find(&self, id: BodyId) -> Option<Place> {
        let kind = kind_of(id);
        let index = self.indices.get(id.slot())?[kind] as usize;
        (self.lists[kind].get(index)?.id == Some(id)).then_some(Place { kind, index })
    }

    #[inline]
    pub(crate) fn at(&mut self, place: Place) -> &mut Entry<G> {
        &mut self.lists[place.kind][place.index]
    }

    #[inline]
    pub(crate) fn get(&self, id: BodyId) -> Option<&Entry<G>> {
        self.find(id).map(|Place { kind, index }| &self.lists[kind][index])
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, id: BodyId) -> Option<&mut Entry<G>> {
        self.find(id).map(|place| self.at(place))
    }

    /// Every entry that is not removed, in the order of updates.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (BodyId, &Entry<G>)> {
        self.lists.iter().flatten().filter_map(|entry| Some((entry.id?, entry)))
    }

    /// The entries of one type, in the order of updates.
    pub(crate) fn of_type(&self, type_id: TypeId) -> impl Iterator<Item = &Entry<G>> {
        let row = self.types.iter().find(|row| row.type_id == type_id);
        let oldest = row.map_or([NOWHERE; KINDS], |row| row.oldest);
        self.lists.iter().zip(oldest).flat_map(|(list, oldest)| {
            iter::successors(list.get(oldest as usize), |entry| list.get(entry.newer as usize))
        })
    }

    /// Notes that the body has the default `update`, if its behaviour is of that type.
    pub(crate) fn skip_updates(&mut self, id: BodyId, type_id: TypeId) {
        if let Some(Place { kind, index }) = self.find(id) {
            let entry = &mut self.lists[kind][index];
            entry.has_update &= self.types[entry.type_row as usize].type_id != type_id;
        }
    }

    /// Adds the behaviour of a body that is newer than all the others of its kind.
    pub(crate) fn insert(&mut self, id: BodyId, behavior: Box<dyn Erased<G>>) {
        let kind = kind_of(id);
        self.indices.resize(self.indices.len().max(id.slot() + 1), [NOWHERE; KINDS]);
        // The slot's last body may have been removed through `world_mut`, unknown to the scene.
        let former = self.lists[kind].get(self.indices[id.slot()][kind] as usize);
        if let Some(former) = former.and_then(|entry| entry.id).filter(|it| it.slot() == id.slot())
        {
            self.remove(former);
        }
        let type_id = behavior.behavior().type_id();
        let type_row = self.types.iter().position(|row| row.type_id == type_id);
        let type_row = type_row.unwrap_or_else(|| {
            self.types.push(TypeRow::empty(type_id));
            self.types.len() - 1
        });
        self.lists[kind].push(Entry {
            id: Some(id),
            behavior: Some(behavior),
            pause: 0,
            has_update: true,
            type_row: type_row as u32,
            older: NOWHERE,
            newer: NOWHERE,
        });
        self.link(Place { kind, index: self.lists[kind].len() - 1 });
    }

    pub(crate) fn remove(&mut self, id: BodyId) {
        let Some(Place { kind, index }) = self.find(id) else { return };
        let list = &mut self.lists[kind];
        let Entry { older, newer, type_row, .. } = list[index];
        let row = &mut self.types[type_row as usize];
        *list.get_mut(older as usize).map_or(&mut row.oldest[kind], |it| &mut it.newer) = newer;
        *list.get_mut(newer as usize).map_or(&mut row.newest[kind], |it| &mut it.older) = older;
        let gap = &mut list[index];
        (gap.id, gap.behavior, gap.has_update, gap.pause) = (None, None, false, 0);
        self.gaps += 1;
    }

    /// Closes the gaps once they are half of the lists, so that a removal costs little on average.
    #[inline]
    pub(crate) fn compact(&mut self) {
        if 2 * self.gaps <= self.lengths().iter().sum::<usize>() {
            return;
        }
        self.gaps = 0;
        self.types.iter_mut().for_each(|row| *row = TypeRow::empty(row.type_id));
        for kind in 0..KINDS {
            self.lists[kind].retain(|entry| entry.id.is_some());
            (0..self.lists[kind].len()).for_each(|index| self.link(Place { kind, index }));
        }
    }

    /// Makes the entry the newest of its type, and the one that its body's slot leads to.
    fn link(&mut self, Place { kind, index }: Place) {
        let (list, own) = (&mut self.lists[kind], index as u32);
        let row = &mut self.types[list[index].type_row as usize];
        let older = core::mem::replace(&mut row.newest[kind], own);
        *list.get_mut(older as usize).map_or(&mut row.oldest[kind], |it| &mut it.newer) = own;
        (list[index].older, list[index].newer) = (older, NOWHERE);
        if let Some(id) = list[index].id {
            self.indices[id.slot()][kind] = own;
        }
    }
}

impl<G> Clone for Entry<G> {
    fn clone(&self) -> Self {
        Self { behavior: self.behavior.as_ref().map(|behavior| behavior.boxed_clone()), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        match (&source.behavior, self.behavior.take()) {
            (Some(original), Some(mut copy)) => {
                original.clone_onto(&mut copy);
                *self = Self { behavior: Some(copy), ..*source };
            }
            _ => *self = source.clone(),
        }
    }
}

impl<G> Clone for Behaviors<G> {
    fn clone(&self) -> Self {
        let Self { lists, indices, types, gaps } = self;
        Self { lists: lists.clone(), indices: indices.clone(), types: types.clone(), gaps: *gaps }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { lists, indices, types, gaps } = source;
        self.lists.clone_from(lists);
        self.indices.clone_from(indices);
        self.types.clone_from(types);
        self.gaps = *gaps;
    }
}
