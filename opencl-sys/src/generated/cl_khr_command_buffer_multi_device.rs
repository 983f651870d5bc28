// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    CL_MAKE_VERSION, ExtensionFunctions, MissingFunction, cl_bitfield, cl_bool,
    cl_command_buffer_flags_khr, cl_command_buffer_khr, cl_command_queue,
    cl_device_command_buffer_capabilities_khr, cl_device_info, cl_int,
    cl_mutable_command_khr, cl_platform_info, cl_uint, cl_version,
};

/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub type cl_platform_command_buffer_capabilities_khr = cl_bitfield;

/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub const CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: cl_platform_info = 0x0908;

/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub const CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR: cl_platform_command_buffer_capabilities_khr = 1;

/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub const CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR: cl_platform_command_buffer_capabilities_khr = 2;

/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub const CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR: cl_platform_command_buffer_capabilities_khr = 4;

/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub const CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: cl_device_info = 0x12AB;

/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub const CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: cl_device_info = 0x12AC;

/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub const CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR: cl_device_command_buffer_capabilities_khr = 16;

/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub const CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR: cl_command_buffer_flags_khr = 4;

/// A pointer to `clRemapCommandBufferKHR`.
/// Provided by `cl_khr_command_buffer_multi_device` (experimental).
pub type clRemapCommandBufferKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    automatic: cl_bool,
    num_queues: cl_uint,
    queues: *const cl_command_queue,
    num_handles: cl_uint,
    handles: *const cl_mutable_command_khr,
    handles_ret: *mut cl_mutable_command_khr,
    errcode_ret: *mut cl_int,
) -> cl_command_buffer_khr;

/// The functions of `cl_khr_command_buffer_multi_device`.
/// Described at revision 0.9.2.
/// Experimental; the bindings fit revisions 0.9.0 to 0.9.2.
/// Needs `cl_khr_command_buffer`.
#[derive(Clone, Copy, Default)]
pub struct KhrCommandBufferMultiDeviceFunctions {
    clRemapCommandBufferKHR: Option<clRemapCommandBufferKHR_fn>,
}

impl KhrCommandBufferMultiDeviceFunctions {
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
                clRemapCommandBufferKHR: core::mem::transmute(
                    resolve(c"clRemapCommandBufferKHR"),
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
    /// Provided by `cl_khr_command_buffer_multi_device` (experimental).
    #[inline]
    pub fn clRemapCommandBufferKHR(
        &self,
    ) -> Result<clRemapCommandBufferKHR_fn, MissingFunction> {
        self.clRemapCommandBufferKHR
            .ok_or(
                MissingFunction::new(
                    "clRemapCommandBufferKHR",
                    "cl_khr_command_buffer_multi_device",
                ),
            )
    }
}

impl core::fmt::Debug for KhrCommandBufferMultiDeviceFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrCommandBufferMultiDeviceFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrCommandBufferMultiDeviceFunctions {
    const NAME: &'static str = "cl_khr_command_buffer_multi_device";
    const REVISIONS: Option<(cl_version, cl_version)> = Some((
        CL_MAKE_VERSION(0, 9, 0),
        CL_MAKE_VERSION(0, 9, 2),
    ));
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
