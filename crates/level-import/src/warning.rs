use std::fmt::{self, Write as _};
use std::path::{Path, PathBuf};

use crate::error::Escaping;

/// What a [`Warning`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// A position, size or offset was rounded to whole pixels.
    Fractional,
    /// A shape is rotated, and was fitted with upright rectangles.
    Rotated,
    /// A polygon, polyline, ellipse or capsule was fitted with rectangles.
    NotRectangular,
    /// Something in the file is unknown, and was kept as plain data or left out.
    Unknown,
    /// An entity should collide, but is a point, a text or a rectangle with no size.
    NoArea,
    /// A rule names a layer that the room does not have.
    UnusedRule,
    /// The rules found nothing solid in the room.
    NothingSolid,
}

/// Something that could not be taken exactly as given. It prints what was done instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(crate) kind: WarningKind,
    pub(crate) path: Option<PathBuf>,
    pub(crate) message: String,
}

impl Warning {
    /// What the warning is about.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// The file concerned. Warnings from [`Room::spawn`](crate::Room::spawn) have none.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let f = &mut Escaping(f);
        if let Some(path) = &self.path {
            write!(f, "{}: ", path.display())?;
        }
        f.write_str(&self.message)
    }
}
