// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_device_info;

/// Provided by `cl_ext_atomic_counters_32` or `cl_ext_atomic_counters_64`.
pub const CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT: cl_device_info = 0x4032;
