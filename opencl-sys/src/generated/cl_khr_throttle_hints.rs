// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_queue_properties, cl_uint};

/// Provided by `cl_khr_throttle_hints`.
pub type cl_queue_throttle_khr = cl_uint;

/// Provided by `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_KHR: cl_queue_properties = 0x1097;

/// Provided by `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_HIGH_KHR: cl_queue_throttle_khr = 1;

/// Provided by `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_MED_KHR: cl_queue_throttle_khr = 2;

/// Provided by `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_LOW_KHR: cl_queue_throttle_khr = 4;
