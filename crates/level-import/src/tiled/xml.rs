//! The XML forms: `.tmx`, `.tsx` and `.tx`. Unknown elements and attributes are skipped, as the
//! format asks.

use serde_json::{Value as Json, json};

use super::element::{self, Element, float, integer};
use super::source::{self, Chunk, Content, Data, Property, TilesetSource};
use super::{
    check_nesting, check_orientation,
    properties::{boolean, member},
};
use crate::Color;
use crate::error::{LoadError, Result};
use crate::loose::Loose;
use crate::outline::Outline;

pub(super) fn map(text: &str) -> Result<source::Map> {
    element::parse(text, "map", |map| {
        check_orientation(map.attribute("orientation")).map_err(|error| map.blame(error))?;
        let infinite = map.flag("infinite")?.unwrap_or(false);
        let size = match infinite {
            true => map.integers("width", "height")?,
            false => [map.required("width")?, map.required("height")?],
        };
        let tilesets = map.children("tileset").map(tileset_use);
        Ok(source::Map {
            columns: size[0],
            rows: size[1],
            tile_width: map.required("tilewidth")?,
            tile_height: map.required("tileheight")?,
            infinite,
            class: map.string("class"),
            properties: properties(map, 0)?,
            tilesets: tilesets.collect::<Result<_>>()?,
            layers: layers(map, size, 0)?,
            render_order: map.loose("renderorder", |text| Some(text.into())),
            background: map.loose("backgroundcolor", Color::parse),
            parallax_origin: ["parallaxoriginx", "parallaxoriginy"]
                .map(|key| map.loose(key, float)),
        })
    })
}

pub(super) fn tileset_file(text: &str) -> Result<source::Tileset> {
    element::parse(text, "tileset", tileset)
}

pub(super) fn template(text: &str) -> Result<source::Template> {
    element::parse(text, "template", |template| {
        let missing = || template.blame(LoadError::malformed("the template has no <object>"));
        Ok(source::Template {
            tileset: template.child("tileset").map(tileset_use).transpose()?,
            object: object(template.child("object").ok_or_else(missing)?)?,
        })
    })
}

fn layers(parent: Element, map_size: [u32; 2], depth: usize) -> Result<Vec<source::Layer>> {
    check_nesting("groups", depth).map_err(|error| parent.blame(error))?;
    let mut found = Vec::new();
    for layer in parent.elements() {
        let content = match layer.name() {
            "layer" => Content::Tiles(tiles(layer, map_size)?),
            "objectgroup" => Content::Objects(source::Objects {
                objects: objects(layer)?,
                in_file_order: layer.attribute("draworder") == Some("index"),
            }),
            "imagelayer" => {
                found.push(image_layer(layer));
                continue;
            }
            "group" => Content::Group(layers(layer, map_size, depth + 1)?),
            _ => continue,
        };
        found.push(source::Layer {
            name: layer.string("name"),
            class: layer.string("class"),
            visible: layer.flag("visible")?.unwrap_or(true),
            offset: layer.floats("offsetx", "offsety")?,
            properties: properties(layer, 0)?,
            look: look(layer),
            content,
        });
    }
    Ok(found)
}

fn look(layer: Element) -> source::Look {
    source::Look {
        opacity: layer.loose("opacity", float),
        tint: layer.loose("tintcolor", Color::parse),
        parallax: ["parallaxx", "parallaxy"].map(|key| layer.loose(key, float)),
    }
}

/// An image layer has no walls, so one that cannot be read does not stop the map from loading.
fn image_layer(layer: Element) -> source::Layer {
    let read = || {
        let visible = layer.flag("visible")?.unwrap_or(true);
        Ok((visible, layer.floats("offsetx", "offsety")?, properties(layer, 0)?))
    };
    let image = source::ImageLayer {
        image: image(layer),
        shift: ["x", "y"].map(|key| layer.loose(key, float)),
        repeat: ["repeatx", "repeaty"].map(|key| layer.loose(key, boolean)),
    };
    let (content, (visible, offset, properties)) = match read() {
        Ok(common) => (Content::Image(image), common),
        Err(error) => (Content::Broken(error), Default::default()),
    };
    let (name, class) = (layer.string("name"), layer.string("class"));
    source::Layer { name, class, visible, offset, properties, look: look(layer), content }
}

fn image(owner: Element) -> source::Image {
    let read = |image: Element| source::Image {
        path: image.loose("source", |text| Some(text.into())),
        size: ["width", "height"].map(|key| image.loose(key, integer)),
        transparent: image.loose("trans", Color::parse),
    };
    owner.child("image").map(read).unwrap_or_default()
}

fn animation(tile: Element) -> Loose<Vec<source::Frame>> {
    let mut frames = Vec::new();
    for frame in tile.children("animation").flat_map(|list| list.children("frame")) {
        let (Ok(tile), Ok(milliseconds)) = (frame.required("tileid"), frame.required("duration"))
        else {
            let (tile, duration) = (frame.string("tileid"), frame.string("duration"));
            return Loose::Invalid(format!("tile {tile} for {duration} ms").into());
        };
        frames.push(source::Frame { tile, milliseconds });
    }
    Loose::Given(frames)
}

fn tiles(layer: Element, [columns, rows]: [u32; 2]) -> Result<source::Tiles> {
    let data = layer.child("data").unwrap_or(layer);
    let read_chunk = |chunk: Element| {
        Ok(Chunk {
            corner: chunk.integers("x", "y")?,
            columns: chunk.required("width")?,
            rows: chunk.required("height")?,
            data: cells(chunk)?,
            byte: chunk.byte(),
        })
    };
    let chunks = match data.child("chunk") {
        Some(_) => data.children("chunk").map(read_chunk).collect::<Result<_>>()?,
        None => vec![Chunk {
            corner: [0, 0],
            columns: layer.integer("width")?.unwrap_or(columns),
            rows: layer.integer("height")?.unwrap_or(rows),
            data: cells(data)?,
            byte: data.byte(),
        }],
    };
    Ok(source::Tiles {
        shift: layer.integers("x", "y")?,
        encoding: data.string("encoding"),
        compression: data.string("compression"),
        chunks,
    })
}

