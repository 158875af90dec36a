use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use actor_core::Point;

use crate::{Entity, Fields, Format, Layer, Room, Warning, files};

/// Everything in one level file: its rooms, at their world positions.
///
/// Two levels are equal when their rooms are, wherever they were loaded from.
#[derive(Clone, Debug)]
#[doc(alias = "tilemap", alias = "map")]
pub struct Level {
    pub(crate) format: Format,
    pub(crate) rooms: Vec<Room>,
    pub(crate) fields: Fields,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) files: Vec<PathBuf>,
}

impl Level {
    /// Returns the rooms, in the file's order. There is at least one.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// Returns the first room with this name, which may also be given as `World/Name`. If there is
    /// none, it returns the first room whose [file](Room::file) has this path or stem.
    pub fn room(&self, name: &str) -> Option<&Room> {
        let qualified = name.split_once('/').map(|(world, name)| (Some(world), name));
        let is_file =
            |file: &str| file == name || Path::new(file).file_stem() == Some(name.as_ref());
        let rooms = || self.rooms.iter();
        rooms()
            .find(|room| room.name == name || qualified == Some((room.world(), room.name())))
            .or_else(|| rooms().find(|room| room.file().is_some_and(is_file)))
    }

    /// Returns the first room that covers this world pixel. Rooms of different
    /// [worlds](Room::world) or [depths](Room::depth) can overlap; to choose among those, filter
    /// [`rooms`](Self::rooms).
    pub fn room_at(&self, point: Point) -> Option<&Room> {
        self.rooms.iter().find(|room| room.contains(point))
    }

    /// Returns the entity with this [id](Entity::id), and its room. Use it to follow an entity
    /// reference.
    pub fn entity(&self, id: &str) -> Option<(&Room, &Entity)> {
        let mut rooms = self.rooms.iter();
        rooms.find_map(|room| Some((room, room.entities().find(|entity| entity.id == id)?)))
    }

    /// Returns the properties of a Tiled world. Each room of the world inherits those that its map
    /// does not set.
    pub fn fields(&self) -> &Fields {
        &self.fields
    }

    /// Returns the path of every image that a sprite or an animation frame shows, sorted and
    /// without repeats.
    pub fn images(&self) -> Vec<&str> {
        let mut images = BTreeSet::new();
        let mut animated = BTreeSet::new();
        for sprite in self.rooms.iter().flat_map(Room::art_layers).flat_map(Layer::sprites) {
            images.extend(sprite.image());
            let frames = sprite.animation();
            if !frames.is_empty() && animated.insert(frames.as_ptr()) {
                images.extend(frames.iter().filter_map(|frame| frame.image()));
            }
        }
        images.into_iter().collect()
    }

    /// Returns the path to open for a [sprite's image](crate::Sprite::image) or a [file
    /// field](crate::Value::File). It joins `file` to the folder of the level's file.
    pub fn path_of(&self, file: &str) -> PathBuf {
        files::tidy(&self.files[0].with_file_name(file))
    }

    /// Returns the format that the level was read from.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Returns a warning for each part of the file that could not be read exactly as it is written.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Returns the level's own path, and then that of each file that was read for it. Watch these
    /// files to reload the level when it changes.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.rooms == other.rooms
    }
}
