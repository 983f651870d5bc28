// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, VAImageFormat, cl_context, cl_int, cl_mem_flags,
    cl_mem_object_type, cl_uint, cl_version,
};

/// A pointer to `clGetSupportedVA_APIMediaSurfaceFormatsINTEL`.
/// Provided by `cl_intel_sharing_format_query_va_api`.
pub type clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    plane: cl_uint,
    num_entries: cl_uint,
    va_api_formats: *mut VAImageFormat,
    num_surface_formats: *mut cl_uint,
) -> cl_int;

/// The functions of `cl_intel_sharing_format_query_va_api`.
#[derive(Clone, Copy, Default)]
pub struct IntelSharingFormatQueryVaApiFunctions {
    clGetSupportedVA_APIMediaSurfaceFormatsINTEL: Option<
        clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn,
    >,
}

impl IntelSharingFormatQueryVaApiFunctions {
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
                clGetSupportedVA_APIMediaSurfaceFormatsINTEL: core::mem::transmute(
                    resolve(c"clGetSupportedVA_APIMediaSurfaceFormatsINTEL"),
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
    /// Provided by `cl_intel_sharing_format_query_va_api`.
    #[inline]
    pub fn clGetSupportedVA_APIMediaSurfaceFormatsINTEL(
        &self,
    ) -> Result<clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn, MissingFunction> {
        self.clGetSupportedVA_APIMediaSurfaceFormatsINTEL
            .ok_or(
                MissingFunction::new(
                    "clGetSupportedVA_APIMediaSurfaceFormatsINTEL",
                    "cl_intel_sharing_format_query_va_api",
                ),
            )
    }
}

impl core::fmt::Debug for IntelSharingFormatQueryVaApiFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("IntelSharingFormatQueryVaApiFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for IntelSharingFormatQueryVaApiFunctions {
    const NAME: &'static str = "cl_intel_sharing_format_query";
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