fn cells(holder: Element) -> Result<Data> {
    if holder.child("tile").is_none() {
        return Ok(Data::Encoded(holder.content()));
    }
    let gids = holder.children("tile").map(gid);
    gids.collect::<Result<_>>().map(Data::Gids)
}

fn gid(element: Element) -> Result<u32> {
    let gid = element.read("gid", |text| source::gid(text.parse().ok()?))?;
    Ok(gid.unwrap_or(0))
}

/// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
fn class(element: Element) -> String {
    let class = element.attribute("class").filter(|class| !class.is_empty());
    class.map_or_else(|| element.string("type"), String::from)
}

fn objects(group: Element) -> Result<Vec<source::Object>> {
    group.children("object").map(object).collect()
}

fn object(object: Element) -> Result<source::Object> {
    Ok(source::Object {
        id: object.integer("id")?,
        template: object.attribute("template").map(String::from),
        name: object.string("name"),
        class: class(object),
        position: object.floats("x", "y")?,
        size: object.floats("width", "height")?,
        rotation: object.read("rotation", float)?,
        visible: object.flag("visible")?,
        opacity: object.loose("opacity", float),
        gid: gid(object)?,
        outline: outline(object)?,
        properties: properties(object, 0)?,
        byte: object.byte(),
    })
}

fn outline(object: Element) -> Result<Option<Outline>> {
    for child in object.elements() {
        let corners = || child.read("points", points).map(Option::unwrap_or_default);
        return Ok(Some(match child.name() {
            "point" => Outline::Point,
            "ellipse" => Outline::Ellipse,
            "capsule" => Outline::Capsule,
            "polygon" => Outline::Polygon(corners()?),
            "polyline" => Outline::Polyline(corners()?),
            "text" => Outline::Text(child.content()),
            _ => continue,
        }));
    }
    Ok(None)
}

fn points(text: &str) -> Option<Vec<[f64; 2]>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some([float(x)?, float(y)?])
    };
    text.split_whitespace().map(point).collect()
}

fn tileset_use(element: Element) -> Result<source::TilesetUse> {
    Ok(source::TilesetUse {
        first_gid: element.integer("firstgid")?.unwrap_or(1),
        tileset: match element.attribute("source") {
            Some(path) => TilesetSource::External(path.into()),
            None => TilesetSource::Embedded(Box::new(tileset(element)?)),
        },
    })
}

fn tileset(tileset: Element) -> Result<source::Tileset> {
    let offset = tileset.child("tileoffset");
    Ok(source::Tileset {
        name: tileset.string("name"),
        tile_size: tileset.integers("tilewidth", "tileheight")?,
        offset: offset.map_or(Ok([0, 0]), |offset| offset.integers("x", "y"))?,
        object_alignment: tileset.string("objectalignment"),
        render_size: tileset.string("tilerendersize"),
        fill_mode: tileset.string("fillmode"),
        image: image(tileset),
        columns: tileset.loose("columns", integer),
        margin: tileset.loose("margin", integer),
        spacing: tileset.loose("spacing", integer),
        tiles: tileset.children("tile").map(tile).collect::<Result<_>>()?,
    })
}

fn tile(tile: Element) -> Result<source::Tile> {
    // A tile may show only a part of its image.
    let extent = |name| match (tile.integer(name)?, tile.child("image")) {
        (None, Some(image)) => image.integer(name),
        (part, _) => Ok(part),
    };
    let group = tile.child("objectgroup");
    // Before 1.1 the group of shapes could hold properties, which Tiled now moves to the tile.
    let mut all = group.map_or(Ok(Vec::new()), |group| properties(group, 0))?;
    all.append(&mut properties(tile, 0)?);
    Ok(source::Tile {
        id: tile.required("id")?,
        class: class(tile),
        size: [extent("width")?, extent("height")?],
        properties: all,
        shapes: group.map_or(Ok(Vec::new()), objects)?,
        image: image(tile),
        corner: ["x", "y"].map(|key| tile.loose(key, integer)),
        animation: animation(tile),
    })
}

fn properties(owner: Element, depth: usize) -> Result<Vec<Property>> {
    let lists = owner.children("properties");
    let all = lists.flat_map(|list| list.children("property"));
    all.map(|element| property(element, depth)).collect()
}

/// Classes and lists take the form that they have in JSON, so that both forms read the same.
fn property(element: Element, depth: usize) -> Result<Property> {
    check_nesting("properties", depth).map_err(|error| element.blame(error))?;
    let kind = element.attribute("type");
    let value = match kind {
        Some("class") => {
            let members = properties(element, depth + 1)?.into_iter().map(member);
            let members = members.collect::<Result<_>>();
            Json::Object(members.map_err(|error| element.blame(error))?)
        }
        Some("list") => {
            let items = element.children("item").map(|item| {
                let item = property(item, depth + 1)?;
                Ok(json!({ "type": item.kind, "value": item.value }))
            });
            Json::Array(items.collect::<Result<_>>()?)
        }
        // Text of several lines is the element's content.
        _ => element.attribute("value").map_or_else(|| element.content(), String::from).into(),
    };
    let (name, class) = (element.string("name"), element.string("propertytype"));
    Ok(Property { name, kind: kind.map(String::from), class, value })
}
