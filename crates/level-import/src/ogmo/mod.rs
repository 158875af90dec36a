//! Ogmo 3 levels, with or without their project.

mod cells;
mod entities;
mod project;
mod schema;
mod values;

use std::collections::BTreeSet;

use actor_core::Point;

use crate::error::{LoadError, Result, quote};
use crate::files::FileName;
use crate::import::Import;
use crate::limits::NESTING;
use crate::model::{Drawing, Stamp};
use crate::{Entity, Layer, LayerKind, Room, WarningKind, format, geometry, json};
use project::Project;

/// Reads one level.
struct Reader<'a, 'b> {
    import: &'a mut Import<'b>,
    /// An empty one stands in where there is none.
    project: &'a Project,
    has_project: bool,
    file: FileName,
    corner: Point,
    /// Tells the entities of the layer being read from those of others.
    id_prefix: String,
    entities_read: u64,
}

pub(crate) fn read(import: &mut Import, text: &str, origin: Point) -> Result<Vec<Room>> {
    if format::is_ogmo_2(text.trim_start()) {
        return Err(format::ogmo_2());
    }
    let root = import.root();
    if json::parse::<schema::Header>(text)?.level_paths.is_some() {
        return all_levels(import, &Project::parse(text, &root)?, origin);
    }
    let level = json::parse(text)?;
    let project = import.find_project("ogmo", |text, file| {
        Project::parse(text, file).map(|project| (project.level_paths.clone(), project))
    })?;
    Ok(vec![room(import, project.as_ref(), root, &level, origin)?])
}

/// Each level of a project is a world of its own, since levels have no places on a common map.
fn all_levels(import: &mut Import, project: &Project, origin: Point) -> Result<Vec<Room>> {
    let mut rooms = Vec::new();
    for file in level_files(import, project) {
        let level = import.parse(&file, |text| {
            // A game keeps other JSON among its levels.
            let keys: serde_json::Result<schema::Header> = serde_json::from_str(text);
            let is_other = keys.map_or_else(|error| error.is_data(), |keys| !keys.is_level());
            (!is_other).then(|| json::parse(text)).transpose()
        })?;
        if let Some(level) = level {
            let room = room(import, Some(project), file.clone(), &level, origin);
            let room = room.map_err(|error| error.in_file(&import.path(&file)))?;
            let name = file.stem().to_owned();
            rooms.push(Room { world: Some(name.clone()), name, file: Some(file.0), ..room });
        }
    }
    if rooms.is_empty() {
        return Err(LoadError::malformed("the project's folders hold no levels"));
    }
    Ok(rooms)
}

fn level_files(import: &Import, project: &Project) -> BTreeSet<FileName> {
    let mut folders: BTreeSet<_> =
        project.level_paths.iter().map(|path| project.file.sibling(path)).collect();
    let mut files = BTreeSet::new();
    for _ in 0..=project.directory_depth.map_or(NESTING, |depth| NESTING.min(depth as usize)) {
        for folder in std::mem::take(&mut folders) {
            let listing = import.list(&folder.0);
            let inside = |name| {
                FileName(if folder.0.is_empty() { name } else { format!("{}/{name}", folder.0) })
            };
            files.extend(
                listing.files.into_iter().map(inside).filter(|file| file.has_extension(&["json"])),
            );
            folders.extend(
                listing.folders.into_iter().filter(|name| !name.starts_with('.')).map(inside),
            );
        }
    }
    files
}

fn room(
    import: &mut Import,
    project: Option<&Project>,
    file: FileName,
    level: &schema::Level,
    origin: Point,
) -> Result<Room> {
    let stand_in = Project::new(schema::Project::default(), &file);
    if project.is_none() {
        let said = "this level was read without its project, so its tiles have no image, and an \
                    entity that cannot be resized covers one cell";
        import.warn(WarningKind::Unknown, &file, said)?;
    }
    let corner = geometry::offset(origin, level.offset_x.0.into(), level.offset_y.0.into())?;
    let bounds = geometry::rect(corner, level.width.0.into(), level.height.0.into())?;
    let file_prefix = if file == import.root() { String::new() } else { format!("{}#", file.0) };
    let (has_project, project) = (project.is_some(), project.unwrap_or(&stand_in));
    let id_prefix = String::new();
    let mut reader =
        Reader { import, project, has_project, file, corner, id_prefix, entities_read: 0 };
    let mut layers = Vec::new();
    // Ogmo lists the top layer first.
    for source in level.layers.iter().rev() {
        reader.id_prefix = format!("{file_prefix}{}", source.name);
        let place = format!("layer {}", quote(&source.name));
        layers.push(reader.layer(source, &place).map_err(|error| error.within(place))?);
    }
    Ok(Room {
        fields: reader.fields(level.values.as_ref(), &project.level_values)?,
        background: project.background,
        ..Room::new(bounds, layers)
    })
}

impl Reader<'_, '_> {
    fn layer(&mut self, source: &schema::Layer, place: &str) -> Result<Layer> {
        let origin =
            geometry::offset(self.corner, source.offset_x.0.into(), source.offset_y.0.into())?;
        let cell = geometry::cell_size(source.grid_cell_width.0, source.grid_cell_height.0)?;
        let mut layer = Layer::new(source.name.clone(), LayerKind::Entities, origin, cell);
        let has_ids = source.data.is_some() || source.data_rows.is_some();
        if source.grid.is_some() || source.grid_rows.is_some() {
            layer.kind = LayerKind::IntGrid;
            self.grid(source, &mut layer)?;
        } else if has_ids || source.data_coords.is_some() || source.data_coords_rows.is_some() {
            layer.kind = LayerKind::Tiles;
            self.tiles(source, &mut layer)?;
        } else if let Some(entities) = &source.entities {
            for entity in entities {
                let title = format!("entity {}", entities::title(&entity.name, entity.x, entity.y));
                let read = self.entity(entity, cell, &format!("{place}, {title}"));
                self.add(&mut layer, read.map_err(|error| error.within(title))?)?;
            }
        } else if let Some(decals) = &source.decals {
            layer.kind = LayerKind::Decals;
            for decal in decals {
                let title =
                    || format!("decal {}", entities::title(&decal.texture, decal.x, decal.y));
                let read = self.decal(decal, source).map_err(|error| error.within(title()))?;
                self.add(&mut layer, read)?;
            }
        } else {
            return Err(LoadError::malformed("the layer has no grid, tiles, entities or decals"));
        }
        Ok(layer)
    }

    fn add(&mut self, layer: &mut Layer, (entity, stamp): (Entity, Option<Stamp>)) -> Result<()> {
        let image = stamp.as_ref().and_then(|stamp| stamp.cutout.image.as_deref());
        let picture = image.map_or(0, |image| size_of::<Stamp>() + image.len());
        self.import.count_bytes(size_of::<Entity>() + entity.id.len() + picture)?;
        if let (Some(stamp), Drawing::Stamps(stamps)) = (stamp, &mut layer.drawing) {
            stamps.push(Stamp { entity: Some(layer.entities.len()), ..stamp });
        }
        layer.entities.push(entity);
        Ok(())
    }
}
