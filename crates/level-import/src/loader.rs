use std::path::{Path, PathBuf};
use std::{fmt, io};

use actor_core::{Point, Size};

use crate::error::LoadError;
use crate::files::{Files, Store};
use crate::import::Import;
use crate::{Format, Level, files, geometry};

/// Loads levels from somewhere other than the disk, or with other settings than
/// [`Level::load`] uses.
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
    /// A loader that reads from the disk.
    pub fn new() -> Self {
        Self::of(Store::default())
    }

    /// A loader that knows only the files given to [`file`](Self::file).
    pub fn in_memory() -> Self {
        Self::with_reader(|_| {
            let hint = "it is not in memory; give it to `Loader::file`";
            Err(io::Error::new(io::ErrorKind::NotFound, hint))
        })
    }

    /// A loader that asks `read` for the level and for each file that it refers to.
    ///
    /// A reference is joined to the folder of the file that makes it, and its backslashes, `.` and
    /// `..` are resolved. It can lead anywhere, so check it if the level is not your own. Images
    /// are never asked for. A reader cannot list a folder, so name any project file with
    /// [`project`](Self::project).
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

    /// Gives the contents of one file, which is then not looked for anywhere else.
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

    /// Sets the pixels that one character of an ASCII level covers. The default is 8 by 8.
    pub fn ascii_cell(mut self, size: Size) -> Self {
        self.ascii_cell = size;
        self
    }

    /// Loads the level at `path`.
    ///
    /// # Errors
    ///
    /// If the file, or one that it refers to, is missing, broken, unsupported or past the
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
    /// As [`Loader::load`].
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Loader::new().load(path)
    }

    /// Reads a room drawn in text, with cells of 8 by 8 pixels.
    ///
    /// `#` is solid, `.` or a space is empty, `^`, `v`, `<` and `>` are one-ways that face that
    /// way, `/` and `\` are slopes, and any other letter or digit is an entity of that name. Text that starts with a line
    /// break is an indented string literal: that break and the shared indentation are dropped.
    ///
    /// # Errors
    ///
    /// If the text is empty, too large, or holds any other character.
    #[cfg(feature = "ascii")]
    pub fn from_ascii(text: &str) -> Result<Self, LoadError> {
        Self::from_text(Format::Ascii, "<ascii>", &crate::ascii::unindent(text))
    }

    /// Reads an LDtk project. For one with separate level files, use [`Loader::in_memory`].
    ///
    /// # Errors
    ///
    /// As [`Loader::load`].
    #[cfg(feature = "ldtk")]
    pub fn from_ldtk(text: &str) -> Result<Self, LoadError> {
        Self::from_text(Format::Ldtk, "<ldtk>", text)
    }

    /// Reads a Tiled map, XML or JSON. For one with external tilesets or templates, use
    /// [`Loader::in_memory`].
    ///
    /// # Errors
    ///
    /// As [`Loader::load`].
    #[cfg(feature = "tiled")]
    pub fn from_tiled(text: &str) -> Result<Self, LoadError> {
        Self::from_text(Format::Tiled, "<tiled>", text)
    }

    /// Reads an Ogmo 3 level without its project. To add the project, use [`Loader::in_memory`].
    ///
    /// # Errors
    ///
    /// As [`Loader::load`].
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
    /// The one room of [`Level::from_ascii`].
    ///
    /// # Errors
    ///
    /// As [`Level::from_ascii`].
    pub fn from_ascii(text: &str) -> Result<Self, LoadError> {
        Ok(Level::from_ascii(text)?.rooms.swap_remove(0))
    }
}
