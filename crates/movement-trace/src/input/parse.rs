use actor_core::{Buttons, Frames};

use super::commands::Command;
use super::{InputError, InputFile, InputProblem, Letters, SkippedLine};
use crate::plain::{self, quote};

impl<const PLAYERS: usize> InputFile<PLAYERS> {
    /// Reads the bytes of an input file, in UTF-8 or in UTF-16 with a byte-order mark.
    ///
    /// # Errors
    /// Fails at the first line that cannot be read, or that takes the total above
    /// [`Inputs::MAX_FRAMES`](crate::Inputs::MAX_FRAMES).
    pub fn from_bytes(letters: Letters, bytes: &[u8]) -> Result<Self, InputError> {
        let mut reader = Reader { file: Self::new(letters), repeats: Vec::new() };
        for (line, text) in plain::lines(&plain::decode(bytes)) {
            reader
                .read(line, text.split_once('#').map_or(text, |(before, _)| before.trim_end()))?;
        }
        match reader.repeats.last() {
            Some(open) => Err(InputError { line: open.line, problem: InputProblem::NoEndRepeat }),
            None => Ok(reader.file),
        }
    }
}

struct Reader<const PLAYERS: usize> {
    file: InputFile<PLAYERS>,
    /// Those that have not ended yet, outermost first.
    repeats: Vec<Repeat>,
}

struct Repeat {
    line: usize,
    start: Frames,
    count: u32,
}

impl<const PLAYERS: usize> Reader<PLAYERS> {
    fn read(&mut self, line: usize, text: &str) -> Result<(), InputError> {
        let here = |problem| InputError { line, problem };
        match Command::of(text) {
            // A spreadsheet saves an empty row as its commas.
            None if text.chars().all(is_gap) => {}
            None if plain::is_garbled(text) => return Err(here(InputProblem::NotUtf8)),
            None => self.read_hold(text).map_err(here)?,
            Some(Command::Repeat(count)) => {
                let count = repeat_count(count).map_err(here)?;
                self.repeats.push(Repeat { line, start: self.file.len(), count });
            }
            Some(Command::EndRepeat) => {
                let Repeat { line, start, count } =
                    self.repeats.pop().ok_or_else(|| here(InputProblem::NoRepeat))?;
                self.file
                    .repeat(start, count - 1)
                    .map_err(|problem| InputError { line, problem })?;
            }
            Some(Command::WithoutInput) => {
                self.file.skipped.push(SkippedLine { line, text: quote(text) });
            }
            Some(Command::WithInput(name)) => {
                return Err(here(InputProblem::UnsupportedCommand(name.to_owned())));
            }
        }
        Ok(())
    }

    /// Reads a line such as `5,R,J`, `5rj` or `5,R|L`.
    fn read_hold(&mut self, text: &str) -> Result<(), InputProblem> {
        let (count, rest) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        if count.is_empty()
            || rest.starts_with(|c: char| !is_gap(c) && c != '|' && !c.is_alphabetic())
        {
            return Err(InputProblem::NotAFrameCount(quote(
                text.split(',').next().unwrap_or(text),
            )));
        }
        let mut held = [Buttons::NONE; PLAYERS];
        for (player, letters) in rest.split('|').enumerate() {
            let place = held.get_mut(player).ok_or(InputProblem::TooManyPlayers(PLAYERS))?;
            *place = self.buttons(letters)?;
        }
        self.file.hold(held, count.parse().map_err(|_| InputProblem::TooLong)?)
    }

    fn buttons(&self, letters: &str) -> Result<Buttons, InputProblem> {
        let button = |letter: char| {
            self.file
                .letters
                .button(letter)
                .ok_or_else(|| InputProblem::UnknownButton(letter.into()))
        };
        letters.chars().filter(|&c| !is_gap(c)).map(button).collect()
    }
}

pub(super) fn is_gap(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

fn repeat_count(text: &str) -> Result<u32, InputProblem> {
    match plain::is_digits(text).then(|| text.parse().unwrap_or(u32::MAX)) {
        None | Some(0) => Err(InputProblem::NotARepeatCount(quote(text))),
        Some(count) => Ok(count),
    }
}
