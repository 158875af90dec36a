//! The bodies that a room would put into a world, worked out before the world is touched.

use std::collections::BTreeMap;
use std::ops::Range;

use actor_core::{Rect, Solid};
use collision_system::{Tile, TileGrid};

use super::cluster::{Filled, clusters};
use super::rule::is_within;
use super::runs::Runs;
use super::survey::{Item, Survey};
use super::{Rules, SpawnError, doubt};
use crate::error::quote;
use crate::limits::{LEVEL_CELLS, ROOM_SOLIDS};
use crate::{Entity, Layer, LayerCell, Room, Warning, WarningKind};

pub(super) enum Body {
    Grid(TileGrid),
    Solid(Solid),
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
}

impl Plan {
    pub(super) fn new(room: &Room, rules: &Rules) -> Result<Self, SpawnError> {
        let mut plan = Self::default();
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
        let layer = survey.layer;
        let (mut filled, mut runs) = (Vec::new(), Runs::default());
        for cell in layer.cells() {
            let (item, flip) = survey.item_of(cell);
            let at = [cell.column(), cell.row()];
            if item.shapes.is_empty() && item.whole.collides() {
                let kind = item.whole.flipped(flip);
                match layer.footprint {
                    None => filled.push(Filled { at, kind }),
                    Some(_) => self.add_large_tile(cell, kind, &mut filled, &mut runs)?,
                }
            }
            for (rects, verdict) in item.shapes.iter().filter(|(_, verdict)| verdict.collides()) {
                self.pieces += rects.len() as u64;
                self.check_size(runs.solids.len())?;
                let kind = verdict.flipped(flip);
                for rect in rects.iter().map(|hitbox| cell.place(hitbox)) {
                    match rect == cell.rect() {
                        true => filled.push(Filled { at, kind }),
                        false => runs.add(rect, kind),
                    }
                }
            }
        }
        self.add_grids(layer, rules, filled, room)?;
        runs.solids.into_iter().try_for_each(|(rect, kind)| self.add_solid(rules, rect, kind))
    }

    /// A tile that is larger than its cell fills each cell that it covers, if it covers whole ones.
    /// A one-way must stay in one piece, or each of its cells would have a face.
    fn add_large_tile(
        &mut self,
        cell: LayerCell,
        kind: Tile,
        filled: &mut Vec<Filled>,
        runs: &mut Runs,
    ) -> Result<(), SpawnError> {
        let (own, rect) = (cell.rect(), cell.footprint());
        let [left, top] = [rect.x - own.x, rect.y - own.y];
        let is_whole = [left % own.w, top % own.h, rect.w % own.w, rect.h % own.h] == [0; 4];
        if !is_whole || kind != Tile::Solid {
            runs.add(rect, kind);
            return self.check_size(runs.solids.len());
        }
        rect.validate().map_err(collision_system::Error::from)?;
        let [columns, rows] = [rect.w / own.w, rect.h / own.h];
        self.pieces += columns as u64 * rows as u64;
        self.check_size(0)?;
        let [column, row] = [cell.column() + left / own.w, cell.row() + top / own.h];
        for row in row..row + rows {
            filled.extend(
                (column..column + columns).map(|column| Filled { at: [column, row], kind }),
            );
        }
        Ok(())
    }

    fn add_grids(
        &mut self,
        layer: &Layer,
        rules: &Rules,
        cells: Vec<Filled>,
        room: Rect,
    ) -> Result<(), SpawnError> {
        let columns = (room.right() - layer.origin.x) / layer.cell_size.w;
        let rows = (room.bottom() - layer.origin.y) / layer.cell_size.h;
        for cluster in clusters(cells, [columns, rows].map(|cells| cells.try_into().unwrap_or(0))) {
            self.pieces += cluster.area();
            self.check_size(1)?;
            let grid = cluster.into_grid(layer)?;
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
        Item { whole, shapes, .. }: &Item,
    ) -> Result<(), SpawnError> {
        let mut parts: Vec<_> = match shapes.is_empty() {
            true => entity.hitboxes().into_iter().map(|rect| (rect, whole)).collect(),
            false => {
                let each = shapes
                    .iter()
                    .map(|(rects, verdict)| rects.iter().map(move |hitbox| (hitbox.rect, verdict)));
                each.flatten().collect()
            }
        };
        parts.retain(|(_, verdict)| verdict.collides());
        if !parts.is_empty() {
            self.entities.insert(entity.id.clone(), self.solids..self.solids + parts.len());
        } else if whole.collides() && entity.hitboxes().is_empty() {
            let (layer, id) = (quote(&layer.name), quote(&entity.id));
            let said =
                format!("layer {layer}: entity {id} has no area to collide with, and was left out");
            self.warn(WarningKind::NoArea, said);
        }
        for (rect, verdict) in parts {
            self.add_solid(rules, rect, verdict.flipped(entity.flip))?;
        }
        Ok(())
    }

    fn add_solid(&mut self, rules: &Rules, rect: Rect, kind: Tile) -> Result<(), SpawnError> {
        self.check_size(1)?;
        rect.validate().map_err(collision_system::Error::from)?;
        let solid = Solid::new(rect).with_layer(rules.collision_layer).with_tag(rules.tag);
        self.bodies.push(Body::Solid(match kind {
            Tile::OneWay(face) => solid.one_way(face),
            _ => solid,
        }));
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
            let said = format!("the rules found nothing solid in the room; {}", layers());
            self.warn(WarningKind::NothingSolid, said);
        }
    }

    fn warn(&mut self, kind: WarningKind, message: String) {
        self.warnings.push(Warning::new(kind, None, message));
    }
}
