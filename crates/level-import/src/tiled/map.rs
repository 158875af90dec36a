//! A map as a room: its groups are flattened into one list of layers.

use actor_core::{Point, Rect, Size};

use super::project::Owner;
use super::properties::Scope;
use super::source::{self, Content};
use super::tileset::Palette;
use super::{Reader, art};
use crate::error::{Result, quote};
use crate::loose::Flaws;
use crate::model::{Drawing, Look, Stamp};
use crate::outline::steady;
use crate::{Fields, Layer, LayerKind, Room, TileInfo, WarningKind, geometry};

pub(super) struct MapContext<'a> {
    pub scope: Scope<'a>,
    pub cell: Size,
    pub palette: Palette,
    infinite: bool,
    /// Such as `right-down`.
    render_order: String,
}

/// What a layer or group has once its groups have had their say.
struct Nested {
    /// Ends in a slash, if it is a group's.
    name: String,
    origin: [f64; 2],
    visible: bool,
    fields: Fields,
    look: Look,
}

impl Reader<'_, '_> {
    pub(super) fn room(
        &mut self,
        source: &source::Map,
        scope: Scope,
        corner: Point,
    ) -> Result<Room> {
        let cell = geometry::cell_size(source.tile_width, source.tile_height)?;
        self.count_cells(&source.layers, source.infinite)?;
        let mut flaws = Flaws::default();
        let map = MapContext {
            scope,
            cell,
            palette: self.palette(&source.tilesets, scope.file, cell)?,
            infinite: source.infinite,
            render_order: flaws.take("renderorder", &source.render_order).unwrap_or_default(),
        };
        let origin = [corner.x, corner.y].map(f64::from);
        let parallax_origin = [0, 1].map(|i| {
            origin[i]
                + flaws.take("parallax origin", &source.parallax_origin[i]).map_or(0.0, steady)
        });
        let background = flaws.take("backgroundcolor", &source.background);
        flaws.report(self.import, scope.file, "the map")?;
        let root = Nested {
            name: String::new(),
            origin,
            visible: true,
            fields: Fields::default(),
            look: Look { parallax_origin, ..Look::default() },
        };
        let layers = self.group(&source.layers, &root, &map)?;
        let bounds = match source.infinite.then(|| extent(&layers)).flatten() {
            Some(extent) => extent,
            None => geometry::rect(
                corner,
                i64::from(source.columns) * i64::from(cell.w),
                i64::from(source.rows) * i64::from(cell.h),
            )?,
        };
        let mut fields = self.fields(scope, &source.properties)?;
        self.apply_class(&mut fields, &source.class, Owner::Map)?;
        Ok(Room { class: source.class.clone(), fields, background, ..Room::new(bounds, layers) })
    }

