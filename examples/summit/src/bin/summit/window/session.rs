//! A game in the window, with the developer's keys.

use std::fs::File;
use std::io::{self, Write};

use pixelstep::Frames;
use summit::{CourseError, Game, Recording};

use super::Switch;
use super::pad::Pad;
use super::watch::Watch;
use crate::args::Source;
use summit::art::{Canvas, Overlay, Painter};

/// How long a message stays, unless it is an error.
const MESSAGE_FRAMES: Frames = 180;

/// What a key asks for, other than a button of the game.
#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    ToggleHelp,
    ToggleHitboxes,
    TogglePause,
    Step,
    StartRewinding,
    StopRewinding,
    Retry,
    SaveInputs,
}

pub(super) struct Session {
    pub(super) pad: Pad<Switch>,
    source: Source,
    watch: Watch,
    recording: Recording,
    painter: Painter,
    overlay: Overlay,
    /// For how long the rewind key has been held.
    rewinding: Option<Frames>,
    message_left: Frames,
}

impl Session {
    pub(super) fn new(game: Game, source: Source) -> Self {
        let mut watch = Watch::new();
        game.course()
            .files()
            .iter()
            .filter(|_| source.level.is_some())
            .for_each(|file| watch.add(file));
        Self {
            pad: Pad::new(),
            source,
            watch,
            painter: Painter::new(&game),
            recording: Recording::new(game),
            overlay: Overlay::default(),
            rewinding: None,
            message_left: 0,
        }
    }

    /// Lets 1/60 s pass.
    pub(super) fn tick(&mut self) {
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

    pub(super) fn draw(&mut self) -> Canvas {
        self.overlay.is_rewinding = self.rewinding.is_some();
        self.painter.draw(self.recording.game(), &self.overlay)
    }

    pub(super) fn obey(&mut self, order: Order) {
        match order {
            Order::ToggleHelp => self.overlay.developer_keys ^= true,
            Order::ToggleHitboxes => self.overlay.hitboxes ^= true,
            Order::TogglePause => {
                self.overlay.is_paused ^= true;
                self.pad.settle();
            }
            Order::Step => {
                self.overlay.is_paused = true;
                self.step();
            }
            Order::StartRewinding => {
                self.rewinding = Some(0);
                self.go_back(1);
            }
            Order::StopRewinding => self.rewinding = None,
            Order::Retry => {
                let game = self.recording.game();
                let start = if game.finish().is_some() { 0 } else { game.arrival() };
                self.go_back(game.frame() - start);
            }
            Order::SaveInputs => match self.save() {
                Ok(name) => self.say(format!("saved {name}"), MESSAGE_FRAMES),
                Err(error) => self.say(format!("cannot save the inputs: {error}"), MESSAGE_FRAMES),
            },
        }
    }

    /// Starts afresh in the same room. A broken file leaves the old level in play.
    pub(super) fn reload_if_changed(&mut self) {
        if !self.watch.has_news() {
            return;
        }
        let name = &self.recording.game().room().name;
        let here = Source { room: (!name.is_empty()).then(|| name.clone()), ..self.source.clone() };
        let anywhere = Source { room: None, ..self.source.clone() };
        let load = |source: Source| source.load().map(|course| (course, source));
        match load(here).or_else(|_| load(anywhere)) {
            Ok((course, source)) => {
                course.files().iter().for_each(|file| self.watch.add(file));
                let game = Game::new(course);
                (self.source, self.painter) = (source, Painter::new(&game));
                self.recording = Recording::new(game);
                self.say("reloaded the level".into(), MESSAGE_FRAMES);
            }
            Err(error) => {
                if let CourseError::Load(error) = &error {
                    self.watch.add(error.path());
                }
                self.say(self.source.explain(&error), Frames::MAX);
            }
        }
    }

    fn step(&mut self) {
        self.recording.step(self.pad.next_step());
        self.painter.advance(self.recording.game());
    }

    fn go_back(&mut self, frames: Frames) {
        self.recording.rewind_to(self.recording.game().frame().saturating_sub(frames));
        self.painter.jump_to(self.recording.game());
        self.pad.settle();
    }

    /// Writes the inputs to a new file in the working directory, and gives its name.
    fn save(&self) -> io::Result<String> {
        let mut number = 1;
        let (mut file, name) = loop {
            let name = format!("summit-{number}.txt");
            match File::create_new(&name) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                file => break (file?, name),
            }
        };
        let level = self.source.level.iter().map(|path| format!(" --level {path:?}"));
        let room = self.source.room.iter().map(|room| format!(" --room {room:?}"));
        let options: String = level.chain(room).collect();
        file.write_all(
            format!("# summit replay {name}{options}\n{}", self.recording.inputs()).as_bytes(),
        )?;
        Ok(name)
    }

    fn say(&mut self, message: String, frames: Frames) {
        note!("summit: {message}");
        (self.overlay.message, self.message_left) = (message, frames);
    }
}
