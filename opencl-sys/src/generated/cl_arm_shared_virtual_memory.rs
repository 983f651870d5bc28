// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    ExtensionFunctions, MissingFunction, cl_bitfield, cl_bool, cl_command_queue,
    cl_command_type, cl_context, cl_device_info, cl_event, cl_int, cl_kernel,
    cl_map_flags, cl_mem_info, cl_uint, cl_version,
};

/// Provided by `cl_arm_shared_virtual_memory`.
pub type cl_svm_mem_flags_arm = cl_bitfield;

/// Provided by `cl_arm_shared_virtual_memory`.
pub type cl_kernel_exec_info_arm = cl_uint;

/// Provided by `cl_arm_shared_virtual_memory`.
pub type cl_device_svm_capabilities_arm = cl_bitfield;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_CAPABILITIES_ARM: cl_device_info = 0x40B6;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_MEM_USES_SVM_POINTER_ARM: cl_mem_info = 0x40B7;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM: cl_kernel_exec_info_arm = 0x40B8;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM: cl_kernel_exec_info_arm = 0x40B9;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_FREE_ARM: cl_command_type = 0x40BA;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MEMCPY_ARM: cl_command_type = 0x40BB;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MEMFILL_ARM: cl_command_type = 0x40BC;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MAP_ARM: cl_command_type = 0x40BD;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_UNMAP_ARM: cl_command_type = 0x40BE;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 1;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 2;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM: cl_device_svm_capabilities_arm = 4;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_ATOMICS_ARM: cl_device_svm_capabilities_arm = 8;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM: cl_svm_mem_flags_arm = 0x0400;

/// Provided by `cl_arm_shared_virtual_memory`.
pub const CL_MEM_SVM_ATOMICS_ARM: cl_svm_mem_flags_arm = 0x0800;

/// A pointer to `clSVMAllocARM`.
/// Provided by `cl_arm_shared_virtual_memory`.
pub type clSVMAllocARM_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_svm_mem_flags_arm,
    size: usize,
    alignment: cl_uint,
) -> *mut c_void;

/// A pointer to `clSVMFreeARM`.
/// Provided by `cl_arm_shared_virtual_memory`.
pub type clSVMFreeARM_fn = unsafe extern "system" fn(
    context: cl_context,
    svm_pointer: *mut c_void,
);

