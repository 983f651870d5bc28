// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, HANDLE, IDirect3DSurface9, MissingFunction, cl_command_queue,
    cl_command_type, cl_context, cl_context_info, cl_device_id, cl_event, cl_image_info,
    cl_int, cl_mem, cl_mem_flags, cl_mem_info, cl_platform_id, cl_uint, cl_version,
};

/// Provided by `cl_khr_dx9_media_sharing`.
pub type cl_dx9_media_adapter_type_khr = cl_uint;

/// Provided by `cl_khr_dx9_media_sharing`.
pub type cl_dx9_media_adapter_set_khr = cl_uint;

/// Provided by `cl_khr_dx9_media_sharing`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_dx9_surface_info_khr {
    /// `IDirect3DSurface9* resource` in C.
    pub resource: *mut IDirect3DSurface9,
    /// `HANDLE shared_handle` in C.
    pub shared_handle: HANDLE,
}
impl core::default::Default for cl_dx9_surface_info_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_INVALID_DX9_MEDIA_ADAPTER_KHR: cl_int = -1010;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_INVALID_DX9_MEDIA_SURFACE_KHR: cl_int = -1011;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR: cl_int = -1012;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR: cl_int = -1013;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_D3D9_KHR: cl_dx9_media_adapter_type_khr = 0x2020;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_D3D9EX_KHR: cl_dx9_media_adapter_type_khr = 0x2021;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_DXVA_KHR: cl_dx9_media_adapter_type_khr = 0x2022;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2023;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2024;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_D3D9_KHR: cl_context_info = 0x2025;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_D3D9EX_KHR: cl_context_info = 0x2026;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_DXVA_KHR: cl_context_info = 0x2027;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR: cl_mem_info = 0x2028;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR: cl_mem_info = 0x2029;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_IMAGE_DX9_MEDIA_PLANE_KHR: cl_image_info = 0x202A;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202B;

/// Provided by `cl_khr_dx9_media_sharing`.
pub const CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202C;

/// A pointer to `clGetDeviceIDsFromDX9MediaAdapterKHR`.
/// Provided by `cl_khr_dx9_media_sharing`.
pub type clGetDeviceIDsFromDX9MediaAdapterKHR_fn = unsafe extern "system" fn(
    platform: cl_platform_id,
    num_media_adapters: cl_uint,
    media_adapter_type: *mut cl_dx9_media_adapter_type_khr,
    media_adapters: *mut c_void,
    media_adapter_set: cl_dx9_media_adapter_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// A pointer to `clCreateFromDX9MediaSurfaceKHR`.
/// Provided by `cl_khr_dx9_media_sharing`.
pub type clCreateFromDX9MediaSurfaceKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    adapter_type: cl_dx9_media_adapter_type_khr,
    surface_info: *mut c_void,
    plane: cl_uint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clEnqueueAcquireDX9MediaSurfacesKHR`.
/// Provided by `cl_khr_dx9_media_sharing`.
pub type clEnqueueAcquireDX9MediaSurfacesKHR_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueReleaseDX9MediaSurfacesKHR`.
/// Provided by `cl_khr_dx9_media_sharing`.
pub type clEnqueueReleaseDX9MediaSurfacesKHR_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// The functions of `cl_khr_dx9_media_sharing`.
/// Described at revision 1.0.0.
#[derive(Clone, Copy, Default)]
pub struct KhrDx9MediaSharingFunctions {
    clGetDeviceIDsFromDX9MediaAdapterKHR: Option<
        clGetDeviceIDsFromDX9MediaAdapterKHR_fn,
    >,
    clCreateFromDX9MediaSurfaceKHR: Option<clCreateFromDX9MediaSurfaceKHR_fn>,
    clEnqueueAcquireDX9MediaSurfacesKHR: Option<clEnqueueAcquireDX9MediaSurfacesKHR_fn>,
    clEnqueueReleaseDX9MediaSurfacesKHR: Option<clEnqueueReleaseDX9MediaSurfacesKHR_fn>,
}

impl KhrDx9MediaSharingFunctions {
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
                clGetDeviceIDsFromDX9MediaAdapterKHR: core::mem::transmute(
                    resolve(c"clGetDeviceIDsFromDX9MediaAdapterKHR"),
                ),
                clCreateFromDX9MediaSurfaceKHR: core::mem::transmute(
                    resolve(c"clCreateFromDX9MediaSurfaceKHR"),
                ),
                clEnqueueAcquireDX9MediaSurfacesKHR: core::mem::transmute(
                    resolve(c"clEnqueueAcquireDX9MediaSurfacesKHR"),
                ),
                clEnqueueReleaseDX9MediaSurfacesKHR: core::mem::transmute(
                    resolve(c"clEnqueueReleaseDX9MediaSurfacesKHR"),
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
    /// Provided by `cl_khr_dx9_media_sharing`.
    #[inline]
    pub fn clGetDeviceIDsFromDX9MediaAdapterKHR(
        &self,
    ) -> Result<clGetDeviceIDsFromDX9MediaAdapterKHR_fn, MissingFunction> {
        self.clGetDeviceIDsFromDX9MediaAdapterKHR
            .ok_or(
                MissingFunction::new(
                    "clGetDeviceIDsFromDX9MediaAdapterKHR",
                    "cl_khr_dx9_media_sharing",
                ),
            )
    }
    /// Provided by `cl_khr_dx9_media_sharing`.
    #[inline]
    pub fn clCreateFromDX9MediaSurfaceKHR(
        &self,
    ) -> Result<clCreateFromDX9MediaSurfaceKHR_fn, MissingFunction> {
        self.clCreateFromDX9MediaSurfaceKHR
            .ok_or(
                MissingFunction::new(
                    "clCreateFromDX9MediaSurfaceKHR",
                    "cl_khr_dx9_media_sharing",
                ),
            )
    }
    /// Provided by `cl_khr_dx9_media_sharing`.
    #[inline]
    pub fn clEnqueueAcquireDX9MediaSurfacesKHR(
        &self,
    ) -> Result<clEnqueueAcquireDX9MediaSurfacesKHR_fn, MissingFunction> {
        self.clEnqueueAcquireDX9MediaSurfacesKHR
            .ok_or(
                MissingFunction::new(
                    "clEnqueueAcquireDX9MediaSurfacesKHR",
                    "cl_khr_dx9_media_sharing",
                ),
            )
    }
    /// Provided by `cl_khr_dx9_media_sharing`.
    #[inline]
    pub fn clEnqueueReleaseDX9MediaSurfacesKHR(
        &self,
    ) -> Result<clEnqueueReleaseDX9MediaSurfacesKHR_fn, MissingFunction> {
        self.clEnqueueReleaseDX9MediaSurfacesKHR
            .ok_or(
                MissingFunction::new(
                    "clEnqueueReleaseDX9MediaSurfacesKHR",
                    "cl_khr_dx9_media_sharing",
                ),
            )
    }
}

impl core::fmt::Debug for KhrDx9MediaSharingFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrDx9MediaSharingFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrDx9MediaSharingFunctions {
    const NAME: &'static str = "cl_khr_dx9_media_sharing";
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
