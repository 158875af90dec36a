//! Questions about what is around the player. A wall is a solid, a solid tile or, for a blocking
//! player, a crate; one-ways cannot be climbed or jumped from.

use actor_core::{Dir, Pixels, Point, Rect};
use collision_system::{Filter, Tile};

use crate::{PlayerCx, Side};

impl PlayerCx<'_> {
    /// Whether it would overlap a wall if it were moved by `offset`.
    pub(crate) fn solid_at(&self, offset: Point) -> bool {
        self.body.collision_detect(offset).is_some()
    }

    /// Whether there is a wall on `side`, with a gap of less than `reach` pixels.
    pub fn has_wall(&self, side: Side, reach: u8) -> bool {
        self.solid_at(side.offset(reach.into()))
    }

    pub(crate) fn is_at_wall(&self) -> bool {
        self.has_wall(self.facing, 1)
    }

    /// Whether a hitbox at `from` could step in `dir` and be clear of everything there.
    pub(crate) fn is_open(&self, from: Rect, dir: Dir) -> bool {
        let (to, face) = (from.translated(dir.offset(1)), dir.opposite());
        self.body.fits(to) && !self.one_ways(to, face).any(|rect| rect.edge(face) == from.edge(dir))
    }

    /// How far below its top the feet are, for each jump-through platform that the player is in.
    pub(crate) fn jump_through_depths(&self) -> impl Iterator<Item = Pixels> {
        const THIN: Pixels = 5;
        let (own, is_thin) = (self.body.rect(), self.tuning.quirks.thin_jump_throughs);
        self.one_ways(own, Dir::Up)
            .filter(move |platform| !is_thin || own.y < platform.y + THIN)
            .map(move |platform| own.bottom() - platform.y)
    }

    /// The one-way solids and tiles in `area` that look towards `face` and can block the player.
    fn one_ways(&self, area: Rect, face: Dir) -> impl Iterator<Item = Rect> {
        let world = self.body.world();
        let bodies = world.overlapping(area, Filter::ONE_WAYS).filter_map(|id| world.body(id).ok());
        bodies.filter(|other| self.body.interacts(other) && !self.body.is_dropping()).flat_map(
            move |other| {
                let grid = other.id().as_grid().and_then(|id| world.grid(id).ok());
                let tiles = grid.into_iter().flat_map(move |grid| grid.tiles_in(area));
                let tiles = tiles.filter(move |&(_, _, tile)| tile == Tile::OneWay(face));
                let solid = (other.one_way_face() == Some(face)).then(|| other.rect());
                tiles.map(|(_, rect, _)| rect).chain(solid)
            },
        )
    }
}
