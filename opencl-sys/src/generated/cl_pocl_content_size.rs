// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{ExtensionFunctions, MissingFunction, cl_int, cl_mem, cl_version};

/// A pointer to `clSetContentSizeBufferPoCL`.
/// Provided by `cl_pocl_content_size`.
pub type clSetContentSizeBufferPoCL_fn = unsafe extern "system" fn(
    buffer: cl_mem,
    content_size_buffer: cl_mem,
) -> cl_int;

/// The functions of `cl_pocl_content_size`.
#[derive(Clone, Copy, Default)]
pub struct PoclContentSizeFunctions {
    clSetContentSizeBufferPoCL: Option<clSetContentSizeBufferPoCL_fn>,
}

impl PoclContentSizeFunctions {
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
                clSetContentSizeBufferPoCL: core::mem::transmute(
                    resolve(c"clSetContentSizeBufferPoCL"),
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
    /// Provided by `cl_pocl_content_size`.
    #[inline]
    pub fn clSetContentSizeBufferPoCL(
        &self,
    ) -> Result<clSetContentSizeBufferPoCL_fn, MissingFunction> {
        self.clSetContentSizeBufferPoCL
            .ok_or(
                MissingFunction::new(
                    "clSetContentSizeBufferPoCL",
                    "cl_pocl_content_size",
                ),
            )
    }
}

impl core::fmt::Debug for PoclContentSizeFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("PoclContentSizeFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for PoclContentSizeFunctions {
    const NAME: &'static str = "cl_pocl_content_size";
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
