//! What the generated function tables share.

use core::ffi::{CStr, c_void};
use core::fmt;

use crate::cl_version;

/// A function that the library lacks, or that the platform or device does not promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingFunction {
    name: &'static str,
    origin: &'static str,
}

impl MissingFunction {
    #[doc(hidden)]
    #[inline]
    pub const fn new(name: &'static str, origin: &'static str) -> Self {
        Self { name, origin }
    }

    /// The function's C name.
    pub const fn name(&self) -> &'static str {
        self.name
    }
}

impl fmt::Display for MissingFunction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} is not available: it needs a loader and a driver with {}",
            self.name, self.origin
        )
    }
}

impl core::error::Error for MissingFunction {}

/// The function table of one extension. The generator implements it.
pub trait ExtensionFunctions: Sized {
    /// The extension's name in a platform's or device's list.
    const NAME: &'static str;

    /// For an experimental extension, the first and last revision that have these signatures.
    const REVISIONS: Option<(cl_version, cl_version)>;

    /// Whether loaders also export the functions as library symbols.
    const EXPORTED: bool;

    /// Asks `resolve` for the address of each function, by name.
    ///
    /// # Safety
    ///
    /// Each address is null, or that of the named function and stays valid.
    unsafe fn load(resolve: impl FnMut(&CStr) -> *mut c_void) -> Self;

    /// Drops the functions that need a later OpenCL than `version`.
    #[must_use]
    fn limited_to(self, version: cl_version) -> Self;
}
