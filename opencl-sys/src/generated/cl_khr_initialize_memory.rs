// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::{cl_bitfield, cl_context_properties};

/// Provided by `cl_khr_initialize_memory`.
pub type cl_context_memory_initialize_khr = cl_bitfield;

/// Provided by `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_KHR: cl_context_properties = 0x2030;

/// Provided by `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR: cl_context_memory_initialize_khr = 1;

/// Provided by `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR: cl_context_memory_initialize_khr = 2;
