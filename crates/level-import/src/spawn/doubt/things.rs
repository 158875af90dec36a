//! Doubts about one value, tile or entity.

use actor_core::Dir;
use collision_system::Tile;

use super::{Context, Doubts, deciding_name, mixed_words, named_slope, platform};
use crate::error::quote;
use crate::spawn::properties::{of_fields, switch, truth};
use crate::spawn::rule::{Rule, Selector, kind_name};
use crate::spawn::survey::{Item, Survey};
use crate::spawn::verdict::{Clue, Verdict, Why};
use crate::spawn::words::{self, Hint, ONE_WAY, SOLID, is_in};
use crate::{Fields, LayerKind};

/// What is doubtful, to follow the thing's title, and the rule that would change it.
type Finding = Option<(String, Rule)>;

/// A thing that the defaults have decided.
struct Case<'a> {
    room: &'a Context<'a>,
    survey: &'a Survey<'a>,
    item: &'a Item<'a>,
    verdict: Verdict<'a>,
}

pub(super) fn check<'a>(room: &'a Context<'a>, survey: &'a Survey<'a>, doubts: &mut Doubts) {
    for item in &survey.items {
        let mut guesses = item.verdicts().filter(|(verdict, _)| verdict.is_guess());
        let finding =
            guesses.find_map(|(verdict, _)| Case { room, survey, item, verdict }.finding());
        if let Some((story, rule)) = finding {
            doubts.add(format!("{} {story}", survey.title(item)), item.count, rule);
        }
    }
}

