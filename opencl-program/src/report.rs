//! What happened for each device.

use std::fmt;

use opencl_caps::__private::Printable;
use opencl_caps::{BuildStatus, Device};

/// One device's part of a build. It prints as one line that says where the program came from.
#[derive(Clone, Debug)]
pub struct DeviceBuild {
    pub(crate) device: Device,
    pub(crate) status: BuildStatus,
    pub(crate) log: String,
    pub(crate) options: String,
    pub(crate) origin: Origin,
    pub(crate) reason: Option<Reason>,
    pub(crate) not_stored: Option<Reason>,
}

impl DeviceBuild {
    /// The device.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Whether the program is built for it.
    pub fn status(&self) -> BuildStatus {
        self.status
    }

    /// What the compiler said, with the caller's files and lines. The cache keeps it.
    pub fn log(&self) -> &str {
        &self.log
    }

    /// The options as the driver reports them, which may add its own.
    pub fn options(&self) -> &str {
        &self.options
    }

    /// Where the program came from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Why it was built from source and not taken from the cache.
    pub fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref()
    }

    /// Why a program that was built from source was not stored for next time.
    pub fn not_stored(&self) -> Option<&Reason> {
        self.not_stored.as_ref()
    }
}

impl fmt::Display for DeviceBuild {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: from {}", self.device, self.origin)?;
        self.reason.iter().try_for_each(|reason| write!(f, " ({reason})"))?;
        match &self.not_stored {
            Some(why) if self.not_stored != self.reason => write!(f, "; not stored: {why}"),
            _ => Ok(()),
        }
    }
}

/// Where a program came from. It prints in lower case, such as `cache`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Origin {
    /// The driver compiled its source.
    Source,
    /// A cache folder or a named binary file.
    Cache,
    /// The caller's binary.
    Binary,
    /// The caller's SPIR-V.
    SpirV,
    /// A raw handle.
    Handle,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Source => "source",
            Self::Cache => "cache",
            Self::Binary => "binary",
            Self::SpirV => "spir-v",
            Self::Handle => "handle",
        })
    }
}

/// Why a program was not loaded from the cache, or not stored there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The caller turned caching off.
    Disabled,
    /// The caller set `rebuild_always`.
    RebuildAlways,
    /// Nothing is stored for this program and device.
    NoEntry,
    /// The file is intact, but for other sources, options, driver or hardware.
    Stale,
    /// The file fails its checksum, is of another format, or is no entry at all.
    #[non_exhaustive]
    Damaged {
        /// The cause, for a person.
        detail: String,
    },
    /// The driver did not accept an intact binary.
    #[non_exhaustive]
    Refused {
        /// The cause, for a person.
        detail: String,
    },
    /// Another device needed a build, and a program comes from one place.
    OtherDevice,
    /// No key could cover what is compiled, as with a computed include whose inputs are not declared.
    #[non_exhaustive]
    Uncacheable {
        /// The cause, for a person.
        detail: String,
    },
    /// The folder or file cannot be read, written or trusted.
    #[non_exhaustive]
    Unavailable {
        /// The cause, for a person.
        detail: String,
    },
    /// The driver gave no usable binary.
    #[non_exhaustive]
    NoBinary {
        /// The cause, for a person.
        detail: String,
    },
    /// On PoCL, taking a binary costs more than it saves, so the default cache only loads.
    SlowToStore,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (summary, detail) = match self {
            Self::Disabled => ("caching is off", ""),
            Self::RebuildAlways => ("a rebuild was asked for", ""),
            Self::NoEntry => ("no entry for this program and device", ""),
            Self::Stale => ("the stored binary is for other sources, options or drivers", ""),
            Self::Damaged { detail } => ("the entry is damaged or foreign: ", detail.as_str()),
            Self::Refused { detail } => ("the driver refused the stored binary: ", detail.as_str()),
            Self::OtherDevice => ("another device needed a build", ""),
            Self::Uncacheable { detail } => ("cannot be cached: ", detail.as_str()),
            Self::Unavailable { detail } => ("the cache is unavailable: ", detail.as_str()),
            Self::NoBinary { detail } => ("the driver gave no binary: ", detail.as_str()),
            Self::SlowToStore => (
                "taking a binary from PoCL costs more than it saves, so the default cache only \
                 loads; name a cache or run `opencl-program build` to store",
                "",
            ),
        };
        write!(f, "{summary}{}", Printable(detail))
    }
}
