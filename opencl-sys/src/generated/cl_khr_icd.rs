// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_char, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_int, cl_platform_id, cl_platform_info,
    cl_uint, cl_version,
};

/// Provided by `cl_khr_icd`.
pub const CL_PLATFORM_ICD_SUFFIX_KHR: cl_platform_info = 0x0920;

/// The loader found no driver.
/// Provided by `cl_khr_icd`.
pub const CL_PLATFORM_NOT_FOUND_KHR: cl_int = -1001;

/// Provided by `cl_khr_icd`.
#[cfg(target_pointer_width = "64")]
pub const CL_ICD2_TAG_KHR: isize = 0x4F50454E434C3331;
/// Provided by `cl_khr_icd`.
#[cfg(not(target_pointer_width = "64"))]
pub const CL_ICD2_TAG_KHR: isize = 0x434C3331;

/// A pointer to `clIcdGetPlatformIDsKHR`.
/// Provided by `cl_khr_icd`.
pub type clIcdGetPlatformIDsKHR_fn = unsafe extern "system" fn(
    num_entries: cl_uint,
    platforms: *mut cl_platform_id,
    num_platforms: *mut cl_uint,
) -> cl_int;

/// A pointer to `clIcdGetFunctionAddressForPlatformKHR`.
/// Provided by `cl_khr_icd`.
pub type clIcdGetFunctionAddressForPlatformKHR_fn = unsafe extern "system" fn(
    platform: cl_platform_id,
    func_name: *const c_char,
) -> *mut c_void;

/// A pointer to `clIcdSetPlatformDispatchDataKHR`.
/// Provided by `cl_khr_icd`.
pub type clIcdSetPlatformDispatchDataKHR_fn = unsafe extern "system" fn(
    platform: cl_platform_id,
    dispatch_data: *mut c_void,
) -> cl_int;

/// The functions of `cl_khr_icd`.
/// Described at revision 2.0.1.
#[derive(Clone, Copy, Default)]
pub struct KhrIcdFunctions {
    clIcdGetPlatformIDsKHR: Option<clIcdGetPlatformIDsKHR_fn>,
    clIcdGetFunctionAddressForPlatformKHR: Option<
        clIcdGetFunctionAddressForPlatformKHR_fn,
    >,
    clIcdSetPlatformDispatchDataKHR: Option<clIcdSetPlatformDispatchDataKHR_fn>,
}

impl KhrIcdFunctions {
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
                clIcdGetPlatformIDsKHR: core::mem::transmute(
                    resolve(c"clIcdGetPlatformIDsKHR"),
                ),
                clIcdGetFunctionAddressForPlatformKHR: core::mem::transmute(
                    resolve(c"clIcdGetFunctionAddressForPlatformKHR"),
                ),
                clIcdSetPlatformDispatchDataKHR: core::mem::transmute(
                    resolve(c"clIcdSetPlatformDispatchDataKHR"),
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
    /// Provided by `cl_khr_icd`.
    #[inline]
    pub fn clIcdGetPlatformIDsKHR(
        &self,
    ) -> Result<clIcdGetPlatformIDsKHR_fn, MissingFunction> {
        self.clIcdGetPlatformIDsKHR
            .ok_or(MissingFunction::new("clIcdGetPlatformIDsKHR", "cl_khr_icd"))
    }
    /// Provided by `cl_khr_icd`.
    #[inline]
    pub fn clIcdGetFunctionAddressForPlatformKHR(
        &self,
    ) -> Result<clIcdGetFunctionAddressForPlatformKHR_fn, MissingFunction> {
        self.clIcdGetFunctionAddressForPlatformKHR
            .ok_or(
                MissingFunction::new(
                    "clIcdGetFunctionAddressForPlatformKHR",
                    "cl_khr_icd",
                ),
            )
    }
    /// Provided by `cl_khr_icd`.
    #[inline]
    pub fn clIcdSetPlatformDispatchDataKHR(
        &self,
    ) -> Result<clIcdSetPlatformDispatchDataKHR_fn, MissingFunction> {
        self.clIcdSetPlatformDispatchDataKHR
            .ok_or(MissingFunction::new("clIcdSetPlatformDispatchDataKHR", "cl_khr_icd"))
    }
}

impl core::fmt::Debug for KhrIcdFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrIcdFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrIcdFunctions {
    const NAME: &'static str = "cl_khr_icd";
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
