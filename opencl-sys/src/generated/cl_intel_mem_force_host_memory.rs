// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_mem_flags;

/// Provided by `cl_intel_mem_force_host_memory`.
pub const CL_MEM_FORCE_HOST_MEMORY_INTEL: cl_mem_flags = 0x100000;
