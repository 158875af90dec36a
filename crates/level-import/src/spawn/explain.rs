//! What the rules make of a room, as a table.

use std::collections::BTreeMap;

use collision_system::Tile;

use super::Rules;
use super::rule::{Selector, kind_name};
use super::subject::Subject;
use super::survey::{Survey, painted_tiles};
use super::verdict::{Verdict, Why};
use crate::error::quote;
use crate::{Layer, Level, Room, Warning, WarningKind};

/// One row of [`Rules::explain`]: what a layer, or one kind of thing in it, becomes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    layer: String,
    subject: Option<String>,
    count: usize,
    tile: Tile,
    outcome: String,
    reason: String,
}

impl Decision {
    /// Returns the full name of the layer.
    pub fn layer(&self) -> &str {
        &self.layer
    }

    /// Returns what the row is about, such as `value 2 "ladder"`, `tile "spikes"` or
    /// `entity "Door"`.
    ///
    /// It is `None` in the row for the layer itself. That row applies to whatever in the layer is
    /// not decided by a name, a shape or a property of its own.
    pub fn subject(&self) -> Option<&str> {
        self.subject.as_deref()
    }

    /// Returns how many cells, entities or shapes the row covers.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Returns how the row's cells, entities or shapes collide, before any flip. It has the same
    /// form as the result of [`Rules::classify`].
    pub fn tile(&self) -> Tile {
        self.tile
    }

    /// Returns what the subject becomes, in words such as `solid`, `empty`, `one-way` or `slope`.
    pub fn outcome(&self) -> &str {
        &self.outcome
    }

    /// Returns the reason in words. It names the rule that matched, or the word or property that
    /// the default rules went by.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    fn new(layer: &Layer, subject: Option<String>, count: usize, verdict: Verdict) -> Self {
        let reason = match (verdict.why, &subject) {
            (Why::Layer(basis), None) => basis.to_string(),
            (why, _) => why.to_string(),
        };
        let outcome = match (verdict.slope, verdict.kind) {
            (None, kind) => kind_name(kind).into(),
            (Some(_), Tile::Solid) => "slope".into(),
            (Some(_), kind) => format!("{} slope", kind_name(kind)),
        };
        let tile = verdict.tile();
        Self { layer: layer.name.clone(), subject, count, tile, outcome, reason }
    }
}

impl Rules {
    /// Returns a table of what each part of a room becomes, and why. For each layer, bottom first,
    /// there is a row for the layer and then one for each of its values, tile classes and entity
    /// classes.
    ///
    /// ```
    /// # #[cfg(feature = "ascii")] {
    /// use pixelstep::level::{Room, Rules};
    ///
    /// let rows = Rules::new().explain(&Room::from_ascii("#^^#")?);
    /// assert_eq!(rows[2].subject(), Some(r#"value 2 "one_way_up""#));
    /// assert_eq!((rows[2].count(), rows[2].outcome()), (2, "one-way"));
    /// # }
    /// # Ok::<(), pixelstep::level::LoadError>(())
    /// ```
    pub fn explain(&self, room: &Room) -> Vec<Decision> {
        Survey::of_room(room, self).iter().flat_map(rows).collect()
    }

    /// Returns the [level's warnings](Level::warnings), adjusted for these rules.
    ///
    /// It adds a warning for each rule that matches nothing in any room, which usually means that a
    /// name is misspelt. With [pixel masks](Self::with_pixel_masks) on, it drops the warnings about
    /// shapes that were fitted with rectangles.
    pub fn warnings_for(&self, level: &Level) -> Vec<Warning> {
        let mut unused: Vec<_> = self.rules.iter().enumerate().collect();
        for layer in level.rooms.iter().flat_map(|room| &room.layers) {
            let things = things(layer);
            unused.retain(|(index, rule)| match &rule.selector {
                Selector::Painted(tag) => !painted_tiles(layer).any(|(_, tile, _)| tile.is(tag)),
                selector => selector.test(*index, layer, &things).is_none(),
            });
        }
        let warn = |(index, rule)| {
            let said = format!("{} matches nothing in the level", Why::Rule(index, rule));
            Warning::new(WarningKind::UnusedRule, None, said).about(rule)
        };
        let own = level.warnings.iter().filter(|warning| !(self.uses_masks && warning.is_stair()));
        unused.into_iter().map(warn).chain(own.cloned()).collect()
    }
}

/// Every distinct tile, entity and shape of a layer.
fn things(layer: &Layer) -> Vec<Subject<'_>> {
    let tiles = layer
        .cells
        .palette
        .iter()
        .map(|(&value, tile)| (Subject::tile(value, tile), &tile.hitboxes[..]));
    let entities = layer.entities.iter();
    let entities =
        entities.map(|e| (Subject::entity(e), e.hitboxes.as_deref().unwrap_or_default()));
    let with_shapes =
        |(thing, shapes)| std::iter::once(thing).chain(<[_]>::iter(shapes).map(Subject::shape));
    tiles.chain(entities).flat_map(with_shapes).collect()
}

fn rows(survey: &Survey) -> Vec<Decision> {
    let layer = survey.layer;
    let total = layer.cells().len() + layer.entities.len();
    let mut rows = vec![Decision::new(layer, None, total, survey.plain)];
    let mut index = BTreeMap::new();
    for item in &survey.items {
        for (verdict, shape) in item.verdicts() {
            let title = survey.title(item);
            let subject = match shape.and_then(|shape| shape.names().next()) {
                Some(name) => format!("{title}, shape {}", quote(name)),
                None => title,
            };
            let row = Decision::new(layer, Some(subject), 0, verdict);
            let key = (row.subject.clone(), row.outcome.clone(), row.reason.clone());
            let at = *index.entry(key).or_insert_with(|| {
                rows.push(row);
                rows.len() - 1
            });
            rows[at].count += item.count;
        }
    }
    rows
}
