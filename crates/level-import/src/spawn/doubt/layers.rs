//! Doubts about a layer as a whole.

use actor_core::Dir;
use collision_system::Tile;

use super::{Context, Doubts, deciding_name, mixed_words, named_slope, platform};
use crate::LayerKind;
use crate::error::quote;
use crate::spawn::guess;
use crate::spawn::rule::Selector;
use crate::spawn::survey::{Item, Survey, painted_tiles};
use crate::spawn::verdict::{Basis, Verdict, Why};
use crate::spawn::words::{self, Hint};

pub(super) fn check(room: &Context, survey: &Survey, doubts: &mut Doubts) {
    let layer = survey.layer;
    let count = |test: &dyn Fn(Verdict) -> bool| {
        let passes = |item: &&Item| item.verdicts().any(|(verdict, _)| test(verdict));
        survey.items.iter().filter(passes).map(|item| item.count).sum::<usize>()
    };
    let following = count(&|verdict| matches!(verdict.why, Why::Layer(_)));
    let guessed_walls = count(&|verdict| verdict.is_guess() && verdict.collides());
    let shaped = count(&|verdict| matches!(verdict.why, Why::Shapes));
    let mut add = |story: &str, count, kind| {
        if count > 0 {
            doubts.add(story.into(), count, Selector::Layer(layer.name.clone()).is(kind));
        }
    };

    if room.has_other_walls && platform(survey.plain).is_some() {
        let story = "it is solid, but beside other walls a platform is often a jump-through";
        add(story, following + shaped, Tile::OneWay(Dir::Up));
    }
    if survey.guess.hint == Some(Hint::Passive)
        && let Some((passive, wall)) = deciding_name(survey.plain).and_then(mixed_words)
    {
        let story = format!("it is left out for the word {passive}, though it also has {wall}");
        add(&story, following, Tile::Solid);
    }
    if let Some(slope) = named_slope(&layer.name).filter(|_| survey.plain.is_guess()) {
        let blocks = survey
            .items
            .iter()
            .filter(|item| item.shapes.is_empty() && matches!(item.whole.why, Why::Layer(_)));
        let story = match survey.plain.collides() {
            true => "it is named for slopes, but collides as whole blocks",
            false => "it is named for slopes, but is left out",
        };
        add(story, blocks.map(|item| item.count).sum(), slope);
    }
    if layer.look.parallax != [1.0; 2] {
        let story = "it collides, but it has parallax, so its walls are not where they are seen";
        add(story, guessed_walls, Tile::Empty);
    } else if survey.guess.hint.is_none()
        && words::find("foreground fg front overlay", &layer.name).is_some()
    {
        add("it collides, but a foreground is usually only a picture", guessed_walls, Tile::Empty);
    } else if matches!(survey.guess.basis, Basis::NoClue) && shaped > 0 {
        add(
            "tiles with no collision shape are left out, though others collide",
            following,
            Tile::Solid,
        );
    }
    if guessed_walls > 0 {
        let story =
            "tiles that are drawn off the grid collide in the cell of their top left corner";
        add(story, layer.off_grid, Tile::Empty);
    }
    check_outranked(room, survey, doubts);
    check_painted(survey, doubts);
}

/// A layer is taken as a picture of another's walls. That is doubtful if the other is not plainly
/// for collision, and has walls under less than half of it.
fn check_outranked(room: &Context, survey: &Survey, doubts: &mut Doubts) {
    let (layer, Why::Layer(Basis::Outranked(other))) = (survey.layer, survey.plain.why) else {
        return;
    };
    let other_hint = guess::clue(other).map(|(hint, _)| hint);
    // An IntGrid with no known word may well hold something else, unless it is the larger one.
    let is_minor = layer.kind == LayerKind::IntGrid && layer.cells().len() <= other.cells().len();
    let Some(walls) = room.surveys.iter().find(|walls| std::ptr::eq(walls.layer, other)) else {
        return;
    };
    if other_hint == Some(Hint::Solid) || is_minor {
        return;
    }
    let left_out =
        layer.cells().filter(|&cell| matches!(survey.item_of(cell).whole.why, Why::Layer(_)));
    let bare = left_out.filter(|cell| !walls.collides_at(cell.rect().center())).count();
    if 2 * bare > layer.cells().len() {
        let story = format!(
            "it is left out because the IntGrid {} seems to hold the walls, but that has none there",
            quote(&other.name)
        );
        doubts.add(story.clone(), bare, Selector::Layer(layer.name.clone()).is(Tile::Solid));
        if walls.items.iter().all(|item| matches!(item.whole.why, Why::Layer(Basis::OnlyGrid))) {
            doubts.add(story, 0, Selector::Layer(other.name.clone()).is(Tile::Empty));
        }
    }
}

/// An IntGrid collides by its values, so the tags of the tiles that it paints are not read.
fn check_painted(survey: &Survey, doubts: &mut Doubts) {
    for ([column, row], tile, _) in painted_tiles(survey.layer) {
        let Some(cell) = survey.layer.cell(column, row) else { continue };
        let verdict = survey.item_of(cell).whole;
        for tag in tile.tags.iter().filter(|_| verdict.is_guess() && verdict.kind == Tile::Solid) {
            let one_way = match words::of_name(tag) {
                Some(Hint::OneWay(face)) => Some(Tile::OneWay(face)),
                _ => None,
            };
            if let Some(kind) = one_way.or_else(|| named_slope(tag)) {
                let story = format!(
                    "cells that are painted with tiles tagged {} are solid blocks",
                    quote(tag)
                );
                doubts.add(story, 1, Selector::Painted(tag.clone()).is(kind));
            }
        }
    }
}
