//! A doubtful guess keeps its result, and gives a warning with the rules that settle it.

use collision_system::{CollisionSystem, Tile};
use level_import::{Level, Rules, Warning, WarningKind};

use crate::rules::{int_grids, properties, tiles};
use crate::{first, load, tmx, walls};

fn warnings(level: &Level, rules: &Rules) -> Vec<Warning> {
    first(level).spawn(&mut CollisionSystem::new(), rules).unwrap().warnings().to_vec()
}

fn doubts(level: &Level, rules: &Rules) -> Vec<String> {
    let doubts = warnings(level, rules).into_iter().filter(|w| w.kind() == WarningKind::Doubtful);
    doubts.map(|warning| warning.to_string()).collect()
}

/// The rules that the warnings offer between two phrases, pasted into a file.
fn pasted(doubts: &[String], from: &str, to: &str) -> Rules {
    let offer =
        |doubt: &String| doubt.split_once(from).unwrap().1.split(to).next().unwrap().to_owned();
    let offers: Vec<_> = doubts.iter().map(offer).collect();
    Rules::from_toml(&format!("rules = [{}]", offers.join(",\n"))).unwrap()
}

#[track_caller]
fn assert_doubted(level: &Level, count: usize, guessed: &str, changed: &str) {
    let said = doubts(level, &Rules::new());
    assert_eq!((said.len(), &*walls(first(level), &Rules::new())), (count, guessed), "{said:#?}");
    let change = pasted(&said, "to change that, add ", " to the rules");
    assert_eq!((doubts(level, &change), &*walls(first(level), &change)), (vec![], changed));
    let keep = pasted(&said, "keep it with ", "\n");
    assert_eq!((doubts(level, &keep), &*walls(first(level), &keep)), (vec![], guessed));
}

#[test]
fn each_sample_is_doubted_until_a_rule_settles_it() {
    for (file, count, guessed, changed) in [
        ("platform-layer.tmx", 1, ".##.|....|####", ".^^.|....|####"),
        ("platform-value.ldtk", 1, ".##.|....|####", ".^^.|....|####"),
        ("tint-grid-hides-walls.ldtk", 1, ".#..|....|....", "....|....|####"),
        ("collision-class-in-background.tmx", 2, "....|...#|....", "....|....|####"),
        ("passive-word-in-wall.ldtk", 4, "......|......|#.....", "......|......|###.##"),
        ("foreground-shapes.tmx", 2, ".#.#|....|####", "....|....|####"),
        ("solid-block-entity.ldtk", 2, "..#.|....|####", "####|....|####"),
        ("slope-value.ldtk", 2, "....|.##.|####", "....|./\\.|####"),
        ("auto-tile-tags.ldtk", 1, ".##.|....|####", ".^^.|....|####"),
        ("collide-sides.tmx", 1, ".##.|....|####", ".^^.|....|####"),
        ("unnamed-layer-some-shapes.tmx", 1, "....|....|#..#", "....|....|####"),
    ] {
        println!("{file}");
        assert_doubted(&load(&format!("faults/{file}")), count, guessed, changed);
    }
}

#[test]
fn a_property_that_looks_like_it_matters_is_doubted() {
    for (layer, pairs, guessed, changed) in [
        ("Walls", &[("platform", "true")][..], "##", "^#"),
        ("Walls", &[("solid_bottom", "false")], "##", "^#"),
        ("Walls", &[("collide_left", "true"), ("collide_right", "false")], "##", "<#"),
        ("Walls", &[("playerCollision", "false")], "##", ".#"),
        ("Main", &[("ge_collide", "true")], "..", "#."),
    ] {
        assert_doubted(&tiles(layer, "", &properties(pairs)), 1, guessed, changed);
    }
}

#[test]
fn plain_names_give_no_doubt() {
    let all_sides = ["collideUp", "collideDown", "collideLeft"].map(|name| (name, "true"));
    for level in [
        tiles("Platforms", "", ""),
        tiles("Wall_shadows", "", ""),
        tiles("Walls", "", &properties(&all_sides)),
        int_grids(&[("Collisions", "non_solid"), ("Biomes", "")]),
        int_grids(&[("Collisions", "moving_platform"), ("Walls", "ladder")]),
        load("tower.ldtk"),
    ] {
        assert_eq!(doubts(&level, &Rules::new()), [""; 0]);
    }
}

#[test]
fn without_the_defaults_there_is_no_guess_to_doubt() {
    let level = load("faults/platform-layer.tmx");
    assert_eq!(warnings(&level, &Rules::none().layer("Platforms", Tile::Solid)), []);
}

#[test]
fn repeated_warnings_are_grouped_behind_the_gravest() {
    let level = load("faults/warning-buried.tmx");
    let spawned = warnings(&level, &Rules::new());
    let grouped = Warning::grouped(level.warnings().iter().chain(&spawned));
    let summary: Vec<_> = grouped.iter().map(|warning| (warning.kind(), warning.count())).collect();
    assert_eq!(summary, [(WarningKind::NothingSolid, 1), (WarningKind::Fractional, 9)]);
    assert!(grouped[1].to_string().ends_with("(and 8 more like it)"), "{}", grouped[1]);
    assert_eq!(Warning::grouped(&grouped), grouped);
}

#[test]
fn an_offered_rule_is_valid_whatever_the_layer_is_called() {
    let level = tmx(r#"<layer name="Walls"><data encoding="csv">1,0</data></layer>
        <layer name="a &quot;platform&quot;\&#9;é"><data encoding="csv">0,1</data></layer>"#);
    assert_doubted(&level, 1, "##", "#^");
}
