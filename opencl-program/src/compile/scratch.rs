//! A temporary folder for copies of sources, which only its owner can read.
//!
//! Its process holds a lock on a file in it. So a later build can tell the folder of a process that
//! was killed from one that is in use, also across containers that share the temporary folder.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

/// Without `-`, which would need an alias in `-I`.
const PREFIX: &str = "opencl_program_";
const LOCK: &str = "lock";

pub(super) struct Scratch {
    /// Closed first, since Windows cannot remove it while it is open.
    _lock: Option<File>,
    folder: TempDir,
}

impl Scratch {
    pub(super) fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir()?;
        // Where the file system has no locks, no other process gets one either.
        Ok(Self { _lock: lock(folder.path(), true).ok(), folder })
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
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
