// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_int, cl_kernel, cl_kernel_exec_info,
    cl_mem_info, cl_mem_properties, cl_uint, cl_ulong, cl_version,
};

/// Provided by `cl_ext_buffer_device_address`.
pub type cl_mem_device_address_ext = cl_ulong;

/// Provided by `cl_ext_buffer_device_address`.
pub const CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT: cl_mem_properties = 0x5000;

/// Provided by `cl_ext_buffer_device_address`.
pub const CL_MEM_DEVICE_ADDRESS_EXT: cl_mem_info = 0x5001;

/// Provided by `cl_ext_buffer_device_address`.
pub const CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT: cl_kernel_exec_info = 0x5002;

/// A pointer to `clSetKernelArgDevicePointerEXT`.
/// Provided by `cl_ext_buffer_device_address`.
pub type clSetKernelArgDevicePointerEXT_fn = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: cl_mem_device_address_ext,
) -> cl_int;

/// The functions of `cl_ext_buffer_device_address`.
/// Described at revision 1.0.2.
/// Needs OpenCL 3.0.
#[derive(Clone, Copy, Default)]
pub struct ExtBufferDeviceAddressFunctions {
    clSetKernelArgDevicePointerEXT: Option<clSetKernelArgDevicePointerEXT_fn>,
}

impl ExtBufferDeviceAddressFunctions {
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
                clSetKernelArgDevicePointerEXT: core::mem::transmute(
                    resolve(c"clSetKernelArgDevicePointerEXT"),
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
    /// Provided by `cl_ext_buffer_device_address`.
    #[inline]
    pub fn clSetKernelArgDevicePointerEXT(
        &self,
    ) -> Result<clSetKernelArgDevicePointerEXT_fn, MissingFunction> {
        self.clSetKernelArgDevicePointerEXT
            .ok_or(
                MissingFunction::new(
                    "clSetKernelArgDevicePointerEXT",
                    "cl_ext_buffer_device_address",
                ),
            )
    }
}

impl core::fmt::Debug for ExtBufferDeviceAddressFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("ExtBufferDeviceAddressFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for ExtBufferDeviceAddressFunctions {
    const NAME: &'static str = "cl_ext_buffer_device_address";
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
