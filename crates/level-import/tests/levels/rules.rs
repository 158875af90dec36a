//! What the default rules make of names and properties, and how a game overrides them.

use actor_core::Dir;
use collision_system::Tile::{self, Empty, OneWay, Solid};
use level_import::{Level, Rules};

use crate::spawn::{throw, world_of};
use crate::{first, tmx};

const UP: Tile = OneWay(Dir::Up);

/// How the first two cells collide, as actors thrown at them from next to each side find.
fn felt(level: &Level, rules: &Rules) -> [Tile; 2] {
    let world = world_of(first(level), rules);
    [0, 8].map(|x| {
        let sides = [
            (Dir::Up, x + 4, -1, 0),
            (Dir::Down, x + 4, 8, 8),
            (Dir::Left, x - 1, 4, x),
            (Dir::Right, x + 8, 4, x + 8),
        ];
        let blocks = |&(side, x, y, edge): &(Dir, _, _, _)| {
            throw(&world, (x, y), side.opposite()) == Some(edge)
        };
        match sides.into_iter().filter(blocks).collect::<Vec<_>>()[..] {
            [] => Empty,
            [(face, ..)] => OneWay(face),
            _ => Solid,
        }
    })
}

pub(crate) fn properties(pairs: &[(&str, &str)]) -> String {
    let each =
        pairs.iter().map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    format!("<properties>{}</properties>", each.collect::<String>())
}

/// Tile 0, of this class and content, and then a plain tile.
pub(crate) fn tiles(layer: &str, class: &str, content: &str) -> Level {
    tmx(&format!(
        r#"<tileset firstgid="5" name="set"><tile id="0" type="{class}">{content}</tile></tileset>
           <layer name="{layer}"><data encoding="csv">5,6</data></layer>"#
    ))
}

/// An LDtk room with these layers, each with one named value in its first cell.
pub(crate) fn int_grids(layers: &[(&str, &str)]) -> Level {
    let (mut definitions, mut instances) = (Vec::new(), Vec::new());
    for (uid, (layer, value)) in layers.iter().enumerate() {
        definitions.push(format!(
            r#"{{"uid":{uid},"intGridValues":[{{"value":1,"identifier":"{value}"}}]}}"#
        ));
        let cells = if uid == 0 { "1,0" } else { "0,1" };
        instances.push(format!(
            r#"{{"__identifier":"{layer}","__type":"IntGrid","__cWid":2,"__cHei":1,"__gridSize":8,
                "layerDefUid":{uid},"intGridCsv":[{cells}]}}"#
        ));
    }
    let (definitions, instances) = (definitions.join(","), instances.join(","));
    let project = format!(
        r#"{{"jsonVersion":"1.5.3","defs":{{"layers":[{definitions}]}},"levels":[{{"identifier":"A",
            "worldX":0,"worldY":0,"pxWid":16,"pxHei":8,"layerInstances":[{instances}]}}]}}"#
    );
    Level::from_ldtk(&project).unwrap()
}

#[test]
fn an_int_grid_value_is_solid_unless_its_name_says_otherwise() {
    for (name, expected) in [
        ("", Solid),
        ("dirt", Solid),
        ("Ladder", Empty),
        ("deep_water", Empty),
        ("SPIKES", Empty),
        ("OneWayPlatform", UP),
        ("jump_thru", UP),
        ("one_way_left", OneWay(Dir::Left)),
        ("one_way_platform_left", UP),
    ] {
        assert_eq!(felt(&int_grids(&[("IntGrid", name)]), &Rules::new())[0], expected, "{name}");
    }
}

#[test]
fn an_int_grid_that_is_named_for_collision_demotes_the_others() {
    assert_eq!(
        felt(&int_grids(&[("Collisions", ""), ("Biomes", "")]), &Rules::new()),
        [Solid, Empty]
    );
    assert_eq!(felt(&int_grids(&[("Rock", ""), ("Ice", "")]), &Rules::new()), [Solid, Solid]);
}

#[test]
fn a_tile_layer_goes_by_its_name() {
    for (name, expected) in [
        ("Collision", Solid),
        ("Platforms", Solid),
        ("ground 2", Solid),
        ("One-way platforms", UP),
        ("Background", Empty),
        ("Back walls", Empty),
        ("Moving Platforms", Empty),
        ("Tile Layer 1", Empty),
    ] {
        assert_eq!(felt(&tiles(name, "", ""), &Rules::new()), [expected; 2], "{name}");
    }
}

