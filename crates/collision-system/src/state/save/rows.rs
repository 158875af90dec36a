//! A grid's tiles as text: each tile's symbol, with a count before a long run, as in `##12.^^`.
//!
//! Counts have two digits at most, so a small file cannot ask for much memory. Shaped tiles
//! are written as empty, and listed apart. A pixel mask is written as a grid of `#` and `.` is.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter;

use actor_core::{Cell, Pixels, Point, Rect, Size};

use crate::error::Error;
use crate::form::{Counted, PixelMask, Tile, TileGrid, Tiles};
use crate::geometry::Bounds;

const SHORTEST_COUNT: u32 = 4;
const LONGEST_COUNT: u32 = 99;

pub(super) fn write_tiles(tiles: &Tiles) -> Vec<String> {
    let tile =
        |cell| Some(tiles.get(cell)).filter(|tile| tile.pixel_mask().is_none()).unwrap_or_default();
    // Most of a large grid is empty, and a search by words sees that quickly.
    let is_empty = |first: Cell, count: u32| {
        let ends = tiles
            .bounds_of(first)
            .zip(tiles.bounds_of(Cell::new(first.column + count - 1, first.row)));
        ends.is_some_and(|(first, last)| {
            !tiles.overlaps(Bounds::of(first.rect().union(last.rect())), Counted::ALL)
        })
    };
    (0..tiles.rows()).map(|row| write_row(row, tiles.columns(), tile, is_empty)).collect()
}

pub(super) fn write_pixels(pixels: &PixelMask) -> Vec<String> {
    let Size { w, h } = pixels.size();
    let tile = |cell| if pixels.is_filled(pixel_of(cell)) { Tile::Solid } else { Tile::Empty };
    (0..h.cast_unsigned())
        .map(|row| write_row(row, w.cast_unsigned(), tile, |_, _| false))
        .collect()
}

fn pixel_of(cell: Cell) -> Point {
    Point::new(cell.column.cast_signed(), cell.row.cast_signed())
}

/// `is_surely_empty` is asked about a cell and a count.
fn write_row(
    row: u32,
    columns: u32,
    tile_at: impl Fn(Cell) -> Tile,
    is_surely_empty: impl Fn(Cell, u32) -> bool,
) -> String {
    let (mut text, mut column) = (String::new(), 0);
    while column < columns {
        let (tile, longest) =
            (tile_at(Cell::new(column, row)), LONGEST_COUNT.min(columns - column));
        let count = if tile == Tile::Empty && is_surely_empty(Cell::new(column, row), longest) {
            longest
        } else {
            (1..longest)
                .find(|ahead| tile_at(Cell::new(column + ahead, row)) != tile)
                .unwrap_or(longest)
        };
        write_run(&mut text, tile, count);
        column += count;
    }
    text
}

fn write_run(text: &mut String, tile: Tile, count: u32) {
    if count < SHORTEST_COUNT {
        text.extend(iter::repeat_n(tile.symbol(), count as usize));
    } else {
        let digits = [count / 10, count % 10].into_iter().skip_while(|&digit| digit == 0);
        text.extend(digits.filter_map(|digit| char::from_digit(digit, 10)));
        text.push(tile.symbol());
    }
}

pub(super) fn read_tiles(
    origin: Point,
    cell_size: Size,
    rows: &[String],
) -> Result<TileGrid, String> {
    let (columns, count) =
        measure(rows, |row, found, expected| Error::RaggedGrid { row, found, expected })?;
    let mut grid = TileGrid::new(origin, cell_size, columns, count).map_err(text)?;
    for (row, line) in (0..count).zip(rows) {
        read_row(row, line, |cell, tile| grid.set_tile(cell, tile).map_err(text))?;
    }
    Ok(grid)
}

pub(super) fn read_pixels(rows: &[String]) -> Result<PixelMask, String> {
    let (columns, count) =
        measure(rows, |row, found, expected| Error::RaggedPixelMask { row, found, expected })?;
    let pixels = |count: u32| Pixels::try_from(count).unwrap_or(Pixels::MAX);
    let mut mask = PixelMask::new(Size::new(pixels(columns), pixels(count))).map_err(text)?;
    for (row, line) in (0..count).zip(rows) {
        read_row(row, line, |cell, tile| {
            let pixel = pixel_of(cell);
            mask.fill(Rect::new(pixel.x, pixel.y, 1, 1), true);
            if tile == Tile::Solid {
                Ok(())
            } else {
                Err(text(Error::UnknownPixel { symbol: tile.symbol(), pixel }))
            }
        })?;
    }
    Ok(mask)
}

/// Checks every row before anything is allocated, and gives the columns and the rows.
fn measure(rows: &[String], ragged: impl Fn(u32, u32, u32) -> Error) -> Result<(u32, u32), String> {
    let mut columns = 0;
    for (row, line) in (0..u32::MAX).zip(rows) {
        let found = read_row(row, line, |_, _| Ok(()))?;
        if row > 0 && found != columns {
            return Err(text(ragged(row, found, columns)));
        }
        columns = found;
    }
    Ok((columns, u32::try_from(rows.len()).unwrap_or(u32::MAX)))
}

pub(super) fn text(error: Error) -> String {
    format!("{error}")
}

/// Visits each tile of a row that is not empty, and gives the row's length.
fn read_row(
    row: u32,
    text: &str,
    mut visit: impl FnMut(Cell, Tile) -> Result<(), String>,
) -> Result<u32, String> {
    let bad_count = || format!("row {row} has a count that is not 1 to {LONGEST_COUNT} of a tile");
    let (mut column, mut count) = (0_u32, None);
    for symbol in text.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            let longer = Some(count.unwrap_or(0) * 10 + digit);
            let is_allowed = |count: &u32| (1..=LONGEST_COUNT).contains(count);
            count = Some(longer.filter(is_allowed).ok_or_else(bad_count)?);
            continue;
        }
        let unknown = || {
            format!("{symbol:?} at {} is no tile: use one of . # ^ v < >", Cell::new(column, row))
        };
        let tile = Tile::from_symbol(symbol)
            .filter(|tile| tile.pixel_mask().is_none())
            .ok_or_else(unknown)?;
        let end = column.saturating_add(count.take().unwrap_or(1));
        if tile != Tile::Empty {
            (column..end).try_for_each(|column| visit(Cell::new(column, row), tile))?;
        }
        column = end;
    }
    if count.is_some() { Err(bad_count()) } else { Ok(column) }
}
