//! The questions that are about the whole world.

use actor_core::{Point, Rect};

use super::CollisionSystem;
use crate::error::Error;
use crate::event::Overlap;
use crate::id::{ActorId, BodyId, Handle};
use crate::motion::Options;
use crate::query::{self, CastHit, Filter, oldest_first};

impl CollisionSystem {
    /// Lists the bodies that share a pixel with `area`, oldest first.
    ///
    /// A grid counts only at its tiles, and a pixel mask only at its filled pixels. An answer of
    /// more than 1,024 bodies allocates.
    #[doc(alias = "CollideAll", alias = "intersect_shape", alias = "queryRect")]
    #[doc(alias = "OverlapBox", alias = "OverlapArea")]
    pub fn overlapping(&self, area: Rect, filter: Filter) -> impl Iterator<Item = BodyId> + '_ {
        oldest_first(move |found| query::visit_overlapping(&self.state.bodies, area, filter, found))
    }

    /// Lists the actors that share a pixel with `area`, oldest first.
    ///
    /// It does not matter which kinds of body `filter` finds. Its layer mask, its choice of
    /// hurtboxes and the bodies that it ignores still apply.
    pub fn actors_in(&self, area: Rect, filter: Filter) -> impl Iterator<Item = ActorId> + '_ {
        self.overlapping(area, filter.only_actors()).map(ActorId)
    }

    /// Lists the bodies that cover one pixel, oldest first.
    #[doc(alias = "CollidePoint", alias = "queryPoint", alias = "OverlapPoint")]
    #[doc(alias = "intersect_point")]
    pub fn at_point(&self, pixel: Point, filter: Filter) -> impl Iterator<Item = BodyId> + '_ {
        self.overlapping(Rect::new(pixel.x, pixel.y, 1, 1), filter)
    }

    /// Returns whether any body shares a pixel with `area`.
    #[doc(alias = "CollideCheck")]
    pub fn overlaps_any(&self, area: Rect, filter: Filter) -> bool {
        let mut any = false;
        query::visit_overlapping(&self.state.bodies, area, filter, |_| any = true);
        any
    }

    /// Returns the oldest collider that would stop the body if it were moved by `offset`. One-ways
    /// do not count.
    ///
    /// # Errors
    ///
    /// Fails if the handle is stale.
    pub fn collision_detect(
        &self,
        id: impl Handle,
        offset: Point,
    ) -> Result<Option<Overlap>, Error> {
        let bodies = &self.state.bodies;
        Ok(query::detect_at_offset(bodies, bodies.check(id)?.into(), offset, Options::default()))
    }

    /// Casts a ray from the pixel `from` to the pixel `to`, and returns the first thing that it
    /// hits. The ray is a [`box_cast`](Self::box_cast) of one pixel.
    ///
    /// # Errors
    ///
    /// Fails if `from` is outside the world.
    #[doc(alias = "raycast", alias = "cast_ray", alias = "line_of_sight")]
    #[doc(alias = "RayCast2D", alias = "Linecast", alias = "querySegment")]
    pub fn ray_cast(
        &self,
        from: Point,
        to: Point,
        filter: Filter,
    ) -> Result<Option<CastHit>, Error> {
        self.box_cast(Rect::new(from.x, from.y, 1, 1), to - from, filter)
    }

    /// Slides the box `start` by `offset`, and returns the first thing that it hits.
    ///
    /// The box takes the sideways and vertical one-pixel steps that stay nearest to the straight
    /// line, so it cannot slip between tiles that meet at a corner. Each step is judged as an
    /// actor's step is. A one-way stops the box only at its face. Anything else that the box would
    /// overlap after the step stops it, even if the box started inside. Crossing empty space takes
    /// almost no time.
    ///
    /// # Errors
    ///
    /// Fails if `start` is empty, outside the world, or longer than a period of wrap.
    #[doc(alias = "shapecast", alias = "cast_shape", alias = "BoxCast")]
    #[doc(alias = "ShapeCast2D")]
    pub fn box_cast(
        &self,
        start: Rect,
        offset: Point,
        filter: Filter,
    ) -> Result<Option<CastHit>, Error> {
        self.state.bodies.extent().check(start)?;
        Ok(query::box_cast(&self.state.bodies, start, offset, filter))
    }

    /// Returns the offset from `from` to `to`, through a seam of [wrap](Self::set_wrap) if that way
    /// is shorter. Use it to aim, and to steer towards a target.
    pub fn shortest_offset(&self, from: Point, to: Point) -> Point {
        self.state.bodies.extent().shortest_offset(from, to)
    }
}
