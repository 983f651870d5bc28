// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_command_queue, cl_context, cl_device_id,
    cl_int, cl_properties, cl_version,
};

/// Provided by `cl_khr_create_command_queue`.
pub type cl_queue_properties_khr = cl_properties;

/// A pointer to `clCreateCommandQueueWithPropertiesKHR`.
/// Provided by `cl_khr_create_command_queue`.
pub type clCreateCommandQueueWithPropertiesKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_queue_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_command_queue;

/// The functions of `cl_khr_create_command_queue`.
/// Described at revision 1.0.0.
/// Promoted to OpenCL 2.0.
#[derive(Clone, Copy, Default)]
pub struct KhrCreateCommandQueueFunctions {
    clCreateCommandQueueWithPropertiesKHR: Option<
        clCreateCommandQueueWithPropertiesKHR_fn,
    >,
}

impl KhrCreateCommandQueueFunctions {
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
                clCreateCommandQueueWithPropertiesKHR: core::mem::transmute(
                    resolve(c"clCreateCommandQueueWithPropertiesKHR"),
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
    /// Provided by `cl_khr_create_command_queue`.
    #[inline]
    pub fn clCreateCommandQueueWithPropertiesKHR(
        &self,
    ) -> Result<clCreateCommandQueueWithPropertiesKHR_fn, MissingFunction> {
        self.clCreateCommandQueueWithPropertiesKHR
            .ok_or(
                MissingFunction::new(
                    "clCreateCommandQueueWithPropertiesKHR",
                    "cl_khr_create_command_queue",
                ),
            )
    }
}

impl core::fmt::Debug for KhrCreateCommandQueueFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrCreateCommandQueueFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrCreateCommandQueueFunctions {
    const NAME: &'static str = "cl_khr_create_command_queue";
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
