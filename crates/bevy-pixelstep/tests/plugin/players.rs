use bevy::prelude::*;
use bevy_pixelstep::prelude::*;
use px::controller::{Extension, Jump, PlayerCx, Tuning};

use crate::{Testing, app, app_with, at, errors, player_on_floor, solid};

fn hold(app: &mut App, player: Entity, buttons: Buttons) {
    app.world_mut().get_mut::<Platformer>(player).unwrap().input = buttons;
}

#[test]
fn observers_hear_of_a_jump_and_its_landing() {
    let mut app = app();
    app.watch::<PlayerReport>();
    let player = player_on_floor(&mut app, Platformer::default());
    hold(&mut app, player, Buttons::JUMP);
    app.steps(60);
    let [jump, landing] = app.seen::<PlayerReport>()[..] else { panic!("two things happen") };
    assert_eq!((jump.entity, jump.report.jumped), (player, Some(Jump::Ground)));
    assert!(landing.report.landed.is_some());
}

#[test]
fn the_players_body_follows_its_tuning() {
    let mut tuning = Tuning::default();
    (tuning.body.width, tuning.body.height) = (12, 20);
    let mut app = app();
    let player = player_on_floor(&mut app, Platformer::new(tuning));
    app.steps(1);
    assert_eq!(app.rect(player), px::Rect::new(-6, -20, 12, 20));
}

/// How far a lift and a second, falling player get in the four steps from a dash.
fn progress_during_a_dash(mut app: App) -> (i32, bool) {
    let dasher = player_on_floor(&mut app, Platformer::default());
    let other = app.spawn((PixelBody::player(), Platformer::default(), at(0.0, 500.0)));
    let lift = app.spawn(solid(0, -100, 8, 8));
    app.steps(20);
    app.drive(lift, fx!(1), fx!(0));
    hold(&mut app, dasher, Buttons::DASH);
    app.steps(1);
    let before = app.rect(other);
    app.steps(3);
    (app.rect(lift).x, app.rect(other) != before)
}

#[test]
fn a_dash_freezes_the_world_unless_that_is_switched_off() {
    assert_eq!(progress_during_a_dash(app()), (1, false));
    let plugin = PixelstepPlugin::default().without_world_freeze();
    assert_eq!(progress_during_a_dash(app_with(plugin)), (4, true));
}

#[derive(Clone, Default)]
struct Jetpack {
    fuel: u32,
}

impl Extension for Jetpack {
    fn update(&mut self, player: &mut PlayerCx<'_>) {
        if let Some(fuel) = self.fuel.checked_sub(1) {
            self.fuel = fuel;
            player.set_speed(px::Vec2::new(fx!(0), fx!(-120)));
        }
    }
}

#[test]
fn a_stored_extension_runs_and_can_be_changed() {
    let mut app = app();
    let player =
        player_on_floor(&mut app, Platformer::default().with_extension(Jetpack::default()));
    app.steps(2);
    let mut platformer = app.world_mut().get_mut::<Platformer>(player).unwrap();
    assert!(platformer.extension::<()>().is_none());
    platformer.extension_mut::<Jetpack>().unwrap().fuel = 10;
    app.steps(4);
    assert_eq!(
        app.world().get::<Platformer>(player).unwrap().extension::<Jetpack>().unwrap().fuel,
        6
    );
    assert!(app.rect(player).bottom() < -4);
}

#[test]
fn a_manual_player_runs_once_with_an_extension_that_borrows_from_the_ecs() {
    #[derive(Resource, Default)]
    struct Updates(u32);
    struct Counting<'a>(&'a mut Updates);
    impl Extension for Counting<'_> {
        fn update(&mut self, _: &mut PlayerCx<'_>) {
            self.0.0 += 1;
        }
    }
    fn play(
        mut bodies: Bodies,
        mut players: BodyQuery<(Entity, &mut Platformer)>,
        mut updates: ResMut<Updates>,
    ) -> Result {
        for (entity, mut player) in players.iter_mut() {
            player.update_with(bodies.actor_mut(entity)?, &mut Counting(&mut updates));
        }
        Ok(())
    }

    let (mut plain, mut manual) = (app(), app());
    manual.init_resource::<Updates>().add_systems(FixedUpdate, play.in_set(PixelSystems::Players));
    let outcomes =
        [(&mut plain, Platformer::default()), (&mut manual, Platformer::default().manual())].map(
            |(app, platformer)| {
                app.watch::<PlayerReport>();
                let player = player_on_floor(app, platformer);
                hold(app, player, Buttons::RIGHT | Buttons::JUMP);
                app.steps(10);
                (app.rect(player), app.seen::<PlayerReport>().len())
            },
        );
    assert_eq!(outcomes[0], outcomes[1]);
    assert_eq!(manual.world().resource::<Updates>().0, 10);
}

#[test]
fn a_platformer_on_a_solid_is_an_error() {
    let mut app = app();
    app.spawn((PixelBody::solid(8, 8), Platformer::default()));
    app.steps(1);
    assert!(errors()[0].contains("solid, not actor"));
}
