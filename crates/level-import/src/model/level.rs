use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use actor_core::Point;

use crate::{Entity, Fields, Format, Layer, Room, Warning, files};

/// Everything in one level file: its rooms, at their world positions.
///
/// Two levels are equal when their rooms are, wherever they were loaded from.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) format: Format,
    pub(crate) rooms: Vec<Room>,
    pub(crate) fields: Fields,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) files: Vec<PathBuf>,
}

impl Level {
    /// The rooms, in the file's order. There is at least one.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The first room with this name, or with this `World/Name`. Failing that, the first whose
    /// [file](Room::file) has this path or stem.
    pub fn room(&self, name: &str) -> Option<&Room> {
        let qualified = name.split_once('/').map(|(world, name)| (Some(world), name));
        let is_file =
            |file: &str| file == name || Path::new(file).file_stem() == Some(name.as_ref());
        let rooms = || self.rooms.iter();
        rooms()
            .find(|room| room.name == name || qualified == Some((room.world(), room.name())))
            .or_else(|| rooms().find(|room| room.file().is_some_and(is_file)))
    }

    /// The first room that covers this world pixel. Rooms of different [worlds](Room::world) or
    /// [depths](Room::depth) can overlap; to choose among those, filter [`rooms`](Self::rooms).
    pub fn room_at(&self, point: Point) -> Option<&Room> {
        self.rooms.iter().find(|room| room.contains(point))
    }

    /// The entity with this [id](Entity::id) and its room: the target of an entity reference.
    pub fn entity(&self, id: &str) -> Option<(&Room, &Entity)> {
        let mut rooms = self.rooms.iter();
        rooms.find_map(|room| Some((room, room.entities().find(|entity| entity.id == id)?)))
    }

    /// The properties of a Tiled world. Each of its rooms has them too, below the map's own.
    pub fn fields(&self) -> &Fields {
        &self.fields
    }

    /// Each image that a sprite or one of its animation frames shows, once and in the order of
    /// their paths.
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

    /// The path to open for a [sprite's image](crate::Sprite::image) or a
    /// [file field](crate::Value::File): that path, joined to the folder of the level's file.
    pub fn path_of(&self, file: &str) -> PathBuf {
        files::tidy(&self.files[0].with_file_name(file))
    }

    /// The format that the level was read from.
    pub fn format(&self) -> Format {
        self.format
    }

    /// A warning for each part of the file that could not be read exactly as it is written.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The level's own path, then each file that was read for it. Watch these to reload.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.rooms == other.rooms
    }
}
