use actor_core::{Dir, Point, Rect, Size};
use collision_system::Tile;
use level_import::{Color, Format, Level, LoadErrorKind, Loader, Rules, Value, WarningKind};

use crate::{first, load, walls, warning_kinds};

const CLIFF: &str = include_str!("../fixtures/ogmo/levels/cliff.json");

fn cliff() -> Level {
    load("ogmo/levels/cliff.json")
}

#[test]
fn every_encoding_gives_the_same_tiles() {
    let level = cliff();
    assert_eq!((level.format(), level.warnings().len()), (Format::Ogmo, 1));
    for name in ["ids", "id rows", "coords", "coord rows"] {
        let layer = first(&level).layer(name).unwrap();
        let cells: Vec<_> =
            layer.cells().map(|cell| (cell.column(), cell.row(), cell.value())).collect();
        assert_eq!(cells, [(1, 0, 4), (0, 1, 0)], "{name}");
        let turned = layer.sprites().next().unwrap();
        assert_eq!(
            (turned.image(), turned.source()),
            (Some("../art/rock.png"), Some(Rect::new(11, 11, 8, 8)))
        );
        assert_eq!(turned.corners()[0], [16.0, 0.0], "a quarter turn clockwise");
        assert!(layer.cell(0, 1).unwrap().flip().vertical);
    }
}

#[test]
fn a_grid_collides_and_its_symbols_are_names() {
    let level = cliff();
    let room = first(&level);
    assert_eq!([0, 1].map(|layer| room.layers()[layer].name()), ["solids", "marks"]);
    for name in ["solids", "marks"] {
        let cells =
            room.layer(name).unwrap().cells().map(|cell| (cell.value(), cell.tile().name()));
        assert_eq!(cells.collect::<Vec<_>>(), [(1, "1"), (106, "j")]);
    }
    assert_eq!(walls(room, &Rules::new()), "..#|###");
    let rules = Rules::none().named("j", Tile::OneWay(Dir::Up)).layer("decals", Tile::Solid);
    assert_eq!(walls(room, &rules), "...|.^.");
}

#[test]
fn the_project_gives_entities_their_sizes_tags_and_defaults() {
    let level = cliff();
    let player = first(&level).entity("Player").unwrap();
    assert_eq!((player.position(), player.rect()), (Point::new(4, 8), Rect::new(0, -4, 8, 12)));
    assert_eq!(
        (player.id(), player.tags(), player.flip().horizontal),
        ("actors#0", &["actor".into()][..], true)
    );
    let fields = player.fields();
    assert_eq!((fields.text("mood"), fields.text("song")), (Some("bold"), Some("../music/a.ogg")));
    assert_eq!(fields.path("nodes").unwrap(), [Point::new(16, 0)]);
    let wall = first(&level).entity("Wall").unwrap();
    assert_eq!((wall.rotation(), wall.rect()), (90.0, Rect::new(16, 0, 8, 16)));
    let own = first(&level).fields();
    assert_eq!(own.color("sky"), Some(Color { r: 0x11, g: 0x22, b: 0x33, a: 0x80 }));
    assert_eq!(own.get("wind"), Some(&Value::Float(1.0)));
}

#[test]
fn a_decal_is_sized_by_its_image_and_mirrored_about_its_origin() {
    let level = cliff();
    let decal = first(&level).sprites().last().unwrap();
    assert_eq!((decal.image(), decal.position()), (Some("../art/decals/wall.png"), [12.0, 6.0]));
    let drawn = decal.parts(Size::new(4, 6), first(&level).bounds()).next().unwrap();
    assert_eq!((drawn.rect(), drawn.flip().horizontal), (Rect::new(6, 3, 8, 6), true));
}

#[test]
fn a_level_loads_without_its_project_and_says_what_it_lacks() {
    let level = Level::from_ogmo(CLIFF).unwrap();
    assert_eq!(warning_kinds(&level)[0], WarningKind::Unknown);
    let room = first(&level);
    assert_eq!(walls(room, &Rules::new()), "..#|###");
    assert_eq!(room.entity("Player").unwrap().rect(), Rect::new(4, 8, 8, 8));
    assert_eq!(room.fields().color("sky"), first(&cliff()).fields().color("sky"));
    assert_eq!(
        room.layer("ids").unwrap().sprites().map(|tile| tile.image()).collect::<Vec<_>>(),
        [None; 2]
    );
}

#[test]
fn a_project_loads_all_its_levels() {
    let level = load("ogmo/game.ogmo");
    let names: Vec<_> = level.rooms().iter().map(|room| room.name()).collect();
    assert_eq!(names, ["levels/cliff", "levels/deep/pit"]);
    let pit = level.room("pit").unwrap();
    assert_eq!(
        (pit.bounds(), pit.layers()[0].origin()),
        (Rect::new(48, -16, 24, 16), Point::new(45, -16))
    );
    assert_eq!(level.images(), ["art/decals/wall.png", "art/player.png", "art/rock.png"]);
}

#[test]
fn broken_layers_are_refused_with_their_cause() {
    for (from, to, words) in [
        ("[-1, 4, -1, 0, -1, -1]", "[-2, 4, -1, 0, -1, -1]", "-2 is not a tile id"),
        ("[1, 1]", "[1]", "expected a tile's [column, row]"),
        (r#""j""#, r#""jj""#, r#"one character, not "jj""#),
        (r#""grid":"#, r#""cells":"#, "no grid, tiles, entities or decals"),
        (r#""gridCellsX": 3"#, r#""gridCellsX": 4000000000"#, "the limit is"),
    ] {
        let error = Level::from_ogmo(&CLIFF.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn an_ogmo_2_file_is_refused_by_that_name() {
    let level =
        r#"<level width="16" height="16"><Solids exportMode="Bitstring">01</Solids></level>"#;
    let declared = format!("<?xml version=\"1.0\"?>\n{level}");
    for (name, text) in
        [("a.oel", level), ("a.xml", &declared), ("a", level), ("a.oep", "<project/>")]
    {
        let error = Loader::in_memory().file(name, text).load(name).unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::Unsupported);
        assert!(error.to_string().contains("an Ogmo 2 file"), "{error}");
    }
    assert!(Level::from_ogmo(level).unwrap_err().to_string().contains("Ogmo 2"));
}

#[test]
fn short_rows_are_usual_but_other_wrong_lengths_give_a_warning() {
    let rows = "[[-1, 4, -1], [0, -1, -1]]";
    let clean = Level::from_ogmo(CLIFF).unwrap();
    let short = Level::from_ogmo(&CLIFF.replace(rows, "[[-1, 4], [0]]")).unwrap();
    assert_eq!((&short, short.warnings()), (&clean, clean.warnings()));
    for (from, to, words) in [
        (rows, "[[-1, 4, -1, 9], [0]]", "data2D is 4x2, and was cut or filled to 3x2 cells"),
        ("[-1, 4, -1, 0, -1, -1]", "[-1, 4, -1, 0]", "data has 4 values"),
    ] {
        let level = Level::from_ogmo(&CLIFF.replace(from, to)).unwrap();
        assert!(level == clean && level.warnings()[1].to_string().contains(words), "{to}");
    }
}
