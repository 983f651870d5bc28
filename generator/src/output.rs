//! Writes generated files, and tells Cargo what they were made from.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::error::{Error, Result};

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
}

/// Leaves a file that has this content alone, so that nothing is rebuilt for it.
pub fn write_file(path: &Path, content: &str) -> Result<()> {
    if fs::read(path).is_ok_and(|found| found == content.as_bytes()) {
        return Ok(());
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(path, content))
        .map_err(|cause| Error::in_file(path, cause))
}
