//! A machine's replies, kept so that they can be asked for again anywhere.

mod capture;
mod json;

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::opencl::Machine;
use crate::platform::Origin;
use crate::query::shape::{Layout, Shape};
use crate::query::source::Source;
use crate::query::{Info, fetch};
use crate::sys::{cl_int, cl_uint};
use crate::{Error, ErrorCode, OpenCl, Platform};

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

struct Recording {
    layout: Layout,
    library_path: Option<PathBuf>,
    loader: Option<Arc<Replies>>,
    platforms: Result<Vec<PlatformRecording>, Failure>,
}

struct PlatformRecording {
    replies: Arc<Replies>,
    devices: Result<Vec<Arc<Replies>>, Failure>,
}

/// The replies of one object, by query.
pub(crate) struct Replies {
    pub(crate) layout: Layout,
    by_query: BTreeMap<cl_uint, Result<Reply, Failure>>,
}

enum Reply {
    Bytes(Vec<u8>),
    /// What a reply of pointers led to, each text followed by a NUL.
    Strings(Vec<u8>),
}

#[derive(Clone)]
enum Failure {
    Code(cl_int),
    BadReply(String),
}

impl Failure {
    fn to_error(&self, function: &'static str, query: Option<String>) -> Error {
        match self {
            Self::Code(code) => Error::Call { function, query, code: ErrorCode::from_raw(*code) },
            Self::BadReply(problem) => {
                Error::BadReply { function, query, problem: problem.clone() }
            }
        }
    }
}

impl Replies {
    pub(crate) fn bytes(&self, info: &Info) -> Result<&[u8], Error> {
        let wants_strings = matches!(info.shape, Shape::StringPointers);
        match self.by_query.get(&info.id) {
            None => Err(Error::NotRecorded { query: info.label() }),
            Some(Err(failure)) => Err(failure.to_error(info.function, Some(info.label()))),
            Some(Ok(Reply::Bytes(bytes) | Reply::Strings(bytes)))
                if bytes.len() > fetch::MAX_REPLY_BYTES =>
            {
                Err(fetch::too_large(info, bytes.len(), fetch::MAX_REPLY_BYTES))
            }
            Some(Ok(Reply::Bytes(bytes))) if !wants_strings || bytes.is_empty() => Ok(bytes),
            Some(Ok(Reply::Strings(bytes))) if wants_strings => Ok(bytes),
            Some(Ok(Reply::Bytes(_))) => {
                Err(fetch::bad_reply(info, "pointers into another process".to_owned()))
            }
            Some(Ok(Reply::Strings(_))) => {
                Err(fetch::bad_reply(info, "strings where bytes were expected".to_owned()))
            }
        }
    }
}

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
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        json::read(&text).map(|recording| Self(Arc::new(recording)))
    }

    /// The snapshot as JSON that every later release reads.
    pub fn to_json(&self) -> String {
        json::write(&self.0)
    }

    pub(crate) fn library_path(&self) -> Option<&Path> {
        self.0.library_path.as_deref()
    }

    pub(crate) fn loader_source(&self) -> Option<Source> {
        self.0.loader.clone().map(Source::Recorded)
    }

    pub(crate) fn platforms(&self) -> Result<Vec<Platform>, Error> {
        let recorded = self
            .0
            .platforms
            .as_ref()
            .map_err(|failure| failure.to_error("clGetPlatformIDs", None))?;
        let platforms = recorded.iter().map(|platform| {
            let devices = platform
                .devices
                .clone()
                .map_err(|failure| failure.to_error("clGetDeviceIDs", None));
            Platform::new(Source::Recorded(platform.replies.clone()), |_| Origin::Recorded(devices))
        });
        Ok(platforms.collect())
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot")
            .field("library_path", &self.0.library_path)
            .finish_non_exhaustive()
    }
}

impl OpenCl {
    /// The machine that a snapshot was taken on. It answers queries, but has no functions.
    pub fn from_snapshot(snapshot: &Snapshot) -> Self {
        Self(Machine::Recorded(snapshot.clone()))
    }

    /// Records every promised query of the loader and of each platform and device, failures too.
    pub fn snapshot(&self) -> Snapshot {
        match &self.0 {
            Machine::Live(_) => Snapshot(Arc::new(capture::machine(self))),
            Machine::Recorded(snapshot) => snapshot.clone(),
        }
    }
}
