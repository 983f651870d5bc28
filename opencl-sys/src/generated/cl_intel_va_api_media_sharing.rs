// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, VASurfaceID, cl_command_queue, cl_command_type,
    cl_context, cl_context_info, cl_device_id, cl_event, cl_image_info, cl_int, cl_mem,
    cl_mem_flags, cl_mem_info, cl_platform_id, cl_uint, cl_version,
};

/// Provided by `cl_intel_va_api_media_sharing`.
pub type cl_va_api_device_source_intel = cl_uint;

/// Provided by `cl_intel_va_api_media_sharing`.
pub type cl_va_api_device_set_intel = cl_uint;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL: cl_int = -1098;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_INVALID_VA_API_MEDIA_SURFACE_INTEL: cl_int = -1099;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL: cl_int = -1100;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL: cl_int = -1101;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_DISPLAY_INTEL: cl_va_api_device_source_intel = 0x4094;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4095;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_ALL_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4096;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_CONTEXT_VA_API_DISPLAY_INTEL: cl_context_info = 0x4097;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_MEM_VA_API_MEDIA_SURFACE_INTEL: cl_mem_info = 0x4098;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_IMAGE_VA_API_PLANE_INTEL: cl_image_info = 0x4099;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409A;

/// Provided by `cl_intel_va_api_media_sharing`.
pub const CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409B;

/// A pointer to `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`.
/// Provided by `cl_intel_va_api_media_sharing`.
pub type clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn = unsafe extern "system" fn(
    platform: cl_platform_id,
    media_adapter_type: cl_va_api_device_source_intel,
    media_adapter: *mut c_void,
    media_adapter_set: cl_va_api_device_set_intel,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// A pointer to `clCreateFromVA_APIMediaSurfaceINTEL`.
/// Provided by `cl_intel_va_api_media_sharing`.
pub type clCreateFromVA_APIMediaSurfaceINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    surface: *mut VASurfaceID,
    plane: cl_uint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clEnqueueAcquireVA_APIMediaSurfacesINTEL`.
/// Provided by `cl_intel_va_api_media_sharing`.
pub type clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueReleaseVA_APIMediaSurfacesINTEL`.
/// Provided by `cl_intel_va_api_media_sharing`.
pub type clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// The functions of `cl_intel_va_api_media_sharing`.
#[derive(Clone, Copy, Default)]
pub struct IntelVaApiMediaSharingFunctions {
    clGetDeviceIDsFromVA_APIMediaAdapterINTEL: Option<
        clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn,
    >,
    clCreateFromVA_APIMediaSurfaceINTEL: Option<clCreateFromVA_APIMediaSurfaceINTEL_fn>,
    clEnqueueAcquireVA_APIMediaSurfacesINTEL: Option<
        clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn,
    >,
    clEnqueueReleaseVA_APIMediaSurfacesINTEL: Option<
        clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn,
    >,
}

impl IntelVaApiMediaSharingFunctions {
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
                clGetDeviceIDsFromVA_APIMediaAdapterINTEL: core::mem::transmute(
                    resolve(c"clGetDeviceIDsFromVA_APIMediaAdapterINTEL"),
                ),
                clCreateFromVA_APIMediaSurfaceINTEL: core::mem::transmute(
                    resolve(c"clCreateFromVA_APIMediaSurfaceINTEL"),
                ),
                clEnqueueAcquireVA_APIMediaSurfacesINTEL: core::mem::transmute(
                    resolve(c"clEnqueueAcquireVA_APIMediaSurfacesINTEL"),
                ),
                clEnqueueReleaseVA_APIMediaSurfacesINTEL: core::mem::transmute(
                    resolve(c"clEnqueueReleaseVA_APIMediaSurfacesINTEL"),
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
    /// Provided by `cl_intel_va_api_media_sharing`.
    #[inline]
    pub fn clGetDeviceIDsFromVA_APIMediaAdapterINTEL(
        &self,
    ) -> Result<clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn, MissingFunction> {
        self.clGetDeviceIDsFromVA_APIMediaAdapterINTEL
            .ok_or(
                MissingFunction::new(
                    "clGetDeviceIDsFromVA_APIMediaAdapterINTEL",
                    "cl_intel_va_api_media_sharing",
                ),
            )
    }
    /// Provided by `cl_intel_va_api_media_sharing`.
    #[inline]
    pub fn clCreateFromVA_APIMediaSurfaceINTEL(
        &self,
    ) -> Result<clCreateFromVA_APIMediaSurfaceINTEL_fn, MissingFunction> {
        self.clCreateFromVA_APIMediaSurfaceINTEL
            .ok_or(
                MissingFunction::new(
                    "clCreateFromVA_APIMediaSurfaceINTEL",
                    "cl_intel_va_api_media_sharing",
                ),
            )
    }
    /// Provided by `cl_intel_va_api_media_sharing`.
    #[inline]
    pub fn clEnqueueAcquireVA_APIMediaSurfacesINTEL(
        &self,
    ) -> Result<clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn, MissingFunction> {
        self.clEnqueueAcquireVA_APIMediaSurfacesINTEL
            .ok_or(
                MissingFunction::new(
                    "clEnqueueAcquireVA_APIMediaSurfacesINTEL",
                    "cl_intel_va_api_media_sharing",
                ),
            )
    }
    /// Provided by `cl_intel_va_api_media_sharing`.
    #[inline]
    pub fn clEnqueueReleaseVA_APIMediaSurfacesINTEL(
        &self,
    ) -> Result<clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn, MissingFunction> {
        self.clEnqueueReleaseVA_APIMediaSurfacesINTEL
            .ok_or(
                MissingFunction::new(
                    "clEnqueueReleaseVA_APIMediaSurfacesINTEL",
                    "cl_intel_va_api_media_sharing",
                ),
            )
    }
}

impl core::fmt::Debug for IntelVaApiMediaSharingFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("IntelVaApiMediaSharingFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for IntelVaApiMediaSharingFunctions {
    const NAME: &'static str = "cl_intel_va_api_media_sharing";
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
