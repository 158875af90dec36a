use actor_core::Dir;
use collision_system::Tile;
use level_import::{Decision, Level, Rules};

use crate::{first, load, tmx};

fn table(level: &Level, rules: &Rules) -> Vec<String> {
    let line = |row: &Decision| {
        let subject = row.subject().unwrap_or(row.layer());
        format!("{subject} x{} {}: {}", row.count(), row.outcome(), row.reason())
    };
    rules.explain(first(level)).iter().map(line).collect()
}

#[test]
fn each_layer_and_value_has_its_count_and_its_reason() {
    let rules = Rules::new().value("Level", 2, Tile::OneWay(Dir::Up));
    assert_eq!(
        table(&load("faults/platform-value.ldtk"), &rules),
        [
            "Level x6 solid: an IntGrid is solid unless another is named for walls",
            r#"value 1 "Wall" x4 solid: the word "wall" in "Wall""#,
            r#"value 2 "Platform" x2 one-way: rule 1: { layer = "Level", value = 2, is = "one-way" }"#,
        ]
    );
}

#[test]
fn tiles_and_entities_of_one_class_share_a_row() {
    let level = tmx(
        r#"<tileset firstgid="1"><tile id="0" type="ice"/><tile id="1" type="ice"/></tileset>
        <layer name="Ground"><data encoding="csv">1,2</data></layer>
        <objectgroup name="Collisions"><object type="Coin"/><object type="Coin"/>
          <object width="8" height="8"><properties><property name="oneWay" value="true"/></properties></object>
        </objectgroup>"#,
    );
    assert_eq!(
        table(&level, &Rules::new()),
        [
            r#"Ground x2 empty: the layer "Collisions" holds the walls"#,
            r#"tile "ice" x2 empty: as its layer"#,
            r#"Collisions x3 solid: the word "collisions" in "Collisions""#,
            r#"entity "Coin" x2 empty: the word "coin" in "Coin""#,
            r#"unnamed entity x1 one-way: the property "oneWay""#,
        ]
    );
}

#[test]
fn a_rule_that_matches_nothing_in_the_level_is_named() {
    let rules = Rules::new().named("Wal", Tile::Solid).named("Wall", Tile::Solid);
    let unused =
        rules.painted("Moss", Tile::Empty).warnings_for(&load("faults/platform-value.ldtk"));
    assert_eq!(
        unused.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            r#"rule 1: { named = "Wal", is = "solid" } matches nothing in the level"#,
            r#"rule 3: { painted = "Moss", is = "empty" } matches nothing in the level"#,
        ]
    );
}

#[test]
fn a_bare_value_is_classified_as_it_would_be_in_a_room() {
    let rules = Rules::new().value("Rock", 4, Tile::Empty);
    assert_eq!(rules.classify("Rock", 1, ""), Tile::Solid);
    assert_eq!(rules.classify("Rock", 2, "jump_thru"), Tile::OneWay(Dir::Up));
    assert_eq!(
        [rules.classify("Rock", 4, "wall"), rules.classify("Water", 1, "")],
        [Tile::Empty; 2]
    );
}
