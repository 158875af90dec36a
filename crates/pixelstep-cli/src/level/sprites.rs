//! Every sprite, as tab-separated values.

use std::io::{self, Write};

use pixelstep::level::Sprite;

use super::{Named, escape};

const HEADER: &str = "room layer image source_x source_y source_w source_h x y w h flip_x flip_y \
    flip_diagonal rotation opacity visible parallax_x parallax_y frames";

pub(super) fn print(out: &mut impl Write, rooms: &[Named]) -> io::Result<()> {
    writeln!(out, "{}", HEADER.replace(' ', "\t"))?;
    for Named { name, room } in rooms {
        for layer in room.art_layers() {
            let (title, [along_x, along_y]) = (escape(layer.name()), layer.parallax());
            for sprite in layer.sprites() {
                write!(out, "{name}\t{title}\t")?;
                print_sprite(out, sprite)?;
                writeln!(out, "\t{along_x}\t{along_y}\t{}", sprite.animation().len())?;
            }
        }
    }
    Ok(())
}

/// A size that only the image knows is left blank.
fn print_sprite(out: &mut impl Write, sprite: Sprite) -> io::Result<()> {
    write!(out, "{}\t", escape(sprite.image().unwrap_or_default()))?;
    match sprite.source() {
        Some(source) => write!(out, "{}\t{}\t{}\t{}\t", source.x, source.y, source.w, source.h)?,
        None => write!(out, "0\t0\t\t\t")?,
    }
    let [x, y] = sprite.position().map(tidy);
    match sprite.size().map(|size| size.map(tidy)) {
        Some([w, h]) => write!(out, "{x}\t{y}\t{w}\t{h}\t")?,
        None => write!(out, "{x}\t{y}\t\t\t")?,
    }
    let flip = sprite.flip();
    let [across, down, diagonal, visible] =
        [flip.horizontal, flip.vertical, flip.diagonal, sprite.is_visible()].map(u8::from);
    let [rotation, opacity] = [sprite.rotation(), sprite.opacity()].map(tidy);
    write!(out, "{across}\t{down}\t{diagonal}\t{rotation}\t{opacity}\t{visible}")
}

/// Drops the noise of float arithmetic, and the sign of a zero.
fn tidy(number: f64) -> f64 {
    (number * 1e6).round() / 1e6 + 0.0
}
