//! Summit on a web page. The scripts in `page/` own the document, and ask a [`Playground`] for
//! everything about the game.

mod source;

use std::time::Duration;

use pixelstep::Anchor;
use pixelstep::controller::{Setting, Tuning};
use summit::art::{Legend, SCREEN};
use summit::{Binding, Game, Kind, Order, Session, tuning};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

use source::{Files, Source, quoted};

/// A game in play, with the level and the tuning that the page chose for it.
///
/// An error is a message to show. After one, the game goes on as it was.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
#[derive(Debug)]
pub struct Playground {
    session: Session<String>,
    source: Source,
    /// The room that the recording starts in, if one was chosen.
    room: Option<String>,
    tuning: Tuning,
    /// The tuning changed in the middle of this run, so no replay can repeat the run.
    is_retuned: bool,
    /// The files that have been added for the next `play_files`.
    dropped: Files,
}

/// Choosing the level.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Playground {
    /// Starts at the foot of the first chapter.
    ///
    /// # Errors
    ///
    /// If the built-in level is broken.
    pub fn start() -> Result<Self, String> {
        let source = Source::Chapter(1);
        let course = source.load(None).map_err(|error| error.to_string())?;
        let tuning = *course.tuning();
        let mut session = Session::new(Game::new(course));
        session.overlay.legend = Legend::Page;
        Ok(Self { session, source, room: None, tuning, is_retuned: false, dropped: Files::new() })
    }

    /// Plays a chapter of the game's own, counted from 1.
    ///
    /// # Errors
    ///
    /// If there is no such chapter.
    pub fn play_chapter(&mut self, number: u8) -> Result<(), String> {
        self.play(Source::Chapter(number), None)
    }

    /// Plays a room that is drawn in text.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or has no player.
    pub fn play_text(&mut self, text: String) -> Result<(), String> {
        self.play(Source::Editor(text), None)
    }

    /// Keeps a file for [`play_files`](Self::play_files).
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.dropped.insert(name, bytes);
    }

    /// Plays the level among the files that were added, and starts a new set of files.
    ///
    /// # Errors
    ///
    /// If there is none, it cannot be read, or it has no player.
    pub fn play_files(&mut self) -> Result<(), String> {
        let source = Source::dropped(std::mem::take(&mut self.dropped));
        self.play(source.ok_or("there is no file to play")?, None)
    }

    /// Starts afresh in a room of this level.
    ///
    /// # Errors
    ///
    /// If there is no such room, or it has no player.
    pub fn play_room(&mut self, name: String) -> Result<(), String> {
        self.play(self.source.clone(), Some(name).filter(|name| !name.is_empty()))
    }

    /// Starts afresh in the room that the player is in, or else where this run began.
    ///
    /// # Errors
    ///
    /// If the level no longer loads.
    pub fn restart(&mut self) -> Result<(), String> {
        self.play_room(self.room_name())
            .or_else(|_| self.play(self.source.clone(), self.room.clone()))
    }

    /// Returns the number of the chapter, `editor` or `file`.
    pub fn source_name(&self) -> String {
        match self.source {
            Source::Chapter(number) => number.to_string(),
            Source::Editor(_) => "editor".into(),
            Source::Dropped { .. } => "file".into(),
        }
    }

    /// Returns the names of the rooms that can be started in.
    pub fn room_names(&self) -> Vec<String> {
        let rooms = self.session.game().course().rooms().iter();
        let starts = rooms.filter(|room| room.places(Kind::Player).next().is_some());
        starts.map(|room| room.name.clone()).filter(|name| !name.is_empty()).collect()
    }

    /// Returns the name of the room that the player is in.
    pub fn room_name(&self) -> String {
        self.session.game().room().name.clone()
    }

    /// Returns what could not be taken as the level has it.
    pub fn warnings(&self) -> Vec<String> {
        let game = self.session.game();
        let is_stuck = game.frame() == 0 && game.is_stuck();
        let stuck = is_stuck.then(|| "the player starts inside a wall".to_owned());
        stuck.into_iter().chain(game.course().warnings().iter().cloned()).collect()
    }

    fn play(&mut self, source: Source, room: Option<String>) -> Result<(), String> {
        let course = source.load(room.as_deref()).map_err(|error| error.to_string())?;
        self.session.restart(Game::new(course.with_tuning(self.tuning)));
        (self.source, self.room, self.is_retuned) = (source, room, false);
        Ok(())
    }
}

