use std::fmt;
use std::str::FromStr;

use crate::sys::{
    CL_MAKE_VERSION, CL_VERSION_MAJOR, CL_VERSION_MAJOR_MASK, CL_VERSION_MINOR,
    CL_VERSION_MINOR_MASK, CL_VERSION_PATCH, CL_VERSION_PATCH_MASK, cl_version,
};
use crate::text::Printable;

/// A version, packed as OpenCL packs it, and ordered.
///
/// It parses `1.2`, `0.9.5`, and a driver's `OpenCL 3.0 CUDA` or `OpenCL C 1.2`. It prints as `3.0.0`,
/// or with `{:#}` as `3.0` when the patch is zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(cl_version);

impl Version {
    /// A number that is too large for its 10, 10 or 12 bits becomes the largest that fits.
    #[inline]
    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        const fn at_most(value: u32, largest: u32) -> u32 {
            if value < largest { value } else { largest }
        }
        Self(CL_MAKE_VERSION(
            at_most(major, CL_VERSION_MAJOR_MASK),
            at_most(minor, CL_VERSION_MINOR_MASK),
            at_most(patch, CL_VERSION_PATCH_MASK),
        ))
    }

    /// From a `cl_version`.
    #[inline]
    pub const fn from_raw(packed: cl_version) -> Self {
        Self(packed)
    }

    /// As a `cl_version`.
    #[inline]
    pub const fn to_raw(self) -> cl_version {
        self.0
    }

    /// The first number.
    pub const fn major(self) -> u32 {
        CL_VERSION_MAJOR(self.0)
    }

    /// The second number.
    pub const fn minor(self) -> u32 {
        CL_VERSION_MINOR(self.0)
    }

    /// The third number; zero where a driver gives only two.
    pub const fn patch(self) -> u32 {
        CL_VERSION_PATCH(self.0)
    }

    pub(crate) fn without_patch(self) -> Self {
        Self(self.0 & !CL_VERSION_PATCH_MASK)
    }

    /// One to three numbers with dots between them, and how many there were.
    pub(crate) fn from_numbers(text: &str) -> Option<(Self, usize)> {
        let (mut numbers, mut count) = ([0; 3], 0);
        for part in text.split('.') {
            *numbers.get_mut(count)? = part.parse().ok().filter(|_| !part.starts_with('+'))?;
            count += 1;
        }
        let version = Self::new(numbers[0], numbers[1], numbers[2]);
        (numbers == [version.major(), version.minor(), version.patch()]).then_some((version, count))
    }

    /// Reads only the leading pair: what follows is the vendor's and often looks like a version too.
    pub(crate) fn from_driver_text(text: &str) -> Option<Self> {
        let rest = text.trim_start().strip_prefix("OpenCL ")?.trim_start();
        let (major, rest) = rest.strip_prefix("C ").unwrap_or(rest).trim_start().split_once('.')?;
        let minor = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        Some(Self::from_numbers(&format!("{major}.{minor}"))?.0)
    }
}

impl FromStr for Version {
    type Err = ParseVersionError;

    fn from_str(text: &str) -> Result<Self, ParseVersionError> {
        let plain = Self::from_numbers(text.trim()).filter(|(_, count)| *count > 1);
        plain
            .map(|(version, _)| version)
            .or(Self::from_driver_text(text))
            .ok_or_else(|| ParseVersionError(text.to_owned()))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.major(), self.minor(), self.patch()) {
            (major, minor, 0) if f.alternate() => f.pad(&format!("{major}.{minor}")),
            (major, minor, patch) => f.pad(&format!("{major}.{minor}.{patch}")),
        }
    }
}

impl fmt::Debug for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major(), self.minor(), self.patch())
    }
}

/// Text that is not a version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseVersionError(String);

impl fmt::Display for ParseVersionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "\"{}\" is not a version such as 1.2, 0.9.5 or \"OpenCL 3.0\"",
            Printable(&self.0)
        )
    }
}

impl std::error::Error for ParseVersionError {}
