//! Tilesets: what each tile is called, how large it is, and its collision shapes.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use actor_core::{Rect, Size};

use super::art::Images;
use super::map::MapContext;
use super::project::Owner;
use super::properties::Scope;
use super::source::{self, TilesetSource, TilesetUse};
use super::{Reader, is_xml, json, xml};
use crate::error::{LoadError, Result, quote};
use crate::files::FileName;
use crate::limits::TILE_PIXELS;
use crate::loose::Flaws;
use crate::model::{Hitbox, TileArt};
use crate::outline::{Area, Figure, Frame, Outline};
use crate::{Fields, Flip, TileInfo, WarningKind};

pub(super) struct Tileset {
    name: Arc<str>,
    tile_size: [f64; 2],
    offset: [f64; 2],
    /// The part of a tile object's size that lies left of and above its position.
    anchor: [f64; 2],
    keeps_aspect: bool,
    /// The size that tile layers draw every tile at, if not its own.
    grid: Option<[f64; 2]>,
    images: Images,
    tiles: BTreeMap<u32, Tile>,
}

#[derive(Clone)]
pub(super) struct Tile {
    pub info: Arc<TileInfo>,
    pub size: [f64; 2],
    /// At the tile's own size.
    pub shapes: Rc<[Hitbox]>,
    /// Without the defaults of its class, which an object with another class does not take.
    pub own_fields: Rc<Fields>,
}

impl Tileset {
    pub(super) fn tile(&self, id: u32) -> Tile {
        self.tiles.get(&id).cloned().unwrap_or_else(|| Tile {
            info: Arc::new(TileInfo {
                id,
                tileset: self.name.clone(),
                art: self.art(id, self.tile_size),
                ..TileInfo::default()
            }),
            size: self.tile_size,
            shapes: Rc::new([]),
            own_fields: Rc::default(),
        })
    }

    /// How a tile layer draws the tile, whose own size is `size`.
    fn art(&self, id: u32, size: [f64; 2]) -> TileArt {
        let frame = self.grid.unwrap_or(size);
        let scale = self.scale(size, frame);
        TileArt {
            cutout: self.images.cutout(id),
            animation: Vec::new(),
            frame,
            size: [0, 1].map(|i| size[i] * scale[i]),
            offset: [0, 1].map(|i| self.offset[i] * scale[i]),
        }
    }

    /// Where a tile object of this size lies, from its position.
    pub(super) fn object_area(&self, tile: &Tile, size: [f64; 2]) -> Area {
        let scale = self.scale(tile.size, size);
        let corner = [0, 1].map(|i| self.offset[i] * scale[i] - self.anchor[i] * size[i]);
        Area { corner, size }
    }

    /// Where one of the tile's hitboxes lies when the tile is drawn in `area`.
    pub(super) fn stretch(&self, tile: &Tile, hitbox: Rect, flip: Flip, area: Area) -> Area {
        let mut corner = [hitbox.x, hitbox.y].map(f64::from);
        let mut size = [hitbox.w, hitbox.h].map(f64::from);
        let scale = self.scale(tile.size, area.size);
        for (i, is_flipped) in [(0, flip.horizontal), (1, flip.vertical)] {
            if is_flipped {
                corner[i] = tile.size[i] - corner[i] - size[i];
            }
            let margin = (area.size[i] - tile.size[i] * scale[i]) / 2.0;
            corner[i] = area.corner[i] + margin + corner[i] * scale[i];
            size[i] *= scale[i];
        }
        Area { corner, size }
    }

    fn scale(&self, own: [f64; 2], size: [f64; 2]) -> [f64; 2] {
        let [x, y] = [0, 1].map(|i| size[i] / own[i]);
        if self.keeps_aspect { [x.min(y); 2] } else { [x, y] }
    }
}

/// The tilesets of one map or template, by their first gids.
pub(super) struct Palette(BTreeMap<u32, Rc<Tileset>>);

impl Palette {
    /// The tileset of a gid without flip bits, and the tile in it.
    fn find(&self, gid: u32) -> Option<(Rc<Tileset>, Tile)> {
        let (first, tileset) = self.0.range(..=gid).next_back()?;
        Some((tileset.clone(), tileset.tile(gid - first)))
    }
}

