// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_device_id, cl_device_info, cl_image_format,
    cl_int, cl_mem_flags, cl_uint, cl_version,
};

/// Provided by `cl_qcom_ext_host_ptr`.
pub type cl_image_pitch_info_qcom = cl_uint;

/// Provided by `cl_qcom_ext_host_ptr` or `cl_qcom_android_native_buffer_host_ptr` or `cl_qcom_ion_host_ptr`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_mem_ext_host_ptr {
    /// `cl_uint allocation_type` in C.
    pub allocation_type: cl_uint,
    /// `cl_uint host_cache_policy` in C.
    pub host_cache_policy: cl_uint,
}
impl core::default::Default for cl_mem_ext_host_ptr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_qcom_ext_host_ptr`.
pub const CL_MEM_EXT_HOST_PTR_QCOM: cl_mem_flags = 0x20000000;

/// Provided by `cl_qcom_ext_host_ptr`.
pub const CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM: cl_device_info = 0x40A0;

/// Provided by `cl_qcom_ext_host_ptr`.
pub const CL_DEVICE_PAGE_SIZE_QCOM: cl_device_info = 0x40A1;

/// Provided by `cl_qcom_ext_host_ptr`.
pub const CL_IMAGE_ROW_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A2;

/// Provided by `cl_qcom_ext_host_ptr`.
pub const CL_IMAGE_SLICE_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A3;

/// Provided by `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_UNCACHED_QCOM: cl_uint = 0x40A4;

/// Provided by `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITEBACK_QCOM: cl_uint = 0x40A5;

/// Provided by `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITETHROUGH_QCOM: cl_uint = 0x40A6;

/// Provided by `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITE_COMBINING_QCOM: cl_uint = 0x40A7;

/// A pointer to `clGetDeviceImageInfoQCOM`.
/// Provided by `cl_qcom_ext_host_ptr`.
pub type clGetDeviceImageInfoQCOM_fn = unsafe extern "system" fn(
    device: cl_device_id,
    image_width: usize,
    image_height: usize,
    image_format: *const cl_image_format,
    param_name: cl_image_pitch_info_qcom,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// The functions of `cl_qcom_ext_host_ptr`.
#[derive(Clone, Copy, Default)]
pub struct QcomExtHostPtrFunctions {
    clGetDeviceImageInfoQCOM: Option<clGetDeviceImageInfoQCOM_fn>,
}

impl QcomExtHostPtrFunctions {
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
                clGetDeviceImageInfoQCOM: core::mem::transmute(
                    resolve(c"clGetDeviceImageInfoQCOM"),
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
    /// Provided by `cl_qcom_ext_host_ptr`.
    #[inline]
    pub fn clGetDeviceImageInfoQCOM(
        &self,
    ) -> Result<clGetDeviceImageInfoQCOM_fn, MissingFunction> {
        self.clGetDeviceImageInfoQCOM
            .ok_or(
                MissingFunction::new("clGetDeviceImageInfoQCOM", "cl_qcom_ext_host_ptr"),
            )
    }
}

impl core::fmt::Debug for QcomExtHostPtrFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("QcomExtHostPtrFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for QcomExtHostPtrFunctions {
    const NAME: &'static str = "cl_qcom_ext_host_ptr";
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
