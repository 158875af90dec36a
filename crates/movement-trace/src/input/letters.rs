use actor_core::Buttons;

use super::InputProblem;

/// Every letter, in the order in which a line has them.
const ORDER: [u8; 26] = *b"LRUDJKXCZVGHABEFIMNOPQSTWY";

/// The buttons of the first letters of [`ORDER`].
const STANDARD: [Buttons; 12] = [
    Buttons::LEFT,
    Buttons::RIGHT,
    Buttons::UP,
    Buttons::DOWN,
    Buttons::JUMP,
    Buttons::JUMP_2,
    Buttons::DASH,
    Buttons::DASH_2,
    Buttons::CROUCH_DASH,
    Buttons::CROUCH_DASH_2,
    Buttons::GRAB,
    Buttons::GRAB_2,
];

/// Says which letter of an [`InputFile`](crate::InputFile) stands for which button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letters([Option<Buttons>; 26]);

impl Letters {
    /// The empty set of letters. Add the game's own with [`with`](Self::with).
    pub const NONE: Self = Self([None; 26]);

    /// The letters of Celeste's speedrunners: `L R U D` for directions, `J K` for jump, `X C` for
    /// dash, `Z V` for crouch dash, and `G H` for grab.
    pub const STANDARD: Self = {
        let (mut letters, mut index) = (Self::NONE, 0);
        while index < STANDARD.len() {
            letters.0[index] = Some(STANDARD[index]);
            index += 1;
        }
        letters
    };

    /// Returns these letters with a new meaning for `letter`, in both upper and lower case.
    ///
    /// A letter that stands for [`Buttons::NONE`] is accepted in a file, and has no effect.
    ///
    /// # Errors
    /// Fails if `letter` is not one of `A` to `Z`.
    pub fn with(mut self, letter: char, button: Buttons) -> Result<Self, InputProblem> {
        self.0[place(letter).ok_or(InputProblem::NotALetter(letter))?] = Some(button);
        Ok(self)
    }

    pub(super) fn button(&self, letter: char) -> Option<Buttons> {
        self.0[place(letter)?]
    }

    /// The letters that write `held`. Where two letters mean the same, the first is used.
    pub(super) fn spell(&self, held: Buttons) -> impl Iterator<Item = (char, Buttons)> {
        let mut written = Buttons::NONE;
        ORDER.into_iter().zip(self.0).filter_map(move |(letter, button)| {
            let button = button.filter(|&it| held.contains(it) && !written.contains(it))?;
            written |= button;
            Some((letter.into(), button))
        })
    }

    /// The buttons of `held` that cannot be written.
    pub(super) fn missing(&self, held: Buttons) -> Buttons {
        held.without(self.spell(held).map(|(_, button)| button).collect())
    }
}

impl Default for Letters {
    fn default() -> Self {
        Self::STANDARD
    }
}

fn place(letter: char) -> Option<usize> {
    ORDER.iter().position(|&known| char::from(known) == letter.to_ascii_uppercase())
}
