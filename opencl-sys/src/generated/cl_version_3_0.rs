// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use core::ffi::{c_char, c_void};
use crate::{
    cl_bitfield, cl_command_queue_info, cl_command_type, cl_context, cl_device_info,
    cl_image_desc, cl_image_format, cl_int, cl_mem, cl_mem_flags, cl_mem_info,
    cl_pipe_info, cl_platform_info, cl_properties, cl_sampler_info, cl_uint,
};

/// Provided by OpenCL 3.0.
pub type cl_device_atomic_capabilities = cl_bitfield;

/// Provided by OpenCL 3.0.
pub type cl_device_device_enqueue_capabilities = cl_bitfield;

/// Provided by OpenCL 3.0.
pub type cl_khronos_vendor_id = cl_uint;

/// Provided by OpenCL 3.0.
pub type cl_mem_properties = cl_properties;

/// Provided by OpenCL 3.0.
pub type cl_version = cl_uint;

/// Provided by OpenCL 3.0.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_name_version {
    /// `cl_version version` in C.
    pub version: cl_version,
    /// `char name[CL_NAME_VERSION_MAX_NAME_SIZE]` in C.
    pub name: [c_char; 64],
}
impl core::default::Default for cl_name_version {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_RELAXED: cl_device_atomic_capabilities = 1;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_ACQ_REL: cl_device_atomic_capabilities = 2;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_SEQ_CST: cl_device_atomic_capabilities = 4;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM: cl_device_atomic_capabilities = 8;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP: cl_device_atomic_capabilities = 16;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_DEVICE: cl_device_atomic_capabilities = 32;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES: cl_device_atomic_capabilities = 64;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_QUEUE_SUPPORTED: cl_device_device_enqueue_capabilities = 1;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT: cl_device_device_enqueue_capabilities = 2;

/// Provided by OpenCL 3.0.
pub const CL_PLATFORM_NUMERIC_VERSION: cl_platform_info = 0x0906;

/// Provided by OpenCL 3.0.
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION: cl_platform_info = 0x0907;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: cl_device_info = 0x1063;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: cl_device_info = 0x1064;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: cl_device_info = 0x1065;

/// Every language version that the compiler accepts.
/// Provided by OpenCL 3.0.
pub const CL_DEVICE_OPENCL_C_ALL_VERSIONS: cl_device_info = 0x1066;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: cl_device_info = 0x1068;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: cl_device_info = 0x1069;

/// The `__opencl_c_*` macros that the compiler defines.
/// Provided by OpenCL 3.0.
pub const CL_DEVICE_OPENCL_C_FEATURES: cl_device_info = 0x106F;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: cl_device_info = 0x1070;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_PIPE_SUPPORT: cl_device_info = 0x1071;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_NUMERIC_VERSION: cl_device_info = 0x105E;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION: cl_device_info = 0x1060;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_ILS_WITH_VERSION: cl_device_info = 0x1061;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: cl_device_info = 0x1062;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_device_info = 0x1067;

/// Provided by OpenCL 3.0.
pub const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: cl_device_info = 0x1072;

/// Provided by OpenCL 3.0.
pub const CL_PIPE_PROPERTIES: cl_pipe_info = 0x1122;

/// Provided by OpenCL 3.0.
pub const CL_SAMPLER_PROPERTIES: cl_sampler_info = 0x1158;

/// Provided by OpenCL 3.0.
pub const CL_QUEUE_PROPERTIES_ARRAY: cl_command_queue_info = 0x1098;

/// Provided by OpenCL 3.0.
pub const CL_MEM_PROPERTIES: cl_mem_info = 0x110A;

/// Provided by OpenCL 3.0.
pub const CL_COMMAND_SVM_MIGRATE_MEM: cl_command_type = 0x120E;

/// Provided by OpenCL 3.0.
pub const CL_VERSION_MAJOR_BITS: cl_version = 10;

/// Provided by OpenCL 3.0.
pub const CL_VERSION_MINOR_BITS: cl_version = 10;

/// Provided by OpenCL 3.0.
pub const CL_VERSION_PATCH_BITS: cl_version = 12;

/// Provided by OpenCL 3.0.
pub const CL_NAME_VERSION_MAX_NAME_SIZE: usize = 64;

/// Provided by OpenCL 3.0.
pub const CL_VERSION_MAJOR_MASK: cl_version = 0x03FF;

/// Provided by OpenCL 3.0.
pub const CL_VERSION_MINOR_MASK: cl_version = 0x03FF;

/// Provided by OpenCL 3.0.
pub const CL_VERSION_PATCH_MASK: cl_version = 0x0FFF;

/// The major number of a packed version.
/// Provided by OpenCL 3.0.
#[inline]
pub const fn CL_VERSION_MAJOR(version: cl_uint) -> cl_uint {
    version >> 22
}

/// The minor number of a packed version.
/// Provided by OpenCL 3.0.
#[inline]
pub const fn CL_VERSION_MINOR(version: cl_uint) -> cl_uint {
    (version >> 12) & 0x03FF
}

/// The patch number of a packed version.
/// Provided by OpenCL 3.0.
#[inline]
pub const fn CL_VERSION_PATCH(version: cl_uint) -> cl_uint {
    version & 0x0FFF
}

/// Packs a version into 10, 10 and 12 bits.
/// Provided by OpenCL 3.0.
#[inline]
pub const fn CL_MAKE_VERSION(
    major: cl_version,
    minor: cl_version,
    patch: cl_version,
) -> cl_version {
    (((major & 0x03FF) << 22) | ((minor & 0x03FF) << 12)) | (patch & 0x0FFF)
}

/// A pointer to `clSetContextDestructorCallback`.
/// Provided by OpenCL 3.0.
pub type clSetContextDestructorCallback_fn = unsafe extern "system" fn(
    context: cl_context,
    pfn_notify: Option<
        unsafe extern "system" fn(context: cl_context, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// A pointer to `clCreateBufferWithProperties`.
/// Provided by OpenCL 3.0.
pub type clCreateBufferWithProperties_fn = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to `clCreateImageWithProperties`.
/// Provided by OpenCL 3.0.
pub type clCreateImageWithProperties_fn = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;
