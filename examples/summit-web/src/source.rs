//! Where the level on the page comes from.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use pixelstep::level::Loader;
use summit::{Course, CourseError};

/// The name under which the editor's room is read and downloaded.
const ROOM_FILE: &str = "room.txt";
/// Of several dropped files, the level is the one whose extension comes first here.
const LEVEL_EXTENSIONS: [&str; 7] = ["world", "ldtk", "tmx", "tmj", "json", "ldtkl", "txt"];

/// The contents of files, by their names. A browser does not tell their folders.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Chapter(u8),
    Editor(String),
    Dropped { level: String, files: Files },
}

impl Source {
    /// Returns `None` if there are no files.
    pub(crate) fn dropped(files: Files) -> Option<Self> {
        let rank = |name: &&String| {
            let extension = Path::new(name).extension().unwrap_or_default();
            let rank = LEVEL_EXTENSIONS.iter().position(|end| extension.eq_ignore_ascii_case(end));
            rank.unwrap_or(usize::MAX)
        };
        Some(Self::Dropped { level: files.keys().min_by_key(rank)?.clone(), files })
    }

    pub(crate) fn load(&self, room: Option<&str>) -> Result<Course, CourseError> {
        match self {
            Self::Chapter(number) => Course::chapter(*number, room),
            Self::Editor(text) => {
                let level = Loader::in_memory().file(ROOM_FILE, text).load(ROOM_FILE);
                Course::new(&level.map_err(CourseError::Load)?, room)
            }
            Self::Dropped { level, files } => {
                // The reader finds a file in any folder. Giving each as well lets the loader find
                // those that the level does not name, such as its project.
                let loader = Loader::with_reader(|path| read(files, path));
                let mut loader =
                    files.iter().fold(loader, |all, (name, bytes)| all.file(name, bytes));
                let level = loader.load(level).map_err(CourseError::Load)?;
                Ok(Course::new(&level, room)?.with_art(&level, |path| read(files, path).ok()))
            }
        }
    }

    /// The option that has the `summit` command play the same level.
    pub(crate) fn option(&self) -> String {
        match self {
            Self::Chapter(1) => String::new(),
            Self::Chapter(number) => format!(" --chapter {number}"),
            Self::Editor(_) => format!(" --level {ROOM_FILE}"),
            Self::Dropped { level, .. } => format!(" --level {}", quoted(level)),
        }
    }
}

fn read(files: &Files, path: &Path) -> io::Result<Vec<u8>> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let missing = || io::Error::new(io::ErrorKind::NotFound, "drop it together with the level");
    files.get(&*name).cloned().ok_or_else(missing)
}

/// A name as one word of a shell's command, on one line.
pub(crate) fn quoted(name: &str) -> String {
    if name.chars().all(|letter| letter.is_alphanumeric() || "._-".contains(letter)) {
        return name.to_owned();
    }
    format!("'{}'", name.replace(char::is_control, "?").replace('\'', r"'\''"))
}
