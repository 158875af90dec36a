use pixelstep::controller::{Extension, PlayerCx, Response};
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Boost, FLY, Flight, SWIM, dream_block, ladder, spikes, water};

/// What the mechanics add to the controller, and what their states must remember.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct HouseRules {
    /// How far the player has got with a booster.
    pub boost: Boost,
    /// How far it has got with a feather.
    pub flight: Flight,
    ladder_is_dropping: bool,
}

impl Extension for HouseRules {
    fn update(&mut self, player: &mut PlayerCx<'_>) {
        // Whatever can end another's state goes before that one, which then sees it at once.
        dream_block::travel(player);
        self.boost.update(player);
        self.flight.update(player);
        water::update(player);
        ladder::update(player, &mut self.ladder_is_dropping);
    }

    fn after_move(&mut self, player: &mut PlayerCx<'_>) {
        self.boost.after_move(player);
        water::after_move(player);
    }

    fn on_dash(&mut self, player: &mut PlayerCx<'_>) {
        if !self.boost.is_red_dash() {
            water::on_dash(player);
        }
    }

    fn on_hit(&mut self, player: &mut PlayerCx<'_>, hit: Hit) -> Response {
        match player.state() {
            FLY => self.flight.on_hit(player, hit),
            SWIM => water::on_hit(player, hit),
            _ => match dream_block::try_enter(player, hit) {
                Response::Stop => self.boost.on_hit(player, hit),
                handled => handled,
            },
        }
    }

    fn may_correct(&self, player: &PlayerCx<'_>) -> bool {
        !matches!(player.state(), FLY | SWIM)
    }

    fn may_wall_jump(&self, player: &PlayerCx<'_>) -> bool {
        !(self.boost.is_red_dash() && player.dash_direction().y == 0)
    }

    fn may_slide(&self, player: &PlayerCx<'_>) -> bool {
        !self.boost.is_red_dash() && !dream_block::is_at(player, player.gravity().offset(1))
    }

    fn may_refill(&self, player: &PlayerCx<'_>) -> bool {
        !spikes::are_at(player, Point::ZERO)
    }

    fn may_hop(&self, player: &PlayerCx<'_>) -> bool {
        !spikes::are_at(player, player.facing_dir().offset(2))
    }
}
