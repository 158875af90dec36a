//! Gamepads, with the `gamepad` feature.

use gilrs::{Axis, Button, EventType, Gilrs};
use pixelstep::Buttons;
use summit::{Binding, Session};

use super::Switch;

/// How far the stick must lean to count.
const DEAD_ZONE: f32 = 0.4;
const BUTTONS: [(Button, Buttons); 12] = [
    (Button::DPadLeft, Buttons::LEFT),
    (Button::DPadRight, Buttons::RIGHT),
    (Button::DPadUp, Buttons::UP),
    (Button::DPadDown, Buttons::DOWN),
    (Button::South, Buttons::JUMP),
    (Button::North, Buttons::JUMP_2),
    (Button::West, Buttons::DASH),
    (Button::East, Buttons::DASH_2),
    (Button::LeftTrigger, Buttons::GRAB),
    (Button::LeftTrigger2, Buttons::GRAB),
    (Button::RightTrigger, Buttons::GRAB),
    (Button::RightTrigger2, Buttons::GRAB),
];
const LEANS: [(Axis, f32, Buttons); 4] = [
    (Axis::LeftStickX, -1.0, Buttons::LEFT),
    (Axis::LeftStickX, 1.0, Buttons::RIGHT),
    (Axis::LeftStickY, 1.0, Buttons::UP),
    (Axis::LeftStickY, -1.0, Buttons::DOWN),
];

pub(super) struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub(super) fn new() -> Self {
        Self(Gilrs::new().inspect_err(|error| note!("summit: warning: no gamepads: {error}")).ok())
    }

    pub(super) fn poll(&mut self, session: &mut Session<Switch>) {
        let mut set = |switch, meaning, is_down| match is_down {
            true => session.press(switch, Binding::Buttons(meaning)),
            false => session.release(switch, Binding::Buttons(meaning)),
        };
        while let Some(event) = self.0.as_mut().and_then(Gilrs::next_event) {
            for (button, meaning) in BUTTONS {
                let is_down = match event.event {
                    EventType::ButtonPressed(which, _) if which == button => true,
                    EventType::ButtonReleased(which, _) if which == button => false,
                    EventType::Disconnected => false,
                    _ => continue,
                };
                set(Switch::Button(button), meaning, is_down);
            }
            for (axis, sign, meaning) in LEANS {
                let lean = match event.event {
                    EventType::AxisChanged(which, lean, _) if which == axis => lean * sign,
                    EventType::Disconnected => 0.0,
                    _ => continue,
                };
                set(Switch::Stick(meaning), meaning, lean > DEAD_ZONE);
            }
        }
    }
}
