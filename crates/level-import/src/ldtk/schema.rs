//! The parts of LDtk's JSON that we read. Whatever came after 0.8 is optional.

use serde::Deserialize;

use crate::Flip;
use crate::json::Num;
use crate::loose::Loose;

/// The number of a definition.
pub(super) type Uid = Num<i64>;

/// A project, or a separate level file, which has `layer_instances` instead of `json_version`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an LDtk project")]
pub(super) struct Project {
    pub json_version: Option<String>,
    pub layer_instances: Option<serde::de::IgnoredAny>,
    pub world_layout: Option<String>,
    pub default_grid_size: Option<Num<i32>>,
    #[serde(default)]
    pub defs: Definitions,
    pub levels: Option<Vec<Level>>,
    pub worlds: Option<Vec<World>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a world")]
pub(super) struct World {
    pub identifier: Option<String>,
    pub world_layout: Option<String>,
    pub levels: Vec<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "the definitions")]
pub(super) struct Definitions {
    pub layers: Vec<LayerDefinition>,
    pub tilesets: Vec<Tileset>,
    pub entities: Vec<EntityDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a layer definition")]
pub(super) struct LayerDefinition {
    pub uid: Uid,
    pub int_grid_values: Vec<IntGridValue>,
    pub int_grid_values_groups: Option<Vec<IntGridGroup>>,
    pub tile_pivot_x: Loose<Num<f64>>,
    pub tile_pivot_y: Loose<Num<f64>>,
    pub parallax_factor_x: Loose<Num<f64>>,
    pub parallax_factor_y: Loose<Num<f64>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an IntGrid value")]
pub(super) struct IntGridValue {
    pub value: Option<Num<u32>>,
    pub identifier: Option<String>,
    pub group_uid: Option<Uid>,
}

#[derive(Deserialize)]
#[serde(expecting = "a group of IntGrid values")]
pub(super) struct IntGridGroup {
    pub uid: Uid,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a tileset")]
pub(super) struct Tileset {
    pub uid: Uid,
    pub identifier: String,
    pub enum_tags: Option<Vec<EnumTag>>,
    pub custom_data: Option<Vec<CustomData>>,
    pub rel_path: Loose<String>,
    pub px_wid: Loose<Num<u32>>,
    pub tile_grid_size: Loose<Num<u32>>,
    pub spacing: Loose<Num<u32>>,
    pub padding: Loose<Num<u32>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an enum tag")]
pub(super) struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<Num<u32>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a tile's custom data")]
pub(super) struct CustomData {
    pub tile_id: Num<u32>,
    pub data: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an entity definition")]
pub(super) struct EntityDefinition {
    pub uid: Uid,
    pub tags: Vec<String>,
    pub pivot_x: Num<f64>,
    pub pivot_y: Num<f64>,
    pub tile_render_mode: Loose<String>,
    pub tile_opacity: Loose<Num<f64>>,
    pub nine_slice_borders: Loose<Vec<Num<i32>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a level")]
pub(super) struct Level {
    pub identifier: String,
    pub world_x: Num<i32>,
    pub world_y: Num<i32>,
    #[serde(default)]
    pub world_depth: Num<i32>,
    pub px_wid: Num<i32>,
    pub px_hei: Num<i32>,
    pub external_rel_path: Option<String>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
    pub layer_instances: Option<Vec<Layer>>,
    #[serde(rename = "__bgColor", default)]
    pub background: Loose<String>,
    #[serde(default)]
    pub bg_rel_path: Loose<String>,
    #[serde(default)]
    pub bg_pos: Loose<String>,
    #[serde(rename = "__bgPos", default)]
    pub background_place: Loose<BackgroundPlace>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BackgroundPlace {
    pub top_left_px: [Num<f64>; 2],
    pub scale: [Num<f64>; 2],
    pub crop_rect: [Num<f64>; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a layer")]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub columns: Num<u32>,
    #[serde(rename = "__cHei")]
    pub rows: Num<u32>,
    #[serde(rename = "__gridSize")]
    pub grid_size: Num<i32>,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub offset_x: Num<i32>,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub offset_y: Num<i32>,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset_uid: Option<Uid>,
    pub layer_def_uid: Option<Uid>,
    pub visible: Option<bool>,
    pub int_grid_csv: Option<Vec<Num<u32>>>,
    #[serde(default)]
    pub grid_tiles: Vec<Tile>,
    #[serde(default)]
    pub auto_layer_tiles: Vec<Tile>,
    #[serde(default)]
    pub entity_instances: Vec<Entity>,
    #[serde(rename = "__opacity", default)]
    pub opacity: Loose<Num<f64>>,
    #[serde(rename = "__tilesetRelPath", default)]
    pub tileset_path: Loose<String>,
}

impl Layer {
    /// Each tile with its id. A rule whose tile was cleared in the editor leaves a tile with no
    /// picture, which is skipped.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (&Tile, u32)> {
        let tiles = self.auto_layer_tiles.iter().chain(&self.grid_tiles);
        tiles.filter_map(|tile| Some((tile, u32::try_from(tile.id?.0).ok()?)))
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a tile")]
pub(super) struct Tile {
    pub px: [Num<f64>; 2],
    #[serde(rename = "t")]
    pub id: Option<Num<i64>>,
    #[serde(rename = "f", default)]
    pub flip_bits: Num<u8>,
    #[serde(default)]
    pub src: Loose<[Num<f64>; 2]>,
    #[serde(rename = "a", default)]
    pub alpha: Loose<Num<f64>>,
}

impl Tile {
    pub(super) fn flip(&self) -> Flip {
        let Num(bits) = self.flip_bits;
        Flip { horizontal: bits & 1 != 0, vertical: bits & 2 != 0, diagonal: false }
    }
}

/// A part of a tileset's image. Before 1.0 it was `src_rect`.
#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct TileRect {
    pub tileset_uid: Uid,
    pub src_rect: Option<[Num<f64>; 4]>,
    pub x: Num<f64>,
    pub y: Num<f64>,
    pub w: Num<f64>,
    pub h: Num<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an entity")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__pivot")]
    pub pivot: Option<[Num<f64>; 2]>,
    #[serde(rename = "__tags")]
    pub tags: Option<Vec<String>>,
    #[serde(rename = "__tile", default)]
    pub tile: Loose<TileRect>,
    pub iid: Option<String>,
    pub def_uid: Option<Uid>,
    pub px: [Num<f64>; 2],
    pub width: Num<i32>,
    pub height: Num<i32>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
}

#[derive(Deserialize)]
#[serde(expecting = "a field")]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__value", default)]
    pub value: serde_json::Value,
}
