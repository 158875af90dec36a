//! The behaviours that are this game's own, and how each thing of a room gets its body.

use mechanics::{
    Booster, ChargingBlock, Conveyor, CrumbleBlock, Crystal, DreamBlock, FallingBlock, Feather,
    Ladder, PLAYER, Player, Spikes, Water, Wind, ZipMover,
};
use pixelstep::controller::Bounce;
use pixelstep::prelude::*;

use crate::thing::strip;
use crate::{Cue, Ferry, Kind, Ledger, Room, Thing};

const SPIKE_LENGTH: Pixels = 3;
const SPRING_HEIGHT: Pixels = 6;
/// How far a pickup reaches beyond its box in the editor.
const PICKUP_MARGIN: Pixels = 3;

/// Spawns the things of a room as they are at first, less the berries that have been picked.
pub(crate) fn furnish(cx: &mut SceneCx<Ledger>, room: &Room) -> Result<(), pixelstep::Error> {
    let mut bodies: Vec<Option<BodyId>> = Vec::new();
    for &thing in &room.things {
        let body = spawn(cx, thing)?;
        if let (Some(body), Some(base)) =
            (body, thing.base.and_then(|base| bodies[base]?.as_solid()))
        {
            cx.attach(body, base)?;
        }
        bodies.push(body);
    }
    Ok(())
}

fn spawn(
    cx: &mut SceneCx<Ledger>,
    Thing { kind, rect, .. }: Thing,
) -> Result<Option<BodyId>, pixelstep::Error> {
    let (solid, home) = (Solid::new(rect), rect.position());
    let sensor = |rect| Trigger::new(rect).with_mask(PLAYER);
    let pickup = || sensor(rect.inflated(PICKUP_MARGIN)).sensing_hurtboxes();
    Ok(Some(match kind {
        Kind::Player => return Ok(None),
        Kind::Berry if cx.game.has_berry(home) => return Ok(None),
        Kind::Berry => cx.spawn_trigger(pickup(), Berry { home })?.into(),
        Kind::Goal => cx.spawn_trigger(sensor(rect), Goal)?.into(),
        Kind::Refill => cx.spawn_trigger(pickup(), Refill { absence: 0 })?.into(),
        Kind::Spring(dir) => {
            let pad = sensor(strip(rect, dir.opposite(), SPRING_HEIGHT)).sensing_hurtboxes();
            cx.spawn_trigger(pad, Spring { dir, recoil: 0 })?.into()
        }
        Kind::Spikes(dir) => {
            let tips = Spikes::trigger(strip(rect, dir.opposite(), SPIKE_LENGTH));
            cx.spawn_trigger(tips, Spikes(dir))?.into()
        }
        Kind::Wind(speed) => cx.spawn_trigger(Wind::trigger(rect), Wind { speed })?.into(),
        Kind::ZipMover(target) => cx.spawn_solid(solid, ZipMover::new(home, target))?.into(),
        Kind::FallingBlock => cx.spawn_solid(solid, FallingBlock::default())?.into(),
        Kind::CrumbleBlock => cx.spawn_solid(solid, CrumbleBlock::default())?.into(),
        Kind::ChargingBlock => cx.spawn_solid(solid, ChargingBlock::new(home))?.into(),
        Kind::DreamBlock => cx.spawn_solid(DreamBlock::solid(rect), DreamBlock)?.into(),
        Kind::Conveyor(speed) => cx.spawn_solid(solid, Conveyor { speed })?.into(),
        Kind::Crate => cx.spawn_actor(Actor::new(rect).pushable(), Crate::default())?.into(),
        Kind::Crystal => cx.spawn_actor(Actor::new(rect), Crystal::default())?.into(),
        Kind::GravityField(dir) => cx.spawn_trigger(sensor(rect), GravityField(dir))?.into(),
        Kind::Ferry(target) => {
            cx.spawn_moving_grid(Ferry::hull(rect)?, Ferry::new(home, target))?.into()
        }
        Kind::Water => cx.spawn_trigger(Water::trigger(rect), Water)?.into(),
        Kind::Booster(booster) => {
            cx.spawn_trigger(Booster::trigger(rect.center()), booster)?.into()
        }
        Kind::Feather => cx.spawn_trigger(pickup(), Feather)?.into(),
        Kind::Ladder => {
            cx.spawn_solid(Ladder::top(rect), ())?;
            cx.spawn_trigger(Ladder::trigger(rect), Ladder)?.into()
        }
    }))
}

