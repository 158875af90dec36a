use pixelstep::controller::PlayerCx;
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{HAZARD, PLAYER, Player};

/// Spikes that point this way. They spare a player who moves the way they point.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Spikes(pub Dir);

impl Spikes {
    /// Their body. It looks at the player's hurtbox, which is smaller than the hitbox.
    pub fn trigger(rect: Rect) -> Trigger {
        Trigger::new(rect).with_layer(HAZARD).with_mask(PLAYER).sensing_hurtboxes()
    }
}

impl<G> TriggerBehavior<G> for Spikes {
    fn on_enter(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {
        self.on_stay(cx, contact);
    }

    fn on_stay(&mut self, cx: &mut TriggerCx<G>, contact: Contact) {
        let Self(points) = *self;
        if let Some(player) = cx.behavior_mut::<Player>(contact.other) {
            player.is_dead |= player.controller.speed()[points.axis()].signum() != points.sign();
        }
    }
}

/// Whether the player would touch spikes if it were moved by `offset`.
pub(crate) fn are_at(player: &PlayerCx<'_>, offset: Point) -> bool {
    let body = player.body_ref();
    body.world().overlaps_any(body.rect().translated(offset), Filter::TRIGGERS.with_mask(HAZARD))
}
