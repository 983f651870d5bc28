// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::c_void;
use crate::{
    cl_channel_type, cl_command_queue, cl_command_queue_info, cl_context, cl_device_id,
    cl_device_info, cl_event, cl_int, cl_kernel, cl_mem_migration_flags,
    cl_platform_info, cl_program, cl_program_info, cl_uint, cl_ulong,
};

/// Provided by OpenCL 2.1 or `cl_khr_subgroups`.
pub type cl_kernel_sub_group_info = cl_uint;

/// Zero where device and host clocks cannot be compared.
/// Provided by OpenCL 2.1.
pub const CL_PLATFORM_HOST_TIMER_RESOLUTION: cl_platform_info = 0x0905;

/// The intermediate languages that the device takes, such as `SPIR-V_1.2`.
/// Provided by OpenCL 2.1.
pub const CL_DEVICE_IL_VERSION: cl_device_info = 0x105B;

/// Zero where the device has no subgroups.
/// Provided by OpenCL 2.1.
pub const CL_DEVICE_MAX_NUM_SUB_GROUPS: cl_device_info = 0x105C;

/// Provided by OpenCL 2.1.
pub const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: cl_device_info = 0x105D;

/// Provided by OpenCL 2.1.
pub const CL_QUEUE_DEVICE_DEFAULT: cl_command_queue_info = 0x1095;

/// Provided by OpenCL 2.1.
pub const CL_UNORM_INT_101010_2: cl_channel_type = 0x10E0;

/// Provided by OpenCL 2.1.
pub const CL_PROGRAM_IL: cl_program_info = 0x1169;

/// Provided by OpenCL 2.1.
pub const CL_KERNEL_MAX_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11B9;

/// Provided by OpenCL 2.1.
pub const CL_KERNEL_COMPILE_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11BA;

/// Provided by OpenCL 2.1.
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2033;

/// Provided by OpenCL 2.1.
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2034;

/// Provided by OpenCL 2.1.
pub const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: cl_kernel_sub_group_info = 0x11B8;

/// A pointer to `clSetDefaultDeviceCommandQueue`.
/// Provided by OpenCL 2.1.
pub type clSetDefaultDeviceCommandQueue_fn = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    command_queue: cl_command_queue,
) -> cl_int;

/// A pointer to `clGetDeviceAndHostTimer`.
/// Provided by OpenCL 2.1.
pub type clGetDeviceAndHostTimer_fn = unsafe extern "system" fn(
    device: cl_device_id,
    device_timestamp: *mut cl_ulong,
    host_timestamp: *mut cl_ulong,
) -> cl_int;

/// A pointer to `clGetHostTimer`.
/// Provided by OpenCL 2.1.
pub type clGetHostTimer_fn = unsafe extern "system" fn(
    device: cl_device_id,
    host_timestamp: *mut cl_ulong,
) -> cl_int;

/// A pointer to `clCreateProgramWithIL`.
/// Provided by OpenCL 2.1.
pub type clCreateProgramWithIL_fn = unsafe extern "system" fn(
    context: cl_context,
    il: *const c_void,
    length: usize,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// A pointer to `clCloneKernel`.
/// Provided by OpenCL 2.1.
pub type clCloneKernel_fn = unsafe extern "system" fn(
    source_kernel: cl_kernel,
    errcode_ret: *mut cl_int,
) -> cl_kernel;

/// A pointer to `clGetKernelSubGroupInfo`.
/// Provided by OpenCL 2.1.
pub type clGetKernelSubGroupInfo_fn = unsafe extern "system" fn(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const c_void,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clEnqueueSVMMigrateMem`.
/// Provided by OpenCL 2.1.
pub type clEnqueueSVMMigrateMem_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_svm_pointers: cl_uint,
    svm_pointers: *mut *const c_void,
    sizes: *const usize,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;
