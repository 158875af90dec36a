//! Queries and forgiveness against brute force.

use actor_core::{Axis, Body, Dir, Layers, Point, Rect, Solid};
use collision_system::{ActorId, BodyId, CollisionSystem, Correction, Filter, Tile};
use fastrand::Rng;

use crate::model::Model;
use crate::real::Real;
use crate::script::{Mix, Op, check_scripts, pick, random_point, random_script, same};

fn worlds() -> impl Iterator<Item = (Rng, CollisionSystem)> {
    (0..100).map(|seed| {
        let mut real = Real::default();
        random_script(seed, Mix::PLAIN).iter().take(120).for_each(|op| drop(real.play(op)));
        (Rng::with_seed(seed), real.world)
    })
}

/// Every rectangle of every enabled body on `mask`, as a solid.
fn shapes(world: &CollisionSystem, mask: Layers) -> Vec<(BodyId, Solid)> {
    let mut shapes = Vec::new();
    for body in world.bodies().filter(|body| body.is_enabled() && body.layer().intersects(mask)) {
        let mut add = |rect, face: Option<Dir>| {
            shapes.push((
                body.id(),
                face.map_or(Solid::new(rect), |face| Solid::new(rect).one_way(face)),
            ));
        };
        match body.id().as_grid() {
            Some(grid) => world.grid(grid).unwrap().tiles().for_each(|(_, rect, tile)| {
                add(rect, if let Tile::OneWay(face) = tile { Some(face) } else { None });
            }),
            None => add(body.rect(), body.one_way_face()),
        }
    }
    shapes
}

fn random_rect(rng: &mut Rng, sizes: &[i32]) -> Rect {
    let at = random_point(rng);
    Rect::new(at.x, at.y, pick(rng, sizes), pick(rng, sizes))
}

#[test]
fn overlapping_finds_what_a_scan_finds_oldest_first() {
    for (mut rng, world) in worlds() {
        for _ in 0..30 {
            let (area, mask) = (random_rect(&mut rng, &[1, 9, 60, 400]), Layers(rng.u32(1..16)));
            let found =
                shapes(&world, mask).into_iter().filter(|(_, shape)| shape.rect().intersects(area));
            let mut expected: Vec<_> = found.map(|(id, _)| id).collect();
            expected.dedup();
            assert_eq!(
                Vec::from_iter(world.overlapping(area, Filter::ALL.with_mask(mask))),
                expected
            );
            assert_eq!(world.overlaps_any(area, Filter::ALL.with_mask(mask)), !expected.is_empty());
        }
    }
}

#[test]
fn a_cast_equals_its_single_steps() {
    for (mut rng, world) in worlds() {
        let shapes = shapes(&world, Layers::ALL);
        for _ in 0..30 {
            let (start, offset) = (random_rect(&mut rng, &[1, 1, 4]), random_point(&mut rng));
            let (run, all) = (offset.x.abs(), offset.x.abs() + offset.y.abs());
            let mut mover = Body::new(start);
            let expected = (1..=all).find_map(|step| {
                let is_sideways = (step * run + all / 2) / all > (mover.rect().x - start.x).abs();
                let axis = if is_sideways { Axis::X } else { Axis::Y };
                let dir = axis.dir(offset.along(axis)).unwrap();
                let blocker = shapes.iter().find(|(_, shape)| shape.blocks(&mover, dir));
                let hit =
                    blocker.map(|&(id, _)| (Some(id), mover.rect().position(), dir.opposite()));
                mover.collider_mut().rect = mover.rect().translated(dir.offset(1));
                hit
            });
            let found = world.box_cast(start, offset, Filter::ALL).unwrap();
            assert_eq!(found.map(|hit| (hit.other, hit.position, hit.face)), expected);
        }
    }
}

fn actor_ids(world: &CollisionSystem) -> Vec<ActorId> {
    world.actors().map(|actor| actor.id()).collect()
}

#[test]
fn a_nudge_finds_the_nearest_free_spot() {
    for (_, mut world) in worlds() {
        for id in actor_ids(&world) {
            let mut actor = world.actor_mut(id).unwrap();
            let offsets = (-7..=7).flat_map(|y| (-7..=7).map(move |x| Point::new(x, y)));
            let free = offsets.filter(|&offset| actor.collision_detect(offset).is_none());
            let expected = free.min_by_key(|offset| offset.x.pow(2) + offset.y.pow(2));
            assert_eq!(actor.nudge(7).ok(), expected);
        }
    }
}

#[test]
fn a_correction_takes_the_shortest_sidestep() {
    for (mut rng, mut world) in worlds() {
        for id in actor_ids(&world).repeat(4) {
            let (dir, limit, mut stepped) =
                (pick(&mut rng, &Dir::ALL), rng.i32(0..12), world.clone());
            let across = dir.axis().cross();
            for _ in 0..30 {
                let mut sidesteps = (0..=limit).flat_map(|length| [-length, length]);
                let tried = sidesteps.find_map(|pixels| {
                    let mut trial = stepped.clone();
                    let mut actor = trial.actor_mut(id).unwrap();
                    let hit = actor
                        .move_exact(across, pixels)
                        .or_else(|| actor.move_exact(dir.axis(), dir.sign()));
                    hit.is_none().then_some(trial)
                });
                let Some(trial) = tried else { break };
                stepped = trial;
            }
            let mut actor = world.actor_mut(id).unwrap();
            actor.clear_remainder(dir.axis());
            actor.move_correcting(dir.axis(), (30 * dir.sign()).into(), Correction::within(limit));
            assert_eq!(actor.rect(), stepped.actor(id).unwrap().rect());
        }
    }
}

#[test]
fn queries_and_parts_see_the_pixels_of_terrain() {
    check_scripts(Mix::TERRAIN, 60, |script| {
        let (mut real, mut model, rng) =
            (Real::default(), Model::default(), &mut Rng::with_seed(0));
        for op in script.iter().filter(|op| !matches!(op, Op::Move(..))) {
            real.play(op);
            model.play(op);
        }
        for _ in 0..40 {
            let (area, offset) = (random_rect(rng, &[1, 1, 4, 9, 20]), random_point(rng));
            let found = real.world.overlapping(area, Filter::ALL).map(|id| real.name(id));
            same(&format!("overlapping {area}"), Vec::from_iter(found), model.overlapping(area))?;

            let hit = real.world.box_cast(area, offset, Filter::SOLIDS.and_one_ways()).unwrap();
            let found = hit.map(|hit| (real.name(hit.other.unwrap()), hit.position, hit.face));
            same(&format!("a cast of {area} by {offset}"), found, model.cast(area, offset))?;

            for body in real.world.bodies() {
                let seen = body.copies_in(area).map(|copy| area.translated(Point::ZERO - copy));
                let parts = seen.flat_map(|area| {
                    body.parts_in(area).filter_map(move |part| part.rect.overlap(area))
                });
                let found = parts.map(|rect| rect.w * rect.h).sum();
                let name = real.name(body.id());
                same(
                    &format!("the pixels of b{name} in {area}"),
                    found,
                    model.pixels_in(name, area),
                )?;
                let mut copies = Vec::from_iter(body.copies_in(area));
                copies.sort_by_key(|copy| (copy.y, copy.x));
                same(
                    &format!("the copies of b{name} in {area}"),
                    copies,
                    model.copies_in(name, area),
                )?;
            }
        }
        Ok(())
    });
}
