// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_external_semaphore_handle_type_khr, cl_int,
    cl_properties, cl_semaphore_khr, cl_version,
};

/// Provided by `cl_khr_external_semaphore_sync_fd`.
pub type cl_semaphore_reimport_properties_khr = cl_properties;

/// Provided by `cl_khr_external_semaphore_sync_fd`.
pub const CL_SEMAPHORE_HANDLE_SYNC_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2058;

/// A pointer to `clReImportSemaphoreSyncFdKHR`.
/// Provided by `cl_khr_external_semaphore_sync_fd`.
pub type clReImportSemaphoreSyncFdKHR_fn = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
    reimport_props: *mut cl_semaphore_reimport_properties_khr,
    fd: i32,
) -> cl_int;

/// The functions of `cl_khr_external_semaphore_sync_fd`.
/// Described at revision 1.0.0.
/// Needs OpenCL 1.2 and `cl_khr_semaphore` and `cl_khr_external_semaphore`.
#[derive(Clone, Copy, Default)]
pub struct KhrExternalSemaphoreSyncFdFunctions {
    clReImportSemaphoreSyncFdKHR: Option<clReImportSemaphoreSyncFdKHR_fn>,
}

impl KhrExternalSemaphoreSyncFdFunctions {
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
                clReImportSemaphoreSyncFdKHR: core::mem::transmute(
                    resolve(c"clReImportSemaphoreSyncFdKHR"),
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
    /// Provided by `cl_khr_external_semaphore_sync_fd`.
    #[inline]
    pub fn clReImportSemaphoreSyncFdKHR(
        &self,
    ) -> Result<clReImportSemaphoreSyncFdKHR_fn, MissingFunction> {
        self.clReImportSemaphoreSyncFdKHR
            .ok_or(
                MissingFunction::new(
                    "clReImportSemaphoreSyncFdKHR",
                    "cl_khr_external_semaphore_sync_fd",
                ),
            )
    }
}

impl core::fmt::Debug for KhrExternalSemaphoreSyncFdFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrExternalSemaphoreSyncFdFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrExternalSemaphoreSyncFdFunctions {
    const NAME: &'static str = "cl_khr_external_semaphore_sync_fd";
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
