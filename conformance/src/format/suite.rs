//! The shipped suite: its cases, maps and claims.

use std::path::Path;

use crate::source::{EmbeddedFiles, Place, Result};

/// The folders of a suite that hold cases. A case's name is its path below one of them.
const CASE_FOLDERS: [&str; 2] = ["recordings", "cases"];

/// The shipped cases, recordings, maps and claims.
#[derive(Clone, Debug)]
pub struct Suite {
    root: Place,
}

impl Suite {
    /// The suite in a folder that holds `recordings/`, `cases/` and `claims/`.
    pub fn in_folder(folder: impl AsRef<Path>) -> Self {
        Self::at(Place::on_disk(folder.as_ref()))
    }

    /// The suite in such a folder, wherever that is. Whatever is selected or loaded through the
    /// suite has the folder's [observer](Place::observed).
    #[must_use]
    pub fn at(root: Place) -> Self {
        Self { root }
    }

    /// The suite that a binary carries.
    #[must_use]
    pub fn embedded(files: EmbeddedFiles) -> Self {
        Self::at(Place::embedded(files))
    }

    /// The folder that holds it.
    #[must_use]
    pub fn root(&self) -> &Place {
        &self.root
    }

    /// A path as a user typed it.
    pub(crate) fn typed(&self, path: &str) -> Place {
        Place::typed(path).read_like(&self.root)
    }

    /// A shipped map by its bare name, such as `kz_lab`.
    #[must_use]
    pub fn map(&self, name: &str) -> Option<Place> {
        let stem = name.to_lowercase();
        let stem = stem.strip_suffix(".bsp").unwrap_or(&stem);
        let place = self.root.join(&format!("recordings/maps/{stem}.bsp"));
        (!name.contains(['/', '\\']) && place.exists()).then_some(place)
    }

    /// Whether a file is one of its own.
    pub(crate) fn holds(&self, file: &Place) -> bool {
        file.identity().starts_with(self.root.identity())
    }

    pub(super) fn case_folders(&self) -> Vec<Place> {
        let folders = CASE_FOLDERS.map(|folder| self.root.join(folder));
        folders.into_iter().filter(Place::exists).collect()
    }

    /// Every shipped case's name and file.
    pub(crate) fn case_files(&self) -> Result<Vec<(String, Place)>> {
        let mut named = Vec::new();
        for folder in self.case_folders() {
            for place in folder.files_below()? {
                let below = place.path().strip_prefix(folder.path());
                if let Some(below) = below.ok().filter(|below| is_case_file(below)) {
                    let name = below.with_extension("").display().to_string();
                    named.push((name.replace('\\', "/"), place));
                }
            }
        }
        Ok(named)
    }
}

/// YAML of the project's other kinds is told apart by a second extension.
pub(crate) fn is_case_file(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let stem = name.strip_suffix(".yaml").or(name.strip_suffix(".yml"));
    stem.is_some_and(|stem| !stem.ends_with(".claims"))
}

/// The case file in a job's name, unless the name is a shipped case's.
pub(crate) fn file_of(name: &str) -> Option<&str> {
    let without_ruleset = name.rsplit_once('@').map(|(file, _)| file);
    let is_file = |file: &&str| is_case_file(Path::new(file));
    Some(name)
        .filter(is_file)
        .or(without_ruleset.filter(is_file))
}
