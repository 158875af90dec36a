use bevy_app::prelude::*;
use bevy_asset::Assets;
use bevy_ecs::prelude::*;
use bevy_ecs_ldtk::assets::LdtkProjectData;
use bevy_ecs_ldtk::ldtk::loaded_level::LoadedLevel;
use bevy_ecs_ldtk::ldtk::{Definitions, LayerInstance, Type};
use bevy_ecs_ldtk::prelude::{
    LdtkExternalLevel, LdtkProject, LdtkProjectHandle, LdtkSettings, LevelEvent, LevelIid,
};
use bevy_transform::components::Transform;
use pixelstep::level::Rules;
use pixelstep::{Anchor, Cell, Error, Point, Size, Tile, TileGrid};

use crate::PixelBody;
use crate::error::report;

/// Gives walls to each level that `bevy_ecs_ldtk` spawns.
///
/// Each IntGrid layer with a colliding value becomes one tile grid. The grid is a child of the
/// level's entity, so it lies under the level's picture and is despawned with it.
#[derive(Resource, Clone, Debug, Default)]
pub struct PixelLdtkPlugin {
    rules: Rules,
}

impl PixelLdtkPlugin {
    /// Returns a plugin that uses these rules to decide which IntGrid values are solid or one-way.
    /// The rules also give the walls their collision layer and tag.
    pub fn new(rules: Rules) -> Self {
        Self { rules }
    }

    /// The layer's grid, or `None` if nothing in it collides.
    fn grid_of(
        &self,
        layer: &LayerInstance,
        defs: &Definitions,
    ) -> Result<Option<TileGrid>, Error> {
        let definition = defs.layers.iter().find(|own| own.uid == layer.layer_def_uid);
        let values = definition.map_or(&[][..], |definition| &definition.int_grid_values);
        let mut tiles = std::collections::HashMap::new();
        let mut tile_of = |value: i32| {
            *tiles.entry(value).or_insert_with(|| {
                let own = values.iter().find(|own| own.value == value);
                let name = own.and_then(|own| own.identifier.as_deref()).unwrap_or_default();
                match u32::try_from(value) {
                    Ok(value @ 1..) => self.rules.classify(&layer.identifier, value, name),
                    _ => Tile::Empty,
                }
            })
        };
        if layer.int_grid_csv.iter().all(|&value| tile_of(value) == Tile::Empty) {
            return Ok(None);
        }
        let [columns, rows] = [layer.c_wid, layer.c_hei].map(|n| u32::try_from(n).unwrap_or(0));
        let cell_size = Size::new(layer.grid_size, layer.grid_size);
        let mut grid = TileGrid::new(Point::ZERO, cell_size, columns, rows)?;
        for (index, &value) in (0..).zip(&layer.int_grid_csv) {
            grid.set_tile(Cell::new(index % columns, index / columns), tile_of(value))?;
        }
        Ok(Some(grid.with_layer(self.rules.collision_layer()).with_tag(self.rules.tag())))
    }
}

impl Plugin for PixelLdtkPlugin {
    fn build(&self, app: &mut App) {
        // Levels are spawned in `PreUpdate`, and their players must not fall before the walls are in.
        let add_walls = add_walls.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop);
        app.insert_resource(self.clone()).add_systems(RunFixedMainLoop, add_walls);
    }
}

/// Marks the grid of one layer.
#[derive(Component)]
struct Walls;

#[expect(clippy::too_many_arguments, reason = "each is a parameter of the system")]
fn add_walls(
    mut commands: Commands,
    mut events: MessageReader<LevelEvent>,
    plugin: Res<PixelLdtkPlugin>,
    settings: Res<LdtkSettings>,
    (projects, externals): (Res<Assets<LdtkProject>>, Res<Assets<LdtkExternalLevel>>),
    handles: Query<&LdtkProjectHandle>,
    levels: Query<(Entity, &LevelIid, &ChildOf, Option<&Children>)>,
    walls: Query<(), With<Walls>>,
) {
    let mut spawned = Vec::from_iter(events.read().filter_map(|event| match event {
        LevelEvent::Spawned(iid) => Some(iid),
        _ => None,
    }));
    // Levels that are spawned together come in no fixed order.
    spawned.sort_by_key(|iid| iid.get());
    spawned.dedup();
    let with_iid = |iid| levels.iter().filter(move |&(_, own, ..)| own == iid);
    for (entity, iid, parent, children) in spawned.into_iter().flat_map(with_iid) {
        // The same project can be spawned twice, and its levels then share their iids.
        let has_walls = children.into_iter().flatten().any(|&child| walls.contains(child));
        let project = handles.get(parent.parent()).ok().and_then(|handle| projects.get(handle));
        let Some(project) = project.filter(|_| !has_walls) else { continue };
        let Some(level) = loaded_level(project, &externals, iid) else { continue };
        let layers = level.layer_instances().iter().rev().filter(|layer| {
            layer.layer_instance_type == Type::IntGrid
                && !settings.exclusions.layer_identifiers.contains(&layer.identifier)
        });
        for layer in layers {
            match plugin.grid_of(layer, &project.json_data().defs) {
                Ok(Some(grid)) => {
                    commands.spawn((walls_of(grid, layer, *level.px_hei()), ChildOf(entity)));
                }
                Ok(None) => {}
                Err(error) => {
                    let (layer, level) = (&layer.identifier, level.identifier());
                    let message = format!("layer {layer:?} of {level:?} has no walls: {error}");
                    report(&mut commands, BevyError::error(message));
                }
            }
        }
    }
}

fn loaded_level<'a>(
    project: &'a LdtkProject,
    externals: &'a Assets<LdtkExternalLevel>,
    iid: &LevelIid,
) -> Option<LoadedLevel<'a>> {
    match project.data() {
        LdtkProjectData::Standalone(project) => project.get_loaded_level_by_iid(iid.get()),
        LdtkProjectData::Parent(project) => project.get_external_level_by_iid(externals, iid.get()),
    }
}

/// A level's entity is at its bottom left, and a layer's offset is measured from the top left.
fn walls_of(grid: TileGrid, layer: &LayerInstance, level_height: i32) -> impl Bundle {
    let (x, y) = (layer.px_total_offset_x as f32, layer.px_total_offset_y as f32);
    (
        Walls,
        Name::new(format!("{} walls", layer.identifier)),
        PixelBody::from(grid).at_transform().with_anchor(Anchor::TopLeft),
        Transform::from_xyz(x, level_height as f32 - y, 0.0),
    )
}
