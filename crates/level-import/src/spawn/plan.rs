//! The bodies that a room would put into a world, worked out before the world is touched.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;

use actor_core::{Point, Rect, Solid};
use collision_system::{PixelMask, Tile, TileGrid};

use super::cluster::{Filled, clusters};
use super::pieces::{Cutter, Piece};
use super::rule::{Selector, is_within};
use super::runs::Runs;
use super::survey::{Item, Survey};
use super::{Rules, SpawnError, doubt};
use crate::error::quote;
use crate::limits::{LEVEL_CELLS, ROOM_SOLIDS};
use crate::{Entity, Flip, Layer, LayerCell, Room, Warning, WarningKind};

pub(super) enum Body {
    Grid(TileGrid),
    Solid(Solid, Option<PixelMask>),
}

#[derive(Default)]
pub(super) struct Plan {
    /// Each is one that a world accepts.
    pub bodies: Vec<Body>,
    /// Which of the solids each entity became, by its id.
    pub entities: BTreeMap<String, Range<usize>>,
    pub warnings: Vec<Warning>,
    solids: usize,
    /// Grid cells and tile shapes so far.
    pieces: u64,
    cutter: Cutter,
}

/// The walls of one layer's cells, as they are gathered.
#[derive(Default)]
struct Gathered {
    filled: Vec<Filled>,
    /// The pixel masks that `filled` refers to.
    masks: Vec<PixelMask>,
    runs: Runs,
}

impl Gathered {
    /// Where a cell-sized mask is in the list. `None` if a grid could not hold one more.
    fn index_of(&mut self, mask: &PixelMask) -> Option<u16> {
        // Every grid has two slopes of its own.
        let has_room = self.masks.len() + 2 < TileGrid::MAX_PIXEL_MASKS as usize;
        let index = self.masks.iter().position(|known| known == mask).or_else(|| {
            has_room.then(|| {
                self.masks.push(mask.clone());
                self.masks.len() - 1
            })
        });
        index.and_then(|index| index.try_into().ok())
    }
}

impl Plan {
    pub(super) fn new(room: &Room, rules: &Rules) -> Result<Self, SpawnError> {
        let mut plan = Self::default();
        plan.cutter.uses_masks = rules.uses_masks;
        let surveys = Survey::of_room(room, rules);
        for survey in &surveys {
            plan.add_cells(survey, rules, room.bounds)?;
            for (entity, item) in survey.layer.entities.iter().zip(&survey.items) {
                plan.add_entity(survey.layer, rules, entity, item)?;
            }
        }
        plan.warn_of_mistakes(room, rules);
        plan.warnings.append(&mut doubt::warnings(&surveys, rules));
        for warning in plan.warnings.iter_mut().filter(|_| !room.name.is_empty()) {
            warning.message.insert_str(0, &format!("room {}: ", quote(&room.name)));
        }
        Ok(plan)
    }

