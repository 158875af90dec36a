use actor_core::{Buttons, Frames};

const JUMPS: Buttons = Buttons::JUMP.with(Buttons::JUMP_2);
const DASHES: Buttons = Buttons::DASH.with(Buttons::DASH_2);
const CROUCH_DASHES: Buttons = Buttons::CROUCH_DASH.with(Buttons::CROUCH_DASH_2);

/// The held buttons, and for how many more frames each recent press counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Presses {
    pub(crate) held: Buttons,
    pub(crate) jump: Frames,
    pub(crate) dash: Frames,
    pub(crate) crouch_dash: Frames,
}

impl Presses {
    /// Begins a frame. A press counts for `window` frames, or until its buttons are let go.
    pub(crate) fn read(&mut self, held: Buttons, window: Frames) {
        let fresh = held.pressed_since(self.held);
        let aged =
            |left: Frames, buttons| match (fresh.intersects(buttons), held.intersects(buttons)) {
                (true, _) => window,
                (false, true) => left.saturating_sub(1),
                (false, false) => 0,
            };
        *self = Self {
            held,
            jump: aged(self.jump, JUMPS),
            dash: aged(self.dash, DASHES),
            crouch_dash: aged(self.crouch_dash, CROUCH_DASHES),
        };
    }
}
