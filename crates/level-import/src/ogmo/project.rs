//! What an Ogmo project adds to its levels: sizes, tags, the types of values, and images.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::schema::{self, EntityTemplate, LayerTemplate, ValueTemplate};
use crate::error::Result;
use crate::files::FileName;
use crate::model::Sheet;
use crate::{Color, json};

pub(super) struct Project {
    /// What the project's paths are from.
    pub file: FileName,
    pub level_paths: Vec<String>,
    pub directory_depth: Option<u32>,
    pub background: Option<Color>,
    pub uses_radians: bool,
    pub level_values: Vec<ValueTemplate>,
    pub layers: Templates<LayerTemplate>,
    pub entities: Templates<EntityTemplate>,
    pub sheets: BTreeMap<String, Sheet>,
}

pub(super) struct Templates<T> {
    all: Vec<T>,
    by_id: BTreeMap<String, usize>,
    by_name: BTreeMap<String, usize>,
}

impl<T> Templates<T> {
    fn new(all: Vec<T>, keys: impl Fn(&T) -> [&String; 2]) -> Self {
        let index = |key: usize| all.iter().map(|each| keys(each)[key].clone()).zip(0..).collect();
        Self { by_id: index(0), by_name: index(1), all }
    }

    /// The editor goes by the export id, which survives a renaming.
    pub(super) fn get(&self, export_id: &str, name: &str) -> Option<&T> {
        let by_id = self.by_id.get(export_id).filter(|_| !export_id.is_empty());
        by_id.or(self.by_name.get(name)).map(|&index| &self.all[index])
    }
}

impl Project {
    pub(super) fn parse(text: &str, file: &FileName) -> Result<Self> {
        Ok(Self::new(json::parse(text)?, file))
    }

    pub(super) fn new(source: schema::Project, file: &FileName) -> Self {
        let sheets = source.tilesets.iter().map(|set| (set.label.clone(), sheet(set, file)));
        Self {
            file: file.clone(),
            level_paths: source.level_paths,
            directory_depth: source.directory_depth.map(|depth| depth.0),
            background: super::values::color(&source.background_color),
            uses_radians: source.angles_radians.unwrap_or(true),
            level_values: source.level_values,
            sheets: sheets.collect(),
            layers: Templates::new(source.layers, |layer| [&layer.export_id, &layer.name]),
            entities: Templates::new(source.entities, |entity| [&entity.export_id, &entity.name]),
        }
    }
}

fn sheet(source: &schema::Tileset, project: &FileName) -> Sheet {
    let tile = [source.tile_width.0, source.tile_height.0];
    let spacing = [source.tile_separation_x.0, source.tile_separation_y.0];
    let border = [source.tile_margin_x.0, source.tile_margin_y.0];
    // The editor leaves a separation before the first tile, too.
    let margin = [0, 1].map(|i| border[i].saturating_add(spacing[i]));
    let inner =
        png_width(&source.image).unwrap_or(0).saturating_sub(margin[0].saturating_add(border[0]));
    Sheet {
        image: project.image(&source.path),
        transparent: None,
        columns: inner.checked_div(tile[0].saturating_add(spacing[0])).unwrap_or(0),
        tile,
        margin,
        spacing,
    }
}

/// A project gives an image's width nowhere but in the header of its embedded copy.
fn png_width(data_url: &str) -> Option<u32> {
    let header = BASE64.decode(data_url.split_once(',')?.1.get(..32)?).ok()?;
    let width = header.strip_prefix(b"\x89PNG")?.get(12..16)?;
    Some(u32::from_be_bytes(width.try_into().ok()?))
}
