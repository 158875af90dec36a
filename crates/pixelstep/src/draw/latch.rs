use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::Buttons;

/// The most changes that wait for a step. Beyond it, the oldest is forgotten.
const MOST_WAITING: usize = 64;

/// An input buffer that keeps presses and releases until a step has seen them, so that no tap is
/// lost.
///
/// Tell the latch about keys as often as the engine reports them, and call
/// [`next_step`](Self::next_step) once in each step. `K` is whatever names a key or a gamepad's
/// button. Several keys may stand for one button, which is then held until the last is released.
///
/// ```
/// use pixelstep::Buttons;
/// use pixelstep::draw::Latch;
///
/// let mut latch = Latch::new();
/// latch.press('d', Buttons::RIGHT);
/// latch.press('c', Buttons::JUMP);
/// latch.release('c');
/// assert_eq!(latch.next_step(), Buttons::RIGHT | Buttons::JUMP);
/// assert_eq!(latch.next_step(), Buttons::RIGHT);
/// ```
#[derive(Clone, Debug)]
pub struct Latch<K> {
    /// The keys that are down now.
    keys: Vec<(K, Buttons)>,
    /// What was held after each change that no step has seen, oldest first.
    waiting: VecDeque<Buttons>,
    /// What the latest step saw.
    seen: Buttons,
}

impl<K> Latch<K> {
    /// Creates a latch with no key down.
    pub const fn new() -> Self {
        Self { keys: Vec::new(), waiting: VecDeque::new(), seen: Buttons::NONE }
    }

    /// Notes that a key is down. The key stands for `buttons` until it is released or pressed
    /// again. Repeating the same call changes nothing, so key repeat and polling are both safe.
    pub fn press(&mut self, key: K, buttons: Buttons)
    where
        K: PartialEq,
    {
        self.keys.retain(|(other, _)| *other != key);
        self.keys.push((key, buttons));
        self.note_change();
    }

    /// Notes that a key is up. If it was up already, nothing changes.
    pub fn release(&mut self, key: K)
    where
        K: PartialEq,
    {
        self.keys.retain(|(other, _)| *other != key);
        self.note_change();
    }

    /// Releases every key. Call this when the window loses focus, since it will hear no releases.
    pub fn release_all(&mut self) {
        self.keys.clear();
        self.note_change();
    }

    /// Returns the buttons for one step.
    ///
    /// A button changes at most once in a step, and later changes wait in their order. The quickest
    /// tap is therefore held for one step and released for one. Up to 64 changes can wait.
    pub fn next_step(&mut self) -> Buttons {
        let mut changed = Buttons::NONE;
        while let Some(&next) = self.waiting.front() {
            let change = next.without(self.seen) | self.seen.without(next);
            if change.intersects(changed) {
                break;
            }
            changed |= change;
            self.seen = next;
            self.waiting.pop_front();
        }
        self.seen
    }

    /// Forgets the taps that are waiting, and keeps what is held. Call this when a pause ends.
    pub fn settle(&mut self) {
        self.waiting.clear();
        self.seen = self.held();
    }

    fn held(&self) -> Buttons {
        self.keys.iter().map(|&(_, buttons)| buttons).collect()
    }

    fn note_change(&mut self) {
        let held = self.held();
        if held != *self.waiting.back().unwrap_or(&self.seen) {
            if self.waiting.len() == MOST_WAITING {
                self.waiting.pop_front();
            }
            self.waiting.push_back(held);
        }
    }
}

impl<K> Default for Latch<K> {
    fn default() -> Self {
        Self::new()
    }
}
