use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::actors::{Climber, Crate, Hopper, Walker};
use crate::dice::Dice;
use crate::hero::Hero;
use crate::solids::{Blinker, Conveyor, Shuttle};
use crate::triggers::{Dart, Spring, Wisp};

const ROOM: [&str; 20] = [
    "########################################",
    "#......................................#",
    "#......................................#",
    "#......................................#",
    "#......................................#",
    "#....^^^^^...................vvvvv.....#",
    "#......................................#",
    "#......................................#",
    "#......................................#",
    "####..............####...............###",
    "#......................................#",
    "#......................................#",
    "#......................................#",
    "#.........^^^^^^..........^^^^^^.......#",
    "#......................................#",
    "#......................................#",
    "#......................................#",
    "#......>.........................<.....#",
    "#......>............#............<.....#",
    "########################################",
];
/// The room lies across the origin, so that coordinates of both signs are rounded and divided.
const ORIGIN: Point = Point::new(-160, -80);
pub(crate) const CREATURES: Layers = Layers(1 << 1);

/// The state that behaviours share.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    dice: Dice,
    /// What has happened so far.
    pub tally: Tally,
}

/// How often each thing has happened, to show that the scene is as busy as it is meant to be.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field counts what it is named for")]
pub struct Tally {
    pub squishes: u32,
    pub respawns: u32,
    pub lift_jumps: u32,
    pub wall_rides: u32,
    pub impacts: u32,
    pub springs: u32,
    pub dart_hits: u32,
    pub tile_edits: u32,
    pub exits: u32,
}

impl Game {
    pub(crate) fn roll(&mut self, sides: i32) -> i32 {
        self.dice.roll(sides)
    }

    pub(crate) fn speed(&mut self, limit: Fx) -> Fx {
        self.dice.speed(limit)
    }

    /// A place for a new body, under the ceiling.
    pub(crate) fn drop_zone(&mut self, w: Pixels, h: Pixels) -> Rect {
        Rect::new(8 + self.roll(290), 9, w, h).translated(ORIGIN)
    }
}

impl SavedGame for Game {
    fn behaviors(roster: &mut impl Roster<Self>) {
        roster.actor::<Walker<Hopper>>("hopper").actor::<Walker<Climber>>("climber");
        roster.actor::<Hero>("hero").actor::<Crate>("crate").solid::<Shuttle>("shuttle");
        roster.solid::<Conveyor>("conveyor").solid::<Blinker>("blinker");
        roster.trigger::<Spring>("spring").trigger::<Dart>("dart").trigger::<Wisp>("wisp");
    }
}

/// The scene before its first frame.
///
/// # Errors
///
/// If its layout is invalid.
pub fn busy_scene() -> Result<Scene<Game>, SceneError> {
    let mut scene = Scene::new(Game { dice: Dice(2024), tally: Tally::default() });
    scene.world_mut().add_grid(TileGrid::from_rows(ORIGIN, Size::new(8, 8), ROOM)?)?;
    scene.edit(furnish)??;
    Ok(scene)
}

fn furnish(cx: &mut SceneCx<Game>) -> Result<(), pixelstep::Error> {
    let at = |x, y, w, h| Rect::new(x, y, w, h).translated(ORIGIN);
    let mut shuttle = |solid: Solid, (x, y), speed| {
        cx.spawn_solid(solid, Shuttle::new(solid.position(), Point::new(x, y), speed))
    };
    let ferry = shuttle(Solid::new(at(40, 64, 32, 6)), (70, 20), fx!(0.7))?;
    shuttle(Solid::new(at(200, 100, 24, 12)), (0, 40), fx!(1.3))?;
    shuttle(Solid::new(at(96, 140, 24, 4)).one_way(Dir::Up), (0, -100), fx!(0.9))?;
    shuttle(Solid::new(at(270, 120, 8, 32)), (34, 0), fx!(0.45))?;
    let mast = cx.spawn_solid(Solid::new(at(40, 48, 4, 16)), Blinker::default())?;
    cx.attach(mast, ferry)?;
    let bumper = cx.spawn_trigger(Trigger::new(at(38, 44, 8, 4)).with_mask(CREATURES), Spring)?;
    cx.attach(bumper, mast)?;
    cx.spawn_solid(Solid::new(at(200, 60, 56, 4)), Conveyor(fx!(-0.35)))?;
    for x in [16, 140, 240] {
        cx.spawn_trigger(Trigger::new(at(x, 148, 10, 4)).with_mask(CREATURES), Spring)?;
    }
    for x in [30, 280] {
        cx.spawn_trigger(Trigger::new(at(x, 30, 12, 12)), Wisp::default())?;
    }
    for _ in 0..8 {
        Walker::<Hopper>::spawn(cx);
        Walker::<Climber>::spawn(cx);
        Crate::spawn(cx);
        Crate::spawn(cx);
    }
    Ok(())
}

/// Despawns a body without the contacts of its last flight, as the first release did to every bullet.
/// That keeps this scene comparable with that release.
pub(crate) fn vanish<I: pixelstep::Handle>(cx: &mut pixelstep::Cx<Game, I>) {
    cx.set_enabled(false);
    cx.despawn();
}
