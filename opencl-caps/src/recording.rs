//! A machine's replies as plain data.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use crate::query::shape::{Layout, Shape};
use crate::query::{Info, fetch};
use crate::sys::{cl_int, cl_uint};
use crate::{Error, ErrorCode};

#[derive(Clone)]
pub(crate) struct Recording {
    pub(crate) origin: Origin,
    pub(crate) layout: Layout,
    pub(crate) library_path: Option<PathBuf>,
    pub(crate) loader: Option<Arc<Replies>>,
    pub(crate) platforms: Result<Vec<PlatformRecording>, Failure>,
}

/// Where a recording comes from. Format 1 has none of it.
#[derive(Clone, Default)]
pub(crate) struct Origin {
    pub(crate) os: Option<String>,
    pub(crate) architecture: Option<String>,
    /// The release that made the recording.
    pub(crate) tool_version: Option<String>,
    pub(crate) note: Option<String>,
    pub(crate) is_partial: bool,
}

#[derive(Clone)]
pub(crate) struct PlatformRecording {
    pub(crate) replies: Arc<Replies>,
    pub(crate) devices: Result<Vec<Arc<Replies>>, Failure>,
}

/// The replies of one object, by query.
#[derive(Clone)]
pub(crate) struct Replies {
    pub(crate) layout: Layout,
    pub(crate) by_query: BTreeMap<cl_uint, Result<Reply, Failure>>,
}

#[derive(Clone)]
pub(crate) enum Reply {
    Bytes(Vec<u8>),
    /// What a reply of pointers led to, each text followed by a NUL.
    Strings(Vec<u8>),
}

#[derive(Clone)]
pub(crate) enum Failure {
    Code(cl_int),
    BadReply(String),
}

impl Failure {
    pub(crate) fn to_error(&self, function: &'static str, query: Option<String>) -> Error {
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

impl fmt::Debug for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Machine").field("library_path", &self.library_path).finish_non_exhaustive()
    }
}
