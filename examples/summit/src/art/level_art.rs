//! A level's own pictures, in place of Summit's rock.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use pixelstep::level::{self, Bitmap, Layer, LayerKind, Level, Sprite};
use pixelstep::prelude::*;

use super::canvas::Canvas;
use crate::Kind;

/// The rooms of a level, with those of its images that could be read.
#[derive(Debug)]
pub(crate) struct LevelArt {
    rooms: Vec<level::Room>,
    images: BTreeMap<String, Bitmap>,
    pub(super) is_animated: bool,
    /// If no picture lies on a wall, the walls still need Summit's rock to be seen.
    pub(super) shows_walls: bool,
}

impl LevelArt {
    /// Returns `None` if the rooms have nothing to show. `read` gives a file's bytes if it exists,
    /// and `warn` is told of each file that is no PNG image.
    pub(crate) fn new(
        level: &Level,
        rooms: Vec<level::Room>,
        walls: &CollisionSystem,
        mut read: impl FnMut(&Path) -> Option<Vec<u8>>,
        mut warn: impl FnMut(String),
    ) -> Option<Self> {
        let mut images = BTreeMap::new();
        for name in level.images() {
            let path = level.path_of(name);
            match read(&path).map(|bytes| decode(&bytes)) {
                Some(Ok(image)) => drop(images.insert(name.to_owned(), image)),
                Some(Err(error)) => warn(format!("{path:?} is not drawn: {error}")),
                None => {}
            }
        }
        let has_image =
            |sprite: &Sprite| sprite.image().is_some_and(|name| images.contains_key(name));
        let layers = || rooms.iter().flat_map(level::Room::art_layers);
        let shown = |layer| Layer::sprites(layer).filter(is_scenery).filter(has_image);
        layers().flat_map(shown).next()?;
        let is_on_wall = |sprite: Sprite| {
            let middle = sprite.rect().center();
            walls.overlapping(Rect::new(middle.x, middle.y, 1, 1), Filter::SOLIDS).next().is_some()
        };
        let shows_walls = layers()
            .filter(|layer| layer.kind() != LayerKind::Image)
            .flat_map(shown)
            .any(is_on_wall);
        let is_animated = layers().flat_map(shown).any(|sprite| !sprite.animation().is_empty());
        Some(Self { rooms, images, is_animated, shows_walls })
    }

    /// Paints the rooms over `backdrop`, as they look on the game's frame `frame`.
    pub(super) fn draw(&self, backdrop: &mut Canvas, frame: Frames) {
        let (view, time) = (backdrop.area(), Duration::from_secs(frame.into()) / 60);
        for room in &self.rooms {
            // Each room is cut off at its edge, or its background would repeat over its neighbours.
            let Some(area) = room.bounds().overlap(view) else { continue };
            backdrop.paint_in_color(area, |picture| {
                if let Some(color) = room.background() {
                    picture.fill(Rect::new(0, 0, area.w, area.h), color);
                }
                for layer in room.art_layers().filter(|layer| layer.is_visible()) {
                    let [x, y] = layer.parallax_offset(view).map(|pixels| pixels.round() as Pixels);
                    let seen = area.translated(-Point::new(x, y));
                    for sprite in
                        layer.sprites_in(seen).filter(is_scenery).map(|sprite| sprite.at(time))
                    {
                        if let Some(image) = sprite.image().and_then(|name| self.images.get(name)) {
                            picture.draw(sprite, image, seen.position());
                        }
                    }
                }
            });
        }
    }
}

/// Summit draws its own things, since they move.
fn is_scenery(sprite: &Sprite) -> bool {
    sprite.is_visible() && sprite.entity().and_then(Kind::of).is_none()
}

fn decode(bytes: &[u8]) -> Result<Bitmap, Box<dyn std::error::Error>> {
    let image = image::load_from_memory(bytes)?.into_rgba8();
    let size = Size::new(image.width().try_into()?, image.height().try_into()?);
    Ok(Bitmap::from_rgba(size, image.into_raw()).ok_or("the image is too large")?)
}