/// A pointer to `clEnqueueSVMFreeARM`.
/// Provided by `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMFreeARM_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_svm_pointers: cl_uint,
    svm_pointers: *mut *mut c_void,
    pfn_free_func: Option<
        unsafe extern "system" fn(
            queue: cl_command_queue,
            num_svm_pointers: cl_uint,
            svm_pointers: *mut *mut c_void,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueSVMMemcpyARM`.
/// Provided by `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMemcpyARM_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_copy: cl_bool,
    dst_ptr: *mut c_void,
    src_ptr: *const c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueSVMMemFillARM`.
/// Provided by `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMemFillARM_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    pattern: *const c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueSVMMapARM`.
/// Provided by `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMapARM_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_map: cl_bool,
    flags: cl_map_flags,
    svm_ptr: *mut c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueSVMUnmapARM`.
/// Provided by `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMUnmapARM_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clSetKernelArgSVMPointerARM`.
/// Provided by `cl_arm_shared_virtual_memory`.
pub type clSetKernelArgSVMPointerARM_fn = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const c_void,
) -> cl_int;

/// A pointer to `clSetKernelExecInfoARM`.
/// Provided by `cl_arm_shared_virtual_memory`.
pub type clSetKernelExecInfoARM_fn = unsafe extern "system" fn(
    kernel: cl_kernel,
    param_name: cl_kernel_exec_info_arm,
    param_value_size: usize,
    param_value: *const c_void,
) -> cl_int;

/// The functions of `cl_arm_shared_virtual_memory`.
#[derive(Clone, Copy, Default)]
pub struct ArmSharedVirtualMemoryFunctions {
    clSVMAllocARM: Option<clSVMAllocARM_fn>,
    clSVMFreeARM: Option<clSVMFreeARM_fn>,
    clEnqueueSVMFreeARM: Option<clEnqueueSVMFreeARM_fn>,
    clEnqueueSVMMemcpyARM: Option<clEnqueueSVMMemcpyARM_fn>,
    clEnqueueSVMMemFillARM: Option<clEnqueueSVMMemFillARM_fn>,
    clEnqueueSVMMapARM: Option<clEnqueueSVMMapARM_fn>,
    clEnqueueSVMUnmapARM: Option<clEnqueueSVMUnmapARM_fn>,
    clSetKernelArgSVMPointerARM: Option<clSetKernelArgSVMPointerARM_fn>,
    clSetKernelExecInfoARM: Option<clSetKernelExecInfoARM_fn>,
}

impl ArmSharedVirtualMemoryFunctions {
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
                clSVMAllocARM: core::mem::transmute(resolve(c"clSVMAllocARM")),
                clSVMFreeARM: core::mem::transmute(resolve(c"clSVMFreeARM")),
                clEnqueueSVMFreeARM: core::mem::transmute(
                    resolve(c"clEnqueueSVMFreeARM"),
                ),
                clEnqueueSVMMemcpyARM: core::mem::transmute(
                    resolve(c"clEnqueueSVMMemcpyARM"),
                ),
                clEnqueueSVMMemFillARM: core::mem::transmute(
                    resolve(c"clEnqueueSVMMemFillARM"),
                ),
                clEnqueueSVMMapARM: core::mem::transmute(resolve(c"clEnqueueSVMMapARM")),
                clEnqueueSVMUnmapARM: core::mem::transmute(
                    resolve(c"clEnqueueSVMUnmapARM"),
                ),
                clSetKernelArgSVMPointerARM: core::mem::transmute(
                    resolve(c"clSetKernelArgSVMPointerARM"),
                ),
                clSetKernelExecInfoARM: core::mem::transmute(
                    resolve(c"clSetKernelExecInfoARM"),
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
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub fn clSVMAllocARM(&self) -> Result<clSVMAllocARM_fn, MissingFunction> {
        self.clSVMAllocARM
            .ok_or(MissingFunction::new("clSVMAllocARM", "cl_arm_shared_virtual_memory"))
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub fn clSVMFreeARM(&self) -> Result<clSVMFreeARM_fn, MissingFunction> {
        self.clSVMFreeARM
            .ok_or(MissingFunction::new("clSVMFreeARM", "cl_arm_shared_virtual_memory"))
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub fn clEnqueueSVMFreeARM(
        &self,
    ) -> Result<clEnqueueSVMFreeARM_fn, MissingFunction> {
        self.clEnqueueSVMFreeARM
            .ok_or(
                MissingFunction::new(
                    "clEnqueueSVMFreeARM",
                    "cl_arm_shared_virtual_memory",
                ),
            )
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub fn clEnqueueSVMMemcpyARM(
        &self,
    ) -> Result<clEnqueueSVMMemcpyARM_fn, MissingFunction> {
        self.clEnqueueSVMMemcpyARM
            .ok_or(
                MissingFunction::new(
                    "clEnqueueSVMMemcpyARM",
                    "cl_arm_shared_virtual_memory",
                ),
            )
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub fn clEnqueueSVMMemFillARM(
        &self,
    ) -> Result<clEnqueueSVMMemFillARM_fn, MissingFunction> {
        self.clEnqueueSVMMemFillARM
            .ok_or(
                MissingFunction::new(
                    "clEnqueueSVMMemFillARM",
                    "cl_arm_shared_virtual_memory",
                ),
            )
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub fn clEnqueueSVMMapARM(&self) -> Result<clEnqueueSVMMapARM_fn, MissingFunction> {
        self.clEnqueueSVMMapARM
            .ok_or(
                MissingFunction::new(
                    "clEnqueueSVMMapARM",
                    "cl_arm_shared_virtual_memory",
                ),
            )
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub fn clEnqueueSVMUnmapARM(
        &self,
    ) -> Result<clEnqueueSVMUnmapARM_fn, MissingFunction> {
        self.clEnqueueSVMUnmapARM
            .ok_or(
                MissingFunction::new(
                    "clEnqueueSVMUnmapARM",
                    "cl_arm_shared_virtual_memory",
                ),
            )
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub fn clSetKernelArgSVMPointerARM(
        &self,
    ) -> Result<clSetKernelArgSVMPointerARM_fn, MissingFunction> {
        self.clSetKernelArgSVMPointerARM
            .ok_or(
                MissingFunction::new(
                    "clSetKernelArgSVMPointerARM",
                    "cl_arm_shared_virtual_memory",
                ),
            )
    }
    /// Provided by `cl_arm_shared_virtual_memory`.
    #[inline]
    pub fn clSetKernelExecInfoARM(
        &self,
    ) -> Result<clSetKernelExecInfoARM_fn, MissingFunction> {
        self.clSetKernelExecInfoARM
            .ok_or(
                MissingFunction::new(
                    "clSetKernelExecInfoARM",
                    "cl_arm_shared_virtual_memory",
                ),
            )
    }
}

impl core::fmt::Debug for ArmSharedVirtualMemoryFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("ArmSharedVirtualMemoryFunctions").finish_non_exhaustive()
    }
}

impl ExtensionFunctions for ArmSharedVirtualMemoryFunctions {
    const NAME: &'static str = "cl_arm_shared_virtual_memory";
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
