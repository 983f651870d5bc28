// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_mem_properties_intel;

/// Provided by `cl_intel_mem_alloc_buffer_location`.
pub const CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_mem_properties_intel = 0x419E;
