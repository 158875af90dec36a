//! Questions about what is around the player. The world says what stops a body; a wall is whatever
//! of that the body cannot overlap. So one-ways cannot be climbed or jumped from.

use actor_core::{Dir, Pixels, Point, Rect};
use collision_system::Filter;

use crate::{PlayerCx, Side};

/// How thick a jump-through is, with [`Quirks::thin_jump_throughs`](crate::Quirks).
const THIN: Pixels = 5;

impl PlayerCx<'_> {
    /// Whether it would overlap something solid if it were moved by `offset`.
    pub(crate) fn solid_at(&self, offset: Point) -> bool {
        self.body.collision_detect(offset).is_some()
    }

    /// Returns whether there is a wall on `side`, with a gap of less than `reach` pixels. If the
    /// player [follows slopes](crate::SlopeTuning), a slope does not count as a wall.
    #[doc(alias = "is_on_wall")]
    pub fn has_wall(&self, side: Side, reach: u8) -> bool {
        self.solid_at(side.offset(reach.into())) && !self.is_slope_ahead(side, reach.into())
    }

    pub(crate) fn is_at_wall(&self) -> bool {
        self.has_wall(self.facing, 1)
    }

    /// Whether a hitbox at `from` could step in `dir` and be clear of everything there.
    pub(crate) fn is_open(&self, from: Rect, dir: Dir) -> bool {
        self.body.fits(from.translated(dir.offset(1))) && self.body.gap_from(from, dir, 1).is_none()
    }

    /// Whether it is inside any one-way at all. This is the quick test, for every frame of a rise.
    #[inline]
    pub(crate) fn is_in_one_way(&self) -> bool {
        let actor = &self.body.actor;
        actor.world().overlaps_any(actor.rect(), Filter::ONE_WAYS)
    }

    /// How far below its top the feet are, for each jump-through platform that the player is in.
    pub(crate) fn jump_through_depths(&self) -> impl Iterator<Item = Pixels> {
        let (actor, gravity, own) = (&self.body.actor, self.gravity, self.body.rect());
        let (world, area, up) = (actor.world(), actor.rect(), gravity.to_world(Dir::Up));
        let is_thin = self.tuning.quirks.thin_jump_throughs;
        world
            .overlapping(area, Filter::ONE_WAYS)
            .filter_map(|id| world.body(id).ok())
            .filter(|other| actor.interacts(other))
            .flat_map(move |other| other.copies_in(area).map(move |copy| (other, copy)))
            .flat_map(move |(other, copy)| {
                other.parts_in(area.translated(-copy)).map(move |part| (part, copy))
            })
            .filter(move |(part, _)| part.one_way == Some(up))
            .map(move |(part, copy)| gravity.to_own(part.rect.translated(copy)).y)
            .filter(move |&top| !is_thin || own.y < top + THIN)
            .map(move |top| own.bottom() - top)
            // Only the world knows if it could stand there: it may be dropping through, and a row
            // of a pixel mask may have others above it.
            .filter(move |&depth| {
                self.body.gap_from(own.translated(Dir::Up.offset(depth)), Dir::Down, 1).is_some()
            })
    }
}
