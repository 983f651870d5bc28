// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::c_void;
use crate::{cl_mem_ext_host_ptr, cl_uint};

/// Provided by `cl_qcom_ion_host_ptr`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_mem_ion_host_ptr {
    /// `cl_mem_ext_host_ptr ext_host_ptr` in C.
    pub ext_host_ptr: cl_mem_ext_host_ptr,
    /// `int ion_filedesc` in C.
    pub ion_filedesc: i32,
    /// `void* ion_hostptr` in C.
    pub ion_hostptr: *mut c_void,
}
impl core::default::Default for cl_mem_ion_host_ptr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_qcom_ion_host_ptr`.
pub const CL_MEM_ION_HOST_PTR_QCOM: cl_uint = 0x40A8;
