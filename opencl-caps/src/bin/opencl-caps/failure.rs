//! Why the command could not answer.

use std::fmt;

use opencl_caps::__text::Printable;
use opencl_caps::Error;

pub(crate) enum Failure {
    OpenCl(Error),
    /// An argument or a file cannot be used.
    BadInput(String),
}

impl Failure {
    pub(crate) fn exit_status(&self) -> u8 {
        match self {
            Self::OpenCl(Error::NoLibrary(_)) => 3,
            Self::BadInput(_)
            | Self::OpenCl(
                Error::BadSnapshot { .. }
                | Error::Requirement(_)
                | Error::DeviceVariable(_)
                | Error::AmbiguousDevice { .. },
            ) => 2,
            Self::OpenCl(_) => 1,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OpenCl(error) => error.fmt(f),
            Self::BadInput(problem) => Printable(problem).fmt(f),
        }
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::OpenCl(error.into())
    }
}
