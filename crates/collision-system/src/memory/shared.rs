#[cfg(not(target_has_atomic = "ptr"))]
use alloc::boxed::Box as Pointer;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Pointer;
use core::ops::Deref;

/// A value that copies share until one writes to it. A target with no atomics copies at once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shared<T>(Pointer<T>);

impl<T: Clone> Shared<T> {
    pub(crate) fn new(value: T) -> Self {
        Self(Pointer::new(value))
    }

    pub(crate) fn make_mut(&mut self) -> &mut T {
        #[cfg(target_has_atomic = "ptr")]
        return Pointer::make_mut(&mut self.0);
        #[cfg(not(target_has_atomic = "ptr"))]
        return &mut self.0;
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0
    }
}
