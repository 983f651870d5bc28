// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::c_void;
use crate::{
    cl_bitfield, cl_bool, cl_channel_order, cl_command_queue, cl_command_queue_info,
    cl_command_queue_properties, cl_command_type, cl_context, cl_device_id,
    cl_device_info, cl_event, cl_int, cl_kernel, cl_kernel_arg_type_qualifier,
    cl_map_flags, cl_mem, cl_mem_flags, cl_mem_info, cl_mem_object_type,
    cl_profiling_info, cl_program_build_info, cl_properties, cl_sampler, cl_sampler_info,
    cl_uint,
};

/// Provided by OpenCL 2.0.
pub type cl_device_svm_capabilities = cl_bitfield;

/// Provided by OpenCL 2.0.
pub type cl_queue_properties = cl_properties;

/// Provided by OpenCL 2.0.
pub type cl_svm_mem_flags = cl_bitfield;

/// Provided by OpenCL 2.0.
pub type cl_pipe_properties = isize;

/// Provided by OpenCL 2.0.
pub type cl_pipe_info = cl_uint;

/// Provided by OpenCL 2.0.
pub type cl_sampler_properties = cl_properties;

/// Provided by OpenCL 2.0.
pub type cl_kernel_exec_info = cl_uint;

/// The pipe's packet size or count is zero or too large.
/// Provided by OpenCL 2.0.
pub const CL_INVALID_PIPE_SIZE: cl_int = -69;

/// The handle is not an on-device queue.
/// Provided by OpenCL 2.0.
pub const CL_INVALID_DEVICE_QUEUE: cl_int = -70;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: cl_device_info = 0x102A;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT: cl_device_info = 0x104A;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: cl_device_info = 0x104B;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: cl_device_info = 0x104C;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: cl_device_info = 0x104D;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: cl_device_info = 0x104E;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: cl_device_info = 0x104F;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: cl_device_info = 0x1050;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_MAX_ON_DEVICE_QUEUES: cl_device_info = 0x1051;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_MAX_ON_DEVICE_EVENTS: cl_device_info = 0x1052;

/// Empty where the device has no shared virtual memory.
/// Provided by OpenCL 2.0.
pub const CL_DEVICE_SVM_CAPABILITIES: cl_device_info = 0x1053;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: cl_device_info = 0x1054;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_MAX_PIPE_ARGS: cl_device_info = 0x1055;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: cl_device_info = 0x1056;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_PIPE_MAX_PACKET_SIZE: cl_device_info = 0x1057;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: cl_device_info = 0x1058;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: cl_device_info = 0x1059;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: cl_device_info = 0x105A;

/// Provided by OpenCL 2.0.
pub const CL_QUEUE_ON_DEVICE: cl_command_queue_properties = 4;

/// Provided by OpenCL 2.0.
pub const CL_QUEUE_ON_DEVICE_DEFAULT: cl_command_queue_properties = 8;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER: cl_device_svm_capabilities = 1;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER: cl_device_svm_capabilities = 2;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM: cl_device_svm_capabilities = 4;

/// Provided by OpenCL 2.0.
pub const CL_DEVICE_SVM_ATOMICS: cl_device_svm_capabilities = 8;

/// Provided by OpenCL 2.0.
pub const CL_QUEUE_SIZE: cl_command_queue_info = 0x1094;

/// Provided by OpenCL 2.0.
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER: cl_mem_flags = 0x0400;

/// Provided by OpenCL 2.0.
pub const CL_MEM_SVM_ATOMICS: cl_mem_flags = 0x0800;

/// Provided by OpenCL 2.0.
pub const CL_MEM_KERNEL_READ_AND_WRITE: cl_mem_flags = 0x1000;

/// Provided by OpenCL 2.0 or `cl_khr_depth_images`.
pub const CL_DEPTH: cl_channel_order = 0x10BD;

/// Provided by OpenCL 2.0.
pub const CL_sRGB: cl_channel_order = 0x10BF;

/// Provided by OpenCL 2.0.
pub const CL_sRGBx: cl_channel_order = 0x10C0;

/// Provided by OpenCL 2.0.
pub const CL_sRGBA: cl_channel_order = 0x10C1;

/// Provided by OpenCL 2.0.
pub const CL_sBGRA: cl_channel_order = 0x10C2;

/// Provided by OpenCL 2.0.
pub const CL_ABGR: cl_channel_order = 0x10C3;

/// Provided by OpenCL 2.0.
pub const CL_MEM_OBJECT_PIPE: cl_mem_object_type = 0x10F7;

/// Provided by OpenCL 2.0.
pub const CL_MEM_USES_SVM_POINTER: cl_mem_info = 0x1109;

