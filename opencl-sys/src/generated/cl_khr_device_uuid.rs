// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_device_info;

/// Provided by `cl_khr_device_uuid`.
pub const CL_UUID_SIZE_KHR: usize = 16;

/// Provided by `cl_khr_device_uuid`.
pub const CL_LUID_SIZE_KHR: usize = 8;

/// Provided by `cl_khr_device_uuid`.
pub const CL_DEVICE_UUID_KHR: cl_device_info = 0x106A;

/// Provided by `cl_khr_device_uuid`.
pub const CL_DRIVER_UUID_KHR: cl_device_info = 0x106B;

/// Provided by `cl_khr_device_uuid`.
pub const CL_DEVICE_LUID_VALID_KHR: cl_device_info = 0x106C;

/// An error unless `LUID_VALID` is true.
/// Provided by `cl_khr_device_uuid`.
pub const CL_DEVICE_LUID_KHR: cl_device_info = 0x106D;

/// An error unless `LUID_VALID` is true.
/// Provided by `cl_khr_device_uuid`.
pub const CL_DEVICE_NODE_MASK_KHR: cl_device_info = 0x106E;
