//! The JSON forms: `.tmj`, `.tsj`, `.tj` and `.json`.

use std::collections::BTreeMap;

use super::json_schema::{self as schema, Kinds};
use super::source::{self, Chunk, Content, Data, Property, TilesetSource};
use super::{check_nesting, check_orientation};
use crate::error::{LoadError, Result, quote};
use crate::json::{Num, parse};
use crate::loose::Loose;
use crate::outline::Outline;

pub(super) fn map(map: schema::Map) -> Result<source::Map> {
    check_orientation(map.orientation.as_deref())?;
    let layer_list = map.layers.ok_or_else(|| match map.kind.as_deref() {
        None | Some("map") => missing("layers"),
        Some(other) => {
            LoadError::malformed(format!("expected a Tiled map, but found a {}", quote(other)))
        }
    })?;
    let infinite = map.infinite.is_some_and(|flag| flag.0);
    let extent = |cells, key| plain(cells).or(infinite.then_some(0)).ok_or_else(|| missing(key));
    let size = [extent(map.width, "width")?, extent(map.height, "height")?];
    Ok(source::Map {
        columns: size[0],
        rows: size[1],
        tile_width: map.tilewidth.ok_or_else(|| missing("tilewidth"))?.0,
        tile_height: map.tileheight.ok_or_else(|| missing("tileheight"))?.0,
        infinite,
        class: map.class,
        properties: properties(map.properties, map.propertytypes.keyed),
        tilesets: map.tilesets.into_iter().map(tileset_use).collect::<Result<_>>()?,
        layers: layers(layer_list, size, 0)?,
        render_order: map.renderorder,
        background: map.backgroundcolor.color(),
        parallax_origin: [map.parallaxoriginx, map.parallaxoriginy].map(Loose::plain),
    })
}

fn plain<T>(number: Option<Num<T>>) -> Option<T> {
    number.map(|Num(number)| number)
}

fn missing(key: &str) -> LoadError {
    LoadError::malformed(format!("the map has no {key}"))
}

pub(super) fn tileset_file(text: &str) -> Result<source::Tileset> {
    let file: schema::Tileset = parse(text)?;
    if file.tilewidth.is_none() || file.layers.is_some() {
        return Err(LoadError::malformed("this JSON is not a Tiled tileset"));
    }
    tileset(file)
}

pub(super) fn template(text: &str) -> Result<source::Template> {
    let file: schema::Template = parse(text)?;
    Ok(source::Template {
        tileset: file.tileset.map(tileset_use).transpose()?,
        object: object(file.object),
    })
}

fn layers(
    list: Vec<schema::Layer>,
    map_size: [u32; 2],
    depth: usize,
) -> Result<Vec<source::Layer>> {
    check_nesting("groups", depth)?;
    let read = |mut layer: schema::Layer| {
        let content = match layer.kind.as_str() {
            "tilelayer" => Content::Tiles(tiles(&mut layer, map_size)),
            "objectgroup" => Content::Objects(source::Objects {
                objects: layer.objects.into_iter().map(object).collect(),
                in_file_order: matches!(layer.draworder, Loose::Given(order) if order == "index"),
            }),
            "group" => Content::Group(layers(layer.layers, map_size, depth + 1)?),
            "imagelayer" => Content::Image(source::ImageLayer {
                image: source::Image {
                    path: layer.image,
                    size: [layer.imagewidth, layer.imageheight].map(Loose::plain),
                    transparent: layer.transparentcolor.color(),
                },
                shift: [layer.x.0, layer.y.0].map(Loose::Given),
                repeat: [layer.repeatx, layer.repeaty].map(|repeat| repeat.map(|flag| flag.0)),
            }),
            other => Content::Broken(LoadError::unsupported(format!(
                "the type {} is unknown",
                quote(other)
            ))),
        };
        Ok(source::Layer {
            name: layer.name,
            class: layer.class,
            visible: layer.visible.is_none_or(|flag| flag.0),
            offset: [layer.offsetx.0, layer.offsety.0],
            look: source::Look {
                opacity: layer.opacity.plain(),
                tint: layer.tintcolor.color(),
                parallax: [layer.parallaxx, layer.parallaxy].map(Loose::plain),
            },
            properties: properties(layer.properties, layer.propertytypes.keyed),
            content,
        })
    };
    list.into_iter().map(read).collect()
}

fn tiles(layer: &mut schema::Layer, [columns, rows]: [u32; 2]) -> source::Tiles {
    let chunk = |chunk: schema::Chunk| Chunk {
        corner: [chunk.x.0, chunk.y.0],
        columns: chunk.width.0,
        rows: chunk.height.0,
        data: chunk.data,
        byte: None,
    };
    let chunks = match layer.chunks.take().filter(|chunks| !chunks.is_empty()) {
        Some(chunks) => chunks.into_iter().map(chunk).collect(),
        None => vec![Chunk {
            corner: [0, 0],
            columns: plain(layer.width).unwrap_or(columns),
            rows: plain(layer.height).unwrap_or(rows),
            data: layer.data.take().unwrap_or(Data::Gids(Vec::new())),
            byte: None,
        }],
    };
    source::Tiles {
        shift: [layer.x.0 as i32, layer.y.0 as i32],
        encoding: layer.encoding.take().unwrap_or_default(),
        compression: layer.compression.take().unwrap_or_default(),
        chunks,
    }
}

/// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
fn class(class: Option<String>, kind: Option<String>) -> String {
    class.filter(|class| !class.is_empty()).or(kind).unwrap_or_default()
}

fn object(object: schema::Object) -> source::Object {
    let points = |corners: Vec<schema::Corner>| corners.iter().map(|at| [at.x.0, at.y.0]).collect();
    let outlines = [
        object.point.then_some(Outline::Point),
        object.ellipse.then_some(Outline::Ellipse),
        object.capsule.then_some(Outline::Capsule),
        object.polygon.map(points).map(Outline::Polygon),
        object.polyline.map(points).map(Outline::Polyline),
        object.text.map(|text| Outline::Text(text.text)),
    ];
    source::Object {
        id: plain(object.id),
        template: object.template,
        name: object.name.unwrap_or_default(),
        class: class(object.class, object.kind),
        position: [object.x.0, object.y.0],
        size: [object.width.0, object.height.0],
        rotation: plain(object.rotation),
        opacity: object.opacity.plain(),
        visible: object.visible.map(|flag| flag.0),
        gid: object.gid.map_or(0, |gid| gid.0),
        outline: outlines.into_iter().flatten().next(),
        properties: properties(object.properties, object.propertytypes.keyed),
        byte: None,
    }
}

fn tileset_use(source: schema::Tileset) -> Result<source::TilesetUse> {
    Ok(source::TilesetUse {
        first_gid: plain(source.firstgid).unwrap_or(1),
        tileset: match source.source {
            Some(path) => TilesetSource::External(path),
            None => TilesetSource::Embedded(Box::new(tileset(source)?)),
        },
    })
}

fn tileset(mut tileset: schema::Tileset) -> Result<source::Tileset> {
    let id = |key: &str| {
        let wrong = |_| LoadError::malformed(format!("{} is not a tile id", quote(key)));
        key.parse::<u32>().map_err(wrong)
    };
    let listed = tileset.tiles.listed.into_iter();
    let mut tiles: BTreeMap<_, _> = listed.map(|each| (each.id.0, tile(each))).collect();
    for (key, each) in tileset.tiles.keyed {
        tiles.insert(id(&key)?, tile(each));
    }
    for (key, list) in tileset.tileproperties.keyed {
        let kinds = tileset.tilepropertytypes.keyed.remove(&key).unwrap_or_default();
        let owner = tiles.entry(id(&key)?).or_default();
        owner.properties.extend(properties(list, kinds));
    }
    let numbered = |(id, tile)| source::Tile { id, ..tile };
    Ok(source::Tileset {
        name: tileset.name,
        tile_size: [tileset.tilewidth, tileset.tileheight].map(|side| plain(side).unwrap_or(0)),
        offset: [tileset.tileoffset.x.0, tileset.tileoffset.y.0],
        object_alignment: tileset.objectalignment,
        render_size: tileset.tilerendersize,
        fill_mode: tileset.fillmode,
        image: source::Image {
            path: tileset.image,
            size: [tileset.imagewidth.plain(), Loose::Absent],
            transparent: tileset.transparentcolor.color(),
        },
        columns: tileset.columns.plain(),
        margin: tileset.margin.plain(),
        spacing: tileset.spacing.plain(),
        tiles: tiles.into_iter().map(numbered).collect(),
    })
}

fn tile(tile: schema::Tile) -> source::Tile {
    let group = *tile.objectgroup.unwrap_or_default();
    let mut all = properties(group.properties, group.propertytypes.keyed);
    all.extend(properties(tile.properties, Kinds::new()));
    let frame = |frame: schema::Frame| source::Frame {
        tile: frame.tileid.0,
        milliseconds: frame.duration.0,
    };
    source::Tile {
        id: tile.id.0,
        image: source::Image { path: tile.image, ..source::Image::default() },
        corner: [tile.x, tile.y].map(Loose::plain),
        animation: tile.animation.map(|frames| frames.into_iter().map(frame).collect()),
        class: class(tile.class, tile.kind),
        size: [tile.width.or(tile.imagewidth), tile.height.or(tile.imageheight)].map(plain),
        properties: all,
        shapes: group.objects.into_iter().map(object).collect(),
    }
}

pub(super) fn properties(all: schema::Properties, mut kinds: Kinds) -> Vec<Property> {
    let listed = all.listed.into_iter();
    let listed = listed.map(|schema::Property { name, kind, propertytype, value }| Property {
        name,
        kind,
        class: propertytype.as_str().unwrap_or_default().into(),
        value,
    });
    let keyed = all.keyed.into_iter().map(|(name, value)| Property {
        kind: kinds.remove(&name),
        class: String::new(),
        name,
        value,
    });
    listed.chain(keyed).collect()
}
