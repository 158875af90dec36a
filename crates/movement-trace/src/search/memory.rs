//! Turns a budget in bytes into a number of archived states.
//!
//! The sizes are constants and not `size_of`, so that every machine keeps the same states.

use super::settings::Question;

/// Upper bounds for the search's own tables, with the room that they leave for growing.
const STATE_BYTES: u64 = 512;
const CELL_BYTES: u64 = 256;
/// The trail doubles between two compactions, and its vector may be half empty.
const LEG_BYTES: u64 = 4 * 40;
/// The game that is being played, and the one that is archived before another makes way.
const WORKING_GAMES: u64 = 2;

pub(super) struct MemoryBudget<'a, G> {
    pub bytes: u64,
    pub size_of: Question<'a, G, u64>,
}

impl<G> MemoryBudget<'_, G> {
    /// How many states fit, when each holds a game of `game_bytes`.
    pub(super) fn states(&self, game_bytes: u64, cells: usize, live_legs: usize) -> usize {
        let tables = cells as u64 * CELL_BYTES + live_legs as u64 * LEG_BYTES;
        let left = self
            .bytes
            .saturating_sub(tables)
            .saturating_sub(game_bytes.saturating_mul(WORKING_GAMES));
        let states = left / game_bytes.saturating_add(STATE_BYTES);
        states.try_into().unwrap_or(usize::MAX)
    }
}
