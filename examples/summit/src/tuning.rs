//! The presets by name, and tuning files.
//!
//! A tuning file is TOML. It may name a preset to start from, and then changes any fields of
//! [`Tuning`], in their plain units.
//!
//! ```
//! let tuning = summit::tuning::parse(r#"
//!     preset = "floaty"
//!     [air_jump]
//!     count = 2
//! "#)?;
//! assert_eq!(tuning.air_jump.count, 2);
//! # Ok::<(), summit::tuning::ParseError>(())
//! ```

use std::fmt;

use pixelstep::controller::Tuning;
use toml::de::{DeTable, DeValue};

/// A name, and the function that makes its tuning.
pub type Preset = (&'static str, fn() -> Tuning);

/// The tunings that have a name.
pub const PRESETS: [Preset; 4] = [
    ("default", Tuning::default),
    ("celeste-2018", Tuning::celeste_2018),
    ("floaty", Tuning::floaty),
    ("heavy", Tuning::heavy),
];

/// Returns the preset that has this name.
pub fn preset(name: &str) -> Option<Tuning> {
    PRESETS.iter().find(|(own, _)| *own == name).map(|(_, make)| make())
}

/// Returns the names of the presets, for a message.
pub fn preset_names() -> String {
    PRESETS.map(|(name, _)| name).join(", ")
}

/// Reads the text of a tuning file.
///
/// # Errors
///
/// If it is not TOML, names a preset or a setting that does not exist, or has a wrong value.
pub fn parse(text: &str) -> Result<Tuning, ParseError> {
    let error = |offset: usize, reason: String| {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        ParseError { line, reason }
    };
    let mut groups = DeTable::parse(text)
        .map_err(|cause| error(cause.span().unwrap_or_default().start, cause.message().into()))?
        .into_inner();
    let mut tuning = Tuning::default();
    if let Some(name) = groups.remove("preset") {
        tuning = name.get_ref().as_str().and_then(preset).ok_or_else(|| {
            error(name.span().start, format!("the preset must be one of {}", preset_names()))
        })?;
    }
    for (group, fields) in &groups {
        let Some(fields) = fields.get_ref().as_table() else {
            let reason = format!("{:?} must be under a heading such as [run]", group.get_ref());
            return Err(error(group.span().start, reason));
        };
        for (field, value) in fields {
            // A number is passed on as its digits, so that it never goes through a float.
            let digits = match value.get_ref() {
                DeValue::Integer(number) if number.radix() == 10 => number.as_str(),
                DeValue::Float(number) => number.as_str(),
                _ => text.get(value.span()).unwrap_or_default(),
            };
            tuning
                .set(&format!("{}.{}", group.get_ref(), field.get_ref()), digits)
                .map_err(|cause| error(field.span().start, cause.to_string()))?;
        }
    }
    Ok(tuning)
}

/// Writes a tuning file that has every setting in which `tuning` differs from the default.
pub fn write(tuning: &Tuning) -> String {
    let (mut text, mut heading) = (String::new(), "");
    for ((name, value), (_, usual)) in tuning.settings().zip(Tuning::default().settings()) {
        let Some((group, field)) = name.split_once('.').filter(|_| value != usual) else {
            continue;
        };
        if std::mem::replace(&mut heading, group) != group {
            text += &format!("{}[{group}]\n", if text.is_empty() { "" } else { "\n" });
        }
        text += &format!("{field} = {value}\n");
    }
    text
}

/// Why text is no tuning file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// The line that is wrong, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub reason: String,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.reason)
    }
}

impl std::error::Error for ParseError {}
