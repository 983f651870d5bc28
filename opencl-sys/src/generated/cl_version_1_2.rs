// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{c_char, c_void};
use crate::{
    cl_bitfield, cl_bool, cl_command_queue, cl_command_type, cl_context,
    cl_context_properties, cl_device_fp_config, cl_device_id, cl_device_info,
    cl_device_type, cl_event, cl_image_format, cl_image_info, cl_int, cl_kernel,
    cl_kernel_info, cl_kernel_work_group_info, cl_map_flags, cl_mem, cl_mem_flags,
    cl_mem_object_type, cl_platform_id, cl_program, cl_program_build_info,
    cl_program_info, cl_uint,
};

/// Provided by OpenCL 1.2.
pub type cl_device_partition_property = isize;

/// Provided by OpenCL 1.2.
pub type cl_device_affinity_domain = cl_bitfield;

/// Provided by OpenCL 1.2.
pub type cl_mem_migration_flags = cl_bitfield;

/// Provided by OpenCL 1.2.
pub type cl_program_binary_type = cl_uint;

/// Provided by OpenCL 1.2.
pub type cl_kernel_arg_info = cl_uint;

/// Provided by OpenCL 1.2.
pub type cl_kernel_arg_address_qualifier = cl_uint;

/// Provided by OpenCL 1.2.
pub type cl_kernel_arg_access_qualifier = cl_uint;

/// Provided by OpenCL 1.2.
pub type cl_kernel_arg_type_qualifier = cl_bitfield;

/// Provided by OpenCL 1.2.
#[repr(C)]
#[derive(Clone, Copy)]
pub union cl_image_desc_anonymous {
    /// `cl_mem buffer` in C.
    pub buffer: cl_mem,
    /// `cl_mem mem_object` in C.
    pub mem_object: cl_mem,
}
impl core::default::Default for cl_image_desc_anonymous {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}
impl core::fmt::Debug for cl_image_desc_anonymous {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("cl_image_desc_anonymous").finish_non_exhaustive()
    }
}

