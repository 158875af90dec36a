//! What holds for any room, any input and any tuning.

use std::collections::BTreeSet;

use actor_core::{Fx, Point, Rect, Vec2};
use fastrand::Rng;
use platformer_controller::{Bounce, Controller, Side, Tuning};

use crate::random::{mirror_input, mirror_rect, mirror_vec, random_inputs, random_room};

#[test]
fn left_mirrors_right_exactly_and_the_player_stays_out_of_walls() {
    let mut seen = BTreeSet::new();
    for seed in 0..400 {
        let mut tuning = Tuning::default();
        if seed % 2 == 1 {
            // Only a reach of more than half the width can tie at a corner.
            let correction = &mut tuning.correction;
            [correction.ceiling, correction.dash, correction.stand, correction.squish] = [9; 4];
        }
        let [mut game, mut image] = [false, true].map(|flip| random_room(seed, tuning, flip));
        for (frame, input) in random_inputs(&mut Rng::with_seed(seed), 600).into_iter().enumerate()
        {
            let (a, b) = (game.step(input, &mut ()), image.step(mirror_input(input), &mut ()));
            assert_eq!(
                (game.rect(), game.body().remainder(), a.speed, game.is_crushed),
                (
                    mirror_rect(image.rect()),
                    mirror_vec(image.body().remainder()),
                    mirror_vec(b.speed),
                    image.is_crushed
                ),
                "seed {seed}, frame {frame}"
            );
            assert_eq!((a.state, a.stamina, a.dashes), (b.state, b.stamina, b.dashes));
            if game.is_crushed {
                seen.insert("Crushed".into());
                break;
            }
            assert_eq!(
                game.body().collision_detect(Point::ZERO),
                None,
                "seed {seed}, frame {frame}"
            );
            seen.extend(a.report.jumped.map(|jump| format!("{jump:?}")));
            seen.extend(a.report.hopped.then(|| "Hop".into()));
            seen.extend(a.report.corrected.map(|_| "Corner".into()));
        }
    }
    let all =
        ["Climb", "Corner", "Crushed", "Ground", "Hop", "Hyper", "Super", "Wall", "WallBounce"];
    assert_eq!(Vec::from_iter(seen), all);
}

/// Gives each named field, now and then, one of some extreme values.
macro_rules! scramble {
    ($rng:ident, $tuning:ident, $values:expr; $($group:ident: $($field:ident)*;)*) => {$($(
        if $rng.u8(..4) == 0 {
            $tuning.$group.$field = $rng.choice($values).unwrap();
        }
    )*)*};
}

fn extreme_tuning(rng: &mut Rng) -> Tuning {
    let mut tuning = if rng.bool() { Tuning::default() } else { Tuning::celeste_2018() };
    scramble! { rng, tuning, [Fx::MIN, -Fx::ONE, Fx::ZERO, Fx::EPSILON, Fx::from(100_000), Fx::MAX];
        run: speed acceleration overspeed_decay air_factor ice_factor duck_friction;
        fall: gravity apex_speed apex_factor speed fast_speed fast_acceleration;
        jump: speed boost lift_limit_x lift_limit_y;
        air_jump: speed;
        wall: jump_speed slide_speed;
        climb: up_speed down_speed slip_speed acceleration grab_factor hop_speed_x hop_speed_y
            stamina tired_below up_cost hang_cost jump_cost;
        dash: speed end_speed end_up_factor slide_factor super_speed hyper_factor_x hyper_factor_y
            wall_bounce_speed_x wall_bounce_speed_y;
        correction: jump_through_speed stand_speed;
        bounce: big_speed small_speed side_speed_x side_speed_y rebound_speed_x rebound_speed_y;
    }
    scramble! { rng, tuning, [0, 1, u32::MAX];
        jump: hold_frames ceiling_grace_frames coyote_frames buffer_frames;
        air_jump: hold_frames;
        wall: forced_frames slide_frames retention_frames;
        climb: pause_frames hop_frames boost_frames;
        dash: freeze_frames frames refill_delay_frames cooldown_frames attack_frames
            wall_bounce_hold_frames;
        bounce: small_auto_hold_frames side_forced_frames hold_frames rebound_hold_frames;
    }
    scramble! { rng, tuning, [0, 1, u8::MAX];
        air_jump: count;
        wall: jump_reach;
        climb: reach reach_up hand_depth hop_headroom;
        dash: charges wall_bounce_reach;
        correction: ceiling dash dash_jump_through floor_snap stand squish;
        bounce: side_shift;
    }
    scramble! { rng, tuning, [0, 1, 7, u16::MAX];
        body: width height ducked_height hurtbox_height ducked_hurtbox_height;
    }
    tuning
}

#[test]
fn no_tuning_speed_or_place_makes_it_panic_or_leave_the_world() {
    let wild = [Rect::new(i32::MIN, i32::MAX, -1, i32::MAX), Rect::WORLD, Rect::default()];
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut game = random_room(seed, extreme_tuning(rng), false);
        _ = extreme_tuning(rng).set_jump(rng.i32(1..300), rng.u32(2..20));
        for input in random_inputs(rng, 200) {
            let source = rng.choice(wild).unwrap();
            let bounces =
                [Bounce::Big(source), Bounce::Small(source), Bounce::Side(source, Side::Left)];
            match rng.usize(..200) {
                kind @ 0..3 => game.bounce(bounces[kind]),
                3 => game.controller.set_speed(Vec2::new(Fx::MIN, Fx::MAX)),
                4 => *game.controller.tuning_mut() = extreme_tuning(rng),
                5 => game.body().place(Rect::WORLD.position()).unwrap(),
                _ => {}
            }
            game.step(input, &mut ());
            assert_eq!(game.rect().validate(), Ok(()), "seed {seed}");
        }
    }
}

#[test]
fn it_is_a_small_value_that_threads_can_share() {
    const fn size_of_shareable<T: Clone + Send + Sync + 'static>() -> usize {
        size_of::<T>()
    }
    assert!(size_of_shareable::<Controller>() <= 256);
}

#[test]
fn tuning_a_clone_leaves_the_original_alone() {
    let original = Controller::default();
    let mut copy = original.clone();
    copy.tuning_mut().abilities.dash = false;
    assert!(original.tuning().abilities.dash && !copy.tuning().abilities.dash);
}
