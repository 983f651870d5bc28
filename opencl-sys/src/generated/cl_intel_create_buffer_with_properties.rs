// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_context, cl_int, cl_mem, cl_mem_flags,
    cl_mem_properties_intel, cl_version,
};

/// A pointer to `clCreateBufferWithPropertiesINTEL`.
/// Provided by `cl_intel_create_buffer_with_properties`.
pub type clCreateBufferWithPropertiesINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties_intel,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// The functions of `cl_intel_create_buffer_with_properties`.
#[derive(Clone, Copy, Default)]
pub struct IntelCreateBufferWithPropertiesFunctions {
    clCreateBufferWithPropertiesINTEL: Option<clCreateBufferWithPropertiesINTEL_fn>,
}

impl IntelCreateBufferWithPropertiesFunctions {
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
                clCreateBufferWithPropertiesINTEL: core::mem::transmute(
                    resolve(c"clCreateBufferWithPropertiesINTEL"),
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
    /// Provided by `cl_intel_create_buffer_with_properties`.
    #[inline]
    pub fn clCreateBufferWithPropertiesINTEL(
        &self,
    ) -> Result<clCreateBufferWithPropertiesINTEL_fn, MissingFunction> {
        self.clCreateBufferWithPropertiesINTEL
            .ok_or(
                MissingFunction::new(
                    "clCreateBufferWithPropertiesINTEL",
                    "cl_intel_create_buffer_with_properties",
                ),
            )
    }
}

impl core::fmt::Debug for IntelCreateBufferWithPropertiesFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("IntelCreateBufferWithPropertiesFunctions")
            .finish_non_exhaustive()
    }
}

impl ExtensionFunctions for IntelCreateBufferWithPropertiesFunctions {
    const NAME: &'static str = "cl_intel_create_buffer_with_properties";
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
