use core::hash::{BuildHasherDefault, Hasher};
use core::ops::{Deref, DerefMut};

use crate::id::BodyId;

type Table<V> = hashbrown::HashMap<BodyId, V, BuildHasherDefault<IdHasher>>;

/// What only a few bodies have. Its order must never show: sort whatever is read out of it.
#[derive(Debug)]
pub(crate) struct IdMap<V>(Table<V>);

impl<V> Default for IdMap<V> {
    fn default() -> Self {
        Self(Table::default())
    }
}

impl<V: Clone> Clone for IdMap<V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    /// Keeps a larger table, which hashbrown would free and the next frame would have to grow again.
    fn clone_from(&mut self, source: &Self) {
        if self.allocation_size() > source.allocation_size() {
            self.clear();
            self.extend(source.iter().map(|(&id, value)| (id, value.clone())));
        } else {
            self.0.clone_from(source);
        }
    }
}

impl<V> Deref for IdMap<V> {
    type Target = Table<V>;

    #[inline]
    fn deref(&self) -> &Table<V> {
        &self.0
    }
}

impl<V> DerefMut for IdMap<V> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Table<V> {
        &mut self.0
    }
}

/// A fixed hasher: a folded multiplication, so that both the serial and the slot reach every bit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct IdHasher(u64);

impl Hasher for IdHasher {
    #[inline]
    fn write_u64(&mut self, value: u64) {
        let product = u128::from(self.0 ^ value) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
