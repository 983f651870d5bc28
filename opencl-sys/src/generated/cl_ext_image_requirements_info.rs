// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_context, cl_image_desc, cl_image_format,
    cl_int, cl_mem_flags, cl_mem_properties, cl_uint, cl_version,
};

/// Provided by `cl_ext_image_requirements_info`.
pub type cl_image_requirements_info_ext = cl_uint;

/// Provided by `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1292;

/// Provided by `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1290;

/// Provided by `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_SIZE_EXT: cl_image_requirements_info_ext = 0x12B2;

/// Provided by `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT: cl_image_requirements_info_ext = 0x12B3;

/// Provided by `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT: cl_image_requirements_info_ext = 0x12B4;

/// Provided by `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT: cl_image_requirements_info_ext = 0x12B5;

/// Provided by `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT: cl_image_requirements_info_ext = 0x12B6;

/// A pointer to `clGetImageRequirementsInfoEXT`.
/// Provided by `cl_ext_image_requirements_info`.
pub type clGetImageRequirementsInfoEXT_fn = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    param_name: cl_image_requirements_info_ext,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// The functions of `cl_ext_image_requirements_info`.
/// Described at revision 0.5.0.
/// Needs OpenCL 3.0.
#[derive(Clone, Copy, Default)]
pub struct ExtImageRequirementsInfoFunctions {
    clGetImageRequirementsInfoEXT: Option<clGetImageRequirementsInfoEXT_fn>,
}

impl ExtImageRequirementsInfoFunctions {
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
                clGetImageRequirementsInfoEXT: core::mem::transmute(
                    resolve(c"clGetImageRequirementsInfoEXT"),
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
    /// Provided by `cl_ext_image_requirements_info`.
    #[inline]
    pub fn clGetImageRequirementsInfoEXT(
        &self,
    ) -> Result<clGetImageRequirementsInfoEXT_fn, MissingFunction> {
        self.clGetImageRequirementsInfoEXT
            .ok_or(
                MissingFunction::new(
                    "clGetImageRequirementsInfoEXT",
                    "cl_ext_image_requirements_info",
                ),
            )
    }
}

impl core::fmt::Debug for ExtImageRequirementsInfoFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("ExtImageRequirementsInfoFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for ExtImageRequirementsInfoFunctions {
    const NAME: &'static str = "cl_ext_image_requirements_info";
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
