// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    CL_MAKE_VERSION, ExtensionFunctions, MissingFunction, cl_bitfield, cl_bool,
    cl_command_queue, cl_command_type, cl_context, cl_device_id, cl_device_info,
    cl_event, cl_int, cl_kernel, cl_kernel_exec_info, cl_mem_migration_flags,
    cl_properties, cl_uint, cl_version,
};

/// Provided by `cl_intel_unified_shared_memory`.
pub type cl_device_unified_shared_memory_capabilities_intel = cl_bitfield;

/// Provided by `cl_intel_unified_shared_memory` or `cl_intel_create_buffer_with_properties`.
pub type cl_mem_properties_intel = cl_properties;

/// Provided by `cl_intel_unified_shared_memory`.
pub type cl_mem_alloc_flags_intel = cl_bitfield;

/// Provided by `cl_intel_unified_shared_memory`.
pub type cl_mem_info_intel = cl_uint;

/// Provided by `cl_intel_unified_shared_memory` or `cl_intel_kernel_allocations_info`.
pub type cl_unified_shared_memory_type_intel = cl_uint;

/// Provided by `cl_intel_unified_shared_memory`.
pub type cl_mem_advice_intel = cl_uint;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4190;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4191;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4192;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4193;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4194;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 1;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 2;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 4;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 8;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_FLAGS_INTEL: cl_mem_properties_intel = 0x4195;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_WRITE_COMBINED_INTEL: cl_mem_alloc_flags_intel = 1;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL: cl_mem_alloc_flags_intel = 2;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL: cl_mem_alloc_flags_intel = 4;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_TYPE_INTEL: cl_mem_info_intel = 0x419A;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_BASE_PTR_INTEL: cl_mem_info_intel = 0x419B;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_SIZE_INTEL: cl_mem_info_intel = 0x419C;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_DEVICE_INTEL: cl_mem_info_intel = 0x419D;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_UNKNOWN_INTEL: cl_unified_shared_memory_type_intel = 0x4196;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_HOST_INTEL: cl_unified_shared_memory_type_intel = 0x4197;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_DEVICE_INTEL: cl_unified_shared_memory_type_intel = 0x4198;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_SHARED_INTEL: cl_unified_shared_memory_type_intel = 0x4199;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL: cl_kernel_exec_info = 0x4200;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL: cl_kernel_exec_info = 0x4201;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL: cl_kernel_exec_info = 0x4202;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL: cl_kernel_exec_info = 0x4203;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMFILL_INTEL: cl_command_type = 0x4204;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMCPY_INTEL: cl_command_type = 0x4205;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MIGRATEMEM_INTEL: cl_command_type = 0x4206;

/// Provided by `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMADVISE_INTEL: cl_command_type = 0x4207;

/// A pointer to `clHostMemAllocINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub type clHostMemAllocINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties_intel,
    size: usize,
    alignment: cl_uint,
    errcode_ret: *mut cl_int,
) -> *mut c_void;

/// A pointer to `clDeviceMemAllocINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub type clDeviceMemAllocINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_mem_properties_intel,
    size: usize,
    alignment: cl_uint,
    errcode_ret: *mut cl_int,
) -> *mut c_void;

/// A pointer to `clSharedMemAllocINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub type clSharedMemAllocINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_mem_properties_intel,
    size: usize,
    alignment: cl_uint,
    errcode_ret: *mut cl_int,
) -> *mut c_void;

/// A pointer to `clMemFreeINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub type clMemFreeINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    ptr: *mut c_void,
) -> cl_int;

/// A pointer to `clMemBlockingFreeINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub type clMemBlockingFreeINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    ptr: *mut c_void,
) -> cl_int;

/// A pointer to `clGetMemAllocInfoINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub type clGetMemAllocInfoINTEL_fn = unsafe extern "system" fn(
    context: cl_context,
    ptr: *const c_void,
    param_name: cl_mem_info_intel,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clSetKernelArgMemPointerINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub type clSetKernelArgMemPointerINTEL_fn = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const c_void,
) -> cl_int;

/// A pointer to `clEnqueueMemFillINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub type clEnqueueMemFillINTEL_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    dst_ptr: *mut c_void,
    pattern: *const c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueMemcpyINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub type clEnqueueMemcpyINTEL_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking: cl_bool,
    dst_ptr: *mut c_void,
    src_ptr: *const c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueMemAdviseINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
