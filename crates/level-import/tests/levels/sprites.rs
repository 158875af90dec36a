use std::time::Duration;

use actor_core::{Point, Rect, Size};
use level_import::{Bitmap, Color, Fill, Layer, LayerKind, Level, Sprite, WarningKind};

use crate::{first, fixture, load, tmx, warning_kinds};

const EVERYWHERE: Rect = Rect::new(-1000, -1000, 2000, 2000);
const SHEET: &str = r#"<tileset firstgid="1" tilewidth="8" tileheight="8" margin="2" spacing="1">
    <image source="..\art/a.png" width="30"/>
    <tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="3" duration="50"/></animation></tile>
    </tileset>"#;

fn sprites<'a>(level: &'a Level, layer: &str) -> Vec<Sprite<'a>> {
    first(level).art_layers().find(|each| each.name() == layer).unwrap().sprites().collect()
}

fn placed(sprite: Sprite) -> (Rect, Rect) {
    (sprite.source().unwrap(), sprite.rect())
}

#[test]
fn an_int_grid_draws_its_stacked_and_off_grid_tiles_in_the_files_order() {
    let level = load("painted.ldtk");
    let tiles = sprites(&level, "Collisions");
    let corners = tiles.iter().map(|tile| (tile.source().unwrap().position(), tile.position()));
    assert_eq!(
        corners.collect::<Vec<_>>(),
        [
            (Point::new(10, 10), [108.0, 24.0]),
            (Point::new(1, 1), [103.0, 22.0]),
            (Point::new(19, 1), [108.0, 24.0])
        ]
    );
    assert_eq!((tiles[0].opacity(), tiles[1].opacity()), (0.25, 0.5));
    assert!(tiles[0].flip().horizontal && tiles[1].flip().vertical);
    assert_eq!(level.path_of(tiles[0].image().unwrap()), fixture("art/rock.png"));
    assert_eq!(level.images(), ["art/rock.png", "art/sky.png", "art/trees.png"]);
}

#[test]
fn image_layers_are_drawn_but_are_not_among_the_layers() {
    let level = load("painted.ldtk");
    let room = first(&level);
    let names: Vec<_> = room.art_layers().map(Layer::name).collect();
    assert_eq!(names, ["background image", "Trees", "Collisions", "Entities"]);
    assert_eq!((room.layers().len(), room.sprites().count()), (3, 8));
    assert_eq!(placed(room.sprites().next().unwrap()), (Rect::new(4, 0, 16, 16), room.bounds()));
    assert_eq!(room.background(), Some(Color { r: 16, g: 32, b: 48, a: 255 }));
}

#[test]
fn an_ldtk_entity_shows_its_tile_as_its_definition_says() {
    let level = load("painted.ldtk");
    let [fit, cover, chain, frame] = sprites(&level, "Entities")[..] else { panic!("not four") };
    assert_eq!((fit.image(), fit.opacity(), fit.entity().unwrap().name()), (None, 0.5, "Fit"));
    assert_eq!(placed(fit), (Rect::new(1, 1, 8, 8), Rect::new(100, 16, 16, 16)));
    assert_eq!(placed(cover), (Rect::new(1, 5, 8, 4), Rect::new(100, 24, 16, 8)));

    let links: Vec<_> = chain.parts(Size::new(29, 29), EVERYWHERE).map(placed).collect();
    assert_eq!((links.len(), links[2]), (3, (Rect::new(1, 1, 8, 4), Rect::new(104, 28, 8, 4))));

    assert_eq!(frame.fill(), Fill::NineSlice { top: 1, right: 2, bottom: 3, left: 4 });
    let top_row = frame.parts(Size::new(29, 29), EVERYWHERE).map(placed).take(4);
    let spans: Vec<_> = top_row.map(|(source, rect)| (source.x, rect.x, rect.w, rect.h)).collect();
    assert_eq!(spans, [(1, 103, 4, 1), (5, 107, 2, 1), (5, 109, 2, 1), (7, 111, 2, 1)]);
}

#[test]
fn a_tiled_tile_is_cut_out_by_its_margin_and_spacing_and_placed_exactly() {
    let level = tmx(&format!(
        r#"{SHEET}<layer name="a" offsetx="0.25"><data encoding="csv">0,{}</data></layer>"#,
        5 | 1 << 29
    ));
    let [tile] = sprites(&level, "a")[..] else { panic!("not one") };
    assert_eq!(
        (tile.image(), tile.source()),
        (Some("../art/a.png"), Some(Rect::new(11, 11, 8, 8)))
    );
    assert_eq!(tile.corners(), [[8.25, 0.0], [8.25, 8.0], [16.25, 8.0], [16.25, 0.0]]);
}

