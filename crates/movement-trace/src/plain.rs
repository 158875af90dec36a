//! Plain text that comes from users, and text that goes back to them.

use std::borrow::Cow;
use std::fmt::{self, Write};

const LONGEST_QUOTE: usize = 40;
const LONGEST_CODE: usize = 60;

/// Bytes that are no text become U+FFFD, so that they do no harm in a comment.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Whether a decoded line was in some other encoding.
pub(crate) fn is_garbled(line: &str) -> bool {
    line.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

/// Each line with its number, trimmed. A line ends with LF, CRLF or a lone CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    // Where files were joined, each part starts with U+FEFF, which is then a space of no width.
    let is_space = |c: char| c.is_whitespace() || c == '\u{feff}';
    let lines = text.split("\r\n").flat_map(|part| part.split(['\r', '\n']));
    (1..).zip(lines.map(move |line| line.trim_matches(is_space)))
}

/// The start of a text, short enough for a message.
pub(crate) fn quote(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE).collect()
}

/// A user's text, with line breaks and other control characters spelled out.
pub(crate) struct OneLine<'a>(pub &'a str);

impl<'a> OneLine<'a> {
    /// The text as it is displayed. Most text needs no copy.
    pub(crate) fn text(&self) -> Cow<'a, str> {
        if self.0.contains(needs_escape) { self.to_string().into() } else { self.0.into() }
    }
}

impl fmt::Display for OneLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.0.contains(needs_escape) {
            return f.write_str(self.0);
        }
        self.0.chars().try_for_each(|c| match needs_escape(c) {
            true => write!(f, "{}", c.escape_default()),
            false => f.write_char(c),
        })
    }
}

fn needs_escape(c: char) -> bool {
    // XML has no way to hold the last two.
    c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// A user's name or value within a sentence: on one line, in backticks, and cut if it is long.
pub(crate) struct Code<'a>(pub &'a str);

impl fmt::Display for Code<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = OneLine(self.0).text();
        match text.char_indices().nth(LONGEST_CODE) {
            Some((cut, _)) => write!(f, "`{}...`", &text[..cut]),
            None => write!(f, "`{text}`"),
        }
    }
}

/// Whether the text is a plain decimal number, such as `12` or `-0.25`.
pub(crate) fn is_number(text: &str) -> bool {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    is_digits(whole) && is_digits(fraction)
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
