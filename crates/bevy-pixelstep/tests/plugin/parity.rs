//! An app against the same game written as a plain loop.

use bevy::prelude::*;
use bevy_pixelstep::PixelTrace;
use bevy_pixelstep::prelude::*;
use px::controller::Controller;
use px::trace::Trace;

use crate::game::{self, Score};
use crate::{Testing, app, errors};

#[derive(Debug, PartialEq)]
pub(crate) struct Run {
    /// After each step.
    pub(crate) checksums: Vec<u64>,
    pub(crate) scores: Vec<u32>,
    trace: String,
}

pub(crate) fn plain_loop(seed: u64, steps: u64) -> Result<Run> {
    let (mut world, mut trace) = (px::CollisionSystem::new(), Trace::new());
    world.add_grid(game::room())?;
    let lifts =
        game::LIFTS.map(|(rect, speed)| (world.add_solid(px::Solid::new(rect)).unwrap(), speed));
    let mut controller = Controller::default();
    let player = world.add_actor(controller.actor(game::FEET).with_layer(game::PLAYER))?;
    trace.follow(&mut world, "player", player)?;

    let (mut coins, mut score) = (Vec::<(px::TriggerId, u64)>::new(), 0);
    let (mut checksums, mut scores) = (Vec::new(), Vec::new());
    for input in (0..steps).map(|step| game::buttons(seed, step)) {
        if !controller.play_frozen_frame(input) {
            let frame = world.frame();
            controller.update(input, world.actor_mut(player)?);
            let mut squishes = Vec::new();
            for (lift, speed) in lifts {
                squishes
                    .extend(world.solid_mut(lift)?.move_x(game::lift_speed(speed, frame)).squishes);
            }
            for squish in squishes {
                if !controller.survive_squish(squish, world.actor_mut(player)?) {
                    controller.respawn(game::FEET, world.actor_mut(player)?)?;
                }
            }
            for (coin, _) in coins.extract_if(.., |&mut (_, expires)| expires == frame) {
                _ = world.remove(coin);
            }
            if let Some(rect) = game::new_coin(frame) {
                let coin = world.add_trigger(px::Trigger::new(rect).with_mask(game::COIN_MASK))?;
                coins.push((coin, frame + game::COIN_LIFE));
                if frame.is_multiple_of(4) {
                    world.attach(coin, lifts[0].0)?;
                }
            }
            for contact in world.end_frame() {
                if contact.phase == px::Phase::Begin {
                    score += 1;
                    world.remove(contact.trigger)?;
                }
            }
        }
        trace.record(&world);
        checksums.push(world.checksum());
        scores.push(score);
    }
    Ok(Run { checksums, scores, trace: trace.to_string() })
}

#[derive(Component)]
struct Glow;

/// Changes entity ids and the order of every query, and nothing that the game reads.
fn add_clutter(ecs: &mut World, random: &mut fastrand::Rng) {
    let spare = Vec::from_iter((0..random.u32(0..4)).map(|_| ecs.spawn(Transform::default()).id()));
    spare.into_iter().filter(|_| random.bool()).for_each(|entity| _ = ecs.despawn(entity));
    for entity in Vec::from_iter(ecs.query_filtered::<Entity, With<PixelBody>>().iter(ecs)) {
        match random.u8(0..3) {
            0 => _ = ecs.entity_mut(entity).insert(Glow),
            1 => _ = ecs.entity_mut(entity).remove::<Glow>(),
            _ => {}
        }
    }
}

fn in_an_app(seed: u64, steps: u64, clutter: Option<u64>) -> Run {
    let mut app = app();
    game::build(app.init_resource::<PixelTrace>(), FixedUpdate);
    let play = move |mut player: Single<&mut Platformer>, mut step: Local<u64>| {
        player.input = game::buttons(seed, *step);
        *step += 1;
    };
    app.add_systems(FixedUpdate, play.in_set(PixelSystems::Input));
    let mut random = clutter.map(fastrand::Rng::with_seed);
    let (checksums, scores) = (0..steps)
        .map(|_| {
            random.iter_mut().for_each(|random| add_clutter(app.world_mut(), random));
            app.update();
            (app.pixels().checksum(), app.world().resource::<Score>().0)
        })
        .unzip();
    Run { checksums, scores, trace: app.world().resource::<PixelTrace>().0.to_string() }
}

#[test]
fn an_app_gives_the_trace_and_checksums_of_a_plain_loop_whatever_else_it_holds() {
    for (seed, clutter) in [(1, None), (1, Some(1)), (2, Some(2)), (3, Some(3))] {
        let (expected, run) = (plain_loop(seed, 400).unwrap(), in_an_app(seed, 400, clutter));
        assert!(expected.scores[399] > 10, "{:?}", expected.scores);
        assert!(expected.checksums.windows(2).any(|pair| pair[0] == pair[1]), "a dash must freeze");
        assert_eq!(run.trace, expected.trace);
        assert_eq!(run, expected);
    }
    assert_eq!(errors(), [""; 0]);
}
