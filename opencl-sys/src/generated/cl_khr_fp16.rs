// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_device_info;

/// Provided by `cl_khr_fp16`.
pub const CL_DEVICE_HALF_FP_CONFIG: cl_device_info = 0x1033;
