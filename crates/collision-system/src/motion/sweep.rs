//! The one sweep: how far a box is free to go among the bodies that it interacts with.

use actor_core::{Body, Dir, Layers, Obstacle, Pixels};

use crate::bodies::{Bodies, Candidate, IndexKind};
use crate::event::Hit;
use crate::form::{Counted, Found};
use crate::geometry::Bounds;
use crate::id::{BodyId, Handle, SolidId};
use crate::index::LayerTest;

/// What one move or query does differently from the body's own settings.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options<'a> {
    mask: Option<Layers>,
    ignored: Option<BodyId>,
    also_ignored: &'a [BodyId],
    /// Whether any of those three is set.
    pub(super) changes_whom_it_meets: bool,
    /// A solid stops at other solids and tiles.
    pub(crate) stops: bool,
    /// A hit leaves an actor's remainder alone.
    pub(crate) keeps_remainder: bool,
    /// An actor does not follow the ground.
    pub(crate) goes_straight: bool,
}

impl<'a> Options<'a> {
    #[inline]
    pub(crate) fn set_mask(&mut self, mask: Layers) {
        (self.mask, self.changes_whom_it_meets) = (Some(mask), true);
    }

    #[inline]
    pub(crate) fn ignore(&mut self, id: BodyId) {
        (self.ignored, self.changes_whom_it_meets) = (Some(id), true);
    }

    #[inline]
    pub(crate) fn also_ignore(&mut self, ids: &'a [BodyId]) {
        (self.also_ignored, self.changes_whom_it_meets) = (ids, true);
    }

    pub(crate) fn stopping(self) -> Self {
        Self { stops: true, ..self }
    }

    pub(crate) fn straight(self) -> Self {
        Self { goes_straight: true, ..self }
    }
}

/// Where a sweep ends early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    pub(crate) free: Pixels,
    /// `None` for the edge of the world.
    pub(crate) other: Option<BodyId>,
}

impl Stop {
    /// Keeps the nearer stop. On a tie the older body wins, and any body beats the world's edge.
    #[inline(always)]
    pub(crate) fn offer(nearest: &mut Option<Self>, free: Pixels, id: BodyId) {
        let is_nearer = |stop: Self| (free, id) < (stop.free, stop.other.unwrap_or(BodyId::LAST));
        if nearest.is_none_or(is_nearer) {
            *nearest = Some(Self { free, other: Some(id) });
        }
    }
}

/// What a mover makes of the pieces of a solid that is on the move.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pieces<'a> {
    /// It passes through these, which are sorted.
    Skip(&'a [BodyId]),
    /// It passes through this solid and all that hangs from it.
    SkipFamily(SolidId),
    /// It passes through everything but these, which are sorted.
    Only(&'a [BodyId]),
}

/// The bodies as one of them meets the others.
#[derive(Clone, Copy)]
pub(crate) struct Mover<'a> {
    pub(crate) bodies: &'a Bodies,
    own: BodyId,
    layer: Layers,
    /// Empty for a disabled body, which thus meets nothing.
    mask: Layers,
    pub(crate) counted: Counted,
    meets_crates: bool,
    ignored: Option<BodyId>,
    also_ignored: &'a [BodyId],
    pieces: Option<Pieces<'a>>,
}

impl<'a> Mover<'a> {
    #[inline(always)]
    pub(crate) fn new(bodies: &'a Bodies, id: impl Handle, options: Options<'a>) -> Self {
        let (body, Options { mask, ignored, also_ignored, .. }) = (bodies.body(id), options);
        Self {
            bodies,
            own: id.into(),
            layer: body.layer(),
            mask: if body.is_enabled() { mask.unwrap_or(body.mask()) } else { Layers::NONE },
            counted: Counted::by(body),
            meets_crates: bodies.has_other_crates(id),
            ignored,
            also_ignored,
            pieces: None,
        }
    }

    /// The same mover, during a solid's move.
    #[inline(always)]
    pub(crate) fn among(self, pieces: Pieces<'a>) -> Self {
        Self { pieces: Some(pieces), ..self }
    }

    /// The same mover, for a caller that knows where the crates are.
    #[inline(always)]
    pub(super) fn without_crates(self) -> Self {
        Self { meets_crates: false, ..self }
    }

    #[inline(always)]
    pub(crate) fn meets_crates(&self) -> bool {
        self.meets_crates
    }

    #[inline(always)]
    fn layer_test(&self) -> LayerTest {
        LayerTest::mutual(self.layer, self.mask)
    }

    /// Whether it passes through that body, whatever their layers.
    #[inline(always)]
    fn skips(&self, id: BodyId) -> bool {
        let may_skip_more = !self.also_ignored.is_empty() || self.pieces.is_some();
        id == self.own || Some(id) == self.ignored || (may_skip_more && self.also_skips(id))
    }

    #[inline(never)]
    fn also_skips(&self, id: BodyId) -> bool {
        self.also_ignored.contains(&id)
            || self.pieces.is_some_and(|pieces| match pieces {
                Pieces::Skip(pieces) => pieces.binary_search(&id).is_ok(),
                Pieces::SkipFamily(root) => self.bodies.lineage(id).any(|elder| elder == root),
                Pieces::Only(pieces) => pieces.binary_search(&id).is_err(),
            })
    }

