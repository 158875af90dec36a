//! Files whose meaning is clear, and that are easy to read in another way.

use actor_core::{Point, Rect};
use level_import::{Level, Loader, Rules, Value, WarningKind};

use crate::rules::{int_grids, properties, tiles};
use crate::{first, fixture, load, walls, warning_kinds};

fn default_walls(level: &Level) -> String {
    walls(first(level), &Rules::new())
}

#[test]
fn each_sample_has_the_walls_that_its_author_meant() {
    for (file, expected) in [
        ("one-way-platform-property.tmx", ".^^^|....|####"),
        ("has-collision-property.tmx", "....|....|####"),
        ("case-foreground.tmx", "....|....|####"),
        ("case-foreground-control.tmx", "....|....|####"),
        ("class-default/room.tmx", ".^^.|....|####"),
        ("template-half-size/room.tmx", "#...|....|...."),
        ("big-tile.ldtk", "....|####|####"),
    ] {
        assert_eq!(default_walls(&load(&format!("faults/{file}"))), expected, "{file}");
    }
}

#[test]
fn a_property_may_hold_its_word_among_others() {
    for (name, value, expected) in [
        ("jump_through_ledge", "true", "^#"),
        ("oneWayPlatform", "false", "##"),
        ("oneWayDirection", "left", "<#"),
        ("notOneWay", "true", "##"),
        ("oneWayDelay", "3", "##"),
        ("physics.canCollide", "false", ".#"),
        ("collisionEnabled", "false", ".#"),
        ("noCollision", "true", ".#"),
        ("noCollision", "false", "##"),
        ("collision_type", "oneway", "^#"),
        ("collisionGroup", "0", "##"),
        ("collidesWithBullets", "false", "##"),
    ] {
        let level = tiles("Collisions", "", &properties(&[(name, value)]));
        assert_eq!(default_walls(&level), expected, "{name} = {value}");
    }
}

#[test]
fn case_and_separators_do_not_split_a_word() {
    for name in ["Checkpoint", "CheckPoint", "check_point", "PickUp", "BackDrop"] {
        assert_eq!(default_walls(&int_grids(&[("Collisions", name)])), "..", "{name}");
    }
    for (name, expected) in [("MidGround", ".."), ("fore_ground", ".."), ("StoneGround", "##")] {
        assert_eq!(default_walls(&tiles(name, "", "")), expected, "{name}");
    }
}

#[test]
fn a_class_property_replaces_its_templates_whole() {
    let level = load("faults/class-member/room.tmx");
    let motion = first(&level).entity("lift").unwrap().fields().get("motion").unwrap();
    assert_eq!(motion.as_record().unwrap().iter().collect::<Vec<_>>(), [("wait", &Value::Int(1))]);
}

#[test]
fn an_object_takes_the_defaults_of_its_class_from_the_project() {
    let level = load("faults/class-default/room.tmx");
    assert_eq!(first(&level).entity("Lift").unwrap().fields().int("speed"), Some(40));
    assert_eq!(level.files()[1], fixture("faults/class-default/game.tiled-project"));
}

const PROJECT: &str = r#"{"folders": ["maps"], "propertyTypes": [
    {"name": "Motion", "type": "class", "useAs": ["property"], "members": [
        {"name": "speed", "type": "int", "value": 9}, {"name": "wait", "type": "int", "value": 5}]},
    {"name": "Lift", "type": "class", "useAs": ["object", "layer"], "members": [
        {"name": "collides", "type": "string", "value": ""},
        {"name": "motion", "type": "class", "propertyType": "Motion", "value": {"wait": 2}}]},
    {"name": "Side", "type": "enum", "values": ["left", "right"]}]}"#;
const LIFT: &str = r#"<map class="Lift" width="1" height="1" tilewidth="8" tileheight="8">
    <objectgroup class="Lift"><object type="Lift" width="8" height="8"/></objectgroup></map>"#;

fn lift_motion(level: &Level) -> Option<[Option<i64>; 2]> {
    let motion = first(level).entity("Lift")?.fields().get("motion")?.as_record()?;
    Some([motion.int("speed"), motion.int("wait")])
}

