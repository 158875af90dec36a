//! Values that only drawing needs. A wrong one gives a warning, and the level still loads.

use crate::error::{Result, quote};
use crate::files::FileName;
use crate::import::Import;
use crate::{Color, WarningKind};

#[derive(Clone, Default)]
pub(crate) enum Loose<T> {
    #[default]
    Absent,
    Given(T),
    /// The text that stood there.
    Invalid(Box<str>),
}

impl<T> Loose<T> {
    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Loose<U> {
        match self {
            Self::Absent => Loose::Absent,
            Self::Given(value) => Loose::Given(convert(value)),
            Self::Invalid(text) => Loose::Invalid(text),
        }
    }
}

impl Loose<String> {
    pub(crate) fn color(self) -> Loose<Color> {
        match self {
            Self::Given(text) if !text.is_empty() => {
                Color::parse(text.trim()).map_or(Loose::Invalid(text.into()), Loose::Given)
            }
            Self::Invalid(text) => Loose::Invalid(text),
            _ => Loose::Absent,
        }
    }
}

/// Takes the loose values of one part of a file, and keeps the first that is wrong.
#[derive(Default)]
pub(crate) struct Flaws(Option<String>);

impl Flaws {
    pub(crate) fn take<T: Clone>(&mut self, key: &str, value: &Loose<T>) -> Option<T> {
        match value {
            Loose::Absent => None,
            Loose::Given(value) => Some(value.clone()),
            Loose::Invalid(text) => {
                self.note(key, text);
                None
            }
        }
    }

    pub(crate) fn note(&mut self, key: &str, text: &str) {
        self.0.get_or_insert_with(|| format!("{} is not a valid {key}", quote(text)));
    }

    pub(crate) fn report(self, import: &mut Import, file: &FileName, place: &str) -> Result<()> {
        self.0.map_or(Ok(()), |flaw| {
            import.warn(WarningKind::Unknown, file, format!("{place}: {flaw}, and was ignored"))
        })
    }
}
