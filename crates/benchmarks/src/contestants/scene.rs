use pixelstep::prelude::*;

use super::by_handle::{self, Walker};
use super::{Game, Outcome, there_and_back};
use crate::Result;
use crate::layout::{Bullet, Layout, Mover};

#[derive(Clone, Debug, Default)]
struct Tally {
    crossings: u64,
}

impl ActorBehavior<Tally> for Walker {
    fn update(&mut self, cx: &mut ActorCx<Tally>) {
        self.step(cx.body());
    }

    fn on_squish(&mut self, _: &mut ActorCx<Tally>, _: Squish) {}
}

impl ActorBehavior<Tally> for Bullet {
    fn update(&mut self, cx: &mut ActorCx<Tally>) {
        by_handle::fly(self, cx.body());
    }

    fn on_squish(&mut self, _: &mut ActorCx<Tally>, _: Squish) {}
}

impl SolidBehavior<Tally> for Mover {
    fn update(&mut self, cx: &mut SolidCx<Tally>) {
        by_handle::patrol(self, cx.body());
    }
}

#[derive(Clone, Debug)]
struct Turnstile;

impl TriggerBehavior<Tally> for Turnstile {
    fn on_enter(&mut self, cx: &mut TriggerCx<Tally>, _: Contact) {
        cx.game.crossings += 1;
    }

    fn on_exit(&mut self, cx: &mut TriggerCx<Tally>, _: Contact) {
        cx.game.crossings += 1;
    }
}

/// Pixelstep with a boxed behaviour for every body.
#[derive(Debug)]
pub(super) struct ByTrait {
    scene: Scene<Tally>,
    saved: Scene<Tally>,
}

impl ByTrait {
    pub(super) fn new(layout: &Layout) -> Result<Self> {
        let mut scene = Scene::default();
        by_handle::add_grids(scene.world_mut(), layout, Point::ZERO)?;
        for (actor, walker) in
            layout.walkers.iter().map(|walker| Walker::new(walker, layout.variant))
        {
            scene.spawn_actor(actor, walker)?;
        }
        for &bullet in &layout.bullets {
            scene.spawn_actor(by_handle::bullet(bullet.rect, layout.variant), bullet)?;
        }
        for &mover in &layout.movers {
            scene.spawn_solid(Solid::new(mover.rect), mover)?;
        }
        for &rect in &layout.triggers {
            scene.spawn_trigger(by_handle::trigger(rect, layout.variant), Turnstile)?;
        }
        Ok(Self { scene, saved: Scene::default() })
    }
}

impl Game for ByTrait {
    fn play_frame(&mut self) -> Result {
        self.scene.update()?;
        Ok(())
    }

    fn save_and_restore(&mut self) -> Result {
        there_and_back(&mut self.scene, &mut self.saved);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(by_handle::outcome(self.scene.world(), self.scene.game.crossings))
    }
}
