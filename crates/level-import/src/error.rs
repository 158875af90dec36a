use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

pub(crate) type Result<T> = std::result::Result<T, LoadError>;

/// The broad cause of a [`LoadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LoadErrorKind {
    /// A file is missing or cannot be read.
    Io,
    /// A file breaks the rules of its format.
    Malformed,
    /// A file is valid, but this build cannot read it. For example, the map is isometric, or the
    /// format's cargo feature is off.
    Unsupported,
    /// A file is past one of the [limits](crate::limits).
    TooLarge,
}

/// Why a level could not be loaded. It prints as `path:line:column: place: cause`.
#[derive(Clone, Debug)]
pub struct LoadError(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: LoadErrorKind,
    cause: String,
    path: Option<PathBuf>,
    line_column: Option<(usize, usize)>,
    /// Becomes `line_column` once the text is at hand.
    byte: Option<usize>,
    place: String,
    /// The file that refers to `path`.
    referrer: Option<PathBuf>,
    io: Option<Arc<io::Error>>,
}

impl LoadError {
    /// Returns the broad cause of the error.
    pub fn kind(&self) -> LoadErrorKind {
        self.0.kind
    }

    /// Returns the file at fault, which may be one that the level refers to.
    pub fn path(&self) -> &Path {
        self.0.path.as_deref().unwrap_or(Path::new(""))
    }

    /// Returns the line and column of the fault, counted from 1, or `None` if no single spot in the
    /// text is to blame.
    pub fn line_column(&self) -> Option<(usize, usize)> {
        self.0.line_column
    }

    /// What is wrong, without the file.
    pub(crate) fn cause(&self) -> &str {
        &self.0.cause
    }

    fn new(kind: LoadErrorKind, cause: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            kind,
            cause: cause.to_string(),
            path: None,
            line_column: None,
            byte: None,
            place: String::new(),
            referrer: None,
            io: None,
        }))
    }

    pub(crate) fn io(error: io::Error) -> Self {
        let mut this = Self::new(LoadErrorKind::Io, format!("cannot read the file: {error}"));
        this.0.io = Some(Arc::new(error));
        this
    }

    pub(crate) fn malformed(cause: impl fmt::Display) -> Self {
        Self::new(LoadErrorKind::Malformed, cause)
    }

    pub(crate) fn unsupported(cause: impl fmt::Display) -> Self {
        Self::new(LoadErrorKind::Unsupported, cause)
    }

    pub(crate) fn too_large(cause: impl fmt::Display) -> Self {
        Self::new(LoadErrorKind::TooLarge, cause)
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.line_column = Some((line, column));
        self
    }

    /// Points at a byte of the file being read, unless a closer spot is known.
    pub(crate) fn at_byte(mut self, byte: Option<usize>) -> Self {
        if self.0.path.is_none() {
            self.0.byte = self.0.byte.or(byte);
        }
        self
    }

    /// Turns that byte into a line and a column.
    pub(crate) fn in_text(mut self, text: &str) -> Self {
        match self.0.byte.take().and_then(|byte| text.get(..byte)) {
            Some(before) => self.after(before),
            None => self,
        }
    }

    /// Points at the character that follows `before`.
    pub(crate) fn after(self, before: &str) -> Self {
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        self.at(before.split('\n').count(), last_line.chars().count() + 1)
    }

    /// Names the enclosing layer or object, unless the fault lies in another file.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Self {
        if self.0.path.is_none() {
            self.0.place = match self.0.place.as_str() {
                "" => place.to_string(),
                inner => format!("{place}, {inner}"),
            };
        }
        self
    }

    /// Names the file at fault or, when that is known, the one that refers to it.
    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        match &self.0.path {
            None => self.0.path = Some(path.to_owned()),
            Some(known) if known != path && self.0.referrer.is_none() => {
                self.0.referrer = Some(path.to_owned());
            }
            Some(_) => {}
        }
        self
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let f = &mut Escaping(f);
        write!(f, "{}", self.path().display())?;
        if let Some((line, column)) = self.0.line_column {
            write!(f, ":{line}:{column}")?;
        }
        if !self.0.place.is_empty() {
            write!(f, ": {}", self.0.place)?;
        }
        write!(f, ": {}", self.0.cause)?;
        match &self.0.referrer {
            Some(referrer) => write!(f, " (needed by {})", referrer.display()),
            None => Ok(()),
        }
    }
}

impl core::error::Error for LoadError {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        self.0.io.as_deref().map(|error| error as _)
    }
}

/// Writes control characters as escapes, so that text from a file cannot steer a terminal.
pub(crate) struct Escaping<W>(pub W);

impl<W: fmt::Write> fmt::Write for Escaping<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|letter| match letter.is_control() {
            true => write!(self.0, "{}", letter.escape_debug()),
            false => self.0.write_char(letter),
        })
    }
}

/// Quotes text from a file for a message, cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