    fn add_cells(&mut self, survey: &Survey, rules: &Rules, room: Rect) -> Result<(), SpawnError> {
        let (layer, mut walls) = (survey.layer, Gathered::default());
        // Cells of one item and flip have the same pieces, each from its own corner.
        let mut known = BTreeMap::new();
        for cell in layer.cells() {
            let (index, flip) = survey.index_of(cell);
            let corner = cell.rect().position();
            let pieces = match known.entry((index, flip.horizontal, flip.vertical, flip.diagonal)) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    entry.insert(self.cut(cell, &survey.items[index], flip, &mut walls)?)
                }
            };
            let at = [cell.column(), cell.row()];
            self.pieces += survey.items[index].shapes.len().min(1) as u64 * pieces.len() as u64;
            for (Piece { rect, kind, pixels }, mask) in pieces.iter() {
                let (rect, kind) = (rect.translated(corner), *kind);
                match (pixels, *mask) {
                    (Some(pixels), None) => {
                        self.add_solid(rules, rect, kind, Some(pixels.clone()))?
                    }
                    (_, mask) if rect == cell.rect() => {
                        walls.filled.push(Filled { at, kind, mask })
                    }
                    _ if layer.footprint.is_some() => {
                        self.add_large_tile(cell, kind, &mut walls)?
                    }
                    _ => walls.runs.add(rect, kind),
                }
            }
            self.check_size(walls.runs.solids.len())?;
        }
        self.add_grids(layer, rules, walls.filled, &walls.masks, room)?;
        walls
            .runs
            .solids
            .into_iter()
            .try_for_each(|(rect, kind)| self.add_solid(rules, rect, kind, None))
    }

    /// The pieces of a cell from its corner, each with its place among the masks of the grid.
    fn cut(
        &mut self,
        cell: LayerCell,
        item: &Item,
        flip: Flip,
        walls: &mut Gathered,
    ) -> Result<Vec<(Piece, Option<u16>)>, SpawnError> {
        let pieces =
            self.cutter.pieces(item, cell.footprint(), flip, |hitbox| cell.place(hitbox))?;
        // A cell of a grid holds one mask.
        let mut is_free = true;
        let from_corner = |piece: Piece| {
            let fits = |_: &_| piece.rect == cell.rect() && std::mem::take(&mut is_free);
            let mask = piece.pixels.as_ref().filter(fits).and_then(|mask| walls.index_of(mask));
            (
                Piece {
                    rect: piece.rect.translated(Point::ZERO - cell.rect().position()),
                    ..piece
                },
                mask,
            )
        };
        Ok(pieces.into_iter().map(from_corner).collect())
    }

    /// A tile that is larger than its cell fills each cell that it covers, if it covers whole ones.
    /// A one-way must stay in one piece, or each of its cells would have a face.
    fn add_large_tile(
        &mut self,
        cell: LayerCell,
        kind: Tile,
        walls: &mut Gathered,
    ) -> Result<(), SpawnError> {
        let (own, rect) = (cell.rect(), cell.footprint());
        let [left, top] = [rect.x - own.x, rect.y - own.y];
        let is_whole = [left % own.w, top % own.h, rect.w % own.w, rect.h % own.h] == [0; 4];
        if !is_whole || kind != Tile::Solid {
            walls.runs.add(rect, kind);
            return Ok(());
        }
        rect.validate().map_err(collision_system::Error::from)?;
        let [columns, rows] = [rect.w / own.w, rect.h / own.h];
        self.pieces += columns as u64 * rows as u64;
        self.check_size(0)?;
        let [column, row] = [cell.column() + left / own.w, cell.row() + top / own.h];
        for row in row..row + rows {
            walls.filled.extend((column..column + columns).map(|column| Filled {
                at: [column, row],
                kind,
                mask: None,
            }));
        }
        Ok(())
    }

    fn add_grids(
        &mut self,
        layer: &Layer,
        rules: &Rules,
        cells: Vec<Filled>,
        masks: &[PixelMask],
        room: Rect,
    ) -> Result<(), SpawnError> {
        let columns = (room.right() - layer.origin.x) / layer.cell_size.w;
        let rows = (room.bottom() - layer.origin.y) / layer.cell_size.h;
        for cluster in clusters(cells, [columns, rows].map(|cells| cells.try_into().unwrap_or(0))) {
            self.pieces += cluster.area();
            self.check_size(1)?;
            let grid = cluster.into_grid(layer, masks)?;
            self.bodies
                .push(Body::Grid(grid.with_layer(rules.collision_layer).with_tag(rules.tag)));
        }
        Ok(())
    }

    fn add_entity(
        &mut self,
        layer: &Layer,
        rules: &Rules,
        entity: &Entity,
        item: &Item,
    ) -> Result<(), SpawnError> {
        let has_area = !entity.hitboxes().is_empty();
        let whole = if has_area { entity.rect } else { Rect::new(0, 0, 0, 0) };
        let parts = self.cutter.pieces(item, whole, entity.flip, |hitbox| hitbox.rect)?;
        if !parts.is_empty() {
            self.entities.insert(entity.id.clone(), self.solids..self.solids + parts.len());
        } else if item.whole.collides() && !has_area {
            let (layer, id) = (quote(&layer.name), quote(&entity.id));
            let said =
                format!("layer {layer}: entity {id} has no area to collide with, and was left out");
            self.warn(WarningKind::NoArea, said);
        }
        for Piece { rect, kind, pixels } in parts {
            self.add_solid(rules, rect, kind, pixels)?;
        }
        Ok(())
    }

    fn add_solid(
        &mut self,
        rules: &Rules,
        rect: Rect,
        kind: Tile,
        pixels: Option<PixelMask>,
    ) -> Result<(), SpawnError> {
        self.check_size(1)?;
        rect.validate().map_err(collision_system::Error::from)?;
        let solid = Solid::new(rect).with_layer(rules.collision_layer).with_tag(rules.tag);
        let solid = kind.one_way_face().map_or(solid, |face| solid.one_way(face));
        self.bodies.push(Body::Solid(solid, pixels));
        self.solids += 1;
        Ok(())
    }

    fn check_size(&self, more_bodies: usize) -> Result<(), SpawnError> {
        let fits = self.bodies.len() + more_bodies <= ROOM_SOLIDS && self.pieces <= LEVEL_CELLS;
        fits.then_some(()).ok_or(SpawnError::TooLarge)
    }

    fn warn_of_mistakes(&mut self, room: &Room, rules: &Rules) {
        let layers = || {
            let names: Vec<_> = room.layers.iter().map(|layer| quote(&layer.name)).collect();
            format!("its layers are [{}]", names.join(", "))
        };
        for name in rules.layer_names() {
            if !room.layers.iter().any(|layer| is_within(layer, name)) {
                let said = format!(
                    "a rule names the layer {}, which the room lacks; {}",
                    quote(name),
                    layers()
                );
                self.warnings.push(Warning::new(WarningKind::UnusedRule, None, said).about(name));
            }
        }
        if self.bodies.is_empty() {
            let mut said = format!("the rules found nothing solid in the room; {}", layers());
            let with_cells = room.layers.iter().filter(|layer| layer.cells().len() > 0);
            if let Some(largest) = with_cells.max_by_key(|layer| layer.cells().len()) {
                let example = Selector::Layer(largest.name.clone()).is(Tile::Solid);
                said += &format!("; name the walls with a rule such as {example}");
            }
            self.warn(WarningKind::NothingSolid, said);
        }
    }

    fn warn(&mut self, kind: WarningKind, message: String) {
        self.warnings.push(Warning::new(kind, None, message));
    }
}
