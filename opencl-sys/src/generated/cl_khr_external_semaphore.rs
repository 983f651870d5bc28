// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_device_id, cl_device_info, cl_int,
    cl_platform_info, cl_semaphore_info_khr, cl_semaphore_khr,
    cl_semaphore_properties_khr, cl_uint, cl_version,
};

/// Provided by `cl_khr_external_semaphore`.
pub type cl_external_semaphore_handle_type_khr = cl_uint;

/// Provided by `cl_khr_external_semaphore`.
pub const CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2037;

/// Provided by `cl_khr_external_semaphore`.
pub const CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2038;

/// Provided by `cl_khr_external_semaphore`.
pub const CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204D;

/// Provided by `cl_khr_external_semaphore`.
pub const CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204E;

/// Provided by `cl_khr_external_semaphore`.
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_semaphore_properties_khr = 0x203F;

/// Provided by `cl_khr_external_semaphore`.
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR: cl_semaphore_properties_khr = 0;

/// Provided by `cl_khr_external_semaphore`.
pub const CL_SEMAPHORE_EXPORTABLE_KHR: cl_semaphore_info_khr = 0x2054;

/// A pointer to `clGetSemaphoreHandleForTypeKHR`.
/// Provided by `cl_khr_external_semaphore`.
pub type clGetSemaphoreHandleForTypeKHR_fn = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
    device: cl_device_id,
    handle_type: cl_external_semaphore_handle_type_khr,
    handle_size: usize,
    handle_ptr: *mut c_void,
    handle_size_ret: *mut usize,
) -> cl_int;

/// The functions of `cl_khr_external_semaphore`.
/// Described at revision 1.0.1.
/// Needs OpenCL 1.2 and `cl_khr_semaphore`.
#[derive(Clone, Copy, Default)]
pub struct KhrExternalSemaphoreFunctions {
    clGetSemaphoreHandleForTypeKHR: Option<clGetSemaphoreHandleForTypeKHR_fn>,
}

impl KhrExternalSemaphoreFunctions {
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
                clGetSemaphoreHandleForTypeKHR: core::mem::transmute(
                    resolve(c"clGetSemaphoreHandleForTypeKHR"),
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
    /// Provided by `cl_khr_external_semaphore`.
    #[inline]
    pub fn clGetSemaphoreHandleForTypeKHR(
        &self,
    ) -> Result<clGetSemaphoreHandleForTypeKHR_fn, MissingFunction> {
        self.clGetSemaphoreHandleForTypeKHR
            .ok_or(
                MissingFunction::new(
                    "clGetSemaphoreHandleForTypeKHR",
                    "cl_khr_external_semaphore",
                ),
            )
    }
}

impl core::fmt::Debug for KhrExternalSemaphoreFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrExternalSemaphoreFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrExternalSemaphoreFunctions {
    const NAME: &'static str = "cl_khr_external_semaphore";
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
