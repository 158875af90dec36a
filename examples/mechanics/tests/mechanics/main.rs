//! Each mechanic with a real player: its trace, and beside that the outcome that matters.

mod blocks;
mod combat;
mod crystal;
mod forces;
mod grapple;
mod hazards;
mod rooms;
mod states;

use mechanics::{Door, Player};
use pixelstep::prelude::*;
use pixelstep::trace::Trace;
use serde::{Deserialize, Serialize};

const IDLE: Buttons = Buttons::NONE;
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const JUMP: Buttons = Buttons::JUMP;
const DASH: Buttons = Buttons::DASH;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Game {
    room: u32,
}

impl SavedGame for Game {
    fn behaviors(roster: &mut impl Roster<Self>) {
        mechanics::list_behaviors(roster);
        roster.trigger::<Door>("door");
    }
}

/// A scene with a floor at y = 100, a player, and a trace of bottom centres.
struct Stage {
    scene: Scene<Game>,
    player: ActorId,
    trace: Trace,
}

impl Stage {
    fn new(x: Pixels, y: Pixels) -> Self {
        let (mut scene, mut trace) = (Scene::<Game>::default(), Trace::anchored(Anchor::Bottom));
        let floor = scene.spawn_solid(Solid::new(Rect::new(-400, 100, 800, 8)), ()).unwrap();
        let player = Player::spawn(&mut scene, Point::new(x, y)).unwrap();
        trace.name("floor", floor);
        trace.follow(&mut scene, "player", player).unwrap();
        Self { scene, player, trace }
    }

    fn wall(&mut self, rect: Rect) {
        let wall = self.scene.spawn_solid(Solid::new(rect), ()).unwrap();
        self.trace.name("wall", wall);
    }

    fn block(&mut self, solid: Solid, behavior: impl SolidBehavior<Game>) -> SolidId {
        let block = self.scene.spawn_solid(solid, behavior).unwrap();
        self.trace.follow(&mut self.scene, "block", block).unwrap();
        block
    }

    fn trigger(
        &mut self,
        name: &str,
        trigger: Trigger,
        behavior: impl TriggerBehavior<Game>,
    ) -> TriggerId {
        let trigger = self.scene.spawn_trigger(trigger, behavior).unwrap();
        self.trace.name(name, trigger);
        trigger
    }

    /// Each frame is also played from a save, which must come to the same.
    fn play(&mut self, input: Buttons, frames: Frames) {
        for _ in 0..frames {
            self.scene.check_roster().unwrap();
            let save = postcard::to_allocvec(&self.scene).unwrap();
            let mut loaded: Scene<Game> = postcard::from_bytes(&save).unwrap();
            Player::play_frame(&mut loaded, self.player, input).unwrap();
            Player::play_frame(&mut self.scene, self.player, input).unwrap();
            assert_eq!(loaded.checksum(), self.scene.checksum());
            self.trace.record(&self.scene);
        }
    }

    fn player(&self) -> &Player {
        self.scene.behavior(self.player).unwrap()
    }

    fn rect(&self, id: impl pixelstep::Handle) -> Rect {
        self.scene.world().body(id).unwrap().rect()
    }

    fn feet(&self) -> Point {
        self.rect(self.player).point(Anchor::Bottom)
    }
}
