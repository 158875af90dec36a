//! The pictures of an LDtk level: its tiles, its entities' tiles and its background.

use std::sync::Arc;

use actor_core::Rect;

use super::{Reader, schema};
use crate::error::Result;
use crate::json::Num;
use crate::loose::{Flaws, Loose};
use crate::model::{Cutout, Drawing, Look, Place, Sheet, Stamp, source_rect};
use crate::{Fill, Layer, LayerKind};

/// LDtk allows no space in a name, so this is never that of another layer.
const BACKGROUND: &str = "background image";

/// What a layer's definition says about drawing.
#[derive(Clone, Copy, Default)]
pub(super) struct LayerStyle {
    /// Where a tile that is not of the grid's size lies in its cell.
    pub tile_pivot: [f64; 2],
    /// How much the layer lags behind the camera: 0 is not at all.
    pub parallax: [f64; 2],
}

/// How an entity's definition shows its tile.
pub(super) struct EntityStyle {
    pub mode: String,
    pub opacity: Option<f64>,
    pub borders: [i32; 4],
}

impl Reader<'_, '_> {
    pub(super) fn look(&self, source: &schema::Layer, room: Rect, flaws: &mut Flaws) -> Look {
        let middle = |start: i32, length: i32| f64::from(start) + f64::from(length) / 2.0;
        Look {
            opacity: flaws.take("__opacity", &source.opacity).map_or(1.0, |opacity| opacity.0),
            tint: None,
            parallax: self.definitions.layer_style(source.layer_def_uid).parallax.map(|f| 1.0 - f),
            parallax_origin: [middle(room.x, room.w), middle(room.y, room.h)],
        }
    }

    /// Where a tile of this layer is drawn, from the pixel that the file gives for it.
    pub(super) fn tile_box(&self, source: &schema::Layer) -> ([f64; 2], f64) {
        let grid = f64::from(source.grid_size.0);
        let own = self.definitions.sheet(source.tileset_uid).tile[0];
        let size = if own == 0 { grid } else { own.into() };
        let pivot = self.definitions.layer_style(source.layer_def_uid).tile_pivot;
        (pivot.map(|pivot| pivot * (grid - size)), size)
    }

    /// The file lists the tiles in drawing order.
    pub(super) fn tile_stamps(
        &mut self,
        source: &schema::Layer,
        layer: &Layer,
        flaws: &mut Flaws,
    ) -> Result<Vec<Stamp>> {
        self.import.count_bytes(source.tiles().count() * size_of::<Stamp>())?;
        let (offset, size) = self.tile_box(source);
        let mut sheet = self.definitions.sheet(source.tileset_uid);
        if sheet.image.is_none() {
            let path = flaws.take("__tilesetRelPath", &source.tileset_path);
            sheet.image = path.and_then(|path| self.project.image(&path));
        }
        let origin = [layer.origin.x, layer.origin.y].map(f64::from);
        let stamp = |(tile, id): (&schema::Tile, u32)| {
            let cutout = match flaws.take("src", &tile.src) {
                Some(corner) => sheet.cut(corner.map(|Num(at)| at), [size; 2]),
                None => sheet.cutout(id),
            };
            let position = [0, 1].map(|i| origin[i] + tile.px[i].0 + offset[i]);
            Stamp {
                flip: tile.flip(),
                opacity: flaws.take("a", &tile.alpha).map_or(1.0, |alpha| alpha.0),
                tile: Some(self.definitions.tile(source.tileset_uid, id)),
                ..Stamp::new(cutout, Place::upright(position, [size; 2]))
            }
        };
        Ok(source.tiles().map(stamp).collect())
    }

