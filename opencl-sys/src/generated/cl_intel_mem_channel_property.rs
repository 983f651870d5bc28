// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_mem_properties_intel;

/// Provided by `cl_intel_mem_channel_property`.
pub const CL_MEM_CHANNEL_INTEL: cl_mem_properties_intel = 0x4213;
