use core::cell::RefCell;

use super::CollisionSystem;
use crate::error::Error;

std::thread_local! {
    static WORLD: RefCell<CollisionSystem> = RefCell::default();
}

/// Lends this thread's own world, for code in the singleton style.
///
/// ```
/// # use {actor_core::{Actor, Rect}, collision_system::with_global};
/// let player = with_global(|world| world.add_actor(Actor::new(Rect::new(0, 0, 8, 8))))??;
/// assert!(with_global(|world| world.contains(player))?);
/// # Ok::<(), collision_system::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::GlobalInUse`] if it is called from inside `action`.
pub fn with_global<R>(action: impl FnOnce(&mut CollisionSystem) -> R) -> Result<R, Error> {
    let lent = WORLD.try_with(|world| world.try_borrow_mut().map(|mut world| action(&mut world)));
    lent.ok().and_then(Result::ok).ok_or(Error::GlobalInUse)
}
