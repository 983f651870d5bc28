// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{ExtensionFunctions, MissingFunction, cl_int, cl_mem, cl_version};

/// A pointer to `clSetMemObjectDestructorAPPLE`.
/// Provided by `cl_APPLE_SetMemObjectDestructor`.
pub type clSetMemObjectDestructorAPPLE_fn = unsafe extern "system" fn(
    memobj: cl_mem,
    pfn_notify: Option<
        unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// The functions of `cl_APPLE_SetMemObjectDestructor`.
#[derive(Clone, Copy, Default)]
pub struct AppleSetMemObjectDestructorFunctions {
    clSetMemObjectDestructorAPPLE: Option<clSetMemObjectDestructorAPPLE_fn>,
}

impl AppleSetMemObjectDestructorFunctions {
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
                clSetMemObjectDestructorAPPLE: core::mem::transmute(
                    resolve(c"clSetMemObjectDestructorAPPLE"),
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
    /// Provided by `cl_APPLE_SetMemObjectDestructor`.
    #[inline]
    pub fn clSetMemObjectDestructorAPPLE(
        &self,
    ) -> Result<clSetMemObjectDestructorAPPLE_fn, MissingFunction> {
        self.clSetMemObjectDestructorAPPLE
            .ok_or(
                MissingFunction::new(
                    "clSetMemObjectDestructorAPPLE",
                    "cl_APPLE_SetMemObjectDestructor",
                ),
            )
    }
}

impl core::fmt::Debug for AppleSetMemObjectDestructorFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("AppleSetMemObjectDestructorFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for AppleSetMemObjectDestructorFunctions {
    const NAME: &'static str = "cl_APPLE_SetMemObjectDestructor";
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