impl Reader<'_, '_> {
    pub(super) fn palette(
        &mut self,
        uses: &[TilesetUse],
        file: &FileName,
        cell: Size,
    ) -> Result<Palette> {
        let mut palette = BTreeMap::new();
        for used in uses {
            let tileset = match &used.tileset {
                TilesetSource::Embedded(source) => self.tileset(source, file, cell)?,
                // The editor's built-in tiles, such as those for automapping, are in no file.
                TilesetSource::External(path)
                    if path.starts_with(":/") || path.starts_with("qrc:") =>
                {
                    self.tileset(&source::Tileset::default(), file, cell)?
                }
                TilesetSource::External(path) => self.tileset_file(file.sibling(path), cell)?,
            };
            palette.insert(used.first_gid, tileset);
        }
        Ok(Palette(palette))
    }

    /// A gid that no tileset covers is kept, as a plain tile of the map's cell size.
    pub(super) fn find_tile(
        &mut self,
        palette: &Palette,
        gid: u32,
        map: &MapContext,
    ) -> Result<(Rc<Tileset>, Tile)> {
        if let Some(found) = palette.find(gid) {
            return Ok(found);
        }
        let said = format!("tile {gid} is in no tileset, and was kept as a plain tile");
        self.import.warn(WarningKind::Unknown, map.scope.file, said)?;
        let tileset = self.tileset(&source::Tileset::default(), map.scope.file, map.cell)?;
        let tile = tileset.tile(gid);
        Ok((tileset, tile))
    }

    fn tileset_file(&mut self, file: FileName, cell: Size) -> Result<Rc<Tileset>> {
        let key = (file, [cell.w, cell.h]);
        if let Some(known) = self.tilesets.get(&key) {
            return Ok(known.clone());
        }
        let tileset = self.open(&key.0, |this, text| {
            let parse = if is_xml(text) { xml::tileset_file } else { json::tileset_file };
            this.tileset(&parse(text)?, &key.0, cell)
        })?;
        self.tilesets.insert(key, tileset.clone());
        Ok(tileset)
    }

    fn tileset(
        &mut self,
        source: &source::Tileset,
        file: &FileName,
        cell: Size,
    ) -> Result<Rc<Tileset>> {
        let place = format!("tileset {}", quote(&source.name));
        let cell = [cell.w, cell.h].map(f64::from);
        let mut flaws = Flaws::default();
        let images = Images::new(source, file, &mut flaws);
        flaws.report(self.import, file, &place)?;
        if images.lacks_columns() {
            let said =
                "neither its columns nor its image's width is given, so its tiles have no image";
            self.import.warn(WarningKind::Unknown, file, format_args!("{place}: {said}"))?;
        }
        let mut tileset = Tileset {
            images,
            name: source.name.as_str().into(),
            tile_size: size_or(source.tile_size.map(Some), cell),
            offset: source.offset.map(f64::from),
            anchor: anchor(&source.object_alignment).map_err(|error| error.within(&place))?,
            keeps_aspect: source.fill_mode == "preserve-aspect-fit",
            grid: (source.render_size == "grid").then_some(cell),
            tiles: BTreeMap::new(),
        };
        for tile in &source.tiles {
            let place = format!("{place}, tile {}", tile.id);
            let built = self.tile(&tileset, tile, file, &place);
            tileset.tiles.insert(tile.id, built.map_err(|error| error.within(place))?);
        }
        Ok(Rc::new(tileset))
    }

