//! The boxes and pixel masks that one cell or entity collides by.

use actor_core::{Point, Rect};
use collision_system::{PixelMask, Tile};

use super::SpawnError;
use super::survey::Item;
use super::verdict::Verdict;
use crate::Flip;
use crate::limits::ROOM_MASK_PIXELS;
use crate::model::Hitbox;

pub(super) struct Piece {
    pub rect: Rect,
    /// Solid, or a one-way.
    pub kind: Tile,
    /// `None` fills the rectangle.
    pub pixels: Option<PixelMask>,
}

/// Makes the pieces of one room, and holds their pixel masks to the limit.
#[derive(Default)]
pub(super) struct Cutter {
    /// Shapes that are not rectangles become pixel masks instead of stairs.
    pub uses_masks: bool,
    pub mask_pixels: u64,
}

impl Cutter {
    /// `whole` is what the thing covers if it has no shapes, and `place` finds a shape's rectangle.
    pub(super) fn pieces(
        &mut self,
        item: &Item,
        whole: Rect,
        flip: Flip,
        place: impl Fn(&Hitbox) -> Rect,
    ) -> Result<Vec<Piece>, SpawnError> {
        if item.shapes.is_empty() || item.whole.slope.is_some() {
            let piece = (item.whole.collides() && !whole.is_empty())
                .then(|| self.cover(item, item.whole, whole, flip));
            return piece.into_iter().collect();
        }
        let mut pieces = Vec::new();
        let mut masked: Vec<(Tile, Vec<Rect>)> = Vec::new();
        let colliding = || item.shapes.iter().filter(|(_, verdict)| verdict.collides());
        let uses_masks = self.uses_masks && colliding().any(|(rects, _)| rects.len() > 1);
        for &(hitboxes, verdict) in colliding() {
            let (rects, kind) = (hitboxes.iter().map(&place), verdict.flipped(flip));
            if verdict.slope.is_some() {
                pieces.push(self.cover(
                    item,
                    verdict,
                    rects.reduce(Rect::union).unwrap_or(whole),
                    flip,
                )?);
            } else if !uses_masks {
                pieces.extend(rects.map(|rect| Piece { rect, kind, pixels: None }));
            } else if let Some((_, solid)) =
                masked.iter_mut().find(|(other, _)| [*other, kind] == [Tile::Solid; 2])
            {
                solid.extend(rects);
            } else {
                // A one-way mask is judged as a whole, so each such shape has its own.
                masked.push((kind, rects.collect()));
            }
        }
        for (kind, rects) in masked {
            pieces.push(self.join(kind, &rects, whole)?);
        }
        Ok(pieces)
    }

    fn cover(
        &mut self,
        item: &Item,
        verdict: Verdict,
        rect: Rect,
        flip: Flip,
    ) -> Result<Piece, SpawnError> {
        let pixels = match verdict.slope {
            Some(slope) => {
                self.count(rect)?;
                Some(slope.pixels(item.thing.fields, rect.size(), flip)?)
            }
            None => None,
        };
        Ok(Piece { rect, kind: verdict.flipped(flip), pixels })
    }

    /// One mask of the rectangles. It is as large as `whole` if they lie within that, so that a
    /// tile's mask can go into its grid.
    fn join(&mut self, kind: Tile, rects: &[Rect], whole: Rect) -> Result<Piece, SpawnError> {
        let bounds = rects.iter().copied().reduce(Rect::union).unwrap_or(whole);
        let rect = if whole.encloses(bounds) { whole } else { bounds };
        self.count(rect)?;
        let mut pixels = PixelMask::new(rect.size())?;
        for part in rects {
            pixels.fill(part.translated(Point::ZERO - rect.position()), true);
        }
        Ok(Piece { rect, kind, pixels: Some(pixels) })
    }

    fn count(&mut self, mask: Rect) -> Result<(), SpawnError> {
        self.mask_pixels += u64::from(mask.w.unsigned_abs()) * u64::from(mask.h.unsigned_abs());
        (self.mask_pixels <= ROOM_MASK_PIXELS).then_some(()).ok_or(SpawnError::TooLarge)
    }
}
