//! Finding a level's project. Tiled maps and Ogmo levels do not name theirs.

use std::path::PathBuf;

use super::Import;
use crate::WarningKind;
use crate::error::Result;
use crate::files::{self, FileName};
use crate::limits::PROJECT_FOLDERS;

impl Import<'_> {
    /// The project that the caller chose, or else the nearest that lies beside the level or lists a
    /// folder that holds it. `parse` gives a project's folders, and the project.
    pub(crate) fn find_project<T>(
        &mut self,
        extension: &str,
        parse: impl Fn(&str, &FileName) -> Result<(Vec<String>, T)>,
    ) -> Result<Option<T>> {
        if let Some(file) = self.chosen_project() {
            return Ok(Some(self.parse(&file, |text| parse(text, &file))?.1));
        }
        for file in self.files_nearby(extension) {
            match self.parse(&file, |text| parse(text, &file)) {
                Ok((folders, project)) => {
                    let is_beside = !file.0.contains('/');
                    if is_beside || folders.iter().any(|folder| self.is_under(&file, folder)) {
                        return Ok(Some(project));
                    }
                    self.referred.remove(&self.path(&file));
                }
                // The level does not name this file, so it is not the level that is broken.
                Err(error) => {
                    let said = format!("a project file was not used: {error}");
                    self.warn(WarningKind::Unknown, &self.root(), said)?;
                }
            }
        }
        Ok(None)
    }

    fn chosen_project(&self) -> Option<FileName> {
        let (project, root) = (files::absolute(self.project?), files::absolute(self.root));
        let folder = root.parent()?;
        let shared = folder.components().zip(project.components()).take_while(|(a, b)| a == b);
        let shared = shared.count();
        let down: PathBuf = project.components().skip(shared).collect();
        let up = if down.is_absolute() { 0 } else { folder.components().count() - shared };
        Some(self.root().sibling(&format!("{}{}", "../".repeat(up), down.to_string_lossy())))
    }

    /// The files with this extension in the level's folder and those above it, nearest first.
    fn files_nearby(&self, extension: &str) -> Vec<FileName> {
        let depth = files::absolute(self.root).components().count();
        let folders = (0..depth.min(PROJECT_FOLDERS)).map(|up| "../".repeat(up));
        let files = folders.flat_map(|folder| {
            self.list(&folder)
                .files
                .into_iter()
                .map(move |name| FileName(format!("{folder}{name}")))
        });
        files.filter(|file| file.has_extension(&[extension])).collect()
    }

    /// Whether the level lies in the folder that `project` means by `folder`, or below it.
    fn is_under(&self, project: &FileName, folder: &str) -> bool {
        let folder = self.root.with_file_name(project.sibling(folder).0);
        files::absolute(self.root).starts_with(files::absolute(&folder))
    }
}
