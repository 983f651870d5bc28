// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{CStr, c_void};
use crate::{
    CL_MAKE_VERSION, ExtensionFunctions, MissingFunction, cl_bitfield,
    cl_command_buffer_flags_khr, cl_command_buffer_khr, cl_command_buffer_properties_khr,
    cl_command_buffer_state_khr, cl_command_properties_khr,
    cl_device_command_buffer_capabilities_khr, cl_device_info, cl_int,
    cl_mutable_command_khr, cl_uint, cl_version,
};

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub type cl_command_buffer_update_type_khr = cl_uint;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub type cl_mutable_dispatch_fields_khr = cl_bitfield;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub type cl_mutable_command_info_khr = cl_uint;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub type cl_mutable_dispatch_asserts_khr = cl_bitfield;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_mutable_dispatch_arg_khr {
    /// `cl_uint arg_index` in C.
    pub arg_index: cl_uint,
    /// `size_t arg_size` in C.
    pub arg_size: usize,
    /// `const void* arg_value` in C.
    pub arg_value: *const c_void,
}
impl core::default::Default for cl_mutable_dispatch_arg_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_mutable_dispatch_exec_info_khr {
    /// `cl_uint param_name` in C.
    pub param_name: cl_uint,
    /// `size_t param_value_size` in C.
    pub param_value_size: usize,
    /// `const void* param_value` in C.
    pub param_value: *const c_void,
}
impl core::default::Default for cl_mutable_dispatch_exec_info_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_mutable_dispatch_config_khr {
    /// `cl_mutable_command_khr command` in C.
    pub command: cl_mutable_command_khr,
    /// `cl_uint num_args` in C.
    pub num_args: cl_uint,
    /// `cl_uint num_svm_args` in C.
    pub num_svm_args: cl_uint,
    /// `cl_uint num_exec_infos` in C.
    pub num_exec_infos: cl_uint,
    /// `cl_uint work_dim` in C.
    pub work_dim: cl_uint,
    /// `const cl_mutable_dispatch_arg_khr* arg_list` in C.
    pub arg_list: *const cl_mutable_dispatch_arg_khr,
    /// `const cl_mutable_dispatch_arg_khr* arg_svm_list` in C.
    pub arg_svm_list: *const cl_mutable_dispatch_arg_khr,
    /// `const cl_mutable_dispatch_exec_info_khr* exec_info_list` in C.
    pub exec_info_list: *const cl_mutable_dispatch_exec_info_khr,
    /// `const size_t* global_work_offset` in C.
    pub global_work_offset: *const usize,
    /// `const size_t* global_work_size` in C.
    pub global_work_size: *const usize,
    /// `const size_t* local_work_size` in C.
    pub local_work_size: *const usize,
}
impl core::default::Default for cl_mutable_dispatch_config_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR: cl_command_buffer_flags_khr = 1;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_COMMAND_BUFFER_MUTABLE_KHR: cl_command_buffer_flags_khr = 2;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR: cl_device_command_buffer_capabilities_khr = 4;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_INVALID_MUTABLE_COMMAND_KHR: cl_int = -1141;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: cl_device_info = 0x12B0;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR: cl_command_properties_khr = 0x12B1;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR: cl_mutable_dispatch_fields_khr = 1;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 2;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 4;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_ARGUMENTS_KHR: cl_mutable_dispatch_fields_khr = 8;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_EXEC_INFO_KHR: cl_mutable_dispatch_fields_khr = 16;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: cl_mutable_command_info_khr = 0x12A0;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: cl_mutable_command_info_khr = 0x12A1;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: cl_mutable_command_info_khr = 0x12AD;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: cl_mutable_command_info_khr = 0x12A2;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_KERNEL_KHR: cl_mutable_command_info_khr = 0x12A3;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: cl_mutable_command_info_khr = 0x12A4;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: cl_mutable_command_info_khr = 0x12A5;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A6;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A7;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR: cl_command_buffer_update_type_khr = 0;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_buffer_properties_khr = 0x12B7;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_properties_khr = 0x12B8;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR: cl_mutable_dispatch_asserts_khr = 1;

/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub const CL_COMMAND_BUFFER_STATE_FINALIZED_KHR: cl_command_buffer_state_khr = 2;

/// A pointer to `clUpdateMutableCommandsKHR`.
/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub type clUpdateMutableCommandsKHR_fn = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    num_configs: cl_uint,
    config_types: *const cl_command_buffer_update_type_khr,
    configs: *mut *const c_void,
) -> cl_int;

/// A pointer to `clGetMutableCommandInfoKHR`.
/// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
pub type clGetMutableCommandInfoKHR_fn = unsafe extern "system" fn(
    command: cl_mutable_command_khr,
    param_name: cl_mutable_command_info_khr,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// The functions of `cl_khr_command_buffer_mutable_dispatch`.
/// Described at revision 0.9.5.
/// Experimental; the bindings fit revisions 0.9.2 to 0.9.5.
/// Needs `cl_khr_command_buffer`.
#[derive(Clone, Copy, Default)]
pub struct KhrCommandBufferMutableDispatchFunctions {
    clUpdateMutableCommandsKHR: Option<clUpdateMutableCommandsKHR_fn>,
    clGetMutableCommandInfoKHR: Option<clGetMutableCommandInfoKHR_fn>,
}

impl KhrCommandBufferMutableDispatchFunctions {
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
                clUpdateMutableCommandsKHR: core::mem::transmute(
                    resolve(c"clUpdateMutableCommandsKHR"),
                ),
                clGetMutableCommandInfoKHR: core::mem::transmute(
                    resolve(c"clGetMutableCommandInfoKHR"),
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
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    #[inline]
    pub fn clUpdateMutableCommandsKHR(
        &self,
    ) -> Result<clUpdateMutableCommandsKHR_fn, MissingFunction> {
        self.clUpdateMutableCommandsKHR
            .ok_or(
                MissingFunction::new(
                    "clUpdateMutableCommandsKHR",
                    "cl_khr_command_buffer_mutable_dispatch",
                ),
            )
    }
    /// Provided by `cl_khr_command_buffer_mutable_dispatch` (experimental).
    #[inline]
    pub fn clGetMutableCommandInfoKHR(
        &self,
    ) -> Result<clGetMutableCommandInfoKHR_fn, MissingFunction> {
        self.clGetMutableCommandInfoKHR
            .ok_or(
                MissingFunction::new(
                    "clGetMutableCommandInfoKHR",
                    "cl_khr_command_buffer_mutable_dispatch",
                ),
            )
    }
}

impl core::fmt::Debug for KhrCommandBufferMutableDispatchFunctions {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("KhrCommandBufferMutableDispatchFunctions")
            .finish_non_exhaustive()
    }
}

impl ExtensionFunctions for KhrCommandBufferMutableDispatchFunctions {
    const NAME: &'static str = "cl_khr_command_buffer_mutable_dispatch";
    const REVISIONS: Option<(cl_version, cl_version)> = Some((
        CL_MAKE_VERSION(0, 9, 2),
        CL_MAKE_VERSION(0, 9, 5),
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
