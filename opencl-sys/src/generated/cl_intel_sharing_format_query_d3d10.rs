// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    DXGI_FORMAT, ExtensionFunctions, MissingFunction, cl_context, cl_int, cl_mem_flags,
    cl_mem_object_type, cl_uint, cl_version,
};

/// A pointer to `clGetSupportedD3D10TextureFormatsINTEL`.
/// Provided by `cl_intel_sharing_format_query_d3d10`.
pub type clGetSupportedD3D10TextureFormatsINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    d3d10_formats: *mut DXGI_FORMAT,
    num_texture_formats: *mut cl_uint,
) -> cl_int;

/// The functions of `cl_intel_sharing_format_query_d3d10`.
#[derive(Clone, Copy, Default)]
pub struct IntelSharingFormatQueryD3d10Functions {
    clGetSupportedD3D10TextureFormatsINTEL: Option<
        clGetSupportedD3D10TextureFormatsINTEL_fn,
    >,
}

impl IntelSharingFormatQueryD3d10Functions {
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
                clGetSupportedD3D10TextureFormatsINTEL: core::mem::transmute(
                    resolve(c"clGetSupportedD3D10TextureFormatsINTEL"),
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
    /// Provided by `cl_intel_sharing_format_query_d3d10`.
    #[inline]
    pub fn clGetSupportedD3D10TextureFormatsINTEL(
        &self,
    ) -> Result<clGetSupportedD3D10TextureFormatsINTEL_fn, MissingFunction> {
        self.clGetSupportedD3D10TextureFormatsINTEL
            .ok_or(
                MissingFunction::new(
                    "clGetSupportedD3D10TextureFormatsINTEL",
                    "cl_intel_sharing_format_query_d3d10",
                ),
            )
    }
}

impl core::fmt::Debug for IntelSharingFormatQueryD3d10Functions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("IntelSharingFormatQueryD3d10Functions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for IntelSharingFormatQueryD3d10Functions {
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
