use std::path::{Path, PathBuf};
use std::{fmt, io};

use actor_core::{Point, Size};

use crate::error::LoadError;
use crate::files::{Files, Store};
use crate::import::Import;
use crate::{Format, Level, files, geometry};

/// Loads levels from memory or from another source, or with settings that [`Level::load`] does not
/// offer.
///
/// ```
/// # #[cfg(feature = "tiled")] {
/// use pixelstep::level::Loader;
///
/// let map = r#"<map width="1" height="1" tilewidth="8" tileheight="8">
///   <tileset firstgid="1" source="../art/cave.tsx"/>
///   <layer name="Walls" width="1" height="1"><data encoding="csv">1</data></layer>
/// </map>"#;
/// let level = Loader::in_memory()
///     .file("maps/one.tmx", map) // or include_str!(..)
///     .file("art/cave.tsx", r#"<tileset name="cave" tilewidth="8" tileheight="8"/>"#)
///     .load("maps/one.tmx")?;
/// assert_eq!(level.rooms()[0].layers()[0].cell_count(), 1);
/// # }
/// # Ok::<(), pixelstep::level::LoadError>(())
/// ```
#[must_use]
pub struct Loader<'a> {
    store: Store<'a>,
    project: Option<PathBuf>,
    format: Option<Format>,
    origin: Point,
    ascii_cell: Size,
}

impl<'a> Loader<'a> {
    /// Returns a loader that reads from the disk.
    pub fn new() -> Self {
        Self::of(Store::default())
    }

    /// Returns a loader that knows only the files given to [`file`](Self::file).
    pub fn in_memory() -> Self {
        Self::with_reader(|_| {
            let hint = "it is not in memory; give it to `Loader::file`";
            Err(io::Error::new(io::ErrorKind::NotFound, hint))
        })
    }

    /// Returns a loader that calls `read` for the level and for each file that the level refers to.
    ///
    /// The path of a reference is joined to the folder of the file that contains it, and its
    /// backslashes, `.` and `..` are resolved. That path can lead anywhere, so check it if the
    /// level is not your own.
    ///
    /// The loader never asks for an image. It cannot list a folder through `read`, so name any
    /// project file with [`project`](Self::project).
    pub fn with_reader(read: impl FnMut(&Path) -> io::Result<Vec<u8>> + 'a) -> Self {
        Self::of(Store { reader: Some(Box::new(read)), ..Store::default() })
    }

    fn of(store: Store<'a>) -> Self {
        Self {
            store,
            project: None,
            format: None,
            origin: Point::new(0, 0),
            ascii_cell: Size::new(8, 8),
        }
    }

    /// Supplies the contents of one file, so that the loader does not look for it anywhere else.
    pub fn file(mut self, path: impl AsRef<Path>, contents: impl AsRef<[u8]> + 'a) -> Self {
        self.store.given.insert(files::tidy(path.as_ref()), Box::new(contents));
        self
    }

    /// Uses this Tiled or Ogmo project file. Otherwise the loader looks for one in the level's
    /// folder and the folders above it.
    pub fn project(mut self, path: impl AsRef<Path>) -> Self {
        self.project = Some(path.as_ref().to_owned());
        self
    }

    /// Reads levels as this format, whatever their names and contents suggest.
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Moves the whole level, so that its own 0,0 lies at this world pixel.
    pub fn origin(mut self, origin: Point) -> Self {
        self.origin = origin;
        self
    }

    /// Sets the size in pixels of one character of an ASCII level. The default is 8 by 8.
    pub fn ascii_cell(mut self, size: Size) -> Self {
        self.ascii_cell = size;
        self
    }

    /// Loads the level at `path`.
    ///
    /// # Errors
    ///
    /// Fails if the file, or one that it refers to, is missing, broken, unsupported or past the
    /// [limits](crate::limits).
    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<Level, LoadError> {
        let path = path.as_ref();
        self.read_level(path).map_err(|error| error.in_file(path))
    }

