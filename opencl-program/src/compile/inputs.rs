//! The files that the caller says computed includes may reach.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::Error;
use crate::cache::is_cache_file;

const MAX_FILES: usize = 100_000;

/// The files that `inputs` are or hold, in a fixed order. The cache's own are left out, since
/// they would change the key of the program that they store.
pub(super) fn list(inputs: &[PathBuf], binary_file: Option<&Path>) -> Result<Vec<PathBuf>, Error> {
    let refuse = |problem: String| Err(Error::Source { problem, chain: Vec::new() });
    let binary_file = binary_file.and_then(|path| fs::canonicalize(path).ok());
    let is_own = |path: &Path| -> bool {
        is_cache_file(path) || (binary_file.is_some() && fs::canonicalize(path).ok() == binary_file)
    };
    // No include gets anything new from a link that leads nowhere, or back up.
    let is_dead_end = |error: &walkdir::Error| -> bool {
        error.depth() > 0
            && error.path().is_some_and(|path| error.loop_ancestor().is_some() || !path.exists())
    };
    let mut files = Vec::new();
    for input in inputs {
        let (walk, input) = (WalkDir::new(input).follow_links(true), input.display());
        for (count, found) in walk.sort_by_file_name().into_iter().enumerate() {
            if files.len().max(count / 2) >= MAX_FILES {
                return refuse(format!(
                    "with {input} the inputs are over the limit of {MAX_FILES} files"
                ));
            }
            match found {
                Ok(found) if found.file_type().is_file() && !is_own(found.path()) => {
                    files.push(found.into_path())
                }
                Err(error) if !is_dead_end(&error) => {
                    return refuse(format!("cannot read the input {input}: {error}"));
                }
                _ => {}
            }
        }
    }
    Ok(files)
}

/// Whether nothing shows that a file has been written, even if it was then put back as it was.
pub(super) fn is_untouched(path: &Path, before: &Metadata) -> bool {
    #[cfg(unix)]
    let stamp = |file: &Metadata| {
        use std::os::unix::fs::MetadataExt;
        (file.len(), file.ino(), file.ctime(), file.ctime_nsec())
    };
    #[cfg(not(unix))]
    let stamp = |file: &Metadata| (file.len(), file.modified().ok(), file.created().ok());
    before.is_file() && fs::metadata(path).is_ok_and(|now| stamp(&now) == stamp(before))
}
