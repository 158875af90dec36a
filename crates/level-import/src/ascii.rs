//! Rooms drawn in text: a line is a row, and a character is a cell.

use std::borrow::Cow;
use std::sync::Arc;

use actor_core::{Point, Size};

use crate::error::{LoadError, Result};
use crate::import::Import;
use crate::model::Placed;
use crate::{Entity, Layer, LayerKind, Room, Slope, TileInfo, geometry};

/// The IntGrid values from 1 up, under names that the default rules know.
const TILES: [(char, &str, Option<&Slope>); 7] = [
    ('#', "solid", None),
    ('^', "one_way_up", None),
    ('v', "one_way_down", None),
    ('<', "one_way_left", None),
    ('>', "one_way_right", None),
    ('/', "slope_up", Some(&Slope::RISING)),
    ('\\', "slope_down", Some(&Slope::FALLING)),
];

pub(crate) fn read(import: &mut Import, text: &str, origin: Point, cell: Size) -> Result<Room> {
    let cell = geometry::cell_size(cell.w, cell.h)?;
    let lines = || text.trim_end().lines().map(str::trim_end);
    let columns = lines().map(|line| line.chars().count()).max().unwrap_or(0) as i64;
    let rows = lines().count() as i64;
    import.count_cells((columns * rows) as u64)?;
    let letters = text.chars().filter(|symbol| symbol.is_alphanumeric() && *symbol != 'v');
    import.count_bytes(letters.count().saturating_mul(size_of::<Entity>()))?;
    let (w, h) = (columns * i64::from(cell.w), rows * i64::from(cell.h));
    let bounds = geometry::rect(origin, w, h)?;

    let mut tiles = Layer::new("tiles".into(), LayerKind::IntGrid, origin, cell);
    let mut entities = Layer::new("entities".into(), LayerKind::Entities, origin, cell);
    let mut placed = Vec::new();
    for (row, line) in (0..).zip(lines()) {
        for (column, symbol) in (0..).zip(line.chars()) {
            if let Some(index) = TILES.iter().position(|tile| tile.0 == symbol) {
                placed.push(Placed::unflipped(column, row, index as u32 + 1));
            } else if symbol.is_alphanumeric() {
                let rect = geometry::cell_rect(origin, cell, column, row)?;
                let entity = Entity::new(format!("{column},{row}"), symbol.into(), rect);
                entities.entities.push(entity);
            } else if !matches!(symbol, '.' | ' ' | '\u{a0}') {
                return Err(unknown(symbol).at(row as usize + 1, column as usize + 1));
            }
        }
    }
    tiles.fill(placed, |id| {
        let (_, name, slope) = TILES[id as usize - 1];
        Ok(Arc::new(TileInfo { id, name: name.into(), slope, ..TileInfo::default() }))
    })?;
    Ok(Room::new(bounds, vec![tiles, entities]))
}

fn unknown(symbol: char) -> LoadError {
    LoadError::malformed(format!(
        "{symbol:?} means nothing in an ASCII level; use # . ^ v < > / \\, a space, a letter or a digit"
    ))
}

/// Drops the opening line break of a string literal, and the indentation that its lines share.
pub(crate) fn unindent(text: &str) -> Cow<'_, str> {
    let Some(block) = text.strip_prefix('\n').or(text.strip_prefix("\r\n")) else {
        return text.into();
    };
    let drawn = block.lines().filter(|line| !line.trim().is_empty());
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = drawn.map(indent).min().unwrap_or(0);
    let lines = block.lines().map(|line| line.get(shared..).unwrap_or(""));
    lines.collect::<Vec<_>>().join("\n").into()
}
