//! What each key does, in the window and on the web page.

use pixelstep::Buttons;

/// What a key or a gamepad's button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// It holds these buttons of the game.
    Buttons(Buttons),
    /// It tells the [`Session`](crate::Session) something.
    Order(Order),
}

/// What a key asks for, other than a button of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Switch the bar between the player's keys and the developer's.
    ToggleHelp,
    /// Show or hide the hitboxes.
    ToggleHitboxes,
    /// Pause, or play on.
    TogglePause,
    /// Pause, and play one frame.
    Step,
    /// Wind back for as long as the key is held.
    Rewind,
    /// Wind back to the arrival in this room.
    Retry,
    /// At the ending of a chapter, start the next one.
    NextChapter,
}

impl Binding {
    /// Returns the binding of a key, which is named as macroquad's `KeyCode` names it.
    pub fn of_key(name: &str) -> Option<Self> {
        Some(match name {
            "Left" | "A" => Self::Buttons(Buttons::LEFT),
            "Right" | "D" => Self::Buttons(Buttons::RIGHT),
            "Up" | "W" => Self::Buttons(Buttons::UP),
            "Down" | "S" => Self::Buttons(Buttons::DOWN),
            "C" => Self::Buttons(Buttons::JUMP),
            "Space" => Self::Buttons(Buttons::JUMP_2),
            "X" => Self::Buttons(Buttons::DASH),
            "K" => Self::Buttons(Buttons::DASH_2),
            "Z" | "LeftShift" => Self::Buttons(Buttons::GRAB),
            "B" | "Backspace" => Self::Order(Order::Rewind),
            "Enter" => Self::Order(Order::NextChapter),
            "H" => Self::Order(Order::ToggleHitboxes),
            "N" => Self::Order(Order::Step),
            "P" => Self::Order(Order::TogglePause),
            "R" => Self::Order(Order::Retry),
            "Tab" => Self::Order(Order::ToggleHelp),
            _ => return None,
        })
    }

    /// Returns whether the repeats of a key that is held count as presses.
    pub fn repeats(self) -> bool {
        self == Self::Order(Order::Step)
    }
}
