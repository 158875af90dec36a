//! What the window does with the disk: it reloads the level, and saves inputs.

use std::fs::File;
use std::io::{self, Write};

use summit::{CourseError, Game, Session};

use super::Switch;
use super::watch::Watch;
use crate::args::Source;

pub(super) struct Files {
    source: Source,
    watch: Watch,
}

impl Files {
    pub(super) fn new(source: Source, game: &Game) -> Self {
        let mut watch = Watch::new();
        if source.level.is_some() {
            game.course().files().iter().chain(&source.rules).for_each(|file| watch.add(file));
        }
        Self { source, watch }
    }

    /// Starts afresh in the same room. A broken file leaves the old level in play.
    pub(super) fn reload_if_changed(&mut self, session: &mut Session<Switch>) {
        if !self.watch.has_news() {
            return;
        }
        let name = &session.game().room().name;
        let here = Source { room: (!name.is_empty()).then(|| name.clone()), ..self.source.clone() };
        let anywhere = Source { room: None, ..self.source.clone() };
        let load = |source: Source| source.load().map(|course| (course, source));
        match load(here).or_else(|_| load(anywhere)) {
            Ok((course, source)) => {
                course.files().iter().for_each(|file| self.watch.add(file));
                self.source = source;
                session.restart(Game::new(course));
                session.say("reloaded the level".into());
            }
            Err(error) => {
                if let CourseError::Load(error) = &error {
                    self.watch.add(error.path());
                }
                session.complain(self.source.explain(&error));
            }
        }
        note!("summit: {}", session.overlay.message);
    }

    /// Writes the inputs to a new file in the working directory.
    pub(super) fn save_inputs(&self, session: &mut Session<Switch>) {
        session.say(match self.write(session) {
            Ok(name) => format!("saved {name}"),
            Err(error) => format!("cannot save the inputs: {error}"),
        });
        note!("summit: {}", session.overlay.message);
    }

    fn write(&self, session: &Session<Switch>) -> io::Result<String> {
        let mut number = 1;
        let (mut file, name) = loop {
            let name = format!("summit-{number}.txt");
            match File::create_new(&name) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                file => break (file?, name),
            }
        };
        let level = self.source.level.iter().map(|path| format!(" --level {path:?}"));
        // The player may have gone on from the chapter and the room that were asked for.
        let (inputs, number) = (session.inputs(), session.game().course().chapter_number());
        let chapter =
            number.filter(|&number| number > 1).map(|number| format!(" --chapter {number}"));
        let has_gone_on = number.is_some_and(|number| number != self.source.chapter.unwrap_or(1));
        let room = self
            .source
            .room
            .iter()
            .filter(|_| !has_gone_on)
            .map(|room| format!(" --room {room:?}"));
        let tuning = self.source.tuning.iter().map(|option| format!(" --tuning {:?}", option.name));
        let rules = self.source.rules.iter().map(|path| format!(" --rules {path:?}"));
        let options: String = level.chain(rules).chain(chapter).chain(room).chain(tuning).collect();
        file.write_all(format!("# summit replay {name}{options}\n{inputs}").as_bytes())?;
        Ok(name)
    }
}
