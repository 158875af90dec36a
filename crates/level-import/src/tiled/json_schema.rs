//! The parts of Tiled's JSON that we read, in its forms from before and after version 1.2.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value as Json;

use super::source::{self, Data};
use crate::json::{self, Num};
use crate::loose::Loose;

/// The types of the properties that an old file lists by name.
pub(super) type Kinds = BTreeMap<String, String>;
pub(super) type Properties = Listing<Property, Json>;

/// A map, or a world, which has `maps` or `patterns`.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled map")]
pub(super) struct Map {
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub orientation: Option<String>,
    pub width: Option<Num<u32>>,
    pub height: Option<Num<u32>>,
    pub tilewidth: Option<Num<i32>>,
    pub tileheight: Option<Num<i32>>,
    pub infinite: Option<Flag>,
    pub class: String,
    pub properties: Properties,
    pub propertytypes: Listing<IgnoredAny, String>,
    pub tilesets: Vec<Tileset>,
    pub layers: Option<Vec<Layer>>,
    pub maps: Option<Vec<WorldMap>>,
    pub patterns: Vec<Pattern>,
    pub renderorder: Loose<String>,
    pub backgroundcolor: Loose<String>,
    pub parallaxoriginx: Loose<Num<f64>>,
    pub parallaxoriginy: Loose<Num<f64>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a pattern of a world")]
pub(super) struct Pattern {
    pub regexp: String,
    pub multiplier_x: Option<Num<i32>>,
    pub multiplier_y: Option<Num<i32>>,
    pub offset_x: Num<i32>,
    pub offset_y: Num<i32>,
}

#[derive(Deserialize)]
#[serde(expecting = "a map of a world")]
pub(super) struct WorldMap {
    #[serde(rename = "fileName")]
    pub file_name: String,
    #[serde(default)]
    pub x: Num<i32>,
    #[serde(default)]
    pub y: Num<i32>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a layer")]
pub(super) struct Layer {
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub class: String,
    pub visible: Option<Flag>,
    pub offsetx: Num<f64>,
    pub offsety: Num<f64>,
    pub properties: Properties,
    pub propertytypes: Listing<IgnoredAny, String>,
    /// Fractions are found on old image layers.
    pub x: Num<f64>,
    pub y: Num<f64>,
    pub width: Option<Num<u32>>,
    pub height: Option<Num<u32>>,
    pub encoding: Option<String>,
    pub compression: Option<String>,
    pub data: Option<Data>,
    pub chunks: Option<Vec<Chunk>>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
    pub opacity: Loose<Num<f64>>,
    pub tintcolor: Loose<String>,
    pub parallaxx: Loose<Num<f64>>,
    pub parallaxy: Loose<Num<f64>>,
    pub draworder: Loose<String>,
    pub image: Loose<String>,
    pub imagewidth: Loose<Num<u32>>,
    pub imageheight: Loose<Num<u32>>,
    pub transparentcolor: Loose<String>,
    pub repeatx: Loose<Flag>,
    pub repeaty: Loose<Flag>,
}

#[derive(Deserialize)]
#[serde(expecting = "a chunk")]
pub(super) struct Chunk {
    pub x: Num<i32>,
    pub y: Num<i32>,
    pub width: Num<u32>,
    pub height: Num<u32>,
    pub data: Data,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub(super) struct Object {
    pub id: Option<Num<u32>>,
    pub template: Option<String>,
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    pub x: Num<f64>,
    pub y: Num<f64>,
    pub width: Num<f64>,
    pub height: Num<f64>,
    pub rotation: Option<Num<f64>>,
    pub visible: Option<Flag>,
    pub opacity: Loose<Num<f64>>,
    pub gid: Option<Gid>,
    pub point: bool,
    pub ellipse: bool,
    pub capsule: bool,
    pub polygon: Option<Vec<Corner>>,
    pub polyline: Option<Vec<Corner>>,
    pub text: Option<Text>,
    pub properties: Properties,
    pub propertytypes: Listing<IgnoredAny, String>,
}

#[derive(Deserialize)]
#[serde(expecting = "a point")]
pub(super) struct Corner {
    pub x: Num<f64>,
    pub y: Num<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a text")]
pub(super) struct Text {
    pub text: String,
}

#[derive(Deserialize)]
#[serde(expecting = "a Tiled template")]
pub(super) struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled tileset")]
pub(super) struct Tileset {
    pub firstgid: Option<Num<u32>>,
    pub source: Option<String>,
    pub name: String,
    pub tilewidth: Option<Num<u32>>,
    pub tileheight: Option<Num<u32>>,
    pub tileoffset: Offset,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub fillmode: String,
    pub image: Loose<String>,
    pub imagewidth: Loose<Num<u32>>,
    pub transparentcolor: Loose<String>,
    pub columns: Loose<Num<u32>>,
    pub margin: Loose<Num<u32>>,
    pub spacing: Loose<Num<u32>>,
    pub tiles: Listing<Tile, Tile>,
    pub tileproperties: Listing<IgnoredAny, Properties>,
    pub tilepropertytypes: Listing<IgnoredAny, Kinds>,
    /// Only a map has these.
    pub layers: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an offset")]
pub(super) struct Offset {
    pub x: Num<i32>,
    pub y: Num<i32>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a tile")]
pub(super) struct Tile {
    pub id: Num<u32>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    pub width: Option<Num<u32>>,
    pub height: Option<Num<u32>>,
    pub imagewidth: Option<Num<u32>>,
    pub imageheight: Option<Num<u32>>,
    pub properties: Properties,
    pub objectgroup: Option<Box<Layer>>,
    pub image: Loose<String>,
    pub x: Loose<Num<u32>>,
    pub y: Loose<Num<u32>>,
    pub animation: Loose<Vec<Frame>>,
}

#[derive(Deserialize)]
pub(super) struct Frame {
    pub tileid: Num<u32>,
    pub duration: Num<u32>,
}

#[derive(Deserialize)]
#[serde(expecting = "a property")]
pub(super) struct Property {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    #[serde(default)]
    pub propertytype: Json,
    #[serde(default)]
    pub value: Json,
}

/// A boolean, which some exporters write as 0 or 1.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Json")]
pub(super) struct Flag(pub bool);

impl TryFrom<Json> for Flag {
    type Error = &'static str;