    #[allow(unreachable_patterns)] // With every feature on, no format is disabled.
    fn read_level(&mut self, path: &Path) -> Result<Level, LoadError> {
        let text = files::decode(&self.store.read(path)?)?;
        if text.trim().is_empty() {
            return Err(LoadError::malformed("the file is empty"));
        }
        let format = self.format.map_or_else(|| Format::detect(path, &text), Ok)?;
        let mut import = Import::new(path, self.project.as_deref(), &mut self.store);
        let origin = geometry::offset(self.origin, 0, 0)?;
        let rooms: Result<_, LoadError> = match format {
            #[cfg(feature = "ascii")]
            Format::Ascii => crate::ascii::read(&mut import, &text, origin, self.ascii_cell)
                .map(|room| vec![room]),
            #[cfg(feature = "ldtk")]
            Format::Ldtk => crate::ldtk::read(&mut import, &text, origin),
            #[cfg(feature = "tiled")]
            Format::Tiled => crate::tiled::read(&mut import, &text, origin),
            #[cfg(feature = "ogmo")]
            Format::Ogmo => crate::ogmo::read(&mut import, &text, origin),
            disabled => {
                let feature = format!("{disabled:?}").to_lowercase();
                Err(LoadError::unsupported(format!(
                    "this level needs the cargo feature `{feature}`"
                )))
            }
        };
        Ok(import.finish(format, rooms.map_err(|error| error.in_text(&text))?))
    }
}

impl Default for Loader<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Loader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loader")
            .field("files", &self.store.given.keys())
            .field("project", &self.project)
            .field("format", &self.format)
            .field("origin", &self.origin)
            .field("ascii_cell", &self.ascii_cell)
            .finish_non_exhaustive()
    }
}

impl Level {
    /// Loads a level of any format from the disk, with the files that it refers to.
    ///
    /// # Errors
    ///
    /// Fails as [`Loader::load`] does.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Loader::new().load(path)
    }

    /// Reads a room drawn in text, with cells of 8 by 8 pixels.
    ///
    /// `#` is solid, and `.` or a space is empty. `^`, `v`, `<` and `>` are one-ways that face that
    /// way, and `/` and `\` are slopes. Any other letter or digit is an entity of that name.
    ///
    /// Text that starts with a line break is treated as an indented string literal: that break and
    /// the shared indentation are dropped.
    ///
    /// # Errors
    ///
    /// Fails if the text is empty, too large, or holds any other character.
    #[cfg(feature = "ascii")]
    pub fn from_ascii(text: &str) -> Result<Self, LoadError> {
        Self::from_text(Format::Ascii, "<ascii>", &crate::ascii::unindent(text))
    }

    /// Reads an LDtk project from its text. If the project has separate level files, use
    /// [`Loader::in_memory`].
    ///
    /// # Errors
    ///
    /// Fails as [`Loader::load`] does.
    #[cfg(feature = "ldtk")]
    pub fn from_ldtk(text: &str) -> Result<Self, LoadError> {
        Self::from_text(Format::Ldtk, "<ldtk>", text)
    }

    /// Reads a Tiled map from its XML or JSON. If the map has external tilesets or templates, use
    /// [`Loader::in_memory`].
    ///
    /// # Errors
    ///
    /// Fails as [`Loader::load`] does.
    #[cfg(feature = "tiled")]
    pub fn from_tiled(text: &str) -> Result<Self, LoadError> {
        Self::from_text(Format::Tiled, "<tiled>", text)
    }

    /// Reads an Ogmo 3 level without its project. To add the project, use [`Loader::in_memory`].
    ///
    /// # Errors
    ///
    /// Fails as [`Loader::load`] does.
    #[cfg(feature = "ogmo")]
    pub fn from_ogmo(text: &str) -> Result<Self, LoadError> {
        Self::from_text(Format::Ogmo, "<ogmo>", text)
    }

    fn from_text(format: Format, name: &str, text: &str) -> Result<Self, LoadError> {
        let mut loader = Loader::in_memory().file(name, text).format(format);
        loader.load(name)
    }
}

#[cfg(feature = "ascii")]
impl crate::Room {
    /// Reads a room drawn in text, as [`Level::from_ascii`] does, and returns the room itself.
    ///
    /// # Errors
    ///
    /// Fails as [`Level::from_ascii`] does.
    pub fn from_ascii(text: &str) -> Result<Self, LoadError> {
        Ok(Level::from_ascii(text)?.rooms.swap_remove(0))
    }
}
