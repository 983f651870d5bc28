// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_context, cl_device_info, cl_int, cl_program,
    cl_program_info, cl_version,
};

/// Provided by `cl_khr_il_program`.
pub const CL_DEVICE_IL_VERSION_KHR: cl_device_info = 0x105B;

/// Provided by `cl_khr_il_program`.
pub const CL_PROGRAM_IL_KHR: cl_program_info = 0x1169;

/// A pointer to `clCreateProgramWithILKHR`.
/// Provided by `cl_khr_il_program`.
pub type clCreateProgramWithILKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    il: *const c_void,
    length: usize,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// The functions of `cl_khr_il_program`.
/// Described at revision 1.0.0.
/// Promoted to OpenCL 2.1.
#[derive(Clone, Copy, Default)]
pub struct KhrIlProgramFunctions {
    clCreateProgramWithILKHR: Option<clCreateProgramWithILKHR_fn>,
}

impl KhrIlProgramFunctions {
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
                clCreateProgramWithILKHR: core::mem::transmute(
                    resolve(c"clCreateProgramWithILKHR"),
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
    /// Provided by `cl_khr_il_program`.
    #[inline]
    pub fn clCreateProgramWithILKHR(
        &self,
    ) -> Result<clCreateProgramWithILKHR_fn, MissingFunction> {
        self.clCreateProgramWithILKHR
            .ok_or(MissingFunction::new("clCreateProgramWithILKHR", "cl_khr_il_program"))
    }
}

impl core::fmt::Debug for KhrIlProgramFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrIlProgramFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrIlProgramFunctions {
    const NAME: &'static str = "cl_khr_il_program";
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
