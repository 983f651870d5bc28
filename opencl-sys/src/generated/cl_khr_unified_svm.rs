// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    CL_MAKE_VERSION, ExtensionFunctions, MissingFunction, cl_bitfield, cl_context,
    cl_device_id, cl_device_info, cl_int, cl_kernel_exec_info, cl_platform_info,
    cl_properties, cl_uint, cl_version,
};

/// Provided by `cl_khr_unified_svm` (experimental).
pub type cl_svm_capabilities_khr = cl_bitfield;

/// Provided by `cl_khr_unified_svm` (experimental).
pub type cl_svm_alloc_properties_khr = cl_properties;

/// Provided by `cl_khr_unified_svm` (experimental).
pub type cl_svm_alloc_access_flags_khr = cl_bitfield;

/// Provided by `cl_khr_unified_svm` (experimental).
pub type cl_svm_free_properties_khr = cl_properties;

/// Provided by `cl_khr_unified_svm` (experimental).
pub type cl_svm_free_flags_khr = cl_bitfield;

/// Provided by `cl_khr_unified_svm` (experimental).
pub type cl_svm_pointer_info_khr = cl_uint;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR: cl_platform_info = 0x0909;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR: cl_device_info = 0x1077;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR: cl_svm_capabilities_khr = 1;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR: cl_svm_capabilities_khr = 2;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_DEVICE_OWNED_KHR: cl_svm_capabilities_khr = 4;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR: cl_svm_capabilities_khr = 8;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR: cl_svm_capabilities_khr = 16;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_HOST_OWNED_KHR: cl_svm_capabilities_khr = 32;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_HOST_READ_KHR: cl_svm_capabilities_khr = 64;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_HOST_WRITE_KHR: cl_svm_capabilities_khr = 128;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_HOST_MAP_KHR: cl_svm_capabilities_khr = 0x0100;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_DEVICE_READ_KHR: cl_svm_capabilities_khr = 0x0200;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_DEVICE_WRITE_KHR: cl_svm_capabilities_khr = 0x0400;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x0800;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR: cl_svm_capabilities_khr = 0x1000;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x2000;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR: cl_svm_capabilities_khr = 0x4000;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_alloc_properties_khr = 0x2078;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_ALLOC_ACCESS_FLAGS_KHR: cl_svm_alloc_properties_khr = 0x2079;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_ALLOC_ALIGNMENT_KHR: cl_svm_alloc_properties_khr = 0x207A;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 1;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 2;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 0x0100;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 0x0200;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_INFO_TYPE_INDEX_KHR: cl_svm_pointer_info_khr = 0x2088;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_INFO_CAPABILITIES_KHR: cl_svm_pointer_info_khr = 0x2089;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_INFO_PROPERTIES_KHR: cl_svm_pointer_info_khr = 0x208A;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_INFO_ACCESS_FLAGS_KHR: cl_svm_pointer_info_khr = 0x208B;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_INFO_BASE_PTR_KHR: cl_svm_pointer_info_khr = 0x419B;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_INFO_SIZE_KHR: cl_svm_pointer_info_khr = 0x419C;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_pointer_info_khr = 0x419D;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR: cl_kernel_exec_info = 0x11BB;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0x0F19;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0x1FD9;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_TYPE_MACRO_DEVICE_KHR: cl_svm_capabilities_khr = 0x4E05;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_TYPE_MACRO_HOST_KHR: cl_svm_capabilities_khr = 0x46F9;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: cl_svm_capabilities_khr = 0x46C1;

/// Provided by `cl_khr_unified_svm` (experimental).
pub const CL_SVM_TYPE_MACRO_SYSTEM_KHR: cl_svm_capabilities_khr = 0x7FDB;

/// A pointer to `clSVMAllocWithPropertiesKHR`.
/// Provided by `cl_khr_unified_svm` (experimental).
pub type clSVMAllocWithPropertiesKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_svm_alloc_properties_khr,
    svm_type_index: cl_uint,
    size: usize,
    errcode_ret: *mut cl_int,
) -> *mut c_void;

/// A pointer to `clSVMFreeWithPropertiesKHR`.
/// Provided by `cl_khr_unified_svm` (experimental).
pub type clSVMFreeWithPropertiesKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_svm_free_properties_khr,
    flags: cl_svm_free_flags_khr,
    ptr: *mut c_void,
) -> cl_int;

