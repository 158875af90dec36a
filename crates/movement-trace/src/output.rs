use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// A file that a program writes whole or not at all, and never over one of its own inputs.
///
/// Create this value before a long job, so that a bad path is reported at once. Every error names
/// the path. It needs the `output` feature.
///
/// ```no_run
/// use pixelstep::trace::{OutputFile, Trace};
///
/// let file = OutputFile::new("run.svg", ["run.txt"])?;
/// let trace = Trace::new();
/// file.write(trace.picture().to_svg())?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct OutputFile {
    path: PathBuf,
}

impl OutputFile {
    /// Checks the path, and writes nothing yet. `inputs` are the files that the program reads.
    ///
    /// # Errors
    /// Fails if the path is a folder, is in a folder that does not exist, or is one of `inputs`
    /// under any name or link.
    pub fn new(
        path: impl AsRef<Path>,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> io::Result<Self> {
        let file = Self { path: path.as_ref().to_owned() };
        let path = &file.path;
        // Comparing opens both files, which would block on a named pipe.
        let is_input = |input: &Path| {
            path.is_file()
                && input.is_file()
                && same_file::is_same_file(path, input).unwrap_or(false)
        };
        let (kind, problem) = if inputs.into_iter().any(|input| is_input(input.as_ref())) {
            (ErrorKind::InvalidInput, "it is also an input; choose another name")
        } else if path.is_dir() {
            (ErrorKind::IsADirectory, "it is a folder")
        } else if !folder_of(path).is_dir() {
            (ErrorKind::NotFound, "its folder does not exist")
        } else {
            return Ok(file);
        };
        Err(file.explain(&io::Error::new(kind, problem)))
    }

    /// Replaces the file with these bytes.
    ///
    /// # Errors
    /// Returns any error of the file system. An older file is then left as it was.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> io::Result<()> {
        self.write_with(|out| out.write_all(contents.as_ref()))
    }

    /// Replaces the file with what `fill` writes.
    ///
    /// # Errors
    /// Returns any error of `fill` or of the file system. An older file is then left as it was.
    pub fn write_with(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let fill_file = |file: &File| {
            let mut out = BufWriter::new(file);
            fill(&mut out)?;
            out.flush()
        };
        self.replace(fill_file).map_err(|error| self.explain(&error))
    }

    fn replace(&self, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
        let old = fs::metadata(&self.path).ok();
        if let Some(old) = &old {
            // A rename would get past a file's write protection, so open the file first.
            let file = File::options().write(true).open(&self.path)?;
            // A device or a pipe, such as /dev/stdout, holds nothing to lose.
            if !old.is_file() {
                return fill(&file);
            }
        }
        // A link keeps pointing at the file.
        let path = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        let create = |path: &Path| File::create_new(path);
        let draft = tempfile::Builder::new().make_in(folder_of(&path), create)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        fill(draft.as_file())?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    }

    fn explain(&self, error: &io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.path.display()))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}
