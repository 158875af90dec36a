use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_pixelstep::prelude::*;
use bevy_pixelstep::{PixelGizmos, PixelGizmosPlugin};

use crate::{Testing, actor, app, player_on_floor, solid};

fn app_at_144() -> App {
    let mut app = app();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 144));
    app
}

fn path(app: &mut App, entity: Entity, frames: u32) -> Vec<Vec2> {
    Vec::from_iter((0..frames).map(|_| {
        app.update();
        app.translation(entity)
    }))
}

#[test]
fn a_steady_body_is_drawn_at_a_steady_speed() {
    let mut app = app_at_144();
    let lift = app.spawn(solid(0, 0, 8, 8));
    app.drive(lift, fx!(3), fx!(0));
    app.steps(3);
    for pair in path(&mut app, lift, 50).windows(2) {
        assert!((pair[1].x - pair[0].x - 180.0 / 144.0).abs() < 0.001, "{pair:?}");
    }
}

#[test]
fn a_rider_does_not_wobble_on_its_lift() {
    let mut app = app_at_144();
    let (lift, rider) = (app.spawn(solid(0, 0, 32, 8)), app.spawn(actor(0, -8, 8, 8)));
    app.drive(lift, fx!(0.7), fx!(-0.3));
    app.steps(3);
    for _ in 0..200 {
        app.update();
        let gap = app.translation(rider) - app.translation(lift);
        assert!(gap.abs_diff_eq(Vec2::new(-12.0, 8.0), 0.001), "{gap}");
    }
    assert!(app.translation(rider).x > 50.0);
}

#[test]
fn a_teleport_is_not_smeared() {
    let mut app = app_at_144();
    let block = app.spawn(solid(0, 0, 8, 8));
    let teleport = move |mut bodies: Bodies| -> Result {
        if bodies.world().frame() == 5 {
            bodies.body_mut(block)?.place(px::Point::new(100, 0))?;
        }
        Ok(())
    };
    app.add_systems(FixedUpdate, teleport.in_set(PixelSystems::Solids));
    app.steps(3);
    let mut places = path(&mut app, block, 30);
    places.dedup();
    assert_eq!(places, [Vec2::new(4.0, -4.0), Vec2::new(104.0, -4.0)]);
}

#[test]
fn nothing_shakes_in_a_dash_freeze_or_a_pause() {
    let mut app = app_at_144();
    let player = player_on_floor(&mut app, Platformer::default());
    let lift = app.spawn(solid(0, -100, 8, 8));
    app.drive(lift, fx!(3), fx!(0));
    let is_playing = |world: Res<PixelWorld>| world.frame() < 20;
    app.configure_sets(FixedUpdate, PixelSystems::Step.run_if(is_playing));
    app.steps(10);
    app.world_mut().get_mut::<Platformer>(player).unwrap().input = Buttons::DASH;
    let places = path(&mut app, lift, 100);
    assert!(places.is_sorted_by_key(|place| place.x), "{places:?}");
    assert_eq!(places[99].x, 64.0);
}

#[test]
fn a_body_at_rest_leaves_its_transform_unchanged() {
    let mut app = app();
    let block = app.spawn(solid(0, 0, 8, 8));
    let stamp =
        |app: &App| app.world().entity(block).get_ref::<Transform>().unwrap().last_changed();
    app.steps(1);
    let before = stamp(&app);
    app.steps(3);
    assert_eq!(stamp(&app), before);
}

#[test]
fn gizmos_outline_the_bodies_in_their_area() {
    let mut app = app();
    app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default(), PixelGizmosPlugin))
        .init_asset::<GizmoAsset>();
    app.spawn(solid(0, 40, 32, 8));
    app.spawn(solid(500, 0, 8, 8));
    app.world_mut().resource_mut::<GizmoConfigStore>().config_mut::<PixelGizmos>().1.area =
        Some(Rect::new(f32::NEG_INFINITY, -100.0, 100.0, 1e30));
    app.steps(1);
    let assets = app.world().resource::<Assets<GizmoAsset>>();
    let lines =
        assets.iter().flat_map(|(_, asset)| asset.buffer().buffer().strip_positions.clone());
    let corners = lines.map(Vec3::truncate).filter(|corner| corner.is_finite());
    let bounds = corners.fold(Rect::EMPTY, |bounds, corner| bounds.union_point(corner));
    assert_eq!(bounds, Rect::new(0.0, -48.0, 32.0, -40.0));
}
