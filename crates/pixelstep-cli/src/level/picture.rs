//! A room's art as a PNG file, with the walls laid over it.

use std::collections::BTreeMap;
use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use image::codecs::png::PngEncoder;
use image::{ColorType, ImageEncoder};
use pixelstep::level::limits::BITMAP_PIXELS;
use pixelstep::level::{Bitmap, Color, Format, Level, Room};
use pixelstep::prelude::*;
use pixelstep::trace::OutputFile;

use super::walls::Walls;
use super::warn;

const SOLID: Color = Color { r: 255, g: 40, b: 80, a: 110 };
const ONE_WAY: Color = Color { r: 255, g: 210, b: 0, a: 90 };
/// The side of a one-way that blocks.
const FACE: Color = Color { a: 255, ..ONE_WAY };

pub(super) fn write(
    path: &Path,
    inputs: impl Iterator<Item = PathBuf>,
    level: &Level,
    room: &Room,
    walls: &Walls,
) -> Result<(), Box<dyn Error>> {
    let images = level.images().into_iter().map(|image| level.path_of(image));
    let file = OutputFile::new(path, inputs.chain(images))?;
    let Size { w, h } = room.bounds().size();
    let mut picture = Bitmap::new(Size::new(w, h)).ok_or_else(|| {
        format!("the room is {w}x{h} pixels; a picture has from 1 to {BITMAP_PIXELS}")
    })?;
    // Tiled's own export leaves the background out.
    if let Some(color) = room.background().filter(|_| level.format() != Format::Tiled) {
        picture.fill(Rect::new(0, 0, w, h), color);
    }
    draw_art(&mut picture, level, room);
    for part in walls.parts() {
        draw_wall(&mut picture, part.rect.translated(-room.bounds().position()), part.one_way);
    }
    Ok(file.write_with(|out| {
        let (w, h) = (w.unsigned_abs(), h.unsigned_abs());
        PngEncoder::new(out)
            .write_image(picture.as_rgba(), w, h, ColorType::Rgba8)
            .map_err(io::Error::other)
    })?)
}

fn draw_art(picture: &mut Bitmap, level: &Level, room: &Room) {
    let mut images = BTreeMap::new();
    for sprite in room.sprites().map(|sprite| sprite.at(Duration::ZERO)) {
        let Some(name) = sprite.image() else { continue };
        let image = images.entry(name).or_insert_with(|| {
            let path = level.path_of(name);
            let said = |error: &_| {
                warn(format_args!("{}: {error}; its sprites are not drawn", path.display()))
            };
            open(&path).inspect_err(said).ok()
        });
        if let Some(image) = image {
            picture.draw(sprite, image, room.bounds().position());
        }
    }
}

fn open(path: &Path) -> Result<Bitmap, Box<dyn Error>> {
    // Opening a pipe or a device could block for ever.
    if !path.metadata()?.is_file() {
        return Err("it is not a regular file".into());
    }
    let image = image::open(path)?.into_rgba8();
    let size = Size::new(image.width().try_into()?, image.height().try_into()?);
    Ok(Bitmap::from_rgba(size, image.into_raw()).ok_or("the image is too large")?)
}

fn draw_wall(picture: &mut Bitmap, rect: Rect, one_way: Option<Dir>) {
    let Some(face) = one_way else {
        return picture.fill(rect, SOLID);
    };
    picture.fill(rect, ONE_WAY);
    let edge = match face {
        Dir::Up => Rect { h: 1, ..rect },
        Dir::Down => Rect { y: rect.bottom() - 1, h: 1, ..rect },
        Dir::Left => Rect { w: 1, ..rect },
        Dir::Right => Rect { x: rect.right() - 1, w: 1, ..rect },
    };
    picture.fill(edge, FACE);
}
