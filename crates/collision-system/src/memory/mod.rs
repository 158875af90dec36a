//! Containers that keep a world small, and quick to copy.

mod map;
mod shared;
mod spare;

use alloc::vec::Vec;

pub(crate) use map::IdMap;
pub(crate) use shared::Shared;
pub(crate) use spare::Spare;

/// Pushes with a twelfth to spare, not the usual half, since these lists are most of a world's memory.
pub(crate) fn push_lean<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(list.len() / 12 + 4);
    }
    list.push(item);
}

/// `Clone` whose `clone_from` reuses each field's memory, which the derived one does not.
macro_rules! clone_by_field {
    ($name:ident { $($field:ident),* $(,)? }) => {
        impl Clone for $name {
            #[inline]
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),* }
            }

            #[inline]
            fn clone_from(&mut self, source: &Self) {
                $(Clone::clone_from(&mut self.$field, &source.$field);)*
            }
        }
    };
}
pub(crate) use clone_by_field;
