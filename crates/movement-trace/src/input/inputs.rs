use std::fmt;
use std::str::FromStr;

use actor_core::{Buttons, Frames};

use super::{InputError, InputFile, InputProblem, Letters, SkippedLine};

/// The buttons that one player holds on every frame of a run. It reads and writes input files with
/// the [standard letters](Letters::STANDARD).
///
/// Each line is a number of frames and the buttons held during them. Read a file with
/// [`parse`](str::parse) or [`from_bytes`](Self::from_bytes), and write it with `to_string`. For
/// other letters or more players, use an [`InputFile`].
///
/// ```
/// use pixelstep::Buttons;
/// use pixelstep::trace::Inputs;
///
/// let mut inputs: Inputs = "# a running jump\n10,r\n12,R,J\n".parse()?;
/// assert_eq!(inputs.iter().filter(|buttons| buttons.jump()).count(), 12);
/// inputs.hold(Buttons::NONE, 30)?;
/// assert_eq!(inputs.to_string(), "  10,R\n  12,R,J\n  30\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias = "replay", alias = "TAS")]
pub struct Inputs(InputFile<1>);

impl Inputs {
    /// The most frames that a run can have: over four and a half hours at 60 a second.
    pub const MAX_FRAMES: Frames = 1_000_000;

    /// Returns a run with no frames yet.
    pub const fn new() -> Self {
        Self(InputFile::new(Letters::STANDARD))
    }

    /// Returns a run with these buttons, one item for each frame.
    ///
    /// # Errors
    /// Fails as [`hold`](Self::hold) does.
    pub fn from_frames(frames: impl IntoIterator<Item = Buttons>) -> Result<Self, InputProblem> {
        InputFile::from_frames(Letters::STANDARD, frames.into_iter().map(|held| [held])).map(Self)
    }

    /// Reads the bytes of an input file, in UTF-8 or in UTF-16 with a byte-order mark.
    ///
    /// # Errors
    /// Fails at the first line that cannot be read, or that takes the total above
    /// [`MAX_FRAMES`](Self::MAX_FRAMES).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InputError> {
        InputFile::from_bytes(Letters::STANDARD, bytes).map(Self)
    }

    /// Returns the number of frames.
    pub fn len(&self) -> Frames {
        self.0.len()
    }

    /// Returns whether there are no frames.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the buttons of a frame, counted from 0, or `None` past the end.
    pub fn get(&self, frame: Frames) -> Option<Buttons> {
        self.0.get(frame).map(|[held]| held)
    }

    /// Returns the buttons of each frame in turn.
    pub fn iter(&self) -> impl Iterator<Item = Buttons> + Clone + '_ {
        self.0.iter().map(|[held]| held)
    }

    /// Returns the lines that were left out when the file was read, because they carry no input.
    /// Comments and empty lines are not listed. The list is not written back, and `==` ignores it.
    pub fn skipped(&self) -> &[SkippedLine] {
        self.0.skipped()
    }

    /// Adds one frame.
    ///
    /// # Errors
    /// Fails as [`hold`](Self::hold) does.
    pub fn push(&mut self, buttons: Buttons) -> Result<(), InputProblem> {
        self.0.push([buttons])
    }

    /// Adds `frames` frames with the same buttons.
    ///
    /// # Errors
    /// Fails if the total would pass [`MAX_FRAMES`](Self::MAX_FRAMES), or one of the buttons has no
    /// letter. Nothing is added then.
    pub fn hold(&mut self, buttons: Buttons, frames: Frames) -> Result<(), InputProblem> {
        self.0.hold([buttons], frames)
    }

    /// Keeps the first `frames` frames, as after a rewind.
    pub fn truncate(&mut self, frames: Frames) {
        self.0.truncate(frames);
    }
}

impl FromStr for Inputs {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::from_bytes(text.as_bytes())
    }
}

/// Writes the input file, with a line for each change of buttons.
impl fmt::Display for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
