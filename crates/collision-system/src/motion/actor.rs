//! An actor's own move.

use actor_core::{Dir, Pixels, Point};

use super::follow::Follow;
use super::pile::{Driver, Pile};
use super::steady::Lookahead;
use super::{Lifts, Mover, Options, PileMemory, Rule};
use crate::bodies::{Bodies, IndexKind};
use crate::event::Hit;
use crate::geometry::Bounds;
use crate::id::{ActorId, BodyId};

/// The whole pixels of one move. `distance` is at least 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ActorStep<'a> {
    pub(crate) id: ActorId,
    pub(crate) dir: Dir,
    pub(crate) distance: Pixels,
    pub(crate) options: Options<'a>,
}

/// How much of the rules a move needs. Each is a special case of the next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Way {
    Straight,
    Following(Follow),
    /// It may push, lift or carry crates.
    InPile,
}

impl<'a> ActorStep<'a> {
    #[inline(always)]
    fn mover(&self, bodies: &'a Bodies) -> Mover<'a, impl Fn(BodyId) -> bool + Copy + use<'a>> {
        Mover::new(bodies, self.id, self.options)
    }

    #[inline(always)]
    pub(crate) fn way(&self, bodies: &Bodies) -> Way {
        let body = bodies.body(self.id);
        let follow = Follow::of(body, self.dir).filter(|_| !self.options.goes_straight);
        if body.is_blocking() && Self::may_move_crates(*self, bodies, follow) {
            Way::InPile
        } else {
            follow.map_or(Way::Straight, Way::Following)
        }
    }

    #[inline(never)]
    fn may_move_crates(self, bodies: &Bodies, follow: Option<Follow>) -> bool {
        let Self { id, dir, distance, .. } = self;
        let (body, from, mover) = (bodies.body(id), bodies.bounds(id), self.mover(bodies));
        if !mover.has_crate_near(from, dir, distance, follow) {
            return false;
        }
        // A jump lifts nothing, and a stack at rest must not be walked for each of its crates.
        let pushes = body.is_pusher() && dir.axis() != body.gravity().axis();
        follow.is_some()
            || pushes
            || (dir != body.gravity().opposite() && mover.sweep(from, dir, 1).is_none())
    }

    /// What a move that goes [straight](Way::Straight) hits.
    #[inline(always)]
    fn straight_hit(&self, bodies: &Bodies) -> Option<Hit> {
        let (Self { dir, distance, .. }, from, mover) =
            (*self, bodies.bounds(self.id), self.mover(bodies));
        let stop = mover.sweep_inline(from, dir, distance)?;
        Some(mover.hit(stop.other, from.shifted(dir, stop.free), dir, stop.free, distance))
    }

    #[inline(always)]
    pub(crate) fn go_straight(&self, bodies: &mut Bodies) -> Option<Hit> {
        let hit = self.straight_hit(bodies);
        bodies.advance(self.id, self.dir, hit.map_or(self.distance, |hit| hit.moved));
        hit
    }

    #[inline(never)]
    pub(crate) fn follow(self, bodies: &mut Bodies, follow: Follow) -> Option<Hit> {
        let mut walk = Walk::new(self, bodies, follow);
        while let Some(legs) = walk.next(bodies, bodies.bounds(self.id)) {
            legs.into_iter().for_each(|(dir, length)| bodies.advance(self.id, dir, length));
        }
        walk.hit
    }

    /// Works out a move [in a pile](Way::InPile), and gives its hit and where the actor ends.
    /// [`PileMemory::apply`] then makes it.
    pub(crate) fn solve_pile(
        self,
        bodies: &Bodies,
        lifts: &Lifts,
        rule: Rule<'_>,
        memory: &mut PileMemory,
    ) -> (Option<Hit>, Bounds) {
        let Self { id, dir, distance, options } = self;
        let mut pile = Pile::new(bodies, lifts, rule, Driver::Actor(id, options), dir, memory);
        let (moved, blocker, end) =
            pile.drive_by_actor(id, bodies.extent().longest_move(dir.axis(), distance));
        (
            (moved < distance).then(|| self.mover(bodies).hit(blocker, end, dir, moved, distance)),
            end,
        )
    }

