//! Paths as a driver must be given them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Error;

pub(super) fn absolute(path: &Path) -> Result<PathBuf, Error> {
    std::path::absolute(path).map_err(Error::io(path))
}

pub(super) fn real(folder: &Path) -> Result<PathBuf, Error> {
    fs::canonicalize(folder).map_err(Error::io(folder))
}

/// A file under its own name, which may be a link's, in its folder's real place.
pub(super) fn beside_real(file: &Path) -> Result<PathBuf, Error> {
    let file = absolute(file)?;
    Ok(real(file.parent().unwrap_or(&file))?.join(file.file_name().unwrap_or_default()))
}

pub(super) fn in_include(path: &Path) -> Result<String, Error> {
    let sent = for_driver(path)?;
    let text =
        sent.to_str().filter(|text| !text.contains(['"', '\n', '\r']) && !text.contains("??"));
    text.map(str::to_owned).ok_or_else(|| {
        Error::invalid(format!("the path {} cannot be written in an #include", path.display()))
    })
}

/// An absolute path that survives an `#include` and an option string, where `\` is an escape.
pub(super) fn for_driver(path: &Path) -> Result<PathBuf, Error> {
    let absolute = absolute(path)?;
    Ok(match absolute.to_str() {
        Some(text) if cfg!(windows) => with_forward_slashes(text).into(),
        _ => absolute,
    })
}

/// Also drops the `\\?\` that `canonicalize` puts first, after which Windows takes no `/`.
pub(super) fn with_forward_slashes(windows_path: &str) -> String {
    let path = windows_path.replace('\\', "/");
    if let Some(share) = path.strip_prefix("//?/UNC/") {
        return format!("//{share}");
    }
    let on_drive = path.strip_prefix("//?/").filter(|rest| rest.get(1..2) == Some(":"));
    on_drive.unwrap_or(&path).to_owned()
}
