use std::fmt;

use actor_core::Buttons;

use super::Inputs;

/// Why an input file was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputError {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong with the line.
    pub problem: InputProblem,
}

/// What can be wrong with inputs. Quoted text is cut after 40 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputProblem {
    /// A line starts with this text instead of a whole number of frames.
    NotAFrameCount(String),
    /// No button has this letter.
    UnknownButton(String),
    /// These buttons have no letter, so an input file cannot store them.
    NoLetter(Buttons),
    /// The total number of frames is above [`Inputs::MAX_FRAMES`].
    TooLong,
    /// The bytes are neither UTF-8, nor UTF-16 with a byte-order mark.
    NotUtf8,
    /// This command of the speedrunners' playback tool carries input that only that tool can play.
    UnsupportedCommand(String),
    /// A `Repeat` has this text instead of a whole number from 1 up.
    NotARepeatCount(String),
    /// A `Repeat` has no `EndRepeat` after it.
    NoEndRepeat,
    /// An `EndRepeat` has no `Repeat` before it.
    NoRepeat,
    /// A line has buttons for more than this many players.
    TooManyPlayers(usize),
    /// This character cannot stand for a button, since it is not one of `A` to `Z`.
    NotALetter(char),
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.problem)
    }
}

impl fmt::Display for InputProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAFrameCount(text) => {
                write!(f, "{text:?} is not a whole number of frames; a line looks like 12,R,J")
            }
            Self::UnknownButton(text) => {
                write!(f, "{text:?} is not a button")?;
                match speedrunners_meaning(text) {
                    Some(meaning) => write!(f, " here; speedrunners use it for {meaning}"),
                    None => f.write_str("; the standard letters are L R U D J K X C Z V G H"),
                }
            }
            Self::NoLetter(buttons) => write!(f, "an input file has no letter for {buttons:?}"),
            Self::TooLong => {
                write!(f, "the total is above the limit of {} frames", Inputs::MAX_FRAMES)
            }
            Self::NotUtf8 => f.write_str("this is not UTF-8 text; save the file as UTF-8"),
            Self::UnsupportedCommand(name) => {
                write!(f, "the command {name:?} carries input that cannot be played here")?;
                f.write_str("; write those frames out in its place")
            }
            Self::NotARepeatCount(text) => {
                write!(f, "Repeat needs a whole number from 1 up, not {text:?}")
            }
            Self::NoEndRepeat => f.write_str("this Repeat has no EndRepeat"),
            Self::NoRepeat => f.write_str("this EndRepeat has no Repeat before it"),
            Self::TooManyPlayers(most) => {
                write!(
                    f,
                    "\"|\" starts the buttons of another player, but the game has only {most}"
                )
            }
            Self::NotALetter(other) => write!(f, "{other:?} is not a letter from A to Z"),
        }
    }
}

/// What a letter that has no standard button does in a speedrunner's file.
fn speedrunners_meaning(letter: &str) -> Option<&'static str> {
    Some(match letter.to_ascii_uppercase().as_str() {
        "F" => "an analogue angle",
        "A" => "a direction that only aims the dash",
        "M" => "a direction that only moves",
        "P" => "the keys of a mod",
        "S" => "pause",
        "Q" => "quick restart",
        "O" => "confirm",
        "N" => "the journal",
        _ => return None,
    })
}

impl std::error::Error for InputError {}

impl std::error::Error for InputProblem {}
