//! The early exits of an actor's move. Most steps are short, and inside one grid with nothing else
//! near, so that the grid's tiles are the whole answer.
//!
//! Each exit gives up at anything that it does not know, and the [sweep](super::sweep) then does the
//! work. So a new feature need not know these.

use actor_core::{Axis, Dir, Obstacle, Pixels};

use super::follow::Follow;
use super::{ActorStep, Mover, Options, Stop};
use crate::bodies::{Bodies, HomeGrid, IndexKind};
use crate::event::Hit;
use crate::form::{Counted, Patch};
use crate::geometry::{Bounds, by_sign, heading};
use crate::id::{ActorId, GridId};
use crate::index::LayerTest;

/// A longer step could overflow a coordinate before the edge of the world has cut it short.
const LONGEST_STEP: Pixels = 1 << 16;
/// A follower's longer move is left to the code that skips level ground.
const LONGEST_WALK: Pixels = 8;

/// The grid that holds `area`, if the actor meets it as it usually does.
#[inline(always)]
fn grid_around<'a>(
    bodies: &'a Bodies,
    id: ActorId,
    area: Bounds,
    options: &Options<'_>,
) -> Option<HomeGrid<'a>> {
    let body = bodies.body(id);
    if options.changes_whom_it_meets || !body.is_enabled() {
        return None;
    }
    bodies.home_grid(area, LayerTest::of(body))
}

/// Whether a solid may be in `area`, which is inside the remembered grid.
#[inline(always)]
fn may_meet_solid(bodies: &Bodies, id: ActorId, area: Bounds) -> bool {
    bodies.may_have_near(IndexKind::Solids, area, LayerTest::of(bodies.body(id)))
}

/// Whether a crate may touch the actor before, during or after a short step.
#[inline(always)]
fn may_touch_crate(bodies: &Bodies, id: ActorId, axis: Axis, pixels: Pixels) -> bool {
    let (body, from) = (bodies.body(id), bodies.bounds(id));
    bodies.has_other_crates(id) && {
        let area = from.extended(heading(axis, pixels), pixels.abs()).with_rim();
        bodies.may_have_other_near(IndexKind::Crates, area, id.0, LayerTest::of(body))
    }
}

/// Makes an actor's steps if only one grid can play a part, and gives their hit. `None` moves nothing.
/// This is inlined where the axis is a constant, and does not branch on the sign of `pixels`.
#[inline(always)]
pub(crate) fn step_among_walls(
    bodies: &mut Bodies,
    id: ActorId,
    axis: Axis,
    pixels: Pixels,
    options: &Options<'_>,
) -> Option<Option<Hit>> {
    if Follow::of(bodies.body(id), axis.positive()).is_some()
        || !(-LONGEST_STEP..LONGEST_STEP).contains(&pixels)
    {
        return None;
    }
    let from = bodies.bounds(id);
    let way = from.swept_by(axis, pixels);
    let HomeGrid { id: grid, origin, tiles } = grid_around(bodies, id, way, options)?;
    if may_meet_solid(bodies, id, way) || may_touch_crate(bodies, id, axis, pixels) {
        return None;
    }
    let Some(strip) = tiles.strip(from.relative_to(origin), axis, pixels) else {
        let step =
            ActorStep { id, dir: heading(axis, pixels), distance: pixels.abs(), options: *options };
        return Some(step_in_grid(bodies, &step, GridId(grid)));
    };
    if strip.is_clear() {
        bodies.translate(id, axis, pixels);
        return Some(None);
    }
    let dir = heading(axis, pixels);
    let (free, tile) = strip.first_wall(dir)?;
    let obstacle = Obstacle::new(grid).with_tag(bodies.body(GridId(grid)).tag()).with_tile(tile);
    if free > 0 {
        bodies.translate(id, axis, by_sign(dir, free, -free));
    }
    Some(Some(Hit::new(Some(obstacle), dir, free, pixels.abs() - free)))
}

/// The same among tiles of any kind. The sweep would find only this grid, so it is asked at once.
#[inline(never)]
fn step_in_grid(bodies: &mut Bodies, step: &ActorStep<'_>, grid: GridId) -> Option<Hit> {
    let (from, counted) = (bodies.bounds(step.id), Counted::by(bodies.body(step.id)));
    let free = bodies.form(grid).sweep(from, step.dir, step.distance, counted);
    step.go_straight(bodies, free.map(|free| Stop { free, other: Some(grid.0) }))
}

