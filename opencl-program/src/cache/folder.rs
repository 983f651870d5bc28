//! A folder of entries, one file for each key.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::{disk, ledger};
use crate::Error;

const VARIABLE: &str = "OPENCL_CACHE_DIR";
const EXTENSION: &str = ".clprog";
const DEFAULT_MAX_BYTES: u64 = 1 << 30;

/// A folder of compiled programs, which any number of threads and processes may share.
///
/// Whoever can write to the folder can choose the code that runs, as with a folder of libraries.
#[derive(Clone, Debug)]
pub struct Cache {
    path: PathBuf,
    pub(super) max_bytes: u64,
    #[cfg_attr(not(unix), expect(dead_code, reason = "it decides Unix permissions"))]
    chosen_by: ChosenBy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum ChosenBy {
    Caller,
    Variable,
    Convention,
}

impl Cache {
    /// The cache in this folder, which is created when something is first stored.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        let path = Some(folder.into()).filter(|path| !path.as_os_str().is_empty());
        let path = path.unwrap_or_else(|| ".".into());
        Self { path, max_bytes: DEFAULT_MAX_BYTES, chosen_by: ChosenBy::Caller }
    }

    /// The default: `OPENCL_CACHE_DIR`, or else `opencl-program` in the user's cache folder.
    ///
    /// # Errors
    ///
    /// Neither that variable nor `XDG_CACHE_HOME` is set, and the user has no home folder, as in an
    /// Android app.
    pub fn per_user() -> Result<Self, Error> {
        if let Some(path) = std::env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
            return Ok(Self { chosen_by: ChosenBy::Variable, ..Self::new(path) });
        }
        // `etcetera` wants a home folder even where it would not use it.
        let homeless = || std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
        let folder = choose_native_strategy().ok().map(|folders| folders.cache_dir());
        let folder = folder.or_else(|| homeless().filter(|path| path.is_absolute()));
        let folder = folder
            .ok_or_else(|| Error::invalid(format!("there is no home folder; set {VARIABLE}")))?;
        Ok(Self::private(folder.join("opencl-program")))
    }

    pub(super) fn private(path: PathBuf) -> Self {
        Self { chosen_by: ChosenBy::Convention, ..Self::new(path) }
    }

    /// Sets the size above which storing evicts the least recently used entries. It starts at 1 GiB.
    #[must_use]
    pub fn max_bytes(self, max_bytes: u64) -> Self {
        Self { max_bytes, ..self }
    }

    /// The folder.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The entries, the most recently used first. Each is read and checked.
    ///
    /// # Errors
    ///
    /// The folder exists and cannot be listed.
    pub fn entries(&self) -> Result<Vec<CacheEntry>, Error> {
        let mut entries = self.own_files(is_entry).map_err(Error::io(&self.path))?;
        for entry in &mut entries {
            let record = disk::read(&entry.path).ok().and_then(|(mut records, _)| records.pop());
            if let Some(record) = record {
                entry.kernel_names = record.kernels.into_iter().map(|kernel| kernel.name).collect();
                entry.device_name = Some(record.device);
            }
        }
        Ok(entries)
    }

    /// Removes the entries and unfinished writes, and no other file. Returns how many entries.
    ///
    /// # Errors
    ///
    /// The folder cannot be listed, or a file cannot be removed.
    pub fn clear(&self) -> Result<usize, Error> {
        let list = |is_own: fn(&str) -> bool| self.own_files(is_own).map_err(Error::io(&self.path));
        let (entries, partial) = (list(is_entry)?, list(disk::is_partial)?);
        for file in entries.iter().chain(&partial) {
            remove(&file.path).map_err(Error::io(&file.path))?;
        }
        ledger::reset(&self.path, 0, 0);
        Ok(entries.len())
    }

    pub(super) fn entry_path(&self, key: &str) -> PathBuf {
        self.path.join(format!("{key}{EXTENSION}"))
    }

    pub(super) fn create(&self) -> io::Result<()> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        if self.chosen_by != ChosenBy::Caller {
            std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        }
        builder.recursive(true).create(&self.path)?;
        self.check_private()
    }

    /// Nobody chose the conventional folder, so it must not be one that others could have filled.
    pub(super) fn check_private(&self) -> io::Result<()> {
        #[cfg(unix)]
        if self.chosen_by == ChosenBy::Convention {
            use std::os::unix::fs::MetadataExt;

            // SAFETY: POSIX gives it this signature, and it cannot fail.
            unsafe extern "C" {
                safe fn geteuid() -> u32;
            }

            let folder = fs::metadata(&self.path)?;
            let is_trusted = [0, geteuid()].contains(&folder.uid());
            if !is_trusted || folder.mode() & 0o022 != 0 {
                return Err(io::Error::other("another user can write to it"));
            }
        }
        Ok(())
    }

    /// Brings the folder under its limit, sparing what has just been stored.
    pub(super) fn evict(&self, spared: &[PathBuf]) {
        let stored = spared.iter().flat_map(fs::metadata).map(|file| file.len()).sum();
        if ledger::add(&self.path, stored).is_some_and(|total| total <= self.max_bytes) {
            return;
        }
        disk::remove_abandoned(&self.path);
        let entries = self.own_files(is_entry).unwrap_or_default();
        let mut total = entries.iter().fold(0, |sum: u64, entry| sum.saturating_add(entry.size));
        // A large folder that is full makes room for many stores, or each would list it again.
        let is_large = entries.len() >= ledger::FEWEST_ENTRIES;
        let spare = if is_large && total > self.max_bytes { self.max_bytes / 10 } else { 0 };
        let mut left = entries.len();
        for entry in entries.iter().rev().filter(|entry| !spared.contains(&entry.path)) {
            if total > self.max_bytes - spare && remove(&entry.path).is_ok() {
                (total, left) = (total.saturating_sub(entry.size), left - 1);
            }
        }
        ledger::reset(&self.path, left, total);
    }

    /// Unread, the most recently used first.
    fn own_files(&self, is_own: fn(&str) -> bool) -> io::Result<Vec<CacheEntry>> {
        let listing = match fs::read_dir(&self.path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            other => other?,
        };
        let own = listing.flatten().filter(|file| file.file_name().to_str().is_some_and(is_own));
        let unread = own.filter_map(|file| {
            let metadata = file.metadata().ok().filter(fs::Metadata::is_file)?;
            Some(CacheEntry {
                path: file.path(),
                size: metadata.len(),
                last_used: metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH),
                device_name: None,
                kernel_names: Vec::new(),
            })
        });
        let mut files: Vec<CacheEntry> = unread.collect();
        files.sort_by(|a, b| b.last_used.cmp(&a.last_used).then_with(|| a.path.cmp(&b.path)));
        Ok(files)
    }
}

pub(crate) fn is_cache_file(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    is_entry(name) || disk::is_partial(name) || name == ledger::NAME
}

fn is_entry(name: &str) -> bool {
    name.strip_suffix(EXTENSION).is_some_and(|key| {
        key.len() == 64 && key.bytes().all(|c| matches!(c, b'0'..=b'9' | b'a'..=b'f'))
    })
}

/// Another process may have been quicker.
fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}

/// One program for one device, in a [`Cache`].
#[derive(Clone, Debug)]
pub struct CacheEntry {
    path: PathBuf,
    size: u64,
    last_used: SystemTime,
    device_name: Option<String>,
    kernel_names: Vec<String>,
}

impl CacheEntry {
    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its size in bytes.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// When it was last stored or loaded.
    pub fn last_used(&self) -> SystemTime {
        self.last_used
    }

    /// The device that it was built for; `None` if it is damaged, unreadable or of another format.
    pub fn device_name(&self) -> Option<&str> {
        self.device_name.as_deref()
    }

    /// Its kernels, sorted.
    pub fn kernel_names(&self) -> &[String] {
        &self.kernel_names
    }
}
