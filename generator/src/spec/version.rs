use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(try_from = "String")]
pub struct Version {
    pub major: u32,
    pub minor: u32,
    pub patch: u32,
}

impl Version {
    pub fn parse(text: &str, separator: char) -> Option<Self> {
        let parts: Option<Vec<u32>> = text.split(separator).map(|part| part.parse().ok()).collect();
        let version = match parts?[..] {
            [major, minor] => Self { major, minor, patch: 0 },
            [major, minor, patch] => Self { major, minor, patch },
            _ => return None,
        };
        (version.major < 1 << 10 && version.minor < 1 << 10 && version.patch < 1 << 12)
            .then_some(version)
    }

    /// Reads `CL_VERSION_1_2`.
    pub fn from_provider_name(name: &str) -> Option<Self> {
        Self::parse(name.strip_prefix("CL_VERSION_")?, '_')
            .filter(|version| name == format!("CL_VERSION_{}_{}", version.major, version.minor))
    }

    /// Such as `OpenCL 1.2`.
    pub fn title(self) -> String {
        format!("OpenCL {}.{}", self.major, self.minor)
    }
}

impl TryFrom<String> for Version {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text, '.').ok_or(format!("`{text}` is not a version such as 1.0.0"))
    }
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}
