// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_queue_properties_APPLE;

/// Provided by `cl_APPLE_command_queue_select_compute_units`.
pub const CL_QUEUE_NUM_COMPUTE_UNITS_APPLE: cl_queue_properties_APPLE = 0x10000014;