/// The tuning.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Playground {
    /// Returns the names of the presets.
    pub fn presets() -> Vec<String> {
        tuning::PRESETS.iter().map(|&(name, _)| name.to_owned()).collect()
    }

    /// Returns the name of the preset that the tuning equals, if there is one.
    pub fn preset(&self) -> Option<String> {
        let preset = tuning::PRESETS.iter().find(|(_, preset)| preset() == self.tuning);
        preset.map(|&(name, _)| name.to_owned())
    }

    /// Changes the whole tuning to a preset.
    ///
    /// # Errors
    ///
    /// If there is no such preset.
    pub fn set_preset(&mut self, name: &str) -> Result<(), String> {
        self.retune(tuning::preset(name).ok_or_else(|| format!("there is no preset {name:?}"))?)
    }

    /// Returns each setting as its name, its kind and its value, with spaces between them. The
    /// kinds are `switch`, `count` and `number`.
    pub fn settings(&self) -> Vec<String> {
        let line = |(name, value)| match value {
            Setting::Switch(_) => format!("{name} switch {value}"),
            Setting::Count(_) => format!("{name} count {value}"),
            _ => format!("{name} number {value}"),
        };
        self.tuning.settings().map(line).collect()
    }

    /// Changes one setting.
    ///
    /// # Errors
    ///
    /// If there is no such setting, or it cannot have that value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let mut tuning = self.tuning;
        tuning.set(name, value).map_err(|error| error.to_string())?;
        self.retune(tuning)
    }

    fn retune(&mut self, tuning: Tuning) -> Result<(), String> {
        if std::mem::replace(&mut self.tuning, tuning) == tuning {
            return Ok(());
        }
        // Before the first button there is no run to lose, and a fresh one can be replayed.
        if !self.is_retuned && self.session.inputs().iter().all(|buttons| buttons.is_empty()) {
            return self.play(self.source.clone(), self.room.clone());
        }
        let mut game = self.session.game().clone();
        game.set_tuning(tuning);
        self.session.restart(game);
        self.is_retuned = true;
        Ok(())
    }
}

/// The downloads.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Playground {
    /// Returns the command that repeats this run from the downloads, if it can be repeated.
    pub fn command(&self) -> Option<String> {
        let room: String =
            self.room.iter().map(|room| format!(" --room {}", quoted(room))).collect();
        let tuning = match self.preset() {
            _ if self.tuning == Tuning::default() => String::new(),
            Some(preset) => format!(" --tuning {preset}"),
            None => " --tuning tuning.toml".into(),
        };
        let level = self.source.option();
        (!self.is_retuned).then(|| format!("summit replay replay.txt{level}{room}{tuning}"))
    }

    /// Returns the input file of this run, if it can be repeated.
    pub fn replay_file(&self) -> Option<String> {
        Some(format!("# {}\n{}", self.command()?, self.session.inputs()))
    }

    /// Returns the editor's last good room, if that is what is being played.
    pub fn room_file(&self) -> Option<String> {
        match &self.source {
            Source::Editor(text) => Some(text.clone()),
            _ => None,
        }
    }

    /// Returns the tuning as a file for `--tuning`.
    pub fn tuning_file(&self) -> String {
        tuning::write(&self.tuning)
    }
}

/// Keys, time and pictures.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Playground {
    /// Takes in a `keydown` by its `code`, and returns whether the game has a use for that key.
    ///
    /// # Errors
    ///
    /// As [`restart`](Self::restart).
    pub fn key_down(&mut self, code: String, is_repeat: bool) -> Result<bool, String> {
        match binding(&code) {
            None => return Ok(false),
            Some(binding) if is_repeat && !binding.repeats() => {}
            Some(Binding::Order(Order::Retry)) if self.is_retuned => self.restart()?,
            Some(binding) => self.session.press(code, binding),
        }
        // A key may have started the next chapter.
        if let Some(chapter) = self.session.game().course().chapter_number().map(Source::Chapter)
            && chapter != self.source
        {
            (self.source, self.room, self.is_retuned) = (chapter, None, false);
        }
        Ok(true)
    }

    /// Takes in a `keyup` by its `code`.
    pub fn key_up(&mut self, code: String) {
        if let Some(binding) = binding(&code) {
            self.session.release(code, binding);
        }
    }

    /// Releases every key.
    pub fn release_all(&mut self) {
        self.session.release_all();
    }

    /// Lets so many milliseconds pass.
    pub fn advance(&mut self, milliseconds: f64) {
        self.session
            .advance(Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default());
    }

    /// Returns the width and the height of the picture.
    pub fn picture_size() -> Vec<i32> {
        vec![SCREEN.w, SCREEN.h]
    }

    /// Returns the picture, with red, green, blue and alpha for each pixel.
    pub fn picture(&mut self) -> Vec<u8> {
        self.session.draw().to_rgba()
    }

    /// Returns the frame and the player's feet, as the first columns of `summit replay --csv`.
    pub fn readout(&self) -> String {
        let game = self.session.game();
        let feet = game.hitbox().point(Anchor::Bottom);
        format!("frame {}, x {}, y {}", game.frame(), feet.x, feet.y)
    }

    /// Returns whether hitboxes are drawn.
    pub fn shows_hitboxes(&self) -> bool {
        self.session.overlay.hitboxes
    }

    /// Shows or hides the hitboxes.
    pub fn show_hitboxes(&mut self, is_on: bool) {
        self.session.overlay.hitboxes = is_on;
    }
}

/// Looks a key up by its `KeyboardEvent.code`, which names its place and not its letter.
fn binding(code: &str) -> Option<Binding> {
    match code {
        // Without it, a keyboard could not leave the game.
        "Tab" => None,
        "ShiftLeft" => Binding::of_key("LeftShift"),
        _ => Binding::of_key(code.trim_start_matches("Key").trim_start_matches("Arrow")),
    }
}
