//! The default rules.

use collision_system::Tile;

use super::properties::of_fields;
use super::subject::Subject;
use super::verdict::{Basis, Clue, Verdict, Why};
use super::words::{self, Hint};
use crate::{Layer, LayerKind};

/// What the defaults make of one layer.
#[derive(Clone, Copy)]
pub(super) struct Guess<'a> {
    pub hint: Option<Hint>,
    pub basis: Basis<'a>,
    holds_entities: bool,
}

impl<'a> Guess<'a> {
    /// One for each layer. A layer that was made for collision demotes those that only may be.
    pub(super) fn of_layers(layers: &'a [Layer]) -> Vec<Self> {
        let clues: Vec<_> = layers.iter().map(|layer| (layer, clue(layer))).collect();
        let hinted = || clues.iter().map(|(layer, clue)| (*layer, clue.map(|(hint, _)| hint)));
        let is_used = |layer: &Layer| {
            layer.kind != LayerKind::Decals && layer.cells().len() + layer.entities.len() > 0
        };
        let is_grid = |layer: &Layer| layer.kind == LayerKind::IntGrid;
        // Of several layers that demote another, the one that is most plainly for walls is named.
        let plainest = |(_, hint): &(_, _)| *hint != Some(Hint::Solid);
        let named_grid = hinted()
            .filter(|(layer, hint)| {
                is_grid(layer) && matches!(hint, Some(Hint::Solid | Hint::Scenery))
            })
            .min_by_key(plainest);
        let holds_walls = |&(layer, hint): &(&Layer, _)| {
            let collides =
                hint == Some(Hint::Solid) || is_grid(layer) && hint != Some(Hint::Passive);
            collides && is_used(layer)
        };
        let walls = hinted().filter(holds_walls).min_by_key(plainest);
        let guess = |&(layer, clue): &(&'a Layer, _)| {
            let (hint, basis) = match (layer.kind, clue, named_grid, walls) {
                (LayerKind::IntGrid, None, None, _) => (Some(Hint::Solid), Basis::OnlyGrid),
                (LayerKind::IntGrid, None, Some((other, _)), _)
                | (LayerKind::Tiles, Some((Hint::Scenery, _)), _, Some((other, _))) => {
                    (None, Basis::Outranked(other))
                }
                (_, Some((Hint::Scenery, _)), ..) if marks_its_solids(layer) => {
                    (None, Basis::MarksItsSolids)
                }
                (_, Some((hint, clue)), ..) => (Some(hint), Basis::Clue(clue)),
                (_, None, ..) => (None, Basis::NoClue),
            };
            Self { hint, basis, holds_entities: layer.kind == LayerKind::Entities }
        };
        clues.iter().map(guess).collect()
    }

    /// `parts` is a cell or an entity and then, if it has one, its shape.
    pub(super) fn decide(self, parts: &[Subject<'a>]) -> Verdict<'a> {
        let by_layer = Why::Layer(self.basis);
        if self.hint == Some(Hint::Passive) {
            return Verdict::new(Tile::Empty, by_layer);
        }
        if let Some(slope) = parts[0].tile.and_then(|tile| tile.slope) {
            return Verdict { slope: Some(slope), ..Verdict::new(Tile::Solid, Why::DrawnSlope) };
        }
        let own: Vec<_> = parts.iter().rev().flat_map(|part| self.clues(part)).collect();
        let is_shaped_tile = parts.len() > 1 && !self.holds_entities;
        // On a `Door` or a `Teleporter`, one-way means something else.
        let is_foreign = |entity: &Subject| {
            let [class, _] = entity.labels;
            !class.is_empty() && words::of_name(class).is_none()
        };
        let (collides, why) = match own.first() {
            Some((Hint::OneWay(_), _)) if self.holds_entities && is_foreign(&parts[0]) => {
                (self.hint.is_some(), by_layer)
            }
            Some(&(hint, clue)) => (hint != Hint::Passive, Why::Own(clue)),
            None if is_shaped_tile => (true, Why::Shapes),
            None => (self.hint.is_some(), by_layer),
        };
        if !collides {
            return Verdict::new(Tile::Empty, why);
        }
        let own_face = own.iter().find_map(|&(hint, clue)| match hint {
            Hint::OneWay(face) => {
                Some(Verdict { turns: true, ..Verdict::new(Tile::OneWay(face), Why::Own(clue)) })
            }
            _ => None,
        });
        own_face.unwrap_or(match self.hint {
            Some(Hint::OneWay(face)) => Verdict::new(Tile::OneWay(face), by_layer),
            _ => Verdict::new(Tile::Solid, why),
        })
    }

    /// The weightiest first. A cell's own name outweighs its tags.
    pub(super) fn clues(
        self,
        part: &Subject<'a>,
    ) -> impl Iterator<Item = (Hint, Clue<'a>)> + use<'a> {
        let read = if self.holds_entities { words::of_entity_name } else { words::of_name };
        let names = match self.holds_entities {
            true => Subject { tags: &[], ..*part }.names(),
            false => part.names(),
        };
        let named = names.filter_map(move |name| Some((read(name)?, Clue::Name(name))));
        of_fields(part.fields)
            .map(|(hint, name)| (hint, Clue::Property(name)))
            .into_iter()
            .chain(named)
    }
}

/// By its properties, its class, its own name, and then the names of its groups.
pub(super) fn clue(layer: &Layer) -> Option<(Hint, Clue<'_>)> {
    let names = [layer.class.as_str()].into_iter().chain(layer.name.rsplit('/'));
    let mut named = names.filter_map(|name| Some((words::of_name(name)?, Clue::Name(name))));
    let by_name = match named.next() {
        scenery @ Some((Hint::Scenery, _)) => named.next().or(scenery),
        first => first,
    };
    match (of_fields(&layer.fields), by_name) {
        (Some((Hint::Solid, _)), Some((Hint::OneWay(_), _))) | (None, _) => by_name,
        (Some((hint, name)), _) => Some((hint, Clue::Property(name))),
    }
}

/// Where a property or a tile's tag picks out some of a layer's contents as solid, the rest are not.
fn marks_its_solids(layer: &Layer) -> bool {
    let tiles = || layer.cells.palette.values();
    let entities = layer.entities.iter().map(|entity| &entity.fields);
    let fields = tiles().map(|tile| &tile.fields).chain(entities);
    let by_fields = fields.map(|fields| of_fields(fields).map(|(hint, _)| hint));
    let tags = tiles().filter(|_| layer.kind == LayerKind::Tiles).flat_map(|tile| &tile.tags);
    by_fields.chain(tags.map(|tag| words::of_name(tag))).any(|hint| hint == Some(Hint::Solid))
}
