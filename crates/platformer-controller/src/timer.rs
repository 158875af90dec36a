use actor_core::Frames;

/// Counts a timer down, and tells whether it was running.
pub(crate) fn count_down(timer: &mut Frames) -> bool {
    let was_running = *timer > 0;
    *timer = timer.saturating_sub(1);
    was_running
}
