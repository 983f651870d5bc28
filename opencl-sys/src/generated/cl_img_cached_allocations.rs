// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_mem_flags;

/// Provided by `cl_img_cached_allocations`.
pub const CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x4000000;

/// Provided by `cl_img_cached_allocations`.
pub const CL_MEM_USE_CACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x8000000;
