//! A machine's replies, kept so that they can be asked for again anywhere.

mod capture;
mod json;
mod stand_ins;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use crate::opencl::Machine;
use crate::recording::Recording;
use crate::{Error, OpenCl};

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
#[derive(Clone, Debug)]
pub struct Snapshot(Arc<Recording>);

impl Snapshot {
    /// The size of the largest file. A real machine takes up to 100 kB a device.
    pub const MAX_BYTES: usize = 64 << 20;
    /// The most devices in a file, and the most platforms.
    pub const MAX_DEVICES: usize = crate::enumerate::MAX_OBJECTS;

    /// Reads a snapshot file, as [`from_json`](Self::from_json) reads its bytes.
    ///
    /// # Errors
    ///
    /// [`Error::BadSnapshot`], with the path and the cause.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take(Self::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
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
        if bytes.len() > Self::MAX_BYTES {
            return Err(format!("it is larger than the limit of {} MiB", Self::MAX_BYTES >> 20));
        }
        json::read(&encoding_rs::UTF_8.decode(bytes).0).map(|recording| Self(Arc::new(recording)))
    }

    /// The snapshot as JSON that every later release reads.
    pub fn to_json(&self) -> String {
        json::write(&self.0)
    }

    /// The recorded machine's operating system and architecture, such as `linux` and `x86_64`.
    pub fn system(&self) -> [Option<&str>; 2] {
        [self.0.origin.os.as_deref(), self.0.origin.architecture.as_deref()]
    }

    /// What a person has noted in it.
    pub fn note(&self) -> Option<&str> {
        self.0.origin.note.as_deref()
    }

    /// Whether it lacks replies that the machine would give, as one made from a report does.
    pub fn is_partial(&self) -> bool {
        self.0.origin.is_partial
    }
}

impl OpenCl {
    /// The machine that a snapshot was taken on. It answers queries, but has no functions.
    pub fn from_snapshot(snapshot: &Snapshot) -> Self {
        Self(Machine::Recorded(snapshot.0.clone()))
    }

    /// Records every promised query of the loader and of each platform and device, failures too.
    ///
    /// UUIDs, LUIDs and a library's folder that may name a user have stand-ins. Those differ in
    /// each snapshot, and selection treats them as it does real values. A driver's texts stay whole.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = self.snapshot_with_identifiers();
        stand_ins::put_into(Arc::make_mut(&mut snapshot.0));
        snapshot
    }

    /// As [`snapshot`](Self::snapshot), but with the real UUIDs, LUIDs and paths.
    pub fn snapshot_with_identifiers(&self) -> Snapshot {
        match &self.0 {
            Machine::Live(_) => Snapshot(Arc::new(capture::machine(self))),
            Machine::Recorded(recording) => Snapshot(recording.clone()),
        }
    }
}