    fn try_from(json: Json) -> Result<Self, Self::Error> {
        let flag = json.as_bool().or(json::integer(&json).filter(|n| *n >= 0).map(|n| n != 0));
        flag.map(Self).ok_or("expected true or false")
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Num<f64>")]
pub(super) struct Gid(pub u32);

impl TryFrom<Num<f64>> for Gid {
    type Error = String;

    fn try_from(Num(number): Num<f64>) -> Result<Self, String> {
        let gid = source::gid(number as i64).filter(|_| number.fract() == 0.0);
        gid.map(Self).ok_or_else(|| format!("{number} is not a tile id"))
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array of tile ids, or a base64 string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Encoded(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Data, A::Error> {
        let mut gids = Vec::new();
        while let Some(Gid(gid)) = items.next_element()? {
            gids.push(gid);
        }
        Ok(Data::Gids(gids))
    }
}

/// What is an array today, and was an object keyed by name or id before Tiled 1.2.
pub(super) struct Listing<New, Old> {
    pub listed: Vec<New>,
    pub keyed: BTreeMap<String, Old>,
}

impl<New, Old> Default for Listing<New, Old> {
    fn default() -> Self {
        Self { listed: Vec::new(), keyed: BTreeMap::new() }
    }
}

impl<'de, New: Deserialize<'de>, Old: Deserialize<'de>> Deserialize<'de> for Listing<New, Old> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListingVisitor(PhantomData))
    }
}

struct ListingVisitor<New, Old>(PhantomData<(New, Old)>);

impl<'de, New: Deserialize<'de>, Old: Deserialize<'de>> Visitor<'de> for ListingVisitor<New, Old> {
    type Value = Listing<New, Old>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(Listing::default())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        Ok(Listing {
            listed: Vec::deserialize(de::value::SeqAccessDeserializer::new(items))?,
            keyed: BTreeMap::new(),
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Self::Value, A::Error> {
        Ok(Listing {
            listed: Vec::new(),
            keyed: BTreeMap::deserialize(de::value::MapAccessDeserializer::new(entries))?,
        })
    }
}
