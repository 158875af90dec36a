//! What a body is made of, in the plainest data.

use std::rc::Rc;

use actor_core::{Body, Dir, Pixels, Point, Rect, Size};
use collision_system::BodyKind;

/// The rows of a pixel mask; `true` is filled.
pub(crate) type Picture = Rc<Vec<Vec<bool>>>;

pub(crate) fn picture(size: Size, mut is_filled: impl FnMut(Point) -> bool) -> Picture {
    let row = |y| (0..size.w).map(|x| is_filled(Point::new(x, y))).collect();
    Rc::new((0..size.h).map(row).collect())
}

/// A pixel is filled when its centre is on or behind the straight line between the two ends.
pub(crate) fn slope(size: Size, facing: Dir, start: Pixels, end: Pixels) -> Picture {
    picture(size, |at| {
        let (out, along) = (facing.axis(), facing.axis().cross());
        let depth =
            if facing.is_positive() { at.along(out) } else { size.along(out) - 1 - at.along(out) };
        // Both sides are in half pixels, times the length.
        let length = size.along(along);
        (2 * depth + 1) * length <= 2 * start * length + (end - start) * (2 * at.along(along) + 1)
    })
}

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
        Self { kind, body: Body::new(rect), hurtbox: None, picture: None, tiles: None }
    }
}

impl Tiles {
    pub(crate) fn size(&self) -> Size {
        Size::new(self.rows[0].len() as i32 * self.cell.w, self.rows.len() as i32 * self.cell.h)
    }
}
