//! Every change to the scenery, in four bytes for an ordinary move and none for standing still.
//!
//! The changes are kept in chunks. Each chunk opens with the whole room, so finding a frame costs
//! as much as one chunk, however long the trace is and however many bodies have come and gone.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use actor_core::{Frames, Point};

use super::Prop;

/// A chunk ends after this many changes, or this many for each body if that is more.
const CHANGES_PER_CHUNK: usize = 4096;
const CHANGES_PER_BODY: usize = 32;

/// The number that a body goes by while it is in the room. A later body reuses it.
pub(crate) type Slot = u32;

#[derive(Clone, Copy)]
pub(crate) enum Change<'a> {
    Move(Point),
    /// `None` if the body has left the room.
    Set(Option<&'a Prop>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    chunks: Vec<Chunk>,
    /// The room as it is now, by slot.
    props: Vec<Option<Prop>>,
    free: BTreeSet<Slot>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Chunk {
    pub start: Frames,
    batches: Vec<Batch>,
    moves: Vec<Move>,
    sets: Vec<(Slot, Option<Prop>)>,
}

/// Changes of one frame: first the moves, then the sets. It holds where they start in the chunk.
#[derive(Clone, Copy, Debug)]
struct Batch {
    frame: Frames,
    moves: u32,
    sets: u32,
}

#[derive(Clone, Copy, Debug)]
struct Move {
    slot: u16,
    x: i8,
    y: i8,
}

impl History {
    /// Comes before the changes of each capture.
    pub(super) fn start_frame(&mut self, frame: Frames) {
        let bodies = self.props.len() - self.free.len();
        let most = CHANGES_PER_CHUNK.max(bodies * CHANGES_PER_BODY);
        if let Some(chunk) = self.chunks.last_mut() {
            if chunk.moves.len() + chunk.sets.len() < most {
                return chunk.start_batch(frame);
            }
            chunk.batches.shrink_to_fit();
            chunk.moves.shrink_to_fit();
            chunk.sets.shrink_to_fit();
        }
        let mut chunk = Chunk { start: frame, ..Chunk::default() };
        chunk.start_batch(frame);
        chunk.sets.extend((0..).zip(self.props.iter().copied()).filter(|(_, prop)| prop.is_some()));
        chunk.start_batch(frame);
        self.chunks.push(chunk);
    }

    pub(super) fn new_slot(&mut self) -> Slot {
        self.free.pop_first().unwrap_or_else(|| {
            self.props.push(None);
            (self.props.len() - 1) as Slot
        })
    }

    /// Changes a slot in the frame that was started last.
    pub(super) fn set(&mut self, slot: Slot, prop: Option<Prop>) {
        let before = std::mem::replace(&mut self.props[slot as usize], prop);
        let Some(chunk) = self.chunks.last_mut().filter(|_| before != prop) else { return };
        match before.zip(prop).and_then(|(before, now)| Move::between(slot, before, now)) {
            Some(step) => chunk.moves.push(step),
            None => chunk.sets.push((slot, prop)),
        }
    }

    pub(super) fn remove(&mut self, slot: Slot) {
        self.set(slot, None);
        self.free.insert(slot);
    }

    /// Whether nothing was ever captured, as in a trace that was read from text.
    pub(crate) fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }

    /// The room on one frame, oldest body first.
    pub(crate) fn at(&self, frame: Frames) -> Vec<Prop> {
        let mut room = Vec::new();
        self.play(frame..=frame, |prop| room.push(*prop));
        room.sort_by_key(|prop| prop.id);
        room
    }

    /// Visits each prop of the first of `frames`, and each one again whenever it changes in them.
    pub(crate) fn play(&self, frames: RangeInclusive<Frames>, mut visit: impl FnMut(&Prop)) {
        let (first, last) = (*frames.start(), *frames.end());
        let changes = self.chunks_for(frames).iter().flat_map(Chunk::changes);
        let mut changes = changes.take_while(|&(frame, ..)| frame <= last).peekable();
        let mut room = Vec::new();
        while let Some((_, slot, change)) = changes.next_if(|&(frame, ..)| frame <= first) {
            apply(&mut room, slot, change);
        }
        room.iter().flatten().for_each(&mut visit);
        for (_, slot, change) in changes {
            apply(&mut room, slot, change).into_iter().for_each(&mut visit);
        }
    }

    /// The chunks that hold `frames`.
    pub(crate) fn chunks_for(&self, frames: RangeInclusive<Frames>) -> &[Chunk] {
        let started_by = |frame| self.chunks.partition_point(|chunk| chunk.start <= frame);
        &self.chunks[started_by(*frames.start()).saturating_sub(1)..started_by(*frames.end())]
    }
}

impl Chunk {
    /// Its changes in order, starting from an empty room.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (Frames, Slot, Change<'_>)> {
        let ends = self.batches.iter().skip(1).copied().chain([self.end(0)]);
        self.batches.iter().zip(ends).flat_map(move |(&Batch { frame, moves, sets }, end)| {
            let moves = self.moves[moves as usize..end.moves as usize].iter().map(move |step| {
                (frame, step.slot.into(), Change::Move(Point::new(step.x.into(), step.y.into())))
            });
            let sets = self.sets[sets as usize..end.sets as usize].iter();
            moves.chain(sets.map(move |(slot, prop)| (frame, *slot, Change::Set(prop.as_ref()))))
        })
    }

    fn start_batch(&mut self, frame: Frames) {
        let batch = self.end(frame);
        self.batches.pop_if(|last| (last.moves, last.sets) == (batch.moves, batch.sets));
        self.batches.push(batch);
    }

    fn end(&self, frame: Frames) -> Batch {
        Batch { frame, moves: self.moves.len() as u32, sets: self.sets.len() as u32 }
    }
}

impl Move {
    /// `None` if more than the position has changed, or the numbers do not fit.
    fn between(slot: Slot, before: Prop, now: Prop) -> Option<Self> {
        let by = now.bounds.position() - before.bounds.position();
        (now == Prop { bounds: before.bounds.translated(by), ..before }).then_some(())?;
        Some(Self {
            slot: slot.try_into().ok()?,
            x: by.x.try_into().ok()?,
            y: by.y.try_into().ok()?,
        })
    }
}

fn apply<'a>(room: &'a mut Vec<Option<Prop>>, slot: Slot, change: Change<'_>) -> Option<&'a Prop> {
    room.resize(room.len().max(slot as usize + 1), None);
    let place = &mut room[slot as usize];
    match change {
        Change::Set(prop) => *place = prop.copied(),
        Change::Move(by) => {
            place.iter_mut().for_each(|prop| prop.bounds = prop.bounds.translated(by))
        }
    }
    place.as_ref()
}
