// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{
    cl_bitfield, cl_bool, cl_command_queue, cl_device_info, cl_int, cl_kernel, cl_uint,
};

/// Provided by OpenCL 3.1.
pub type cl_device_integer_dot_product_capabilities = cl_bitfield;

/// Provided by OpenCL 3.1.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct cl_device_integer_dot_product_acceleration_properties {
    /// `cl_bool signed_accelerated` in C.
    pub signed_accelerated: cl_bool,
    /// `cl_bool unsigned_accelerated` in C.
    pub unsigned_accelerated: cl_bool,
    /// `cl_bool mixed_signedness_accelerated` in C.
    pub mixed_signedness_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_signed_accelerated` in C.
    pub accumulating_saturating_signed_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_unsigned_accelerated` in C.
    pub accumulating_saturating_unsigned_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_mixed_signedness_accelerated` in C.
    pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
}
impl core::default::Default for cl_device_integer_dot_product_acceleration_properties {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is a valid number, pointer and optional callback.
        unsafe { core::mem::zeroed() }
    }
}

/// Provided by OpenCL 3.1.
pub const CL_UUID_SIZE: usize = 16;

/// Provided by OpenCL 3.1.
pub const CL_LUID_SIZE: usize = 8;

/// Provided by OpenCL 3.1.
pub const CL_DEVICE_UUID: cl_device_info = 0x106A;

/// Provided by OpenCL 3.1.
pub const CL_DRIVER_UUID: cl_device_info = 0x106B;

/// Provided by OpenCL 3.1.
pub const CL_DEVICE_LUID_VALID: cl_device_info = 0x106C;

/// An error unless `LUID_VALID` is true.
/// Provided by OpenCL 3.1.
pub const CL_DEVICE_LUID: cl_device_info = 0x106D;

/// An error unless `LUID_VALID` is true.
/// Provided by OpenCL 3.1.
pub const CL_DEVICE_NODE_MASK: cl_device_info = 0x106E;

/// Provided by OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: cl_device_info = 0x1073;

/// Provided by OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: cl_device_info = 0x1074;

/// Provided by OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: cl_device_info = 0x1075;

/// Provided by OpenCL 3.1.
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: cl_device_info = 0x12B9;

/// Provided by OpenCL 3.1.
pub const CL_DEVICE_SPIRV_EXTENSIONS: cl_device_info = 0x12BA;

/// Provided by OpenCL 3.1.
pub const CL_DEVICE_SPIRV_CAPABILITIES: cl_device_info = 0x12BB;

/// Most work-items along each dimension of a work-group.
/// Provided by OpenCL 3.1.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZES: cl_device_info = 0x1005;

/// Provided by OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT: cl_device_integer_dot_product_capabilities = 2;

/// Provided by OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED: cl_device_integer_dot_product_capabilities = 1;

/// A pointer to `clGetKernelSuggestedLocalWorkSize`.
/// Provided by OpenCL 3.1.
pub type clGetKernelSuggestedLocalWorkSize_fn = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    suggested_local_work_size: *mut usize,
) -> cl_int;
