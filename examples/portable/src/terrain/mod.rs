//! An arena that wraps on both axes, with slopes, pixel masks, a moving grid and turning gravity.

mod actors;
mod props;

use pixelstep::prelude::*;
use pixelstep::{Error, PixelMask, PixelMaskId};
use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use actors::{Barrel, Roamer};
use props::{Archer, Arrow, Drifter, Portal, Rock};

const ROOM: [&str; 16] = [
    r"########......##################",
    r"................................",
    r"................................",
    r"................................",
    r"................................",
    r"................................",
    r"................................",
    r"................................",
    r"..................^^^^..........",
    r"................................",
    r"................................",
    r"................................",
    r"..................../#\.........",
    r"\................../###\......./",
    r"#\................/#####\...../#",
    r"########......##################",
];
const SHIP: [&str; 4] = [r"#..^^^..#", r"#.......#", r"#\...../#", r".#######."];
const CELL: Size = Size::new(8, 8);
/// The arena lies across the origin, so that coordinates of both signs are wrapped.
const ORIGIN: Point = Point::new(-100, -50);
const CREATURES: Layers = Layers(1 << 1);
const IN_THE_ARENA: &str = "it is smaller than the arena";

/// The state that the terrain scene's behaviours share.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arena {
    dice: Dice,
    /// What has happened so far.
    pub tally: TerrainTally,
}

/// How often each thing has happened, to show that the scene is as busy as it is meant to be.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field counts what it is named for")]
pub struct TerrainTally {
    pub climbs: u32,
    pub slides: u32,
    pub turns_of_gravity: u32,
    pub seam_crossings: u32,
    pub rides: u32,
    pub squishes: u32,
    pub teleports: u32,
    pub craters: u32,
    pub tile_edits: u32,
}

impl SavedGame for Arena {
    fn behaviors(roster: &mut impl Roster<Self>) {
        roster.actor::<Roamer>("roamer").actor::<Barrel>("barrel");
        roster.solid::<Drifter>("drifter").solid::<Rock>("rock");
        roster.trigger::<Archer>("archer").trigger::<Arrow>("arrow").trigger::<Portal>("portal");
    }
}

/// The terrain scene before its first frame.
///
/// # Errors
///
/// If its layout is invalid.
pub fn terrain_scene() -> Result<Scene<Arena>, SceneError> {
    let mut scene = Scene::new(Arena { dice: Dice(2025), tally: TerrainTally::default() });
    let (world, room) = (scene.world_mut(), room()?);
    world.set_wrap(Axis::X, ORIGIN.x, ROOM[0].len() as Pixels * CELL.w)?;
    world.set_wrap(Axis::Y, ORIGIN.y, ROOM.len() as Pixels * CELL.h)?;
    world.add_grid(room)?;
    scene.edit(furnish)??;
    Ok(scene)
}

/// The drawn room, with a gentle ramp, a sloping ceiling and a one-way slope.
fn room() -> Result<TileGrid, Error> {
    let mut room = TileGrid::from_rows(ORIGIN, CELL, ROOM)?;
    for (column, row, facing, start, end) in [
        (5, 14, Dir::Up, 0, 4),
        (6, 14, Dir::Up, 4, 8),
        (20, 1, Dir::Down, 0, 8),
        (21, 1, Dir::Down, 8, 0),
    ] {
        let slope = room.add_pixel_mask(PixelMask::slope(CELL, facing, start, end)?)?;
        room.set_tile(Cell::new(column, row), Tile::Shaped(slope))?;
    }
    room.set_tile(Cell::new(17, 8), Tile::ShapedOneWay(PixelMaskId::SLOPE_UP, Dir::Up))?;
    Ok(room)
}

fn furnish(cx: &mut SceneCx<Arena>) -> Result<(), Error> {
    let at = |x, y, w, h| Rect::new(x, y, w, h).translated(ORIGIN);
    let ship = TileGrid::from_rows(ORIGIN + Point::new(200, 24), Size::new(6, 6), SHIP)?;
    cx.spawn_moving_grid(ship, Drifter::new(Vec2::new(fx!(0.7), fx!(0.3))))?;
    let wedge = PixelMask::slope(Size::new(16, 8), Dir::Up, 8, 0)?;
    let plough = Drifter::new(Vec2::new(fx!(0.45), Fx::ZERO));
    cx.spawn_shaped_solid(Solid::new(at(110, 112, 16, 8)), wedge, plough)?;
    cx.spawn_solid(Solid::new(at(80, 60, 24, 24)), Rock::default())?;
    cx.spawn_trigger(Trigger::new(at(20, 90, 2, 2)).with_mask(Layers::NONE), Archer)?;
    cx.spawn_trigger(Trigger::new(at(206, 104, 4, 16)).with_mask(CREATURES), Portal)?;
    for _ in 0..6 {
        Roamer::spawn(cx);
        Roamer::spawn(cx);
        Barrel::spawn(cx);
    }
    Ok(())
}

/// A place for a new body, under the ceiling.
fn drop_zone(dice: &mut Dice, w: Pixels, h: Pixels) -> Rect {
    Rect::new(dice.roll(256), 17, w, h).translated(ORIGIN)
}
