use std::fmt;
use std::hash::{Hash, Hasher};

use actor_core::{Buttons, Frames};

use super::{InputProblem, Inputs, Letters, SkippedLine};

/// An input file with letters of the game's own, for any number of players.
///
/// It works as [`Inputs`] does, but a frame is an array with the buttons of each player. On a line,
/// `|` separates the players, and a player who is left out holds nothing.
///
/// ```
/// use pixelstep::Buttons;
/// use pixelstep::trace::{InputFile, Letters};
///
/// const FIRE: Buttons = Buttons::CUSTOM[0];
/// let letters = Letters::STANDARD.with('F', FIRE)?;
///
/// let mut duel = InputFile::<2>::from_bytes(letters, b"10,R|L,F\n5,J")?;
/// assert_eq!(duel.get(0), Some([Buttons::RIGHT, Buttons::LEFT | FIRE]));
/// duel.push([Buttons::NONE, FIRE])?;
/// assert_eq!(duel.to_string(), "  10,R|L,F\n   5,J|\n   1|F\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct InputFile<const PLAYERS: usize> {
    pub(super) letters: Letters,
    /// No hold is empty or has the same buttons as its neighbour, so `==` compares frames.
    holds: Vec<Hold<PLAYERS>>,
    pub(super) skipped: Vec<SkippedLine>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Hold<const PLAYERS: usize> {
    buttons: [Buttons; PLAYERS],
    start: Frames,
    end: Frames,
}

impl<const PLAYERS: usize> InputFile<PLAYERS> {
    /// Returns a file that uses these letters, and has no frames yet.
    pub const fn new(letters: Letters) -> Self {
        Self { letters, holds: Vec::new(), skipped: Vec::new() }
    }

    /// Returns a file with these buttons, one item for each frame.
    ///
    /// # Errors
    /// Fails as [`hold`](Self::hold) does.
    pub fn from_frames(
        letters: Letters,
        frames: impl IntoIterator<Item = [Buttons; PLAYERS]>,
    ) -> Result<Self, InputProblem> {
        let mut file = Self::new(letters);
        frames.into_iter().try_for_each(|buttons| file.push(buttons))?;
        Ok(file)
    }

    /// Returns the number of frames.
    pub fn len(&self) -> Frames {
        self.holds.last().map_or(0, |hold| hold.end)
    }

    /// Returns whether there are no frames.
    pub fn is_empty(&self) -> bool {
        self.holds.is_empty()
    }

    /// Returns each player's buttons on a frame, counted from 0, or `None` past the end.
    pub fn get(&self, frame: Frames) -> Option<[Buttons; PLAYERS]> {
        self.holds_from(frame).first().map(|hold| hold.buttons)
    }

    /// Returns the buttons of each frame in turn.
    pub fn iter(&self) -> impl Iterator<Item = [Buttons; PLAYERS]> + Clone + '_ {
        self.holds.iter().flat_map(|hold| (hold.start..hold.end).map(|_| hold.buttons))
    }

    /// Returns the lines that were left out when the file was read, because they carry no input.
    /// Comments and empty lines are not listed. The list is not written back, and `==` ignores it.
    pub fn skipped(&self) -> &[SkippedLine] {
        &self.skipped
    }

    /// Adds one frame.
    ///
    /// # Errors
    /// Fails as [`hold`](Self::hold) does.
    pub fn push(&mut self, buttons: [Buttons; PLAYERS]) -> Result<(), InputProblem> {
        self.hold(buttons, 1)
    }

    /// Adds `frames` frames with the same buttons.
    ///
    /// # Errors
    /// Fails if the total would pass [`Inputs::MAX_FRAMES`], or one of the buttons has no letter.
    /// Nothing is added then.
    pub fn hold(
        &mut self,
        buttons: [Buttons; PLAYERS],
        frames: Frames,
    ) -> Result<(), InputProblem> {
        self.check_room(frames)?;
        let missing: Buttons = buttons.iter().map(|&held| self.letters.missing(held)).collect();
        if !missing.is_empty() {
            return Err(InputProblem::NoLetter(missing));
        }
        self.append(buttons, frames);
        Ok(())
    }

    /// Keeps the first `frames` frames, as after a rewind.
    pub fn truncate(&mut self, frames: Frames) {
        self.holds.truncate(self.holds.partition_point(|hold| hold.start < frames));
        if let Some(last) = self.holds.last_mut() {
            last.end = last.end.min(frames);
        }
    }

    /// Adds `copies` more copies of the frames from `start` on.
    pub(super) fn repeat(&mut self, start: Frames, copies: u32) -> Result<(), InputProblem> {
        let added = (self.len() - start).saturating_mul(copies);
        self.check_room(added)?;
        // Nothing to add must cost nothing, whatever the count or the length of the part.
        if added > 0 {
            let part = self.holds_from(start).to_vec();
            for hold in (0..copies).flat_map(|_| &part) {
                self.append(hold.buttons, hold.end - hold.start.max(start));
            }
        }
        Ok(())
    }

    fn holds_from(&self, frame: Frames) -> &[Hold<PLAYERS>] {
        &self.holds[self.holds.partition_point(|hold| hold.end <= frame)..]
    }

    fn check_room(&self, frames: Frames) -> Result<(), InputProblem> {
        if frames <= Inputs::MAX_FRAMES - self.len() { Ok(()) } else { Err(InputProblem::TooLong) }
    }

    fn append(&mut self, buttons: [Buttons; PLAYERS], frames: Frames) {
        let (start, end) = (self.len(), self.len() + frames);
        match self.holds.last_mut() {
            Some(last) if last.buttons == buttons => last.end = end,
            _ if frames == 0 => {}
            _ => self.holds.push(Hold { buttons, start, end }),
        }
    }
}

/// Two files are equal when they hold the same buttons on every frame.
impl<const PLAYERS: usize> PartialEq for InputFile<PLAYERS> {
    fn eq(&self, other: &Self) -> bool {
        self.holds == other.holds
    }
}

impl<const PLAYERS: usize> Eq for InputFile<PLAYERS> {}

impl<const PLAYERS: usize> Hash for InputFile<PLAYERS> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.holds.hash(state);
    }
}

/// Writes the file, with a line for each change of buttons.
impl<const PLAYERS: usize> fmt::Display for InputFile<PLAYERS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Hold { buttons, start, end } in &self.holds {
            write!(f, "{:>4}", end - start)?;
            for (player, &held) in buttons.iter().enumerate() {
                f.write_str(if player == 0 { "" } else { "|" })?;
                for (index, (letter, _)) in self.letters.spell(held).enumerate() {
                    write!(f, "{}{letter}", if player > 0 && index == 0 { "" } else { "," })?;
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
