//! Writes a file whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A write that fails leaves an existing file as it was.
pub(super) fn write(path: &Path, text: &str) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    let target: PathBuf = match &existing {
        // A pipe or a device has no content to lose, and must not be replaced.
        Some(existing) if !existing.is_file() => return fs::write(path, text),
        Some(_) => {
            // Renaming would get around a file's write protection, and would replace a link.
            OpenOptions::new().write(true).open(path)?;
            fs::canonicalize(path)?
        }
        None => std::path::absolute(path)?,
    };
    // Created here, it has a new file's usual permissions and not a temporary one's.
    let mut draft = tempfile::Builder::new()
        .make_in(target.parent().unwrap_or(&target), |name: &Path| File::create_new(name))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}