/// Makes a player that comes into it fall this way, until another field or a death.
#[derive(Clone, Copy, Debug)]
pub struct GravityField(pub Dir);

impl TriggerBehavior<Ledger> for GravityField {
    fn on_enter(&mut self, cx: &mut TriggerCx<Ledger>, contact: Contact) {
        if let Ok(mut player) = cx.other_actor(contact.other) {
            player.set_gravity(self.0);
        }
    }
}

/// Ends the climb when the player's hitbox touches it.
#[derive(Clone, Copy, Debug)]
pub struct Goal;

impl TriggerBehavior<Ledger> for Goal {
    fn on_enter(&mut self, cx: &mut TriggerCx<Ledger>, _: Contact) {
        cx.game.is_at_goal = true;
    }
}

/// A berry that has not been picked.
#[derive(Clone, Copy, Debug)]
pub struct Berry {
    home: Point,
}

impl TriggerBehavior<Ledger> for Berry {
    fn on_enter(&mut self, cx: &mut TriggerCx<Ledger>, _: Contact) {
        cx.game.berries.push(self.home);
        cx.game.cues.push(Cue::Picked(cx.rect().center()));
        cx.despawn();
    }
}

/// Gives back dash and stamina to a player who lacks either, and then stays away for a while.
#[derive(Clone, Copy, Debug)]
pub struct Refill {
    absence: Frames,
}

impl TriggerBehavior<Ledger> for Refill {
    fn update(&mut self, cx: &mut TriggerCx<Ledger>) {
        self.absence = self.absence.saturating_sub(1);
        cx.set_enabled(self.absence == 0);
    }

    fn on_enter(&mut self, cx: &mut TriggerCx<Ledger>, contact: Contact) {
        self.on_stay(cx, contact);
    }

    fn on_stay(&mut self, cx: &mut TriggerCx<Ledger>, contact: Contact) {
        if let Some(Player { controller, .. }) = cx.behavior_mut(contact.other)
            && controller.needs_refill()
        {
            controller.refill();
            controller.freeze(3);
            self.absence = 150;
            cx.set_enabled(false);
            cx.game.cues.push(Cue::Refilled(cx.rect().center()));
        }
    }
}

/// Launches the player.
#[derive(Clone, Copy, Debug)]
pub struct Spring {
    /// The way that it faces.
    pub dir: Dir,
    /// For how many more frames it shows that it has gone off.
    pub recoil: Frames,
}

impl TriggerBehavior<Ledger> for Spring {
    fn update(&mut self, _: &mut TriggerCx<Ledger>) {
        self.recoil = self.recoil.saturating_sub(1);
    }

    fn on_enter(&mut self, cx: &mut TriggerCx<Ledger>, contact: Contact) {
        self.on_stay(cx, contact);
    }

    fn on_stay(&mut self, cx: &mut TriggerCx<Ledger>, contact: Contact) {
        let rect = cx.rect();
        let Some(Player { controller, .. }) = cx.behavior(contact.other) else { return };
        let gravity = controller.gravity();
        let bounce = if self.dir.axis() != gravity.axis() {
            let facing = controller.facing();
            Bounce::Side(
                rect,
                if self.dir == controller.facing_dir() { facing } else { facing.opposite() },
            )
        } else if self.dir != gravity
            && controller.speed()[gravity.axis()].signum() != self.dir.sign()
        {
            Bounce::Big(rect)
        } else {
            return;
        };
        self.recoil = 12;
        cx.game.cues.push(Cue::Sprang(rect.center()));
        cx.defer(move |cx| {
            cx.with_actor(contact.other, |player: &mut Player, cx| {
                player.controller.bounce(bounce, cx.body());
            });
        });
    }
}

/// It only falls. Being pushed, stacked and stood on comes with its body.
#[derive(Clone, Copy, Debug, Default)]
pub struct Crate {
    /// Pixels a frame.
    speed: Fx,
}

impl ActorBehavior<Ledger> for Crate {
    fn update(&mut self, cx: &mut ActorCx<Ledger>) {
        self.speed = match cx.on_ground() {
            true => Fx::ZERO,
            false => self.speed.approach(fx!(4), fx!(0.5)),
        };
        cx.move_y(self.speed);
    }
}
