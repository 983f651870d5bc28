// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_mem_flags;

/// Provided by `cl_arm_protected_memory_allocation`.
pub const CL_MEM_PROTECTED_ALLOC_ARM: cl_mem_flags = 0x1000000000;
