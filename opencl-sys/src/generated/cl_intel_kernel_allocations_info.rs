// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::c_void;
use crate::{cl_int, cl_kernel_work_group_info, cl_unified_shared_memory_type_intel};

/// Provided by `cl_intel_kernel_allocations_info`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_kernel_allocation_info_intel {
    /// `void* base` in C.
    pub base: *mut c_void,
    /// `size_t size` in C.
    pub size: usize,
    /// `cl_unified_shared_memory_type_intel type` in C.
    pub r#type: cl_unified_shared_memory_type_intel,
    /// `cl_int arg_index` in C.
    pub arg_index: cl_int,
}
impl core::default::Default for cl_kernel_allocation_info_intel {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_intel_kernel_allocations_info`.
pub const CL_KERNEL_ALLOCATIONS_INFO_INTEL: cl_kernel_work_group_info = 0x425A;
