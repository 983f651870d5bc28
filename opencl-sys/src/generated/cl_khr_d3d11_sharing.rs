// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, ID3D11Buffer, ID3D11Texture2D, ID3D11Texture3D, MissingFunction,
    UINT, cl_command_queue, cl_command_type, cl_context, cl_context_info, cl_device_id,
    cl_event, cl_image_info, cl_int, cl_mem, cl_mem_flags, cl_mem_info, cl_platform_id,
    cl_uint, cl_version,
};

/// Provided by `cl_khr_d3d11_sharing`.
pub type cl_d3d11_device_source_khr = cl_uint;

/// Provided by `cl_khr_d3d11_sharing`.
pub type cl_d3d11_device_set_khr = cl_uint;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_INVALID_D3D11_DEVICE_KHR: cl_int = -1006;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_INVALID_D3D11_RESOURCE_KHR: cl_int = -1007;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1008;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1009;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_D3D11_DEVICE_KHR: cl_d3d11_device_source_khr = 0x4019;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_D3D11_DXGI_ADAPTER_KHR: cl_d3d11_device_source_khr = 0x401A;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401B;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_ALL_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401C;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_CONTEXT_D3D11_DEVICE_KHR: cl_context_info = 0x401D;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402D;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_MEM_D3D11_RESOURCE_KHR: cl_mem_info = 0x401E;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_IMAGE_D3D11_SUBRESOURCE_KHR: cl_image_info = 0x401F;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR: cl_command_type = 0x4020;

/// Provided by `cl_khr_d3d11_sharing`.
pub const CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR: cl_command_type = 0x4021;

/// A pointer to `clGetDeviceIDsFromD3D11KHR`.
/// Provided by `cl_khr_d3d11_sharing`.
pub type clGetDeviceIDsFromD3D11KHR_fn = unsafe extern "system" fn(
    platform: cl_platform_id,
    d3d_device_source: cl_d3d11_device_source_khr,
    d3d_object: *mut c_void,
    d3d_device_set: cl_d3d11_device_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// A pointer to `clCreateFromD3D11BufferKHR`.
/// Provided by `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11BufferKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Buffer,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clCreateFromD3D11Texture2DKHR`.
/// Provided by `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11Texture2DKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Texture2D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clCreateFromD3D11Texture3DKHR`.
/// Provided by `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11Texture3DKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Texture3D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clEnqueueAcquireD3D11ObjectsKHR`.
/// Provided by `cl_khr_d3d11_sharing`.
pub type clEnqueueAcquireD3D11ObjectsKHR_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueReleaseD3D11ObjectsKHR`.
/// Provided by `cl_khr_d3d11_sharing`.
pub type clEnqueueReleaseD3D11ObjectsKHR_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// The functions of `cl_khr_d3d11_sharing`.
/// Described at revision 1.0.0.
#[derive(Clone, Copy, Default)]
pub struct KhrD3d11SharingFunctions {
    clGetDeviceIDsFromD3D11KHR: Option<clGetDeviceIDsFromD3D11KHR_fn>,
    clCreateFromD3D11BufferKHR: Option<clCreateFromD3D11BufferKHR_fn>,
    clCreateFromD3D11Texture2DKHR: Option<clCreateFromD3D11Texture2DKHR_fn>,
    clCreateFromD3D11Texture3DKHR: Option<clCreateFromD3D11Texture3DKHR_fn>,
    clEnqueueAcquireD3D11ObjectsKHR: Option<clEnqueueAcquireD3D11ObjectsKHR_fn>,
    clEnqueueReleaseD3D11ObjectsKHR: Option<clEnqueueReleaseD3D11ObjectsKHR_fn>,
}

impl KhrD3d11SharingFunctions {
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
                clGetDeviceIDsFromD3D11KHR: core::mem::transmute(
                    resolve(c"clGetDeviceIDsFromD3D11KHR"),
                ),
                clCreateFromD3D11BufferKHR: core::mem::transmute(
                    resolve(c"clCreateFromD3D11BufferKHR"),
                ),
                clCreateFromD3D11Texture2DKHR: core::mem::transmute(
                    resolve(c"clCreateFromD3D11Texture2DKHR"),
                ),
                clCreateFromD3D11Texture3DKHR: core::mem::transmute(
                    resolve(c"clCreateFromD3D11Texture3DKHR"),
                ),
                clEnqueueAcquireD3D11ObjectsKHR: core::mem::transmute(
                    resolve(c"clEnqueueAcquireD3D11ObjectsKHR"),
                ),
                clEnqueueReleaseD3D11ObjectsKHR: core::mem::transmute(
                    resolve(c"clEnqueueReleaseD3D11ObjectsKHR"),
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
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub fn clGetDeviceIDsFromD3D11KHR(
        &self,
    ) -> Result<clGetDeviceIDsFromD3D11KHR_fn, MissingFunction> {
        self.clGetDeviceIDsFromD3D11KHR
            .ok_or(
                MissingFunction::new(
                    "clGetDeviceIDsFromD3D11KHR",
                    "cl_khr_d3d11_sharing",
                ),
            )
    }
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub fn clCreateFromD3D11BufferKHR(
        &self,
    ) -> Result<clCreateFromD3D11BufferKHR_fn, MissingFunction> {
        self.clCreateFromD3D11BufferKHR
            .ok_or(
                MissingFunction::new(
                    "clCreateFromD3D11BufferKHR",
                    "cl_khr_d3d11_sharing",
                ),
            )
    }
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub fn clCreateFromD3D11Texture2DKHR(
        &self,
    ) -> Result<clCreateFromD3D11Texture2DKHR_fn, MissingFunction> {
        self.clCreateFromD3D11Texture2DKHR
            .ok_or(
                MissingFunction::new(
                    "clCreateFromD3D11Texture2DKHR",
                    "cl_khr_d3d11_sharing",
                ),
            )
    }
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub fn clCreateFromD3D11Texture3DKHR(
        &self,
    ) -> Result<clCreateFromD3D11Texture3DKHR_fn, MissingFunction> {
        self.clCreateFromD3D11Texture3DKHR
            .ok_or(
                MissingFunction::new(
                    "clCreateFromD3D11Texture3DKHR",
                    "cl_khr_d3d11_sharing",
                ),
            )
    }
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub fn clEnqueueAcquireD3D11ObjectsKHR(
        &self,
    ) -> Result<clEnqueueAcquireD3D11ObjectsKHR_fn, MissingFunction> {
        self.clEnqueueAcquireD3D11ObjectsKHR
            .ok_or(
                MissingFunction::new(
                    "clEnqueueAcquireD3D11ObjectsKHR",
                    "cl_khr_d3d11_sharing",
                ),
            )
    }
    /// Provided by `cl_khr_d3d11_sharing`.
    #[inline]
    pub fn clEnqueueReleaseD3D11ObjectsKHR(
        &self,
    ) -> Result<clEnqueueReleaseD3D11ObjectsKHR_fn, MissingFunction> {
        self.clEnqueueReleaseD3D11ObjectsKHR
            .ok_or(
                MissingFunction::new(
                    "clEnqueueReleaseD3D11ObjectsKHR",
                    "cl_khr_d3d11_sharing",
                ),
            )
    }
}

impl core::fmt::Debug for KhrD3d11SharingFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrD3d11SharingFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrD3d11SharingFunctions {
    const NAME: &'static str = "cl_khr_d3d11_sharing";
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
