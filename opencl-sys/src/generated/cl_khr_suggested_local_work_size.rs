// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_command_queue, cl_int, cl_kernel, cl_uint,
    cl_version,
};

/// A pointer to `clGetKernelSuggestedLocalWorkSizeKHR`.
/// Provided by `cl_khr_suggested_local_work_size`.
pub type clGetKernelSuggestedLocalWorkSizeKHR_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    suggested_local_work_size: *mut usize,
) -> cl_int;

/// The functions of `cl_khr_suggested_local_work_size`.
/// Described at revision 1.0.0.
/// Promoted to OpenCL 3.1.
#[derive(Clone, Copy, Default)]
pub struct KhrSuggestedLocalWorkSizeFunctions {
    clGetKernelSuggestedLocalWorkSizeKHR: Option<
        clGetKernelSuggestedLocalWorkSizeKHR_fn,
    >,
}

impl KhrSuggestedLocalWorkSizeFunctions {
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
                clGetKernelSuggestedLocalWorkSizeKHR: core::mem::transmute(
                    resolve(c"clGetKernelSuggestedLocalWorkSizeKHR"),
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
    /// Provided by `cl_khr_suggested_local_work_size`.
    #[inline]
    pub fn clGetKernelSuggestedLocalWorkSizeKHR(
        &self,
    ) -> Result<clGetKernelSuggestedLocalWorkSizeKHR_fn, MissingFunction> {
        self.clGetKernelSuggestedLocalWorkSizeKHR
            .ok_or(
                MissingFunction::new(
                    "clGetKernelSuggestedLocalWorkSizeKHR",
                    "cl_khr_suggested_local_work_size",
                ),
            )
    }
}

impl core::fmt::Debug for KhrSuggestedLocalWorkSizeFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrSuggestedLocalWorkSizeFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrSuggestedLocalWorkSizeFunctions {
    const NAME: &'static str = "cl_khr_suggested_local_work_size";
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