#[test]
fn scenery_is_only_a_picture_beside_a_collision_layer() {
    let level = tmx(r#"<layer name="Ground"><data encoding="csv">1,1</data></layer>
        <objectgroup name="Collisions"><object width="8" height="8"/></objectgroup>"#);
    assert_eq!(felt(&level, &Rules::new()), [Solid, Empty]);
}

#[test]
fn a_tile_goes_by_its_own_class_properties_and_shapes() {
    let shape = |class| {
        format!(r#"<objectgroup><object type="{class}" width="8" height="8"/></objectgroup>"#)
    };
    for (layer, class, content, expected) in [
        ("Main", "", properties(&[("isSolid", "true")]), [Solid, Empty]),
        ("Ground", "", properties(&[("collides", "true")]), [Solid, Empty]),
        ("Ground", "", properties(&[("solid", "false")]), [Empty, Solid]),
        ("Main", "", properties(&[("collision", "oneway")]), [UP, Empty]),
        ("Main", "", properties(&[("class", "one_way"), ("collidable", "true")]), [UP, Empty]),
        ("Main", "", properties(&[("one_way", "Down")]), [OneWay(Dir::Down), Empty]),
        ("Ground", "ladder", String::new(), [Empty, Solid]),
        ("Main", "", shape(""), [Solid, Empty]),
        ("Main", "", shape("one_way"), [UP, Empty]),
        ("Main", "spikes", shape(""), [Empty, Empty]),
        ("Background", "solid", shape(""), [Empty, Empty]),
    ] {
        assert_eq!(
            felt(&tiles(layer, class, &content), &Rules::new()),
            expected,
            "{layer} {class} {content}"
        );
    }
}

#[test]
fn an_entity_is_left_to_the_game_unless_it_is_plainly_a_wall() {
    for (layer, class, fields, expected) in [
        ("Things", "Wall", &[][..], Solid),
        ("Things", "OneWayPlatform", &[], UP),
        ("Things", "Platform", &[], Empty),
        ("Things", "BreakableWall", &[], Empty),
        ("Things", "OneWayDoor", &[], Empty),
        ("Things", "Teleporter", &[("oneWay", "true")], Empty),
        ("Things", "Platform", &[("oneWay", "true")], UP),
        ("Things", "", &[("bodyType", "static")], Solid),
        ("Ground", "", &[("bodyType", "dynamic")], Empty),
        ("Ground", "", &[], Solid),
        ("Collisions", "Shelf", &[("oneWay", "true")], UP),
        ("Collisions", "Ladder", &[], Empty),
    ] {
        let fields = properties(fields);
        let object = format!(r#"<object type="{class}" width="8" height="8">{fields}</object>"#);
        let level = tmx(&format!(r#"<objectgroup name="{layer}">{object}</objectgroup>"#));
        assert_eq!(felt(&level, &Rules::new())[0], expected, "{layer} {object}");
    }
}

#[test]
fn the_last_matching_rule_wins_over_earlier_ones_and_the_defaults() {
    let level = tiles("Ground", "ice", &properties(&[("slippery", "true")]));
    for (rules, expected) in [
        (Rules::none(), [Empty, Empty]),
        (Rules::new().layer("Ground", UP), [UP, UP]),
        (Rules::new().value("Ground", 6, UP), [Solid, UP]),
        (Rules::new().tile("set", 1, Empty), [Solid, Empty]),
        (Rules::new().tile("other", 1, Empty), [Solid, Solid]),
        (Rules::none().flag("slippery", Solid), [Solid, Empty]),
        (Rules::none().layer("Ground", Solid).named("ice", UP), [UP, Solid]),
        (Rules::none().named("ice", UP).layer("Ground", Solid), [Solid, Solid]),
    ] {
        assert_eq!(felt(&level, &rules), expected, "{rules:?}");
    }
}

#[test]
fn a_rule_may_name_a_layer_or_its_group() {
    let level =
        tmx(r#"<group name="a"><layer name="b"><data encoding="csv">1,0</data></layer></group>"#);
    for (name, expected) in [("a", Solid), ("b", Solid), ("a/b", Solid), ("b/a", Empty)] {
        assert_eq!(felt(&level, &Rules::none().layer(name, Solid))[0], expected, "{name}");
    }
}
