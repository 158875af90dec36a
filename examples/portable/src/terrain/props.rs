use pixelstep::PixelMask;
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Arena, IN_THE_ARENA};

/// Goes round the arena for ever, and sways up and down. If it is a grid, its hatch opens and shuts.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Drifter {
    speed: Vec2,
    age: i32,
}

impl Drifter {
    pub(super) fn new(speed: Vec2) -> Self {
        Self { speed, age: 0 }
    }
}

impl SolidBehavior<Arena> for Drifter {
    fn update(&mut self, cx: &mut SolidCx<Arena>) {
        self.age += 1;
        cx.move_by(Vec2::new(self.speed.x, self.speed.y * Fx::ratio(self.age, 30).sin()));
        if self.age % 150 == 0 {
            let hatch = if self.age % 450 == 0 { Tile::Empty } else { Tile::Solid };
            let is_grid = cx.body().set_tile(Cell::new(4, 3), hatch).is_ok();
            cx.game.tally.tile_edits += u32::from(is_grid);
        }
    }
}

/// A disc that arrows wear away, and that grows back.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Rock {
    age: Frames,
}

impl SolidBehavior<Arena> for Rock {
    fn update(&mut self, cx: &mut SolidCx<Arena>) {
        if self.age.is_multiple_of(800) {
            let is_inside = |at: Point| (2 * at.x - 23).pow(2) + (2 * at.y - 23).pow(2) <= 24 * 24;
            let disc = PixelMask::from_fn(cx.rect().size(), is_inside);
            disc.and_then(|disc| cx.body().set_pixel_mask(Some(disc)))
                .expect("it has the rock's size");
        }
        self.age += 1;
    }
}

/// Shoots arrows every way.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Archer;

impl TriggerBehavior<Arena> for Archer {
    fn update(&mut self, cx: &mut TriggerCx<Arena>) {
        if cx.game.dice.roll(8) == 0 {
            let speed = Vec2::new(fx!(11), Fx::ZERO).rotated(cx.game.dice.speed(Fx::PI));
            let arrow = Arrow { speed, frames_left: 40 };
            cx.spawn_trigger(Trigger::new(cx.rect()).bullet(), arrow).expect(IN_THE_ARENA);
        }
    }
}

/// Stuns an actor, blows a crater in the rock, and ends at whatever is not a trigger.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Arrow {
    speed: Vec2,
    frames_left: Frames,
}

impl TriggerBehavior<Arena> for Arrow {
    fn update(&mut self, cx: &mut TriggerCx<Arena>) {
        cx.move_by(self.speed);
        self.frames_left -= 1;
        if self.frames_left == 0 {
            cx.despawn();
        }
    }

    fn on_enter(&mut self, cx: &mut TriggerCx<Arena>, contact: Contact) {
        let crater = cx.rect().inflated(3);
        if let Some(rock) = contact.other.as_solid().filter(|&id| cx.behavior::<Rock>(id).is_some())
        {
            let rock = cx.other_solid(rock);
            let blast = rock.and_then(|mut rock| rock.fill_pixels(crater, false));
            cx.game.tally.craters += u32::from(blast.is_ok());
        }
        if contact.other.as_actor().is_some() {
            let _ = cx.pause(contact.other, 5);
        }
        if contact.other.as_trigger().is_none() {
            cx.despawn();
        }
    }
}

/// Sends a roamer to the far side of the arena.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Portal;

impl TriggerBehavior<Arena> for Portal {
    fn on_enter(&mut self, cx: &mut TriggerCx<Arena>, contact: Contact) {
        let traveller = cx.other_actor(contact.other);
        let journey = traveller.and_then(|mut body| body.teleport_by(Point::new(100, -40)));
        cx.game.tally.teleports += u32::from(journey.is_ok());
    }
}
