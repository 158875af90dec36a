//! Projects that `bevy_ecs_ldtk` loads from disk.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use bevy::prelude::*;
use bevy_ecs_ldtk::ldtk::{
    Definitions, IntGridValueDefinition, LayerDefinition, LdtkJson, Level, Type,
};
use bevy_ecs_ldtk::prelude::*;
use bevy_pixelstep::prelude::*;
use bevy_pixelstep::{PixelLdtkPlugin, to_pixel};
use px::Tile;
use px::level::Rules;

use crate::{Testing, app, errors};

/// One level at 160, 80. Its height is no whole number of cells, and its layer has an offset.
fn write_project(folder: &Path, has_external_levels: bool) -> Result {
    let value = |(value, name): (i32, &str)| IntGridValueDefinition {
        value,
        identifier: Some(name.into()),
        ..default()
    };
    let definition = LayerDefinition {
        purple_type: Type::IntGrid,
        grid_size: 8,
        int_grid_values: [(1, "rock"), (2, "one_way"), (3, "water")].map(value).into(),
        ..default()
    };
    let layer = LayerInstance {
        identifier: "Ground".into(),
        layer_instance_type: Type::IntGrid,
        c_wid: 3,
        c_hei: 2,
        grid_size: 8,
        px_total_offset_x: 3,
        px_total_offset_y: 5,
        int_grid_csv: vec![0, 2, 3, 1, 1, 0],
        ..default()
    };
    let mut level = Level {
        iid: "cave".into(),
        world_x: 160,
        world_y: 80,
        px_wid: 24,
        px_hei: 13,
        layer_instances: Some(vec![layer]),
        ..default()
    };
    fs::create_dir_all(folder)?;
    if has_external_levels {
        fs::write(folder.join("cave.ldtkl"), serde_json::to_string(&level)?)?;
        (level.layer_instances, level.external_rel_path) = (None, Some("cave.ldtkl".into()));
    }
    let project = LdtkJson {
        defs: Definitions { layers: vec![definition], ..default() },
        external_levels: has_external_levels,
        levels: vec![level],
        ..default()
    };
    Ok(fs::write(folder.join("world.ldtk"), serde_json::to_string(&project)?)?)
}

/// Runs an app until the level is in, and returns the app and the project's entity.
fn load(
    name: &str,
    is_external: bool,
    plugin: PixelLdtkPlugin,
    settings: LdtkSettings,
) -> (App, Entity) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    write_project(&folder, is_external).unwrap();
    let mut app = app();
    let assets = AssetPlugin { file_path: folder.to_str().unwrap().into(), ..default() };
    app.add_plugins((TaskPoolPlugin::default(), assets, TransformPlugin))
        .init_asset::<Image>()
        .init_asset::<TextureAtlasLayout>()
        .insert_resource(settings)
        .add_plugins((LdtkPlugin, plugin))
        .insert_resource(LevelSelection::index(0));
    let server = app.world().resource::<AssetServer>().clone();
    let handle = server.load::<LdtkProject>("world.ldtk");
    let ldtk_handle = handle.clone().into();
    let project = app.spawn(LdtkWorldBundle { ldtk_handle, ..default() });
    for _ in 0..1000 {
        app.update();
        if !cells(&mut app).is_empty() {
            return (app, project);
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("the level did not load: {:?} {:?}", server.get_load_states(&handle), errors());
}

/// The pixel at the middle of each IntGrid cell, as `bevy_ecs_ldtk` would draw it.
fn cells(app: &mut App) -> Vec<(i32, px::Point)> {
    let ecs = app.world_mut();
    let mut cells = ecs.query::<(&IntGridCell, &GlobalTransform)>();
    let middle = |place: &GlobalTransform| to_pixel(place.translation().truncate());
    cells.iter(ecs).map(|(cell, place)| (cell.value, middle(place))).collect()
}

fn tiles(app: &App) -> Vec<(px::Point, Tile)> {
    let tiles = app.pixels().grids().flat_map(|grid| grid.tiles());
    tiles.map(|(_, rect, tile)| (rect.position(), tile)).collect()
}

fn at_world_positions() -> LdtkSettings {
    let level_spawn_behavior =
        LevelSpawnBehavior::UseWorldTranslation { load_level_neighbors: false };
    LdtkSettings { level_spawn_behavior, ..default() }
}

#[test]
fn walls_are_where_the_editor_has_them_from_the_levels_first_frame() {
    for (name, is_external) in [("internal", false), ("external", true)] {
        let (app, _) = load(name, is_external, default(), at_world_positions());
        let expected =
            [(171, 85, Tile::OneWay(Dir::Up)), (163, 93, Tile::Solid), (171, 93, Tile::Solid)];
        assert_eq!(tiles(&app), expected.map(|(x, y, tile)| (px::Point::new(x, y), tile)));
    }
}

#[test]
fn rules_choose_the_walls_and_their_layer() {
    let rules = Rules::none().named("water", Tile::Solid).with_collision_layer(Layers(4));
    let (app, _) = load("rules", false, PixelLdtkPlugin::new(rules), at_world_positions());
    assert_eq!(tiles(&app), [(px::Point::new(179, 85), Tile::Solid)]);
    assert_eq!(app.pixels().grids().next().unwrap().layer(), Layers(4));
}

#[test]
fn walls_lie_under_the_picture_and_come_and_go_with_their_level() {
    let (mut app, project) = load("lifetime", false, default(), default());
    let before = tiles(&app);
    for (value, middle) in cells(&mut app) {
        let is_wall = app.pixels().at_point(middle, px::Filter::SOLIDS).count() == 1;
        assert_eq!(is_wall, value == 1, "{middle}");
    }
    app.world_mut().entity_mut(project).insert(Respawn);
    app.steps(5);
    assert_eq!(tiles(&app), before);
    app.world_mut().despawn(project);
    app.steps(1);
    assert!(app.pixels().is_empty() && errors().is_empty());
}
