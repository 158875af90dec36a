//! Rollback with `bevy_ggrs`.

mod unconfirmed;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ggrs::{
    ComponentSnapshotPlugin, Rollback, RollbackApp, RollbackFrameCount, RollbackFrameRate,
    RunGgrsSystems, SaveWorld, SaveWorldSystems, Strategy,
};
use bevy_time::Time;

use crate::plugin::sync_bodies;
use crate::transform::{Smoothing, write_transforms};
use crate::{PixelBody, PixelSystems, PixelWorld, Platformer};
pub(crate) use unconfirmed::{RunningFrame, Unconfirmed};

/// Makes `bevy_ggrs` save, restore and checksum the world, the bodies and the players.
///
/// Add it beside `GgrsPlugin` and `PixelstepPlugin::new(GgrsSchedule)`, before any body is spawned.
/// Each entity with a [`PixelBody`] then gets the `Rollback` component.
#[derive(Clone, Copy, Debug, Default)]
pub struct PixelRollbackPlugin;

impl Plugin for PixelRollbackPlugin {
    fn build(&self, app: &mut App) {
        app.rollback_resource_with_clone::<PixelWorld>()
            .checksum_resource::<PixelWorld>(|world| world.checksum())
            .add_plugins(ComponentSnapshotPlugin::<KeepState>::default())
            .rollback_component_with_clone::<Platformer>()
            .checksum_component::<Platformer>(checksum_of_player)
            .register_required_components::<PixelBody, Rollback>()
            // The first save comes before the first step. A body that still waited in it would
            // read its `Transform` again after a rollback, when drawing has changed that.
            .add_systems(SaveWorld, sync_bodies().before(SaveWorldSystems::Checksum))
            .configure_sets(PreUpdate, PixelSystems::Latch.before(RunGgrsSystems))
            .add_systems(
                RunFixedMainLoop,
                follow_rollback_clock.before(write_transforms).in_set(PixelSystems::Draw),
            );
        RunningFrame::build(app);
    }
}

fn checksum_of_player(player: &Platformer) -> u64 {
    // Only floats and the like have no checksum, and a controller has none of those.
    pixelstep::checksum_of(&player.controller).unwrap_or_default()
}

/// Copies a component with its handle, which `Clone` leaves out.
struct KeepState;

impl Strategy for KeepState {
    type Target = PixelBody;
    type Stored = PixelBody;

    fn store(body: &PixelBody) -> PixelBody {
        body.with_state(body.state)
    }

    fn load(body: &PixelBody) -> PixelBody {
        Self::store(body)
    }
}

/// `bevy_ggrs` keeps its clock private, so this counts the same time and the frames that it bought.
fn follow_rollback_clock(
    time: Res<Time>,
    rate: Option<Res<RollbackFrameRate>>,
    frame: Res<RollbackFrameCount>,
    mut last_frame: Local<i32>,
    mut owed: Local<f64>,
    mut smoothing: ResMut<Smoothing>,
) {
    let rate = rate.map_or_else(RollbackFrameRate::default, |rate| *rate).0 as f64;
    let steps = f64::from(frame.0) - f64::from(std::mem::replace(&mut *last_frame, frame.0));
    *owed += time.delta_secs_f64() * rate - steps;
    // Without a session, that clock starts again whenever a frame falls due.
    *owed = if frame.0 == 0 && *owed >= 1.0 { 0.0 } else { owed.clamp(0.0, 1.0) };
    smoothing.progress = *owed;
}
