use std::fmt;

use crate::Version;
use crate::sys::{LoadError, MissingFunction, cl_int, error_name};
use crate::text::{Printable, debug_as_display};

/// Whatever can go wrong here. `Debug` prints the message too, so `main` can return it.
#[derive(Clone)]
#[non_exhaustive]
pub enum Error {
    /// No OpenCL library could be opened.
    NoLibrary(LoadError),
    /// A function is missing from the library, or not promised by the platform or device.
    MissingFunction(MissingFunction),
    /// The driver returned an error code.
    #[non_exhaustive]
    Call {
        /// The C function.
        function: &'static str,
        /// The query's C name, or its number where no name is known.
        query: Option<String>,
        /// What the driver returned.
        code: ErrorCode,
    },
    /// The driver's reply has a size or content that cannot be right.
    #[non_exhaustive]
    BadReply {
        /// The C function.
        function: &'static str,
        /// The query's C name, or its number where no name is known.
        query: Option<String>,
        /// What is wrong with it.
        problem: String,
    },
    /// The query was not sent, because the platform or device does not promise it.
    #[non_exhaustive]
    NotPromised {
        /// The query's C name.
        query: &'static str,
        /// The versions and extensions that would provide it, any one of which is enough; or the
        /// query that has to be true first.
        needs: Vec<String>,
        /// The version that the platform or device has.
        version: Version,
    },
    /// The extension is in neither the device's nor the platform's list.
    #[non_exhaustive]
    ExtensionNotListed {
        /// Its name.
        extension: &'static str,
    },
    /// An experimental extension is listed at a revision whose functions may differ from ours.
    #[non_exhaustive]
    IncompatibleRevision {
        /// Its name.
        extension: &'static str,
        /// The driver's revision, if it gives one.
        found: Option<Version>,
        /// The revisions that the bindings fit.
        supported: std::ops::RangeInclusive<Version>,
    },
    /// A function in its checked form failed without a status, or was not called.
    #[cfg(feature = "checked")]
    Checked(crate::sys::checked::CallError),
    /// A raw handle is no device of any of this library's platforms.
    ForeignDevice,
    /// This needs a driver, and the platform or device comes from a snapshot.
    NotLive,
    /// The snapshot has no reply to this query.
    #[non_exhaustive]
    NotRecorded {
        /// The query's C name, or its number where no name is known.
        query: String,
    },
    /// A snapshot cannot be read.
    #[non_exhaustive]
    BadSnapshot {
        /// Its file, if it came from one.
        path: Option<std::path::PathBuf>,
        /// What is wrong with it.
        problem: String,
    },
    /// A requirement does not parse.
    #[cfg(feature = "select")]
    Requirement(crate::ParseRequirementError),
    /// The variable `OPENCL_DEVICE` is no index, UUID, PCI address or requirement.
    #[cfg(feature = "select")]
    DeviceVariable(crate::ParseRequirementError),
    /// The PCI address in `OPENCL_DEVICE` fits several cards.
    #[cfg(feature = "select")]
    #[non_exhaustive]
    AmbiguousDevice {
        /// The address.
        address: String,
        /// The index and name of each device that it fits.
        devices: Vec<String>,
    },
    /// No device meets the requirement.
    #[cfg(feature = "select")]
    #[non_exhaustive]
    NoDevice {
        /// Why each device does not.
        verdicts: Vec<crate::Verdict>,
        /// The platforms that could not list their devices.
        failures: Vec<(crate::Platform, Error)>,
        /// The platforms that an index in `OPENCL_DEVICE` kept from being asked for their devices.
        not_searched: Vec<crate::Platform>,
    },
}

