use core::fmt;

/// Tells a world and its copies from every other world of the program. It is neither saved nor
/// checksummed. The default means "unknown", as for a world that was loaded.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin(pub(super) usize);

impl Origin {
    pub(super) fn new() -> Self {
        #[cfg(target_has_atomic = "ptr")]
        {
            use core::sync::atomic::{AtomicUsize, Ordering};

            static NEXT: AtomicUsize = AtomicUsize::new(1);
            Self(NEXT.fetch_add(1, Ordering::Relaxed))
        }
        #[cfg(not(target_has_atomic = "ptr"))]
        Self::default()
    }
}

/// The number differs from run to run, so it is left out.
impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
