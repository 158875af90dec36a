//! Grid and tile layers, in each of their encodings.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::schema::{self, Coords, Symbol};
use super::{Reader, values};
use crate::error::{LoadError, Result, quote};
use crate::json::Num;
use crate::model::{Drawing, Placed, Sheet, TileArt};
use crate::{Flip, Layer, TileInfo, WarningKind};

/// Where a tileset's width is unknown, a tile's id is its column plus its row times this.
const UNKNOWN_COLUMNS: u32 = 1 << 16;

impl schema::Layer {
    fn place(&self, index: u32, value: u32, flip: Flip) -> Placed {
        let Num(columns) = self.grid_cells_x;
        Placed { column: (index % columns) as i32, row: (index / columns) as i32, value, flip }
    }

    pub(super) fn area(&self) -> u64 {
        u64::from(self.grid_cells_x.0) * u64::from(self.grid_cells_y.0)
    }
}

impl Reader<'_, '_> {
    /// The cells in reading order, from one list or from a list of rows. `key` names the former.
    ///
    /// After a level is resized, the editor itself writes rows that stop short. Other wrong lengths
    /// are read as it reads them, with a warning.
    fn flatten<T: Copy>(
        &mut self,
        source: &schema::Layer,
        key: &str,
        (flat, rows): (&Option<Vec<T>>, &Option<Vec<Vec<T>>>),
        empty: T,
    ) -> Result<Option<Vec<T>>> {
        let (columns, count) = (source.grid_cells_x.0 as usize, source.grid_cells_y.0 as usize);
        let (mut cells, misfit) = match (flat, rows) {
            (Some(flat), _) => {
                let fits = flat.len() == columns * count;
                (flat.clone(), (!fits).then(|| format!("{key} has {} values", flat.len())))
            }
            (None, Some(rows)) => {
                let padded = rows.iter().take(count).flat_map(|row| {
                    row.iter().copied().chain(std::iter::repeat(empty)).take(columns)
                });
                let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
                let fits = rows.len() == count && widest <= columns;
                (padded.collect(), (!fits).then(|| format!("{key}2D is {widest}x{}", rows.len())))
            }
            (None, None) => return Ok(None),
        };
        if let Some(misfit) = misfit {
            let layer = quote(&source.name);
            let said = format!(
                "layer {layer}: {misfit}, and was cut or filled to {columns}x{count} cells"
            );
            self.import.warn(WarningKind::Unknown, &self.file, said)?;
        }
        cells.resize(columns * count, empty);
        Ok(Some(cells))
    }

    /// A digit is its own value, and any other symbol has its Unicode number.
    pub(super) fn grid(&mut self, source: &schema::Layer, layer: &mut Layer) -> Result<()> {
        self.import.count_cells(source.area())?;
        let symbols =
            self.flatten(source, "grid", (&source.grid, &source.grid_rows), Symbol('0'))?;
        let template = self.project.layers.get(&source.export_id, &source.name);
        let legend = template.into_iter().flat_map(|template| &template.legend);
        let clear =
            legend.filter(|(_, color)| values::color(color).is_some_and(|color| color.a == 0));
        // The empty symbol is `0`, unless the legend has another, clear one in its place.
        let has_zero = template.is_some_and(|template| template.legend.contains_key("0"));
        let empty: BTreeSet<char> =
            clear.filter_map(|(symbol, _)| symbol.parse().ok().filter(|_| !has_zero)).collect();
        let filled = (0..)
            .zip(symbols.unwrap_or_default())
            .filter(|(_, Symbol(s))| *s != '0' && !empty.contains(s));
        let place = |(index, Symbol(symbol))| {
            source.place(
                index,
                char::to_digit(symbol, 10).unwrap_or(symbol.into()),
                Flip::default(),
            )
        };
        layer.fill(filled.map(place).collect(), |id| {
            let symbol = char::from_digit(id, 10).or(char::from_u32(id));
            Ok(Arc::new(TileInfo { id, name: String::from_iter(symbol), ..TileInfo::default() }))
        })
    }

    pub(super) fn tiles(&mut self, source: &schema::Layer, layer: &mut Layer) -> Result<()> {
        self.import.count_cells(source.area())?;
        let cell = [layer.cell_size.w, layer.cell_size.h];
        let plain = || Sheet { tile: cell.map(i32::cast_unsigned), ..Sheet::default() };
        let mut sheet = self.project.sheets.get(&source.tileset).cloned().unwrap_or_else(plain);
        let ids = self.tile_ids(source, &mut sheet)?;
        let flags = self.flatten(
            source,
            "tileFlags",
            (&source.tile_flags, &source.tile_flags_rows),
            Num(0),
        )?;
        let filled = (0..).zip(ids).filter_map(|(index, id): (u32, _)| {
            let bits = flags.as_ref().map_or(0, |flags| flags[index as usize].0);
            let flip = Flip {
                horizontal: bits & 4 != 0,
                vertical: bits & 2 != 0,
                diagonal: bits & 1 != 0,
            };
            Some(source.place(index, id?, flip))
        });
        let filled: Vec<_> = filled.collect();
        if self.has_project && !filled.is_empty() && sheet.cutout(0).image.is_none() {
            let (layer, tileset) = (quote(&source.name), quote(&source.tileset));
            let said =
                format!("layer {layer}: the project gives no image for the tileset {tileset}");
            self.import.warn(WarningKind::Unknown, &self.file, said)?;
        }
        let size = sheet.tile.map(f64::from);
        // A tile hangs from the top of its cell.
        let offset = [0.0, size[1] - f64::from(cell[1])];
        let tileset: Arc<str> = source.tileset.as_str().into();
        layer.set_footprint([0.0; 2], size);
        layer.drawing =
            Drawing::Cells { fraction: [0.0; 2], right_to_left: false, bottom_to_top: false };
        layer.fill(filled, |id| {
            self.import.count_bytes(size_of::<TileInfo>())?;
            let art = TileArt {
                cutout: sheet.cutout(id),
                animation: Vec::new(),
                frame: size,
                size,
                offset,
            };
            Ok(Arc::new(TileInfo { id, tileset: tileset.clone(), art, ..TileInfo::default() }))
        })
    }

    /// The id in each cell. Coordinates need no width of the sheet, so any will do where it is unknown.
    fn tile_ids(&mut self, source: &schema::Layer, sheet: &mut Sheet) -> Result<Vec<Option<u32>>> {
        if let Some(ids) =
            self.flatten(source, "data", (&source.data, &source.data_rows), Num(-1))?
        {
            let id = |Num(id): Num<i32>| match id {
                ..-1 => Err(LoadError::malformed(format!("{id} is not a tile id"))),
                _ => Ok(u32::try_from(id).ok()),
            };
            return ids.into_iter().map(id).collect();
        }
        let all = self.flatten(
            source,
            "dataCoords",
            (&source.data_coords, &source.data_coords_rows),
            Coords(None),
        )?;
        let all = all.unwrap_or_default();
        let fits = |Coords(cell): &Coords| {
            cell.is_none_or(|[column, _]| u32::from(column) < sheet.columns)
        };
        if sheet.columns > UNKNOWN_COLUMNS || !all.iter().all(fits) {
            sheet.columns = UNKNOWN_COLUMNS;
        }
        let id = |[column, row]: [u16; 2]| u32::from(row) * sheet.columns + u32::from(column);
        Ok(all.into_iter().map(|Coords(cell)| cell.map(id)).collect())
    }
}
