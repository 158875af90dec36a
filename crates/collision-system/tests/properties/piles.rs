//! Nothing enters anything without a squish, and piles move alike in any registration order.

use actor_core::{Actor, Axis, Fx, Rect, Solid};
use collision_system::{ActorId, BodyId, CollisionSystem, Filter, SolidId};
use fastrand::Rng;

use crate::real::Real;
use crate::script::{Mix, Op, check_scripts, pick, random_amount};

/// Each actor with each solid, grid and blocking actor that it is inside and should not be.
fn intrusions(world: &CollisionSystem) -> Vec<(ActorId, BodyId)> {
    let pairs = world.actors().flat_map(|actor| {
        let is_collider = move |&id: &BodyId| {
            let other = world.body(id).unwrap();
            let blocks = id.as_actor().is_none() || (actor.is_blocking() && other.is_blocking());
            actor.id() != id && actor.interacts(&other) && blocks
        };
        world
            .overlapping(actor.rect(), Filter::SOLIDS.and_actors())
            .filter(is_collider)
            .map(move |id| (actor.id(), id))
    });
    pairs.collect()
}

#[test]
fn no_actor_enters_a_box_without_a_squish() {
    check_that_nothing_intrudes(Mix { crates: true, attachments: true, ..Mix::PLAIN });
}

#[test]
fn no_actor_enters_terrain_without_a_squish() {
    check_that_nothing_intrudes(Mix { crates: true, attachments: true, ..Mix::TERRAIN });
}

fn check_that_nothing_intrudes(mix: Mix) {
    let mut squished = 0;
    check_scripts(mix, 150, |script| {
        let mut real = Real::default();
        for op in script {
            let before = matches!(op, Op::Move(..)).then(|| intrusions(&real.world));
            let squishes = real.play(op).squishes;
            squished += squishes.len();
            let Some(before) = before else { continue };
            for (actor, other) in intrusions(&real.world) {
                let is_squished = squishes.iter().any(|squish| squish.actor == real.name(actor));
                if !(before.contains(&(actor, other))
                    || (is_squished && other.as_solid().is_some()))
                {
                    return Err(format!("b{} is in b{}", real.name(actor), real.name(other)));
                }
            }
        }
        Ok(())
    });
    assert!(squished > 50, "{squished}");
}

/// Crates dropped one by one onto three lifts in a walled pit.
fn random_pile(rng: &mut Rng) -> (CollisionSystem, Vec<SolidId>, Vec<Rect>) {
    let mut empty = CollisionSystem::new();
    for wall in [
        Rect::new(-28, -90, 8, 140),
        Rect::new(116, -90, 8, 140),
        Rect::new(-20, 30, 136, 8),
        Rect::new(40, -70, 30, 8),
    ] {
        empty.add_solid(Solid::new(wall)).unwrap();
    }
    let lifts = [0, 32, 64].map(|x| empty.add_solid(Solid::new(Rect::new(x, 0, 32, 8))).unwrap());
    let mut filled = empty.clone();
    let crates = (0..rng.usize(5..30)).map(|_| {
        let rect = Rect::new(
            rng.i32(0..22) * 4,
            -1000,
            pick(rng, &[4, 8, 8, 20]),
            pick(rng, &[4, 8, 8, 12]),
        );
        let id = filled.add_actor(Actor::new(rect).blocking()).unwrap();
        filled.actor_mut(id).unwrap().move_y(2000.into());
        filled.actor(id).unwrap().rect()
    });
    (empty, lifts.to_vec(), crates.collect())
}

/// Plays random moves, removing whoever is squished, and gives where the crates were after each.
fn shake(
    mut world: CollisionSystem,
    lifts: &[SolidId],
    crates: &[ActorId],
    seed: u64,
) -> Vec<Option<Rect>> {
    let (rng, mut history) = (&mut Rng::with_seed(seed), Vec::new());
    for _ in 0..60 {
        let (axis, amount) =
            (pick(rng, &Axis::ALL), random_amount(rng).clamp((-12).into(), 12.into()));
        if rng.bool() {
            for squish in
                world.solid_mut(pick(rng, lifts)).unwrap().move_along(axis, amount).squishes.iter()
            {
                world.remove(squish.actor).unwrap();
            }
        } else if let Ok(mut pusher) = world.actor_mut(pick(rng, crates)) {
            let foreseen = pusher.dry_run(axis, amount);
            assert_eq!(pusher.move_along(axis, amount), foreseen);
        }
        assert_eq!(intrusions(&world), [], "seed {seed}");
        world.end_frame();
        history.extend(crates.iter().map(|&id| world.actor(id).ok().map(|actor| actor.rect())));
        for &id in crates {
            let _ = world.actor_mut(id).map(|mut actor| actor.move_y(Fx::ONE));
        }
    }
    history
}

#[test]
fn piles_on_lifts_never_overlap_and_ignore_registration_order() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let (empty, lifts, rects) = random_pile(rng);
        let histories = [(); 2].map(|()| {
            let (mut world, mut order) = (empty.clone(), Vec::from_iter(0..rects.len()));
            rng.shuffle(&mut order);
            let mut crates = vec![None; rects.len()];
            for name in order {
                let actor = Actor::new(rects[name]).pusher();
                crates[name] =
                    world.add_actor(if name % 5 == 0 { actor } else { actor.pushable() }).ok();
            }
            shake(world, &lifts, &Vec::from_iter(crates.into_iter().flatten()), seed)
        });
        assert!(histories[0] == histories[1], "seed {seed}");
    }
}

/// A long move must push a row as that many one-pixel moves would.
#[test]
fn a_push_equals_its_single_steps() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let (mut world, _, rects) = random_pile(rng);
        let add = |(name, rect): (usize, Rect)| {
            let mut actor = Actor::new(rect).pusher();
            actor.set_pushable(name % 7 != 0);
            actor.set_riding(actor_core::Riding::Nothing);
            world.add_actor(actor).unwrap()
        };
        let crates: Vec<_> = rects.into_iter().enumerate().map(add).collect();
        for _ in 0..10 {
            let (pusher, pixels, mut stepped) =
                (pick(rng, &crates), rng.i32(-60..60), world.clone());
            let hit = world.actor_mut(pusher).unwrap().move_exact(Axis::X, pixels);
            let mut steps = (0..pixels.abs())
                .map(|_| stepped.actor_mut(pusher).unwrap().move_exact(Axis::X, pixels.signum()));
            assert_eq!(
                hit.map(|hit| hit.other),
                steps.find_map(|hit| hit).map(|hit| hit.other),
                "seed {seed}"
            );
            assert!(world.actors().zip(stepped.actors()).all(|(a, b)| *a == *b), "seed {seed}");
        }
    }
}
