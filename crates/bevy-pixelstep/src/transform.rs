//! Writes each body's place into its entity's `Transform`.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;
use pixelstep::Fx;
use pixelstep::draw::Interpolation;

use crate::hierarchy::Hierarchy;
use crate::space::anchor_of;
use crate::{PixelBody, PixelWorld};

/// What drawing needs to know of the latest step. It is no part of the simulation.
#[derive(Resource, Debug)]
pub(crate) struct Smoothing {
    is_on: bool,
    interpolation: Interpolation,
    /// How much of the time to the next step has passed, from 0 to 1.
    pub(crate) progress: f64,
}

impl Smoothing {
    pub(crate) fn new(is_on: bool) -> Self {
        Self { is_on, interpolation: Interpolation::default(), progress: 1.0 }
    }
}

pub(crate) fn note_step(world: Res<PixelWorld>, mut smoothing: ResMut<Smoothing>) {
    smoothing.interpolation.after_step(&world);
}

pub(crate) fn follow_fixed_clock(time: Res<Time<Fixed>>, mut smoothing: ResMut<Smoothing>) {
    smoothing.progress = time.overstep_fraction_f64();
}

pub(crate) fn write_transforms(
    world: Res<PixelWorld>,
    smoothing: Res<Smoothing>,
    bodies: Query<(Entity, &PixelBody), Allow<Disabled>>,
    hierarchy: Hierarchy,
    mut transforms: Query<&'static mut Transform, Allow<Disabled>>,
) {
    let progress = if smoothing.is_on { Fx::from_f64(smoothing.progress) } else { Fx::ONE };
    let place_of = |entity| {
        let (_, component) = bodies.get(entity).ok()?;
        let body = world.body(component.id().filter(|&id| world.is_owned(id))?).ok()?;
        let top_left = smoothing.interpolation.position(&body, progress);
        Some(anchor_of(top_left, body.rect().size(), component.anchor))
    };
    for (entity, _) in &bodies {
        let Some(place) = place_of(entity) else { continue };
        let origin = hierarchy.origin_of(entity, &transforms.as_readonly(), place_of);
        let local: Vec2 = (place - origin).as_vec2();
        // A body at rest must not count as changed, or Bevy would propagate its transform.
        if let Ok(mut transform) = transforms.get_mut(entity)
            && transform.translation.truncate() != local
        {
            transform.translation = local.extend(transform.translation.z);
        }
    }
}
