// @generated from OpenCL specs. Do not edit: change a spec or the generator.

use crate::cl_sampler_properties;

/// Provided by `cl_khr_mipmap_image`.
pub const CL_SAMPLER_MIP_FILTER_MODE_KHR: cl_sampler_properties = 0x1155;

/// Provided by `cl_khr_mipmap_image`.
pub const CL_SAMPLER_LOD_MIN_KHR: cl_sampler_properties = 0x1156;

/// Provided by `cl_khr_mipmap_image`.
pub const CL_SAMPLER_LOD_MAX_KHR: cl_sampler_properties = 0x1157;
