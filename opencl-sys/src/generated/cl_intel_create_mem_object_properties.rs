// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_mem_properties;

/// Provided by `cl_intel_create_mem_object_properties`.
pub const CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL: cl_mem_properties = 0x4218;

/// Provided by `cl_intel_create_mem_object_properties`.
pub const CL_MEM_DEVICE_ID_INTEL: cl_mem_properties = 0x4219;