    fn tile(
        &mut self,
        tileset: &Tileset,
        source: &source::Tile,
        file: &FileName,
        place: &str,
    ) -> Result<Tile> {
        self.import.count_bytes(size_of::<TileInfo>() + source.class.len())?;
        let mut shapes = Vec::new();
        for shape in &source.shapes {
            shapes.append(&mut self.tile_shape(shape, file, place)?);
        }
        let mut tile = Tile {
            size: size_or(source.size, tileset.tile_size),
            shapes: shapes.into(),
            own_fields: self.fields(Scope::of(file), &source.properties)?.into(),
            ..tileset.tile(source.id)
        };
        let (picture, hitboxes) = self.on_grid(tileset, &tile)?;
        let info = Arc::make_mut(&mut tile.info);
        info.name.clone_from(&source.class);
        info.fields = Fields::clone(&tile.own_fields);
        self.apply_class(&mut info.fields, &source.class, Owner::Tile)?;
        let mut flaws = Flaws::default();
        let frames = flaws.take("animation", &source.animation).unwrap_or_default();
        flaws.report(self.import, file, place)?;
        let animation = tileset.images.animation(&frames);
        self.import.count_bytes(size_of_val(&animation[..]) + file.0.len())?;
        info.art = TileArt { animation, ..tileset.art(source.id, tile.size) };
        (info.picture, info.hitboxes) = (picture, hitboxes);
        Ok(tile)
    }

    fn tile_shape(
        &mut self,
        source: &source::Object,
        file: &FileName,
        place: &str,
    ) -> Result<Vec<Hitbox>> {
        let mut shape = self.resolve(source, Scope::of(file))?;
        self.apply_class(&mut shape.fields, &shape.class, Owner::Object)?;
        let figure =
            Figure::new(self.import, &shape.outline, Area::at_origin(shape.size), shape.frame)?;
        if let Some((kind, change)) = figure.change {
            self.import.warn(kind, file, format_args!("{place}: {change}"))?;
        }
        let name = if shape.class.is_empty() { shape.name } else { shape.class };
        Ok(Hitbox::labelled(figure.hitboxes, name, shape.fields))
    }

    /// The tile's picture and hitboxes as a tile layer draws them.
    fn on_grid(&mut self, tileset: &Tileset, tile: &Tile) -> Result<(Option<Rect>, Vec<Hitbox>)> {
        if tile.shapes.is_empty() {
            return Ok((None, Vec::new()));
        }
        let size = tileset.grid.unwrap_or(tile.size);
        let scale = tileset.scale(tile.size, size);
        let [x, y] = [0, 1].map(|i| tileset.offset[i] * scale[i]);
        let picture = self.near_tile(Area { corner: [x, y - size[1]], size })?;
        let mut hitboxes = tile.shapes.to_vec();
        for Hitbox { rect, .. } in &mut hitboxes {
            *rect = self.near_tile(tileset.stretch(
                tile,
                *rect,
                Flip::default(),
                Area::at_origin(size),
            ))?;
        }
        Ok((Some(picture), hitboxes))
    }

    /// Rounds a box, which must be small enough to be added to any cell's position.
    fn near_tile(&mut self, area: Area) -> Result<Rect> {
        let frame = Frame { position: [0.0, 0.0], degrees: 0.0 };
        let rect = Figure::new(self.import, &Outline::Rect, area, frame)?.bounds;
        if [rect.x, rect.y, rect.w, rect.h].iter().any(|v| v.abs() > TILE_PIXELS) {
            let cause = format!("the tile or its shapes pass the limit of {TILE_PIXELS} pixels");
            return Err(LoadError::too_large(cause));
        }
        Ok(rect)
    }
}

/// Never zero.
fn size_or(size: [Option<u32>; 2], fallback: [f64; 2]) -> [f64; 2] {
    [0, 1].map(|i| size[i].filter(|pixels| *pixels > 0).map_or(fallback[i], f64::from))
}

fn anchor(alignment: &str) -> Result<[f64; 2]> {
    Ok(match alignment {
        "topleft" => [0.0, 0.0],
        "top" => [0.5, 0.0],
        "topright" => [1.0, 0.0],
        "left" => [0.0, 0.5],
        "center" => [0.5, 0.5],
        "right" => [1.0, 0.5],
        "bottomleft" | "unspecified" | "" => [0.0, 1.0],
        "bottom" => [0.5, 1.0],
        "bottomright" => [1.0, 1.0],
        other => {
            let cause = format!("the object alignment {} is unknown", quote(other));
            return Err(LoadError::unsupported(cause));
        }
    })
}
