use pixelstep::controller::{Controller, Report, State};
use pixelstep::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{DASHING, HouseRules, PLAYER};

/// What takes both hands.
const HANDWORK: Buttons = Buttons::GRAB
    .with(Buttons::GRAB_2)
    .with(Buttons::DASH)
    .with(Buttons::DASH_2)
    .with(Buttons::CROUCH_DASH)
    .with(Buttons::CROUCH_DASH_2);

/// The controller as a behaviour, with the little that the other mechanics need to know of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Player {
    /// How it moves.
    pub controller: Controller,
    /// The states that the mechanics add to the controller.
    pub rules: HouseRules,
    /// The buttons of this frame.
    pub input: Buttons,
    /// What it did in this frame.
    pub report: Report,
    /// It has a [`Crystal`](crate::Crystal), and can neither climb nor dash.
    pub is_carrying: bool,
    /// It was spiked or crushed. What comes next is up to the game.
    pub is_dead: bool,
}

impl Player {
    /// Adds a player with its bottom centre at `feet`.
    ///
    /// # Errors
    ///
    /// If that is outside the world.
    pub fn spawn<G>(scene: &mut Scene<G>, feet: Point) -> Result<ActorId, SceneError> {
        Self::spawn_with(scene, feet, Controller::default())
    }

    /// Adds a player that has this controller, and so its tuning.
    ///
    /// # Errors
    ///
    /// If `feet` is outside the world.
    pub fn spawn_with<G>(
        scene: &mut Scene<G>,
        feet: Point,
        controller: Controller,
    ) -> Result<ActorId, SceneError> {
        let player = Self { controller, ..Self::default() };
        scene.spawn_actor(player.controller.actor(feet).with_layer(PLAYER).pusher(), player)
    }

    /// Plays one frame of the scene. While the player is frozen, the whole scene waits.
    ///
    /// # Errors
    ///
    /// Those of [`Scene::update`].
    pub fn play_frame<G>(
        scene: &mut Scene<G>,
        id: ActorId,
        input: Buttons,
    ) -> Result<(), SceneError> {
        if let Some(player) = scene.behavior_mut::<Self>(id) {
            (player.input, player.report) = (input, Report::default());
            if player.controller.play_frozen_frame(input) {
                player.report.frozen = true;
                return Ok(());
            }
        }
        scene.update().map(drop)
    }
}

impl<G> ActorBehavior<G> for Player {
    fn update(&mut self, cx: &mut ActorCx<G>) {
        if !self.is_dead {
            cx.set_tag(if self.controller.state() == State::Dash { DASHING } else { Tag(0) });
            let input = self.input.without(HANDWORK.when(self.is_carrying));
            self.report = self.controller.update_with(input, cx.body(), &mut self.rules);
        }
    }

    fn on_squish(&mut self, cx: &mut ActorCx<G>, squish: Squish) {
        self.is_dead |= !self.controller.survive_squish(squish, cx.body());
    }
}
