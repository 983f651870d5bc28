// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_command_queue_properties;

/// Provided by `cl_intel_queue_no_sync_operations`.
pub const CL_QUEUE_NO_SYNC_OPERATIONS_INTEL: cl_command_queue_properties = 0x20000000;
