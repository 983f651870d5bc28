// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_bitfield, cl_device_info};

/// Provided by `cl_ext_float_atomics`.
pub type cl_device_fp_atomic_capabilities_ext = cl_bitfield;

/// Provided by `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 1;

/// Provided by `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 2;

/// Provided by `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 4;

/// Provided by `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 0x10000;

/// Provided by `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 0x20000;

/// Provided by `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 0x40000;

/// Provided by `cl_ext_float_atomics`.
pub const CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4231;

/// Provided by `cl_ext_float_atomics`.
pub const CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4232;

/// Provided by `cl_ext_float_atomics`.
pub const CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4233;
