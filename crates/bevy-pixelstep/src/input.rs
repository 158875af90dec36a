use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_time::{Time, Virtual};
use pixelstep::Buttons;
use pixelstep::draw::Latch;

use crate::Platformer;

/// Keeps presses until a step has seen them, so that no tap is lost at any frame rate.
///
/// On an entity with a [`Platformer`], the plugin passes the buttons to the player in each step. On
/// any other entity, the game calls [`next_step`](Self::next_step) itself. Taps during a pause are
/// dropped.
#[derive(Component, Clone, Debug, Default)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Component, Debug))]
pub struct LatchedInput {
    pub(crate) latch: Latch<Source>,
}

/// What holds a button down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Game,
    #[cfg(feature = "keyboard")]
    Key(bevy_input::keyboard::KeyCode),
}

impl LatchedInput {
    /// Sets the buttons that a gamepad, or another input source of the game's own, holds now. They
    /// are combined with those of the keyboard. They add to those of the keyboard. Call this in
    /// [`PixelSystems::Latch`](crate::PixelSystems::Latch), once for each change.
    pub fn hold(&mut self, buttons: Buttons) {
        self.latch.press(Source::Game, buttons);
    }

    /// Returns the buttons for the next step. Even the quickest tap is held for one step and then
    /// released for one.
    pub fn next_step(&mut self) -> Buttons {
        self.latch.next_step()
    }

    /// Forgets the taps that no step has seen, and keeps what is held.
    pub fn settle(&mut self) {
        self.latch.settle();
    }
}

pub(crate) fn build(app: &mut App) {
    let is_paused = |time: Option<Res<Time<Virtual>>>| time.is_some_and(|time| time.is_paused());
    let settle = |mut inputs: Query<&mut LatchedInput>| {
        inputs.iter_mut().for_each(|mut input| input.settle());
    };
    app.add_systems(PreUpdate, settle.run_if(is_paused).after(crate::PixelSystems::Latch));
}

pub(crate) fn feed_players(mut players: Query<(&mut LatchedInput, &mut Platformer)>) {
    for (mut input, mut player) in &mut players {
        player.input = input.next_step();
    }
}

pub(crate) fn settle_players(mut inputs: Query<&mut LatchedInput, With<Platformer>>) {
    inputs.iter_mut().for_each(|mut input| input.settle());
}
