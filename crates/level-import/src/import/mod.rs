mod project;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use crate::error::{LoadError, Result};
use crate::files::{self, FileName, Files, Listing};
use crate::limits::{LAYER_CELLS, LEVEL_BYTES, LEVEL_CELLS, LEVEL_SHAPE_ROWS, SHAPE_ROWS};
use crate::{Fields, Format, Level, Room, Warning, WarningKind};

/// What the readers share during one load: files, warnings and the running totals for the limits.
pub(crate) struct Import<'a> {
    files: &'a mut dyn Files,
    root: &'a Path,
    /// The project file that the caller chose, as a path to open.
    project: Option<&'a Path>,
    /// Becomes [`Level::fields`].
    pub fields: Fields,
    referred: BTreeSet<PathBuf>,
    warnings: Vec<Warning>,
    cells: u64,
    bytes: u64,
    fitting: u64,
}

impl<'a> Import<'a> {
    pub(crate) fn new(root: &'a Path, project: Option<&'a Path>, files: &'a mut dyn Files) -> Self {
        Self {
            files,
            root,
            project,
            fields: Fields::default(),
            referred: BTreeSet::new(),
            warnings: Vec::new(),
            cells: 0,
            bytes: 0,
            fitting: 0,
        }
    }

    pub(crate) fn root(&self) -> FileName {
        let name = self.root.file_name().unwrap_or_default();
        FileName(name.to_string_lossy().into_owned())
    }

    pub(crate) fn path(&self, file: &FileName) -> PathBuf {
        match *file == self.root() {
            true => self.root.to_owned(),
            false => files::tidy(&self.root.with_file_name(&file.0)),
        }
    }

    /// The text of a file that the level refers to.
    pub(crate) fn read(&mut self, file: &FileName) -> Result<String> {
        let path = self.path(file);
        let text = self.files.read(&path).and_then(|bytes| files::decode(&bytes));
        let text = text.map_err(|error| error.in_file(&path))?;
        self.count_bytes(text.len())?;
        self.referred.insert(path);
        Ok(text)
    }

    /// What a folder holds. Its name, like a file's, is from the folder of the level.
    pub(crate) fn list(&self, folder: &str) -> Listing {
        self.files.list(&files::tidy(&self.root.with_file_name(folder)))
    }

    /// Reads a file that the level refers to, and blames it for whatever `parse` refuses.
    pub(crate) fn parse<T>(
        &mut self,
        file: &FileName,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T> {
        let text = self.read(file)?;
        parse(&text).map_err(|error| error.in_text(&text).in_file(&self.path(file)))
    }

    pub(crate) fn warn(
        &mut self,
        kind: WarningKind,
        file: &FileName,
        message: impl fmt::Display,
    ) -> Result<()> {
        let (path, message) = (self.path(file), message.to_string());
        self.count_bytes(size_of::<Warning>() + path.as_os_str().len() + message.len())?;
        self.warnings.push(Warning::new(kind, Some(path), message));
        Ok(())
    }

    /// Call before reading the cells of a layer.
    pub(crate) fn count_cells(&mut self, cells: u64) -> Result<()> {
        if cells > LAYER_CELLS {
            return Err(LoadError::too_large(format!(
                "the layer has {cells} cells; the limit is {LAYER_CELLS}"
            )));
        }
        self.cells += cells;
        if self.cells > LEVEL_CELLS {
            return Err(LoadError::too_large(format!(
                "the layers together pass the limit of {LEVEL_CELLS} cells"
            )));
        }
        Ok(())
    }

    /// Call for whatever a small file could have copied many times.
    pub(crate) fn count_bytes(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes as u64;
        if self.bytes > LEVEL_BYTES {
            return Err(LoadError::too_large(format!(
                "the level's files, objects and properties pass the limit of {LEVEL_BYTES} bytes"
            )));
        }
        Ok(())
    }

    /// Whether a shape with this many rows of edges may still be fitted to the pixel.
    pub(crate) fn afford_fitting(&mut self, rows: u64) -> bool {
        let affordable = rows <= SHAPE_ROWS && self.fitting + rows <= LEVEL_SHAPE_ROWS;
        if affordable {
            self.fitting += rows;
        }
        affordable
    }

    pub(crate) fn finish(self, format: Format, rooms: Vec<Room>) -> Level {
        let root = self.root.to_owned();
        Level {
            format,
            rooms,
            fields: self.fields,
            warnings: self.warnings,
            files: [root].into_iter().chain(self.referred).collect(),
        }
    }
}