pub type clEnqueueMemAdviseINTEL_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    ptr: *const c_void,
    size: usize,
    advice: cl_mem_advice_intel,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueMigrateMemINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
/// Needs OpenCL 1.2.
pub type clEnqueueMigrateMemINTEL_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    ptr: *const c_void,
    size: usize,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueMemsetINTEL`.
/// Provided by `cl_intel_unified_shared_memory`.
/// Deprecated in favour of `clEnqueueMemFillINTEL`.
pub type clEnqueueMemsetINTEL_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    dst_ptr: *mut c_void,
    value: cl_int,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// The functions of `cl_intel_unified_shared_memory`.
/// Described at revision 1.1.0.
#[derive(Clone, Copy, Default)]
pub struct IntelUnifiedSharedMemoryFunctions {
    clHostMemAllocINTEL: Option<clHostMemAllocINTEL_fn>,
    clDeviceMemAllocINTEL: Option<clDeviceMemAllocINTEL_fn>,
    clSharedMemAllocINTEL: Option<clSharedMemAllocINTEL_fn>,
    clMemFreeINTEL: Option<clMemFreeINTEL_fn>,
    clMemBlockingFreeINTEL: Option<clMemBlockingFreeINTEL_fn>,
    clGetMemAllocInfoINTEL: Option<clGetMemAllocInfoINTEL_fn>,
    clSetKernelArgMemPointerINTEL: Option<clSetKernelArgMemPointerINTEL_fn>,
    clEnqueueMemFillINTEL: Option<clEnqueueMemFillINTEL_fn>,
    clEnqueueMemcpyINTEL: Option<clEnqueueMemcpyINTEL_fn>,
    clEnqueueMemAdviseINTEL: Option<clEnqueueMemAdviseINTEL_fn>,
    clEnqueueMigrateMemINTEL: Option<clEnqueueMigrateMemINTEL_fn>,
    clEnqueueMemsetINTEL: Option<clEnqueueMemsetINTEL_fn>,
}

impl IntelUnifiedSharedMemoryFunctions {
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
                clHostMemAllocINTEL: core::mem::transmute(
                    resolve(c"clHostMemAllocINTEL"),
                ),
                clDeviceMemAllocINTEL: core::mem::transmute(
                    resolve(c"clDeviceMemAllocINTEL"),
                ),
                clSharedMemAllocINTEL: core::mem::transmute(
                    resolve(c"clSharedMemAllocINTEL"),
                ),
                clMemFreeINTEL: core::mem::transmute(resolve(c"clMemFreeINTEL")),
                clMemBlockingFreeINTEL: core::mem::transmute(
                    resolve(c"clMemBlockingFreeINTEL"),
                ),
                clGetMemAllocInfoINTEL: core::mem::transmute(
                    resolve(c"clGetMemAllocInfoINTEL"),
                ),
                clSetKernelArgMemPointerINTEL: core::mem::transmute(
                    resolve(c"clSetKernelArgMemPointerINTEL"),
                ),
                clEnqueueMemFillINTEL: core::mem::transmute(
                    resolve(c"clEnqueueMemFillINTEL"),
                ),
                clEnqueueMemcpyINTEL: core::mem::transmute(
                    resolve(c"clEnqueueMemcpyINTEL"),
                ),
                clEnqueueMemAdviseINTEL: core::mem::transmute(
                    resolve(c"clEnqueueMemAdviseINTEL"),
                ),
                clEnqueueMigrateMemINTEL: core::mem::transmute(
                    resolve(c"clEnqueueMigrateMemINTEL"),
                ),
                clEnqueueMemsetINTEL: core::mem::transmute(
                    resolve(c"clEnqueueMemsetINTEL"),
                ),
            }
        }
    }
    /// Drops the functions that need a later OpenCL than `version`.
    #[inline]
    #[must_use]
    pub fn limited_to(mut self, version: cl_version) -> Self {
        if version < CL_MAKE_VERSION(1, 2, 0) {
            self.clEnqueueMigrateMemINTEL = None;
        }
        self
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub fn clHostMemAllocINTEL(
        &self,
    ) -> Result<clHostMemAllocINTEL_fn, MissingFunction> {
        self.clHostMemAllocINTEL
            .ok_or(
                MissingFunction::new(
                    "clHostMemAllocINTEL",
                    "cl_intel_unified_shared_memory",
                ),
            )
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub fn clDeviceMemAllocINTEL(
        &self,
    ) -> Result<clDeviceMemAllocINTEL_fn, MissingFunction> {
        self.clDeviceMemAllocINTEL
            .ok_or(
                MissingFunction::new(
                    "clDeviceMemAllocINTEL",
                    "cl_intel_unified_shared_memory",
                ),
            )
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub fn clSharedMemAllocINTEL(
        &self,
    ) -> Result<clSharedMemAllocINTEL_fn, MissingFunction> {
        self.clSharedMemAllocINTEL
            .ok_or(
                MissingFunction::new(
                    "clSharedMemAllocINTEL",
                    "cl_intel_unified_shared_memory",
                ),
            )
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub fn clMemFreeINTEL(&self) -> Result<clMemFreeINTEL_fn, MissingFunction> {
        self.clMemFreeINTEL
            .ok_or(
                MissingFunction::new("clMemFreeINTEL", "cl_intel_unified_shared_memory"),
            )
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub fn clMemBlockingFreeINTEL(
        &self,
    ) -> Result<clMemBlockingFreeINTEL_fn, MissingFunction> {
        self.clMemBlockingFreeINTEL
            .ok_or(
                MissingFunction::new(
                    "clMemBlockingFreeINTEL",
                    "cl_intel_unified_shared_memory",
                ),
            )
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub fn clGetMemAllocInfoINTEL(
        &self,
    ) -> Result<clGetMemAllocInfoINTEL_fn, MissingFunction> {
        self.clGetMemAllocInfoINTEL
            .ok_or(
                MissingFunction::new(
                    "clGetMemAllocInfoINTEL",
                    "cl_intel_unified_shared_memory",
                ),
            )
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub fn clSetKernelArgMemPointerINTEL(
        &self,
    ) -> Result<clSetKernelArgMemPointerINTEL_fn, MissingFunction> {
        self.clSetKernelArgMemPointerINTEL
            .ok_or(
                MissingFunction::new(
                    "clSetKernelArgMemPointerINTEL",
                    "cl_intel_unified_shared_memory",
                ),
            )
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub fn clEnqueueMemFillINTEL(
        &self,
    ) -> Result<clEnqueueMemFillINTEL_fn, MissingFunction> {
        self.clEnqueueMemFillINTEL
            .ok_or(
                MissingFunction::new(
                    "clEnqueueMemFillINTEL",
                    "cl_intel_unified_shared_memory",
                ),
            )
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub fn clEnqueueMemcpyINTEL(
        &self,
    ) -> Result<clEnqueueMemcpyINTEL_fn, MissingFunction> {
        self.clEnqueueMemcpyINTEL
            .ok_or(
                MissingFunction::new(
                    "clEnqueueMemcpyINTEL",
                    "cl_intel_unified_shared_memory",
                ),
            )
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    #[inline]
    pub fn clEnqueueMemAdviseINTEL(
        &self,
    ) -> Result<clEnqueueMemAdviseINTEL_fn, MissingFunction> {
        self.clEnqueueMemAdviseINTEL
            .ok_or(
                MissingFunction::new(
                    "clEnqueueMemAdviseINTEL",
                    "cl_intel_unified_shared_memory",
                ),
            )
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    /// Needs OpenCL 1.2.
    #[inline]
    pub fn clEnqueueMigrateMemINTEL(
        &self,
    ) -> Result<clEnqueueMigrateMemINTEL_fn, MissingFunction> {
        self.clEnqueueMigrateMemINTEL
            .ok_or(
                MissingFunction::new(
                    "clEnqueueMigrateMemINTEL",
                    "cl_intel_unified_shared_memory and OpenCL 1.2",
                ),
            )
    }
    /// Provided by `cl_intel_unified_shared_memory`.
    /// Deprecated in favour of `clEnqueueMemFillINTEL`.
    #[inline]
    pub fn clEnqueueMemsetINTEL(
        &self,
    ) -> Result<clEnqueueMemsetINTEL_fn, MissingFunction> {
        self.clEnqueueMemsetINTEL
            .ok_or(
                MissingFunction::new(
                    "clEnqueueMemsetINTEL",
                    "cl_intel_unified_shared_memory",
                ),
            )
    }
}

impl core::fmt::Debug for IntelUnifiedSharedMemoryFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("IntelUnifiedSharedMemoryFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for IntelUnifiedSharedMemoryFunctions {
    const NAME: &'static str = "cl_intel_unified_shared_memory";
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