/// Whether an actor's step towards `side` is blocked.
#[inline(always)]
pub(crate) fn is_blocked(bodies: &Bodies, id: ActorId, side: Dir, options: &Options<'_>) -> bool {
    #[inline(never)]
    fn by_anything(bodies: &Bodies, id: ActorId, side: Dir, options: &Options<'_>) -> bool {
        Mover::new(bodies, id, *options).sweep(bodies.bounds(id), side, 1).is_some()
    }
    let (from, axis, pixels) = (bodies.bounds(id), side.axis(), side.sign());
    let way = from.swept_by(axis, pixels);
    if let Some(HomeGrid { origin, tiles, .. }) = grid_around(bodies, id, way, options) {
        let (solids, crates) = (may_meet_solid(bodies, id, way), bodies.has_other_crates(id));
        let inside = from.relative_to(origin);
        let by_tiles = match tiles.strip(inside, axis, pixels) {
            Some(strip) => !strip.is_clear(),
            None => tiles.sweep(inside, side, 1, Counted::by(bodies.body(id))).is_some(),
        };
        // The usual answer needs no branch on the walls, which a crowd would mispredict.
        if !solids && !crates {
            return by_tiles;
        } else if by_tiles {
            return true;
        } else if !solids && !may_touch_crate(bodies, id, axis, pixels) {
            return false;
        }
    }
    by_anything(bodies, id, side, options)
}

/// Makes the first pixels of a follower's move that has no crate near, for as long as only walls and
/// slopes play a part and none blocks it. Gives how many those are.
#[inline(always)]
pub(super) fn follow_in_grid(bodies: &mut Bodies, step: &ActorStep<'_>, follow: Follow) -> Pixels {
    match follow.down {
        // With a constant direction, the usual case compiles to much less.
        Dir::Down => walk(bodies, step, Follow { down: Dir::Down, ..follow }),
        _ => walk_under_any_gravity(bodies, step, follow),
    }
    .unwrap_or(0)
}

#[inline(never)]
fn walk_under_any_gravity(
    bodies: &mut Bodies,
    step: &ActorStep<'_>,
    follow: Follow,
) -> Option<Pixels> {
    walk(bodies, step, follow)
}

#[inline(always)]
fn walk(bodies: &mut Bodies, step: &ActorStep<'_>, follow: Follow) -> Option<Pixels> {
    let (id, distance, down) = (step.id, step.distance, follow.down);
    if distance > LONGEST_WALK || bodies.keeps_path(id.0) {
        return None;
    }
    let (start, across, forward) = (bodies.bounds(id), down.axis().cross(), step.dir.sign());
    let (width, height) = (start.along(across).len(), start.along(down.axis()).len());
    // As far above and below its start as its last pixel can look.
    let margin = (follow.reach() - 1) * distance + 1;
    let area = start.extended(heading(across, forward), distance).grown(down.axis(), margin);
    let HomeGrid { origin, tiles, .. } = grid_around(bodies, id, area, &step.options)?;
    if may_meet_solid(bodies, id, area) {
        return None;
    }
    let mut patch = Patch::EMPTY;
    patch.read(tiles, area.relative_to(origin), down)?;

    let (mut left, mut top) = (start.along(across).lo - area.along(across).lo, margin);
    // In the air, there is nothing to follow.
    let mut moved = if patch.rows(0, width + distance).are_all_free() { distance } else { 0 };
    let mut here = patch.rows(left, width);
    let ground = |free: Option<Pixels>| free.map(|free| Stop { free, other: None });
    while moved < distance {
        let next = patch.rows(left + forward, width);
        let footing = follow.footing(|distance| ground(here.gap_below(top, height, distance)));
        let fits = |&rise: &Pixels| {
            next.are_free(top - rise, height)
                && (rise == 0 || here.are_free(top - rise, height + rise - 1))
        };
        let Some(rise) = (0..footing.highest_rise + 1).find(fits) else { break };
        top -= rise;
        if footing.is_grounded {
            top += follow.sink(|distance| ground(next.gap_below(top, height, distance)));
        }
        (left, here, moved) = (left + forward, next, moved + 1);
    }
    if moved > 0 {
        bodies.translate(id, across, moved * forward);
    }
    if top != margin {
        bodies.translate(id, down.axis(), (top - margin) * down.sign());
    }
    Some(moved)
}
