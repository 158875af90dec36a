//! Writes JSON that is safe inside a `<script>` element.

use std::fmt::Write;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// A string, with everything escaped that JSON or HTML gives a meaning to.
pub(super) fn string(text: &str) -> String {
    let mut json = String::from('"');
    for c in text.chars() {
        if matches!(c, '"' | '\\' | '<' | '>' | '&') || c.is_control() {
            let _ = write!(json, "\\u{:04x}", u32::from(c));
        } else {
            json.push(c);
        }
    }
    json + "\""
}

pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(","))
}

pub(super) fn object<const N: usize>(fields: [(&str, String); N]) -> String {
    format!("{{{}}}", fields.map(|(key, value)| format!("\"{key}\":{value}")).join(","))
}

pub(super) fn or_null(value: Option<impl ToString>) -> String {
    value.map_or("null".to_owned(), |value| value.to_string())
}

/// Integers in one string, in which a number from -16 to 15 takes one character. An hour's trace
/// has millions of them. `decode.js` reads them.
#[derive(Default)]
pub(super) struct Numbers(String);

impl Numbers {
    /// Each character holds five bits, lowest first, and a sixth that says whether more follow.
    pub(super) fn push(&mut self, number: impl Into<i64>) {
        let number = number.into();
        let mut rest = ((number << 1) ^ (number >> 63)) as u64;
        while rest >= 32 {
            self.0.push(DIGITS[32 + rest as usize % 32].into());
            rest /= 32;
        }
        self.0.push(DIGITS[rest as usize].into());
    }

    pub(super) fn extend<N: Into<i64>>(&mut self, numbers: impl IntoIterator<Item = N>) {
        numbers.into_iter().for_each(|number| self.push(number));
    }

    pub(super) fn to_json(&self) -> String {
        format!("\"{}\"", self.0)
    }
}