    /// Refuses a map that is too large before any of its layers is unpacked.
    fn count_cells(&mut self, layers: &[source::Layer], infinite: bool) -> Result<()> {
        for layer in layers {
            match &layer.content {
                Content::Group(members) => self.count_cells(members, infinite)?,
                Content::Tiles(tiles) => {
                    let areas = tiles.stored(infinite).iter().map(source::Chunk::area);
                    let counted = self.import.count_cells(areas.fold(0, u64::saturating_add));
                    counted.map_err(|e| e.within(format!("layer {}", quote(&layer.name))))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn group(
        &mut self,
        members: &[source::Layer],
        group: &Nested,
        map: &MapContext,
    ) -> Result<Vec<Layer>> {
        let mut layers = Vec::new();
        for source in members {
            let name = format!("{}{}", group.name, source.name);
            self.import.count_bytes(size_of::<Layer>() + name.len())?;
            let place = format!("layer {}", quote(&name));
            let nested = self.nest(source, name, group, map, &place);
            let layer = match (&source.content, nested) {
                (Content::Group(members), Ok(mut nested)) => {
                    nested.name.push('/');
                    layers.append(&mut self.group(members, &nested, map)?);
                    continue;
                }
                (Content::Broken(error), _) => Err(error.clone()),
                (_, Err(error)) => Err(error),
                (Content::Tiles(tiles), Ok(nested)) => self.tile_layer(tiles, nested, map, &place),
                (Content::Objects(all), Ok(nested)) => self.object_layer(all, nested, map, &place),
                (Content::Image(image), Ok(nested)) => self.image_layer(image, nested, map, &place),
            };
            match (layer, &source.content) {
                (Ok(layer), _) => layers.push(Layer { class: source.class.clone(), ..layer }),
                // These hold no walls, so the map is of use without them.
                (Err(error), Content::Image(_) | Content::Broken(_)) => {
                    let said = format!("{place}: {}; it was left out", error.cause());
                    self.import.warn(WarningKind::Unknown, map.scope.file, said)?;
                }
                (Err(error), _) => return Err(error.within(place)),
            }
        }
        Ok(layers)
    }

    fn nest(
        &mut self,
        source: &source::Layer,
        name: String,
        group: &Nested,
        map: &MapContext,
        place: &str,
    ) -> Result<Nested> {
        let mut fields = self.fields(map.scope, &source.properties)?;
        self.apply_class(&mut fields, &source.class, Owner::Layer)?;
        self.inherit(&mut fields, &group.fields)?;
        let mut flaws = Flaws::default();
        let look = art::look(&source.look, group.look, &mut flaws);
        flaws.report(self.import, map.scope.file, place)?;
        let origin = [0, 1].map(|i| group.origin[i] + steady(source.offset[i]));
        Ok(Nested { name, origin, visible: group.visible && source.visible, fields, look })
    }

    fn image_layer(
        &mut self,
        source: &source::ImageLayer,
        nested: Nested,
        map: &MapContext,
        place: &str,
    ) -> Result<Layer> {
        let mut flaws = Flaws::default();
        let stamp = art::image_stamp(source, nested.origin, map.scope.file, &mut flaws);
        flaws.report(self.import, map.scope.file, place)?;
        let drawing = Drawing::Stamps(Vec::from_iter(stamp));
        Ok(Layer { drawing, ..nested.into_layer(LayerKind::Image, map.cell)? })
    }

    fn tile_layer(
        &mut self,
        tiles: &source::Tiles,
        mut nested: Nested,
        map: &MapContext,
        place: &str,
    ) -> Result<Layer> {
        let file = map.scope.file;
        nested.origin[0] += f64::from(tiles.shift[0]) * f64::from(map.cell.w);
        nested.origin[1] += f64::from(tiles.shift[1]) * f64::from(map.cell.h);
        let exact = nested.origin;
        let mut layer = nested.into_layer(LayerKind::Tiles, map.cell)?;
        if exact.iter().any(|pixels| pixels.fract() != 0.0) {
            let ([x, y], to) = (exact.map(steady), layer.origin);
            let said = format!("{place}: the offset {x},{y} was rounded to {},{}", to.x, to.y);
            self.import.warn(WarningKind::Fractional, file, said)?;
        }
        layer.drawing = Drawing::Cells {
            fraction: [exact[0] - f64::from(layer.origin.x), exact[1] - f64::from(layer.origin.y)],
            right_to_left: map.render_order.starts_with("left"),
            bottom_to_top: map.render_order.ends_with("up"),
        };
        let mut placed = Vec::new();
        for chunk in tiles.stored(map.infinite) {
            if chunk.is_blank() && chunk.area() > 0 {
                let said = format!("{place}: the data is missing, and was taken as empty cells");
                self.import.warn(WarningKind::Unknown, file, said)?;
                continue;
            }
            let [x, y] = chunk.corner;
            chunk.unpack(tiles, &mut placed).map_err(|error| match map.infinite {
                true => error.at_byte(chunk.byte).within(format!("chunk {x},{y}")),
                false => error.at_byte(chunk.byte),
            })?;
        }
        layer.fill(placed, |gid| {
            self.import.count_bytes(size_of::<TileInfo>())?;
            Ok(self.find_tile(&map.palette, gid, map)?.1.info)
        })?;
        Ok(layer)
    }

    fn object_layer(
        &mut self,
        all: &source::Objects,
        nested: Nested,
        map: &MapContext,
        place: &str,
    ) -> Result<Layer> {
        let origin = nested.origin;
        let mut layer = nested.into_layer(LayerKind::Entities, map.cell)?;
        let mut stamps = Vec::new();
        for source in &all.objects {
            let object = match (source.id, source.position.map(steady)) {
                (Some(id), _) => format!("object {id}"),
                (None, [x, y]) => format!("object at {x},{y}"),
            };
            let entity = self.entity(source, map, origin, &format!("{place}, {object}"));
            let (entity, stamp) = entity.map_err(|e| e.at_byte(source.byte).within(object))?;
            let index = Some(layer.entities.len());
            stamps
                .extend(stamp.map(|stamp| (source.position[1], Stamp { entity: index, ..stamp })));
            layer.entities.push(entity);
        }
        if !all.in_file_order {
            stamps.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        }
        let drawing = Drawing::Stamps(stamps.into_iter().map(|(_, stamp)| stamp).collect());
        Ok(Layer { drawing, ..layer })
    }
}

impl Nested {
    fn into_layer(self, kind: LayerKind, cell: Size) -> Result<Layer> {
        Ok(Layer {
            visible: self.visible,
            fields: self.fields,
            look: self.look,
            ..Layer::new(self.name, kind, geometry::round_point(self.origin)?, cell)
        })
    }
}

/// The box around every cell and entity.
fn extent(layers: &[Layer]) -> Option<Rect> {
    let cells = layers.iter().flat_map(Layer::cells).map(|cell| cell.rect());
    let entities = layers.iter().flat_map(Layer::entities).map(|entity| entity.rect);
    cells.chain(entities).reduce(geometry::enclose)
}
