//! A level file, read and checked, so that playing it cannot fail.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pixelstep::controller::Tuning;
use pixelstep::level::{self, Level, LoadError, Rules, SpawnError};
use pixelstep::prelude::*;

use crate::art::LevelArt;
use crate::thing::{self, Kind, Thing};
use crate::walls;

/// The LDtk project and the rules of each chapter.
const CHAPTERS: [(&str, &str); 2] = [
    (include_str!("../assets/summit.ldtk"), "rules = []"),
    (include_str!("../assets/far-side.ldtk"), include_str!("../assets/far-side.toml")),
];
/// A level that wraps must have room for the player, a booster and a spring.
const LEAST_PERIOD: Pixels = 32;

/// The rooms of one level, with their walls. It does not change during play.
#[derive(Clone, Debug)]
pub struct Course {
    rooms: Vec<Room>,
    /// The walls of every room, so that a player in a doorway meets those on both sides.
    walls: CollisionSystem,
    start: usize,
    tuning: Tuning,
    art: Option<Arc<LevelArt>>,
    /// The index in the level of each of `rooms`.
    sources: Vec<usize>,
    chapter: Option<u8>,
    warnings: Vec<String>,
    files: Vec<PathBuf>,
}

/// What the game needs to know about one room.
#[derive(Clone, Debug)]
pub struct Room {
    /// Its name in the editor; empty for a lone map or drawing.
    pub name: String,
    /// A line of advice.
    pub hint: String,
    /// The pixels that it covers.
    pub bounds: Rect,
    /// How many dashes the player has in it. One means as many as the tuning gives.
    pub dashes: u8,
    /// Whether the player follows the ground in it.
    pub has_slopes: bool,
    /// What it holds besides walls. Whatever is fixed to a block comes after that block.
    pub things: Vec<Thing>,
}

impl Room {
    /// The boxes of its things of one kind.
    pub fn places(&self, kind: Kind) -> impl Iterator<Item = Rect> + '_ {
        self.things.iter().filter(move |thing| thing.kind == kind).map(|thing| thing.rect)
    }
}

impl Course {
    /// The game's own mountain, from its foot or from the room named `start`.
    ///
    /// # Errors
    ///
    /// If there is no such room.
    pub fn built_in(start: Option<&str>) -> Result<Self, CourseError> {
        Self::chapter(1, start)
    }

    /// One of the game's own chapters, counted from 1, from its start or from the room named `start`.
    ///
    /// # Errors
    ///
    /// If there is no such chapter or room.
    pub fn chapter(number: u8, start: Option<&str>) -> Result<Self, CourseError> {
        let chapter = CHAPTERS.get(usize::from(number).wrapping_sub(1));
        let (project, rules) = chapter.ok_or(CourseError::NoChapter(number))?;
        let level = Level::from_ldtk(project).map_err(CourseError::Load)?;
        let rules = Rules::from_toml(rules).map_err(CourseError::Load)?;
        Ok(Self { chapter: Some(number), ..Self::with_rules(&level, start, &rules)? })
    }

    /// Reads an LDtk, Tiled, Ogmo or ASCII level, to start in the room named `start` or else in the
    /// first that has a player.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or as for [`new`](Self::new).
    pub fn load(path: &Path, start: Option<&str>) -> Result<Self, CourseError> {
        Self::new(&Level::load(path).map_err(CourseError::Load)?, start)
    }

    /// Takes the starting room of `level`, and the others of its world and depth.
    ///
    /// # Errors
    ///
    /// If there is no such room or no player in it, or if a room does not fit the world.
    pub fn new(level: &Level, start: Option<&str>) -> Result<Self, CourseError> {
        Self::with_rules(level, start, &Rules::new())
    }

