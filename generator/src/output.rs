//! Compares generated files with those on disk, and writes only what differs.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::error::{Error, Result};

/// The whole content of a folder that the generator owns.
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) files: BTreeMap<String, String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Drift {
    Changed,
    Missing,
    Orphaned,
}

pub(crate) type Comparison = Vec<(Drift, PathBuf)>;

impl Folder {
    pub(crate) fn compare(&self) -> Result<Comparison> {
        let mut comparison = Vec::new();
        for (name, content) in &self.files {
            let path = self.path.join(name);
            comparison.extend(drift(&path, content)?.map(|drift| (drift, path)));
        }
        if self.path.exists() {
            for entry in
                fs::read_dir(&self.path).map_err(|cause| Error::in_file(&self.path, cause))?
            {
                let entry = entry.map_err(|cause| Error::in_file(&self.path, cause))?;
                let name = entry.file_name().to_string_lossy().into_owned();
                if !self.files.contains_key(&name) && !name.starts_with('.') {
                    comparison.push((Drift::Orphaned, entry.path()));
                }
            }
        }
        Ok(comparison)
    }

    pub(crate) fn write(&self, comparison: &Comparison) -> Result<()> {
        for (_, path) in comparison {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            match self.files.get(&*name) {
                Some(content) => write(path, content)?,
                None if path.is_dir() => {
                    fs::remove_dir_all(path).map_err(|cause| Error::in_file(path, cause))?
                }
                None => fs::remove_file(path).map_err(|cause| Error::in_file(path, cause))?,
            }
        }
        Ok(())
    }

    pub(crate) fn summary(&self, comparison: &Comparison) -> String {
        let removed = comparison.iter().filter(|(drift, _)| *drift == Drift::Orphaned).count();
        let lines: usize = self.files.values().map(|content| content.lines().count()).sum();
        let (path, files, written) =
            (self.path.display(), self.files.len(), comparison.len() - removed);
        format!("{path}: {files} files, {lines} lines ({written} written, {removed} removed)")
    }
}

/// The file that a user asks for, which in a build script is relative to `OUT_DIR`.
pub(crate) struct Destination {
    pub(crate) file: PathBuf,
    is_build_script: bool,
}

impl Destination {
    pub(crate) fn new(file: &Path) -> Self {
        let out_dir = env::var_os("OUT_DIR").map(PathBuf::from);
        Self { is_build_script: out_dir.is_some(), file: out_dir.unwrap_or_default().join(file) }
    }

    /// Has Cargo run the build script again when one of these files or folders changes.
    pub(crate) fn watch(&self, inputs: &[PathBuf]) -> Result<()> {
        inputs.iter().filter(|_| self.is_build_script).try_for_each(|path| {
            // Cargo would take what follows a line break for an instruction.
            let text = path.to_str().filter(|text| !text.contains(['\n', '\r']));
            let text =
                text.ok_or_else(|| Error::in_file(path, "Cargo cannot watch a path like this"))?;
            writeln!(io::stdout(), "cargo::rerun-if-changed={text}").map_err(Error::new)
        })
    }

    pub(crate) fn write(&self, content: &str) -> Result<()> {
        drift(&self.file, content)?.map_or(Ok(()), |_| write(&self.file, content))
    }
}

pub(crate) fn drift(path: &Path, content: &str) -> Result<Option<Drift>> {
    match fs::read(path) {
        Ok(found) => Ok((found != content.as_bytes()).then_some(Drift::Changed)),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(Some(Drift::Missing)),
        Err(cause) => Err(Error::in_file(path, cause)),
    }
}

pub(crate) fn write(path: &Path, content: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(path, content))
        .map_err(|cause| Error::in_file(path, cause))
}
