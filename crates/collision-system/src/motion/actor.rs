//! An actor's own move.

use actor_core::{Dir, Layers, Pixels, Point};

use super::follow::Follow;
use super::near_walls;
use super::pile::{Driver, Pile};
use super::steady::Lookahead;
use super::{Lifts, Mover, Options, PileMemory, Rule, Stop};
use crate::bodies::{Bodies, IndexKind};
use crate::event::Hit;
use crate::geometry::Bounds;
use crate::id::ActorId;
use crate::index::LayerTest;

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
    /// It moves nothing else, and ends there.
    Straight(Option<Stop>),
    Following(Follow),
    /// It may push, lift or carry crates.
    InPile,
}

impl<'a> ActorStep<'a> {
    #[inline(always)]
    fn mover(&self, bodies: &'a Bodies) -> Mover<'a> {
        Mover::new(bodies, self.id, self.options)
    }

    #[inline]
    pub(crate) fn way(&self, bodies: &Bodies) -> Way {
        let Self { id, dir, distance, options } = *self;
        let (body, from, mover) = (bodies.body(id), bodies.bounds(id), self.mover(bodies));
        if let Some(follow) = Follow::of(body, dir).filter(|_| !options.goes_straight) {
            let is_near =
                mover.meets_crates() && may_meet_crate(bodies, id, dir, distance, Some(follow));
            return if is_near { Way::InPile } else { Way::Following(follow) };
        }
        let stop = mover.sweep(from, dir, distance);
        // A jump lifts nothing, and a stack at rest must not be walked for each of its crates.
        let may_carry = dir != body.gravity().opposite() && stop.is_none_or(|stop| stop.free > 0);
        let may_push = body.is_pusher() && dir.axis() != body.gravity().axis() && stop.is_some();
        let mut moves_crates = false;
        if mover.meets_crates() && (may_carry || may_push) {
            let reach = bodies.extent().one_lap(dir.axis(), stop.map_or(0, |stop| stop.free));
            mover.visit(IndexKind::Crates, from.extended(dir, reach).with_rim(), |other| {
                moves_crates |= (may_push && other.body.is_pushable())
                    || (may_carry && other.form.bounds().adjoins(from));
            });
        }
        if moves_crates { Way::InPile } else { Way::Straight(stop) }
    }

    /// The hit of a move that goes [straight](Way::Straight), and where it ends.
    #[inline]
    fn straight_end(&self, bodies: &Bodies, stop: Option<Stop>) -> (Option<Hit>, Bounds) {
        let end =
            bodies.bounds(self.id).shifted(self.dir, stop.map_or(self.distance, |stop| stop.free));
        (
            stop.map(|stop| {
                self.mover(bodies).hit(stop.other, end, self.dir, stop.free, self.distance)
            }),
            end,
        )
    }

    #[inline]
    pub(crate) fn go_straight(&self, bodies: &mut Bodies, stop: Option<Stop>) -> Option<Hit> {
        let (hit, _) = self.straight_end(bodies, stop);
        bodies.advance(self.id, self.dir, stop.map_or(self.distance, |stop| stop.free));
        hit
    }

    #[inline(never)]
    pub(crate) fn follow(self, bodies: &mut Bodies, follow: Follow) -> Option<Hit> {
        let moved = near_walls::follow_in_grid(bodies, &self, follow);
        if moved == self.distance {
            return None;
        }
        let mut walk = Walk { moved, ..Walk::new(self, bodies, follow) };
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
            Way::Straight(stop) => self.straight_end(bodies, stop),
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

/// Whether another crate may touch a blocking actor anywhere that a move could take it.
#[inline(never)]
pub(super) fn may_meet_crate(
    bodies: &Bodies,
    id: ActorId,
    dir: Dir,
    distance: Pixels,
    follow: Option<Follow>,
) -> bool {
    let (from, layer) = (bodies.bounds(id), bodies.body(id).layer());
    let distance = distance.min(bodies.extent().room(from, dir));
    let mut area = from.extended(dir, distance).with_rim();
    if let Some(follow) = follow {
        area = area
            .grown(follow.down.axis(), follow.reach().saturating_mul(distance + 1).min(1 << 30));
    }
    // Its own mask is not asked, since a move may have another.
    bodies.may_have_other_near(IndexKind::Crates, area, id.0, LayerTest::mutual(layer, Layers::ALL))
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
