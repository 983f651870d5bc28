use std::fmt;

use crate::error::Result;
use crate::spec::{Source, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version {
    pub(crate) major: u32,
    pub(crate) minor: u32,
    pub(crate) patch: u32,
}

impl Version {
    pub(crate) fn parse(text: &str, separator: char) -> Option<Self> {
        let parts: Option<Vec<u32>> = text.split(separator).map(|part| part.parse().ok()).collect();
        let version = match parts?[..] {
            [major, minor] => Self { major, minor, patch: 0 },
            [major, minor, patch] => Self { major, minor, patch },
            _ => return None,
        };
        (version.major < 1 << 10 && version.minor < 1 << 10 && version.patch < 1 << 12)
            .then_some(version)
    }

    pub(super) fn read(source: &Source, text: &Text) -> Result<Self> {
        Self::parse(text.get_ref(), '.')
            .ok_or_else(|| source.error(text, format!("`{text}` is not a version such as 1.0.0")))
    }

    /// Reads `CL_VERSION_1_2`.
    pub(crate) fn from_provider_name(name: &str) -> Option<Self> {
        Self::parse(name.strip_prefix("CL_VERSION_")?, '_')
            .filter(|version| name == format!("CL_VERSION_{}_{}", version.major, version.minor))
    }

    /// Such as `OpenCL 1.2`.
    pub(crate) fn title(self) -> String {
        format!("OpenCL {}.{}", self.major, self.minor)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}
