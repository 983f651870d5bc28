// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_command_queue_properties;

/// Provided by `cl_intel_exec_by_local_thread`.
pub const CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL: cl_command_queue_properties = 0x80000000;
