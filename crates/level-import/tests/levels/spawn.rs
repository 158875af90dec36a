//! Actors dropped into imported rooms.

use actor_core::{Actor, Axis, Cell, Dir, Layers, Point, Rect, Tag};
use collision_system::{CollisionSystem, Tile};
use level_import::{Level, Loader, Room, Rules, SpawnError, WarningKind};

use crate::{first, fixture, load, tmx};

pub(crate) fn world_of(room: &Room, rules: &Rules) -> CollisionSystem {
    let mut world = CollisionSystem::new();
    room.spawn(&mut world, rules).unwrap();
    world
}

/// Where the leading edge of a one-pixel actor stops within 200 pixels, if it does.
pub(crate) fn throw(world: &CollisionSystem, (x, y): (i32, i32), dir: Dir) -> Option<i32> {
    let mut world = world.clone();
    let id = world.add_actor(Actor::new(Rect::new(x, y, 1, 1))).unwrap();
    let mut actor = world.actor_mut(id).unwrap();
    let amount = (200 * dir.sign()).into();
    match dir.axis() {
        Axis::X => actor.move_x(amount)?,
        Axis::Y => actor.move_y(amount)?,
    };
    Some(actor.rect().edge(dir))
}

fn floor_below(world: &CollisionSystem, from: (i32, i32)) -> Option<i32> {
    throw(world, from, Dir::Down)
}

#[test]
fn each_ascii_one_way_blocks_only_from_the_side_that_it_points_to() {
    for (symbol, face) in [("^", Dir::Up), ("v", Dir::Down), ("<", Dir::Left), (">", Dir::Right)] {
        let world = world_of(&Room::from_ascii(symbol).unwrap(), &Rules::new());
        for side in Dir::ALL {
            let from = Point::new(4, 4) + side.offset(20);
            let expected = (side == face).then_some(Rect::new(0, 0, 8, 8).edge(face));
            assert_eq!(
                throw(&world, (from.x, from.y), side.opposite()),
                expected,
                "{symbol} {side}"
            );
        }
    }
}

#[test]
fn an_actor_lands_in_an_ldtk_room_at_a_negative_offset() {
    let world = world_of(first(&load("tower.ldtk")), &Rules::new());
    assert_eq!(floor_below(&world, (-64, -140)), Some(-101), "stone, past a decorative tile");
    assert_eq!(floor_below(&world, (-56, -140)), Some(-117), "the one-way");
    assert_eq!(throw(&world, (-56, -105), Dir::Up), None, "the one-way, from below");
    assert_eq!(floor_below(&world, (-48, -140)), Some(-101), "stone, down the ladder");
    assert_eq!(floor_below(&world, (-65, -140)), None, "beside the room");
}

#[test]
fn an_actor_lands_on_tiles_shapes_and_objects_in_either_form_of_a_map() {
    for file in ["cave.tmx", "cave.tmj"] {
        let world = world_of(first(&load(file)), &Rules::new());
        // The walls start at -96,-48. Their third row is at -32, and the floor at -16.
        for (x, floor, what) in [
            (-96, -16, "the floor"),
            (-88, -32, "a one-way"),
            (-80, -16, "a one-way flipped to face down"),
            (-72, -27, "a slab"),
            (-66, -16, "the gap beside the slab"),
            (-62, -32, "a slab flipped both ways"),
            (-48, -16, "spikes"),
            (0, 21, "a rounded rectangle, through the background"),
            (28, 8, "a rotated rectangle"),
            (41, 38, "a slope"),
        ] {
            assert_eq!(floor_below(&world, (x, -60)), Some(floor), "{file}: {what}");
        }
        assert_eq!(throw(&world, (-80, -18), Dir::Up), Some(-24));
    }
}

#[test]
fn an_actor_lands_in_an_infinite_map() {
    let world = world_of(first(&load("endless.tmj")), &Rules::new());
    let floors = [-129, -128, 127, 128].map(|x| floor_below(&world, (x, -200)));
    assert_eq!(floors, [None, Some(-136), Some(-136), None]);
}

