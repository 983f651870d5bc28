use std::path::PathBuf;
use std::{fmt, io};

use opencl_caps::__private::{Printable, printable_lines};
use opencl_caps::sys::MissingFunction;
use opencl_caps::{Device, ErrorCode, ParseRequirementError};

use crate::{DeviceBuild, hint};

/// Whatever can go wrong here. `Debug` prints the message too, so `main` can return it.
#[non_exhaustive]
pub enum Error {
    /// OpenCL is missing, no device fits, or a call failed.
    OpenCl(opencl_caps::Error),
    /// The driver did not build the program.
    #[non_exhaustive]
    Build {
        /// What the driver returned.
        code: ErrorCode,
        /// The options that it was sent.
        options: String,
        /// Each device's status and log.
        builds: Vec<DeviceBuild>,
    },
    /// A source or include is missing, unreadable, circular or over a limit.
    #[non_exhaustive]
    Source {
        /// What is wrong, and with which file.
        problem: String,
        /// Each `#include` that leads there as `file:line`, outermost first.
        chain: Vec<String>,
    },
    /// The program has no kernel of this name.
    #[non_exhaustive]
    NoSuchKernel {
        /// What was asked for.
        name: String,
        /// The kernels that it has, sorted.
        available: Vec<String>,
        /// The nearest of them, if one is near.
        suggestion: Option<String>,
    },
    /// An argument is missing, is one too many, or does not fit its parameter.
    #[non_exhaustive]
    Argument {
        /// The kernel's name.
        kernel: String,
        /// The parameter's position, from zero.
        index: usize,
        /// Its name, where the driver gives one.
        name: Option<String>,
        /// What is wrong.
        problem: String,
    },
    /// The work-groups of a launch do not fit the kernel, the device or the range.
    #[non_exhaustive]
    WorkGroup {
        /// The kernel's name.
        kernel: String,
        /// What the driver returned, or would have.
        code: ErrorCode,
        /// The sizes, and the limit that they pass.
        problem: String,
    },
    /// A queued command failed on the device, or one that it waited for did.
    #[non_exhaustive]
    Command {
        /// The status that it ended with.
        code: ErrorCode,
    },
    /// Generated kernel bindings do not fit the program, as a device's compiler reads it.
    #[non_exhaustive]
    Bindings {
        /// Each struct, parameter or constant that differs, and on which device.
        problem: String,
    },
    /// A range or box is not inside its buffer or image.
    #[non_exhaustive]
    OutOfBounds {
        /// Both sizes.
        problem: String,
    },
    /// A slice has another length than what it is to be copied from or to.
    #[non_exhaustive]
    WrongLength {
        /// The number of elements or pixels there.
        expected: usize,
        /// The slice's length.
        found: usize,
    },
    /// A sub-buffer does not start where the devices need it to.
    #[non_exhaustive]
    Misaligned {
        /// Where it starts in the whole buffer, in bytes.
        offset: usize,
        /// What that must be a multiple of.
        alignment: usize,
    },
    /// A mapping holds the buffer, or another queue's command that this one does not wait for.
    /// The call can succeed once that has ended.
    #[non_exhaustive]
    InUse {
        /// Whether it is a mapping.
        is_mapped: bool,
    },
    /// Objects of two contexts cannot be used together.
    #[non_exhaustive]
    OtherContext {
        /// The kind of the one that does not belong, such as `buffer`.
        object: &'static str,
    },
    /// The program is not built for a device that it is used on.
    #[non_exhaustive]
    NotBuilt {
        /// That device.
        device: Device,
    },
    /// A buffer, image or launch is more than the device or its driver takes. A smaller one may do.
    #[non_exhaustive]
    Limit {
        /// What was asked for, and the limit.
        problem: String,
    },
    /// The host has no memory for a copy of the data.
    #[non_exhaustive]
    HostMemory {
        /// How much was asked for.
        bytes: usize,
    },
    /// The device or its driver cannot do this, though another may.
    #[non_exhaustive]
    Unsupported {
        /// What it lacks.
        problem: String,
    },
    /// An event has no duration, because its queue or its driver does not measure one.
    #[non_exhaustive]
    NoTime {
        /// Why not.
        problem: String,
    },
    /// The driver reported success, with an answer that cannot be right.
    #[non_exhaustive]
    Driver {
        /// What is wrong with it.
        problem: String,
    },
    /// The call is wrong on any machine, as with a bad define, option, flag or list of devices.
    #[non_exhaustive]
    Invalid {
        /// What is wrong.
        problem: String,
    },
    /// A folder cannot be listed or changed. A build never fails so because of its cache.
    #[non_exhaustive]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

impl Error {
    /// The driver's error code, if there is one.
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::OpenCl(error) => error.code(),
            Self::Build { code, .. } | Self::WorkGroup { code, .. } | Self::Command { code } => {
                Some(*code)
            }
            _ => None,
        }
    }

    pub(crate) fn invalid(problem: impl Into<String>) -> Self {
        Self::Invalid { problem: problem.into() }
    }

    pub(crate) fn io(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Io { path: path.into(), cause }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OpenCl(error) => error.fmt(f),
            Self::Build { code, options, builds } => {
                write!(f, "the build failed with {code}, given `{}`", Printable(options))?;
                builds.iter().try_for_each(|build| match build.log().trim() {
                    "" => write!(f, "\n{}: no log", build.device()),
                    log => write!(f, "\n{}:\n{}", build.device(), printable_lines(log)),
                })?;
                let hint = builds.iter().find_map(|build| hint::for_failure(build, options));
                hint.map_or(Ok(()), |hint| write!(f, "\nhint: {hint}"))
            }
            Self::Source { problem, chain } => {
                Printable(problem).fmt(f)?;
                let mut sites = chain.iter().rev();
                sites.try_for_each(|site| write!(f, "\n  included from {}", Printable(site)))
            }
            Self::NoSuchKernel { name, available, suggestion } => {
                write!(f, "there is no kernel `{}`.", Printable(name))?;
                if let Some(suggestion) = suggestion {
                    write!(f, " Did you mean `{}`?", Printable(suggestion))?;
                }
                match available.as_slice() {
                    [] => f.write_str(" The program has no kernels"),
                    names => write!(f, " The program has: {}", Printable(&names.join(", "))),
                }
            }
            Self::Argument { kernel, index, name, problem } => {
                let name = name.as_ref().map(|name| format!(" (`{name}`)")).unwrap_or_default();
                Printable(&format!("argument {index}{name} of kernel `{kernel}`: {problem}")).fmt(f)
            }
            Self::WorkGroup { kernel, problem, .. } => {
                write!(f, "cannot launch kernel `{}`: {problem}", Printable(kernel))
            }
            Self::Command { code } => write!(f, "a queued command failed with {code}"),
            Self::Bindings { problem } => {
                write!(f, "the kernel bindings do not fit: {}", printable_lines(problem))
            }
            Self::WrongLength { expected, found } => {
                write!(f, "there are {expected} elements to copy, and the slice has {found}")
            }
            Self::Misaligned { offset, alignment } => {
                write!(
                    f,
                    "a sub-buffer must start at a multiple of {alignment} bytes, not at {offset}"
                )
            }
            Self::InUse { is_mapped } => {
                let state = if *is_mapped {
                    "mapped"
                } else {
                    "in use by another transfer; wait for its event"
                };
                write!(f, "this memory, or another part of its buffer, is {state}")
            }
            Self::OtherContext { object } => write!(f, "the {object} is of another context"),
            Self::NotBuilt { device } => write!(f, "the program is not built for {device}"),
            Self::HostMemory { bytes } => write!(f, "the host has no memory for {bytes} bytes"),
            Self::OutOfBounds { problem }
            | Self::Limit { problem }
            | Self::Unsupported { problem }
            | Self::NoTime { problem }
            | Self::Driver { problem }
            | Self::Invalid { problem } => Printable(problem).fmt(f),
            Self::Io { path, cause } => {
                write!(f, "cannot use {}: {cause}", Printable(&path.to_string_lossy()))
            }
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<opencl_caps::Error> for Error {
    fn from(error: opencl_caps::Error) -> Self {
        Self::OpenCl(error)
    }
}

#[cfg(feature = "checked")]
impl From<opencl_caps::sys::checked::CallError> for Error {
    fn from(error: opencl_caps::sys::checked::CallError) -> Self {
        Self::OpenCl(error.into())
    }
}

impl From<MissingFunction> for Error {
    fn from(error: MissingFunction) -> Self {
        Self::OpenCl(error.into())
    }
}

impl From<ParseRequirementError> for Error {
    fn from(error: ParseRequirementError) -> Self {
        Self::OpenCl(opencl_caps::Error::Requirement(error))
    }
}
