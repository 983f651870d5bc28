// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{ExtensionFunctions, MissingFunction, cl_int, cl_uint, cl_version};

/// Provided by `cl_loader_info`.
pub type cl_icdl_info = cl_uint;

/// Provided by `cl_loader_info`.
pub const CL_ICDL_OCL_VERSION: cl_icdl_info = 1;

/// Provided by `cl_loader_info`.
pub const CL_ICDL_VERSION: cl_icdl_info = 2;

/// Provided by `cl_loader_info`.
pub const CL_ICDL_NAME: cl_icdl_info = 3;

/// Provided by `cl_loader_info`.
pub const CL_ICDL_VENDOR: cl_icdl_info = 4;

/// A pointer to `clGetICDLoaderInfoOCLICD`.
/// Provided by `cl_loader_info`.
pub type clGetICDLoaderInfoOCLICD_fn = unsafe extern "system" fn(
    param_name: cl_icdl_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// The functions of `cl_loader_info`.
/// Described at revision 1.0.0.
#[derive(Clone, Copy, Default)]
pub struct LoaderInfoFunctions {
    clGetICDLoaderInfoOCLICD: Option<clGetICDLoaderInfoOCLICD_fn>,
}

impl LoaderInfoFunctions {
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
                clGetICDLoaderInfoOCLICD: core::mem::transmute(
                    resolve(c"clGetICDLoaderInfoOCLICD"),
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
    /// Provided by `cl_loader_info`.
    #[inline]
    pub fn clGetICDLoaderInfoOCLICD(
        &self,
    ) -> Result<clGetICDLoaderInfoOCLICD_fn, MissingFunction> {
        self.clGetICDLoaderInfoOCLICD
            .ok_or(MissingFunction::new("clGetICDLoaderInfoOCLICD", "cl_loader_info"))
    }
}

impl core::fmt::Debug for LoaderInfoFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("LoaderInfoFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for LoaderInfoFunctions {
    const NAME: &'static str = "cl_loader_info";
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
