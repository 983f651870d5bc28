// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_command_queue, cl_command_type, cl_event,
    cl_int, cl_mem, cl_uint, cl_version,
};

/// Provided by `cl_img_generate_mipmap`.
pub type cl_mipmap_filter_mode_img = cl_uint;

/// Provided by `cl_img_generate_mipmap`.
pub const CL_MIPMAP_FILTER_ANY_IMG: cl_mipmap_filter_mode_img = 0;

/// Provided by `cl_img_generate_mipmap`.
pub const CL_MIPMAP_FILTER_BOX_IMG: cl_mipmap_filter_mode_img = 1;

/// Provided by `cl_img_generate_mipmap`.
pub const CL_COMMAND_GENERATE_MIPMAP_IMG: cl_command_type = 0x40D6;

/// A pointer to `clEnqueueGenerateMipmapIMG`.
/// Provided by `cl_img_generate_mipmap`.
pub type clEnqueueGenerateMipmapIMG_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_image: cl_mem,
    mipmap_filter_mode: cl_mipmap_filter_mode_img,
    array_region: *const usize,
    mip_region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// The functions of `cl_img_generate_mipmap`.
#[derive(Clone, Copy, Default)]
pub struct ImgGenerateMipmapFunctions {
    clEnqueueGenerateMipmapIMG: Option<clEnqueueGenerateMipmapIMG_fn>,
}

impl ImgGenerateMipmapFunctions {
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
                clEnqueueGenerateMipmapIMG: core::mem::transmute(
                    resolve(c"clEnqueueGenerateMipmapIMG"),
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
    /// Provided by `cl_img_generate_mipmap`.
    #[inline]
    pub fn clEnqueueGenerateMipmapIMG(
        &self,
    ) -> Result<clEnqueueGenerateMipmapIMG_fn, MissingFunction> {
        self.clEnqueueGenerateMipmapIMG
            .ok_or(
                MissingFunction::new(
                    "clEnqueueGenerateMipmapIMG",
                    "cl_img_generate_mipmap",
                ),
            )
    }
}

impl core::fmt::Debug for ImgGenerateMipmapFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("ImgGenerateMipmapFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for ImgGenerateMipmapFunctions {
    const NAME: &'static str = "cl_img_generate_mipmap";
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
