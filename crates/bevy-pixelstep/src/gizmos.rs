use bevy_app::prelude::*;
use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_gizmos::prelude::{AppGizmoBuilder, GizmoConfigGroup, GizmoConfigStore, Gizmos};
use bevy_math::Vec2;
use bevy_reflect::Reflect;
use pixelstep::Rect;
use pixelstep::draw::debug_shapes;

use crate::{PixelWorld, to_bevy, to_pixel};

/// Outlines hitboxes, hurtboxes, slopes, one-way faces and contacts with gizmos.
///
/// The outlines show the latest step, without interpolation. [`PixelGizmos`] has the settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct PixelGizmosPlugin;

/// The gizmo group of [`PixelGizmosPlugin`]. Switch it on and off in Bevy's `GizmoConfigStore`.
#[derive(GizmoConfigGroup, Reflect, Clone, Debug, Default)]
#[non_exhaustive]
pub struct PixelGizmos {
    /// The part of Bevy's space to outline, or `None` for all of it. In a large level, keep this
    /// at the camera's view.
    pub area: Option<bevy_math::Rect>,
}

impl Plugin for PixelGizmosPlugin {
    fn build(&self, app: &mut App) {
        let is_on = |store: Res<GizmoConfigStore>| store.config::<PixelGizmos>().0.enabled;
        app.init_gizmo_group::<PixelGizmos>().add_systems(PostUpdate, outline.run_if(is_on));
    }
}

fn outline(world: Res<PixelWorld>, mut gizmos: Gizmos<PixelGizmos>) {
    for shape in debug_shapes(&world, gizmos.config_ext.area.map_or(Rect::WORLD, pixels_in)) {
        let [red, green, blue] = shape.kind.rgb();
        let size = Vec2::new(shape.rect.w as f32, shape.rect.h as f32);
        let centre = to_bevy(shape.rect.position()) + size * Vec2::new(0.5, -0.5);
        gizmos.rect_2d(centre, size, Color::srgb_u8(red, green, blue));
    }
}

fn pixels_in(area: bevy_math::Rect) -> Rect {
    let world = Rect::WORLD;
    let [first, last] = [(area.min.x, area.max.y), (area.max.x, area.min.y)].map(|corner| {
        let pixel = to_pixel(corner.into());
        (pixel.x.clamp(world.x, world.right() - 1), pixel.y.clamp(world.y, world.bottom() - 1))
    });
    Rect::new(first.0, first.1, last.0 - first.0 + 1, last.1 - first.1 + 1)
}
