//! The parts of Ogmo 3's JSON that we read.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value as Json;

use crate::json::Num;

pub(super) type Values = BTreeMap<String, Json>;

/// Tells a project, a level and other JSON apart.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an Ogmo level or project")]
pub(super) struct Header {
    pub level_paths: Option<IgnoredAny>,
    width: Option<IgnoredAny>,
    layers: Option<IgnoredAny>,
    /// Only a Tiled map has this.
    tilewidth: Option<IgnoredAny>,
}

impl Header {
    pub(super) fn is_level(&self) -> bool {
        self.width.is_some() && self.layers.is_some() && self.tilewidth.is_none()
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an Ogmo project")]
pub(super) struct Project {
    pub level_paths: Vec<String>,
    pub directory_depth: Option<Num<u32>>,
    pub background_color: String,
    pub angles_radians: Option<bool>,
    pub level_values: Vec<ValueTemplate>,
    pub layers: Vec<LayerTemplate>,
    pub entities: Vec<EntityTemplate>,
    pub tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "the template of a value")]
pub(super) struct ValueTemplate {
    pub name: String,
    pub definition: String,
    pub defaults: Json,
    pub choices: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "the template of a layer")]
pub(super) struct LayerTemplate {
    pub name: String,
    #[serde(rename = "exportID")]
    pub export_id: String,
    /// The colour of each symbol of a grid.
    pub legend: BTreeMap<String, String>,
    pub folder: String,
    pub values: Vec<ValueTemplate>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "the template of an entity")]
pub(super) struct EntityTemplate {
    pub name: String,
    #[serde(rename = "exportID")]
    pub export_id: String,
    pub size: Option<Pair>,
    pub origin: Pair,
    pub tags: Vec<String>,
    pub texture: Option<String>,
    pub values: Vec<ValueTemplate>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(expecting = "a point")]
pub(super) struct Pair {
    pub x: Num<f64>,
    pub y: Num<f64>,
}

impl Pair {
    pub(super) fn both(self) -> [f64; 2] {
        [self.x.0, self.y.0]
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a tileset")]
pub(super) struct Tileset {
    pub label: String,
    pub path: String,
    /// A copy of the image, as a data URL.
    pub image: String,
    pub tile_width: Num<u32>,
    pub tile_height: Num<u32>,
    pub tile_separation_x: Num<u32>,
    pub tile_separation_y: Num<u32>,
    pub tile_margin_x: Num<u32>,
    pub tile_margin_y: Num<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an Ogmo level")]
pub(super) struct Level {
    pub width: Num<i32>,
    pub height: Num<i32>,
    #[serde(default)]
    pub offset_x: Num<i32>,
    #[serde(default)]
    pub offset_y: Num<i32>,
    pub values: Option<Values>,
    pub layers: Vec<Layer>,
}

/// Which of the optional keys a layer has tells its kind and its encoding.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a layer")]
pub(super) struct Layer {
    pub name: String,
    #[serde(rename = "_eid", default)]
    pub export_id: String,
    #[serde(default)]
    pub offset_x: Num<i32>,
    #[serde(default)]
    pub offset_y: Num<i32>,
    pub grid_cell_width: Num<i32>,
    pub grid_cell_height: Num<i32>,
    pub grid_cells_x: Num<u32>,
    pub grid_cells_y: Num<u32>,
    pub grid: Option<Vec<Symbol>>,
    #[serde(rename = "grid2D")]
    pub grid_rows: Option<Vec<Vec<Symbol>>>,
    #[serde(default)]
    pub tileset: String,
    pub data: Option<Vec<Num<i32>>>,
    #[serde(rename = "data2D")]
    pub data_rows: Option<Vec<Vec<Num<i32>>>>,
    pub data_coords: Option<Vec<Coords>>,
    #[serde(rename = "dataCoords2D")]
    pub data_coords_rows: Option<Vec<Vec<Coords>>>,
    pub tile_flags: Option<Vec<Num<u8>>>,
    #[serde(rename = "tileFlags2D")]
    pub tile_flags_rows: Option<Vec<Vec<Num<u8>>>>,
    pub entities: Option<Vec<Entity>>,
    pub decals: Option<Vec<Decal>>,
    pub folder: Option<String>,
}

/// The one character in a cell of a grid.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Json")]
pub(super) struct Symbol(pub char);

impl TryFrom<Json> for Symbol {
    type Error = String;

    fn try_from(json: Json) -> Result<Self, String> {
        let digit = || char::from_digit(crate::json::integer(&json)?.try_into().ok()?, 10);
        let symbol = json.as_str().map_or_else(digit, |text| text.parse().ok());
        symbol.map(Self).ok_or_else(|| {
            let found = crate::error::quote(json.as_str().unwrap_or(&json.to_string()));
            format!("a cell of a grid holds one character, not {found}")
        })
    }
}

/// The column and row of a tile in its tileset. An empty cell is `[-1]`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<Num<i32>>")]
pub(super) struct Coords(pub Option<[u16; 2]>);

impl TryFrom<Vec<Num<i32>>> for Coords {
    type Error = &'static str;

    fn try_from(numbers: Vec<Num<i32>>) -> Result<Self, Self::Error> {
        let cell = match numbers[..] {
            [Num(-1)] | [Num(-1), Num(-1)] => return Ok(Self(None)),
            [Num(column), Num(row)] => u16::try_from(column).ok().zip(u16::try_from(row).ok()),
            _ => None,
        };
        cell.map(|cell| Self(Some(cell.into()))).ok_or("expected a tile's [column, row], or [-1]")
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an entity")]
pub(super) struct Entity {
    pub name: String,
    pub id: Option<Num<i64>>,
    #[serde(rename = "_eid", default)]
    pub export_id: String,
    pub x: Num<f64>,
    pub y: Num<f64>,
    pub width: Option<Num<f64>>,
    pub height: Option<Num<f64>>,
    pub origin_x: Option<Num<f64>>,
    pub origin_y: Option<Num<f64>>,
    #[serde(default)]
    pub rotation: Num<f64>,
    #[serde(default)]
    pub flipped_x: bool,
    #[serde(default)]
    pub flipped_y: bool,
    pub nodes: Option<Vec<Pair>>,
    pub values: Option<Values>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a decal")]
pub(super) struct Decal {
    pub x: Num<f64>,
    pub y: Num<f64>,
    pub texture: String,
    pub scale_x: Option<Num<f64>>,
    pub scale_y: Option<Num<f64>>,
    pub origin_x: Option<Num<f64>>,
    pub origin_y: Option<Num<f64>>,
    #[serde(default)]
    pub rotation: Num<f64>,
    pub values: Option<Values>,
}