#[test]
fn a_layers_grid_has_the_columns_and_rows_of_its_room() {
    let mut world = CollisionSystem::new();
    let walls =
        Room::from_ascii("...\n.#.\n...").unwrap().spawn(&mut world, &Rules::new()).unwrap();
    let grid = world.grid(walls.grids()[0]).unwrap();
    assert_eq!((grid.rect(), grid.tile(Cell::new(1, 1))), (Rect::new(0, 0, 24, 24), Tile::Solid));
}

#[test]
fn chunks_a_million_tiles_apart_get_a_grid_each() {
    let level = Level::from_tiled(
        r#"<map infinite="1" tilewidth="8" tileheight="8"><tileset firstgid="1"/>
           <layer name="Ground"><data encoding="csv">
             <chunk x="-1000000" y="-1000000" width="2" height="1">1,1</chunk>
             <chunk x="1000000" y="1000000" width="2" height="1">0,1</chunk>
           </data></layer></map>"#,
    );
    let mut world = CollisionSystem::new();
    let walls = first(&level.unwrap()).spawn(&mut world, &Rules::new()).unwrap();
    assert_eq!(walls.grids().len(), 2);
    assert_eq!(floor_below(&world, (-8_000_000, -8_000_050)), Some(-8_000_000));
    assert_eq!(floor_below(&world, (8_000_007, 7_999_950)), None);
    assert_eq!(floor_below(&world, (8_000_008, 7_999_950)), Some(8_000_000));
}

