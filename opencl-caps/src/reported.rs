//! The name, version and extensions that a platform or device has reported, as plain data.

use std::fmt;

use crate::extensions::Extensions;
use crate::text::Printable;
use crate::{Error, Version};

pub(crate) const FIRST_VERSION: Version = Version::new(1, 0, 0);

#[derive(Clone)]
pub(crate) struct Reported {
    pub(crate) name: String,
    pub(crate) version: Version,
    pub(crate) version_text: String,
    /// Why `version` is only the least that any OpenCL has.
    pub(crate) version_problem: Option<Error>,
    pub(crate) extensions: Extensions,
    /// Why `extensions` is empty.
    pub(crate) extensions_problem: Option<Error>,
}

impl Reported {
    pub(crate) fn lacks_version_in_snapshot(&self) -> bool {
        matches!(self.version_problem, Some(Error::NotRecorded { .. }))
    }

    /// Whether a partial snapshot leaves open which queries the object promises.
    pub(crate) fn lacks_promises_in_snapshot(&self) -> bool {
        self.lacks_version_in_snapshot()
            || matches!(self.extensions_problem, Some(Error::NotRecorded { .. }))
    }

    /// What may be assumed of an object that has not been asked yet.
    pub(crate) fn of_opencl_1_0() -> Self {
        Self {
            name: String::new(),
            version: FIRST_VERSION,
            version_text: String::new(),
            version_problem: None,
            extensions: Extensions::new(Vec::new()),
            extensions_problem: None,
        }
    }
}

impl fmt::Display for Reported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.version_problem {
            None => write!(f, "OpenCL {:#}", self.version.without_patch())?,
            Some(_) => {
                write!(f, "OpenCL of unknown version \"{}\"", Printable(&self.version_text))?
            }
        }
        f.write_str(" - Extensions:")?;
        f.write_str(if self.extensions_problem.is_some() { " unknown" } else { "" })?;
        self.extensions.list.iter().try_for_each(|one| write!(f, " {}", Printable(&one.name)))
    }
}
