//! The one sweep: how far a box is free to go among the bodies that it interacts with.

use actor_core::{Body, Dir, Layers, Obstacle, Pixels};

use crate::bodies::{Bodies, Candidate, IndexKind, LoneGrid};
use crate::event::Hit;
use crate::form::{Counted, Found};
use crate::geometry::Bounds;
use crate::id::{BodyId, BodyKind, Handle};

/// A longer step could overflow a coordinate before the edge of the world has cut it short.
pub(super) const LONGEST_QUICK_STEP: Pixels = 1 << 16;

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

/// The bodies as one of them meets the others. `skips` names those that it passes through.
#[derive(Clone, Copy)]
pub(crate) struct Mover<'a, F> {
    pub(crate) bodies: &'a Bodies,
    layer: Layers,
    /// Empty for a disabled body, which thus meets nothing.
    mask: Layers,
    pub(crate) counted: Counted,
    meets_crates: bool,
    skips: F,
}

impl<'a> Mover<'a, ()> {
    #[inline(always)]
    pub(crate) fn new(
        bodies: &'a Bodies,
        id: impl Handle,
        options: Options<'a>,
    ) -> Mover<'a, impl Fn(BodyId) -> bool + Copy> {
        let (body, own): (_, BodyId) = (bodies.body(id), id.into());
        let Options { ignored, also_ignored, .. } = options;
        Mover {
            bodies,
            layer: body.layer(),
            mask: if body.is_enabled() {
                options.mask.unwrap_or(body.mask())
            } else {
                Layers::NONE
            },
            counted: Counted { solid: true, one_ways: !body.is_dropping() },
            meets_crates: id.kind() == BodyKind::Actor && body.is_blocking(),
            skips: move |other| {
                other == own || Some(other) == ignored || also_ignored.contains(&other)
            },
        }
    }
}

impl<'a, F: Fn(BodyId) -> bool + Copy> Mover<'a, F> {
    /// The same mover, passing through more.
    #[inline(always)]
    pub(crate) fn skipping(
        self,
        more: impl Fn(BodyId) -> bool + Copy,
    ) -> Mover<'a, impl Fn(BodyId) -> bool + Copy> {
        let Self { bodies, layer, mask, counted, meets_crates, skips } = self;
        Mover {
            bodies,
            layer,
            mask,
            counted,
            meets_crates,
            skips: move |other| skips(other) || more(other),
        }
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
    fn accepts(&self, layer: Layers, mask: Layers) -> bool {
        self.mask.intersects(layer) && mask.intersects(self.layer)
    }

    /// Whether it interacts with that body, wherever they are.
    #[inline]
    pub(crate) fn meets(&self, id: BodyId, other: &Body) -> bool {
        other.is_enabled() && self.accepts(other.layer(), other.mask()) && !(self.skips)(id)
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
            |layer, mask| self.accepts(layer, mask),
            |other| {
                if !(self.skips)(other.id) {
                    visitor(other);
                }
            },
        );
    }

    /// Where going `distance` in `dir` from `from` ends early, if nothing gives way.
    #[inline(never)]
    pub(crate) fn sweep(&self, from: Bounds, dir: Dir, distance: Pixels) -> Option<Stop> {
        match self.lone_grid(from, dir, distance) {
            Some(LoneGrid { id, origin, tiles }) => {
                let free = tiles.sweep(from.relative_to(origin), dir, distance, self.counted)?;
                Some(Stop { free, other: Some(id) })
            }
            None => self.sweep_all(from, dir, distance),
        }
    }

    /// The early exit of a sweep: most steps are inside one grid with nothing else near, and then
    /// that grid's answer is the whole answer.
    #[inline(always)]
    fn lone_grid(&self, from: Bounds, dir: Dir, distance: Pixels) -> Option<LoneGrid<'a>> {
        if self.meets_crates || !(1..LONGEST_QUICK_STEP).contains(&distance) {
            return None;
        }
        let grid = self
            .bodies
            .lone_grid(from.swept(dir, distance), |layer, mask| self.accepts(layer, mask))?;
        (!(self.skips)(grid.id)).then_some(grid)
    }

    #[inline(never)]
    fn sweep_all(&self, from: Bounds, dir: Dir, distance: Pixels) -> Option<Stop> {
        let room = self.bodies.extent().room(from, dir);
        let mut nearest = (room < distance).then_some(Stop { free: room, other: None });
        if room > 0 && distance > 0 {
            self.offer_bodies(&mut nearest, from, dir, distance.min(room));
        }
        nearest
    }

    /// The part of a sweep that knows no edge of the world. `distance` is at least 1.
    #[inline]
    pub(super) fn offer_bodies(
        &self,
        nearest: &mut Option<Stop>,
        from: Bounds,
        dir: Dir,
        distance: Pixels,
    ) {
        let distance = self.bodies.extent().one_lap(dir.axis(), distance);
        self.offer_index(IndexKind::Grids, nearest, from, dir, distance);
        self.offer_index(IndexKind::Solids, nearest, from, dir, distance);
        if self.meets_crates {
            self.visit(IndexKind::Crates, from.swept(dir, distance), |other| {
                if let Some(free) = other.form.sweep_as_crate(from, dir) {
                    Stop::offer(nearest, free, other.id);
                }
            });
        }
    }

    #[inline(always)]
    fn offer_index(
        &self,
        kind: IndexKind,
        nearest: &mut Option<Stop>,
        from: Bounds,
        dir: Dir,
        distance: Pixels,
    ) {
        self.visit(kind, from.swept(dir, distance), |other| {
            if let Some(free) = other.form.sweep(from, dir, distance, self.counted) {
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
