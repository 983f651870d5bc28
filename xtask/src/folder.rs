//! Reads folders of specs, and brings folders of generated files up to date.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;

use crate::generator::{Error, Parsed, Result, Source, list_folder, toml_files, write_file};

/// Every `.toml` file in `folder`, which need not exist.
pub(crate) fn parse_folder<T: DeserializeOwned>(folder: &Path) -> Result<Vec<Parsed<T>>> {
    let paths = if folder.exists() { toml_files(folder)? } else { Vec::new() };
    paths.iter().map(|path| Source::read(path)?.parse()).collect()
}

/// What a folder should hold.
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) files: BTreeMap<String, String>,
    /// Lists the files that are ours to delete, unless they are among `files`.
    pub(crate) owned: fn(&Path) -> Result<Vec<PathBuf>>,
}

impl Folder {
    /// A folder that holds nothing but these files.
    pub(crate) fn whole(path: PathBuf, files: BTreeMap<String, String>) -> Self {
        Self { path, files, owned: list_folder }
    }

    /// The files that are changed or missing, each with its word and its right content.
    fn stale(&self) -> Vec<(&'static str, PathBuf, &str)> {
        let stale = self.files.iter().filter_map(|(name, content)| {
            let path = self.path.join(name);
            let state = match fs::read(&path) {
                Ok(found) if found == content.as_bytes() => return None,
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => "missing",
                _ => "changed",
            };
            Some((state, path, content.as_str()))
        });
        stale.collect()
    }

    fn orphans(&self) -> Result<Vec<PathBuf>> {
        let mut paths = if self.path.exists() { (self.owned)(&self.path)? } else { Vec::new() };
        paths.retain(|path| !self.files.keys().any(|name| path.ends_with(name)));
        Ok(paths)
    }

    /// A line for each file that `write` would touch.
    pub(crate) fn drift(&self) -> Result<String> {
        let stale = self.stale().into_iter().map(|(state, path, _)| (state, path));
        let all = stale.chain(self.orphans()?.into_iter().map(|path| ("orphaned", path)));
        Ok(all.map(|(state, path)| format!("\n  {state}: {}", path.display())).collect())
    }

    /// Returns a line that says what it did.
    pub(crate) fn write(&self) -> Result<String> {
        let (stale, orphans) = (self.stale(), self.orphans()?);
        stale.iter().try_for_each(|(_, path, content)| write_file(path, content))?;
        for path in &orphans {
            let removal =
                if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
            removal.map_err(|cause| Error::in_file(path, cause))?;
        }
        let lines: usize = self.files.values().map(|content| content.lines().count()).sum();
        let (path, files) = (self.path.display(), self.files.len());
        let (written, removed) = (stale.len(), orphans.len());
        Ok(format!("{path}: {files} files, {lines} lines ({written} written, {removed} removed)"))
    }
}
