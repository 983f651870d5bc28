// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, HANDLE, IDirect3DSurface9, MissingFunction, UINT,
    cl_command_queue, cl_command_type, cl_context, cl_context_info, cl_device_id,
    cl_event, cl_image_info, cl_int, cl_mem, cl_mem_flags, cl_mem_info, cl_platform_id,
    cl_uint, cl_version,
};

/// Provided by `cl_intel_dx9_media_sharing`.
pub type cl_dx9_device_source_intel = cl_uint;

/// Provided by `cl_intel_dx9_media_sharing`.
pub type cl_dx9_device_set_intel = cl_uint;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_INVALID_DX9_DEVICE_INTEL: cl_int = -1010;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_INVALID_DX9_RESOURCE_INTEL: cl_int = -1011;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL: cl_int = -1012;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL: cl_int = -1013;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_D3D9_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4022;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_D3D9EX_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4070;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_DXVA_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4071;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4024;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_ALL_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4025;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_D3D9_DEVICE_INTEL: cl_context_info = 0x4026;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_D3D9EX_DEVICE_INTEL: cl_context_info = 0x4072;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_DXVA_DEVICE_INTEL: cl_context_info = 0x4073;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_MEM_DX9_RESOURCE_INTEL: cl_mem_info = 0x4027;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_MEM_DX9_SHARED_HANDLE_INTEL: cl_mem_info = 0x4074;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_IMAGE_DX9_PLANE_INTEL: cl_image_info = 0x4075;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL: cl_command_type = 0x402A;

/// Provided by `cl_intel_dx9_media_sharing`.
pub const CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL: cl_command_type = 0x402B;

/// A pointer to `clGetDeviceIDsFromDX9INTEL`.
/// Provided by `cl_intel_dx9_media_sharing`.
pub type clGetDeviceIDsFromDX9INTEL_fn = unsafe extern "system" fn(
    platform: cl_platform_id,
    dx9_device_source: cl_dx9_device_source_intel,
    dx9_object: *mut c_void,
    dx9_device_set: cl_dx9_device_set_intel,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// A pointer to `clCreateFromDX9MediaSurfaceINTEL`.
/// Provided by `cl_intel_dx9_media_sharing`.
pub type clCreateFromDX9MediaSurfaceINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut IDirect3DSurface9,
    sharedHandle: HANDLE,
    plane: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clEnqueueAcquireDX9ObjectsINTEL`.
/// Provided by `cl_intel_dx9_media_sharing`.
pub type clEnqueueAcquireDX9ObjectsINTEL_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueReleaseDX9ObjectsINTEL`.
/// Provided by `cl_intel_dx9_media_sharing`.
pub type clEnqueueReleaseDX9ObjectsINTEL_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *mut cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// The functions of `cl_intel_dx9_media_sharing`.
#[derive(Clone, Copy, Default)]
pub struct IntelDx9MediaSharingFunctions {
    clGetDeviceIDsFromDX9INTEL: Option<clGetDeviceIDsFromDX9INTEL_fn>,
    clCreateFromDX9MediaSurfaceINTEL: Option<clCreateFromDX9MediaSurfaceINTEL_fn>,
    clEnqueueAcquireDX9ObjectsINTEL: Option<clEnqueueAcquireDX9ObjectsINTEL_fn>,
    clEnqueueReleaseDX9ObjectsINTEL: Option<clEnqueueReleaseDX9ObjectsINTEL_fn>,
}

impl IntelDx9MediaSharingFunctions {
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
                clGetDeviceIDsFromDX9INTEL: core::mem::transmute(
                    resolve(c"clGetDeviceIDsFromDX9INTEL"),
                ),
                clCreateFromDX9MediaSurfaceINTEL: core::mem::transmute(
                    resolve(c"clCreateFromDX9MediaSurfaceINTEL"),
                ),
                clEnqueueAcquireDX9ObjectsINTEL: core::mem::transmute(
                    resolve(c"clEnqueueAcquireDX9ObjectsINTEL"),
                ),
                clEnqueueReleaseDX9ObjectsINTEL: core::mem::transmute(
                    resolve(c"clEnqueueReleaseDX9ObjectsINTEL"),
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
    /// Provided by `cl_intel_dx9_media_sharing`.
    #[inline]
    pub fn clGetDeviceIDsFromDX9INTEL(
        &self,
    ) -> Result<clGetDeviceIDsFromDX9INTEL_fn, MissingFunction> {
        self.clGetDeviceIDsFromDX9INTEL
            .ok_or(
                MissingFunction::new(
                    "clGetDeviceIDsFromDX9INTEL",
                    "cl_intel_dx9_media_sharing",
                ),
            )
    }
    /// Provided by `cl_intel_dx9_media_sharing`.
    #[inline]
    pub fn clCreateFromDX9MediaSurfaceINTEL(
        &self,
    ) -> Result<clCreateFromDX9MediaSurfaceINTEL_fn, MissingFunction> {
        self.clCreateFromDX9MediaSurfaceINTEL
            .ok_or(
                MissingFunction::new(
                    "clCreateFromDX9MediaSurfaceINTEL",
                    "cl_intel_dx9_media_sharing",
                ),
            )
    }
    /// Provided by `cl_intel_dx9_media_sharing`.
    #[inline]
    pub fn clEnqueueAcquireDX9ObjectsINTEL(
        &self,
    ) -> Result<clEnqueueAcquireDX9ObjectsINTEL_fn, MissingFunction> {
        self.clEnqueueAcquireDX9ObjectsINTEL
            .ok_or(
                MissingFunction::new(
                    "clEnqueueAcquireDX9ObjectsINTEL",
                    "cl_intel_dx9_media_sharing",
                ),
            )
    }
    /// Provided by `cl_intel_dx9_media_sharing`.
    #[inline]
    pub fn clEnqueueReleaseDX9ObjectsINTEL(
        &self,
    ) -> Result<clEnqueueReleaseDX9ObjectsINTEL_fn, MissingFunction> {
        self.clEnqueueReleaseDX9ObjectsINTEL
            .ok_or(
                MissingFunction::new(
                    "clEnqueueReleaseDX9ObjectsINTEL",
                    "cl_intel_dx9_media_sharing",
                ),
            )
    }
}

impl core::fmt::Debug for IntelDx9MediaSharingFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("IntelDx9MediaSharingFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for IntelDx9MediaSharingFunctions {
    const NAME: &'static str = "cl_intel_dx9_media_sharing";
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