#[test]
fn an_animated_tile_shows_the_placed_one_until_it_is_given_a_time() {
    let level = tmx(&format!(r#"{SHEET}<layer name="a"><data encoding="csv">1,0</data></layer>"#));
    let tile = sprites(&level, "a")[0];
    let corner = |sprite: Sprite| sprite.source().unwrap().position();
    assert_eq!((corner(tile), tile.animation().len()), (Point::new(2, 2), 2));
    let shown = [0, 99, 100, 150].map(|time| corner(tile.at(Duration::from_millis(time))));
    assert_eq!(shown, [(11, 2), (11, 2), (2, 11), (11, 2)].map(Point::from));
}

#[test]
fn an_image_layer_has_parallax_and_repeats_across_the_view() {
    let level = tmx(r#"<group parallaxx="0.5" offsety="3">
        <imagelayer name="sky" parallaxx="0.5" repeatx="1" offsetx="4"><image source="sky.png"/></imagelayer>
        </group>"#);
    let layer = first(&level).art_layers().next().unwrap();
    assert_eq!((layer.kind(), layer.parallax()), (LayerKind::Image, [0.25, 1.0]));
    assert_eq!(layer.parallax_offset(Rect::new(30, 30, 20, 20)), [30.0, 0.0]);
    let sky = layer.sprites().next().unwrap();
    assert_eq!((sky.source(), sky.size()), (None, None));
    let copies: Vec<_> =
        sky.parts(Size::new(10, 6), Rect::new(-10, 0, 12, 99)).map(|part| part.rect()).collect();
    assert_eq!(copies, [Rect::new(-16, 3, 10, 6), Rect::new(-6, 3, 10, 6)]);
}

#[test]
fn a_json_map_has_the_sprites_of_its_xml_twin() {
    let json = r##"{"width":2,"height":1,"tilewidth":8,"tileheight":8,"renderorder":"left-up",
        "parallaxoriginx":3,"backgroundcolor":"#010203",
        "tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":8,"margin":2,"spacing":1,"image":"../art/a.png",
          "imagewidth":30,"tiles":[{"id":0,"animation":[{"tileid":1,"duration":100},{"tileid":3,"duration":50}]}]}],
        "layers":[{"type":"tilelayer","data":[1,2],"opacity":0.5,"tintcolor":"#ff0000"},
          {"type":"imagelayer","image":"b.png","imagewidth":4,"imageheight":5,"repeaty":true},
          {"type":"objectgroup","draworder":"index","objects":[{"id":1,"gid":2,"y":9},{"id":2,"gid":3}]}]}"##;
    let xml = format!(
        r##"<map width="2" height="1" tilewidth="8" tileheight="8" renderorder="left-up" parallaxoriginx="3"
          backgroundcolor="#010203">{SHEET}
        <layer opacity="0.5" tintcolor="#ff0000"><data encoding="csv">1,2</data></layer>
        <imagelayer repeaty="1"><image source="b.png" width="4" height="5"/></imagelayer>
        <objectgroup draworder="index"><object id="1" gid="2" y="9"/><object id="2" gid="3"/></objectgroup></map>"##
    );
    let level = Level::from_tiled(json).unwrap();
    assert_eq!(level, Level::from_tiled(&xml).unwrap());
    let places: Vec<_> = first(&level).sprites().map(|sprite| sprite.rect().position()).collect();
    assert_eq!(places, [(8, 0), (0, 0), (0, 0), (0, 1), (0, -8)].map(Point::from));
}

#[test]
fn a_wrong_value_that_only_drawing_needs_is_a_warning() {
    let level = tmx(r#"<layer name="a" opacity="half"><data encoding="csv">0,0</data></layer>
        <imagelayer name="b" offsetx="far"/>
        <tileset firstgid="1"><image source="a.png"/></tileset>"#);
    assert_eq!(warning_kinds(&level), [WarningKind::Unknown; 3]);
    assert!(level.warnings()[1].to_string().contains(r#""half" is not a valid opacity"#));
}

#[test]
fn a_bitmap_paints_a_sprite_with_its_flip_and_opacity() {
    let level = tmx(&format!(
        r#"<tileset firstgid="1" tilewidth="2" tileheight="1" columns="1"><image source="a.png"/></tileset>
           <layer opacity="0.5"><data encoding="csv">{},0</data></layer>"#,
        1u32 | 1 << 31
    ));
    let image = Bitmap::from_rgba(Size::new(2, 1), vec![255, 0, 0, 255, 0, 0, 255, 255]).unwrap();
    let mut picture = Bitmap::new(Size::new(3, 1)).unwrap();
    picture.draw(first(&level).sprites().next().unwrap(), &image, Point::new(-1, 7));
    assert_eq!(picture.as_rgba(), [0, 0, 0, 0, 0, 0, 255, 127, 255, 0, 0, 127]);
    assert_eq!([Size::new(0, 1), Size::new(1 << 15, 1 << 15)].map(Bitmap::new), [None, None]);
}

#[test]
fn the_sprites_in_an_area_are_those_of_all_that_reach_it() {
    let mut rng = fastrand::Rng::with_seed(3);
    let cells: Vec<_> =
        (0..400).map(|_| (rng.u32(0..2) * (1 | rng.u32(..8) << 29)).to_string()).collect();
    let level = tmx(&format!(
        r#"<tileset firstgid="1" tilewidth="5" tileheight="30"><tileoffset x="-11" y="9"/></tileset>
           <layer width="20" height="20" offsety="3"><data encoding="csv">{}</data></layer>"#,
        cells.join(",")
    ));
    let layer = &first(&level).layers()[0];
    for _ in 0..50 {
        let area = Rect::new(rng.i32(-40..180), rng.i32(-40..180), rng.i32(1..30), rng.i32(1..30));
        let seen = |sprite: Sprite| Some(sprite.rect()).filter(|rect| rect.intersects(area));
        assert!(
            layer.sprites_in(area).filter_map(seen).eq(layer.sprites().filter_map(seen)),
            "{area}"
        );
        assert!(layer.sprites_in(area).all(|sprite| sprite.rect().inflated(1).intersects(area)));
    }
}
