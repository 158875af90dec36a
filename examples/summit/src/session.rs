//! A game in real time, with the developer's keys. The window and the web page each run one.

use std::time::Duration;

use pixelstep::draw::{Clock, Latch};
use pixelstep::prelude::*;
use pixelstep::trace::Inputs;

use crate::art::{Canvas, Legend, Overlay, Painter};
use crate::{Binding, Game, Order, Recording};

/// How long a message stays, unless it is an error.
const MESSAGE_FRAMES: Frames = 180;

/// Takes keys and the passing of time, and gives pictures. `K` names a key or a gamepad's button.
#[derive(Debug)]
pub struct Session<K> {
    /// What is shown on top of the game.
    pub overlay: Overlay,
    clock: Clock,
    latch: Latch<K>,
    recording: Recording,
    painter: Painter,
    /// For how long the rewind key has been held.
    rewinding: Option<Frames>,
    message_left: Frames,
}

impl<K: PartialEq> Session<K> {
    /// Starts to play and to record a game.
    pub fn new(game: Game) -> Self {
        Self {
            overlay: Overlay::default(),
            clock: Clock::new(),
            latch: Latch::new(),
            painter: Painter::new(&game),
            recording: Recording::new(game),
            rewinding: None,
            message_left: 0,
        }
    }

    /// Goes on with another game, and a new recording. Keys that are held stay held.
    pub fn restart(&mut self, game: Game) {
        self.painter = Painter::new(&game);
        self.recording = Recording::new(game);
        self.latch.settle();
    }

    /// Returns the game as it is now.
    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    /// Returns the inputs since the latest start.
    pub fn inputs(&self) -> &Inputs {
        self.recording.inputs()
    }

    /// Takes in that a key went down. Pass on a key's repeats only if its binding
    /// [repeats](Binding::repeats).
    pub fn press(&mut self, key: K, binding: Binding) {
        match binding {
            Binding::Buttons(buttons) => self.latch.press(key, buttons),
            Binding::Order(order) => self.obey(order),
        }
    }

    /// Takes in that a key went up.
    pub fn release(&mut self, key: K, binding: Binding) {
        match binding {
            Binding::Buttons(_) => self.latch.release(key),
            Binding::Order(Order::Rewind) => self.rewinding = None,
            Binding::Order(_) => {}
        }
    }

    /// Releases every key, for when the keyboard has gone elsewhere.
    pub fn release_all(&mut self) {
        self.latch.release_all();
        self.rewinding = None;
    }

    /// Plays as many frames as the time since the last call is worth.
    pub fn advance(&mut self, elapsed: Duration) {
        for _ in 0..self.clock.advance(elapsed) {
            self.tick();
        }
    }

    /// Draws the game as it is at this moment between two frames.
    pub fn draw(&mut self) -> Canvas {
        self.overlay.is_rewinding = self.rewinding.is_some();
        // Hitboxes show a frame as it is, so the art under them must do the same.
        let is_exact = self.overlay.is_paused || self.overlay.is_rewinding || self.overlay.hitboxes;
        let progress = if is_exact { Fx::ONE } else { self.clock.progress() };
        self.painter.draw_between(self.recording.game(), &self.overlay, progress)
    }

    /// Shows a message for a few seconds.
    pub fn say(&mut self, message: String) {
        (self.overlay.message, self.message_left) = (message, MESSAGE_FRAMES);
    }

    /// Shows a message until the next one.
    pub fn complain(&mut self, message: String) {
        (self.overlay.message, self.message_left) = (message, Frames::MAX);
    }

    /// Lets 1/60 s pass.
    fn tick(&mut self) {
        self.message_left = self.message_left.saturating_sub(1);
        if self.message_left == 0 {
            self.overlay.message.clear();
        }
        if let Some(held) = self.rewinding {
            self.rewinding = Some(held + 1);
            // In a pause a tap goes back by just the one frame.
            if held >= 15 || !self.overlay.is_paused {
                self.go_back(1 + (held / 60).min(3));
            }
        } else if !self.overlay.is_paused {
            self.step();
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::ToggleHelp => {
                self.overlay.legend = match self.overlay.legend {
                    Legend::Player => Legend::Developer,
                    Legend::Developer => Legend::Player,
                    Legend::Page => Legend::Page,
                }
            }
            Order::ToggleHitboxes => self.overlay.hitboxes ^= true,
            Order::TogglePause => {
                self.overlay.is_paused ^= true;
                self.latch.settle();
            }
            Order::Step => {
                self.overlay.is_paused = true;
                self.step();
            }
            Order::Rewind => {
                self.rewinding = Some(0);
                self.go_back(1);
            }
            Order::NextChapter => {
                if let Some(game) = self.game().next_chapter() {
                    self.restart(game);
                }
            }
            Order::Retry => {
                let game = self.recording.game();
                let start = if game.finish().is_some() { 0 } else { game.arrival() };
                self.go_back(game.frame() - start);
            }
        }
    }

    fn step(&mut self) {
        self.recording.step(self.latch.next_step());
        self.painter.advance(self.recording.game());
    }

    fn go_back(&mut self, frames: Frames) {
        self.recording.rewind_to(self.inputs().len().saturating_sub(frames));
        self.painter.jump_to(self.recording.game());
        self.latch.settle();
    }
}
