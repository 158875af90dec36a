use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Indices that take turns: the cheapest first, and of those the highest.
#[derive(Default)]
pub(super) struct Queue {
    order: BTreeSet<(u64, Reverse<usize>)>,
    costs: Vec<u64>,
}

impl Queue {
    /// Adds `index`, or gives it another cost.
    pub(super) fn set(&mut self, index: usize, cost: u64) {
        self.remove(index);
        if self.costs.len() <= index {
            self.costs.resize(index + 1, 0);
        }
        self.costs[index] = cost;
        self.order.insert((cost, Reverse(index)));
    }

    pub(super) fn remove(&mut self, index: usize) {
        if let Some(&cost) = self.costs.get(index) {
            self.order.remove(&(cost, Reverse(index)));
        }
    }

    /// Gives the place of `old` in the queue, if it has one, to `new`.
    pub(super) fn rename(&mut self, old: usize, new: usize) {
        if let Some(&cost) = self.costs.get(old)
            && self.order.remove(&(cost, Reverse(old)))
        {
            self.set(new, cost);
        }
    }

    /// The one whose turn it is, which costs `toll` more from now on.
    pub(super) fn take_turn(&mut self, toll: u64) -> Option<usize> {
        let &(cost, Reverse(index)) = self.order.first()?;
        self.set(index, cost + toll);
        Some(index)
    }
}
