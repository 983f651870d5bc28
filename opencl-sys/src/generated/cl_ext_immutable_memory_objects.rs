// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_mem_flags;

/// Provided by `cl_ext_immutable_memory_objects`.
pub const CL_MEM_IMMUTABLE_EXT: cl_mem_flags = 64;
