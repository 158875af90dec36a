use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_input::keyboard::{KeyCode, KeyboardInput};
use bevy_input::{ButtonInput, InputSystems};
use pixelstep::Buttons;

use crate::input::Source;
use crate::{LatchedInput, PixelSystems};

/// Says which keys stand for which buttons, and feeds them to the entity's [`LatchedInput`].
///
/// By default the arrow keys steer, C or Space jumps, X dashes and Z grabs.
///
/// ```
/// use bevy::prelude::*;
/// use bevy_pixelstep::prelude::*;
///
/// let second_player = KeyBindings::from_iter([
///     (KeyCode::KeyA, Buttons::LEFT),
///     (KeyCode::KeyD, Buttons::RIGHT),
///     (KeyCode::KeyW, Buttons::JUMP),
/// ]);
/// ```
#[derive(Component, Clone, Debug, PartialEq, Eq)]
#[require(LatchedInput)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Component, Debug))]
pub struct KeyBindings(pub Vec<(KeyCode, Buttons)>);

impl Default for KeyBindings {
    fn default() -> Self {
        Self::from_iter([
            (KeyCode::ArrowLeft, Buttons::LEFT),
            (KeyCode::ArrowRight, Buttons::RIGHT),
            (KeyCode::ArrowUp, Buttons::UP),
            (KeyCode::ArrowDown, Buttons::DOWN),
            (KeyCode::KeyC, Buttons::JUMP),
            (KeyCode::Space, Buttons::JUMP_2),
            (KeyCode::KeyX, Buttons::DASH),
            (KeyCode::KeyZ, Buttons::GRAB),
        ])
    }
}

impl FromIterator<(KeyCode, Buttons)> for KeyBindings {
    fn from_iter<I: IntoIterator<Item = (KeyCode, Buttons)>>(bindings: I) -> Self {
        Self(bindings.into_iter().collect())
    }
}

impl KeyBindings {
    fn buttons_of(&self, key: KeyCode) -> Buttons {
        self.0.iter().map(|&(bound, buttons)| buttons.when(bound == key)).collect()
    }
}

pub(crate) fn build(app: &mut App) {
    // A headless app may have no keyboard.
    let has_keyboard = resource_exists::<ButtonInput<KeyCode>>;
    app.configure_sets(PreUpdate, PixelSystems::Latch.after(InputSystems))
        .add_systems(PreUpdate, latch_keys.run_if(has_keyboard).in_set(PixelSystems::Latch));
}

fn latch_keys(
    mut messages: MessageReader<KeyboardInput>,
    keyboard: Res<ButtonInput<KeyCode>>,
    mut inputs: Query<(&KeyBindings, &mut LatchedInput)>,
    mut were_down: Local<Vec<KeyCode>>,
) {
    // The messages have each tap, however short. The keyboard's state then corrects what has no
    // message: a window that lost the focus, or a player that was spawned while a key was down.
    let taps = messages.read().map(|message| (message.key_code, message.state.is_pressed()));
    let mut changes = Vec::from_iter(taps);
    were_down.extend(changes.iter().map(|&(key, _)| key));
    changes.extend(were_down.drain(..).map(|key| (key, keyboard.pressed(key))));
    were_down.extend(keyboard.get_pressed());
    changes.extend(were_down.iter().map(|&key| (key, true)));

    for (bindings, mut input) in &mut inputs {
        for &(key, is_down) in &changes {
            if is_down {
                input.latch.press(Source::Key(key), bindings.buttons_of(key));
            } else {
                input.latch.release(Source::Key(key));
            }
        }
    }
}