    /// The picture of an entity that covers `rect`, if it has a tile.
    pub(super) fn entity_stamp(
        &self,
        source: &schema::Entity,
        rect: Rect,
        pivot: [f64; 2],
        flaws: &mut Flaws,
    ) -> Option<Stamp> {
        let tile = flaws.take("__tile", &source.tile)?;
        let [x, y, w, h] = tile.src_rect.unwrap_or([tile.x, tile.y, tile.w, tile.h]).map(|n| n.0);
        let style = self.definitions.entity_style(source.def_uid);
        let (own, room) = ([w, h], [rect.w, rect.h].map(f64::from));
        let ratio = [0, 1].map(|i| room[i] / own[i].max(1.0));
        // How much of the tile is shown, and how large.
        let (shown, size) = match style.mode.as_str() {
            "FitInside" => (own, own.map(|side| side * ratio[0].min(ratio[1]))),
            "Cover" => (room.map(|side| side / ratio[0].max(ratio[1])), room),
            "FullSizeUncropped" => (own, own),
            "FullSizeCropped" | "Crop" => {
                let cropped = [0, 1].map(|i| own[i].min(room[i]));
                (cropped, cropped)
            }
            _ => (own, room),
        };
        let align = |corner: [f64; 2], outer: [f64; 2], inner: [f64; 2]| {
            [0, 1].map(|i| corner[i] + pivot[i] * (outer[i] - inner[i]))
        };
        let sheet = self.definitions.sheet(Some(tile.tileset_uid));
        let position = align([rect.x, rect.y].map(f64::from), room, size);
        let [top, right, bottom, left] = style.borders;
        Some(Stamp {
            fill: match style.mode.as_str() {
                "Repeat" => Fill::Repeat,
                "NineSlice" => Fill::NineSlice { top, right, bottom, left },
                _ => Fill::Stretch,
            },
            opacity: style.opacity.unwrap_or(1.0),
            ..Stamp::new(
                sheet.cut(align([x, y], own, shown), shown),
                Place::upright(position, size),
            )
        })
    }

    pub(super) fn background(
        &self,
        level: &schema::Level,
        room: Rect,
        flaws: &mut Flaws,
    ) -> Option<Layer> {
        let image = Some(self.project.image(&flaws.take("bgRelPath", &level.bg_rel_path)?)?);
        let corner = [room.x, room.y].map(f64::from);
        let whole_room = Place::upright(corner, [room.w, room.h].map(f64::from));
        let mut stamp = Stamp::new(Cutout { image, ..Cutout::default() }, whole_room);
        if matches!(&level.bg_pos, Loose::Given(mode) if mode == "Repeat") {
            stamp.fill = Fill::Repeat;
        } else if let Some(place) = flaws.take("__bgPos", &level.background_place) {
            let [x, y, w, h] = place.crop_rect.map(|Num(pixels)| pixels);
            stamp.cutout.source = source_rect([x, y], [w, h]);
            stamp.place = Place::upright(
                [0, 1].map(|i| corner[i] + place.top_left_px[i].0),
                [w * place.scale[0].0, h * place.scale[1].0],
            );
        }
        let layer =
            Layer::new(BACKGROUND.into(), LayerKind::Image, room.position(), self.default_cell);
        Some(Layer { drawing: Drawing::Stamps(vec![stamp]), ..layer })
    }
}

/// The grid of a tileset's image.
pub(super) fn sheet(source: &schema::Tileset, image: Option<Arc<str>>, flaws: &mut Flaws) -> Sheet {
    let mut pixels = |key, value| flaws.take(key, value).map_or(0, |Num(pixels)| pixels);
    let tile: u32 = pixels("tileGridSize", &source.tile_grid_size);
    let (margin, spacing) =
        (pixels("padding", &source.padding), pixels("spacing", &source.spacing));
    let inner = pixels("pxWid", &source.px_wid).saturating_sub(margin.saturating_mul(2));
    Sheet {
        image,
        transparent: None,
        columns: inner.div_ceil(tile.saturating_add(spacing).max(1)),
        tile: [tile; 2],
        margin: [margin; 2],
        spacing: [spacing; 2],
    }
}
