//! Tiled's files as they are written, in terms that its XML and JSON forms share.

use serde_json::Value as Json;

use crate::Color;
use crate::error::LoadError;
use crate::loose::Loose;
use crate::outline::Outline;

pub(super) struct Map {
    pub columns: u32,
    pub rows: u32,
    pub tile_width: i32,
    pub tile_height: i32,
    pub infinite: bool,
    pub class: String,
    pub properties: Vec<Property>,
    pub tilesets: Vec<TilesetUse>,
    pub layers: Vec<Layer>,
    pub render_order: Loose<String>,
    pub background: Loose<Color>,
    pub parallax_origin: [Loose<f64>; 2],
}

/// A property as JSON has it. An old file may give any value as a string.
pub(super) struct Property {
    pub name: String,
    pub kind: Option<String>,
    /// The name of its custom type, or empty.
    pub class: String,
    pub value: Json,
}

pub(super) struct Layer {
    pub name: String,
    pub class: String,
    pub visible: bool,
    pub offset: [f64; 2],
    pub properties: Vec<Property>,
    pub look: Look,
    pub content: Content,
}

pub(super) struct Look {
    pub opacity: Loose<f64>,
    pub tint: Loose<Color>,
    pub parallax: [Loose<f64>; 2],
}

#[derive(Default)]
pub(super) struct Image {
    pub path: Loose<String>,
    pub size: [Loose<u32>; 2],
    pub transparent: Loose<Color>,
}

pub(super) struct ImageLayer {
    pub image: Image,
    /// In pixels. Only old editors placed an image this way.
    pub shift: [Loose<f64>; 2],
    pub repeat: [Loose<bool>; 2],
}

pub(super) struct Objects {
    pub objects: Vec<Object>,
    /// They are drawn in the file's order, and not from the top of the map down.
    pub in_file_order: bool,
}

pub(super) enum Content {
    Tiles(Tiles),
    Objects(Objects),
    Group(Vec<Layer>),
    Image(ImageLayer),
    /// A layer that is left out, and why.
    Broken(LoadError),
}

pub(super) struct Tiles {
    /// In cells. Only very old editors could move a layer this way.
    pub shift: [i32; 2],
    pub encoding: String,
    pub compression: String,
    /// A layer of fixed size is one chunk.
    pub chunks: Vec<Chunk>,
}

pub(super) struct Chunk {
    pub corner: [i32; 2],
    pub columns: u32,
    pub rows: u32,
    pub data: Data,
    /// Where it starts in an XML file.
    pub byte: Option<usize>,
}

pub(super) enum Data {
    Gids(Vec<u32>),
    Encoded(String),
}

/// Whatever is unset comes from the template, if there is one.
pub(super) struct Object {
    pub id: Option<u32>,
    pub template: Option<String>,
    pub name: String,
    pub class: String,
    pub position: [f64; 2],
    /// Zero is unset.
    pub size: [f64; 2],
    pub rotation: Option<f64>,
    pub visible: Option<bool>,
    pub opacity: Loose<f64>,
    /// Zero is unset.
    pub gid: u32,
    pub outline: Option<Outline>,
    pub properties: Vec<Property>,
    /// Where it starts in an XML file.
    pub byte: Option<usize>,
}

pub(super) struct Template {
    pub tileset: Option<TilesetUse>,
    pub object: Object,
}

pub(super) struct TilesetUse {
    pub first_gid: u32,
    pub tileset: TilesetSource,
}

pub(super) enum TilesetSource {
    External(String),
    Embedded(Box<Tileset>),
}

#[derive(Default)]
pub(super) struct Tileset {
    pub name: String,
    pub tile_size: [u32; 2],
    pub offset: [i32; 2],
    pub object_alignment: String,
    pub render_size: String,
    pub fill_mode: String,
    pub image: Image,
    pub columns: Loose<u32>,
    pub margin: Loose<u32>,
    pub spacing: Loose<u32>,
    pub tiles: Vec<Tile>,
}

#[derive(Default)]
pub(super) struct Tile {
    pub id: u32,
    pub class: String,
    /// Of its own picture, in a collection of images.
    pub size: [Option<u32>; 2],
    pub properties: Vec<Property>,
    pub shapes: Vec<Object>,
    pub image: Image,
    /// Where it starts in that image.
    pub corner: [Loose<u32>; 2],
    pub animation: Loose<Vec<Frame>>,
}

#[derive(Clone)]
pub(super) struct Frame {
    pub tile: u32,
    pub milliseconds: u32,
}

/// Some exporters write a gid with its top flip bit set as a negative number. A small one,
/// such as -1, is not of that kind: it would also have the bit that only hexagonal maps use.
pub(super) fn gid(number: i64) -> Option<u32> {
    let flipped = i32::try_from(number).ok().filter(|gid| *gid < -(1 << 28));
    let signed = || flipped.map(i32::cast_unsigned);
    u32::try_from(number).ok().or_else(signed)
}
