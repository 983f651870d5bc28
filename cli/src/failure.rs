//! Why the command could not answer.

use std::fmt;

use opencl_caps::__private::Printable;
use opencl_caps::Error;

pub(crate) enum Failure {
    OpenCl(Error),
    Program(opencl_program::Error),
    /// Clang is missing, or a source cannot be read or is past a limit.
    Kernels(opencl_caps_generator::Error),
    /// An argument or a file cannot be used.
    BadInput(String),
}

impl Failure {
    pub(crate) fn exit_status(&self) -> u8 {
        match self {
            Self::OpenCl(Error::NoLibrary(_)) => 3,
            // A bad include is a mistake in the program; a bad file name, one in the command.
            Self::Program(opencl_program::Error::Source { chain, .. }) if !chain.is_empty() => 1,
            Self::BadInput(_)
            | Self::Kernels(_)
            | Self::Program(_)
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
            Self::Program(error) => error.fmt(f),
            Self::Kernels(error) => error.fmt(f),
            Self::BadInput(problem) => Printable(problem).fmt(f),
        }
    }
}

impl<E: Into<opencl_program::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        match error.into() {
            opencl_program::Error::OpenCl(error) => Self::OpenCl(error),
            other => Self::Program(other),
        }
    }
}
