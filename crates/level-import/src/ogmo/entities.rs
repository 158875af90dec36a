//! Entities and decals. Their positions are from the level's corner, whatever their layer's offset.

use actor_core::{Rect, Size};

use super::{Reader, schema};
use crate::error::{Result, quote};
use crate::json::Num;
use crate::model::{Cutout, Extent, Hitbox, Place, Stamp};
use crate::outline::{Area, Figure, Frame, Outline, steady};
use crate::{Entity, Fields, Flip, Shape, Value, geometry};

impl Reader<'_, '_> {
    fn frame(&self, [x, y]: [f64; 2], Num(angle): Num<f64>) -> Frame {
        let degrees = if self.project.uses_radians { angle.to_degrees() } else { angle };
        let position = [x + f64::from(self.corner.x), y + f64::from(self.corner.y)];
        Frame { position, degrees: steady(degrees) }
    }

    /// With no template, an entity whose size is not in the level covers one `cell`.
    pub(super) fn entity(
        &mut self,
        source: &schema::Entity,
        cell: Size,
        place: &str,
    ) -> Result<(Entity, Option<Stamp>)> {
        let project = self.project;
        let template = project.entities.get(&source.export_id, &source.name);
        let or = |own: [Option<Num<f64>>; 2], base: [f64; 2]| {
            [0, 1].map(|i| own[i].map_or(base[i], |n| n.0))
        };
        let usual = template
            .and_then(|t| t.size)
            .map_or([cell.w, cell.h].map(f64::from), |size| size.both());
        let size = or([source.width, source.height], usual);
        let origin =
            or([source.origin_x, source.origin_y], template.map_or([0.0; 2], |t| t.origin.both()));
        let area = Area { corner: origin.map(|pixels| -pixels), size };
        let frame = self.frame([source.x.0, source.y.0], source.rotation);
        let figure = Figure::new(self.import, &Outline::Rect, area, frame)?;
        if let Some((kind, change)) = figure.change {
            self.import.warn(kind, &self.file, format_args!("{place}: {change}"))?;
        }
        let mut fields =
            self.fields(source.values.as_ref(), template.map_or(&[], |t| &t.values))?;
        if let Some(nodes) = &source.nodes {
            let nodes = nodes.iter().map(|node| Ok(Value::Point(self.dot(node.both())?)));
            fields.0.entry("nodes".into()).or_insert(Value::List(nodes.collect::<Result<_>>()?));
        }
        let tags = template.map(|template| template.tags.clone()).unwrap_or_default();
        self.import.count_bytes(tags.iter().map(|tag| size_of::<String>() + tag.len()).sum())?;
        let flip =
            Flip { horizontal: source.flipped_x, vertical: source.flipped_y, diagonal: false };
        let image = template.and_then(|template| project.file.image(template.texture.as_ref()?));
        let stamp = image.is_some().then(|| {
            let position = frame.place(&[area.corner])[0];
            let place = Place { position, extent: Extent::Pixels(size), rotation: frame.degrees };
            Stamp { flip, ..Stamp::new(Cutout { image, ..Cutout::default() }, place) }
        });
        let is_box = figure.hitboxes == [figure.bounds];
        let entity = Entity {
            position: geometry::round_point(frame.position)?,
            rotation: frame.degrees,
            hitboxes: (!is_box)
                .then(|| Hitbox::labelled(figure.hitboxes, String::new(), Fields::default())),
            tags,
            flip,
            fields,
            ..Entity::new(self.id(source.id.map(|id| id.0)), source.name.clone(), figure.bounds)
        };
        Ok((entity, stamp))
    }

    /// A decal is a point, named by its image. Only the image knows its size.
    pub(super) fn decal(
        &mut self,
        source: &schema::Decal,
        layer: &schema::Layer,
    ) -> Result<(Entity, Option<Stamp>)> {
        let project = self.project;
        let template = project.layers.get(&layer.export_id, &layer.name);
        let folder = template.map(|template| &template.folder).or(layer.folder.as_ref());
        let path = match folder.filter(|folder| !folder.is_empty()) {
            Some(folder) => format!("{folder}/{}", source.texture),
            None => source.texture.clone(),
        };
        let frame = self.frame([source.x.0, source.y.0], source.rotation);
        let scale = [source.scale_x, source.scale_y].map(|scale| scale.map_or(1.0, |n| n.0));
        let origin = [source.origin_x, source.origin_y].map(|part| part.map_or(0.5, |n| n.0));
        // A negative scale mirrors the picture about its origin.
        let flip = Flip { horizontal: scale[0] < 0.0, vertical: scale[1] < 0.0, diagonal: false };
        let anchor = [0, 1].map(|i| if scale[i] < 0.0 { 1.0 - origin[i] } else { origin[i] });
        let extent = Extent::Image { scale: scale.map(f64::abs), anchor };
        let cutout = Cutout { image: project.file.image(&path), ..Cutout::default() };
        let stamp =
            Stamp::new(cutout, Place { position: frame.position, extent, rotation: frame.degrees });
        let entity = Entity {
            shape: Shape::Point,
            rotation: frame.degrees,
            flip,
            fields: self.fields(source.values.as_ref(), template.map_or(&[], |t| &t.values))?,
            ..Entity::new(
                self.id(None),
                source.texture.clone(),
                self.dot([source.x.0, source.y.0])?,
            )
        };
        Ok((entity, Some(Stamp { flip, ..stamp })))
    }

    /// A position of the level, as a rectangle of no size in the world.
    fn dot(&self, position: [f64; 2]) -> Result<Rect> {
        let at = geometry::round_point(self.frame(position, Num(0.0)).position)?;
        geometry::rect(at, 0, 0)
    }

    /// The editor numbers the entities of each layer from 0, so an id starts with its layer.
    fn id(&mut self, own: Option<i64>) -> String {
        self.entities_read += 1;
        match own {
            Some(id) => format!("{}#{id}", self.id_prefix),
            None => format!("{}@{}", self.id_prefix, self.entities_read),
        }
    }
}

pub(super) fn title(name: &str, x: Num<f64>, y: Num<f64>) -> String {
    format!("{} at {},{}", quote(name), x.0, y.0)
}