/// Provided by OpenCL 1.2.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_image_desc {
    /// `cl_mem_object_type image_type` in C.
    pub image_type: cl_mem_object_type,
    /// `size_t image_width` in C.
    pub image_width: usize,
    /// `size_t image_height` in C.
    pub image_height: usize,
    /// `size_t image_depth` in C.
    pub image_depth: usize,
    /// `size_t image_array_size` in C.
    pub image_array_size: usize,
    /// `size_t image_row_pitch` in C.
    pub image_row_pitch: usize,
    /// `size_t image_slice_pitch` in C.
    pub image_slice_pitch: usize,
    /// `cl_uint num_mip_levels` in C.
    pub num_mip_levels: cl_uint,
    /// `cl_uint num_samples` in C.
    pub num_samples: cl_uint,
    /// `cl_image_desc_anonymous anonymous` in C.
    pub anonymous: cl_image_desc_anonymous,
}
impl core::default::Default for cl_image_desc {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// The program did not compile; its build log says why.
/// Provided by OpenCL 1.2.
pub const CL_COMPILE_PROGRAM_FAILURE: cl_int = -15;

/// The device has no linker.
/// Provided by OpenCL 1.2.
pub const CL_LINKER_NOT_AVAILABLE: cl_int = -16;

/// The programs did not link.
/// Provided by OpenCL 1.2.
pub const CL_LINK_PROGRAM_FAILURE: cl_int = -17;

/// The device could not be split further.
/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PARTITION_FAILED: cl_int = -18;

/// The driver kept no names or types for the kernel's parameters.
/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_INFO_NOT_AVAILABLE: cl_int = -19;

/// The image's description is malformed.
/// Provided by OpenCL 1.2.
pub const CL_INVALID_IMAGE_DESCRIPTOR: cl_int = -65;

/// The compiler does not accept the options.
/// Provided by OpenCL 1.2.
pub const CL_INVALID_COMPILER_OPTIONS: cl_int = -66;

/// The linker does not accept the options.
/// Provided by OpenCL 1.2.
pub const CL_INVALID_LINKER_OPTIONS: cl_int = -67;

/// The counts ask for more sub-devices or compute units than there are.
/// Provided by OpenCL 1.2.
pub const CL_INVALID_DEVICE_PARTITION_COUNT: cl_int = -68;

/// Provided by OpenCL 1.2.
pub const CL_COMMAND_BARRIER: cl_command_type = 0x1205;

/// Provided by OpenCL 1.2.
pub const CL_COMMAND_MIGRATE_MEM_OBJECTS: cl_command_type = 0x1206;

/// Provided by OpenCL 1.2.
pub const CL_COMMAND_FILL_BUFFER: cl_command_type = 0x1207;

/// Provided by OpenCL 1.2.
pub const CL_COMMAND_FILL_IMAGE: cl_command_type = 0x1208;

/// Provided by OpenCL 1.2.
pub const CL_BLOCKING: cl_bool = 1;

/// Provided by OpenCL 1.2.
pub const CL_NON_BLOCKING: cl_bool = 0;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_TYPE_CUSTOM: cl_device_type = 16;

/// Empty where the device has no `double`.
/// Provided by OpenCL 1.2 or `cl_khr_fp64`.
pub const CL_DEVICE_DOUBLE_FP_CONFIG: cl_device_info = 0x1032;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_LINKER_AVAILABLE: cl_device_info = 0x103E;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_BUILT_IN_KERNELS: cl_device_info = 0x103F;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: cl_device_info = 0x1040;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: cl_device_info = 0x1041;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PARENT_DEVICE: cl_device_info = 0x1042;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PARTITION_MAX_SUB_DEVICES: cl_device_info = 0x1043;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PARTITION_PROPERTIES: cl_device_info = 0x1044;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PARTITION_AFFINITY_DOMAIN: cl_device_info = 0x1045;

/// The list that made this sub-device, counts included; empty for a whole device.
/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PARTITION_TYPE: cl_device_info = 0x1046;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_REFERENCE_COUNT: cl_device_info = 0x1047;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: cl_device_info = 0x1048;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PRINTF_BUFFER_SIZE: cl_device_info = 0x1049;

/// Provided by OpenCL 1.2.
pub const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: cl_device_fp_config = 128;

/// Provided by OpenCL 1.2.
pub const CL_CONTEXT_INTEROP_USER_SYNC: cl_context_properties = 0x1085;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PARTITION_EQUALLY: cl_device_partition_property = 0x1086;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_COUNTS: cl_device_partition_property = 0x1087;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END: cl_device_partition_property = 0;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: cl_device_partition_property = 0x1088;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_NUMA: cl_device_affinity_domain = 1;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE: cl_device_affinity_domain = 2;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE: cl_device_affinity_domain = 4;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE: cl_device_affinity_domain = 8;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE: cl_device_affinity_domain = 16;

/// Provided by OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE: cl_device_affinity_domain = 32;

/// Provided by OpenCL 1.2.
pub const CL_MEM_HOST_WRITE_ONLY: cl_mem_flags = 128;

/// Provided by OpenCL 1.2.
pub const CL_MEM_HOST_READ_ONLY: cl_mem_flags = 0x0100;

/// Provided by OpenCL 1.2.
pub const CL_MEM_HOST_NO_ACCESS: cl_mem_flags = 0x0200;

/// Provided by OpenCL 1.2.
pub const CL_MIGRATE_MEM_OBJECT_HOST: cl_mem_migration_flags = 1;

/// Provided by OpenCL 1.2.
pub const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED: cl_mem_migration_flags = 2;

/// Provided by OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE2D_ARRAY: cl_mem_object_type = 0x10F3;

/// Provided by OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D: cl_mem_object_type = 0x10F4;

/// Provided by OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D_ARRAY: cl_mem_object_type = 0x10F5;

/// Provided by OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D_BUFFER: cl_mem_object_type = 0x10F6;

/// Provided by OpenCL 1.2.
pub const CL_IMAGE_ARRAY_SIZE: cl_image_info = 0x1117;

/// Provided by OpenCL 1.2.
pub const CL_IMAGE_NUM_MIP_LEVELS: cl_image_info = 0x1119;

/// Provided by OpenCL 1.2.
pub const CL_IMAGE_NUM_SAMPLES: cl_image_info = 0x111A;

/// Provided by OpenCL 1.2.
pub const CL_MAP_WRITE_INVALIDATE_REGION: cl_map_flags = 4;

/// Provided by OpenCL 1.2.
pub const CL_PROGRAM_NUM_KERNELS: cl_program_info = 0x1167;

/// Provided by OpenCL 1.2.
pub const CL_PROGRAM_KERNEL_NAMES: cl_program_info = 0x1168;

/// Provided by OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE: cl_program_build_info = 0x1184;

/// Provided by OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_NONE: cl_program_binary_type = 0;

/// Provided by OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: cl_program_binary_type = 1;

/// Provided by OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_LIBRARY: cl_program_binary_type = 2;

/// Provided by OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_EXECUTABLE: cl_program_binary_type = 4;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ATTRIBUTES: cl_kernel_info = 0x1195;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_QUALIFIER: cl_kernel_arg_info = 0x1196;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_QUALIFIER: cl_kernel_arg_info = 0x1197;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_NAME: cl_kernel_arg_info = 0x1198;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_QUALIFIER: cl_kernel_arg_info = 0x1199;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_NAME: cl_kernel_arg_info = 0x119A;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_GLOBAL: cl_kernel_arg_address_qualifier = 0x119B;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_LOCAL: cl_kernel_arg_address_qualifier = 0x119C;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_CONSTANT: cl_kernel_arg_address_qualifier = 0x119D;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_PRIVATE: cl_kernel_arg_address_qualifier = 0x119E;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_READ_ONLY: cl_kernel_arg_access_qualifier = 0x11A0;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_WRITE_ONLY: cl_kernel_arg_access_qualifier = 0x11A1;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_READ_WRITE: cl_kernel_arg_access_qualifier = 0x11A2;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_NONE: cl_kernel_arg_access_qualifier = 0x11A3;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_NONE: cl_kernel_arg_type_qualifier = 0;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_CONST: cl_kernel_arg_type_qualifier = 1;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_RESTRICT: cl_kernel_arg_type_qualifier = 2;

/// Provided by OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_VOLATILE: cl_kernel_arg_type_qualifier = 4;

/// Only for a built-in kernel.
/// Provided by OpenCL 1.2.
pub const CL_KERNEL_GLOBAL_WORK_SIZE: cl_kernel_work_group_info = 0x11B5;

/// Provided by OpenCL 1.2.
/// Deprecated since OpenCL 2.0.
pub const CL_IMAGE_BUFFER: cl_image_info = 0x1118;

/// A pointer to `clCreateSubDevices`.
/// Provided by OpenCL 1.2.
pub type clCreateSubDevices_fn = unsafe extern "system" fn(
    in_device: cl_device_id,
    properties: *const cl_device_partition_property,
    num_devices: cl_uint,
    out_devices: *mut cl_device_id,
    num_devices_ret: *mut cl_uint,
) -> cl_int;

/// A pointer to `clRetainDevice`.
/// Provided by OpenCL 1.2.
pub type clRetainDevice_fn = unsafe extern "system" fn(device: cl_device_id) -> cl_int;

/// A pointer to `clReleaseDevice`.
/// Provided by OpenCL 1.2.
pub type clReleaseDevice_fn = unsafe extern "system" fn(device: cl_device_id) -> cl_int;

/// A pointer to `clCreateImage`.
/// Provided by OpenCL 1.2.
pub type clCreateImage_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clCreateProgramWithBuiltInKernels`.
/// Provided by OpenCL 1.2.
pub type clCreateProgramWithBuiltInKernels_fn = unsafe extern "system" fn(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    kernel_names: *const c_char,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// A pointer to `clCompileProgram`.
/// Provided by OpenCL 1.2.
pub type clCompileProgram_fn = unsafe extern "system" fn(
    program: cl_program,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const c_char,
    num_input_headers: cl_uint,
    input_headers: *const cl_program,
    header_include_names: *mut *const c_char,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// A pointer to `clLinkProgram`.
/// Provided by OpenCL 1.2.
pub type clLinkProgram_fn = unsafe extern "system" fn(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const c_char,
    num_input_programs: cl_uint,
    input_programs: *const cl_program,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// A pointer to `clUnloadPlatformCompiler`.
/// Provided by OpenCL 1.2.
pub type clUnloadPlatformCompiler_fn = unsafe extern "system" fn(
    platform: cl_platform_id,
) -> cl_int;

/// A pointer to `clGetKernelArgInfo`.
/// Provided by OpenCL 1.2.
pub type clGetKernelArgInfo_fn = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    param_name: cl_kernel_arg_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clEnqueueFillBuffer`.
/// Provided by OpenCL 1.2.
pub type clEnqueueFillBuffer_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    pattern: *const c_void,
    pattern_size: usize,
    offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueFillImage`.
/// Provided by OpenCL 1.2.
pub type clEnqueueFillImage_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    fill_color: *const c_void,
    origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueMigrateMemObjects`.
/// Provided by OpenCL 1.2.
pub type clEnqueueMigrateMemObjects_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueMarkerWithWaitList`.
/// Provided by OpenCL 1.2.
pub type clEnqueueMarkerWithWaitList_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueBarrierWithWaitList`.
/// Provided by OpenCL 1.2.
pub type clEnqueueBarrierWithWaitList_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clGetExtensionFunctionAddressForPlatform`.
/// Provided by OpenCL 1.2.
pub type clGetExtensionFunctionAddressForPlatform_fn = unsafe extern "system" fn(
    platform: cl_platform_id,
    func_name: *const c_char,
) -> *mut c_void;
