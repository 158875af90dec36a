//! A game that writes down every hook but `update`.

use actor_core::{Actor, Fx, Rect, Solid, Trigger, fx};
use actor_scene::{
    ActorBehavior, ActorCx, Impact, Roster, SavedGame, Scene, SolidBehavior, SolidCx,
    TriggerBehavior, TriggerCx,
};
use collision_system::{Contact, Squish, Touch};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Game {
    pub(crate) hooks: Vec<String>,
}

impl SavedGame for Game {
    fn behaviors(roster: &mut impl Roster<Self>) {
        roster.actor::<Faller>("faller").solid::<Piston>("piston").trigger::<Zone>("zone");
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Faller {
    pub(crate) speed: Fx,
}

impl ActorBehavior<Game> for Faller {
    fn on_spawn(&mut self, cx: &mut ActorCx<Game>) {
        cx.game.hooks.push(format!("{} spawns", cx.id()));
    }

    fn update(&mut self, cx: &mut ActorCx<Game>) {
        self.speed += fx!(0.3);
        if cx.move_y(self.speed).is_some() {
            self.speed = Fx::ZERO;
        }
    }

    fn on_squish(&mut self, cx: &mut ActorCx<Game>, squish: Squish) {
        cx.game.hooks.push(format!("{} squishes {} {}", squish.pusher, cx.id(), squish.dir));
        cx.despawn();
    }

    fn on_touch(&mut self, cx: &mut ActorCx<Game>, touch: Touch) {
        cx.game.hooks.push(format!("{} touches {}", cx.id(), touch.other));
    }

    fn on_touch_end(&mut self, cx: &mut ActorCx<Game>, touch: Touch) {
        cx.game.hooks.push(format!("{} leaves {}", cx.id(), touch.other));
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Piston(pub(crate) Fx);

impl SolidBehavior<Game> for Piston {
    fn update(&mut self, cx: &mut SolidCx<Game>) {
        if cx.world().frame() % 8 == 7 {
            self.0 = -self.0;
        }
        cx.move_x(self.0);
    }

    fn on_hit(&mut self, cx: &mut SolidCx<Game>, impact: Impact) {
        cx.game.hooks.push(format!("{} hits {} {}", impact.actor, cx.id(), impact.dir));
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Zone {
    pub(crate) age: u32,
}

impl TriggerBehavior<Game> for Zone {
    fn update(&mut self, _: &mut TriggerCx<Game>) {
        self.age = self.age.wrapping_add(1);
    }

    fn on_enter(&mut self, cx: &mut TriggerCx<Game>, contact: Contact) {
        cx.game.hooks.push(format!("{} enters {}", contact.other, cx.id()));
    }

    fn on_exit(&mut self, cx: &mut TriggerCx<Game>, contact: Contact) {
        cx.game.hooks.push(format!("{} exits {}", contact.other, cx.id()));
    }
}

/// A scene between frames that owes a hit and a squish, and has closed a contact early.
pub(crate) fn showcase() -> Scene<Game> {
    let mut scene = Scene::new(Game::default());
    scene.spawn_solid(Solid::new(Rect::new(0, 8, 64, 8)), ()).unwrap();
    let piston = scene.spawn_solid(Solid::new(Rect::new(20, -8, 8, 8)), Piston(fx!(0.25))).unwrap();
    scene.spawn_trigger(Trigger::new(Rect::new(0, 0, 8, 8)), Zone::default()).unwrap();
    let mut faller = |x| scene.spawn_actor(Actor::new(Rect::new(x, 4, 4, 4)), Faller::default());
    let [leaver, _victim, jumper] = [0, 22, 26].map(|x| faller(x).unwrap());
    scene.update().unwrap();
    scene.despawn(leaver).unwrap();
    scene.game.hooks.clear();

    let world = scene.world_mut();
    world.actor_mut(jumper).unwrap().move_y(fx!(-9));
    world.actor_mut(jumper).unwrap().move_x(fx!(9));
    world.solid_mut(piston).unwrap().move_y(fx!(6));
    scene
}
