// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    DXGI_FORMAT, ExtensionFunctions, MissingFunction, cl_context, cl_int, cl_mem_flags,
    cl_mem_object_type, cl_uint, cl_version,
};

/// A pointer to `clGetSupportedD3D11TextureFormatsINTEL`.
/// Provided by `cl_intel_sharing_format_query_d3d11`.
pub type clGetSupportedD3D11TextureFormatsINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    plane: cl_uint,
    num_entries: cl_uint,
    d3d11_formats: *mut DXGI_FORMAT,
    num_texture_formats: *mut cl_uint,
) -> cl_int;

/// The functions of `cl_intel_sharing_format_query_d3d11`.
#[derive(Clone, Copy, Default)]
pub struct IntelSharingFormatQueryD3d11Functions {
    clGetSupportedD3D11TextureFormatsINTEL: Option<
        clGetSupportedD3D11TextureFormatsINTEL_fn,
    >,
}

impl IntelSharingFormatQueryD3d11Functions {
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
                clGetSupportedD3D11TextureFormatsINTEL: core::mem::transmute(
                    resolve(c"clGetSupportedD3D11TextureFormatsINTEL"),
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
    /// Provided by `cl_intel_sharing_format_query_d3d11`.
    #[inline]
    pub fn clGetSupportedD3D11TextureFormatsINTEL(
        &self,
    ) -> Result<clGetSupportedD3D11TextureFormatsINTEL_fn, MissingFunction> {
        self.clGetSupportedD3D11TextureFormatsINTEL
            .ok_or(
                MissingFunction::new(
                    "clGetSupportedD3D11TextureFormatsINTEL",
                    "cl_intel_sharing_format_query_d3d11",
                ),
            )
    }
}

impl core::fmt::Debug for IntelSharingFormatQueryD3d11Functions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("IntelSharingFormatQueryD3d11Functions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for IntelSharingFormatQueryD3d11Functions {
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
