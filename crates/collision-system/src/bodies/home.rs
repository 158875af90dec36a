//! The grid that the action is in. Nearly every step of a game is inside one room's grid, so
//! remembering which saves looking for it. It has no bearing on any result.

use actor_core::{Layers, Point};

use super::{Bodies, IndexKind};
use crate::form::Tiles;
use crate::geometry::Bounds;
use crate::id::{BodyId, BodyKind};
use crate::index::{Entry, LayerTest};

/// An enabled grid that overlaps no other, in a world that does not wrap. It is forgotten whenever
/// the index of grids changes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Home {
    id: BodyId,
    bounds: Bounds,
    layer: Layers,
    mask: Layers,
}

/// The only grid in an area, which is wholly inside it.
#[derive(Clone, Copy)]
pub(crate) struct HomeGrid<'a> {
    pub(crate) id: BodyId,
    pub(crate) origin: Point,
    pub(crate) tiles: &'a Tiles,
}

impl Bodies {
    /// The remembered grid, if `area` is inside it. No other grid is then in `area`.
    #[inline(always)]
    pub(super) fn home_around(&self, area: Bounds) -> Option<Entry> {
        let Home { id, bounds, .. } = self.home?;
        bounds.encloses(area).then_some(Entry { id, bounds })
    }

    /// The same with its tiles, if it also passes `test`. `None` says nothing.
    #[inline(always)]
    pub(crate) fn home_grid(&self, area: Bounds, test: LayerTest) -> Option<HomeGrid<'_>> {
        let home = self.home.as_ref()?;
        if !home.bounds.encloses(area) || !test.accepts(home.layer, home.mask) {
            return None;
        }
        let tiles = self.grids.get(home.id.slot())?.as_ref()?;
        Some(HomeGrid { id: home.id, origin: home.bounds.position(), tiles })
    }

    /// Remembers the grid around an actor. Each frame asks about the next actor, so the grid that
    /// holds most of them is the one that is remembered most of the time.
    #[inline]
    pub(super) fn update_home(&mut self) {
        let actors = &self.lists[BodyKind::Actor as usize].records;
        if actors.is_empty() || self.extent.is_wrapped() {
            return;
        }
        self.home_turn = if self.home_turn + 1 < actors.len() { self.home_turn + 1 } else { 0 };
        // A vacant slot keeps the place of its last body, which may be in a room that was left.
        let (actor, area) = (&actors[self.home_turn], actors[self.home_turn].bounds());
        if actor.id.is_some() && !self.home.is_some_and(|home| home.bounds.overlaps(area)) {
            self.choose_home(area);
        }
    }

    #[inline(never)]
    fn choose_home(&mut self, area: Bounds) {
        let (mut found, mut count) = (None, 0);
        self.near(IndexKind::Grids, area, LayerTest::ANY, |grid| {
            found = Some(Home {
                id: grid.id,
                bounds: grid.form.bounds(),
                layer: grid.body.layer(),
                mask: grid.body.mask(),
            });
        });
        if let Some(home) = found {
            self.near(IndexKind::Grids, home.bounds, LayerTest::ANY, |_| count += 1);
        }
        if count == 1 {
            self.home = found;
        }
    }
}
