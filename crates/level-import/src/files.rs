//! Where files come from, the paths between them, and their text.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::error::{LoadError, Result};
use crate::limits::FILE_BYTES;

/// A file's path from the folder of the level, with forward slashes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FileName(pub(crate) String);

impl FileName {
    /// The file that this one means by `reference`.
    pub(crate) fn sibling(&self, reference: &str) -> Self {
        let reference = reference.trim().replace('\\', "/");
        // A path from Windows is absolute on every system.
        if reference.starts_with('/') || reference.get(1..3) == Some(":/") {
            return Self(reference);
        }
        let path = tidy(&Path::new(&self.0).with_file_name(reference));
        Self(path.to_string_lossy().replace('\\', "/"))
    }

    /// As [`sibling`](Self::sibling), for an image, which a file may leave blank.
    pub(crate) fn image(&self, reference: &str) -> Option<Arc<str>> {
        (!reference.trim().is_empty()).then(|| self.sibling(reference).0.into())
    }

    /// The path without its extension.
    pub(crate) fn stem(&self) -> &str {
        let extension = Path::new(&self.0).extension().map_or(0, |text| text.len() + 1);
        self.0.get(..self.0.len() - extension).unwrap_or(&self.0)
    }

    pub(crate) fn has_extension(&self, extensions: &[&str]) -> bool {
        let own = Path::new(&self.0).extension().unwrap_or_default();
        extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
    }
}

/// Takes out `.` and `..` without asking the disk, as the editors do.
pub(crate) fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => {
                tidy.pop();
            }
            _ => tidy.push(part),
        }
    }
    tidy
}

/// The path from the root of the disk, so that two paths can be compared.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    tidy(&std::path::absolute(&path).unwrap_or(path))
}

/// What a folder holds.
#[derive(Default)]
pub(crate) struct Listing {
    pub files: BTreeSet<String>,
    pub folders: BTreeSet<String>,
}

/// The files that one load can see.
pub(crate) trait Files {
    fn read(&mut self, path: &Path) -> Result<Vec<u8>>;

    /// Empty if the folder is missing or cannot be listed.
    fn list(&self, folder: &Path) -> Listing;
}

pub(crate) type Reader<'a> = Box<dyn FnMut(&Path) -> io::Result<Vec<u8>> + 'a>;

/// Files given in memory, over those of a reader or of the disk.
#[derive(Default)]
pub(crate) struct Store<'a> {
    /// By their tidy paths.
    pub given: BTreeMap<PathBuf, Box<dyn AsRef<[u8]> + 'a>>,
    /// `None` stands for the disk.
    pub reader: Option<Reader<'a>>,
}

impl Files for Store<'_> {
    fn read(&mut self, path: &Path) -> Result<Vec<u8>> {
        match (self.given.get(&tidy(path)), &mut self.reader) {
            (Some(contents), _) => Ok((**contents).as_ref().to_vec()),
            (None, Some(read)) => read(path).map_err(LoadError::io),
            (None, None) => read_disk(path),
        }
    }

    fn list(&self, folder: &Path) -> Listing {
        let mut listing = Listing::default();
        let mut add = |name: &std::ffi::OsStr, is_folder: bool| {
            let names = if is_folder { &mut listing.folders } else { &mut listing.files };
            names.extend(name.to_str().map(String::from));
        };
        for inside in self.given.keys().filter_map(|path| path.strip_prefix(folder).ok()) {
            let mut parts = inside.components();
            if let Some(Component::Normal(name)) = parts.next() {
                add(name, parts.next().is_some());
            }
        }
        if self.reader.is_none() {
            for entry in fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten() {
                add(&entry.file_name(), entry.file_type().is_ok_and(|kind| kind.is_dir()));
            }
        }
        listing
    }
}

pub(crate) fn read_disk(path: &Path) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path).map_err(LoadError::io)?;
    // Opening a pipe or a device could block for ever.
    if !metadata.is_file() {
        return Err(LoadError::io(io::Error::other("it is not a regular file")));
    }
    check_length(metadata.len())?;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(LoadError::io)?;
    Ok(bytes)
}

fn check_length(bytes: u64) -> Result<()> {
    if bytes > FILE_BYTES {
        return Err(LoadError::too_large(format!(
            "the file has {bytes} bytes; the limit is {FILE_BYTES}"
        )));
    }
    Ok(())
}

/// The text of a file, without a byte-order mark and with `\n` for each line break.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    check_length(bytes.len() as u64)?;
    let (text, encoding, is_broken) = encoding_rs::UTF_8.decode(bytes);
    if is_broken {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let cause = format!("the text is not {}; save the file as UTF-8", encoding.name());
        return Err(LoadError::malformed(cause).after(before));
    }
    Ok(match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text.into_owned(),
    })
}
