// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_queue_properties, cl_uint};

/// Provided by `cl_khr_priority_hints`.
pub type cl_queue_priority_khr = cl_uint;

/// Provided by `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_KHR: cl_queue_properties = 0x1096;

/// Provided by `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_HIGH_KHR: cl_queue_priority_khr = 1;

/// Provided by `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_MED_KHR: cl_queue_priority_khr = 2;

/// Provided by `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_LOW_KHR: cl_queue_priority_khr = 4;