#[test]
fn scattered_cells_all_collide_however_they_are_split_into_grids() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut near = |centre: i32| centre + rng.i32(-60..60);
    let centres = [(0, 0), (5000, -300), (-70_000, 70_000)].repeat(40);
    let cells: Vec<_> = centres.into_iter().map(|(x, y)| (near(x), near(y))).collect();
    let chunk =
        |(x, y): &(i32, i32)| format!(r#"<chunk x="{x}" y="{y}" width="1" height="1">1</chunk>"#);
    let chunks: String = cells.iter().map(chunk).collect();
    let level =
        tmx(&format!(r#"<layer name="Walls"><data encoding="csv">{chunks}</data></layer>"#));
    let world = world_of(first(&level), &Rules::new());
    for (x, y) in cells {
        assert_eq!(floor_below(&world, (x * 8, y * 8 - 1)), Some(y * 8));
    }
}

#[test]
fn neighbouring_partial_tiles_become_one_solid_unless_they_face_sideways() {
    let level = tmx(r#"<tileset firstgid="1"><tile id="0">
          <objectgroup><object y="4" width="8" height="4"/></objectgroup></tile></tileset>
        <layer name="l"><data encoding="csv">1,1</data></layer>"#);
    for (kind, solids) in
        [(Tile::Solid, 1), (Tile::OneWay(Dir::Up), 1), (Tile::OneWay(Dir::Left), 2)]
    {
        let rules = Rules::none().layer("l", kind);
        let walls = first(&level).spawn(&mut CollisionSystem::new(), &rules).unwrap();
        assert_eq!(walls.solids().len(), solids, "{kind:?}");
    }
    let world = world_of(first(&level), &Rules::new());
    assert_eq!([0, 15, 16].map(|x| floor_below(&world, (x, -9))), [Some(4), Some(4), None]);
}

#[test]
fn despawning_takes_out_one_room_and_leaves_the_other() {
    let level = load("caves.world");
    let mut world = CollisionSystem::new();
    let walls = level.rooms()[0].spawn(&mut world, &Rules::new()).unwrap();
    level.rooms()[1].spawn(&mut world, &Rules::new()).unwrap();
    world.remove(walls.solids()[0]).unwrap();
    walls.despawn(&mut world);
    assert_eq!([(-96, -60), (0, -60)].map(|from| floor_below(&world, from)), [None, None]);
    assert_eq!(floor_below(&world, (-736, 20)), Some(64));
}

#[test]
fn an_entity_leads_to_its_solids() {
    let level = load("cave.tmx");
    let mut world = CollisionSystem::new();
    let walls = first(&level).spawn(&mut world, &Rules::new()).unwrap();
    assert!(walls.solids_of(first(&level).entity("chest").unwrap()).is_empty());
    let &[ledge] = walls.solids_of(level.entity("4").unwrap().1) else { panic!("not one solid") };
    world.remove(ledge).unwrap();
    assert_eq!(floor_below(&world, (0, -60)), None);
}

#[test]
fn a_room_that_does_not_fit_leaves_the_world_as_it_was() {
    // The second tile is inside the world, but its shape is not.
    let map = r#"<map width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1">
          <tile id="1"><objectgroup><object width="9" height="8"/></objectgroup></tile></tileset>
        <layer name="Walls"><data encoding="csv">1,0</data></layer>
        <layer name="Edge"><data encoding="csv">0,2</data></layer></map>"#;
    let origin = Point::new(Rect::WORLD.right() - 16, 0);
    let level = Loader::in_memory().file("m.tmx", map).origin(origin).load("m.tmx").unwrap();
    let mut world = CollisionSystem::new();
    let error = first(&level).spawn(&mut world, &Rules::new()).unwrap_err();
    assert!(matches!(error, SpawnError::World(_)), "{error}");
    assert_eq!(format!("{world:?}"), format!("{:?}", CollisionSystem::new()));
}

#[test]
fn a_room_of_too_many_solids_is_refused() {
    let specks = r#"<object width="1" height="1"/>"#.repeat(1100);
    let cells = vec!["1"; 1024].join(",");
    let level = tmx(&format!(
        r#"<tileset firstgid="1"><tile id="0"><objectgroup>{specks}</objectgroup></tile></tileset>
           <layer width="32" height="32"><data encoding="csv">{cells}</data></layer>"#
    ));
    let error = first(&level).spawn(&mut CollisionSystem::new(), &Rules::new()).unwrap_err();
    assert_eq!(error, SpawnError::TooLarge);
}

#[test]
fn bodies_take_the_tag_and_collision_layer_of_the_rules() {
    const HAZARD: Layers = Layers(2);
    let level = Level::load(fixture("cave.tmx")).unwrap();
    let rules = Rules::none().named("spikes", Tile::Solid).named("slab", Tile::Solid);
    let mut world = world_of(first(&level), &rules.with_collision_layer(HAZARD).with_tag(Tag(7)));
    for x in [-48, -72] {
        for (mask, expected) in [(Layers::DEFAULT, None), (HAZARD, Some(Tag(7)))] {
            let id = world.add_actor(Actor::new(Rect::new(x, -60, 1, 1)).with_mask(mask)).unwrap();
            let hit = world.actor_mut(id).unwrap().move_y(100.into());
            assert_eq!(hit.map(|hit| hit.tag), expected);
        }
    }
}

#[test]
fn likely_mistakes_are_reported() {
    let level = tmx(r#"<objectgroup name="Walls"><object id="3"><point/></object></objectgroup>"#);
    let rules = Rules::new().layer("Wals", Tile::Solid);
    let walls = first(&level).spawn(&mut CollisionSystem::new(), &rules).unwrap();
    let kinds: Vec<_> = walls.warnings().iter().map(|warning| warning.kind()).collect();
    assert_eq!(kinds, [WarningKind::NoArea, WarningKind::UnusedRule, WarningKind::NothingSolid]);
    assert!(walls.warnings()[1].to_string().contains(r#"its layers are ["Walls"]"#));
}

#[cfg(feature = "serde")]
#[test]
fn what_was_spawned_can_be_saved_and_a_damaged_save_is_refused() {
    let level = load("cave.tmx");
    let walls = first(&level).spawn(&mut CollisionSystem::new(), &Rules::new()).unwrap();
    let mut save = serde_json::to_value(&walls).unwrap();
    let loaded: level_import::Spawned = serde_json::from_value(save.clone()).unwrap();
    let ledge = level.entity("4").unwrap().1;
    assert_eq!((loaded.grids(), loaded.solids()), (walls.grids(), walls.solids()));
    assert_eq!(
        (loaded.solids_of(ledge), walls.solids_of(ledge).len()),
        (walls.solids_of(ledge), 1)
    );
    save["v1"]["entities"][0][2] = 99.into();
    let error = serde_json::from_value::<level_import::Spawned>(save).unwrap_err();
    assert!(error.to_string().contains("solids that the room lacks"), "{error}");
}
