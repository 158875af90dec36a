use std::iter;
use std::ops::RangeInclusive;

use actor_core::Frames;

/// A value on every frame, stored as its changes. It is `T::default()` before the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timeline<T> {
    initial: T,
    changes: Vec<(Frames, T)>,
}

impl<T: PartialEq> Timeline<T> {
    /// Sets the value from `frame` on. No later frame may have been set.
    pub(crate) fn set(&mut self, frame: Frames, value: T) {
        self.changes.pop_if(|(changed, _)| *changed == frame);
        if *self.value_after(self.changes.len()) != value {
            self.changes.push((frame, value));
        }
    }

    pub(crate) fn at(&self, frame: Frames) -> &T {
        self.value_after(self.changes_up_to(frame))
    }

    /// Each new value, with the frame on which it starts.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (Frames, &T)> + Clone {
        self.changes.iter().map(|(frame, value)| (*frame, value))
    }

    /// The value on the first of `frames`, and then each change within them.
    pub(crate) fn during(
        &self,
        frames: RangeInclusive<Frames>,
    ) -> impl Iterator<Item = (Frames, &T)> {
        let (first, last) = frames.into_inner();
        let past = self.changes_up_to(first);
        let later = self.changes[past..].iter().map(|(frame, value)| (*frame, value));
        let all = iter::once((first, self.value_after(past))).chain(later);
        all.take_while(move |&(frame, _)| frame <= last)
    }

    fn changes_up_to(&self, frame: Frames) -> usize {
        self.changes.partition_point(|(changed, _)| *changed <= frame)
    }

    fn value_after(&self, changes: usize) -> &T {
        self.changes[..changes].last().map_or(&self.initial, |(_, value)| value)
    }
}
