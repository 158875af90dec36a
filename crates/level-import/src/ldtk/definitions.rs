use std::collections::BTreeMap;
use std::sync::Arc;

use super::art::{self, EntityStyle, LayerStyle};
use super::schema::{self, Uid};
use crate::error::{Result, quote};
use crate::import::Import;
use crate::json::Num;
use crate::loose::Flaws;
use crate::model::Sheet;
use crate::{TileInfo, Value};

/// What the project says about values, tiles and entities, by the uid of their definition.
#[derive(Default)]
pub(super) struct Definitions {
    /// By the uid of the layer and the IntGrid value.
    values: BTreeMap<(Uid, u32), Arc<TileInfo>>,
    /// By the uid of the tileset and the tile's id.
    tiles: BTreeMap<(Uid, u32), Arc<TileInfo>>,
    tileset_names: BTreeMap<Uid, Arc<str>>,
    entities: BTreeMap<Uid, schema::EntityDefinition>,
    sheets: BTreeMap<Uid, Sheet>,
    layer_styles: BTreeMap<Uid, LayerStyle>,
    entity_styles: BTreeMap<Uid, EntityStyle>,
}

impl Definitions {
    pub(super) fn new(import: &mut Import, source: schema::Definitions) -> Result<Self> {
        let mut this = Self::default();
        for layer in source.layers {
            this.add_layer(import, layer)?;
        }
        for tileset in source.tilesets {
            this.add_tileset(import, tileset)?;
        }
        for entity in source.entities {
            this.add_entity(import, entity)?;
        }
        Ok(this)
    }

    fn add_layer(&mut self, import: &mut Import, layer: schema::LayerDefinition) -> Result<()> {
        let mut flaws = Flaws::default();
        let mut number = |key, value| flaws.take(key, value).map_or(0.0, |Num(number)| number);
        let style = LayerStyle {
            tile_pivot: [
                number("tilePivotX", &layer.tile_pivot_x),
                number("tilePivotY", &layer.tile_pivot_y),
            ],
            parallax: [
                number("parallaxFactorX", &layer.parallax_factor_x),
                number("parallaxFactorY", &layer.parallax_factor_y),
            ],
        };
        self.layer_styles.insert(layer.uid, style);
        flaws.report(import, &import.root(), &format!("layer definition {}", layer.uid.0))?;
        let groups = layer.int_grid_values_groups.into_iter().flatten();
        let groups: BTreeMap<_, _> =
            groups.filter_map(|group| Some((group.uid, group.identifier?))).collect();
        for (position, value) in (1..).zip(layer.int_grid_values) {
            let group = value.group_uid.and_then(|uid| groups.get(&uid));
            import.count_bytes(size_of::<TileInfo>() + group.map_or(0, String::len))?;
            let info = TileInfo {
                id: value.value.map_or(position, |Num(value)| value),
                name: value.identifier.unwrap_or_default(),
                tags: group.cloned().into_iter().collect(),
                ..TileInfo::default()
            };
            self.values.insert((layer.uid, info.id), Arc::new(info));
        }
        Ok(())
    }

    fn add_tileset(&mut self, import: &mut Import, tileset: schema::Tileset) -> Result<()> {
        let uid = tileset.uid;
        let (project, mut flaws) = (import.root(), Flaws::default());
        let image = flaws.take("relPath", &tileset.rel_path).and_then(|path| project.image(&path));
        self.sheets.insert(uid, art::sheet(&tileset, image, &mut flaws));
        flaws.report(import, &project, &format!("tileset {}", quote(&tileset.identifier)))?;
        self.tileset_names.insert(uid, tileset.identifier.into());
        for tag in tileset.enum_tags.into_iter().flatten() {
            for Num(id) in tag.tile_ids {
                import.count_bytes(size_of::<TileInfo>() + tag.enum_value_id.len())?;
                let tags = &mut Arc::make_mut(self.tile_entry(uid, id)).tags;
                tags.push(tag.enum_value_id.clone());
            }
        }
        for custom in tileset.custom_data.into_iter().flatten() {
            let fields = &mut Arc::make_mut(self.tile_entry(uid, custom.tile_id.0)).fields;
            fields.0.insert("data".into(), Value::Text(custom.data));
        }
        Ok(())
    }

    fn add_entity(&mut self, import: &mut Import, entity: schema::EntityDefinition) -> Result<()> {
        let mut flaws = Flaws::default();
        let borders =
            flaws.take("nineSliceBorders", &entity.nine_slice_borders).unwrap_or_default();
        let style = EntityStyle {
            mode: flaws.take("tileRenderMode", &entity.tile_render_mode).unwrap_or_default(),
            opacity: flaws.take("tileOpacity", &entity.tile_opacity).map(|Num(opacity)| opacity),
            borders: [0, 1, 2, 3].map(|side| borders.get(side).map_or(0, |pixels| pixels.0)),
        };
        flaws.report(import, &import.root(), &format!("entity definition {}", entity.uid.0))?;
        self.entity_styles.insert(entity.uid, style);
        self.entities.insert(entity.uid, entity);
        Ok(())
    }

    fn tile_entry(&mut self, tileset: Uid, id: u32) -> &mut Arc<TileInfo> {
        self.tiles.entry((tileset, id)).or_insert_with(|| {
            Arc::new(TileInfo {
                id,
                tileset: self.tileset_names.get(&tileset).cloned().unwrap_or_default(),
                ..TileInfo::default()
            })
        })
    }

    pub(super) fn tile(&mut self, tileset: Option<Uid>, id: u32) -> Arc<TileInfo> {
        self.tile_entry(tileset.unwrap_or(Num(-1)), id).clone()
    }

    pub(super) fn value(&self, layer: Option<Uid>, id: u32) -> Arc<TileInfo> {
        let named = layer.and_then(|uid| self.values.get(&(uid, id)));
        named.cloned().unwrap_or_else(|| Arc::new(TileInfo { id, ..TileInfo::default() }))
    }

    pub(super) fn entity(&self, uid: Option<Uid>) -> Option<&schema::EntityDefinition> {
        self.entities.get(&uid?)
    }

    pub(super) fn sheet(&self, tileset: Option<Uid>) -> Sheet {
        tileset.and_then(|uid| self.sheets.get(&uid)).cloned().unwrap_or_default()
    }

    pub(super) fn layer_style(&self, layer: Option<Uid>) -> LayerStyle {
        layer.and_then(|uid| self.layer_styles.get(&uid)).copied().unwrap_or_default()
    }

    pub(super) fn entity_style(&self, entity: Option<Uid>) -> &EntityStyle {
        static PLAIN: EntityStyle =
            EntityStyle { mode: String::new(), opacity: None, borders: [0; 4] };
        entity.and_then(|uid| self.entity_styles.get(&uid)).unwrap_or(&PLAIN)
    }
}
