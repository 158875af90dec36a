//! The pictures of a Tiled map: its tilesets' images, and how its layers look.

use std::collections::BTreeMap;
use std::time::Duration;

use super::source;
use crate::files::FileName;
use crate::loose::Flaws;
use crate::model::{Cutout, Extent, Look, Place, Sheet, Stamp};
use crate::outline::steady;
use crate::{AnimationFrame, Fill};

/// Where the tiles of a tileset are: in one image, or each in an image of its own.
#[derive(Default)]
pub(super) struct Images {
    sheet: Sheet,
    own: BTreeMap<u32, Cutout>,
}

impl Images {
    pub(super) fn new(source: &source::Tileset, file: &FileName, flaws: &mut Flaws) -> Self {
        let margin = flaws.take("margin", &source.margin).unwrap_or(0);
        let spacing = flaws.take("spacing", &source.spacing).unwrap_or(0);
        let (image, [width, _]) = open(&source.image, file, flaws);
        // The editor asks for no margin after the last column.
        let inner = width.map_or(0, |width| width.saturating_add(spacing).saturating_sub(margin));
        let fitting = inner.checked_div(source.tile_size[0].saturating_add(spacing)).unwrap_or(0);
        let columns = flaws.take("columns", &source.columns).filter(|columns| *columns > 0);
        let sheet = Sheet {
            columns: columns.unwrap_or(fitting),
            tile: source.tile_size,
            margin: [margin; 2],
            spacing: [spacing; 2],
            ..image
        };
        let own = source.tiles.iter().filter_map(|tile| {
            let corner = [("x", &tile.corner[0]), ("y", &tile.corner[1])]
                .map(|(key, at)| flaws.take(key, at).unwrap_or(0).into());
            let (image, _) = open(&tile.image, file, flaws);
            image.image.is_some().then(|| (tile.id, part(&image, corner, tile.size)))
        });
        Self { own: own.collect(), sheet }
    }

    /// Whether there is an image, but nothing says how many tiles fit across it.
    pub(super) fn lacks_columns(&self) -> bool {
        self.sheet.image.is_some() && self.sheet.columns == 0
    }

    pub(super) fn cutout(&self, id: u32) -> Cutout {
        self.own.get(&id).cloned().unwrap_or_else(|| self.sheet.cutout(id))
    }

    pub(super) fn animation(&self, frames: &[source::Frame]) -> Vec<AnimationFrame> {
        let frame = |frame: &source::Frame| AnimationFrame {
            cutout: self.cutout(frame.tile),
            duration: Duration::from_millis(frame.milliseconds.into()),
        };
        frames.iter().map(frame).collect()
    }
}

/// The image as a sheet with no tiles, and its size as far as the file gives it.
fn open(source: &source::Image, file: &FileName, flaws: &mut Flaws) -> (Sheet, [Option<u32>; 2]) {
    let sheet = Sheet {
        image: flaws.take("image", &source.path).and_then(|path| file.image(&path)),
        transparent: flaws.take("transparent colour", &source.transparent),
        ..Sheet::default()
    };
    (sheet, source.size.each_ref().map(|pixels| flaws.take("image size", pixels)))
}

/// A part of an image, or all of it where the size is unknown.
fn part(image: &Sheet, corner: [f64; 2], size: [Option<u32>; 2]) -> Cutout {
    match size {
        [Some(w @ 1..), Some(h @ 1..)] => image.cut(corner, [w, h].map(f64::from)),
        _ => Cutout { image: image.image.clone(), source: None, transparent: image.transparent },
    }
}

/// The picture of an image layer, unless it has none.
pub(super) fn image_stamp(
    source: &source::ImageLayer,
    origin: [f64; 2],
    file: &FileName,
    flaws: &mut Flaws,
) -> Option<Stamp> {
    let (image, size) = open(&source.image, file, flaws);
    let cutout = image.image.is_some().then(|| part(&image, [0.0; 2], size))?;
    let extent = match cutout.source {
        Some(rect) => Extent::Pixels([rect.w, rect.h].map(f64::from)),
        None => Extent::Image { scale: [1.0; 2], anchor: [0.0; 2] },
    };
    let position = [0, 1].map(|i| origin[i] + flaws.take("place", &source.shift[i]).unwrap_or(0.0));
    let [x, y] = source.repeat.each_ref().map(|flag| flaws.take("repeat", flag).unwrap_or(false));
    let fill = if x || y { Fill::Endless { x, y } } else { Fill::Stretch };
    Some(Stamp { fill, ..Stamp::new(cutout, Place { position, extent, rotation: 0.0 }) })
}

/// A layer's opacity, tint and parallax multiply those of its group.
pub(super) fn look(source: &source::Look, group: Look, flaws: &mut Flaws) -> Look {
    let tint = flaws.take("tintcolor", &source.tint);
    let mut factor = |key, value| flaws.take(key, value).map_or(1.0, steady);
    Look {
        opacity: group.opacity * factor("opacity", &source.opacity).clamp(0.0, 1.0),
        tint: [group.tint, tint].into_iter().flatten().reduce(|a, b| a.times(b)),
        parallax: [0, 1].map(|i| group.parallax[i] * factor("parallax", &source.parallax[i])),
        ..group
    }
}
