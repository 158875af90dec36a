use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::{IVec2, Vec2};
use bevy_reflect::Reflect;
use bevy_reflect::std_traits::ReflectDefault;

use crate::{LatchedInput, PixelBody, PixelSystems, PixelWorld, Platformer};

/// Shows an entity's body in an inspector, as plain fields that the plugin refreshes in each frame.
///
/// The values are the simulation's, so y grows downwards. Changing them does not change the body.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Clone, Component, Debug, Default)]
#[non_exhaustive]
pub struct Inspected {
    /// The top left pixel of the hitbox.
    pub position: IVec2,
    /// The size of the hitbox.
    pub size: IVec2,
    /// The movement that has not added up to a pixel yet.
    pub remainder: Vec2,
    /// The layers that the body is on.
    pub layer: u32,
    /// The layers that the body interacts with.
    pub mask: u32,
    /// Whether the body takes part in the simulation.
    pub is_enabled: bool,
    /// A player's speed in pixels a second.
    pub speed: Option<Vec2>,
    /// The name of a player's state.
    pub state: Option<String>,
}

pub(crate) fn build(app: &mut App) {
    app.register_type::<PixelBody>()
        .register_type::<Platformer>()
        .register_type::<LatchedInput>()
        .register_type::<Inspected>()
        .add_systems(RunFixedMainLoop, refresh.in_set(PixelSystems::Draw));
    #[cfg(feature = "keyboard")]
    app.register_type::<crate::KeyBindings>();
    #[cfg(feature = "trace")]
    app.register_type::<crate::Traced>();
}

fn refresh(
    world: Res<PixelWorld>,
    mut entities: Query<(&PixelBody, Option<&Platformer>, &mut Inspected)>,
) {
    let floats = |exact: pixelstep::Vec2| Vec2::new(exact.x.to_f32(), exact.y.to_f32());
    for (component, player, mut inspected) in &mut entities {
        let Some(body) = component.id().and_then(|id| world.body(id).ok()) else { continue };
        let (rect, controller) = (body.rect(), player.map(|player| &player.controller));
        inspected.set_if_neq(Inspected {
            position: IVec2::new(rect.x, rect.y),
            size: IVec2::new(rect.w, rect.h),
            remainder: floats(body.remainder()),
            layer: body.layer().0,
            mask: body.mask().0,
            is_enabled: body.is_enabled(),
            speed: controller.map(|controller| floats(controller.speed())),
            state: controller.map(|controller| format!("{:?}", controller.state())),
        });
    }
}
