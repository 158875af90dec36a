//! JSON, with errors in a level designer's words.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, DeserializeOwned, IgnoredAny, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value as Json;

use crate::error::{LoadError, Result};
use crate::loose::Loose;

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let (line, byte) = (error.line().max(1), error.column());
        let row = text.split('\n').nth(line - 1).unwrap_or_default();
        let column = row.char_indices().take_while(|(at, _)| *at < byte).count().max(1);
        let at_bracket = matches!(row.chars().nth(column - 1), Some('[' | '{'));
        let full = error.to_string();
        let cause = full.strip_suffix(&format!(" at line {line} column {byte}")).unwrap_or(&full);
        let explained = if error.is_eof() {
            LoadError::malformed(format!("the file is cut short: {cause}"))
        } else if !error.is_syntax() {
            LoadError::malformed(cause)
        } else if at_bracket && can_skip_past(text, &error) {
            LoadError::too_large("the JSON is nested too deeply")
        } else {
            LoadError::malformed(format!("broken JSON: {cause}"))
        };
        explained.at(line, column)
    })
}

/// Skipping has no limit of depth, so it passes a bracket that was refused only for its depth.
fn can_skip_past(text: &str, error: &serde_json::Error) -> bool {
    let spot = |error: &serde_json::Error| (error.line(), error.column());
    serde_json::from_str::<IgnoredAny>(text).err().is_none_or(|later| spot(&later) > spot(error))
}

/// The whole number that `number` is. To the editors `16.0` is `16`, and scripts that make levels
/// often write it so.
pub(crate) fn whole(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64)
}

/// As [`whole`], for a number that is already parsed.
pub(crate) fn integer(json: &Json) -> Option<i64> {
    json.as_i64().or_else(|| whole(json.as_f64()?))
}

/// A number of a file. An integer may be written with a zero fraction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Num<T>(pub T);

/// What a [`Num`] can hold.
pub(crate) trait Number: Sized {
    const EXPECTED: &str;

    fn from_integer(number: i64) -> Option<Self>;

    fn from_float(number: f64) -> Option<Self> {
        Self::from_integer(whole(number)?)
    }
}

macro_rules! integers {
    ($($kind:ty: $expected:literal,)*) => {$(
        impl Number for $kind {
            const EXPECTED: &str = $expected;

            fn from_integer(number: i64) -> Option<Self> {
                number.try_into().ok()
            }
        }
    )*};
}

integers! {
    u8: "a whole number from 0 to 255",
    u32: "a whole number, 0 or more",
    i32: "a whole number",
    i64: "a whole number",
}

impl Number for f64 {
    const EXPECTED: &str = "a number";

    fn from_integer(number: i64) -> Option<Self> {
        Some(number as f64)
    }

    fn from_float(number: f64) -> Option<Self> {
        Some(number)
    }
}

impl<'de, T: Number> Deserialize<'de> for Num<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_f64(NumberVisitor(PhantomData)).map(Self)
    }
}

struct NumberVisitor<T>(PhantomData<T>);

impl<T: Number> Visitor<'_> for NumberVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(T::EXPECTED)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> std::result::Result<T, E> {
        T::from_integer(number).ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> std::result::Result<T, E> {
        match i64::try_from(number) {
            Ok(number) => self.visit_i64(number),
            Err(_) => self.visit_f64(number as f64),
        }
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> std::result::Result<T, E> {
        T::from_float(number).ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Loose<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Ok(match Json::deserialize(deserializer)? {
            Json::Null => Self::Absent,
            json => T::deserialize(&json)
                .map_or_else(|_| Self::Invalid(json.to_string().into()), Self::Given),
        })
    }
}

impl<T> Loose<Num<T>> {
    pub(crate) fn plain(self) -> Loose<T> {
        self.map(|Num(number)| number)
    }
}
