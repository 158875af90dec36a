//! Guesses that are often wrong in real games. Each keeps its result, and gives a warning with the
//! rule that would change it. What a rule of the user's decides is never doubted.

mod layers;
mod things;

use std::collections::BTreeMap;

use collision_system::Tile;

use super::Rules;
use super::rule::{AS_GUESSED, Rule, Selector, is_within};
use super::survey::Survey;
use super::verdict::{Basis, Clue, Verdict, Why};
use super::words::{self, PASSIVE, SCENERY, SOLID, is_in};
use crate::error::quote;
use crate::{LayerKind, Warning, WarningKind};

/// How many rules one warning lists.
const LISTED: usize = 8;

/// The doubts about one layer. Equal ones are added up.
#[derive(Default)]
struct Doubts(BTreeMap<String, (usize, Vec<Rule>)>);

impl Doubts {
    /// `story` says what was guessed and why that may be wrong, for `count` cells or entities.
    fn add(&mut self, story: String, count: usize, rule: Rule) {
        let (total, rules) = self.0.entry(story).or_default();
        *total += count;
        if rules.len() <= LISTED && !rules.contains(&rule) {
            rules.push(rule);
        }
    }
}

/// What the checks need to know about the whole room.
struct Context<'a> {
    surveys: &'a [Survey<'a>],
    /// Something collides that is not named as a platform.
    has_other_walls: bool,
}

pub(super) fn warnings(surveys: &[Survey], rules: &Rules) -> Vec<Warning> {
    let mut verdicts = surveys.iter().flat_map(|s| &s.items).flat_map(|item| item.verdicts());
    let has_other_walls =
        verdicts.any(|(verdict, _)| verdict.kind == Tile::Solid && platform(verdict).is_none());
    let room = Context { surveys, has_other_walls };
    let is_confirmed =
        |survey: &Survey| rules.confirmed.iter().any(|name| is_within(survey.layer, name));
    let mut warnings = Vec::new();
    for survey in surveys.iter().filter(|survey| rules.guesses && !is_confirmed(survey)) {
        let mut doubts = Doubts::default();
        layers::check(&room, survey, &mut doubts);
        things::check(&room, survey, &mut doubts);
        warnings.extend(
            doubts.0.iter().map(|(story, (count, rules))| warn(survey, story, *count, rules)),
        );
    }
    warnings
}

fn warn(survey: &Survey, story: &str, count: usize, rules: &[Rule]) -> Warning {
    let name = &survey.layer.name;
    let noun = match (survey.layer.kind, count) {
        (LayerKind::Entities, 1) => "entity",
        (LayerKind::Entities, _) => "entities",
        (_, 1) => "cell",
        _ => "cells",
    };
    let listed: Vec<_> = rules.iter().take(LISTED).map(Rule::to_string).collect();
    let more = if rules.len() > LISTED { " and more of that kind" } else { "" };
    let (layer, keep) = (quote(name), Selector::Layer(name.clone()));
    let said = format!(
        "layer {layer}: {story} ({count} {noun}); to change that, add {}{more} to the rules, or \
         keep it with {{ {keep}, is = \"{AS_GUESSED}\" }}",
        listed.join(", "),
    );
    Warning::new(WarningKind::Doubtful, None, said).about(format_args!("{layer} {story}"))
}

/// The name that decided a guess, whether the thing's own or its layer's.
fn deciding_name<'a>(verdict: Verdict<'a>) -> Option<&'a str> {
    match verdict.why {
        Why::Own(Clue::Name(name)) | Why::Layer(Basis::Clue(Clue::Name(name))) => Some(name),
        _ => None,
    }
}

/// The name, if something is solid for no better reason than the word "platform" in it.
fn platform<'a>(verdict: Verdict<'a>) -> Option<&'a str> {
    let is_platform =
        |name: &&str| words::find(SOLID, name).is_none() && words::find("platform", name).is_some();
    deciding_name(verdict).filter(is_platform).filter(|_| verdict.kind == Tile::Solid)
}

/// The passive word and the wall word of a name such as `no_climb_wall`. Some pairs leave no doubt,
/// as in `non_solid`, `wall_shadows` or `moving_platform`.
fn mixed_words(name: &str) -> Option<(String, String)> {
    const SETTLING: &str = "back background bg backdrop deco decor decoration shadow parallax \
        moving trigger sensor zone spawn";
    let words = words::words(name);
    let wall = words.iter().position(|word| is_in(SOLID, word) || is_in(SCENERY, word))?;
    let is_denied = words[..wall].last().is_some_and(|word| is_in("no non not", word));
    let passive = words.iter().find(|word| is_in(PASSIVE, word))?;
    let is_settled = is_denied || words.iter().any(|word| is_in(SETTLING, word));
    (!is_settled).then(|| (quote(passive), quote(&words[wall])))
}

/// The slope that a name such as `ramp_down` most likely means.
fn named_slope(name: &str) -> Option<Tile> {
    words::find("slope sloped ramp incline", name)?;
    let is_falling = words::find("down fall falling descending", name).is_some();
    Some(if is_falling { Tile::SLOPE_DOWN } else { Tile::SLOPE_UP })
}
