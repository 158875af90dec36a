use pixelstep::Cell;
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Game;
use crate::actors::{Climber, Hopper, Walker};
use crate::game::vanish;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Spring;

impl TriggerBehavior<Game> for Spring {
    fn on_enter(&mut self, cx: &mut TriggerCx<Game>, contact: Contact) {
        cx.game.tally.springs += 1;
        let launch = if contact.side == Some(Dir::Up) { fx!(-7.1) } else { fx!(-5.3) };
        if let Some(hopper) = cx.behavior_mut::<Walker<Hopper>>(contact.other) {
            hopper.speed.y = launch;
        } else if let Some(climber) = cx.behavior_mut::<Walker<Climber>>(contact.other) {
            climber.speed.y = launch;
        }
    }
}

/// Follows a hopper, shoots darts, and now and then changes a tile.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Wisp {
    quarry: Option<BodyId>,
    /// In the order in which they came.
    company: Vec<BodyId>,
}

impl TriggerBehavior<Game> for Wisp {
    fn update(&mut self, cx: &mut TriggerCx<Game>) {
        match self.quarry.and_then(|quarry| cx.world().body(quarry).ok()) {
            Some(quarry) => _ = cx.move_towards(quarry.exact_position(), fx!(0.8)),
            None => {
                let choice = cx.game.roll(8) as usize;
                self.quarry = cx.behaviors::<Walker<Hopper>>().nth(choice).map(|(id, _)| id);
            }
        }
        if self.company.len() < 2 && cx.game.roll(20) == 0 {
            let aim = Vec2::new(cx.game.speed(Fx::ONE), cx.game.speed(Fx::ONE));
            let body = Trigger::new(cx.rect().inflated(-5)).bullet().sensing_hurtboxes();
            let dart = Dart { speed: aim.with_length(fx!(13)), frames_left: 30 };
            cx.spawn_trigger(body, dart).expect("the room is inside the world");
        }
        if cx.game.roll(60) == 0 {
            cx.defer(change_a_tile);
        }
    }

    fn on_enter(&mut self, _: &mut TriggerCx<Game>, contact: Contact) {
        self.company.push(contact.other);
    }

    fn on_exit(&mut self, cx: &mut TriggerCx<Game>, contact: Contact) {
        cx.game.tally.exits += 1;
        self.company.retain(|&other| other != contact.other);
    }
}

fn change_a_tile(cx: &mut SceneCx<Game>) {
    let cell = Cell::new(1 + cx.game.roll(38).unsigned_abs(), 11 + cx.game.roll(2).unsigned_abs());
    let tile = match cx.game.roll(12) {
        0 => Tile::Solid,
        face @ 1..=4 => Tile::OneWay(Dir::ALL[face as usize - 1]),
        _ => Tile::Empty,
    };
    let grid = cx.world().grids().next().expect("the room has a grid").id();
    let edit = cx.world_mut().grid_mut(grid).and_then(|mut grid| grid.set_tile(cell, tile));
    cx.game.tally.tile_edits += u32::from(edit.is_ok());
}

/// Ends at the first wall or actor on its path, and takes that actor with it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Dart {
    speed: Vec2,
    frames_left: Frames,
}

impl TriggerBehavior<Game> for Dart {
    fn update(&mut self, cx: &mut TriggerCx<Game>) {
        cx.move_by(self.speed);
        self.frames_left -= 1;
        if self.frames_left == 0 {
            vanish(cx);
        }
    }

    fn on_enter(&mut self, cx: &mut TriggerCx<Game>, contact: Contact) {
        if contact.other.as_actor().is_some() && cx.despawn_body(contact.other).is_ok() {
            cx.game.tally.dart_hits += 1;
        }
        if contact.other.as_trigger().is_none() {
            cx.despawn();
        }
    }
}
