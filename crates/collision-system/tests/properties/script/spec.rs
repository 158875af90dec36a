//! What a body is made of, in the plainest data.

use std::rc::Rc;

use actor_core::{Body, Dir, Rect, Size};
use collision_system::BodyKind;

/// The rows of a pixel mask; `true` is filled.
pub(crate) type Picture = Rc<Vec<Vec<bool>>>;

/// A body, with all that the world is told about it.
#[derive(Clone, Debug)]
pub(crate) struct Spec {
    pub(crate) kind: BodyKind,
    pub(crate) body: Body,
    /// Measured from the top left of the hitbox.
    pub(crate) hurtbox: Option<Rect>,
    pub(crate) picture: Option<Picture>,
    /// Those of a grid, or of a solid that is a moving grid.
    pub(crate) tiles: Option<Tiles>,
    pub(crate) gravity: Dir,
    pub(crate) climb: u8,
    pub(crate) stick: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    pub(crate) cell: Size,
    pub(crate) rows: Vec<Vec<Option<Fill>>>,
}

/// A tile that is not empty. The default is a solid block.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Fill {
    pub(crate) picture: Option<Picture>,
    pub(crate) face: Option<Dir>,
}

impl Spec {
    pub(crate) fn new(kind: BodyKind, rect: Rect) -> Self {
        Self {
            kind,
            body: Body::new(rect),
            hurtbox: None,
            picture: None,
            tiles: None,
            gravity: Dir::Down,
            climb: 0,
            stick: 0,
        }
    }
}

impl Tiles {
    pub(crate) fn size(&self) -> Size {
        Size::new(self.rows[0].len() as i32 * self.cell.w, self.rows.len() as i32 * self.cell.h)
    }
}
