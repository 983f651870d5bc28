// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_command_queue, cl_command_type, cl_context,
    cl_device_info, cl_event, cl_int, cl_platform_info, cl_properties, cl_uint, cl_ulong,
    cl_version,
};

/// What a `cl_semaphore_khr` points to.
/// Provided by `cl_khr_semaphore` or `cl_khr_external_semaphore`.
#[repr(C)]
pub struct _cl_semaphore_khr {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by `cl_khr_semaphore` or `cl_khr_external_semaphore`.
pub type cl_semaphore_khr = *mut _cl_semaphore_khr;

/// Provided by `cl_khr_semaphore`.
pub type cl_semaphore_properties_khr = cl_properties;

/// Provided by `cl_khr_semaphore`.
pub type cl_semaphore_info_khr = cl_uint;

/// Provided by `cl_khr_semaphore`.
pub type cl_semaphore_type_khr = cl_uint;

/// Provided by `cl_khr_semaphore`.
pub type cl_semaphore_payload_khr = cl_ulong;

/// Provided by `cl_khr_semaphore`.
pub const CL_SEMAPHORE_TYPE_BINARY_KHR: cl_semaphore_type_khr = 1;

/// Provided by `cl_khr_semaphore`.
pub const CL_PLATFORM_SEMAPHORE_TYPES_KHR: cl_platform_info = 0x2036;

/// Provided by `cl_khr_semaphore`.
pub const CL_DEVICE_SEMAPHORE_TYPES_KHR: cl_device_info = 0x204C;

/// Provided by `cl_khr_semaphore`.
pub const CL_SEMAPHORE_CONTEXT_KHR: cl_semaphore_info_khr = 0x2039;

/// Provided by `cl_khr_semaphore`.
pub const CL_SEMAPHORE_REFERENCE_COUNT_KHR: cl_semaphore_info_khr = 0x203A;

/// Provided by `cl_khr_semaphore`.
pub const CL_SEMAPHORE_PROPERTIES_KHR: cl_semaphore_info_khr = 0x203B;

/// Provided by `cl_khr_semaphore`.
pub const CL_SEMAPHORE_PAYLOAD_KHR: cl_semaphore_info_khr = 0x203C;

/// Provided by `cl_khr_semaphore`.
pub const CL_SEMAPHORE_TYPE_KHR: cl_semaphore_info_khr = 0x203D;

/// Provided by `cl_khr_semaphore`.
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: cl_semaphore_info_khr = 0x2053;

/// Provided by `cl_khr_semaphore`.
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR: cl_semaphore_properties_khr = 0;

/// Provided by `cl_khr_semaphore`.
pub const CL_COMMAND_SEMAPHORE_WAIT_KHR: cl_command_type = 0x2042;

/// Provided by `cl_khr_semaphore`.
pub const CL_COMMAND_SEMAPHORE_SIGNAL_KHR: cl_command_type = 0x2043;

/// Provided by `cl_khr_semaphore`.
pub const CL_INVALID_SEMAPHORE_KHR: cl_int = -1142;

/// A pointer to `clCreateSemaphoreWithPropertiesKHR`.
/// Provided by `cl_khr_semaphore`.
pub type clCreateSemaphoreWithPropertiesKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    sema_props: *const cl_semaphore_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_semaphore_khr;

/// A pointer to `clEnqueueWaitSemaphoresKHR`.
/// Provided by `cl_khr_semaphore`.
pub type clEnqueueWaitSemaphoresKHR_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_sema_objects: cl_uint,
    sema_objects: *const cl_semaphore_khr,
    sema_payload_list: *const cl_semaphore_payload_khr,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueSignalSemaphoresKHR`.
/// Provided by `cl_khr_semaphore`.
pub type clEnqueueSignalSemaphoresKHR_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_sema_objects: cl_uint,
    sema_objects: *const cl_semaphore_khr,
    sema_payload_list: *const cl_semaphore_payload_khr,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clGetSemaphoreInfoKHR`.
/// Provided by `cl_khr_semaphore`.
pub type clGetSemaphoreInfoKHR_fn = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
    param_name: cl_semaphore_info_khr,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clReleaseSemaphoreKHR`.
/// Provided by `cl_khr_semaphore`.
pub type clReleaseSemaphoreKHR_fn = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
) -> cl_int;

/// A pointer to `clRetainSemaphoreKHR`.
/// Provided by `cl_khr_semaphore`.
pub type clRetainSemaphoreKHR_fn = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
) -> cl_int;

/// The functions of `cl_khr_semaphore`.
/// Described at revision 1.0.0.
/// Needs OpenCL 1.2.
#[derive(Clone, Copy, Default)]
pub struct KhrSemaphoreFunctions {
    clCreateSemaphoreWithPropertiesKHR: Option<clCreateSemaphoreWithPropertiesKHR_fn>,
    clEnqueueWaitSemaphoresKHR: Option<clEnqueueWaitSemaphoresKHR_fn>,
    clEnqueueSignalSemaphoresKHR: Option<clEnqueueSignalSemaphoresKHR_fn>,
    clGetSemaphoreInfoKHR: Option<clGetSemaphoreInfoKHR_fn>,
    clReleaseSemaphoreKHR: Option<clReleaseSemaphoreKHR_fn>,
    clRetainSemaphoreKHR: Option<clRetainSemaphoreKHR_fn>,
}

impl KhrSemaphoreFunctions {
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
                clCreateSemaphoreWithPropertiesKHR: core::mem::transmute(
                    resolve(c"clCreateSemaphoreWithPropertiesKHR"),
                ),
                clEnqueueWaitSemaphoresKHR: core::mem::transmute(
                    resolve(c"clEnqueueWaitSemaphoresKHR"),
                ),
                clEnqueueSignalSemaphoresKHR: core::mem::transmute(
                    resolve(c"clEnqueueSignalSemaphoresKHR"),
                ),
                clGetSemaphoreInfoKHR: core::mem::transmute(
                    resolve(c"clGetSemaphoreInfoKHR"),
                ),
                clReleaseSemaphoreKHR: core::mem::transmute(
                    resolve(c"clReleaseSemaphoreKHR"),
                ),
                clRetainSemaphoreKHR: core::mem::transmute(
                    resolve(c"clRetainSemaphoreKHR"),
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
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub fn clCreateSemaphoreWithPropertiesKHR(
        &self,
    ) -> Result<clCreateSemaphoreWithPropertiesKHR_fn, MissingFunction> {
        self.clCreateSemaphoreWithPropertiesKHR
            .ok_or(
                MissingFunction::new(
                    "clCreateSemaphoreWithPropertiesKHR",
                    "cl_khr_semaphore",
                ),
            )
    }
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub fn clEnqueueWaitSemaphoresKHR(
        &self,
    ) -> Result<clEnqueueWaitSemaphoresKHR_fn, MissingFunction> {
        self.clEnqueueWaitSemaphoresKHR
            .ok_or(
                MissingFunction::new("clEnqueueWaitSemaphoresKHR", "cl_khr_semaphore"),
            )
    }
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub fn clEnqueueSignalSemaphoresKHR(
        &self,
    ) -> Result<clEnqueueSignalSemaphoresKHR_fn, MissingFunction> {
        self.clEnqueueSignalSemaphoresKHR
            .ok_or(
                MissingFunction::new("clEnqueueSignalSemaphoresKHR", "cl_khr_semaphore"),
            )
    }
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub fn clGetSemaphoreInfoKHR(
        &self,
    ) -> Result<clGetSemaphoreInfoKHR_fn, MissingFunction> {
        self.clGetSemaphoreInfoKHR
            .ok_or(MissingFunction::new("clGetSemaphoreInfoKHR", "cl_khr_semaphore"))
    }
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub fn clReleaseSemaphoreKHR(
        &self,
    ) -> Result<clReleaseSemaphoreKHR_fn, MissingFunction> {
        self.clReleaseSemaphoreKHR
            .ok_or(MissingFunction::new("clReleaseSemaphoreKHR", "cl_khr_semaphore"))
    }
    /// Provided by `cl_khr_semaphore`.
    #[inline]
    pub fn clRetainSemaphoreKHR(
        &self,
    ) -> Result<clRetainSemaphoreKHR_fn, MissingFunction> {
        self.clRetainSemaphoreKHR
            .ok_or(MissingFunction::new("clRetainSemaphoreKHR", "cl_khr_semaphore"))
    }
}

impl core::fmt::Debug for KhrSemaphoreFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrSemaphoreFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrSemaphoreFunctions {
    const NAME: &'static str = "cl_khr_semaphore";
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