    /// As [`new`](Self::new), with rules that say what the walls are.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new).
    pub fn with_rules(
        level: &Level,
        start: Option<&str>,
        rules: &Rules,
    ) -> Result<Self, CourseError> {
        let has_player = |room: &&level::Room| room.entities().any(thing::is_player);
        let first = match start {
            Some(name) => Some(level.room(name).ok_or_else(|| no_room(name, level))?),
            None => level.rooms().iter().find(has_player),
        };
        let first = first.filter(has_player).ok_or(CourseError::NoPlayer)?;
        let is_near =
            |room: &&level::Room| (room.world(), room.depth()) == (first.world(), first.depth());
        let sources: Vec<_> = level.rooms().iter().filter(is_near).collect();

        let mut course = Self {
            rooms: Vec::new(),
            walls: empty_world(&sources)?,
            start: sources.iter().position(|&room| std::ptr::eq(room, first)).unwrap_or(0),
            tuning: Tuning::default(),
            chapter: None,
            art: None,
            sources: (0..)
                .zip(level.rooms())
                .filter(|(_, room)| is_near(room))
                .map(|(index, _)| index)
                .collect(),
            warnings: Vec::new(),
            files: level.files().to_vec(),
        };
        course.warnings =
            walls::spawn(level, &sources, rules, &mut course.walls).map_err(CourseError::Walls)?;
        for room in sources {
            let things = thing::read(room, &course.walls)?;
            let has_ferry = things.iter().any(|thing| matches!(thing.kind, Kind::Ferry(_)));
            course.rooms.push(Room {
                name: room.name().to_owned(),
                hint: thing::field(room.fields(), "Hint")
                    .and_then(|hint| hint.as_text())
                    .unwrap_or("")
                    .to_owned(),
                bounds: room.bounds(),
                dashes: thing::whole(room.fields(), "Dashes")
                    .map_or(1, |dashes| dashes.clamp(0, 9) as u8),
                has_slopes: has_ferry || has_slopes(&course.walls, room.bounds()),
                things,
            });
        }
        Ok(course)
    }

    /// Returns the same course, drawn with the images of `level`, from which it was made. `read`
    /// gives the bytes of a PNG file, or `None` if there is no such file.
    #[must_use]
    pub fn with_art(
        mut self,
        level: &Level,
        mut read: impl FnMut(&Path) -> Option<Vec<u8>>,
    ) -> Self {
        let rooms = self.sources.iter().filter_map(|&index| level.rooms().get(index)).cloned();
        let read = |path: &Path| {
            self.files.push(path.to_owned());
            read(path)
        };
        let warn = |warning| self.warnings.push(warning);
        self.art = LevelArt::new(level, rooms.collect(), &self.walls, read, warn).map(Arc::new);
        self
    }

    pub(crate) fn art(&self) -> Option<&LevelArt> {
        self.art.as_deref()
    }

