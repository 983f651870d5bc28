// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    D3DFORMAT, ExtensionFunctions, MissingFunction, cl_context, cl_int, cl_mem_flags,
    cl_mem_object_type, cl_uint, cl_version,
};

/// A pointer to `clGetSupportedDX9MediaSurfaceFormatsINTEL`.
/// Provided by `cl_intel_sharing_format_query_dx9`.
pub type clGetSupportedDX9MediaSurfaceFormatsINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    plane: cl_uint,
    num_entries: cl_uint,
    dx9_formats: *mut D3DFORMAT,
    num_surface_formats: *mut cl_uint,
) -> cl_int;

/// The functions of `cl_intel_sharing_format_query_dx9`.
#[derive(Clone, Copy, Default)]
pub struct IntelSharingFormatQueryDx9Functions {
    clGetSupportedDX9MediaSurfaceFormatsINTEL: Option<
        clGetSupportedDX9MediaSurfaceFormatsINTEL_fn,
    >,
}

impl IntelSharingFormatQueryDx9Functions {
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
                clGetSupportedDX9MediaSurfaceFormatsINTEL: core::mem::transmute(
                    resolve(c"clGetSupportedDX9MediaSurfaceFormatsINTEL"),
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
    /// Provided by `cl_intel_sharing_format_query_dx9`.
    #[inline]
    pub fn clGetSupportedDX9MediaSurfaceFormatsINTEL(
        &self,
    ) -> Result<clGetSupportedDX9MediaSurfaceFormatsINTEL_fn, MissingFunction> {
        self.clGetSupportedDX9MediaSurfaceFormatsINTEL
            .ok_or(
                MissingFunction::new(
                    "clGetSupportedDX9MediaSurfaceFormatsINTEL",
                    "cl_intel_sharing_format_query_dx9",
                ),
            )
    }
}

impl core::fmt::Debug for IntelSharingFormatQueryDx9Functions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("IntelSharingFormatQueryDx9Functions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for IntelSharingFormatQueryDx9Functions {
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