impl Error {
    /// The driver's error code, if that is what this is.
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Call { code, .. } => Some(*code),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let call = |function: &str, query: &Option<String>| -> String {
            query.as_ref().map_or(function.to_owned(), |query| format!("{function}({query})"))
        };
        match self {
            Self::NoLibrary(error) => error.fmt(f),
            Self::MissingFunction(error) => error.fmt(f),
            Self::Call { function, query, code } => {
                write!(f, "{} failed with {code}", call(function, query))
            }
            Self::BadReply { function, query, problem } => {
                write!(f, "{} gave a bad reply: {}", call(function, query), Printable(problem))
            }
            Self::NotPromised { query, needs, version } => {
                write!(
                    f,
                    "{query} needs {}, which this OpenCL {version:#} driver lacks",
                    needs.join(" or ")
                )
            }
            Self::ExtensionNotListed { extension } => {
                write!(f, "the driver does not list {extension}")
            }
            Self::IncompatibleRevision { extension, found, supported } => write!(
                f,
                "{extension} is experimental: the driver has {}, and these bindings fit {} to {}",
                found.map_or("an unknown revision".to_owned(), |found| format!("revision {found}")),
                supported.start(),
                supported.end(),
            ),
            #[cfg(feature = "checked")]
            Self::Checked(error) => error.fmt(f),
            Self::ForeignDevice => {
                f.write_str("the handle is no device of this OpenCL library's platforms")
            }
            Self::NotLive => f.write_str("this needs a live driver, not a snapshot"),
            Self::NotRecorded { query } => write!(f, "the snapshot has no reply to {query}"),
            Self::BadSnapshot { path, problem } => {
                let path =
                    path.as_ref().map(|path| format!(" {}", path.display())).unwrap_or_default();
                write!(f, "cannot read the snapshot{}: {}", Printable(&path), Printable(problem))
            }
            #[cfg(feature = "select")]
            Self::Requirement(error) => error.fmt(f),
            #[cfg(feature = "select")]
            Self::DeviceVariable(error) => write!(
                f,
                "OPENCL_DEVICE is no index such as 0:1, UUID, PCI address or requirement: {error}"
            ),
            #[cfg(feature = "select")]
            Self::AmbiguousDevice { address, devices } => write!(
                f,
                "the address {address} in OPENCL_DEVICE fits several cards, so give an index or a UUID: {}",
                devices.join(", ")
            ),
            #[cfg(feature = "select")]
            Self::NoDevice { verdicts, failures, not_searched }
                if verdicts.is_empty() && failures.is_empty() && not_searched.is_empty() =>
            {
                write!(f, "there is no OpenCL device. {}", LoadError::install_advice())
            }
            #[cfg(feature = "select")]
            Self::NoDevice { verdicts, failures, not_searched } => {
                f.write_str("no OpenCL device meets the requirement")?;
                verdicts.iter().try_for_each(|verdict| write!(f, "\n{verdict}"))?;
                failures
                    .iter()
                    .try_for_each(|(platform, error)| write!(f, "\n{platform}: {error}"))?;
                not_searched.iter().try_for_each(|platform| {
                    write!(
                        f,
                        "\n{platform}: not searched, since OPENCL_DEVICE names another platform"
                    )
                })
            }
        }
    }
}

debug_as_display!(Error);

impl std::error::Error for Error {}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        Self::NoLibrary(error)
    }
}

#[cfg(feature = "checked")]
impl From<crate::sys::checked::CallError> for Error {
    fn from(error: crate::sys::checked::CallError) -> Self {
        let failure = error.code().and_then(|code| ErrorCode::check(error.function(), code).err());
        failure.unwrap_or(Self::Checked(error))
    }
}

impl From<MissingFunction> for Error {
    fn from(error: MissingFunction) -> Self {
        Self::MissingFunction(error)
    }
}

/// A status that OpenCL returned. It prints as `CL_INVALID_VALUE (-30)`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ErrorCode(cl_int);

impl ErrorCode {
    /// From the C value.
    pub const fn from_raw(code: cl_int) -> Self {
        Self(code)
    }

    /// The C value.
    pub const fn to_raw(self) -> cl_int {
        self.0
    }

    /// The C name, if a spec has one.
    pub const fn name(self) -> Option<&'static str> {
        error_name(self.0)
    }

    /// Turns the status that a raw call of `function` returned into a `Result`.
    ///
    /// # Errors
    ///
    /// [`Error::Call`], unless the status is `CL_SUCCESS`.
    pub fn check(function: &'static str, status: cl_int) -> Result<(), Error> {
        match status {
            crate::sys::CL_SUCCESS => Ok(()),
            code => Err(Error::Call { function, query: None, code: Self(code) }),
        }
    }
}

impl fmt::Display for ErrorCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name().unwrap_or("an unknown error code"), self.0)
    }
}

debug_as_display!(ErrorCode);
