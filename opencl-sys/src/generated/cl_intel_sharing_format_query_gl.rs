// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_GLenum, cl_context, cl_int, cl_mem_flags,
    cl_mem_object_type, cl_uint, cl_version,
};

/// A pointer to `clGetSupportedGLTextureFormatsINTEL`.
/// Provided by `cl_intel_sharing_format_query_gl`.
pub type clGetSupportedGLTextureFormatsINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    gl_formats: *mut cl_GLenum,
    num_texture_formats: *mut cl_uint,
) -> cl_int;

/// The functions of `cl_intel_sharing_format_query_gl`.
#[derive(Clone, Copy, Default)]
pub struct IntelSharingFormatQueryGlFunctions {
    clGetSupportedGLTextureFormatsINTEL: Option<clGetSupportedGLTextureFormatsINTEL_fn>,
}

impl IntelSharingFormatQueryGlFunctions {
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
                clGetSupportedGLTextureFormatsINTEL: core::mem::transmute(
                    resolve(c"clGetSupportedGLTextureFormatsINTEL"),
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
    /// Provided by `cl_intel_sharing_format_query_gl`.
    #[inline]
    pub fn clGetSupportedGLTextureFormatsINTEL(
        &self,
    ) -> Result<clGetSupportedGLTextureFormatsINTEL_fn, MissingFunction> {
        self.clGetSupportedGLTextureFormatsINTEL
            .ok_or(
                MissingFunction::new(
                    "clGetSupportedGLTextureFormatsINTEL",
                    "cl_intel_sharing_format_query_gl",
                ),
            )
    }
}

impl core::fmt::Debug for IntelSharingFormatQueryGlFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("IntelSharingFormatQueryGlFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for IntelSharingFormatQueryGlFunctions {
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
