//! A machine's replies, kept so that they can be asked for again anywhere.

mod capture;
pub(crate) mod for_command;
mod json;
mod paths;
mod stand_ins;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use crate::opencl::Machine;
use crate::recording::Recording;
use crate::{Error, OpenCl};
use stand_ins::StandIns;

/// A real machine takes up to 100 kB a device.
const MAX_BYTES: usize = 64 << 20;

/// Every reply of a machine's loader, platforms and devices. Cloning it is cheap.
///
/// ```no_run
/// use opencl_caps::{OpenCl, Snapshot};
///
/// std::fs::write("machine.json", OpenCl::load()?.snapshot().to_json())?;
/// // Later, anywhere, with or without OpenCL:
/// let theirs = OpenCl::from_snapshot(&Snapshot::read("machine.json")?);
/// println!("{} platforms", theirs.platforms()?.len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Snapshot(Arc<Recording>);

impl Snapshot {
    /// Reads a snapshot file, as [`from_json`](Self::from_json) reads its bytes.
    ///
    /// # Errors
    ///
    /// [`Error::BadSnapshot`], with the path and the cause.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        let parsed = read.map_err(|cause| cause.to_string()).and_then(|_| Self::parse(&bytes));
        parsed.map_err(|problem| Error::BadSnapshot { path: Some(path.to_owned()), problem })
    }

    /// Reads JSON of up to 64 MiB, in UTF-8 or, with a byte order mark, in UTF-16.
    ///
    /// # Errors
    ///
    /// [`Error::BadSnapshot`] if it is damaged, too large, no snapshot, or of a newer format.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::parse(json.as_ref()).map_err(|problem| Error::BadSnapshot { path: None, problem })
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_BYTES {
            return Err(format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20));
        }
        json::read(&for_command::decode_text(bytes)).map(|recording| Self(Arc::new(recording)))
    }

    /// The snapshot as JSON that every later release reads.
    pub fn to_json(&self) -> String {
        json::write(&self.0)
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl OpenCl {
    /// The machine that a snapshot was taken on. It answers queries, but has no functions.
    pub fn from_snapshot(snapshot: &Snapshot) -> Self {
        Self(Machine::Recorded(snapshot.0.clone()))
    }

    /// Records every promised query of the loader and of each platform and device, failures too.
    ///
    /// It is fit to pass on: UUIDs, LUIDs and paths that may name a user have stand-ins. Those
    /// differ in each snapshot, and selection treats them as it does the real values.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(Arc::new(StandIns::distinct().put_into(&self.snapshot_with_identifiers().0)))
    }

    /// As [`snapshot`](Self::snapshot), but with the real UUIDs, LUIDs and paths.
    pub fn snapshot_with_identifiers(&self) -> Snapshot {
        match &self.0 {
            Machine::Live(_) => Snapshot(Arc::new(capture::machine(self))),
            Machine::Recorded(recording) => Snapshot(recording.clone()),
        }
    }
}