/// Provided by OpenCL 2.0.
pub const CL_PIPE_PACKET_SIZE: cl_pipe_info = 0x1120;

/// Provided by OpenCL 2.0.
pub const CL_PIPE_MAX_PACKETS: cl_pipe_info = 0x1121;

/// Provided by OpenCL 2.0.
pub const CL_SAMPLER_MIP_FILTER_MODE: cl_sampler_info = 0x1155;

/// Provided by OpenCL 2.0.
pub const CL_SAMPLER_LOD_MIN: cl_sampler_info = 0x1156;

/// Provided by OpenCL 2.0.
pub const CL_SAMPLER_LOD_MAX: cl_sampler_info = 0x1157;

/// Provided by OpenCL 2.0.
pub const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: cl_program_build_info = 0x1185;

/// Provided by OpenCL 2.0.
pub const CL_KERNEL_ARG_TYPE_PIPE: cl_kernel_arg_type_qualifier = 8;

/// Provided by OpenCL 2.0.
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS: cl_kernel_exec_info = 0x11B6;

/// Provided by OpenCL 2.0.
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM: cl_kernel_exec_info = 0x11B7;

/// Provided by OpenCL 2.0.
pub const CL_COMMAND_SVM_FREE: cl_command_type = 0x1209;

/// Provided by OpenCL 2.0.
pub const CL_COMMAND_SVM_MEMCPY: cl_command_type = 0x120A;

/// Provided by OpenCL 2.0.
pub const CL_COMMAND_SVM_MEMFILL: cl_command_type = 0x120B;

/// Provided by OpenCL 2.0.
pub const CL_COMMAND_SVM_MAP: cl_command_type = 0x120C;

/// Provided by OpenCL 2.0.
pub const CL_COMMAND_SVM_UNMAP: cl_command_type = 0x120D;

/// Provided by OpenCL 2.0.
pub const CL_PROFILING_COMMAND_COMPLETE: cl_profiling_info = 0x1284;

/// A pointer to `clCreateCommandQueueWithProperties`.
/// Provided by OpenCL 2.0.
pub type clCreateCommandQueueWithProperties_fn = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue;

/// A pointer to `clCreatePipe`.
/// Provided by OpenCL 2.0.
pub type clCreatePipe_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    pipe_packet_size: cl_uint,
    pipe_max_packets: cl_uint,
    properties: *const cl_pipe_properties,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clGetPipeInfo`.
/// Provided by OpenCL 2.0.
pub type clGetPipeInfo_fn = unsafe extern "system" fn(
    pipe: cl_mem,
    param_name: cl_pipe_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to `clSVMAlloc`.
/// Provided by OpenCL 2.0.
pub type clSVMAlloc_fn = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_svm_mem_flags,
    size: usize,
    alignment: cl_uint,
) -> *mut c_void;

/// A pointer to `clSVMFree`.
/// Provided by OpenCL 2.0.
pub type clSVMFree_fn = unsafe extern "system" fn(
    context: cl_context,
    svm_pointer: *mut c_void,
);

/// A pointer to `clCreateSamplerWithProperties`.
/// Provided by OpenCL 2.0.
pub type clCreateSamplerWithProperties_fn = unsafe extern "system" fn(
    context: cl_context,
    sampler_properties: *const cl_sampler_properties,
    errcode_ret: *mut cl_int,
) -> cl_sampler;

/// A pointer to `clSetKernelArgSVMPointer`.
/// Provided by OpenCL 2.0.
pub type clSetKernelArgSVMPointer_fn = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const c_void,
) -> cl_int;

/// A pointer to `clSetKernelExecInfo`.
/// Provided by OpenCL 2.0.
pub type clSetKernelExecInfo_fn = unsafe extern "system" fn(
    kernel: cl_kernel,
    param_name: cl_kernel_exec_info,
    param_value_size: usize,
    param_value: *const c_void,
) -> cl_int;

/// A pointer to `clEnqueueSVMFree`.
/// Provided by OpenCL 2.0.
pub type clEnqueueSVMFree_fn = unsafe extern "system" fn(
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

/// A pointer to `clEnqueueSVMMemcpy`.
/// Provided by OpenCL 2.0.
pub type clEnqueueSVMMemcpy_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_copy: cl_bool,
    dst_ptr: *mut c_void,
    src_ptr: *const c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueSVMMemFill`.
/// Provided by OpenCL 2.0.
pub type clEnqueueSVMMemFill_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    pattern: *const c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueSVMMap`.
/// Provided by OpenCL 2.0.
pub type clEnqueueSVMMap_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_map: cl_bool,
    flags: cl_map_flags,
    svm_ptr: *mut c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueSVMUnmap`.
/// Provided by OpenCL 2.0.
pub type clEnqueueSVMUnmap_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;
