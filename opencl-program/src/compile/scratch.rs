//! A temporary folder for copies of sources, which only its owner can read.
//!
//! Its process holds a lock on a file in it. So a later build can tell the folder of a process that
//! was killed from one that is in use, also across containers that share the temporary folder.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;

use crate::Error;

/// Without `-`, which would need an alias in `-I`.
const PREFIX: &str = "opencl_program_";
/// No folder of the user's is likely to have such a file, whatever it is called.
const LOCK: &str = ".opencl-program-lock";
/// Embedded files are written this many folders down, so that names with `..` stay inside.
const MAX_STEPS_UP: usize = 8;

/// It is made when first needed. The lock is closed first, since Windows cannot remove an open file.
#[derive(Default)]
pub(super) struct Scratch(OnceCell<(Option<File>, TempDir)>);

impl Scratch {
    pub(super) fn path(&self) -> Result<&Path, Error> {
        if let Some((_, folder)) = self.0.get() {
            return Ok(folder.path());
        }
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir().map_err(Error::io(std::env::temp_dir()))?;
        // Where the file system has no locks, no other process gets one either.
        Ok(self.0.get_or_init(|| (lock(folder.path(), true).ok(), folder)).1.path())
    }

    /// The place in this folder for an absolute path.
    pub(super) fn mirror(&self, original: &Path) -> Result<PathBuf, Error> {
        let mut inside = PathBuf::new();
        for part in original.components() {
            match part {
                Component::Normal(name) => inside.push(name),
                Component::ParentDir => _ = inside.pop(),
                Component::Prefix(drive) => {
                    let drive = drive.as_os_str().to_string_lossy();
                    inside.push(drive.replace(|c: char| !c.is_alphanumeric(), ""));
                }
                Component::RootDir | Component::CurDir => {}
            }
        }
        Ok(self.path()?.join("disk").join(inside))
    }

    pub(super) fn embedded(&self, bundle: usize, name: &str) -> Result<PathBuf, Error> {
        if name.matches("../").count() > MAX_STEPS_UP || name.contains(':') {
            return Err(Error::invalid(format!("cannot write out the embedded file {name}")));
        }
        let root = self.path()?.join(format!("embedded{bundle}{}", "/_".repeat(MAX_STEPS_UP)));
        fs::create_dir_all(&root).map_err(Error::io(&root))?;
        Ok(if name.is_empty() { root } else { root.join(name) })
    }
}

/// Removes the folders that killed processes have left.
pub(super) fn remove_abandoned() {
    for found in fs::read_dir(std::env::temp_dir()).into_iter().flatten().flatten() {
        let is_abandoned = || -> io::Result<bool> {
            // A folder with nothing but the lock may be about to get locked, and has no copy.
            let has_copies = found.file_type()?.is_dir() && fs::read_dir(found.path())?.count() > 1;
            Ok(has_copies && lock(&found.path(), false).is_ok())
        };
        if found.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && is_abandoned().unwrap_or(false)
        {
            _ = fs::remove_dir_all(found.path());
        }
    }
}

/// Fails if another process has the lock. The standard library has locks only from Rust 1.89.
fn lock(folder: &Path, is_new: bool) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 0);
    // Opened for both, a pipe that someone has put there does not block.
    let file = options.read(true).write(true).create_new(is_new).open(folder.join(LOCK))?;
    #[cfg(unix)]
    rustix::fs::flock(&file, rustix::fs::FlockOperation::NonBlockingLockExclusive)?;
    Ok(file)
}
