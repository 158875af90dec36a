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
    /// Makes `rule` decide which actors ride the solid, and which ride the crates that it moves.
    /// This applies to this view's moves and to its [`riders`](Self::riders).
    #[must_use]
    pub fn riding_by(self, rule: &'a dyn RideRule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    /// Makes this view's moves stop at other solids and at tiles, as an actor's moves do. The move
    /// also stops when an attached solid is blocked.
    #[must_use]
    #[doc(alias = "MoveHCollideSolids", alias = "MoveVCollideSolids")]
    pub fn stopping(mut self) -> Self {
        self.options = self.options.stopping();
        self
    }

    /// Returns what a [`stopping`](Self::stopping) move of `distance` pixels in `dir` would hit, or
    /// `None` if the way is free.
    #[must_use = "this only asks, and moves nothing"]
    pub fn probe(&self, dir: Dir, distance: Pixels) -> Option<Hit> {
        self.world.probe_solid(self.id, dir, distance, self.options)
    }

    /// Returns whether any actor rides this solid, or rides a solid that is attached to it.
    #[doc(alias = "HasRider", alias = "HasPlayerRider")]
    pub fn has_rider(&self) -> bool {
        let mut any = false;
        self.rule.lend(&self.world, |rule| {
            visit_riders(self.world.registry(), self.id, self.options, rule, |_| any = true)
        });
        any
    }

    /// Returns the solid's unrounded movement in this frame, in pixels. Until the solid has moved
    /// in this frame, it returns the movement of the last frame.
    pub fn lift_speed(&self) -> Vec2 {
        self.world.lift_speed(self.id.0)
    }

    /// Returns the solid's pixel mask, if it has one.
    pub fn pixel_mask(&self) -> Option<&PixelMask> {
        self.world.registry().pixel_mask(self.id.0)
    }

    /// Returns a copy of the solid's tiles at its present position, or `None` if it is not a
    /// [moving grid](CollisionSystem::add_moving_grid). The copy is cheap, since the two share
    /// their tiles until either is edited.
    pub fn to_grid(&self) -> Option<TileGrid> {
        let bodies = self.world.registry();
        Some(bodies.to_grid(self.id.0, bodies.tiles(self.id.0)?))
    }
}

impl<'a> SolidRef<'a> {
    /// Lists the actors that ride this solid, or ride a solid that is attached to it, oldest first.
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
    /// Lists the actors that ride this solid, or ride a solid that is attached to it, oldest first.
    pub fn riders(&self) -> impl Iterator<Item = ActorId> {
        self.as_ref().riders()
    }

    /// Moves the solid along x by `amount` pixels, carrying its riders and pushing the actors ahead
    /// of it.
    #[inline]
    pub fn move_x(&mut self, amount: Fx) -> SolidMove {
        self.make_moves([(Axis::X, Request::Amount(amount))])
    }

    /// Moves the solid along y by `amount` pixels, carrying its riders and pushing the actors ahead
    /// of it.
    #[inline]
    pub fn move_y(&mut self, amount: Fx) -> SolidMove {
        self.make_moves([(Axis::Y, Request::Amount(amount))])
    }

    /// Moves the solid along `axis`, as [`move_x`](Self::move_x) or [`move_y`](Self::move_y) does.
    #[inline]
    pub fn move_along(&mut self, axis: Axis, amount: Fx) -> SolidMove {
        match axis {
            Axis::X => self.move_x(amount),
            Axis::Y => self.move_y(amount),
        }
    }

    /// Moves the solid by whole pixels. The remainder stays as it is, unless a hit zeroes it.
    pub fn move_exact(&mut self, axis: Axis, pixels: Pixels) -> SolidMove {
        self.make_moves([(axis, Request::Exact(pixels))])
    }

    /// Moves the solid along x and then along y. The result lists the squishes of x first, and has
    /// the hit of each axis in [`SolidMove::hits`].
    pub fn move_by(&mut self, amount: Vec2) -> SolidMove {
        self.make_moves(Axis::ALL.map(|axis| (axis, Request::Amount(amount[axis]))))
    }

    /// Moves the solid along x and then along y, until its [exact
    /// position](actor_core::Body::exact_position) is `target`. In a world that wraps, it goes the
    /// shorter way round.
    pub fn move_to(&mut self, target: Vec2) -> SolidMove {
        self.move_by(self.nearest_copy_of(target) - self.exact_position())
    }

    /// Moves the solid at most `step` pixels along the straight line to `target`.
    pub fn move_towards(&mut self, target: Vec2, step: Fx) -> SolidMove {
        self.move_to(self.exact_position().approach(self.nearest_copy_of(target), step))
    }

    /// Carries the solid's riders by `amount` pixels without moving the solid, as a conveyor belt
    /// does.
    ///
    /// The riders get that amount as their lift speed. The fraction of a pixel is kept for as long
    /// as the solid conveys in every frame.
    #[doc(alias = "conveyor", alias = "constant_linear_velocity")]
    #[doc(alias = "SurfaceEffector2D")]
    pub fn convey(&mut self, axis: Axis, amount: Fx) {
        self.make_moves([(axis, Request::Convey(amount))]);
    }

    /// Changes the solid's rectangle, even if something is in the way. Nothing else moves.
    ///
    /// # Errors
    ///
    /// Fails if the rectangle is empty, outside the world, or longer than a period of wrap. A solid
    /// with a pixel mask or tiles cannot change its size.
    pub fn set_rect(&mut self, rect: Rect) -> Result<(), Error> {
        self.world.registry_mut().set_rect(self.id.0, rect)
    }

    /// Makes the solid a one-way that blocks only on the side `face`, or a full solid for `None`.
    /// This does nothing to the tiles of a moving grid, which each have their own face.
    pub fn set_one_way_face(&mut self, face: Option<Dir>) {
        self.settings().set_one_way_face(face);
    }

    /// Gives the solid a pixel mask, or makes it a full box again for `None`. This does not check
    /// whether an actor is in the way.
    ///
    /// # Errors
    ///
    /// Fails if the mask is not the size of the solid, or the solid is a moving grid.
    pub fn set_pixel_mask(&mut self, pixels: Option<PixelMask>) -> Result<(), Error> {
        self.world.registry_mut().set_pixel_mask(self.id, pixels)
    }

    /// Fills or clears the solid's pixels in `area`, for ground that is dug or blown away.
    ///
    /// The area is in world coordinates. A plain box first gets a full pixel mask. This does not
    /// check whether an actor is in the way.
    ///
    /// # Errors
    ///
    /// Fails if the solid is a moving grid, or has more than [`PixelMask::MAX_PIXELS`].
    pub fn fill_pixels(&mut self, area: Rect, filled: bool) -> Result<(), Error> {
        self.world.registry_mut().fill_pixels(self.id, area, filled)
    }

    /// Changes one tile of a moving grid. This does not check whether an actor is in the way.
    ///
    /// # Errors
    ///
    /// Fails if the solid is not a moving grid, and for the same reasons as [`TileGrid::set_tile`].
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) -> Result<(), Error> {
        self.world.registry_mut().moving_tiles_mut(self.id)?.set(cell, tile)
    }

    /// Adds a pixel mask to a moving grid, and returns the id by which its shaped tiles can use it.
    ///
    /// # Errors
    ///
    /// Fails if the solid is not a moving grid, and for the same reasons as
    /// [`TileGrid::add_pixel_mask`].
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
