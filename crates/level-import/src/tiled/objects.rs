//! Objects, with what they take from their templates and tiles.

use std::rc::Rc;

use actor_core::Rect;

use super::map::MapContext;
use super::project::Owner;
use super::properties::Scope;
use super::source;
use super::tileset::{Palette, Tile, Tileset};
use super::{Reader, cells, is_xml, json, xml};
use crate::error::Result;
use crate::files::FileName;
use crate::loose::{Flaws, Loose};
use crate::model::{Extent, Hitbox, Place, Stamp};
use crate::outline::{Area, Figure, Frame, Outline, steady};
use crate::{Entity, Fields, Flip, geometry};

pub(super) struct Template {
    file: FileName,
    source: source::Template,
    fields: Fields,
}

/// An object, completed from its template.
pub(super) struct Resolved {
    pub name: String,
    pub class: String,
    pub size: [f64; 2],
    pub frame: Frame,
    pub outline: Outline,
    pub fields: Fields,
    visible: bool,
    opacity: Loose<f64>,
    template: Option<Rc<Template>>,
}

/// The tile that an object shows.
struct Picture {
    tileset: Rc<Tileset>,
    tile: Tile,
    flip: Flip,
}

impl Picture {
    fn stamp(&self, area: Area, frame: Frame, opacity: f64) -> Stamp {
        let [w, h] = self.tile.size.map(|pixels| pixels as i32);
        let drawn = self.tileset.stretch(&self.tile, Rect::new(0, 0, w, h), Flip::default(), area);
        let place = Place {
            position: frame.place(&[drawn.corner])[0],
            extent: Extent::Pixels(drawn.size),
            rotation: frame.degrees,
        };
        let (cutout, tile) = (self.tile.info.art.cutout.clone(), Some(self.tile.info.clone()));
        Stamp { flip: self.flip, opacity, tile, ..Stamp::new(cutout, place) }
    }
}

impl Reader<'_, '_> {
    /// Leaves the template's tileset unread: that may be the very one that uses the template.
    fn template(&mut self, file: FileName) -> Result<Rc<Template>> {
        if let Some(known) = self.templates.get(&file) {
            return Ok(known.clone());
        }
        let template = self.open(&file, |this, text| {
            let parse = if is_xml(text) { xml::template } else { json::template };
            let source = parse(text)?;
            let fields = this.fields(Scope::of(&file), &source.object.properties)?;
            Ok(Rc::new(Template { file: file.clone(), source, fields }))
        })?;
        self.templates.insert(file, template.clone());
        Ok(template)
    }

    pub(super) fn resolve(&mut self, own: &source::Object, scope: Scope) -> Result<Resolved> {
        let path = own.template.as_deref().filter(|path| !path.is_empty());
        let template = path.map(|path| self.template(scope.file.sibling(path))).transpose()?;
        let base = template.as_ref().map_or(own, |template| &template.source.object);
        let or = |own: &String, base| if own.is_empty() { base } else { own }.clone();
        let (name, class) = (or(&own.name, &base.name), or(&own.class, &base.class));
        let outline = own.outline.as_ref().or(base.outline.as_ref());
        let text = if let Some(Outline::Text(text)) = outline { text.len() } else { 0 };
        self.import.count_bytes(size_of::<Entity>() + name.len() + class.len() + text)?;
        let mut fields = self.fields(scope, &own.properties)?;
        if let Some(template) = &template {
            self.inherit(&mut fields, &template.fields)?;
        }
        // The editor takes an instance's size only if both sides are set.
        let sized = if own.size.iter().all(|side| *side > 0.0) { own } else { base };
        Ok(Resolved {
            name,
            class,
            size: sized.size.map(steady),
            frame: Frame {
                position: own.position.map(steady),
                degrees: steady(own.rotation.or(base.rotation).unwrap_or(0.0)),
            },
            outline: outline.cloned().unwrap_or(Outline::Rect),
            fields,
            visible: own.visible.or(base.visible).unwrap_or(true),
            opacity: if matches!(own.opacity, Loose::Absent) { base } else { own }.opacity.clone(),
            template,
        })
    }

