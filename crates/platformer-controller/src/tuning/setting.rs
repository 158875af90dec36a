//! Settings by name, for files and for menus.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use actor_core::{Frames, Fx, Pixels};

use crate::Tuning;

/// The value of one field of a [`Tuning`]. It prints in the form that [`Tuning::set`] reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// On or off.
    Switch(bool),
    /// A speed, a rate or a factor.
    Number(Fx),
    /// A whole number of frames, pixels or charges.
    Count(u32),
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(value) => value.fmt(f),
            Self::Number(value) => value.fmt(f),
            Self::Count(value) => value.fmt(f),
        }
    }
}

/// Why a [`Tuning`] could not be changed. The tuning stays as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TuningError {
    /// No setting has this name.
    NoSuchSetting(String),
    /// The setting cannot take the value.
    BadValue {
        /// The setting's name.
        name: &'static str,
        /// The values that the setting accepts, in words.
        expected: &'static str,
        /// The text that was given as the value.
        found: String,
    },
    /// No jump rises exactly this high in this time. See [`Tuning::set_jump`].
    NoSuchJump {
        /// The height that was asked for, in pixels.
        height: Pixels,
        /// The time that was asked for, in frames.
        frames: Frames,
    },
}

impl fmt::Display for TuningError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchSetting(name) => write!(f, "there is no setting {name:?}"),
            Self::BadValue { name, expected, found } => {
                write!(f, "{name} takes {expected}, not {found:?}")
            }
            Self::NoSuchJump { height, frames } => write!(
                f,
                "no jump rises {height} px in {frames} frames: a jump takes 1 to 10000 px, 2 to \
                 600 frames, and some gravity at its top"
            ),
        }
    }
}

impl core::error::Error for TuningError {}

/// The type of a field.
pub(super) trait Field {
    fn get(&self) -> Setting;

    /// The error says what the field takes.
    fn set(&mut self, text: &str) -> Result<(), &'static str>;
}

macro_rules! fields {
    ($($type:ty as $kind:ident, $expected:literal;)*) => {$(
        impl Field for $type {
            fn get(&self) -> Setting {
                Setting::$kind((*self).into())
            }

            fn set(&mut self, text: &str) -> Result<(), &'static str> {
                text.parse().map(|value| *self = value).map_err(|_| $expected)
            }
        }
    )*};
}

fields! {
    bool as Switch, "true or false";
    Fx as Number, "a decimal number between -2147483648 and 2147483648";
    u8 as Count, "a whole number from 0 to 255";
    u16 as Count, "a whole number from 0 to 65535";
    u32 as Count, "a whole number from 0 to 4294967295";
}

impl Tuning {
    /// Returns the name and the value of every setting. A name is the path of the field, such as
    /// `run.speed`.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, Setting)> + use<> {
        let (mut copy, mut settings) = (*self, Vec::new());
        copy.visit(&mut |name, field| settings.push((name, field.get())));
        settings.into_iter()
    }

    /// Changes a setting by its name, to a value that is given as text.
    ///
    /// ```
    /// use pixelstep::controller::Tuning;
    ///
    /// let mut tuning = Tuning::default();
    /// tuning.set("run.speed", "112.5")?;
    /// tuning.set("abilities.climb", "false")?;
    /// assert!(!tuning.abilities.climb);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if there is no such setting, or if it cannot take the value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), TuningError> {
        let mut outcome = None;
        self.visit(&mut |own, field| {
            if own == name {
                outcome = Some(field.set(value).map_err(|expected| TuningError::BadValue {
                    name: own,
                    expected,
                    found: value.to_string(),
                }));
            }
        });
        outcome.unwrap_or_else(|| Err(TuningError::NoSuchSetting(name.to_string())))
    }
}