/// A pointer to `clGetSVMPointerInfoKHR`.
/// Provided by `cl_khr_unified_svm` (experimental).
pub type clGetSVMPointerInfoKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    ptr: *const c_void,
    param_name: cl_svm_pointer_info_khr,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clGetSVMSuggestedTypeIndexKHR`.
/// Provided by `cl_khr_unified_svm` (experimental).
pub type clGetSVMSuggestedTypeIndexKHR_fn = unsafe extern "system" fn(
    context: cl_context,
    required_capabilities: cl_svm_capabilities_khr,
    desired_capabilities: cl_svm_capabilities_khr,
    properties: *const cl_svm_alloc_properties_khr,
    size: usize,
    suggested_svm_type_index: *mut cl_uint,
) -> cl_int;

/// The functions of `cl_khr_unified_svm`.
/// Described at revision 0.9.0.
/// Experimental; the bindings fit revisions 0.9.0 to 0.9.0.
/// Needs OpenCL 2.0.
#[derive(Clone, Copy, Default)]
pub struct KhrUnifiedSvmFunctions {
    clSVMAllocWithPropertiesKHR: Option<clSVMAllocWithPropertiesKHR_fn>,
    clSVMFreeWithPropertiesKHR: Option<clSVMFreeWithPropertiesKHR_fn>,
    clGetSVMPointerInfoKHR: Option<clGetSVMPointerInfoKHR_fn>,
    clGetSVMSuggestedTypeIndexKHR: Option<clGetSVMSuggestedTypeIndexKHR_fn>,
}

impl KhrUnifiedSvmFunctions {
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
                clSVMAllocWithPropertiesKHR: core::mem::transmute(
                    resolve(c"clSVMAllocWithPropertiesKHR"),
                ),
                clSVMFreeWithPropertiesKHR: core::mem::transmute(
                    resolve(c"clSVMFreeWithPropertiesKHR"),
                ),
                clGetSVMPointerInfoKHR: core::mem::transmute(
                    resolve(c"clGetSVMPointerInfoKHR"),
                ),
                clGetSVMSuggestedTypeIndexKHR: core::mem::transmute(
                    resolve(c"clGetSVMSuggestedTypeIndexKHR"),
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
    /// Provided by `cl_khr_unified_svm` (experimental).
    #[inline]
    pub fn clSVMAllocWithPropertiesKHR(
        &self,
    ) -> Result<clSVMAllocWithPropertiesKHR_fn, MissingFunction> {
        self.clSVMAllocWithPropertiesKHR
            .ok_or(
                MissingFunction::new("clSVMAllocWithPropertiesKHR", "cl_khr_unified_svm"),
            )
    }
    /// Provided by `cl_khr_unified_svm` (experimental).
    #[inline]
    pub fn clSVMFreeWithPropertiesKHR(
        &self,
    ) -> Result<clSVMFreeWithPropertiesKHR_fn, MissingFunction> {
        self.clSVMFreeWithPropertiesKHR
            .ok_or(
                MissingFunction::new("clSVMFreeWithPropertiesKHR", "cl_khr_unified_svm"),
            )
    }
    /// Provided by `cl_khr_unified_svm` (experimental).
    #[inline]
    pub fn clGetSVMPointerInfoKHR(
        &self,
    ) -> Result<clGetSVMPointerInfoKHR_fn, MissingFunction> {
        self.clGetSVMPointerInfoKHR
            .ok_or(MissingFunction::new("clGetSVMPointerInfoKHR", "cl_khr_unified_svm"))
    }
    /// Provided by `cl_khr_unified_svm` (experimental).
    #[inline]
    pub fn clGetSVMSuggestedTypeIndexKHR(
        &self,
    ) -> Result<clGetSVMSuggestedTypeIndexKHR_fn, MissingFunction> {
        self.clGetSVMSuggestedTypeIndexKHR
            .ok_or(
                MissingFunction::new(
                    "clGetSVMSuggestedTypeIndexKHR",
                    "cl_khr_unified_svm",
                ),
            )
    }
}

impl core::fmt::Debug for KhrUnifiedSvmFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrUnifiedSvmFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrUnifiedSvmFunctions {
    const NAME: &'static str = "cl_khr_unified_svm";
    const REVISIONS: Option<(cl_version, cl_version)> = Some((
        CL_MAKE_VERSION(0, 9, 0),
        CL_MAKE_VERSION(0, 9, 0),
    ));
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
