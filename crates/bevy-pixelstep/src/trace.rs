use std::borrow::Cow;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::InternedScheduleLabel;
use pixelstep::trace::Trace;

use crate::plugin::Internal;
use crate::{Bodies, BodyQuery, PixelWorld};

/// A resource that records each step in its [`Trace`] for as long as it exists, including frozen
/// steps.
///
/// The trace follows the entities that are [`Traced`]. Its `Display` is the text for a snapshot test.
#[derive(Resource, Clone, Debug, Default)]
pub struct PixelTrace(pub Trace);

/// Makes the [`PixelTrace`] follow this entity's body under a name. A later entity with the same
/// name continues the same track, as after a respawn.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect), reflect(Clone, Component, Debug))]
pub struct Traced(Cow<'static, str>);

impl Traced {
    /// Returns a component that has the entity's body followed under this name.
    pub fn new(name: impl Into<Cow<'static, str>>) -> Self {
        Self(name.into())
    }
}

pub(crate) fn build(app: &mut App, schedule: InternedScheduleLabel) {
    // Following comes before the moves, to have the starting places and to log the first hits.
    let systems =
        (follow.in_set(Internal::BeforeInput), (follow, record).chain().in_set(Internal::Record));
    app.add_systems(schedule, systems.distributive_run_if(resource_exists::<PixelTrace>));
}

fn follow(
    mut trace: ResMut<PixelTrace>,
    mut bodies: Bodies,
    traced: BodyQuery<(Entity, &Traced)>,
) -> Result {
    for (entity, Traced(name)) in traced.iter() {
        let id = bodies.id(entity)?;
        trace.0.follow(bodies.world_mut(), name, id).map_err(BevyError::error)?;
    }
    Ok(())
}

fn record(mut trace: ResMut<PixelTrace>, world: Res<PixelWorld>) {
    trace.0.record(&*world);
}
