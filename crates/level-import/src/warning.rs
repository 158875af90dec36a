use std::collections::BTreeMap;
use std::fmt::{self, Write as _};
use std::path::{Path, PathBuf};

use crate::error::Escaping;

/// What is said of a shape that became a stair of rectangles.
pub(crate) const FITTED: &str = "was fitted to the pixel with upright rectangles";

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
    /// A rule names a layer that the room does not have, or matches nothing in the level.
    UnusedRule,
    /// The rules found nothing solid in the room.
    NothingSolid,
    /// The default rules made a guess that is often wrong. The text gives the rule that settles it.
    Doubtful,
}

impl WarningKind {
    /// The gravest kind has the lowest rank.
    fn rank(self) -> u8 {
        match self {
            Self::NothingSolid => 0,
            Self::UnusedRule => 1,
            Self::Doubtful => 2,
            Self::NoArea => 3,
            Self::Unknown => 4,
            Self::Rotated => 5,
            Self::NotRectangular => 6,
            Self::Fractional => 7,
        }
    }
}

/// Something in a level that may not be what its author meant. Its `Display` says what was done
/// about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    path: Option<PathBuf>,
    pub(crate) message: String,
    /// Warnings of one kind and file are alike if they share this.
    topic: String,
    count: usize,
}

impl Warning {
    pub(crate) fn new(kind: WarningKind, path: Option<PathBuf>, message: String) -> Self {
        let topic = match kind {
            // There are many causes of this kind, but the numbers only say where each was met.
            WarningKind::Unknown => message.replace(|letter: char| letter.is_ascii_digit(), ""),
            _ => String::new(),
        };
        Self { kind, path, message, topic, count: 1 }
    }

    pub(crate) fn about(self, topic: impl fmt::Display) -> Self {
        Self { topic: topic.to_string(), ..self }
    }

    /// Whether it says that a shape became a stair of rectangles.
    pub(crate) fn is_stair(&self) -> bool {
        matches!(self.kind, WarningKind::Rotated | WarningKind::NotRectangular)
            && self.message.contains(FITTED)
    }

    /// Returns the warnings in the order to show them in, with the gravest first. Warnings that are
    /// alike are merged into one, which says how many it stands for.
    ///
    /// ```
    /// use pixelstep::level::{Level, Spawned, Warning};
    ///
    /// fn report(level: &Level, walls: &Spawned) {
    ///     for warning in Warning::grouped(level.warnings().iter().chain(walls.warnings())) {
    ///         eprintln!("warning: {warning}");
    ///     }
    /// }
    /// ```
    pub fn grouped<'a>(warnings: impl IntoIterator<Item = &'a Self>) -> Vec<Self> {
        let (mut groups, mut index) = (Vec::new(), BTreeMap::new());
        for warning in warnings {
            let key = (warning.kind.rank(), &warning.path, &warning.topic);
            let at = *index.entry(key).or_insert_with(|| {
                groups.push(Self { count: 0, ..warning.clone() });
                groups.len() - 1
            });
            groups[at].count += warning.count;
        }
        groups.sort_by_key(|group| group.kind.rank());
        groups
    }

    /// Returns how many warnings this one stands for. That is 1 unless it is
    /// [grouped](Self::grouped).
    pub fn count(&self) -> usize {
        self.count
    }

    /// Returns what the warning is about.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// Returns the path of the file that the warning is about. Warnings from
    /// [`Room::spawn`](crate::Room::spawn) have none.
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
        f.write_str(&self.message)?;
        match self.count {
            0 | 1 => Ok(()),
            count => write!(f, " (and {} more like it)", count - 1),
        }
    }
}
