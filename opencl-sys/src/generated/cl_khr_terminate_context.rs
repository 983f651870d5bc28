// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_bitfield, cl_context, cl_context_properties,
    cl_device_info, cl_int, cl_version,
};

/// Provided by `cl_khr_terminate_context`.
pub type cl_device_terminate_capability_khr = cl_bitfield;

/// Provided by `cl_khr_terminate_context`.
pub const CL_DEVICE_TERMINATE_CAPABILITY_KHR: cl_device_info = 0x2031;

/// Provided by `cl_khr_terminate_context`.
pub const CL_CONTEXT_TERMINATE_KHR: cl_context_properties = 0x2032;

/// Provided by `cl_khr_terminate_context`.
pub const CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR: cl_device_terminate_capability_khr = 1;

/// Provided by `cl_khr_terminate_context`.
pub const CL_CONTEXT_TERMINATED_KHR: cl_int = -1121;

/// A pointer to `clTerminateContextKHR`.
/// Provided by `cl_khr_terminate_context`.
pub type clTerminateContextKHR_fn = unsafe extern "system" fn(
    context: cl_context,
) -> cl_int;

/// The functions of `cl_khr_terminate_context`.
/// Described at revision 1.0.0.
#[derive(Clone, Copy, Default)]
pub struct KhrTerminateContextFunctions {
    clTerminateContextKHR: Option<clTerminateContextKHR_fn>,
}

impl KhrTerminateContextFunctions {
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
                clTerminateContextKHR: core::mem::transmute(
                    resolve(c"clTerminateContextKHR"),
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
    /// Provided by `cl_khr_terminate_context`.
    #[inline]
    pub fn clTerminateContextKHR(
        &self,
    ) -> Result<clTerminateContextKHR_fn, MissingFunction> {
        self.clTerminateContextKHR
            .ok_or(
                MissingFunction::new("clTerminateContextKHR", "cl_khr_terminate_context"),
            )
    }
}

impl core::fmt::Debug for KhrTerminateContextFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrTerminateContextFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrTerminateContextFunctions {
    const NAME: &'static str = "cl_khr_terminate_context";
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
