use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_pixelstep::prelude::*;

use crate::{Testing, app, player_on_floor};

/// What the player held in each step.
#[derive(Resource, Default)]
struct Held(Vec<Buttons>);

fn app_at(frames_per_second: u32) -> App {
    let mut app = app();
    let note = |player: Single<&Platformer>, mut held: ResMut<Held>| held.0.push(player.input);
    app.add_plugins(InputPlugin)
        .insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / frames_per_second,
        ))
        .init_resource::<Held>()
        .add_systems(FixedUpdate, note.in_set(PixelSystems::Players));
    player_on_floor(&mut app, (Platformer::default(), KeyBindings::default()));
    app
}

fn key(app: &mut App, key_code: KeyCode, state: ButtonState) {
    let (logical_key, window) = (Key::Space, Entity::PLACEHOLDER);
    let input = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
    app.world_mut().write_message(input);
}

fn tap(app: &mut App) {
    key(app, KeyCode::KeyC, ButtonState::Pressed);
    key(app, KeyCode::KeyC, ButtonState::Released);
}

fn presses(app: &App) -> usize {
    let held = &app.world().resource::<Held>().0;
    held.chunk_by(|a, b| a.jump() == b.jump()).filter(|run| run[0].jump()).count()
}

fn latest(app: &App) -> Buttons {
    *app.world().resource::<Held>().0.last().unwrap()
}

#[test]
fn no_tap_is_lost_at_30_60_or_144_frames_a_second() {
    for rate in [30, 60, 144] {
        let (mut app, mut random) = (app_at(rate), fastrand::Rng::with_seed(1));
        for _ in 0..100 {
            key(&mut app, KeyCode::KeyC, ButtonState::Pressed);
            // With no frame here, the key goes down and up between two pictures.
            app.steps(random.u32(0..3));
            key(&mut app, KeyCode::KeyC, ButtonState::Released);
            app.steps(random.u32(1..=rate / 10));
        }
        app.steps(rate / 2);
        assert_eq!(presses(&app), 100, "at {rate} frames a second");
    }
}

#[test]
fn each_shortest_tap_is_a_jump() {
    for rate in [30, 144] {
        let mut app = app_at(rate);
        app.watch::<PlayerReport>();
        for _ in 0..10 {
            tap(&mut app);
            app.steps(rate / 2 + 1);
        }
        let reports = app.seen::<PlayerReport>();
        assert_eq!(reports.iter().filter(|event| event.report.jumped.is_some()).count(), 10);
    }
}

#[test]
fn a_second_has_sixty_steps_unless_the_game_keeps_its_own_clock() {
    let mut app = app_at(144);
    app.steps(1441);
    assert_eq!(app.pixels().frame(), 600);
    let app = crate::app_with(PixelstepPlugin::new(FixedUpdate));
    assert_eq!(app.world().resource::<Time<Fixed>>().timestep(), Duration::from_secs(1) / 64);
}

#[test]
fn keys_are_released_when_the_window_loses_the_focus() {
    let mut app = app_at(30);
    key(&mut app, KeyCode::ArrowRight, ButtonState::Pressed);
    app.steps(2);
    assert_eq!(latest(&app), Buttons::RIGHT);
    app.world_mut().write_message(KeyboardFocusLost);
    app.steps(2);
    assert_eq!(latest(&app), Buttons::NONE);
}

#[test]
fn a_respawned_player_gets_the_keys_that_are_already_down_beside_a_gamepad() {
    let mut app = app_at(30);
    key(&mut app, KeyCode::ArrowRight, ButtonState::Pressed);
    app.steps(3);
    let ecs = app.world_mut();
    let player = ecs.query_filtered::<Entity, With<Platformer>>().single(ecs).unwrap();
    ecs.despawn(player);
    let player = app.spawn((PixelBody::player(), Platformer::default(), KeyBindings::default()));
    app.world_mut().get_mut::<LatchedInput>(player).unwrap().hold(Buttons::GRAB);
    app.steps(2);
    assert_eq!(latest(&app), Buttons::RIGHT | Buttons::GRAB);
}

#[test]
fn taps_during_either_kind_of_pause_are_dropped() {
    #[derive(Resource)]
    struct Paused;
    let mut app = app_at(30);
    app.configure_sets(FixedUpdate, PixelSystems::Step.run_if(not(resource_exists::<Paused>)));

    app.insert_resource(Paused);
    tap(&mut app);
    app.steps(2);
    app.world_mut().remove_resource::<Paused>();
    app.world_mut().resource_mut::<Time<Virtual>>().pause();
    tap(&mut app);
    app.steps(2);
    assert_eq!(app.pixels().frame(), 0);
    app.world_mut().resource_mut::<Time<Virtual>>().unpause();
    app.steps(5);
    assert_eq!(presses(&app), 0);
    tap(&mut app);
    app.steps(2);
    assert_eq!(presses(&app), 1);
}