impl Case<'_> {
    fn finding(&self) -> Finding {
        if self.survey.guess.hint == Some(Hint::Passive) {
            return self.marked_in_passive_layer();
        }
        let checks = [
            Self::slope,
            Self::sides,
            Self::unread_property,
            Self::platform,
            Self::mixed,
            Self::wall_entity,
        ];
        checks.into_iter().find_map(|check| check(self))
    }

    fn is_entity(&self) -> bool {
        self.survey.layer.kind == LayerKind::Entities
    }

    /// The narrowest rule that picks out this thing.
    fn itself(&self) -> Selector {
        let (layer, thing) = (self.survey.layer, self.item.thing);
        match (layer.kind, thing.value, thing.tile, thing.names().next()) {
            (LayerKind::IntGrid, Some(value), ..) => Selector::Value(layer.name.clone(), value),
            (LayerKind::Entities, _, _, Some(name)) => Selector::Named(name.into()),
            (_, _, Some(tile), _) => Selector::Tile(tile.tileset().into(), tile.id),
            _ => Selector::Layer(layer.name.clone()),
        }
    }

    /// The rule that picks out whatever has this clue.
    fn by(&self, clue: Clue) -> Selector {
        let is_set = |name| self.item.thing.fields.get(name).and_then(truth) == Some(true);
        match clue {
            Clue::Name(name) if self.survey.layer.kind != LayerKind::IntGrid => {
                Selector::Named(name.into())
            }
            Clue::Property(name) if is_set(name) => Selector::Flag(name.into()),
            _ => self.itself(),
        }
    }

    /// Its own name, if that decided it.
    fn own_name(&self) -> Option<&str> {
        deciding_name(self.verdict).filter(|_| matches!(self.verdict.why, Why::Own(_)))
    }

    fn marked_in_passive_layer(&self) -> Finding {
        let (kind, clue) = match self.survey.guess.clues(&self.item.thing).next()? {
            (Hint::Solid, clue) => (Tile::Solid, clue),
            (Hint::OneWay(face), clue) => (Tile::OneWay(face), clue),
            _ => return None,
        };
        let story =
            format!("is left out with its layer, though {clue} marks it as {}", kind_name(kind));
        Some((story, self.by(clue).is(kind)))
    }

    /// A thing with shapes has its slope already.
    fn slope(&self) -> Finding {
        let thing = self.item.thing;
        if !self.verdict.collides() || !self.item.shapes.is_empty() {
            return None;
        }
        let by_name = thing.names().find_map(|name| Some((named_slope(name)?, Clue::Name(name))));
        let (kind, clue) = by_name.or_else(|| {
            let mut set = thing.fields.iter().filter(|(_, value)| truth(value) != Some(false));
            set.find_map(|(name, _)| Some((named_slope(name)?, Clue::Property(name))))
        })?;
        let selector = if matches!(clue, Clue::Name(_)) { self.by(clue) } else { self.itself() };
        let mut rule = selector.is(kind);
        rule.kind = self.verdict.kind;
        Some(("is a whole block, though it is marked as a slope".into(), rule))
    }

    fn platform(&self) -> Finding {
        let name =
            self.own_name().and(platform(self.verdict)).filter(|_| self.room.has_other_walls)?;
        let story = "is solid, but beside other walls a platform is often a jump-through";
        Some((story.into(), self.by(Clue::Name(name)).is(Tile::OneWay(Dir::Up))))
    }

    fn mixed(&self) -> Finding {
        // Elsewhere an entity is the game's to spawn, whatever it is called.
        let could_collide = !self.is_entity() || self.survey.guess.hint.is_some();
        let name = self.own_name().filter(|_| could_collide && !self.verdict.collides())?;
        let (passive, wall) = mixed_words(name)?;
        let story = format!("is left out for the word {passive}, though it also has {wall}");
        Some((story, self.by(Clue::Name(name)).is(Tile::Solid)))
    }

    /// An entity such as `SolidBlock` or `Ground`, which is not plain enough to collide.
    fn wall_entity(&self) -> Finding {
        if !self.is_entity()
            || self.verdict.collides()
            || !matches!(self.verdict.why, Why::Layer(_))
        {
            return None;
        }
        self.item.thing.labels.into_iter().find_map(|name| {
            let words = words::words(name);
            let only = |list| words.iter().all(|word| is_in(list, word));
            let kind = match words::of_words(&words)? {
                Hint::Solid => Tile::Solid,
                Hint::Scenery if only("wall ground floor terrain invisible static") => Tile::Solid,
                Hint::OneWay(face) if words::find(words::SCENERY, name).is_some() => {
                    Tile::OneWay(face)
                }
                _ => return None,
            };
            let story = "is left for the game to spawn, though it is named like a wall";
            Some((story.into(), Selector::Named(name.into()).is(kind)))
        })
    }

    /// Properties such as `collideUp` and `collideDown`, where just one side is left to block.
    fn sides(&self) -> Finding {
        let sides = side_switches(self.item.thing.fields);
        let on: Vec<_> = sides.iter().filter(|(_, is_on, _)| *is_on).collect();
        let (face, name) = match (&on[..], sides.iter().find(|(side, ..)| *side == Dir::Down)) {
            (&[&(face, _, name)], _) => (face, name),
            (_, Some(&(_, false, name))) if on.len() + 1 == sides.len() => (Dir::Up, name),
            _ => return None,
        };
        let kind = Tile::OneWay(face);
        let story = format!(
            "is {}, though the property {} suggests a one-way",
            kind_name(self.verdict.kind),
            quote(name)
        );
        (self.verdict.kind != kind).then(|| (story, self.itself().is(kind)))
    }

    /// A switch that seems to be about collision, and that says the opposite of the result.
    fn unread_property(&self) -> Finding {
        let fields = self.item.thing.fields;
        let is_games_own = self.is_entity() && self.survey.guess.hint.is_none();
        if is_games_own || !side_switches(fields).is_empty() {
            return None;
        }
        let is_decided = of_fields(fields).is_some();
        fields.iter().find_map(|(name, value)| {
            let words = words::words(name);
            let has = |list| words.iter().any(|word| is_in(list, word));
            let is_data = name == "data"
                && value.as_text().is_some_and(|text| words::find(ONE_WAY, text).is_some());
            let is_on = switch(value).or(is_data.then_some(true))?;
            let kind = match self.verdict.kind {
                Tile::Solid if is_on && (is_data || has("platform cloud thru through")) => {
                    Tile::OneWay(Dir::Up)
                }
                Tile::Solid if !is_decided && !is_on && has(SOLID) && !has("no non not") => {
                    Tile::Empty
                }
                Tile::Empty
                    if !is_decided && is_on && words::of_words(&words) == Some(Hint::Solid) =>
                {
                    Tile::Solid
                }
                _ => return None,
            };
            let outcome = kind_name(self.verdict.kind);
            let story = format!("is {outcome}, and its property {} was not used", quote(name));
            Some((story, self.by(Clue::Property(name)).is(kind)))
        })
    }
}

/// Each property that switches one side, with that side and whether it is on.
fn side_switches(fields: &Fields) -> Vec<(Dir, bool, &str)> {
    let side = |word: &String| match word.as_str() {
        "top" => Some(Dir::Up),
        "bottom" => Some(Dir::Down),
        other => words::side(other),
    };
    let switches = fields.iter().filter_map(|(name, value)| {
        let (is_on, words) = (switch(value)?, words::words(name));
        words.iter().find(|word| is_in(SOLID, word) || is_in("block", word))?;
        Some((words.iter().find_map(side)?, is_on, name))
    });
    switches.collect()
}
