// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_command_queue, cl_command_type,
    cl_device_info, cl_event, cl_int, cl_mem, cl_mem_properties, cl_platform_info,
    cl_uint, cl_version,
};

/// Provided by `cl_khr_external_memory`.
pub type cl_external_memory_handle_type_khr = cl_uint;

/// Provided by `cl_khr_external_memory`.
pub const CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2044;

/// Provided by `cl_khr_external_memory`.
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204F;

/// Provided by `cl_khr_external_memory`.
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: cl_device_info = 0x2052;

/// Provided by `cl_khr_external_memory`.
pub const CL_MEM_DEVICE_HANDLE_LIST_KHR: cl_mem_properties = 0x2051;

/// Provided by `cl_khr_external_memory`.
pub const CL_MEM_DEVICE_HANDLE_LIST_END_KHR: cl_mem_properties = 0;

/// Provided by `cl_khr_external_memory`.
pub const CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2047;

/// Provided by `cl_khr_external_memory`.
pub const CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2048;

/// A pointer to `clEnqueueAcquireExternalMemObjectsKHR`.
/// Provided by `cl_khr_external_memory`.
pub type clEnqueueAcquireExternalMemObjectsKHR_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueReleaseExternalMemObjectsKHR`.
/// Provided by `cl_khr_external_memory`.
pub type clEnqueueReleaseExternalMemObjectsKHR_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// The functions of `cl_khr_external_memory`.
/// Described at revision 1.0.1.
/// Needs OpenCL 3.0.
#[derive(Clone, Copy, Default)]
pub struct KhrExternalMemoryFunctions {
    clEnqueueAcquireExternalMemObjectsKHR: Option<
        clEnqueueAcquireExternalMemObjectsKHR_fn,
    >,
    clEnqueueReleaseExternalMemObjectsKHR: Option<
        clEnqueueReleaseExternalMemObjectsKHR_fn,
    >,
}

impl KhrExternalMemoryFunctions {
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
                clEnqueueAcquireExternalMemObjectsKHR: core::mem::transmute(
                    resolve(c"clEnqueueAcquireExternalMemObjectsKHR"),
                ),
                clEnqueueReleaseExternalMemObjectsKHR: core::mem::transmute(
                    resolve(c"clEnqueueReleaseExternalMemObjectsKHR"),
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
    /// Provided by `cl_khr_external_memory`.
    #[inline]
    pub fn clEnqueueAcquireExternalMemObjectsKHR(
        &self,
    ) -> Result<clEnqueueAcquireExternalMemObjectsKHR_fn, MissingFunction> {
        self.clEnqueueAcquireExternalMemObjectsKHR
            .ok_or(
                MissingFunction::new(
                    "clEnqueueAcquireExternalMemObjectsKHR",
                    "cl_khr_external_memory",
                ),
            )
    }
    /// Provided by `cl_khr_external_memory`.
    #[inline]
    pub fn clEnqueueReleaseExternalMemObjectsKHR(
        &self,
    ) -> Result<clEnqueueReleaseExternalMemObjectsKHR_fn, MissingFunction> {
        self.clEnqueueReleaseExternalMemObjectsKHR
            .ok_or(
                MissingFunction::new(
                    "clEnqueueReleaseExternalMemObjectsKHR",
                    "cl_khr_external_memory",
                ),
            )
    }
}

impl core::fmt::Debug for KhrExternalMemoryFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrExternalMemoryFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrExternalMemoryFunctions {
    const NAME: &'static str = "cl_khr_external_memory";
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
