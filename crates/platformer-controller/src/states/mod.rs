//! One file for each state, and the changes between them.

mod climb;
mod dash;
mod normal;

pub(crate) use climb::Climb;
pub(crate) use dash::Dash;
pub(crate) use normal::Normal;

use crate::{Controller, PlayerCx};

/// What the player is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum State {
    /// Standing, running, ducking, jumping, falling or sliding down a wall.
    #[default]
    Normal,
    /// Holding on to a wall.
    Climb,
    /// Dashing, including the frozen frames after the press.
    Dash,
    /// A state of the game's own, such as swimming, under a number that the game chooses. An
    /// [`Extension`](crate::Extension) sets the speed, and the controller moves the body.
    Custom(u32),
    /// A state of the game's own in which only the extension moves the body, such as a dash through
    /// a dream block. The game chooses the number. The player is never grounded, and rides nothing.
    Ghost(u32),
}

impl State {
    pub(crate) const fn is_ghost(self) -> bool {
        matches!(self, Self::Ghost(_))
    }
}

impl Controller {
    /// The part of a change of state that needs no body. Staying in a state changes nothing.
    pub(crate) fn switch_to(&mut self, state: State) {
        match core::mem::replace(&mut self.state, state) {
            left if left == state => return,
            State::Normal => self.normal.leave(),
            State::Climb => self.normal.retention_frames = 0,
            State::Dash | State::Custom(_) | State::Ghost(_) => {}
        }
        if state == State::Normal {
            self.normal.fall_limit = self.tuning.fall.speed;
        }
    }
}

impl PlayerCx<'_> {
    /// Changes the state, without checking whether the player could enter it. The new state first
    /// runs in the next frame.
    ///
    /// Entering [`State::Dash`] always begins a new dash, and spends none of the player's dashes.
    /// Entering any other state does nothing if the player is already in it.
    pub fn enter(&mut self, state: State) {
        if state == self.state && state != State::Dash {
            return;
        }
        self.switch_to(state);
        self.has_entered = true;
        match state {
            State::Climb => self.begin_climb(),
            State::Dash => self.begin_dash(),
            State::Ghost(_) => self.dash.attack = 0,
            State::Normal | State::Custom(_) => {}
        }
    }
}
