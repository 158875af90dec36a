use actor_core::{Actor, Axis, Fx, Layers, Rect, Solid, Trigger, Vec2};
use actor_scene::Scene;
use collision_system::{BodyId, Contact};
use fastrand::Rng;

use crate::game::{Faller, Game, Piston, Zone, showcase};

/// Plays a frame, or does something between frames, through the scene or behind its back.
fn act(scene: &mut Scene<Game>, seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let rect = Rect::new(4 * rng.i32(0..6), 4 * rng.i32(0..6), 4 * rng.i32(1..4), 4);
    let (axis, amount) = (Axis::ALL[rng.usize(..2)], Fx::ratio(rng.i32(-24..=24), 4));
    let ids: Vec<BodyId> = scene.world().bodies().map(|body| body.id()).collect();
    let parent = rng.choice(&ids).and_then(|id| id.as_solid());
    let is_roomy = ids.len() < 16;
    scene.game.hooks.clear();
    match (rng.u8(0..24), rng.choice(ids)) {
        (0..3, _) if is_roomy => {
            _ = scene.spawn_actor(Actor::new(rect).bullet().sensing(Layers(2)), Faller::default())
        }
        (3, _) if is_roomy => _ = scene.spawn_solid(Solid::new(rect), Piston(amount / 4)),
        (4, _) if is_roomy => _ = scene.spawn_solid(Solid::new(rect), ()),
        (5, _) if is_roomy => _ = scene.spawn_trigger(Trigger::new(rect), Zone::default()),
        (6, Some(id)) => scene.despawn(id).unwrap(),
        (7, Some(id)) => scene.world_mut().remove(id).unwrap(),
        (8, Some(id)) => _ = parent.map(|parent| scene.world_mut().attach(id, parent)),
        (9..16, Some(id)) => match (id.as_actor(), id.as_solid(), scene.world_mut()) {
            (Some(id), _, world) => _ = world.actor_mut(id).unwrap().move_along(axis, amount),
            (_, Some(id), world) => _ = world.solid_mut(id).unwrap().move_along(axis, amount),
            _ => {}
        },
        (16, Some(id)) => scene.edit(|cx| cx.pause(id, rng.u32(..4))).unwrap().unwrap(),
        (17, Some(id)) => scene.world_mut().body_mut(id).unwrap().set_layer(Layers(rng.u32(1..4))),
        (18, _) => _ = scene.update_layers(Layers(2)).unwrap(),
        (19, _) if rng.u8(..8) == 0 => scene.despawn_all_except(|_| rng.bool()).unwrap(),
        (19, _) if rng.u8(..8) == 0 => *scene.world_mut() = Default::default(),
        _ => _ = scene.update().unwrap(),
    }
}

type Sight = (Vec<(BodyId, Vec2)>, Vec<Contact>, Vec<String>, u64);

fn look(scene: &Scene<Game>) -> Sight {
    let world = scene.world();
    let bodies = world.bodies().map(|body| (body.id(), body.exact_position())).collect();
    (bodies, world.contacts().to_vec(), scene.game.hooks.clone(), scene.checksum().unwrap())
}

/// Each copy, made at a random step, must give the same handles, positions, contacts, hooks and
/// checksums as the game at every later step.
fn check_copies(copy: impl Fn(&Scene<Game>, &mut Rng) -> Scene<Game>) {
    for game in 0..60 {
        let rng = &mut Rng::with_seed(game);
        let (mut scene, mut copies) = (Scene::default(), Vec::new());
        for step in 0..300 {
            if rng.u8(0..15) == 0 {
                copies.push((step, copy(&scene, rng)));
            }
            let seed = rng.u64(..);
            act(&mut scene, seed);
            let expected = look(&scene);
            for (start, copy) in &mut copies {
                act(copy, seed);
                assert_eq!(look(copy), expected, "game {game}, step {step}, copied at {start}");
            }
        }
    }
}

#[test]
fn a_snapshot_plays_on_alike() {
    check_copies(|scene, _| scene.clone());
}

#[test]
fn a_snapshot_restored_over_another_scene_plays_on_alike() {
    check_copies(|scene, rng| {
        let mut buffer = Scene::default();
        (0..rng.u32(..100)).for_each(|_| act(&mut buffer, rng.u64(..)));
        buffer.clone_from(scene);
        buffer
    });
}

#[test]
fn a_compact_save_plays_on_alike() {
    check_copies(|scene, _| postcard::from_bytes(&postcard::to_allocvec(scene).unwrap()).unwrap());
}

#[test]
fn a_snapshot_of_a_json_save_plays_on_alike() {
    check_copies(|scene, _| {
        Scene::clone(&serde_json::from_str(&serde_json::to_string(scene).unwrap()).unwrap())
    });
}

#[test]
fn watching_bodies_changes_no_checksum_or_save() {
    let rng = &mut Rng::with_seed(1);
    let (mut plain, mut watched) = (Scene::default(), Scene::<Game>::default());
    for _ in 0..3000 {
        let ids: Vec<BodyId> = watched.world().bodies().map(|body| body.id()).collect();
        ids.into_iter().for_each(|id| watched.world_mut().watch(id).unwrap());
        let seed = rng.u64(..);
        act(&mut plain, seed);
        act(&mut watched, seed);
        assert_eq!(look(&watched), look(&plain));
        assert_eq!(postcard::to_allocvec(&watched), postcard::to_allocvec(&plain));
    }
}

#[test]
fn a_reused_buffer_and_a_checksum_allocate_nothing() {
    let mut scene = showcase();
    let id = scene.behaviors::<Zone>().next().unwrap().0;
    let mut paused = scene.clone();
    paused.edit(|cx| cx.pause(id, 3)).unwrap().unwrap();
    let mut buffer = scene.clone();
    let rollback = || {
        buffer.clone_from(&scene);
        scene.clone_from(&buffer);
        assert_eq!(scene.checksum().unwrap(), buffer.checksum().unwrap());
        assert_ne!(scene.checksum().unwrap(), paused.checksum().unwrap());
    };
    assert_eq!(allocation_counter::measure(rollback).count_total, 0);
}
