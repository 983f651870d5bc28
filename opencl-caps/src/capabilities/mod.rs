//! Reads what a platform or device reports, once, and answers from that. The flag of each version
//! and extension is generated.

mod common;
mod device;

use std::fmt;

use common::{CommonQueries, Problems};
pub use device::DeviceCapabilities;

use crate::reported::Reported;
use crate::source::Source;
use crate::{Error, NameVersion, Version};

/// What a platform reports: its version and its own list of extensions.
#[derive(Clone)]
pub struct PlatformCapabilities {
    pub(crate) reported: Reported,
    problems: Problems,
}

impl PlatformCapabilities {
    pub(crate) fn read(source: &Source) -> Self {
        let (reported, problems) = CommonQueries::OF_PLATFORM.read(source, None);
        Self { reported, problems }
    }
}

macro_rules! shared_methods {
    ($name:ident) => {
        impl $name {
            /// The OpenCL version, with its patch where the driver gives one. An unreadable
            /// version counts as 1.0.
            #[inline]
            pub fn version(&self) -> Version {
                self.reported.version
            }

            /// The first number of [`version`](Self::version).
            pub fn major_version(&self) -> u32 {
                self.reported.version.major()
            }

            /// The second number of [`version`](Self::version).
            pub fn minor_version(&self) -> u32 {
                self.reported.version.minor()
            }

            /// The version as the driver wrote it.
            pub fn version_text(&self) -> &str {
                &self.reported.version_text
            }

            /// False where the version was unreadable.
            pub fn is_version_known(&self) -> bool {
                self.reported.version_problem.is_none()
            }

            /// Whether its own list has exactly this name, known to the specs or not.
            #[inline]
            pub fn has(&self, extension: &str) -> bool {
                self.reported.extensions.find(extension).is_some()
            }

            /// The revision of an extension, if it is listed and the driver gives revisions.
            pub fn extension_version(&self, extension: &str) -> Option<Version> {
                self.reported.extensions.find(extension)?.version()
            }

            /// Its own extensions, in the driver's order, each once.
            pub fn extensions(&self) -> &[NameVersion] {
                &self.reported.extensions.list
            }

            /// The promised queries that failed while these capabilities were read.
            pub fn problems(&self) -> &[Error] {
                &self.problems.0
            }
        }

        /// `OpenCL 3.0 - Extensions: cl_khr_icd …`
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.reported, f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({})", stringify!($name), self.reported)
            }
        }
    };
}

shared_methods!(PlatformCapabilities);
shared_methods!(DeviceCapabilities);
