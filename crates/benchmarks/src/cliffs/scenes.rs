//! Games in a `Scene`, in which every behaviour has to do with one body.

use pixelstep::prelude::*;

use super::expect;
use crate::Result;
use crate::contestants::Game;

/// Counts what should happen once for each body in a frame.
type Count = usize;

#[derive(Clone)]
struct Player;

impl ActorBehavior<Count> for Player {}

#[derive(Clone)]
struct Enemy;

impl ActorBehavior<Count> for Enemy {
    fn update(&mut self, cx: &mut ActorCx<Count>) {
        let sees_the_player = cx.behaviors::<Player>().next().is_some();
        *cx.game += usize::from(sees_the_player);
    }
}

#[derive(Clone)]
struct Zone;

impl TriggerBehavior<Count> for Zone {
    fn on_exit(&mut self, cx: &mut TriggerCx<Count>, _: Contact) {
        *cx.game += 1;
    }
}

fn cell(n: usize) -> Actor {
    Actor::new(Rect::new(n as Pixels % 512 * 16, n as Pixels / 512 * 16, 8, 8))
}

/// Each enemy looks for the player's behaviour, and the player is the newest body.
pub(crate) fn lookup(enemies: usize) -> Result<Box<dyn Game>> {
    let mut scene = Scene::new(0);
    for n in 0..enemies {
        scene.spawn_actor(cell(n), Enemy)?;
    }
    scene.spawn_actor(cell(enemies), Player)?;
    Ok(Box::new(move || {
        scene.update()?;
        expect(std::mem::take(&mut scene.game) == enemies, "an enemy did not find the player")
    }))
}

/// A trigger is spawned over every actor, meets them, and is despawned.
pub(crate) fn despawn(actors: usize) -> Result<Box<dyn Game>> {
    let mut scene = Scene::new(0);
    for n in 0..actors {
        scene.spawn_actor(cell(n), Player)?;
    }
    Ok(Box::new(move || {
        let zone = scene.spawn_trigger(Trigger::new(Rect::WORLD), Zone)?;
        scene.update()?;
        scene.despawn(zone)?;
        expect(std::mem::take(&mut scene.game) == actors, "a contact did not end")
    }))
}
