use core::cell::RefCell;

use super::CollisionSystem;
use crate::error::Error;

std::thread_local! {
    static WORLD: RefCell<CollisionSystem> = RefCell::default();
}

/// Calls `action` with a world that belongs to the current thread, for code in the singleton style.
///
/// ```
/// use pixelstep::{Actor, Rect, with_global};
///
/// let player = with_global(|world| world.add_actor(Actor::new(Rect::new(0, 0, 8, 8))))??;
/// assert!(with_global(|world| world.contains(player))?);
/// # Ok::<(), pixelstep::Error>(())
/// ```
///
/// # Errors
///
/// Fails with [`Error::GlobalInUse`] if it is called from inside `action`, or while the thread is
/// ending.
pub fn with_global<R>(action: impl FnOnce(&mut CollisionSystem) -> R) -> Result<R, Error> {
    let lent = WORLD.try_with(|world| world.try_borrow_mut().map(|mut world| action(&mut world)));
    lent.ok().and_then(Result::ok).ok_or(Error::GlobalInUse)
}
