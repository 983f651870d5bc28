//! A running total of a large folder's size, so that a store need not list the folder.
//!
//! The file holds little-endian 64-bit numbers: the total at the last listing, then the size of each
//! store since. Removed and replaced entries are not subtracted, so it errs towards listing early.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

pub(super) const NAME: &str = ".opencl-program-size";
/// A folder of fewer entries is listed at every store, and has no ledger.
pub(super) const FEWEST_ENTRIES: usize = 500;
/// The folder is listed again after this many, which finds what other programs have put there.
const MAX_STORES: usize = 1000;

/// Notes a store and returns the new total; `None` if the folder has to be listed.
pub(super) fn add(folder: &Path, size: u64) -> Option<u64> {
    let path = folder.join(NAME);
    // Opening a pipe would block.
    fs::metadata(&path)
        .ok()
        .filter(|file| file.is_file() && file.len() <= 8 * MAX_STORES as u64)?;
    File::options().append(true).open(&path).ok()?.write_all(&size.to_le_bytes()).ok()?;
    let mut bytes = Vec::new();
    File::open(&path).ok()?.read_to_end(&mut bytes).ok()?;
    let (sizes @ [_, _, ..], []) = bytes.as_chunks() else { return None };
    sizes.iter().try_fold(0, |total: u64, size| total.checked_add(u64::from_le_bytes(*size)))
}

/// Starts again from a listing, or leaves a small folder without a ledger.
pub(super) fn reset(folder: &Path, entries: usize, total: u64) {
    let path = folder.join(NAME);
    _ = fs::remove_file(&path);
    if entries >= FEWEST_ENTRIES {
        _ = File::create_new(path).and_then(|mut file| file.write_all(&total.to_le_bytes()));
    }
}
