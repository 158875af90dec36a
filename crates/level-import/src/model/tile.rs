use std::sync::Arc;

use actor_core::Rect;

use super::TileArt;
use crate::{Fields, Slope};

/// How a tile is mirrored. The diagonal flip comes first, then the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Flip {
    /// Left and right are swapped.
    pub horizontal: bool,
    /// Top and bottom are swapped.
    pub vertical: bool,
    /// x and y are swapped, which is how Tiled turns a tile.
    pub diagonal: bool,
}

/// What the editor knows about an IntGrid value, or about a tile of a tileset.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileInfo {
    pub(crate) id: u32,
    pub(crate) tileset: Arc<str>,
    pub(crate) name: String,
    pub(crate) tags: Vec<String>,
    pub(crate) fields: Fields,
    /// The tile's picture, relative to the bottom left corner of a cell. Set with `hitboxes`.
    pub(crate) picture: Option<Rect>,
    /// Relative to the top left corner of `picture`.
    pub(crate) hitboxes: Vec<Hitbox>,
    pub(crate) art: TileArt,
    /// Set where the format itself says that the value is a slope.
    pub(crate) slope: Option<&'static Slope>,
}

/// One rectangle of a collision shape, with the class and properties of that shape.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hitbox {
    pub(crate) rect: Rect,
    pub(crate) label: Arc<(String, Fields)>,
}

impl Hitbox {
    pub(crate) fn labelled(rects: Vec<Rect>, name: String, fields: Fields) -> Vec<Self> {
        let label = Arc::new((name, fields));
        let hitbox = |rect| Self { rect, label: label.clone() };
        rects.into_iter().map(hitbox).collect()
    }
}

impl TileInfo {
    /// Returns the IntGrid value, or the tile's id within its tileset, as the editor shows it.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// Returns the name of the tileset. It is empty for an IntGrid value.
    pub fn tileset(&self) -> &str {
        &self.tileset
    }

    /// Returns the IntGrid value's name, or the Tiled tile's class. It is empty if there is none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the IntGrid value's group, or the enum values that the LDtk tile is tagged with.
    pub fn tags(&self) -> &[String] {
        &self.tags
    }

    /// Returns the Tiled tile's properties. An LDtk tile's custom data is the text field `data`.
    pub fn fields(&self) -> &Fields {
        &self.fields
    }

    /// Returns whether `name` is the tile's name or one of its tags.
    pub fn is(&self, name: &str) -> bool {
        self.name == name || self.tags.iter().any(|tag| tag == name)
    }

    /// Moves a hitbox to where Tiled draws it: a picture stands on its cell's bottom left corner,
    /// also after a diagonal flip has swapped its width and height.
    pub(crate) fn place(&self, hitbox: Rect, flip: Flip, cell: Rect) -> Rect {
        let picture = self.picture.unwrap_or(Rect::new(0, -cell.h, cell.w, cell.h));
        let bottom = cell.y + cell.h + picture.y + picture.h;
        let (mut rect, w, h) = match flip.diagonal {
            true => (Rect::new(hitbox.y, hitbox.x, hitbox.h, hitbox.w), picture.h, picture.w),
            false => (hitbox, picture.w, picture.h),
        };
        if flip.horizontal {
            rect.x = w - rect.x - rect.w;
        }
        if flip.vertical {
            rect.y = h - rect.y - rect.h;
        }
        rect.x += cell.x + picture.x;
        rect.y += bottom - h;
        rect
    }
}
