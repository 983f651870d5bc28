// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_context, cl_int, cl_uint, cl_version,
};

/// What a `cl_accelerator_intel` points to.
/// Provided by `cl_intel_accelerator`.
#[repr(C)]
pub struct _cl_accelerator_intel {
    _bytes: [u8; 0],
    _not_send_sync_or_unpin: core::marker::PhantomData<
        (*mut u8, core::marker::PhantomPinned),
    >,
}
/// Provided by `cl_intel_accelerator`.
pub type cl_accelerator_intel = *mut _cl_accelerator_intel;

/// Provided by `cl_intel_accelerator`.
pub type cl_accelerator_type_intel = cl_uint;

/// Provided by `cl_intel_accelerator`.
pub type cl_accelerator_info_intel = cl_uint;

/// Provided by `cl_intel_accelerator`.
pub const CL_ACCELERATOR_DESCRIPTOR_INTEL: cl_accelerator_info_intel = 0x4090;

/// Provided by `cl_intel_accelerator`.
pub const CL_ACCELERATOR_REFERENCE_COUNT_INTEL: cl_accelerator_info_intel = 0x4091;

/// Provided by `cl_intel_accelerator`.
pub const CL_ACCELERATOR_CONTEXT_INTEL: cl_accelerator_info_intel = 0x4092;

/// Provided by `cl_intel_accelerator`.
pub const CL_ACCELERATOR_TYPE_INTEL: cl_accelerator_info_intel = 0x4093;

/// Provided by `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_INTEL: cl_int = -1094;

/// Provided by `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_TYPE_INTEL: cl_int = -1095;

/// Provided by `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL: cl_int = -1096;

/// Provided by `cl_intel_accelerator`.
pub const CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: cl_int = -1097;

/// A pointer to `clCreateAcceleratorINTEL`.
/// Provided by `cl_intel_accelerator`.
pub type clCreateAcceleratorINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    accelerator_type: cl_accelerator_type_intel,
    descriptor_size: usize,
    descriptor: *const c_void,
    errcode_ret: *mut cl_int,
) -> cl_accelerator_intel;

/// A pointer to `clGetAcceleratorInfoINTEL`.
/// Provided by `cl_intel_accelerator`.
pub type clGetAcceleratorInfoINTEL_fn = unsafe extern "system" fn(
    accelerator: cl_accelerator_intel,
    param_name: cl_accelerator_info_intel,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clRetainAcceleratorINTEL`.
/// Provided by `cl_intel_accelerator`.
pub type clRetainAcceleratorINTEL_fn = unsafe extern "system" fn(
    accelerator: cl_accelerator_intel,
) -> cl_int;

/// A pointer to `clReleaseAcceleratorINTEL`.
/// Provided by `cl_intel_accelerator`.
pub type clReleaseAcceleratorINTEL_fn = unsafe extern "system" fn(
    accelerator: cl_accelerator_intel,
) -> cl_int;

/// The functions of `cl_intel_accelerator`.
#[derive(Clone, Copy, Default)]
pub struct IntelAcceleratorFunctions {
    clCreateAcceleratorINTEL: Option<clCreateAcceleratorINTEL_fn>,
    clGetAcceleratorInfoINTEL: Option<clGetAcceleratorInfoINTEL_fn>,
    clRetainAcceleratorINTEL: Option<clRetainAcceleratorINTEL_fn>,
    clReleaseAcceleratorINTEL: Option<clReleaseAcceleratorINTEL_fn>,
}

impl IntelAcceleratorFunctions {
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
                clCreateAcceleratorINTEL: core::mem::transmute(
                    resolve(c"clCreateAcceleratorINTEL"),
                ),
                clGetAcceleratorInfoINTEL: core::mem::transmute(
                    resolve(c"clGetAcceleratorInfoINTEL"),
                ),
                clRetainAcceleratorINTEL: core::mem::transmute(
                    resolve(c"clRetainAcceleratorINTEL"),
                ),
                clReleaseAcceleratorINTEL: core::mem::transmute(
                    resolve(c"clReleaseAcceleratorINTEL"),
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
    /// Provided by `cl_intel_accelerator`.
    #[inline]
    pub fn clCreateAcceleratorINTEL(
        &self,
    ) -> Result<clCreateAcceleratorINTEL_fn, MissingFunction> {
        self.clCreateAcceleratorINTEL
            .ok_or(
                MissingFunction::new("clCreateAcceleratorINTEL", "cl_intel_accelerator"),
            )
    }
    /// Provided by `cl_intel_accelerator`.
    #[inline]
    pub fn clGetAcceleratorInfoINTEL(
        &self,
    ) -> Result<clGetAcceleratorInfoINTEL_fn, MissingFunction> {
        self.clGetAcceleratorInfoINTEL
            .ok_or(
                MissingFunction::new("clGetAcceleratorInfoINTEL", "cl_intel_accelerator"),
            )
    }
    /// Provided by `cl_intel_accelerator`.
    #[inline]
    pub fn clRetainAcceleratorINTEL(
        &self,
    ) -> Result<clRetainAcceleratorINTEL_fn, MissingFunction> {
        self.clRetainAcceleratorINTEL
            .ok_or(
                MissingFunction::new("clRetainAcceleratorINTEL", "cl_intel_accelerator"),
            )
    }
    /// Provided by `cl_intel_accelerator`.
    #[inline]
    pub fn clReleaseAcceleratorINTEL(
        &self,
    ) -> Result<clReleaseAcceleratorINTEL_fn, MissingFunction> {
        self.clReleaseAcceleratorINTEL
            .ok_or(
                MissingFunction::new("clReleaseAcceleratorINTEL", "cl_intel_accelerator"),
            )
    }
}

impl core::fmt::Debug for IntelAcceleratorFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("IntelAcceleratorFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for IntelAcceleratorFunctions {
    const NAME: &'static str = "cl_intel_accelerator";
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
