use actor_core::Rect;

use super::fields::Grid;
use super::{Reader, schema};
use crate::error::{LoadError, Result, quote};
use crate::json::Num;
use crate::loose::Flaws;
use crate::model::{Drawing, Placed, Stamp};
use crate::{Entity, Layer, LayerKind, geometry};

impl Reader<'_, '_> {
    pub(super) fn layer(
        &mut self,
        source: &schema::Layer,
        room: Rect,
        flaws: &mut Flaws,
    ) -> Result<Layer> {
        let kind = match source.kind.as_str() {
            "IntGrid" => LayerKind::IntGrid,
            "Tiles" | "AutoLayer" => LayerKind::Tiles,
            "Entities" => LayerKind::Entities,
            other => {
                let cause = format!("the layer type {} is unknown", quote(other));
                return Err(LoadError::unsupported(cause));
            }
        };
        let (Num(x), Num(y), Num(size)) = (source.offset_x, source.offset_y, source.grid_size);
        let grid = Grid {
            origin: geometry::offset(room.position(), x.into(), y.into())?,
            cell: geometry::cell_size(size, size)?,
        };
        let mut layer = Layer::new(source.identifier.clone(), kind, grid.origin, grid.cell);
        layer.visible = source.visible.unwrap_or(true);
        layer.look = self.look(source, room, flaws);
        let mut stamps = self.tile_stamps(source, &layer, flaws)?;
        match kind {
            LayerKind::IntGrid => {
                let cells = self.int_grid(source)?;
                let uid = source.layer_def_uid;
                layer.fill(cells, |value| Ok(self.definitions.value(uid, value)))?;
            }
            LayerKind::Tiles => self.tiles(source, &mut layer)?,
            _ => {
                for entity in &source.entity_instances {
                    let [Num(x), Num(y)] = entity.px;
                    let place = format!("entity {} at {x},{y}", quote(&entity.identifier));
                    let read = self.entity(entity, grid, &place, flaws);
                    let (entity, stamp) = read.map_err(|e| e.within(place))?;
                    let index = Some(layer.entities.len());
                    stamps.extend(stamp.map(|stamp| Stamp { entity: index, ..stamp }));
                    layer.entities.push(entity);
                }
            }
        }
        Ok(Layer { drawing: Drawing::Stamps(stamps), ..layer })
    }

    fn int_grid(&mut self, source: &schema::Layer) -> Result<Vec<Placed>> {
        let (columns, rows) = (u64::from(source.columns.0), u64::from(source.rows.0));
        self.import.count_cells(columns * rows)?;
        let values = source.int_grid_csv.as_deref().unwrap_or_default();
        if values.len() as u64 != columns * rows {
            return Err(LoadError::malformed(format!(
                "intGridCsv has {} values, but the layer has {columns}x{rows} cells",
                values.len()
            )));
        }
        let filled = (0..).zip(values).filter(|(_, value)| value.0 != 0);
        let place = |(index, &Num(value)): (u64, _)| {
            Placed::unflipped((index % columns) as i32, (index / columns) as i32, value)
        };
        Ok(filled.map(place).collect())
    }

    /// A tile that a rule has nudged off the grid belongs to the cell of its top left corner.
    fn tiles(&mut self, source: &schema::Layer, layer: &mut Layer) -> Result<()> {
        self.import
            .count_cells((source.auto_layer_tiles.len() + source.grid_tiles.len()) as u64)?;
        let Num(grid) = source.grid_size;
        let mut cells = Vec::new();
        for (tile, value) in source.tiles() {
            let at = geometry::round_point(tile.px.map(|Num(pixels)| pixels))?;
            layer.off_grid += usize::from(at.x % grid != 0 || at.y % grid != 0);
            let (column, row) = (at.x.div_euclid(grid), at.y.div_euclid(grid));
            cells.push(Placed { column, row, value, flip: tile.flip() });
        }
        let (offset, size) = self.tile_box(source);
        layer.set_footprint(offset, [size; 2]);
        layer.fill(cells, |id| Ok(self.definitions.tile(source.tileset_uid, id)))
    }

    fn entity(
        &mut self,
        source: &schema::Entity,
        grid: Grid,
        place: &str,
        flaws: &mut Flaws,
    ) -> Result<(Entity, Option<Stamp>)> {
        let ([Num(x), Num(y)], Num(width), Num(height)) = (source.px, source.width, source.height);
        let in_world = |x: f64, y: f64| {
            let (x, y) = (geometry::round(x)?, geometry::round(y)?);
            geometry::offset(grid.origin, x.into(), y.into())
        };
        let defined = self.definitions.entity(source.def_uid);
        let pivot =
            source.pivot.or(defined.map(|def| [def.pivot_x, def.pivot_y])).unwrap_or_default();
        let pivot = pivot.map(|Num(part)| part);
        // The editor rounds the corner of an odd-sized entity in the same way.
        let corner = in_world(x - pivot[0] * f64::from(width), y - pivot[1] * f64::from(height))?;
        let rect = geometry::rect(corner, width.into(), height.into())?;
        self.entities_read += 1;
        let id = source.iid.clone().unwrap_or_else(|| self.entities_read.to_string());
        let defined_tags = || defined.map(|def| def.tags.clone()).unwrap_or_default();
        let tags = source.tags.clone().unwrap_or_else(defined_tags);
        let tag_bytes = tags.iter().map(|tag| size_of::<String>() + tag.len());
        self.import.count_bytes(tag_bytes.sum())?;
        let stamp = self.entity_stamp(source, rect, pivot, flaws);
        self.import.count_bytes(stamp.as_ref().map_or(0, size_of_val))?;
        let entity = Entity {
            position: in_world(x, y)?,
            tags,
            fields: self.fields(&source.field_instances, grid, place)?,
            ..Entity::new(id, source.identifier.clone(), rect)
        };
        Ok((entity, stamp))
    }
}
