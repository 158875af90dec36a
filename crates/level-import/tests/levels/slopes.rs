use actor_core::{Actor, Dir, Point, Rect};
use collision_system::{CollisionSystem, Tile};
use level_import::{Level, Rules, Slope, SpawnError};

use crate::rules::{properties, tiles};
use crate::spawn::world_of;
use crate::{first, tmx, walls};

/// Every pixel of wall, in reading order.
fn pixels(world: &CollisionSystem) -> Vec<(i32, i32)> {
    let grids = world.grids().flat_map(|grid| grid.parts());
    let rects = grids.chain(world.solids().flat_map(|solid| solid.parts())).map(|part| part.rect);
    let each = rects
        .flat_map(|r| (r.y..r.bottom()).flat_map(move |y| (r.x..r.right()).map(move |x| (y, x))));
    each.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// How many pixels of each of the first cell's columns are wall, and whether they stand on its bottom.
fn columns(level: &Level, rules: &Rules) -> ([usize; 8], bool) {
    let all = pixels(&world_of(first(level), rules));
    let heights =
        std::array::from_fn(|column| all.iter().filter(|&&(_, x)| x == column as i32).count());
    let stands = (0..8).zip(heights).all(|(x, height)| height == 0 || all.contains(&(7, x)));
    (heights, stands)
}

#[test]
fn an_actor_walks_over_an_ascii_hill() {
    let level = Level::from_ascii("P./#\\..\n#######").unwrap();
    assert_eq!(walls(first(&level), &Rules::new()), r"../#\..|#######");
    let mut world = CollisionSystem::new();
    assert_eq!(first(&level).spawn(&mut world, &Rules::new()).unwrap().warnings(), []);
    let id =
        world.add_actor(Actor::new(Rect::new(0, 0, 8, 8)).with_climb(1).with_stick(1)).unwrap();
    let mut walker = world.actor_mut(id).unwrap();
    let mut walk =
        |distance: i32| (walker.move_x(distance.into()).is_some(), walker.rect().position());
    assert_eq!([walk(24), walk(24)], [(false, Point::new(24, -8)), (false, Point::new(48, 0))]);
}

#[test]
fn a_rule_gives_a_slope_by_its_heights_or_by_two_properties() {
    let level = tiles("Walls", "ramp", &properties(&[("a", "8"), ("b", "4.0")]));
    let ramp = |slope| columns(&level, &Rules::new().named("ramp", Tile::Solid).sloped(slope));
    assert_eq!(ramp(Slope::RISING), ([1, 2, 3, 4, 5, 6, 7, 8], true));
    assert_eq!(ramp(Slope::new(0, 4)), ([0, 1, 1, 2, 2, 3, 3, 4], true));
    assert_eq!(ramp(Slope::new(0, 4).facing(Dir::Down)), ([0, 1, 1, 2, 2, 3, 3, 4], false));
    assert_eq!(ramp(Slope::from_properties("a", "b")), ([8, 7, 7, 6, 6, 5, 5, 4], true));
    assert_eq!(ramp(Slope::from_properties("a", "b").measured_from_top()), ramp(Slope::new(0, 4)));
    assert_eq!(ramp(Slope::from_properties("a", "c")), ([8; 8], true));
}

const TRIANGLE: &str =
    r#"<objectgroup><object x="0" y="8"><polygon points="0,0 8,-4 8,0"/></object></objectgroup>"#;

fn flipped_triangle(flip: u32, shapes: &str) -> Level {
    tmx(&format!(
        r#"<tileset firstgid="1"><tile id="0" type="ramp">{shapes}</tile></tileset>
           <layer name="Walls"><data encoding="csv">{},0</data></layer>"#,
        1 | flip << 29
    ))
}

#[test]
fn stairs_masks_and_slopes_have_the_same_pixels_however_the_tile_is_flipped() {
    for flip in 0..8 {
        let level = flipped_triangle(flip, TRIANGLE);
        let stairs = world_of(first(&level), &Rules::new());
        let masked = world_of(first(&level), &Rules::new().with_pixel_masks());
        let rule = Rules::new().named("ramp", Tile::Solid).sloped(Slope::new(0, 4));
        let sloped = world_of(first(&flipped_triangle(flip, "")), &rule);
        assert!(stairs.solids().count() > 1 && masked.solids().count() == 0, "{flip}");
        assert_eq!(
            [pixels(&masked), pixels(&sloped)],
            [pixels(&stairs), pixels(&stairs)],
            "{flip}"
        );
    }
}

#[test]
fn a_polygon_object_is_one_solid_and_keeps_its_one_way() {
    let level = tmx(r#"<objectgroup name="Collisions">
        <object type="OneWay" x="3" y="20"><polygon points="0,0 30,-9 30,0"/></object></objectgroup>"#);
    let world = world_of(first(&level), &Rules::new().with_pixel_masks());
    let solids: Vec<_> = world.solids().map(|solid| (solid.rect(), solid.one_way_face())).collect();
    assert_eq!(solids, [(Rect::new(3, 11, 30, 9), Some(Dir::Up))]);
    assert_eq!(pixels(&world), pixels(&world_of(first(&level), &Rules::new())));
}

#[test]
fn more_shapes_than_a_grid_holds_become_solids() {
    let tile = |id| {
        format!(
            r#"<tile id="{id}">{}</tile>"#,
            properties(&[("a", &format!("{}", id % 48)), ("b", &format!("{}", id / 48))])
        )
    };
    let cells: Vec<_> = (1..=1200).map(|gid| gid.to_string()).collect();
    let level = Level::from_tiled(&format!(
        r#"<map width="1200" height="1" tilewidth="48" tileheight="48"><tileset firstgid="1">{}</tileset>
           <layer><data encoding="csv">{}</data></layer></map>"#,
        (0..1200).map(tile).collect::<String>(),
        cells.join(",")
    ));
    let rules = Rules::new().has("a", Tile::Solid).sloped(Slope::from_properties("a", "b"));
    let world = world_of(first(&level.unwrap()), &rules);
    let counts = [world.grids().flat_map(|grid| grid.tiles()).count(), world.solids().count()];
    assert!(counts[0] + counts[1] == 1200 && counts[1] > 0, "{counts:?}");
}

#[test]
fn a_mask_past_the_limit_is_refused() {
    let level =
        tmx(r#"<objectgroup><object type="hill" width="20000" height="20000"/></objectgroup>"#);
    let spawned = first(&level)
        .spawn(&mut CollisionSystem::new(), &Rules::new().named("hill", Tile::SLOPE_UP));
    assert_eq!(spawned.unwrap_err(), SpawnError::TooLarge);
}

#[test]
fn a_slope_is_explained_and_classified() {
    let rules = Rules::new().named("ramp", Tile::SLOPE_DOWN);
    let row = &rules.explain(first(&flipped_triangle(0, TRIANGLE)))[1];
    assert_eq!(
        (row.outcome(), row.reason()),
        ("slope", r#"rule 1: { named = "ramp", slope = "falling" }"#)
    );
    assert_eq!([row.tile(), rules.classify("Walls", 1, "ramp")], [Tile::SLOPE_DOWN; 2]);
}

#[test]
fn asking_for_masks_settles_the_warning_about_stairs() {
    let level = flipped_triangle(0, TRIANGLE);
    let counts = [Rules::new(), Rules::new().with_pixel_masks()]
        .map(|rules| rules.warnings_for(&level).len());
    assert_eq!(counts, [1, 0]);
}
