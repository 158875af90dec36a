//! What ends a solid's move early. The edge of the world stops every piece. Solids and tiles stop
//! only a stopping move.

use actor_core::{Dir, Obstacle, Pixels};

use super::{Mover, Options, Pieces};
use crate::bodies::{Bodies, IndexKind};
use crate::event::Hit;
use crate::form::{Block, Counted, Form};
use crate::geometry::Bounds;
use crate::id::BodyId;

/// The nearest hit of any piece. `passed` keeps them from hitting each other. On a tie the oldest body wins, and then the first piece.
#[inline]
pub(crate) fn first_hit(
    bodies: &Bodies,
    pieces: impl Iterator<Item = BodyId>,
    passed: Pieces<'_>,
    dir: Dir,
    distance: Pixels,
    options: Options<'_>,
) -> Option<Hit> {
    let hits = pieces.filter_map(|piece| {
        let (bounds, form) = (bodies.bounds(piece), || bodies.form(piece));
        let room = bodies.extent().room(bounds, dir);
        let edge = (room < distance).then(|| Hit::new(None, dir, room, distance - room));
        if !options.stops || piece.as_solid().is_none() || distance.min(room) < 1 {
            return edge;
        }
        let mover = Mover::new(bodies, piece, options).among(passed);
        if form().is_box() {
            mover.probe(bounds, dir, distance)
        } else {
            shaped_hit(mover, form(), dir, distance).or(edge)
        }
    });
    hits.min_by_key(|hit| (hit.moved, hit.other.is_none(), hit.other))
}

/// What the pixels of a piece that is no box would meet, apart from the edge of the world.
#[inline(never)]
fn shaped_hit(mut mover: Mover<'_>, form: Form<'_>, dir: Dir, distance: Pixels) -> Option<Hit> {
    let (own, extent, meets_one_ways) =
        (form.bounds(), mover.bodies.extent(), mover.counted.one_ways);
    let reach = extent.one_lap(dir.axis(), distance.min(extent.room(own, dir)));
    let (area, mut has_walls, mut first) = (own.extended(dir, reach), false, None);
    // `block` is what was hit. Its place puts tiles in reading order as seen from the piece.
    let mut offer = |hit: Hit, block: Bounds| {
        let order = (hit.moved, hit.other, block.y.lo, block.x.lo);
        if hit.moved < reach && first.is_none_or(|(first, _)| order < first) {
            first = Some((order, hit));
        }
    };
    // A one-way is judged against the whole piece, which may be part of the way through it.
    for kind in IndexKind::TERRAIN {
        mover.visit(kind, area, |other| {
            has_walls = has_walls || other.form.overlaps(area, Counted::SOLID);
            other.form.any_one_way(area, dir.opposite(), |one_way| {
                let mut obstacle = Obstacle::new(other.id).with_tag(other.body.tag());
                obstacle.tile = other.form.tile_at(one_way.bounds.position());
                if meets_one_ways && let Some(free) = gap_to_one_way(form, one_way, dir, reach) {
                    offer(Hit::new(Some(obstacle), dir, free, distance - free), one_way.bounds);
                }
                false
            });
        });
    }
    // A wall stops it as soon as it stops any of its rectangles. Most moves are near none.
    mover.counted = Counted::SOLID;
    for part in form.parts(own).take_while(|_| has_walls).map(|part| Bounds::of(part.rect)) {
        if let Some(hit) = mover.probe(part, dir, distance)
            && let Some(other) = hit.other
            && let Some(found) = mover.blocker(other, part.shifted(dir, hit.moved), dir)
        {
            offer(hit, found.block);
        }
    }
    first.map(|(_, hit)| hit)
}

/// How far `form` goes before a step would take it from outside `one_way` onto its pixels.
fn gap_to_one_way(
    form: Form<'_>,
    one_way: Block<'_>,
    dir: Dir,
    distance: Pixels,
) -> Option<Pixels> {
    // Seen from the piece, it is the one-way that moves, the other way.
    let parts_after = |gone: Pixels| {
        Form::Block(one_way)
            .parts(one_way.bounds)
            .map(move |part| Bounds::of(part.rect).shifted(dir, -gone))
    };
    // While two of their rectangles overlap, it is still inside. Go on to where those two part.
    let depth_after = |gone| {
        let depth = |part: Bounds| {
            form.parts(part).map(|own| -part.gap_to(Bounds::of(own.rect), dir)).max()
        };
        parts_after(gone).find_map(depth)
    };
    let mut outside: Pixels = 0;
    while let Some(depth) = depth_after(outside) {
        outside = outside.checked_add(depth).filter(|&gone| gone < distance)?;
    }
    let (back, left) = (dir.opposite(), distance - outside);
    let near = parts_after(outside).filter(|part| part.swept(back, left).overlaps(form.bounds()));
    Some(outside + near.filter_map(|part| form.steps_to_touch(part, back, left)).min()? - 1)
}