    /// Whether it interacts with that body, wherever they are.
    #[inline]
    pub(crate) fn meets(&self, id: BodyId, other: &Body) -> bool {
        other.is_enabled()
            && self.layer_test().accepts(other.layer(), other.mask())
            && !self.skips(id)
    }

    /// Visits each body of one index that it interacts with, and whose bounds overlap `area`.
    #[inline(always)]
    pub(crate) fn visit(
        &self,
        kind: IndexKind,
        area: Bounds,
        mut visitor: impl FnMut(Candidate<'a>),
    ) {
        self.bodies.near(
            kind,
            area,
            self.layer_test(),
            #[inline(always)]
            |other| {
                if !self.skips(other.id) {
                    visitor(other);
                }
            },
        );
    }

    /// The same for all that can block it: grids, solids, and crates if it is one.
    #[inline(always)]
    pub(crate) fn visit_obstacles(&self, area: Bounds, mut visitor: impl FnMut(Candidate<'a>)) {
        let mut visit = |other: Candidate<'a>| {
            if !self.skips(other.id) {
                visitor(other);
            }
        };
        self.bodies.near(IndexKind::Grids, area, self.layer_test(), &mut visit);
        self.bodies.near(IndexKind::Solids, area, self.layer_test(), &mut visit);
        if self.meets_crates {
            self.bodies.near(IndexKind::Crates, area, self.layer_test(), &mut visit);
        }
    }

    /// Where going `distance` in `dir` from `from` ends early, if nothing gives way.
    #[inline(never)]
    pub(crate) fn sweep(&self, from: Bounds, dir: Dir, distance: Pixels) -> Option<Stop> {
        let room = self.bodies.extent().room(from, dir);
        let mut nearest = (room < distance).then_some(Stop { free: room, other: None });
        if room > 0 && distance > 0 {
            self.offer_bodies(&mut nearest, from, dir, distance.min(room));
        }
        nearest
    }

    /// The part of a sweep that knows no edge of the world. `distance` is at least 1.
    #[inline(always)]
    pub(super) fn offer_bodies(
        &self,
        nearest: &mut Option<Stop>,
        from: Bounds,
        dir: Dir,
        distance: Pixels,
    ) {
        let distance = self.bodies.extent().one_lap(dir.axis(), distance);
        self.visit_obstacles(from.swept(dir, distance), |other| {
            let free = match other.id.as_actor() {
                Some(_) => other.form.sweep_as_crate(from, dir),
                None => other.form.sweep(from, dir, distance, self.counted),
            };
            if let Some(free) = free {
                Stop::offer(nearest, free, other.id);
            }
        });
    }

    /// A [`sweep`](Self::sweep), told as a hit.
    #[inline]
    pub(crate) fn probe(&self, from: Bounds, dir: Dir, distance: Pixels) -> Option<Hit> {
        let Stop { free, other } = self.sweep(from, dir, distance)?;
        Some(self.hit(other, from.shifted(dir, free), dir, free, distance))
    }

    /// The hit of a move of `distance` that went `moved`, and was stopped at `stopped` by `other`.
    #[inline(always)]
    pub(super) fn hit(
        &self,
        other: Option<BodyId>,
        stopped: Bounds,
        dir: Dir,
        moved: Pixels,
        distance: Pixels,
    ) -> Hit {
        let obstacle = other.map(|id| obstacle(self.bodies, id, stopped, dir, self.counted));
        Hit::new(obstacle, dir, moved, distance - moved)
    }

    /// The block of the body `id` that stops it at `stopped`.
    pub(super) fn blocker(&self, id: BodyId, stopped: Bounds, dir: Dir) -> Option<Found> {
        blocker(self.bodies, id, stopped, dir, self.counted)
    }
}

#[inline(never)]
fn blocker(
    bodies: &Bodies,
    id: BodyId,
    stopped: Bounds,
    dir: Dir,
    counted: Counted,
) -> Option<Found> {
    bodies.first_in_copies(id, stopped.shifted(dir, 1), |form| form.blocker(stopped, dir, counted))
}

/// Describes the body `id`, which stops a box at `stopped` from stepping in `dir`.
pub(crate) fn obstacle(
    bodies: &Bodies,
    id: BodyId,
    stopped: Bounds,
    dir: Dir,
    counted: Counted,
) -> Obstacle<BodyId> {
    let mut obstacle = Obstacle::new(id).with_tag(bodies.body(id).tag());
    obstacle.tile = match id.as_grid() {
        Some(grid) if !bodies.extent().is_wrapped() => {
            bodies.form(grid).blocker(stopped, dir, counted).and_then(|found| found.tile)
        }
        _ if bodies.tiles(id).is_some() => {
            blocker(bodies, id, stopped, dir, counted).and_then(|found| found.tile)
        }
        _ => None,
    };
    obstacle
}
