//! The rules, applied once to each distinct thing of a layer. Spawning, explaining and doubting
//! all read this, so they cannot disagree.

use std::collections::BTreeMap;
use std::sync::Arc;

use actor_core::Point;

use super::Rules;
use super::guess::Guess;
use super::rule::Selector;
use super::subject::Subject;
use super::verdict::Verdict;
use crate::error::quote;
use crate::model::Hitbox;
use crate::{Fields, Flip, Layer, LayerCell, LayerKind, Room, TileInfo};

static NO_FIELDS: Fields = Fields(BTreeMap::new());

/// One entity, or all the cells of a layer that the rules cannot tell apart.
pub(super) struct Item<'a> {
    pub thing: Subject<'a>,
    pub count: usize,
    /// The verdict on the thing without its shapes.
    pub whole: Verdict<'a>,
    /// The rectangles of each collision shape, with the verdict on it.
    pub shapes: Vec<(&'a [Hitbox], Verdict<'a>)>,
}

impl<'a> Item<'a> {
    /// Each verdict that takes effect, with its shape: those on the shapes, or else the whole one.
    pub(super) fn verdicts(&self) -> impl Iterator<Item = (Verdict<'a>, Option<Subject<'a>>)> {
        let shapes =
            self.shapes.iter().map(|(rects, verdict)| (*verdict, Some(Subject::shape(&rects[0]))));
        // A slope takes the place of the shapes.
        let is_whole = self.shapes.is_empty() || self.whole.slope.is_some();
        shapes.filter(move |_| !is_whole).chain(is_whole.then_some((self.whole, None)))
    }

    pub(super) fn collides(&self) -> bool {
        self.verdicts().any(|(verdict, _)| verdict.collides())
    }
}

pub(super) struct Survey<'a> {
    pub layer: &'a Layer,
    pub guess: Guess<'a>,
    /// The verdict on whatever has no name, property or shape.
    pub plain: Verdict<'a>,
    /// For a layer of entities, one for each and in their order.
    pub items: Vec<Item<'a>>,
    /// The index of the item for each value and painted rule.
    index: BTreeMap<(u32, Option<usize>), usize>,
    /// By column and row: the last rule that names a tile painted there, and that tile's flip.
    painted: BTreeMap<[i32; 2], (usize, Flip)>,
}

impl<'a> Survey<'a> {
    pub(super) fn of_room(room: &'a Room, rules: &'a Rules) -> Vec<Self> {
        let guessed = room.layers.iter().zip(Guess::of_layers(&room.layers));
        guessed.map(|(layer, guess)| Self::new(layer, guess, rules)).collect()
    }

    fn new(layer: &'a Layer, guess: Guess<'a>, rules: &'a Rules) -> Self {
        let judge = |thing: Subject<'a>, count, hitboxes: &'a [Hitbox]| {
            let shapes = hitboxes.chunk_by(|a, b| Arc::ptr_eq(&a.label, &b.label)).map(|rects| {
                (rects, rules.decide(layer, guess, &[thing, Subject::shape(&rects[0])]))
            });
            Item {
                thing,
                count,
                whole: rules.decide(layer, guess, &[thing]),
                shapes: shapes.collect(),
            }
        };
        let mut survey = Self {
            layer,
            guess,
            plain: rules.decide(layer, guess, &[Subject::plain(&NO_FIELDS)]),
            items: Vec::new(),
            index: BTreeMap::new(),
            painted: painted_rules(layer, rules),
        };
        let mut counts = BTreeMap::<_, usize>::new();
        for cell in layer.cells() {
            *counts.entry((cell.value(), survey.paint(cell).map(|(rule, _)| rule))).or_default() +=
                1;
        }
        for (key @ (value, painted_rule), count) in counts {
            let tile = &layer.cells.palette[&value];
            survey.index.insert(key, survey.items.len());
            let thing = Subject { painted_rule, ..Subject::tile(value, tile) };
            survey.items.push(judge(thing, count, &tile.hitboxes));
        }
        let entities = layer.entities.iter().filter(|_| layer.kind == LayerKind::Entities);
        survey.items.extend(entities.map(|entity| {
            judge(Subject::entity(entity), 1, entity.hitboxes.as_deref().unwrap_or_default())
        }));
        survey
    }

    fn paint(&self, cell: LayerCell) -> Option<(usize, Flip)> {
        self.painted.get(&[cell.column(), cell.row()]).copied()
    }

    pub(super) fn item_of(&self, cell: LayerCell) -> &Item<'a> {
        &self.items[self.index_of(cell).0]
    }

    /// The item that a cell belongs to, and the flip that turns its one-way or slope.
    pub(super) fn index_of(&self, cell: LayerCell) -> (usize, Flip) {
        let (rule, flip) = self.paint(cell).unzip();
        (self.index[&(cell.value(), rule)], flip.unwrap_or(cell.flip()))
    }

    /// Whether the layer has a wall in the cell that holds this pixel.
    pub(super) fn collides_at(&self, pixel: Point) -> bool {
        let [column, row] = cell_of(self.layer, pixel);
        self.layer.cell(column, row).is_some_and(|cell| self.item_of(cell).collides())
    }

    /// What to call an item: `value 2 "ladder"`, `tile "spikes"` or `entity "Door"`.
    pub(super) fn title(&self, item: &Item) -> String {
        let noun = match (self.layer.kind, item.thing.value) {
            (LayerKind::IntGrid, Some(value)) => format!("value {value}"),
            (LayerKind::Tiles, _) => "tile".into(),
            _ => "entity".into(),
        };
        match (item.thing.names().next(), self.layer.kind) {
            (Some(name), _) => format!("{noun} {}", quote(name)),
            (None, LayerKind::IntGrid) => noun,
            (None, _) => format!("unnamed {noun}"),
        }
    }
}

fn cell_of(layer: &Layer, pixel: Point) -> [i32; 2] {
    let from_origin =
        [pixel.x.saturating_sub(layer.origin.x), pixel.y.saturating_sub(layer.origin.y)];
    [from_origin[0].div_euclid(layer.cell_size.w), from_origin[1].div_euclid(layer.cell_size.h)]
}

/// The tagged tiles that are painted over an IntGrid, each with the cell under its middle.
pub(super) fn painted_tiles(layer: &Layer) -> impl Iterator<Item = ([i32; 2], &TileInfo, Flip)> {
    let sprites = (layer.kind == LayerKind::IntGrid).then(|| layer.sprites()).into_iter().flatten();
    sprites.filter_map(|sprite| {
        let tile = sprite.tile().filter(|tile| !tile.tags.is_empty())?;
        Some((cell_of(layer, sprite.rect().center()), tile, sprite.flip()))
    })
}

fn painted_rules(layer: &Layer, rules: &Rules) -> BTreeMap<[i32; 2], (usize, Flip)> {
    let named = rules.rules.iter().enumerate().filter_map(|(index, rule)| match &rule.selector {
        Selector::Painted(tag) => Some((tag, index)),
        _ => None,
    });
    let last_rules: BTreeMap<_, _> = named.collect();
    let mut painted = BTreeMap::new();
    for (cell, tile, flip) in painted_tiles(layer).take_while(|_| !last_rules.is_empty()) {
        if let Some(&rule) = tile.tags.iter().filter_map(|tag| last_rules.get(tag)).max() {
            let latest = painted.entry(cell).or_insert((rule, flip));
            if rule >= latest.0 {
                *latest = (rule, flip);
            }
        }
    }
    painted
}
