//! The grid that the action is in. Nearly every step of a game is inside one room's grid, so
//! remembering which saves looking for it. It has no bearing on any result.

use actor_core::{Layers, Point};

use super::{Bodies, IndexKind};
use crate::form::Tiles;
use crate::geometry::Bounds;
use crate::id::{BodyId, BodyKind};

/// An enabled grid that overlaps no other, in a world that does not wrap. It is forgotten whenever
/// the index of grids changes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Home {
    id: BodyId,
    bounds: Bounds,
    layer: Layers,
    mask: Layers,
}

/// The only grid or solid in an area, which is wholly inside it.
#[derive(Clone, Copy)]
pub(crate) struct LoneGrid<'a> {
    pub(crate) id: BodyId,
    pub(crate) origin: Point,
    pub(crate) tiles: &'a Tiles,
}

impl Bodies {
    /// The remembered grid, if nothing else that `accepts` could play a part in `area`. `None` says
    /// nothing.
    #[inline(always)]
    pub(crate) fn lone_grid(
        &self,
        area: Bounds,
        accepts: impl Fn(Layers, Layers) -> bool + Copy,
    ) -> Option<LoneGrid<'_>> {
        let home = self.home.as_ref()?;
        if !home.bounds.encloses(area)
            || !accepts(home.layer, home.mask)
            || self.may_have_near(IndexKind::Solids, area, accepts)
        {
            return None;
        }
        Some(LoneGrid {
            id: home.id,
            origin: home.bounds.position(),
            tiles: self.grids.get(home.id.slot())?.as_ref()?,
        })
    }

    /// Remembers the grid around an actor. Each frame asks about the next actor, so the grid that
    /// holds most of them is the one that is remembered most of the time.
    pub(super) fn update_home(&mut self) {
        let actors = &self.lists[BodyKind::Actor as usize].records;
        if actors.is_empty() || self.extent.is_wrapped() {
            return;
        }
        self.home_turn = if self.home_turn + 1 < actors.len() { self.home_turn + 1 } else { 0 };
        let area = actors[self.home_turn].bounds();
        if self.home.is_some_and(|home| home.bounds.overlaps(area)) {
            return;
        }
        let (mut found, mut count) = (None, 0);
        self.near(
            IndexKind::Grids,
            area,
            |_, _| true,
            |grid| {
                found = Some(Home {
                    id: grid.id,
                    bounds: grid.form.bounds(),
                    layer: grid.body.layer(),
                    mask: grid.body.mask(),
                });
            },
        );
        if let Some(home) = found {
            self.near(IndexKind::Grids, home.bounds, |_, _| true, |_| count += 1);
        }
        if count == 1 {
            self.home = found;
        }
    }
}
