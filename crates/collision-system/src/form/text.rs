//! Rows of text that draw a grid or a pixel mask.

use alloc::vec::Vec;

use actor_core::Cell;

/// A row that is not as long as the top one.
pub(super) struct Ragged {
    pub(super) row: u32,
    pub(super) found: u32,
    pub(super) expected: u32,
}

/// Rows of equal length.
pub(super) struct Drawing<S> {
    lines: Vec<S>,
    pub(super) columns: u32,
    pub(super) rows: u32,
}

impl<S: AsRef<str>> Drawing<S> {
    pub(super) fn new(lines: impl IntoIterator<Item = S>) -> Result<Self, Ragged> {
        let lines: Vec<S> = lines.into_iter().collect();
        let count = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        let width = |line: &S| count(line.as_ref().chars().count());
        let expected = lines.first().map_or(0, width);
        match (0..).zip(lines.iter().map(width)).find(|&(_, found)| found != expected) {
            Some((row, found)) => Err(Ragged { row, found, expected }),
            None => Ok(Self { columns: expected, rows: count(lines.len()), lines }),
        }
    }

    /// Each character, in reading order.
    pub(super) fn symbols(&self) -> impl Iterator<Item = (Cell, char)> {
        (0..).zip(&self.lines).flat_map(|(row, line)| {
            (0..)
                .zip(line.as_ref().chars())
                .map(move |(column, symbol)| (Cell::new(column, row), symbol))
        })
    }
}