    /// What the move would hit, and where the actor would end, as seen from where it is.
    pub(crate) fn dry_run(
        self,
        bodies: &Bodies,
        lifts: &Lifts,
        rule: Rule<'_>,
    ) -> (Option<Hit>, Bounds) {
        let mut at = bodies.bounds(self.id);
        match self.way(bodies) {
            Way::Straight => {
                let hit = self.mover(bodies).probe(at, self.dir, self.distance);
                (hit, at.shifted(self.dir, hit.map_or(self.distance, |hit| hit.moved)))
            }
            Way::Following(follow) => {
                let mut walk = Walk::new(self, bodies, follow);
                while let Some(legs) = walk.next(bodies, at) {
                    at = legs.into_iter().fold(at, |at, (dir, length)| at.shifted(dir, length));
                }
                (walk.hit, at)
            }
            Way::InPile => self.solve_pile(bodies, lifts, rule, &mut PileMemory::default()),
        }
    }
}

/// A follower's move, stride by stride. The caller moves the actor, or only imagines that.
struct Walk<'a> {
    step: ActorStep<'a>,
    follow: Follow,
    moved: Pixels,
    longest: Pixels,
    lookahead: Lookahead,
    hit: Option<Hit>,
}

impl<'a> Walk<'a> {
    fn new(step: ActorStep<'a>, bodies: &Bodies, follow: Follow) -> Self {
        let longest = bodies.extent().longest_move(step.dir.axis(), step.distance);
        Self { step, follow, moved: 0, longest, lookahead: Lookahead::new(), hit: None }
    }

    /// The legs of the next stride from `at`, or `None` once the move has ended.
    #[inline]
    fn next(&mut self, bodies: &Bodies, at: Bounds) -> Option<[(Dir, Pixels); 3]> {
        let ActorStep { dir, distance, .. } = self.step;
        if self.moved == distance {
            return None;
        }
        let mover = self.step.mover(bodies).without_crates();
        let stride = match self.longest - self.moved {
            0 => Err(None),
            left => mover.stride(at, dir, left, self.follow, &mut self.lookahead),
        };
        match stride {
            Ok(stride) => {
                self.moved += stride.length;
                Some([
                    (self.follow.up(), stride.rise),
                    (dir, stride.length),
                    (self.follow.down, stride.sink),
                ])
            }
            Err(blocker) => {
                self.hit = Some(mover.hit(blocker, at, dir, self.moved, distance));
                None
            }
        }
    }
}

impl<F: Fn(BodyId) -> bool + Copy> Mover<'_, F> {
    /// Whether a crate touches anywhere that a move could take it.
    #[inline]
    pub(super) fn has_crate_near(
        &self,
        from: Bounds,
        dir: Dir,
        distance: Pixels,
        follow: Option<Follow>,
    ) -> bool {
        let extent = self.bodies.extent();
        let distance = distance.min(extent.room(from, dir));
        let mut area = from.extended(dir, distance).with_rim();
        if let Some(follow) = follow {
            area = area.grown(
                follow.down.axis(),
                follow.reach().saturating_mul(distance + 1).min(1 << 30),
            );
        }
        let mut is_near = false;
        self.visit(IndexKind::Crates, extent.one_period(area), |_| is_near = true);
        is_near
    }
}

/// Whether an actor's step towards `side` is blocked.
#[inline(always)]
pub(crate) fn is_blocked(bodies: &Bodies, id: ActorId, side: Dir, options: Options<'_>) -> bool {
    let (mover, from) = (Mover::new(bodies, id, options), bodies.bounds(id));
    // Most games ask about the floor of each actor in each frame, so that direction is a constant.
    if side == Dir::Down {
        mover.sweep_inline(from, Dir::Down, 1)
    } else {
        mover.sweep(from, side, 1)
    }
    .is_some()
}

/// The offset between the ends of the ground on one side of an actor, found by walking a copy of it
/// each way.
pub(crate) fn surface(
    bodies: &Bodies,
    id: ActorId,
    side: Dir,
    reach: u8,
    options: Options<'_>,
) -> Option<Point> {
    let (mover, start) = (Mover::new(bodies, id, options), bodies.bounds(id));
    let is_grounded = |at: &Bounds| mover.sweep(*at, side, 1).is_some();
    let follow = Follow { down: side, climb: reach.into(), stick: reach.into() };
    let end = |dir: Dir| {
        let step = |&at: &Bounds| {
            Some(mover.follow_one_pixel(at, dir, follow).ok()?.end(at, dir, follow))
                .filter(is_grounded)
        };
        core::iter::successors(Some(start), step)
            .take(usize::from(reach) + 1)
            .last()
            .unwrap_or(start)
            .position()
    };
    let along = side.axis().cross();
    is_grounded(&start).then(|| end(along.positive()) - end(along.negative()))
}
