use std::iter;

use actor_core::Frames;

/// The tree of inputs that led to the archived states. Its root is the start of the game.
#[derive(Default)]
pub(super) struct Trail {
    legs: Vec<Leg>,
}

/// A place in the [`Trail`]; `None` is the start.
pub(super) type Mark = Option<usize>;

/// One input, held for some frames.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub after: Mark,
    /// An index into the search's inputs.
    pub choice: usize,
    pub frames: Frames,
    /// The archive slot that the run of this leg set out from.
    pub origin: usize,
}

impl Trail {
    pub(super) fn add(&mut self, leg: Leg) -> Mark {
        self.legs.push(leg);
        Some(self.legs.len() - 1)
    }

    /// The legs up to `mark`, last first.
    pub(super) fn back_from(&self, mark: Mark) -> impl Iterator<Item = Leg> {
        let leg = |mark: Mark| mark.map(|index| self.legs[index]);
        iter::successors(leg(mark), move |later| leg(later.after))
    }

    /// The choice of each frame from the start to `mark`.
    pub(super) fn choices(&self, mark: Mark) -> Vec<usize> {
        let frames = |leg: Leg| iter::repeat_n(leg.choice, leg.frames as usize);
        let mut choices: Vec<_> = self.back_from(mark).flat_map(frames).collect();
        choices.reverse();
        choices
    }

    /// Drops every leg that none of `marks` leads back through, and updates the marks.
    pub(super) fn compact(&mut self, mut marks: Vec<&mut Mark>) {
        let mut is_used = vec![false; self.legs.len()];
        marks.iter().filter_map(|mark| **mark).for_each(|index| is_used[index] = true);
        // A leg comes after the one that it continues, so one pass each way is enough.
        for (index, leg) in self.legs.iter().enumerate().rev() {
            if let (true, Some(earlier)) = (is_used[index], leg.after) {
                is_used[earlier] = true;
            }
        }
        let (mut new_index, mut kept) = (Vec::with_capacity(self.legs.len()), 0);
        self.legs.retain_mut(|leg| {
            let stays = is_used[new_index.len()];
            leg.after = leg.after.map(|earlier| new_index[earlier]);
            new_index.push(kept);
            kept += usize::from(stays);
            stays
        });
        marks.iter_mut().for_each(|mark| **mark = mark.map(|index| new_index[index]));
    }

    pub(super) fn len(&self) -> usize {
        self.legs.len()
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.legs.truncate(len);
    }
}