#[test]
fn a_project_applies_to_the_folders_that_it_lists() {
    let loader = Loader::in_memory().file("game/a.tiled-project", PROJECT);
    let mut loader = loader.file("game/maps/cave/a.tmx", LIFT).file("game/other/a.tmx", LIFT);
    let level = loader.load("game/maps/cave/a.tmx").unwrap();
    assert_eq!(lift_motion(&level), Some([Some(9), Some(2)]));
    let room = first(&level);
    assert!(room.fields().is_empty() && room.layers()[0].fields().get("motion").is_some());
    assert_eq!(default_walls(&level), ".");

    let other = loader.load("game/other/a.tmx").unwrap();
    assert_eq!((lift_motion(&other), other.files().len()), (None, 1));
    let chosen = loader.project("game/a.tiled-project").load("game/other/a.tmx").unwrap();
    assert_eq!(lift_motion(&chosen), Some([Some(9), Some(2)]));
}

#[test]
fn a_broken_project_is_an_error_only_if_it_was_asked_for() {
    let mut loader = Loader::in_memory().file("a.tiled-project", "{").file("a.tmx", LIFT);
    assert_eq!(warning_kinds(&loader.load("a.tmx").unwrap()), [WarningKind::Unknown]);
    let error = loader.project("a.tiled-project").load("a.tmx").unwrap_err();
    assert!(error.path().ends_with("a.tiled-project"), "{error}");
}

#[test]
fn a_pattern_places_the_maps_beside_a_world() {
    let level = load("faults/world/pattern.world");
    let rooms: Vec<_> = level.rooms().iter().map(|room| (room.name(), room.bounds().x)).collect();
    assert_eq!(rooms, [("room_0_0", 0), ("room_1_0", 32)]);

    let world = r#"{"patterns": [{"regexp": "m(-?\\d+)_(\\d+)", "multiplierX": 8, "offsetY": 5}]}"#;
    let loader = || Loader::in_memory().file("w/a.world", world).file("w/m1_1.png", "");
    let level = loader().file("w/m-2_3.tmx", LIFT).load("w/a.world").unwrap();
    assert_eq!(first(&level).bounds().position(), Point::new(-16, 8));
    let error = loader().load("w/a.world").unwrap_err().to_string();
    assert!(error.contains("no map in the world's folder matches"), "{error}");
}

#[test]
fn maps_that_share_a_stem_are_told_apart() {
    let level = load("faults/world/same-stem.world");
    let names: Vec<_> = level.rooms().iter().map(|room| room.name()).collect();
    assert_eq!(names, ["cave/start", "peak/start"]);
    let x = |name| level.room(name).map(|room| room.bounds().x);
    assert_eq!(["start", "peak/start", "peak/start.tmx"].map(x), [Some(0), Some(32), Some(32)]);
    assert_eq!([level.fields(), first(&level).fields()].map(|f| f.int("gravity")), [Some(900); 2]);
}

#[test]
fn a_large_ldtk_tile_collides_where_its_pivot_puts_it() {
    let level = load("painted.ldtk");
    let tree = first(&level).layer("Trees").unwrap().cell(1, 2).unwrap();
    assert_eq!(tree.hitboxes(), [Rect::new(104, 8, 16, 16)]);
    let rules = Rules::none().layer("Trees", collision_system::Tile::Solid);
    assert_eq!(walls(first(&level), &rules), "....|##..|##..|....");
}

#[test]
fn messages_hold_no_control_characters() {
    let map = r#"{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[],
        "tilesets":[{"firstgid":1,"source":"a\u001b[2J\nb.tsj"}]}"#;
    let error = Level::from_tiled(map).unwrap_err().to_string();
    assert!(error.starts_with(r"a\u{1b}[2J\nb.tsj: cannot read"), "{error:?}");
    let level =
        Loader::in_memory().file("a\u{7}.tmx", LIFT.replace("8\"/>", "7.5\"/>")).load("a\u{7}.tmx");
    assert!(level.unwrap().warnings()[0].to_string().starts_with(r"a\u{7}.tmx: "));
}
