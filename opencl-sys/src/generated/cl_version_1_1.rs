// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::c_void;
use crate::{
    cl_addressing_mode, cl_bool, cl_channel_order, cl_command_queue, cl_command_type,
    cl_context, cl_context_info, cl_device_fp_config, cl_device_info, cl_event,
    cl_event_info, cl_int, cl_mem, cl_mem_flags, cl_mem_info, cl_uint,
};

/// Provided by OpenCL 1.1.
pub type cl_buffer_create_type = cl_uint;

/// A sub-buffer starts at an offset that the device cannot address.
/// Provided by OpenCL 1.1.
pub const CL_MISALIGNED_SUB_BUFFER_OFFSET: cl_int = -13;

/// A command that this one waits for has failed.
/// Provided by OpenCL 1.1.
pub const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: cl_int = -14;

/// A property is unknown, repeated or has a bad value.
/// Provided by OpenCL 1.1.
pub const CL_INVALID_PROPERTY: cl_int = -64;

/// Whether the device and the host share their memory.
/// Provided by OpenCL 1.1.
pub const CL_DEVICE_HOST_UNIFIED_MEMORY: cl_device_info = 0x1035;

/// Provided by OpenCL 1.1.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: cl_device_info = 0x1034;

/// Provided by OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: cl_device_info = 0x1036;

/// Provided by OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: cl_device_info = 0x1037;

/// Provided by OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: cl_device_info = 0x1038;

/// Provided by OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: cl_device_info = 0x1039;

/// Provided by OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: cl_device_info = 0x103A;

/// Provided by OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x103B;

/// Provided by OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: cl_device_info = 0x103C;

/// Provided by OpenCL 1.1.
pub const CL_FP_SOFT_FLOAT: cl_device_fp_config = 64;

/// Provided by OpenCL 1.1.
pub const CL_CONTEXT_NUM_DEVICES: cl_context_info = 0x1083;

/// Provided by OpenCL 1.1.
pub const CL_Rx: cl_channel_order = 0x10BA;

/// Provided by OpenCL 1.1.
pub const CL_RGx: cl_channel_order = 0x10BB;

/// Provided by OpenCL 1.1.
pub const CL_RGBx: cl_channel_order = 0x10BC;

/// Provided by OpenCL 1.1.
pub const CL_MEM_ASSOCIATED_MEMOBJECT: cl_mem_info = 0x1107;

/// Provided by OpenCL 1.1.
pub const CL_MEM_OFFSET: cl_mem_info = 0x1108;

/// Provided by OpenCL 1.1.
pub const CL_ADDRESS_MIRRORED_REPEAT: cl_addressing_mode = 0x1134;

/// Provided by OpenCL 1.1.
pub const CL_EVENT_CONTEXT: cl_event_info = 0x11D4;

/// Provided by OpenCL 1.1.
pub const CL_COMMAND_READ_BUFFER_RECT: cl_command_type = 0x1201;

/// Provided by OpenCL 1.1.
pub const CL_COMMAND_WRITE_BUFFER_RECT: cl_command_type = 0x1202;

/// Provided by OpenCL 1.1.
pub const CL_COMMAND_COPY_BUFFER_RECT: cl_command_type = 0x1203;

/// Provided by OpenCL 1.1.
pub const CL_COMMAND_USER: cl_command_type = 0x1204;

/// Provided by OpenCL 1.1.
pub const CL_BUFFER_CREATE_TYPE_REGION: cl_buffer_create_type = 0x1220;

/// The highest fully backward-compatible language version: often 1.2 on a 3.0 device.
/// Provided by OpenCL 1.1.
/// Deprecated since OpenCL 3.0.
pub const CL_DEVICE_OPENCL_C_VERSION: cl_device_info = 0x103D;

/// A pointer to `clCreateSubBuffer`.
/// Provided by OpenCL 1.1.
pub type clCreateSubBuffer_fn = unsafe extern "system" fn(
    buffer: cl_mem,
    flags: cl_mem_flags,
    buffer_create_type: cl_buffer_create_type,
    buffer_create_info: *const c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clSetMemObjectDestructorCallback`.
/// Provided by OpenCL 1.1.
pub type clSetMemObjectDestructorCallback_fn = unsafe extern "system" fn(
    memobj: cl_mem,
    pfn_notify: Option<
        unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// A pointer to `clCreateUserEvent`.
/// Provided by OpenCL 1.1.
pub type clCreateUserEvent_fn = unsafe extern "system" fn(
    context: cl_context,
    errcode_ret: *mut cl_int,
) -> cl_event;

/// A pointer to `clSetUserEventStatus`.
/// Provided by OpenCL 1.1.
pub type clSetUserEventStatus_fn = unsafe extern "system" fn(
    event: cl_event,
    execution_status: cl_int,
) -> cl_int;

/// A pointer to `clSetEventCallback`.
/// Provided by OpenCL 1.1.
pub type clSetEventCallback_fn = unsafe extern "system" fn(
    event: cl_event,
    command_exec_callback_type: cl_int,
    pfn_notify: Option<
        unsafe extern "system" fn(
            event: cl_event,
            event_command_status: cl_int,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// A pointer to `clEnqueueReadBufferRect`.
/// Provided by OpenCL 1.1.
pub type clEnqueueReadBufferRect_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_read: cl_bool,
    buffer_origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    buffer_row_pitch: usize,
    buffer_slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueWriteBufferRect`.
/// Provided by OpenCL 1.1.
pub type clEnqueueWriteBufferRect_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_write: cl_bool,
    buffer_origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    buffer_row_pitch: usize,
    buffer_slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    ptr: *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to `clEnqueueCopyBufferRect`.
/// Provided by OpenCL 1.1.
pub type clEnqueueCopyBufferRect_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;
