//! The pixel masks that a script has named, and the tiles that they stand for.

use std::collections::BTreeMap;

use pixelstep::prelude::*;
use pixelstep::{Error, PixelMask, PixelMaskId};

use crate::Failure;
use crate::words::{SIDES, Words, choose};

#[derive(Clone, Debug, Default)]
pub(crate) struct Shapes(BTreeMap<char, Shape>);

#[derive(Clone, Debug)]
struct Shape {
    mask: PixelMask,
    /// The face that it has as a tile.
    one_way: Option<Dir>,
}

impl Shapes {
    pub(crate) fn add_drawn(&mut self, words: &mut Words) -> Result<(), Failure> {
        let name = shape_name(words.word("name")?)?;
        self.add(name, PixelMask::from_rows(words.word("row list")?.split('/'))?, words)
    }

    pub(crate) fn add_slope(&mut self, words: &mut Words) -> Result<(), Failure> {
        let (name, size, facing) = (shape_name(words.word("name")?)?, words.size()?, words.side()?);
        let (start, end) = (words.value("first thickness")?, words.value("second thickness")?);
        self.add(name, PixelMask::slope(size, facing, start, end)?, words)
    }

    fn add(&mut self, name: char, mask: PixelMask, words: &mut Words) -> Result<(), Failure> {
        let one_way = words.0.next().map(|option| match option.split_once('=') {
            Some(("oneway", face)) => choose(face, &SIDES),
            _ => Err(format!("a shape has no option {option:?}").into()),
        });
        self.0.insert(name, Shape { mask, one_way: one_way.transpose()? });
        Ok(())
    }

    pub(crate) fn mask(&self, name: &str) -> Result<PixelMask, Failure> {
        let shape = self.0.get(&shape_name(name)?).ok_or(format!("no shape is named {name:?}"))?;
        Ok(shape.mask.clone())
    }

    /// The tile that a symbol stands for. `add` gives a shape's pixel mask to the tile's grid.
    pub(crate) fn tile(
        &self,
        symbol: char,
        cell: Cell,
        add: impl FnOnce(PixelMask) -> Result<PixelMaskId, Error>,
    ) -> Result<Tile, Failure> {
        let Some(shape) = self.0.get(&symbol) else {
            let unknown =
                || format!("{}, or name it as a shape", Error::UnknownTile { symbol, cell });
            return Ok(Tile::from_symbol(symbol).ok_or_else(unknown)?);
        };
        let id = add(shape.mask.clone()).map_err(|error| format!("shape {symbol:?}: {error}"))?;
        Ok(shape.one_way.map_or(Tile::Shaped(id), |face| Tile::ShapedOneWay(id, face)))
    }

    /// A grid from rows that are joined by `/`.
    pub(crate) fn grid(&self, at: Point, cell: Size, rows: &str) -> Result<TileGrid, Failure> {
        let blank = rows.split('/').map(|row| ".".repeat(row.chars().count()));
        let mut grid = TileGrid::from_rows(at, cell, blank)?;
        for (row, symbols) in (0..).zip(rows.split('/')) {
            for (column, symbol) in (0..).zip(symbols.chars()) {
                let cell = Cell::new(column, row);
                let tile = self.tile(symbol, cell, |mask| grid.add_pixel_mask(mask))?;
                grid.set_tile(cell, tile)?;
            }
        }
        Ok(grid)
    }
}

fn shape_name(word: &str) -> Result<char, Failure> {
    let name = word.parse().ok().filter(|&name: &char| name.is_alphanumeric() && name != 'v');
    name.ok_or_else(|| {
        format!("{word:?} is no name for a shape: use one letter (not v) or digit").into()
    })
}
