// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_char, c_void};
use crate::{ExtensionFunctions, MissingFunction, cl_version};

/// A pointer to `clLogMessagesToSystemLogAPPLE`.
/// Provided by `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToSystemLogAPPLE_fn = unsafe extern "system" fn(
    errstr: *const c_char,
    private_info: *const c_void,
    cb: usize,
    user_data: *mut c_void,
);

/// A pointer to `clLogMessagesToStdoutAPPLE`.
/// Provided by `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToStdoutAPPLE_fn = unsafe extern "system" fn(
    errstr: *const c_char,
    private_info: *const c_void,
    cb: usize,
    user_data: *mut c_void,
);

/// A pointer to `clLogMessagesToStderrAPPLE`.
/// Provided by `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToStderrAPPLE_fn = unsafe extern "system" fn(
    errstr: *const c_char,
    private_info: *const c_void,
    cb: usize,
    user_data: *mut c_void,
);

/// The functions of `cl_APPLE_ContextLoggingFunctions`.
#[derive(Clone, Copy, Default)]
pub struct AppleContextLoggingFunctionsFunctions {
    clLogMessagesToSystemLogAPPLE: Option<clLogMessagesToSystemLogAPPLE_fn>,
    clLogMessagesToStdoutAPPLE: Option<clLogMessagesToStdoutAPPLE_fn>,
    clLogMessagesToStderrAPPLE: Option<clLogMessagesToStderrAPPLE_fn>,
}

impl AppleContextLoggingFunctionsFunctions {
    /// Asks `resolve` for the address of each function, by name.
    ///
    /// # Safety
    ///
    /// Each address is null, or that of the named function and stays valid.
    #[allow(clippy::missing_transmute_annotations)]
    pub unsafe fn load(mut resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
        // SAFETY: null becomes `None`, and the caller vouches for any other address.
        unsafe {
            Self {
                clLogMessagesToSystemLogAPPLE: core::mem::transmute(
                    resolve(c"clLogMessagesToSystemLogAPPLE"),
                ),
                clLogMessagesToStdoutAPPLE: core::mem::transmute(
                    resolve(c"clLogMessagesToStdoutAPPLE"),
                ),
                clLogMessagesToStderrAPPLE: core::mem::transmute(
                    resolve(c"clLogMessagesToStderrAPPLE"),
                ),
            }
        }
    }
    /// Drops the functions that need a later OpenCL than `version`.
    #[inline]
    #[must_use]
    pub fn limited_to(self, _version: cl_version) -> Self {
        self
    }
    /// Provided by `cl_APPLE_ContextLoggingFunctions`.
    #[inline]
    pub fn clLogMessagesToSystemLogAPPLE(
        &self,
    ) -> Result<clLogMessagesToSystemLogAPPLE_fn, MissingFunction> {
        self.clLogMessagesToSystemLogAPPLE
            .ok_or(
                MissingFunction::new(
                    "clLogMessagesToSystemLogAPPLE",
                    "cl_APPLE_ContextLoggingFunctions",
                ),
            )
    }
    /// Provided by `cl_APPLE_ContextLoggingFunctions`.
    #[inline]
    pub fn clLogMessagesToStdoutAPPLE(
        &self,
    ) -> Result<clLogMessagesToStdoutAPPLE_fn, MissingFunction> {
        self.clLogMessagesToStdoutAPPLE
            .ok_or(
                MissingFunction::new(
                    "clLogMessagesToStdoutAPPLE",
                    "cl_APPLE_ContextLoggingFunctions",
                ),
            )
    }
    /// Provided by `cl_APPLE_ContextLoggingFunctions`.
    #[inline]
    pub fn clLogMessagesToStderrAPPLE(
        &self,
    ) -> Result<clLogMessagesToStderrAPPLE_fn, MissingFunction> {
        self.clLogMessagesToStderrAPPLE
            .ok_or(
                MissingFunction::new(
                    "clLogMessagesToStderrAPPLE",
                    "cl_APPLE_ContextLoggingFunctions",
                ),
            )
    }
}

impl core::fmt::Debug for AppleContextLoggingFunctionsFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("AppleContextLoggingFunctionsFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for AppleContextLoggingFunctionsFunctions {
    const NAME: &'static str = "cl_APPLE_ContextLoggingFunctions";
    const REVISIONS: Option<(cl_version, cl_version)> = None;
    const EXPORTED: bool = false;
    unsafe fn load(resolve: impl FnMut(&CStr) -> *mut c_void) -> Self {
        // SAFETY: the caller's promise is the one that `load` asks for.
        unsafe { Self::load(resolve) }
    }
    #[inline]
    fn limited_to(self, version: cl_version) -> Self {
        Self::limited_to(self, version)
    }
}