    /// Reads an object and its picture, in a layer whose origin is at `origin` before rounding.
    pub(super) fn entity(
        &mut self,
        source: &source::Object,
        map: &MapContext,
        origin: [f64; 2],
        place: &str,
    ) -> Result<(Entity, Option<Stamp>)> {
        let mut object = self.resolve(source, map.scope)?;
        object.frame.position = [0, 1].map(|i| object.frame.position[i] + origin[i]);
        let picture = self.picture(source, &object, map)?;
        let mut area = Area::at_origin(object.size);
        if let Some(Picture { tileset, tile, .. }) = &picture {
            let size =
                [0, 1].map(|i| if area.size[i] == 0.0 { tile.size[i] } else { area.size[i] });
            area = tileset.object_area(tile, size);
            object.outline = Outline::Rect;
            self.inherit(&mut object.fields, &tile.own_fields)?;
            if object.class.is_empty() {
                self.import.count_bytes(tile.info.name.len())?;
                object.class.clone_from(&tile.info.name);
            }
        }
        self.apply_class(&mut object.fields, &object.class, Owner::Object)?;
        let mut flaws = Flaws::default();
        let opacity = flaws.take("opacity", &object.opacity).map_or(1.0, steady);
        flaws.report(self.import, map.scope.file, place)?;
        let stamp = picture.as_ref().map(|picture| picture.stamp(area, object.frame, opacity));
        self.import.count_bytes(stamp.as_ref().map_or(0, size_of_val))?;
        let figure = Figure::new(self.import, &object.outline, area, object.frame)?;
        if let Some((kind, change)) = figure.change {
            self.import.warn(kind, map.scope.file, format_args!("{place}: {change}"))?;
        }
        let hitboxes = match &picture {
            Some(picture) if !picture.tile.shapes.is_empty() => {
                Some(self.tile_hitboxes(picture, area, object.frame)?)
            }
            _ if figure.hitboxes == [figure.bounds] => None,
            _ => Some(Hitbox::labelled(figure.hitboxes, String::new(), Fields::default())),
        };
        let entity = Entity {
            class: object.class,
            position: geometry::round_point(object.frame.position)?,
            shape: figure.shape,
            rotation: object.frame.degrees,
            visible: object.visible,
            flip: picture.as_ref().map(|picture| picture.flip).unwrap_or_default(),
            tile: picture.map(|picture| picture.tile.info),
            fields: object.fields,
            hitboxes,
            ..Entity::new(self.object_id(source.id, map.scope)?, object.name, figure.bounds)
        };
        Ok((entity, stamp))
    }

    /// Objects had no ids before Tiled 0.11.
    fn object_id(&mut self, id: Option<u32>, scope: Scope) -> Result<String> {
        self.objects_read += 1;
        self.import.count_bytes(scope.id_prefix.len())?;
        Ok(match id.filter(|id| *id != 0) {
            Some(id) => format!("{}{id}", scope.id_prefix),
            None => format!("{}@{}", scope.id_prefix, self.objects_read),
        })
    }

    /// A template's gid counts from the template's own tileset.
    fn picture(
        &mut self,
        source: &source::Object,
        object: &Resolved,
        map: &MapContext,
    ) -> Result<Option<Picture>> {
        let own_palette: Palette;
        let (gid, palette) = match &object.template {
            Some(template) if source.gid == 0 => {
                let uses = template.source.tileset.as_slice();
                let palette = self.palette(uses, &template.file, map.cell);
                own_palette = palette.map_err(|e| e.in_file(&self.import.path(&template.file)))?;
                (template.source.object.gid, &own_palette)
            }
            _ => (source.gid, &map.palette),
        };
        let (gid, flip) = cells::split(gid);
        if gid == 0 {
            return Ok(None);
        }
        let (tileset, tile) = self.find_tile(palette, gid, map)?;
        Ok(Some(Picture { tileset, tile, flip }))
    }

    fn tile_hitboxes(
        &mut self,
        picture: &Picture,
        area: Area,
        frame: Frame,
    ) -> Result<Vec<Hitbox>> {
        let mut hitboxes = Vec::new();
        for shape in picture.tile.shapes.iter() {
            let part = picture.tileset.stretch(&picture.tile, shape.rect, picture.flip, area);
            let rects = Figure::new(self.import, &Outline::Rect, part, frame)?.hitboxes;
            hitboxes.extend(rects.into_iter().map(|rect| Hitbox { rect, ..shape.clone() }));
        }
        Ok(hitboxes)
    }
}
