//! LDtk projects.

mod art;
mod definitions;
mod fields;
mod layers;
mod schema;

use actor_core::{Point, Size};

use crate::error::{LoadError, Result, quote};
use crate::files::FileName;
use crate::import::Import;
use crate::json::Num;
use crate::loose::Flaws;
use crate::{Room, WarningKind, geometry, json};
use definitions::Definitions;

/// The first version with `intGridCsv` and entity sizes.
const OLDEST: (u32, u32) = (0, 8);
const NEWEST: (u32, u32) = (1, 5);

struct Reader<'a, 'b> {
    import: &'a mut Import<'b>,
    definitions: Definitions,
    /// The project, or the separate file of the level being read.
    file: FileName,
    /// What the paths of images are from, also in a level's own file.
    project: FileName,
    origin: Point,
    default_cell: Size,
    /// Numbers the entities of projects from before `iid`.
    entities_read: u64,
}

pub(crate) fn read(import: &mut Import, text: &str, origin: Point) -> Result<Vec<Room>> {
    let project: schema::Project = json::parse(text).or_else(|error| {
        // Being too old explains a missing key better than the key's name does.
        check_version(import, version_in(text).as_deref()).and(Err(error))
    })?;
    check_version(import, project.json_version.as_deref())?;
    let levels = match (&project.json_version, project.layer_instances) {
        (Some(_), _) => project.levels.unwrap_or_default(),
        (None, Some(_)) => vec![lone_level(import, text)?],
        (None, None) => {
            let cause = "this is not an LDtk project: it has no jsonVersion";
            return Err(LoadError::malformed(cause));
        }
    };
    let grid = project.default_grid_size.map_or(16, |Num(pixels)| pixels);
    let mut reader = Reader {
        definitions: Definitions::new(import, project.defs)?,
        file: import.root(),
        // The editor keeps a level's own file in a folder beside the project.
        project: project.json_version.map_or(FileName("../project".into()), |_| import.root()),
        import,
        origin,
        default_cell: geometry::cell_size(grid, grid)?,
        entities_read: 0,
    };
    let mut rooms = reader.world(schema::World {
        identifier: None,
        world_layout: project.world_layout,
        levels,
    })?;
    for world in project.worlds.into_iter().flatten() {
        rooms.append(&mut reader.world(world)?);
    }
    if rooms.is_empty() {
        return Err(LoadError::malformed("the project has no levels"));
    }
    Ok(rooms)
}

fn version_in(text: &str) -> Option<String> {
    #[derive(serde::Deserialize)]
    struct Header {
        #[serde(rename = "jsonVersion")]
        version: String,
    }
    json::parse::<Header>(text).ok().map(|header| header.version)
}

fn check_version(import: &mut Import, version: Option<&str>) -> Result<()> {
    let Some(version) = version else {
        return Ok(());
    };
    let mut numbers = version.split(['.', '-']).map(|part| part.parse().ok());
    let name = quote(version);
    match numbers.next().flatten().zip(numbers.next().flatten()) {
        Some(known) if (OLDEST..=NEWEST).contains(&known) => Ok(()),
        Some(old) if old < OLDEST => Err(LoadError::unsupported(format!(
            "LDtk {name} is too old; open the project in a newer LDtk and save it"
        ))),
        _ => {
            let message = format!("LDtk {name} is unknown; the project was read as version 1.5");
            import.warn(WarningKind::Unknown, &import.root(), message)
        }
    }
}

/// A `.ldtkl` file opened without its project.
fn lone_level(import: &mut Import, text: &str) -> Result<schema::Level> {
    let message = "this level was read without its project, so its IntGrid values have no names";
    import.warn(WarningKind::Unknown, &import.root(), message)?;
    let mut level: schema::Level = json::parse(text)?;
    if is_unplaced(&level) {
        (level.world_x, level.world_y) = (Num(0), Num(0));
    }
    Ok(level)
}

/// Since 1.0 a linear layout stores -1,-1 for every level.
fn is_unplaced(level: &schema::Level) -> bool {
    (level.world_x, level.world_y) == (Num(-1), Num(-1))
}

impl Reader<'_, '_> {
    fn world(&mut self, world: schema::World) -> Result<Vec<Room>> {
        let layout = world.world_layout.as_deref().unwrap_or_default();
        let in_line = layout.starts_with("Linear") && world.levels.iter().any(is_unplaced);
        let mut next = self.origin;
        let mut rooms = Vec::new();
        for level in world.levels {
            let place = format!("level {}", quote(&level.identifier));
            let corner = match in_line {
                true => Ok(next),
                false => {
                    geometry::offset(self.origin, level.world_x.0.into(), level.world_y.0.into())
                }
            };
            let room = corner.and_then(|corner| self.level(level, corner));
            let mut room = room.map_err(|error| error.within(place))?;
            match layout {
                "LinearVertical" => next.y = room.bounds.y + room.bounds.h,
                _ => next.x = room.bounds.x + room.bounds.w,
            }
            room.world.clone_from(&world.identifier);
            self.import.count_bytes(room.world().map_or(0, str::len))?;
            rooms.push(room);
        }
        Ok(rooms)
    }

    fn level(&mut self, level: schema::Level, corner: Point) -> Result<Room> {
        self.file = self.import.root();
        let (None, Some(reference)) = (&level.layer_instances, &level.external_rel_path) else {
            return self.room(level, corner);
        };
        self.file = self.file.sibling(reference);
        let text = self.import.read(&self.file)?;
        let room = json::parse(&text).and_then(|level| self.room(level, corner));
        room.map_err(|error| error.in_file(&self.import.path(&self.file)))
    }

    fn room(&mut self, level: schema::Level, corner: Point) -> Result<Room> {
        let bounds = geometry::rect(corner, level.px_wid.0.into(), level.px_hei.0.into())?;
        let sources = level.layer_instances.as_ref().ok_or_else(|| {
            LoadError::malformed("the level has neither layerInstances nor a file of its own")
        })?;
        let place = format!("level {}", quote(&level.identifier));
        let mut flaws = Flaws::default();
        let background = flaws.take("__bgColor", &level.background.clone().color());
        let mut layers = Vec::from_iter(self.background(&level, bounds, &mut flaws));
        flaws.report(self.import, &self.file, &place)?;
        // LDtk lists the top layer first.
        for source in sources.iter().rev() {
            let layer = format!("layer {}", quote(&source.identifier));
            let mut flaws = Flaws::default();
            layers.push(self.layer(source, bounds, &mut flaws).map_err(|e| e.within(&layer))?);
            flaws.report(self.import, &self.file, &format!("{place}, {layer}"))?;
        }
        let grid = fields::Grid { origin: corner, cell: self.default_cell };
        Ok(Room {
            name: level.identifier,
            depth: level.world_depth.0,
            background,
            fields: self.fields(&level.field_instances, grid, &place)?,
            ..Room::new(bounds, layers)
        })
    }
}
