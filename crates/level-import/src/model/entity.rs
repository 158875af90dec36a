use std::sync::Arc;

use actor_core::{Point, Rect};

use super::Hitbox;
use crate::{Fields, Flip, TileInfo};

/// The outline of an [`Entity`]. Points are in world pixels, already rotated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A rectangle, or a tile placed as an object.
    Rect,
    /// A position with no size.
    Point,
    /// An ellipse.
    Ellipse,
    /// A rectangle with round ends.
    Capsule,
    /// A closed outline.
    Polygon(Vec<Point>),
    /// An open line, such as a patrol route.
    Polyline(Vec<Point>),
    /// A box that shows this text.
    Text(String),
}

/// Something placed in a room for the game to spawn: an LDtk or Ogmo entity, a Tiled object or an
/// ASCII letter.
#[derive(Clone, Debug, PartialEq)]
#[doc(alias = "object")]
pub struct Entity {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) class: String,
    pub(crate) tags: Vec<String>,
    pub(crate) position: Point,
    pub(crate) rect: Rect,
    pub(crate) shape: Shape,
    pub(crate) rotation: f64,
    pub(crate) visible: bool,
    pub(crate) tile: Option<Arc<TileInfo>>,
    pub(crate) flip: Flip,
    pub(crate) fields: Fields,
    /// In world pixels. `None` stands for `rect` alone.
    pub(crate) hitboxes: Option<Vec<Hitbox>>,
}

impl Entity {
    /// A plain rectangle whose name is also its class.
    pub(crate) fn new(id: String, name: String, rect: Rect) -> Self {
        Self {
            id,
            class: name.clone(),
            name,
            tags: Vec::new(),
            position: Point::new(rect.x, rect.y),
            rect,
            shape: Shape::Rect,
            rotation: 0.0,
            visible: true,
            tile: None,
            flip: Flip::default(),
            fields: Fields::default(),
            hitboxes: None,
        }
    }

    /// Returns the id by which other entities refer to this one.
    ///
    /// In LDtk it is the `iid`. In Tiled it is the object's id, with a prefix such as `map.tmx#` in
    /// a world. In Ogmo it is made of the layer and the entity's number. Where the file has no id,
    /// one is made up from the entity's place in the file.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Returns the name of the LDtk or Ogmo entity, the ASCII letter, or the name of the Tiled
    /// object, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the class of a Tiled object, or else that of its tile. In the other formats, the
    /// class is the same as the name.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// Returns whether `name` is the entity's name or its class.
    pub fn is(&self, name: &str) -> bool {
        self.name == name || self.class == name
    }

    /// Returns the tags of the LDtk or Ogmo entity's definition.
    pub fn tags(&self) -> &[String] {
        &self.tags
    }

    /// Returns the entity's position as the editor shows it, in world pixels: LDtk's pivot, Ogmo's
    /// origin, or Tiled's x and y.
    pub fn position(&self) -> Point {
        self.position
    }

    /// Returns the upright box around the entity's shape, in world pixels. It does not depend on
    /// the pivot. A point has no width or height.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// Returns the entity's outline.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Returns the entity's rotation in degrees clockwise about its [position](Self::position), to
    /// six significant digits.
    pub fn rotation(&self) -> f64 {
        self.rotation
    }

    /// Returns whether the editor shows the entity.
    pub fn is_visible(&self) -> bool {
        self.visible
    }

    /// Returns the entity's tile, if it is a Tiled tile object.
    pub fn tile(&self) -> Option<&TileInfo> {
        self.tile.as_deref()
    }

    /// Returns how the entity's picture is mirrored.
    pub fn flip(&self) -> Flip {
        self.flip
    }

    /// Returns the entity's fields. A field that a Tiled object does not set comes from its
    /// template, or else from its tile, or else from its class.
    pub fn fields(&self) -> &Fields {
        &self.fields
    }

    /// Returns the rectangles with which the entity collides, in world pixels. They are its tile's
    /// collision shapes, the pieces of a polygon or polyline, or just its [rect](Self::rect).
    /// Points and text have none.
    pub fn hitboxes(&self) -> Vec<Rect> {
        match &self.hitboxes {
            Some(hitboxes) => hitboxes.iter().map(|hitbox| hitbox.rect).collect(),
            None if self.rect.w > 0 && self.rect.h > 0 => vec![self.rect],
            None => Vec::new(),
        }
    }
}
