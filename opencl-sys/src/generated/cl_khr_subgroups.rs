// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_device_id, cl_int, cl_kernel,
    cl_kernel_sub_group_info, cl_version,
};

/// Provided by `cl_khr_subgroups`.
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2033;

/// Provided by `cl_khr_subgroups`.
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2034;

/// A pointer to `clGetKernelSubGroupInfoKHR`.
/// Provided by `cl_khr_subgroups`.
/// Deprecated since OpenCL 2.1.
pub type clGetKernelSubGroupInfoKHR_fn = unsafe extern "system" fn(
    in_kernel: cl_kernel,
    in_device: cl_device_id,
    param_name: cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const c_void,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// The functions of `cl_khr_subgroups`.
/// Described at revision 1.0.0.
/// Promoted to OpenCL 2.1.
#[derive(Clone, Copy, Default)]
pub struct KhrSubgroupsFunctions {
    clGetKernelSubGroupInfoKHR: Option<clGetKernelSubGroupInfoKHR_fn>,
}

impl KhrSubgroupsFunctions {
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
                clGetKernelSubGroupInfoKHR: core::mem::transmute(
                    resolve(c"clGetKernelSubGroupInfoKHR"),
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
    /// Provided by `cl_khr_subgroups`.
    /// Deprecated since OpenCL 2.1.
    #[inline]
    pub fn clGetKernelSubGroupInfoKHR(
        &self,
    ) -> Result<clGetKernelSubGroupInfoKHR_fn, MissingFunction> {
        self.clGetKernelSubGroupInfoKHR
            .ok_or(
                MissingFunction::new("clGetKernelSubGroupInfoKHR", "cl_khr_subgroups"),
            )
    }
}

impl core::fmt::Debug for KhrSubgroupsFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrSubgroupsFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrSubgroupsFunctions {
    const NAME: &'static str = "cl_khr_subgroups";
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
