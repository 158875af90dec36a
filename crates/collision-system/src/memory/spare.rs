use core::ops::{Deref, DerefMut};

/// Working memory that is kept so that a steady frame does not allocate. It holds no state, so a
/// clone starts empty and `clone_from` keeps what it has.
#[derive(Debug, Default)]
pub(crate) struct Spare<T>(T);

impl<T: Default> Clone for Spare<T> {
    fn clone(&self) -> Self {
        Self::default()
    }

    fn clone_from(&mut self, _: &Self) {}
}

impl<T> Deref for Spare<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Spare<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