    /// Returns the same course, for a player with another tuning.
    #[must_use]
    pub fn with_tuning(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    /// How the player moves, unless a room says otherwise.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// The tuning for one of its rooms.
    pub(crate) fn tuning_in(&self, room: usize) -> Tuning {
        let (mut tuning, room) = (self.tuning, &self.rooms[room]);
        if room.dashes != 1 {
            tuning.dash.charges = room.dashes;
        }
        tuning.slopes.follow |= room.has_slopes;
        tuning
    }

    /// Which of the game's own chapters it is; `None` for any other level.
    pub fn chapter_number(&self) -> Option<u8> {
        self.chapter
    }

    /// The number of the chapter that comes after it.
    pub fn next_chapter(&self) -> Option<u8> {
        self.chapter.filter(|&number| usize::from(number) < CHAPTERS.len()).map(|number| number + 1)
    }

    /// Its rooms, in the order of the file.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The index of the room in which play starts.
    pub fn start(&self) -> usize {
        self.start
    }

    /// A world that has only the walls.
    pub fn walls(&self) -> &CollisionSystem {
        &self.walls
    }

    /// How many things of a kind there are in all.
    pub fn count(&self, kind: Kind) -> usize {
        self.rooms.iter().map(|room| room.places(kind).count()).sum()
    }

    /// What could not be taken as the file has it.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The files that it was read from, with the images that it looked for.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }
}

/// A world can wrap only as a whole, so a room that asks for that joins the outer edges of all rooms.
fn empty_world(rooms: &[&level::Room]) -> Result<CollisionSystem, CourseError> {
    let mut world = CollisionSystem::new();
    let whole = rooms.iter().map(|room| room.bounds()).reduce(Rect::union).unwrap_or_default();
    for (axis, name) in [(Axis::X, "WrapX"), (Axis::Y, "WrapY")] {
        let asks = |room: &&level::Room| {
            thing::field(room.fields(), name).and_then(|value| value.as_bool()) == Some(true)
        };
        let (start, period) = (whole.position().along(axis), whole.size().along(axis));
        if rooms.iter().any(asks)
            && (period < LEAST_PERIOD || world.set_wrap(axis, start, period).is_err())
        {
            return Err(CourseError::CannotWrap(whole));
        }
    }
    Ok(world)
}

fn has_slopes(walls: &CollisionSystem, area: Rect) -> bool {
    let is_shaped = |tile| matches!(tile, Tile::Shaped(_) | Tile::ShapedOneWay(..));
    let mut found = walls.overlapping(area, Filter::SOLIDS.and_one_ways());
    found.any(|id| match (id.as_grid(), id.as_solid()) {
        (Some(id), _) => walls.grid(id).is_ok_and(|grid| {
            grid.has_shaped_tiles() && grid.tiles_in(area).any(|(.., tile)| is_shaped(tile))
        }),
        (_, Some(id)) => walls.solid(id).is_ok_and(|solid| solid.pixel_mask().is_some()),
        _ => false,
    })
}

fn no_room(name: &str, level: &Level) -> CourseError {
    let names = level.rooms().iter().map(level::Room::name).filter(|name| !name.is_empty());
    CourseError::NoRoom { name: name.to_owned(), known: names.map(str::to_owned).collect() }
}

/// Why a level cannot be played or solved.
#[derive(Debug)]
pub enum CourseError {
    /// The file cannot be read.
    Load(LoadError),
    /// The starting room has no player.
    NoPlayer,
    /// There is no goal to solve for. Such a level can still be played.
    NoGoal,
    /// No room has the name that was asked for.
    NoRoom {
        /// That name.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
    /// A room's walls do not fit the world.
    Walls(SpawnError),
    /// A thing with this box lies at the very edge of the world.
    OutOfWorld(Rect),
    /// The game has no chapter of this number.
    NoChapter(u8),
    /// The rooms, which together cover this box, are too small or too large to wrap.
    CannotWrap(Rect),
    /// A thing with this box is longer than the level that wraps.
    LargerThanWrap(Rect),
}

impl fmt::Display for CourseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Load(error) => error.fmt(f),
            Self::NoPlayer => {
                f.write_str("there is no player to start with: add a P, or an entity named Player")
            }
            Self::NoGoal => {
                f.write_str("there is no goal to reach: add a G, or an entity named Goal")
            }
            Self::NoRoom { name, known } if known.is_empty() => {
                write!(f, "there is no room {name:?}: the level's one room has no name")
            }
            Self::NoRoom { name, known } => {
                write!(f, "there is no room {name:?}, only {}", known.join(", ").escape_debug())
            }
            Self::Walls(error) => error.fmt(f),
            Self::NoChapter(number) => write!(f, "there is no chapter {number}, only 1 and 2"),
            Self::CannotWrap(Rect { w, h, .. }) => {
                write!(f, "a level of {w} by {h} pixels is too small or too large to wrap")
            }
            Self::LargerThanWrap(rect) => {
                write!(f, "the entity at {rect} is longer than the level, which wraps")
            }
            Self::OutOfWorld(rect) => {
                write!(f, "the entity at {rect} is too near the edge of the world")
            }
        }
    }
}

impl std::error::Error for CourseError {}
