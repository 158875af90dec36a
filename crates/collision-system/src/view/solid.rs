use core::ops::Deref;

use actor_core::{Axis, Cell, Dir, Fx, Pixels, Rect, Vec2};

use super::{RideRule, SolidMut, SolidRef, View};
use crate::error::Error;
use crate::event::{Hit, SolidMove};
use crate::form::{PixelMask, Tile, TileGrid};
use crate::id::{ActorId, PixelMaskId, SolidId};
use crate::motion::{Request, visit_riders};
use crate::query::oldest_first;
use crate::world::{CollisionSystem, Rides};

impl<'a, W: Deref<Target = CollisionSystem>> View<'a, W, SolidId> {
    /// Makes `rule` decide who rides it and the crates that it moves, for this view's moves and [`riders`](Self::riders).
    #[must_use]
    pub fn riding_by(self, rule: &'a dyn RideRule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    /// Makes this view's moves stop at other solids and tiles, as an actor's do. Solids attached
    /// to it stop it too.
    #[must_use]
    pub fn stopping(mut self) -> Self {
        self.options = self.options.stopping();
        self
    }

    /// What a [`stopping`](Self::stopping) move of `distance` in `dir` would meet.
    #[must_use = "this only asks, and moves nothing"]
    pub fn probe(&self, dir: Dir, distance: Pixels) -> Option<Hit> {
        self.world.probe_solid(self.id, dir, distance, self.options)
    }

    /// Whether any actor rides it, or a solid that hangs from it.
    pub fn has_rider(&self) -> bool {
        self.as_ref().riders().next().is_some()
    }

    /// Its unrounded movement in this frame, in pixels; the last frame's until it has moved.
    pub fn lift_speed(&self) -> Vec2 {
        self.world.lift_speed(self.id.0)
    }

    /// Returns its pixel mask, if it has one.
    pub fn pixel_mask(&self) -> Option<&PixelMask> {
        self.world.registry().pixel_mask(self.id.0)
    }

    /// Returns its tiles at its present place, if it is a
    /// [moving grid](CollisionSystem::add_moving_grid). The copy is cheap, since it shares the tiles
    /// until one of them is edited.
    pub fn to_grid(&self) -> Option<TileGrid> {
        let bodies = self.world.registry();
        Some(bodies.to_grid(self.id.0, bodies.tiles(self.id.0)?))
    }
}

impl<'a> SolidRef<'a> {
    /// The actors that ride it, or a solid that hangs from it, oldest first.
    pub fn riders(&self) -> impl Iterator<Item = ActorId> + use<'a> {
        let View { world, id, options, rule } = *self;
        let search = move |found: &mut dyn FnMut(_)| {
            rule.lend(world, |rule| {
                visit_riders(world.registry(), id, options, rule, |rider| found(rider.0))
            });
        };
        oldest_first(search).map(ActorId)
    }
}

impl SolidMut<'_> {
    /// Lists the actors that ride it, as a view to read does.
    pub fn riders(&self) -> impl Iterator<Item = ActorId> {
        self.as_ref().riders()
    }

    /// Moves sideways by `amount` pixels, carrying its riders and pushing what is ahead.
    #[inline]
    pub fn move_x(&mut self, amount: Fx) -> SolidMove {
        self.move_along(Axis::X, amount)
    }

    /// Moves vertically by `amount` pixels, carrying its riders and pushing what is ahead.
    #[inline]
    pub fn move_y(&mut self, amount: Fx) -> SolidMove {
        self.move_along(Axis::Y, amount)
    }

    /// [`move_x`](Self::move_x) or [`move_y`](Self::move_y).
    #[inline]
    pub fn move_along(&mut self, axis: Axis, amount: Fx) -> SolidMove {
        self.make_moves([(axis, Request::Amount(amount))])
    }

    /// Moves by whole pixels. The remainder is left alone, unless there is a hit.
    pub fn move_exact(&mut self, axis: Axis, pixels: Pixels) -> SolidMove {
        self.make_moves([(axis, Request::Exact(pixels))])
    }

    /// Moves on x, then on y. The squishes of x come first, and `hits` has the hit of each axis.
    pub fn move_by(&mut self, amount: Vec2) -> SolidMove {
        self.make_moves(Axis::ALL.map(|axis| (axis, Request::Amount(amount[axis]))))
    }

    /// Moves on x, then on y, until its [exact position](actor_core::Body::exact_position) is `target`.
    pub fn move_to(&mut self, target: Vec2) -> SolidMove {
        self.move_by(target - self.exact_position())
    }

    /// Moves at most `step` pixels along the straight line to `target`.
    pub fn move_towards(&mut self, target: Vec2, step: Fx) -> SolidMove {
        self.move_to(self.exact_position().approach(target, step))
    }

    /// Carries its riders by `amount` pixels and stays put: a conveyor. They learn that as their
    /// lift speed. The fraction is kept for as long as it conveys in every frame.
    pub fn convey(&mut self, axis: Axis, amount: Fx) {
        self.make_moves([(axis, Request::Convey(amount))]);
    }

    /// Changes its rectangle, whatever is there. Nothing else moves.
    ///
    /// # Errors
    ///
    /// If the rectangle is empty, outside the world, or longer than a period of wrap. A solid with a
    /// pixel mask or tiles cannot change its size.
    pub fn set_rect(&mut self, rect: Rect) -> Result<(), Error> {
        self.world.registry_mut().set_rect(self.id.0, rect)
    }

    /// Makes it a one-way with that face, or a full solid for `None`. A moving grid's tiles each
    /// have their own face, so this does nothing to them.
    pub fn set_one_way_face(&mut self, face: Option<Dir>) {
        self.settings().set_one_way_face(face);
    }

    /// Gives it a pixel mask, or makes it a full box again for `None`. This checks for no actor.
    ///
    /// # Errors
    ///
    /// If the mask is not the size of the solid, or the solid is a moving grid.
    pub fn set_pixel_mask(&mut self, pixels: Option<PixelMask>) -> Result<(), Error> {
        self.world.registry_mut().set_pixel_mask(self.id, pixels)
    }

    /// Fills or clears those of its pixels that are in an `area` of the world, for ground that is dug
    /// or blown away. A plain box first gets a full pixel mask. This checks for no actor.
    ///
    /// # Errors
    ///
    /// If the solid is a moving grid, or has more than [`PixelMask::MAX_PIXELS`].
    pub fn fill_pixels(&mut self, area: Rect, filled: bool) -> Result<(), Error> {
        self.world.registry_mut().fill_pixels(self.id, area, filled)
    }

    /// Changes one tile of a moving grid. This checks for no actor.
    ///
    /// # Errors
    ///
    /// If the solid is no moving grid, and as for [`TileGrid::set_tile`].
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) -> Result<(), Error> {
        self.world.registry_mut().moving_tiles_mut(self.id)?.set(cell, tile)
    }

    /// Adds a pixel mask for the shaped tiles of a moving grid to name.
    ///
    /// # Errors
    ///
    /// If the solid is no moving grid, and as for [`TileGrid::add_pixel_mask`].
    pub fn add_pixel_mask(&mut self, mask: PixelMask) -> Result<PixelMaskId, Error> {
        self.world.registry_mut().moving_tiles_mut(self.id)?.add_pixel_mask(mask)
    }

    #[inline(always)]
    fn make_moves<const N: usize>(&mut self, requests: [(Axis, Request); N]) -> SolidMove {
        let mut outcome = SolidMove::default();
        for (axis, request) in requests {
            self.world.move_solid(self.id, axis, request, &self.options, self.rule, &mut outcome);
        }
        outcome
    }
}
